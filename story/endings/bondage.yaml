# Expose the king: the sworn live, and collect.
scenes:
  end_bondage:
    music: ending
    call: {scene: end_find_spared, then: end_bondage_whose}

  end_bondage_whose:
    branch:
      - {if: hero == knight, goto: end_bondage_hamon}
      - {if: hero == countess, goto: end_bondage_idony}
      - {goto: end_bondage_wat}

  end_bondage_hamon:
    text:
      - '"I think that you are wrong, sire. They came to your door because you asked them, and a door is not for that." You open the window and call down for the Justiciar.'
      - king: Hamon, I am ordering you.
      - '"I have noted it."'
      - {if: ch_complained, king: "I liked it better when you only complained."}
      - He denies everything for three days, and is wonderful. In the end Orde calls the marshal, who is known to be no use at lying{tf_branded ? , whatever is burnt on his thumb}. You give it in order, with the times.
      - {if: guessed, text: "\"And since when has the witness known what the roll was for?\" You give that too. {guessed_king ? \"And whose it was?\" \"The same evening, my lady. I spent some weeks trying to be wrong.\"}"}
      - {if: not guessed, text: "\"And the witness carried this roll four hundred miles, and suspected nothing?\" \"No, my lady. That is what I was for.\""}
      - {if: ch_asked_why, text: "It was a very short list, he told you, of those who would never ask if it smelt right. He is heard to say that he must cross that one off."}
    goto: end_bondage_hamon_nurse

  end_bondage_hamon_nurse:
    text:
      - The doctors leave, and the cooks. You turn him, and count out the drops, and do the egg. He thanks the cat for coming, and to you he says nothing at all. When the first column comes down the north road, roped in tens, he counts them through the gate with his lips.
      - {if: stake >= 4, text: "Your night watch, all six, fresh from gaol, take turns on the door against the stones. Fulke does not think that you should have told, and brings you your dinner."}
      - {if: stake == 2 or stake == 3, text: "Your night watch are found to have been innocent. So was Fulke, and a clerk goes and reads it to the lime pit."}
      - {if: stake <= 1, text: "Your night watch are cleared, too late for Fulke. The boy Perrin, who signed against you, leaves his badge outside the door. It has taken him some time to unpin, with the one hand."}
      - king: There's a draught.
      - That is on Easter Eve. You shut the window. You have thought a good deal about whether it was addressed to you.
    call: {scene: end_bondage_roll, then: end_bondage_hamon_ferry}

  end_bondage_hamon_ferry:
    text:
      - {if: freed_noll, text: "You walk north until you come to a river. Noll, whose tally you redeemed, has been sent two people for it, and will not have them near the rope. You take it."}
      - {if: not freed_noll, text: "You walk north until you come to a river. Noll Ferryman has {last_barge != undecided ? died in Jolland's collar, in three feet of water, for want of thirty pence | at last been persuaded to sit down}. You take the rope."}
      - {if: gave_name, text: "You give your own name, as you did there once before. It is spat at by about half of the passengers."}
      - {if: not gave_name, text: "You are Hob Carter again. It is let pass."}
      - {if: great_tally == hamon, text: "You handed in the Saltry stick yourself, since you had it, and got a receipt for thirteen thousand. Wat's sisters crossed in the second week. The elder looked at your rope, and told you that it wanted splicing."}
      - {if: great_tally == idony, text: "Idony crosses twice a year, on the business of the thirteen thousand whom you let her keep. She is looking fifty at thirty. She pays the fare, and has you count it, and it is all the conversation that either of you can afford."}
      - {if: great_tally == wat, text: "The stick that you gave Wat bought his sisters their year and a day, and cost Pantown ninety graves. They cross on the day after, on a rope with eight others. He walks behind, carrying the bed."}
      - Going up, it is people whom you saved, on their way to look over their property. They bring out their grandchildren, who would not exist, and have them shake your hand.
      - Coming down, it is the property.
    goto: end_bondage_hamon_last

  end_bondage_hamon_last:
    text:
      - '"Is it true we could all have been let off," says a lad in a collar, "and some old fool went and told?"'
      - '"It was I. I would do it again. I am sorry." He thinks about it as far as midstream, and then hits you with a kettle.'
      - There is a boat on the south bank that is not properly tied up. You report it to yourself every evening, since any bondsman might take it and be in the marshes by dawn, and every morning it has gone and you build another.
      - The constable has been twice. You tell him everything, in order, with the times.
      - '"You will have your joke, Sir Hamon," he says, and goes away.'
    ending: {title: A True Witness, for: [knight], picture: ending_bondage, failure: false}

  end_bondage_idony:
    text:
      - '"The sum is right, and I will not pass it. They were not told what they were buying."'
      - {if: signed_knowing == 0, king: "You do see who comes out of this best?"}
      - {if: signed_knowing > 0, king: "Some of them were not told by you. And you do see who comes out of this best?"}
      - '"I had noticed, thank you."'
      - You take the Council through it in two hours and ten minutes, and are carried round the Yard on a door. Piers is leaning on the pump, alive.
      - piers: That was very able. I'll go and see about some huts.
      - {if: sa_starved > 0, text: "\"We lost {sa_starved > 14 ? forty-one | fourteen} in the siege, Uncle, to arrive at this.\" \"Yes. Well, we shan't be short now.\""}
      - {if: sa_starved == 0, text: "\"I could not see another way, Uncle.\" \"No. I used to find that a comfort, too.\""}
    goto: end_bondage_idony_gate

  end_bondage_idony_gate:
    text:
      - {if: great_tally == wat, text: "You gave Wat the stick, so there is a year and a day to wait while it is recut, and you sell the roof off the keep. Then they come."}
      - {if: great_tally != wat, text: "The halves of the Saltry tally fit like a shut mouth. By May the causeway is black from end to end."}
      - You stand at the gate for four days, and count them in yourself. "I am Idony. This is my doing. The water is over there." By the second afternoon you have no voice, and go on moving your mouth.
      - {if: stake >= 4, text: "Pantown, which your flour kept alive, turns out to a child to see who will be doing the raking."}
      - {if: stake == 2 or stake == 3, text: "The first are lodged in the beds of Pantown's old people, for whom your flour did not stretch."}
      - {if: stake <= 1, text: "Pantown had so little of your flour that there are whole houses free. One woman finds a row of small clogs by the hearth, and asks you whose they are."}
      - {if: freed_joan or not visited(tf_hammer), text: "{freed_joan ? Joan Ash is among them. You burnt her ticket, so it is you that she comes to. | There is a girl of nine called Joan Ash.} She is afraid of geese, and you have them all killed that night. It is the only thing that you are ever able to do for anybody at once."}
    call: {scene: end_bondage_roll, then: end_bondage_idony_sum}

  end_bondage_idony_sum:
    text:
      - Your own people are mortgaged, and can only be bought out from income. You live in the gatehouse on barley, the richest woman in the kingdom, and free forty a year. You go by the alphabet. People whose parishes begin with a W have been to see you about it.
      - {if: visited(sa_rags), text: "You put back the rakers' goose grease. It comes to four people a year who are not freed, and you go on buying it."}
      - {if: piers_steward, text: "Piers finds you a forty-first most years, out of the candle ends."}
      - {if: not piers_steward, text: "Piers clerks in the port that you sent him to. Every March a pound comes, marked For one more."}
      - {if: great_tally == hamon, text: "Sir Hamon brought you back the stick in person, kept dry, and went off to haul a ferry. You had given it to him in the hope that it would get lost, and he is the one man who never lost anything."}
      - {if: great_tally == idony, text: "The Garlicks are on number six pan, because you kept the stick. Nether Clough comes under N. You offered once to take them out of order, and Tib wished to know who would be put back, and shut the door."}
      - {if: great_tally == wat, text: "Pantown buried ninety in the year and a day that you gave to Wat's sisters. They came in the end like the rest. The younger one has told you that it was a very nice year, and that you were not to think it wasted, and that wasted is not quite the word."}
      - Thirteen thousand, one hundred and seven, by forty, is three hundred and twenty-seven years and eight months. You did that before you ever went up the stair. What you had left out is that they have children.
    goto: end_bondage_idony_last

  end_bondage_idony_last:
    text:
      - You have put a bill before the Council twenty times to end the whole business. The first time it got one vote, and last year seven. You have drawn the line through those points, and it crosses in your hundred and fourth year. You take a good deal of exercise.
      - On your fiftieth birthday the clerk brings in the count, with the hot water. So many freed, so many dead, so many run and not very hard looked for.
      - '"Thirteen thousand, one hundred and six, my lady."'
      - You have both hands flat on the table. There is a knock, and a boy from the huts puts his head in, and whispers to her.
      - '"I know," you say. "Send down a blanket. What are they going to call it?"'
    ending: {title: "Thirteen Thousand, One Hundred and Seven", for: [countess], picture: ending_bondage, failure: false}

  end_bondage_wat:
    text:
      - "\"I'll not have my sisters fetched out of the beck on a rope made of Bess Arkle.\" You would give a good deal for him to talk you out of it."
      - king: They'll be sold, you know. I can't make that not so.
      - '"I know what day it is."'
      - {if: ch_job == taken, text: "You give the hangman back his shilling. He has never been so pleased to lose a job."}
      - orde: Has the witness any interest in the outcome?
      - '"Two." When she hears on which side, she takes off her spectacles.'
      - {if: guessed, orde: "The Council notes that the witness knew of this some while ago, and had only to go on saying nothing. It has never had evidence that it was so obliged to believe."}
      - {if: not guessed, text: "You cannot read the proofs, so you hold them up one at a time while the Council does. It takes three days. You are told afterwards that one was upside down."}
    goto: end_bondage_wat_home

  end_bondage_wat_home:
    text:
      - {if: great_tally == wat, text: "The Saltry stick stays in your quiver, and buys a year and a day. Three times you have them packed to run, and Tib will not leave the neighbours. Pantown buries ninety that winter."}
      - {if: great_tally != wat, text: "You let the Saltry stick go, in Lent, so there is no year's grace. You beat the bailiff home by an hour."}
      - {if: stake >= 4, text: "They have kept the cow all winter. She goes on the inventory, above Tib."}
      - {if: stake == 2 or stake == 3, text: "The cow has gone for the arrears, and so has the door. The bailiff knocks on the wall."}
      - {if: stake <= 1, text: "Jolland has had Annot for the arrears, and returns her for the count. She has been kept with the dogs, and flinches at her name."}
      - You tell them yourself. They were as good as free, and you went up some stairs and undid it.
      - {if: eb_ye_asked, tib: "You sent to ask what I'd want, if it cost somebody. I'd have said no. I'd have liked to be the one that said it."}
      - tib: Three hundred. Were they anybody?
      - '"One of them knitted."'
      - She goes indoors. She comes out with two loaves and Father's shirt and starts loading Annot, and she does not give you anything, and you carry the bed.
    call: {scene: end_bondage_roll, then: end_bondage_wat_pans}

  end_bondage_wat_pans:
    text:
      - They are put on the pans at Saltry. You take a job on the wall above, with a bow, and are known as the worst shot on the coast. Seventeen people have got away across the marsh, with your arrows falling just ahead of them, showing where the ground is firm.
      - {if: visited(sa_gulls), text: "Annot does Dot's father's raking, behind the bit of curtain, and keeps the king's copy-book dry in the thatch. Dot runs along under the wall to tell you that they did get a good one."}
      - {if: sa_unbolted, text: "The bolts are back on the sheds. It took some other man a morning."}
      - {if: not visited(sa_gulls), text: "The king's copy-book goes round the huts in forty pieces. Two hundred people learn their letters from it, and all write leaning backward."}
      - {if: ch_vigil_shared, text: "Alderman Pook offers any two of his sixty for them. The bank does not do exchanges."}
      - {if: great_tally == hamon, text: "Sir Hamon, who had the stick from you and handed it in, sends a farthing a week from the ferry that he hauls. It is marked Garlick, on account. At that rate he will have bought one of Annot's arms."}
      - {if: great_tally == idony, text: "Idony, whom you let keep the stick, can free forty a year, and offers privately to begin with the Garlicks. \"And who gets put back?\" says Tib, and shuts the door."}
      - {if: great_tally == wat, text: "The Pantown people know whose year and a day it was. They are not rough about it. They only put your sisters on the pan by the graveyard, and tell them who each one was."}
      - To a private buyer they are three pounds each. You keep it in a salt jar.
    goto: end_bondage_wat_last

  end_bondage_wat_last:
    text:
      - In the seventh year there is enough for one. Tib pushes it at Annot, and Annot has a class on Thursday. After three hours the jar is back under your arm, and you are to come again when there is enough to be sensible with.
      - You are going up the ladder when Tib comes out after you. The brine has taken her hands, and she has to carry things between her wrists. She has not said a word to you directly since the gate.
      - She has been growing it behind the ash heap, in about a hatful of earth.
      - tib: That's one onion. Don't go thinking it's for having.
    ending: {title: The Price of Two, for: [yeoman], picture: ending_bondage, failure: false}

  # At most three signers are told, in this order of preference: Perkin, Col, Sabeth, Ede, Hawise, Oddy, Orabel, Grig.
  end_bondage_roll:
    text:
      - Nobody hangs. The lenders find their own creditors waiting in the kitchen, and in due course they are paid, a head for a pound.
      - {if: signers <= 1, text: "You brought in so few names that you are not thanked in particular. Alderman Pook takes his sixty to dinner once a year. Bess Arkle's two go straight to the wool man, for what she owes him. Marget Dunnock goes back to playing Noah's wife, and is thought to have lost her touch."}
      - {if: signed_hawise and signed_perkin + signed_col + signed_sabeth + signed_ede < 3, text: "Hawise Crake gets six, and a baby for the four shillings. She cannot look at them. She has them in to the fire, and tells the dog to tell them that there is more in the pot. When the corn-factor takes four for what she owes, she tells the dog nothing for a year."}
      - {if: signed_ede and signed_perkin + signed_col + signed_sabeth < 3 and flock_to != host, text: "Ede Mould has a daughter on the road home, and three and a half people at midsummer. The half is called Peter, and is five. He sows the oats that you got back for her. \"They're really more like part of the,\" says Dunstan. \"Stock, he means,\" says Ede, and goes and is sick behind the barn."}
      - {if: signed_ede and signed_perkin + signed_col + signed_sabeth < 3 and flock_to == host, text: "Ede Mould gets three and a half, and has had no farm to put them on since you gave away her ewes. They all stand in the hiring line together. The half is called Peter, and is five, and holds the baby until he is sold to feed it."}
      - {if: signed_perkin, text: "Perkin Sallow gets two hundred and twelve. They stand outside the mill that you set going, with their bowls. He apologises to each of them every morning, which takes until ten, and in the second winter he is found under the wheel, putting the wedge back."}
      - {if: signed_grig and signed_perkin + signed_col + signed_sabeth + signed_ede + signed_hawise + signed_oddy + signed_orabel < 3, text: "Mother Grig is sent nine and, by some clerk's conscience, an eel. {warned_grig ? She signed to be hanged for these people, and will not be cheated of it.} She teaches them where the river is shallow, and which nights there is no moon, and is robbed of them all by Christmas. She goes to prison for what she owed on them, cursing happily."}
    goto: end_bondage_roll_south

  end_bondage_roll_south:
    text:
      - {if: signed_oddy and signed_perkin + signed_col + signed_sabeth + signed_ede + signed_hawise < 3, text: "Lambert Oddy signs for thirty-one, with the name that you taught him. He asks for children, since they are not wanted, and feeds them until he is sold up. Then they go to a man who does want them. He gives up playing God, and goes back to making a cross."}
      - {if: signed_orabel and signed_perkin + signed_col + signed_sabeth + signed_ede + signed_hawise + signed_oddy < 3, text: "Dame Orabel{warned_orabel ? , who had quite made up her mind to be hanged,} gets fourteen, and sees that they wash. She lives to be ninety-six. They were her burial money, and when the time comes the undertaker takes them, as arranged. It is a beautiful funeral."}
      - {if: signed_col, text: "Col Brannock took it in his own name, so the forty-seven are his alone. Each time a member of the club dies he has to sell one, to pay for the coffin. He makes the choice himself and walks them to the boat. {sa_davy == home ? Davy, whom you got down from the gate, goes for a soldier sooner than inherit.}"}
      - {if: signed_sabeth, text: "Sabeth Noakes has eighty-eight to keep her now that the light is gone. They dip in the cellar, and she knows every one by the step."}
      - {if: signed_sabeth and not sabeth_lied, sabeth: "You were right, it was nothing that could hurt me. I've been listening to them not sing for some years now."}
      - {if: signed_sabeth and sabeth_lied, sabeth: "{ch_owned_lie ? You owned up, I'll give you that. | They read out the date that you knew, and I counted back.} And it came true, what you told me, which is no credit to you. Mind the stair."}
    goto: end_bondage_others

  end_bondage_others:
    text:
      - {if: forgave_hawise or forgave_perkin or forgave_oddy, text: "Some are never collected, because you asked and a stick was broken. {forgave_perkin ? The carts go through Sleddale Head without stopping, and two hundred and twelve people stand at their own doors and watch.} {forgave_oddy ? Thwaite End, thirty-one souls, stays free, and keeps a pieman's birthday.} {forgave_hawise ? Six Alderbys of Raw Bank are never sent for. Hawise Crake walks up to learn their names, and has the dog introduce her.} It is where the runaways go."}
      - {if: end_spared != no_one, text: "You need not have troubled to keep {end_spared} off the roll. The people come by the carrier just the same, roped, with a paper to sign. {gaps > 0 ? Edith Sparrow, the laundress who was put on instead, sets hers to the wringing.} {forged_dead ? The dead whom you wrote in turn out to have heirs.}"}
      - {if: freed_joan and hero != countess, text: "Joan Ash, whose ticket you burnt, is collected with the rest of High Scar. She goes to Saltry on the same cart as her mother, and there are no geese there. It is the most that thirty-five pence could do."}
      - {if: not freed_joan and visited(tf_hammer), text: "The goose farmer presents the ticket that he bought at Tallow Fair, and takes delivery of Joan Ash, who is nine, and afraid of geese. You could have had it for thirty-five pence. She can be heard from the road for most of the first year."}
      - {if: last_barge == corn and end_spared == no_one, text: "There is no shortage of barges now. They go down by Eel Stairs all summer, loaded to the rail, past the place where Avice's boy lay waiting for one. She has stopped painting the marks."}
      - {if: last_barge == sick and end_spared == no_one, text: "Avice's boy, who had the last barge and lived, grows up big and cheerful, and gets a good place with the dealers. He tells everybody that he owes it all to you."}
      - {if: last_barge == undecided or (signers < 2 and end_spared == no_one), text: "Simeon Rudd is ordered north to take the inventory. {distrainer_spared ? You left him his boots, and he writes back, Item, no. | You sent him off barefoot, and he does not leave them a shoe.}"}
      - {if: has_dog, text: "Bishop goes back to Hawise Crake, as you promised, and the dealers requisition him. He is put to herding people. He is ashamed of how good he is at it."}
      - {if: has(mabs_tally) and not has_dog and signers < 3, text: "Mab gets her penny, and asks which part of a person she could have had."}
    goto: end_bondage_summer

  end_bondage_summer:
    text:
      - {if: hero != yeoman and with_wat, text: "Wat stood by you, and does not look round for you afterwards. He is on the wall at Saltry with a bow, saving up for his sisters."}
      - {if: hero != yeoman and not with_wat, text: "Wat is on the wall at Saltry, saving up for his sisters. {guess_told_wat ? It was you who told him that they could be free.} He keeps one arrow apart from the others, and you have been advised not to visit."}
      - {if: hero != knight, text: "The king is buried at Easter, by night. It is forgotten that he ever fed anybody. {guessed_king ? It gets about that you saw through him on a bucket, and people stand you drinks for it.}"}
      - {if: not guessed, text: "Tripp, who was born on pledged land, is fetched back to Over Clough and sold with his mother as one lot."}
      - {if: guessed, text: "Tripp, who told you the truth when you asked for it, is sold with his mother as one lot. He goes on remembering your birthday."}
      - {if: has(loft_key), text: "A clerk comes to ask if you would happen to have the key of the tally loft. They cannot get the sticks down without it. You hand it over."}
      - {if: visited(ch_sounded) and not has(loft_key), text: "\"We'd have given them up, you know,\" Alderman Pook tells you, years later, over a very good dinner. \"I think we would. You never came down and asked.\""}
    goto: end_bondage_factor

  end_bondage_factor:
    text:
      - Factor Jolland has three thousand, and never forgets a name. {jolland_got == list and ch_jolland != burnt ? He keeps them in the houses that he bought from your list, for a shilling down.}
      - {if: ch_jolland == marked, text: "Those who work indoors have all been cut from lip to ear, so that he shall not be conspicuous. He comes out of his way to show you."}
      - {if: ch_jolland != marked and not freed_squire and visited(hf_last_pence), text: "The ones who run are fetched back by dogs, which learnt the work on Squire Aylwin, for want of twenty-five pence. He brings a couple to show you."}
      - {if: ch_jolland != marked and not (not freed_squire and visited(hf_last_pence)), text: "{freed_squire ? He loses a few at Hungerfold, where Squire Aylwin, whom you bought from him, keeps the pound and is forever mislaying the key.} He comes out of his way to find you."}
      - {if: forged_jolland, jolland: "I've seen my signature. You had only to keep quiet, and I'd have hanged. I've had it put up in the hall, where they're brought in."}
      - {if: not forged_jolland and hf_way == lost, jolland: "I gave a farthing for you once, at Hungerfold. I've never had such a return on anything."}
      - {if: not forged_jolland and hf_way != lost, jolland: "I tell them all who they have to thank. I have them say it, at night."}
      - {if: jolland_got == sim, text: "Sim Threap is holding his horse, and has been taught to thank you. {eb_sim_term ? When his seven years are up he will be handed on to Saltry, with the rest of Scarside.} Alis was sold into one county and Nan into another, with the string still on her finger."}
      - {if: jolland_got != sim, text: "Alis Threap found you too, on the day. \"Do you happen to know if they keep families together?\" Sim went for a shilling, to somebody else."}
    return: true
