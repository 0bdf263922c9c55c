# Rebel alone: the sworn give up their claims, and the debt dies with one name.
scenes:
  end_alone:
    music: ending
    call: {scene: end_find_spared, then: end_alone_whose}

  end_alone_whose:
    branch:
      - {if: hero == knight, goto: end_alone_hamon}
      - {if: hero == countess, goto: end_alone_idony}
      - {goto: end_alone_wat}

  end_alone_hamon:
    text:
      - '"I think that it has been overstaffed, sire. It is a job for one man, and there is a confession made out."'
      - king: No. That's the one thing I was keeping. I got you a peg, Hamon.
      - You go down and stand on the mounting block. "{visited(ch_sounded) ? I have come to ask, as arranged.} If you will give me everything you have, I will see that you get nothing for it."
      - "\"How do we know he won't keep the forty thousand?\""
      - "\"Him? He couldn't even keep a cart.\""
    call: {scene: end_alone_roll, then: end_alone_hamon_blow}

  end_alone_hamon_blow:
    text:
      - At six minutes to twelve you are the richest man who has ever lived. You hold the roll down on the brazier with your sword.
      - {if: king_alive, text: "Then you take off your glove. It lands on the king's shoulder, and stays there somewhat longer than the statute requires."}
      - {if: not king_alive, text: "The blow has been seen to already. He has been holding on, to learn whether they would do it. \"All of them? Oh, I wish I had asked.\""}
      - You go through the confession with his pen. For "those on the roll" you put "nobody".
      - {if: ch_complained, text: "You had thought of striking out the part about not complaining, but you have done that now, and it is true again."}
      - {if: not ch_complained and guessed, text: "It leaves out that you knew what the roll was{guessed_king ? , and whose}, and went on carrying it. You put that in the margin."}
      - {if: not ch_complained and not guessed, text: "You strike out \"I was never asked what I thought\", as it is no longer accurate."}
      - You come to "I was fond of him", and alter one word, so that it is in the present tense. Then you sign. The noon reading takes four seconds.
    goto: end_alone_hamon_cell

  end_alone_hamon_cell:
    text:
      - {if: king_alive, text: "A pardon would make the debt good again. It lies on his quilt all night, and you have had the ink taken away."}
      - Your cell door is left on the latch, and it would do as well in law if you ran. But a lawyer might say that it was all arranged, and find a way in. A thing like this wants shutting properly. You get up and report the latch.
      - {if: stake >= 4, text: "Your old night watch, all six, have asked for the duty. At every hour Fulke tells you that all is well."}
      - {if: stake == 2 or stake == 3, text: "Five of your night watch are let out, and have asked for the duty. They leave a gap at two o'clock, which was Fulke's hour."}
      - {if: stake <= 1, text: "The boy Perrin, who signed against you when Fulke was dead, comes as far as the passage. \"It was perfectly true, Perrin,\" you call. \"It was only early.\" But he has gone."}
      - {if: great_tally == hamon, text: "Idony and Wat come together, at about ten. You apologise for having taken the Saltry stick. She has brought the figures for an escape, and he has brought a pie, and you accept the pie."}
      - {if: great_tally == idony, text: "Idony comes at ten, with the figures for an escape. You let her keep the Saltry stick, and she has handed it back, and she does not see why she should be out of pocket by you as well. You go through them with her, and they are quite correct."}
      - {if: great_tally == wat, text: "Wat comes at ten, and sits on the floor. You gave him a year and a day of his sisters, and now you have thrown in the rest, and he has not come to talk about that. He has a look at the weather for you. It will be dry."}
      - {if: stake >= 2, text: "You sleep extremely well. It is the first night in thirty years that has not depended on your staying awake."}
    goto: end_alone_hamon_last

  end_alone_hamon_last:
    text:
      - Twenty-nine of the gallows are down by morning. Three hundred paupers have stayed an extra night that they cannot pay for. About half have their hats off. {wrote_home ? It is raw, and you have wrapped up warm.}
      - The steps are shallow{visited(sa_levy_lost) or visited(tf_mauled) ? , which your bad leg appreciates}. From the top you can see the whole way up the north road, and you check it from habit, both hedges, as far as the hills. There is nobody on it who is being made to go anywhere. You do not check the other roads, where the bailiffs have already started.
      - '"Anything to say, sir?"'
      - '"The left-hand hinge of the trap wants a drop of oil. It will do for today."'
      - {if: ch_ela_lesson, text: "At ten the sentries hear slippers going along the gallery, and each door being given a good pull."}
      - The door-book for that night is in a child's writing, with help. It says, All shut.
    ending: {title: "Signed, Hamon Pell", for: [knight], picture: ending_alone, failure: false}

  end_alone_idony:
    text:
      - '"You have been dividing when you should have been collecting terms. It is a common fault in the self-taught."'
      - {if: ch_damage_column, text: "You put a one in the column for damage. It turns out that you did know the unit."}
      - A ward cannot be a traitor, unless her guardian declares her of age. Piers has only to refuse, and be hanged like a gentleman. You have brought your own ink.
      - piers: Oh, very well. She's of age. She has been since she was about four.
      - You get up on the pump{visited(ch_sounded) ? , where Pook is waiting with the time,} and ask three hundred people for all their money, and at the end you say please.
      - {if: sa_starved > 0, text: "\"She let {sa_starved > 14 ? forty-one | fourteen} starve at Saltry,\" a woman calls. \"Yes. I can give you the names, if there is time afterwards.\""}
      - {if: sa_starved == 0, text: "\"Will there be receipts?\" a woman calls. You are so grateful to her that you lose your place."}
    call: {scene: end_alone_roll, then: end_alone_idony_noon}

  end_alone_idony_noon:
    text:
      - For ten minutes you own the whole north. You burn the roll, and say as many of them as you can, and get from Aikrigg to the middle of Ashby.
      - {if: king_alive, text: "Then you rap the king on the knuckles with the Saltry tally, and take his pen away, so that he cannot pardon you."}
      - {if: not king_alive, text: "The king has been making your knife-wound last. \"I am owed, and have come to ask for it.\" \"I'm afraid I've nothing on me,\" he says, and is still smiling when the bell goes."}
      - orde: This warrant will be served the moment that the Council has dined. The Council is having a goose, and the tide turns at two.
    goto: end_alone_idony_boat

  end_alone_idony_boat:
    text:
      - Piers hands you down into a smuggler's boat, and holds it steady with his foot. {piers_steward ? You made him steward, so he cannot come. | He must stay and be sold with Pantown.}
      - piers: That was a right answer. I've nothing smaller than sixpence, so you had better owe me the change. I shall expect it in person, when the law is altered.
      - It cannot be altered, without bringing the whole debt back to life. You checked that before you began.
      - {if: co_scorched, text: "He has hold of your scarred hand, and has never asked about it, and now there is not time."}
      - {if: not co_scorched, text: "This time you are able to sit. He looks at his foot, and takes it away."}
      - {if: stake >= 4, text: "Pantown, which your flour kept alive to be sold, is told that you signed it away and ran. You cannot fault the summary."}
      - {if: stake == 2 or stake == 3, text: "You had meant to go round the graves of Pantown's old people, for whom your flour did not stretch, and learn which face was which."}
      - {if: stake <= 1, text: "You take one paper with you, the bill for Pantown's forty-one coffins. You have added up the ages, and they come to very little."}
      - {if: great_tally == hamon, text: "Sir Hamon has seen to the water gate. He had the Saltry stick from you and gave it back dry, and he keeps the little queen's door until he dies. Every night, at the window that faces the sea, he is seen to salute."}
      - {if: great_tally == idony, text: "You kept the Saltry stick from both your friends, and have spent it in a morning. They have come down to the steps. Sir Hamon has a rug for you, and Wat an onion, with instructions."}
      - {if: great_tally == wat, text: "Wat, who had two tries at giving you back the Saltry stick, sends a box every autumn by way of three smugglers. It is onions. They have generally gone off, and you enter them as received in good order."}
    goto: end_alone_idony_last

  end_alone_idony_last:
    text:
      - For twenty-six years you have been Mistress Pepper, in a port where they put caraway in everything. You keep the books for Sukey Lugg the smuggler, all in the conditional. Twice a year the boat lies off Saltry, and you may not put a foot on the mud. For the first ten years Piers unshuttered a lantern at the postern, in full view of the revenue.
      - The spring that he did not, you had the threepence ready in your glove, as always. And at ten past one there was a light after all, lower down, held by somebody short; and then {stake >= 2 ? one in Pantown, and then all | a few more} along the sea wall, where the northern drovers camp.
      - You made it {stake >= 4 ? two hundred and six | {stake >= 2 ? a hundred and sixty | fifty-three}}.
      - sukey: If anybody was crying, it'd be bad for the salt.
    ending: {title: Mistress Pepper, for: [countess], picture: ending_alone, failure: false}

  end_alone_wat:
    text:
      - '"This one traitor. Could it be a body who was just passing?"'
      - king: You could never go home. It would be the first place that they looked.
      - "\"I've been told not to come back till I'm sent for, any road.\""
      - You go down and sit on the steps. "I've two sisters in it, so bear in mind I'm not doing it for nothing. I've had my dinner off a good many of you, and I'm sorry to be back so soon, and this time I want the lot."
      - {if: ch_own_say, text: "You wanted it to be you that said. It has not escaped you that this is the only way of it where you say and it is you that pays."}
      - {if: not ch_own_say, text: "It is very quiet. You have a look at the weather."}
    call: {scene: end_alone_roll, then: end_alone_wat_noon}

  end_alone_wat_noon:
    text:
      - For about the time that it takes to eat an apple you own Tib, and you think of one or two things that you could tell her to do. Then you put the roll in the brazier.
      - {if: king_alive, text: "You take the head off an arrow, and shoot the king in the shawl. \"Ow,\" he says, for the record. He keeps from forgiving you until Easter, and dies rather proud."}
      - {if: not king_alive, text: "The king has your arrow in him already. He is reading the notches, and has got as far as the Moulds' oats, when he stops."}
      - You give the clerk both your names, and go out by the roof. The guard shoot after you, with great care.
    goto: end_alone_wat_fell

  end_alone_wat_fell:
    text:
      - You are outlawed, and anyone who gives you a roof or a word will lose their land, so you live on the fell. Forty thousand people know just where. The sheriff's men have been told that you are overseas, in a monastery, and a kind of owl.
      - {if: stake >= 4, text: "You can see the yard, and the cow, which they never had to sell. You saw Annot married, from six hundred yards. She carried the king's book instead of flowers."}
      - {if: stake == 2 or stake == 3, text: "The cow went for the arrears, and the door. Tib has never hung another, though she could. From the scar you can see right in to the fire."}
      - {if: stake <= 1, text: "Annot was bound to Jolland for the arrears, and an outlaw earns nothing to buy her out. You saw her come home, after seven years, from six hundred yards. You took her for Tib."}
      - {if: stake < 4, text: "You left the king's book on the wall for Annot, under a stone. On still evenings she reads it aloud in the yard, much louder than she needs."}
      - {if: eb_ye_asked, text: "The sheep are given the answer to what you asked from the abbey. If it had to cost somebody, Tib would have wanted it not to be you."}
      - {if: wrote_home, text: "The goat that you wrote home about comes up most days. She is not covered by the statute."}
      - {if: not wrote_home, text: "There is a ballad, in which you are called Bold Leek and have opinions. Annot has been heard to say that it does not scan."}
      - {if: great_tally == hamon, text: "Sir Hamon, who had the Saltry stick from you, is sent north every summer to take you. He searches the wrong fell, thoroughly, and always leaves a good pair of boots on it."}
      - {if: great_tally == idony, text: "Idony, whom you let keep the Saltry stick, and who gave it up for you, teaches arithmetic for her keep. Every year she writes to the sheriff, proving that you cannot be where you are."}
      - {if: great_tally == wat, text: "You took the Saltry stick off two friends to get your sisters a year and a day. You have got them rather more than that, and would swap a good deal of it for the day."}
      - {if: visited(sa_levy_lost) or visited(tf_mauled), text: "The leg that you spoilt down south does not care for caves."}
    goto: end_alone_wat_last

  end_alone_wat_last:
    text:
      - You do the top wall by moonlight, from the outside. In eighteen years you have never been over it, though you have put a through-stone at the height for sitting, on their side, and it has got a polish on it.
      - Tib comes up on Thursdays, about dusk. She stands with her back to the fell, and you lie in the bracken, ten feet off, and she tells the sheep who has died and what oats are fetching, and that they look thin, and want to wear that other shirt.
      - When she has gone down you go and see what has been left on the wall, for the birds.
      - It is two onions. You eat one.
    ending: {title: Walter Leek, for: [yeoman], picture: ending_alone, failure: false}

  # At most three signers are told, in this order of preference: Grig, Sabeth, Hawise, Col, Orabel, Perkin, Ede, Oddy.
  end_alone_roll:
    text:
      - {if: tf_branded, text: "The front row can read the F on the hand that you are holding out. You keep it there."}
      - {if: not tf_branded and hf_way == lost, text: "\"That's Farthing,\" says a Hungerfold voice. \"That's the one that Jolland bought.\""}
      - {if: signed_knowing > 0 and not ch_owned_lie, text: "\"There is another thing,\" you say. \"I knew what the roll was, and went on taking names.\" You had not meant to put that in."}
      - They do not move. It is all that they have, and most of them have borrowed on it. Then there is some shoving at the back{signers > 0 ? , from those who signed because you asked them}.
      - {if: signed_hawise, text: "\"Tell them it's only what was in the jar,\" says Hawise Crake, and then, \"No. I'll tell them. You went up to the folds for a dog that wasn't yours.\" She shuts your fingers on the stick. She ends her days on the parish, with Dean's puppies for a blanket."}
      - {if: signed_ede and signed_grig + signed_sabeth + signed_hawise + signed_col + signed_orabel + signed_perkin < 3 and flock_to != host, text: "Ede Mould is wheeled up, between pains. \"We should like you to have it, because of the oats, and we are sure,\" says Dunstan. \"That's what he means,\" says Ede. They lose the farm at Michaelmas, and the baby is given your name, and has to make the best of it."}
      - {if: signed_ede and signed_grig + signed_sabeth + signed_hawise + signed_col + signed_orabel + signed_perkin < 3 and flock_to == host, text: "Ede Mould is wheeled up, between pains. It was to have got them out of the hiring line. \"You've had the ewes and the farm,\" she says. \"You'd best have the set.\" Dunstan has to open her hand for her."}
      - {if: signed_perkin and signed_grig + signed_sabeth + signed_hawise + signed_col + signed_orabel < 3, text: "Perkin Sallow has been wondering what he could do, since you stayed when they came with the bowls. It is two hundred and twelve pounds, and the mill goes with it. He carries sacks there afterwards, for the new man. It is noticed that he hands you the stick without saying sorry."}
      - {if: signed_grig, text: "Mother Grig hits you with hers before she lets go of it. \"{warned_grig ? I'd got myself all ready to be hanged | That's for Elver}, you great soft noble turbot, and I hope it chokes you.\" She keeps back the eel, so that they will still have to come and see her about it."}
    goto: end_alone_roll_south

  end_alone_roll_south:
    text:
      - {if: signed_oddy and signed_grig + signed_sabeth + signed_hawise + signed_col + signed_orabel + signed_perkin + signed_ede < 3, text: "Lambert Oddy witnesses all three hundred, and by the end has got it down to eight seconds. His own was to have been an oven. He cries other men's pies for the rest of his life, and the foundlings go on getting the broken ones, of which there are a great many."}
      - {if: signed_col and signed_grig + signed_sabeth + signed_hawise < 3, text: "Col Brannock will not do it without a vote. He takes the club behind the pump, and tells them who fetched his lad down from the gate, and comes back. \"Carried.\" They are buried in sacking from then on, and it comes to be thought rather a distinction."}
      - {if: signed_orabel and signed_grig + signed_sabeth + signed_hawise + signed_col < 3, text: "Dame Orabel looks at your hands, and passes them. She gives up her funeral as if it were a sweet that had been on the floor. \"Are we going to stand there all day, or are we going to share?\" Grown aldermen start feeling in their coats."}
      - {if: signed_sabeth, text: "Sabeth Noakes finds you by your step. \"Is it anything that can hurt me?\" \"Yes. It is all that you put by for the dark.\""}
      - {if: signed_sabeth and not sabeth_lied, sabeth: "There. That wasn't difficult. Now put my hand to the place."}
      - {if: signed_sabeth and sabeth_lied, sabeth: "So you can do it. No, not your hand. I'll find the place myself."}
      - {if: end_spared != no_one, text: "{end_spared} is on no roll, thanks to you, and could be paid in full by tea time. That stick comes too, and you are not allowed to give it back."}
    goto: end_alone_queue

  end_alone_queue:
    text:
      - {if: forgave_hawise or forgave_perkin or forgave_oddy, text: "What turns it is that it has been done before. {forgave_hawise ? Hawise Crake gets up on a barrel, and tells them herself that she has not missed it.} {forgave_perkin ? Perkin Sallow is pointed out, whistling.} {forgave_oddy ? Lambert Oddy goes along the rows with the pie-warmer, crying, Any old sticks.}"}
      - Then it is a queue. {lammas_told ? Marget Dunnock works down it in her stockinged feet, asking in her own voice. | The Captain takes her mask round as a hat, for their fares home.}
      - {if: gaps > 0, text: "A laundress whom you have never seen dries her hands on her hair. \"Edith Sparrow. They say I'm instead of someone. Was it anyone nice?\" {gaps >= 2 ? The cooper behind her has called off his wedding.}"}
      - {if: gaps == 0 and forged_dead, text: "The names that you had from the churchyard give no trouble."}
      - {if: flock_to == village, text: "Bess Arkle brings her two pounds. Then she goes round to the end, and queues again, with the stick that she took out of her sister's apron on the road from Hungerfold. She does not mention ewes."}
      - {if: flock_to != village and fair_blame == pinch, text: "The Tallow Fair lenders take longest. They all know the boy Pinch, who trusted you too, and put out his hand. One of them asks you to say it to her face, as you did to him, and you do."}
      - {if: flock_to != village and fair_blame != pinch, text: "{fair_blame == players ? The Tallow Fair lenders take longest. They saw the players' wagons burn, and now that they have heard you call out, they know whose voice it was. They pay, and wipe their hands. | Bess Arkle brings two pounds. Osbert Tench has his bed carried to the front, and always knew that he would be needed on the day.}"}
      - {if: freed_kits_mother and end_spared == no_one, text: "Novice Kit answers for his mother, whom you sent abroad to be safe. It was to have been her fare home."}
      - {if: freed_dabb and not freed_kits_mother and end_spared == no_one, text: "Ralph Dabb, whom you got away from Jolland, gets on a stool to say that he is for it, and has to be helped down."}
      - {if: not freed_dabb and sa_war_plan != undecided and not freed_kits_mother and signers < 3 and end_spared == no_one, text: "Ralph Dabb comes up on the two sticks that he has had since Jolland's roof, and hands in the third."}
      - {if: hero == yeoman and ch_vigil_shared, text: "Alderman Pook cries, and pays. Tib and Annot are to be told that it was from him."}
    goto: end_alone_others

  end_alone_others:
    text:
      - {if: has_dog, text: "You said that you would bring Bishop back, and have to ask him to see to it himself. He reaches Hawise Crake's door on a Friday, a little before four."}
      - {if: hero != countess, text: "Piers makes over Saltry like a man putting down two heavy bags. Idony checks the total, and finds it correct, and is for once unable to say so."}
      - {if: hero != yeoman and with_wat, wat: "There'll be a place laid at Nether Clough. I know you'll not be able. It'll be laid."}
      - {if: hero != yeoman and not with_wat, wat: "I was shooting at you, an hour since. I'd like it known I was pulling to the left."}
      - {if: forged_jolland, text: "Factor Jolland is on the roll, in your writing, and will not give up a splinter. To burn it for the others you must burn it for him. He has worked that out, and come down from his window."}
      - {if: forged_jolland, jolland: "Go on. I want to see you do it."}
      - {if: not forged_jolland, text: "Factor Jolland, who never swore, will be paid in full out of what the crown has left. {jolland_got == list and ch_jolland != burnt ? He has {eb_list_short ? the best of their roofs | their roofs} too, from your list, at a shilling down, and they have nothing now to sue him with. | He has had a chair put by the gate, where the paupers must pass him, and is hiring.}"}
      - {if: jolland_got == sim, text: "Alis Threap has watched the heap grow. \"Is Sim in that?\" You go through it, although you know. It is forty thousand people, and he was eightpence, privately, and you gave him away yourself. {eb_sim_term ? She goes back to her seven knots.}"}
      - {if: jolland_got != sim, text: "{ch_alis_promised ? You go and tell Alis Threap yourself, as you promised. She | Alis Threap} wants to know who is paying. Then she looks at you, and takes the string off Nan's finger, and ties it on yours."}
    goto: end_alone_factor

  end_alone_factor:
    text:
      - {if: not barn_saved, text: "The creditors come in May. Twelve hundred are sold for what the sworn had borrowed, Pantown in one lot and the children by the dozen. For want of the corn that the Cellarer burnt, ninety of them die in the first winter. Some have been heard to say that a rope would have been over by now."}
      - {if: barn_saved, text: "The creditors come in May. Twelve hundred are sold for what the sworn had borrowed, Pantown in one lot and the children by the dozen. The seed corn that you saved gets most of them through the winter. Pook's granddaughter scrubs for the man who has his house, and is not allowed to say your name, and would not."}
      - Tripp makes the little crosses. {guessed_king ? "You had his name, and you never used it," he says. "I'd have liked to be you, until about now."} When the harvest next fails, people will remember that the crown never cheated anyone, and grumble, and open their barns.
      - {if: has(loft_key), text: "The key of the tally loft has been in your pocket all this while. With that you could have gone home."}
    return: true
