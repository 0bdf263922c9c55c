# Let it happen: the sworn hang and the north goes free.
scenes:
  end_hanging:
    music: ending
    call: {scene: end_find_spared, then: end_hanging_whose}

  end_hanging_whose:
    branch:
      - {if: hero == knight, goto: end_hanging_hamon}
      - {if: hero == countess, goto: end_hanging_idony}
      - {goto: end_hanging_wat}

  end_hanging_hamon:
    text:
      - '"I think that you are right, sire." It is the first opinion you ever gave him, and it is the one that he had already.'
      - king: Oh. I did rather hope. Well, thank you, Hamon.
      - {if: king_alive and ch_dace_told == where, text: "You see Dace's elbow drop, and take the knife from him. Under the left arm, you told him. \"Would you reach me the ink, sire?\" He knows why, and reaches a long way."}
      - {if: king_alive and ch_dace_told != where, text: "Dace is shaking, and you take the knife from him. You have stood in front of the place for thirty years, and you do not need to look for it. The order said quickly."}
      - {if: not king_alive, text: "The wound that you gave him does its work at ten to twelve. You have your arm behind his head. \"All shut?\" \"All shut, sire. Good night.\""}
      - {if: ch_warning != believed and not sworn_sounded and not signers_bled, text: "Then you go down and close the Yard. Several of the sworn, seeing who it is, help you with the bar."}
      - {if: ch_warning == believed or sworn_sounded or signers_bled, text: "Then you go down and close the Yard. They watch you drop the bar. \"What was all that for, then?\" one of them asks."}
    goto: end_hanging_hamon_duty

  end_hanging_hamon_duty:
    text:
      - You lay your confession on the Council's table, and Justiciar Orde puts her sleeve on it.
      - orde: The Council has three hundred, and is short of a marshal. This paper seems to have been mislaid.
      - So it falls to you to inspect the gallows. Number nineteen has a sprung peg, and would have let ten people down slowly, and you have the carpenter out of bed. It is the only thing that you can find to do for them, and you do it twice.
      - {if: not guessed and signers >= 3, text: "In the morning you give each one your arm. You had expected to be spat on, and put on an old surcoat. Hardly any of them refuse it. \"Did he know that we had only come to ask?\" says Alderman Pook. He did. \"Well, that's something.\""}
      - {if: not guessed and signers < 3, text: "It will be taught in the schools that he was murdered by ungrateful moneylenders. There will be a day for it, with a bonfire, and a seat at the front for the faithful servant who came too late."}
      - {if: guessed, text: "In the morning you offer each one your arm. \"Remind me how long you had known, Sir Hamon,\" says Alderman Pook. You give him the date, and the place. He counts on his fingers, and goes up by the rail."}
      - {if: stake >= 4, text: "Your old night watch line the steps, all six, thin from gaol. \"I told the lads all winter that you would be putting it right, sir,\" says Fulke."}
      - {if: stake == 2 or stake == 3, text: "Five of your night watch are let out, in time to line the steps. The gaol sends you Fulke's belt, with four new holes in it, and his account for bread. It was not a large one."}
      - {if: stake <= 1, text: "Perrin's statement against you is mislaid too, so the boy gave his right hand and then gave way for nothing. He is let out, and asks for a post at the other end of the country. You write him a character."}
    call: {scene: end_hanging_roll, then: end_hanging_hamon_after}

  end_hanging_hamon_after:
    text:
      - You serve Queen Ela for nineteen years. When she goes north the people hold up their children to see her, whole villages of them, belonging to nobody. You ride at her stirrup and watch the hedges.
      - {if: great_tally == hamon, text: "You still have the Saltry stick, which you took from two friends to buy {guessed_king ? a door | a name}. It is void, and props a window. Idony, who ladles soup at the abbey now, {with_idony ? asks after it | has sent you a valuation}."}
      - {if: great_tally == idony, text: "Once the progress stops at the abbey, and Idony is ladling soup. You let her keep the Saltry stick, and it bought Pantown two months. She stirs the pot with it. {with_idony ? She gives you the thick part. | She serves you without looking up.}"}
      - {if: great_tally == wat, text: "At Nether Clough there is a yard of notched hazel holding up a clothes line. You gave it to Wat for a year and a day, and he has had the rest of their lives. {with_wat ? He comes out and holds your horse, and you discuss the horse. | He stays indoors until you have gone by.}"}
      - {if: wrote_home, text: "You wrap up warm. It is the only order of his that you have been able to go on carrying out."}
      - {if: not wrote_home, text: "You used to go up ahead of him on cold mornings, warming the stair rail with your hand. You have it taken out."}
      - At sixteen the queen goes through the old accounts, and finds a bill for thirty oak frames, with hooks, dated the June before there was any rebellion.
    goto: end_hanging_hamon_last

  end_hanging_hamon_last:
    text:
      - ela: Is there anything that we ought to know, Sir Hamon?
      - "\"They were for growing beans, ma'am.\""
      - She looks at you with his eyes. She never asks again, and she never again takes your arm on a stair.
      - {if: ch_ela_lesson, text: "You taught her yourself to give a thing a good pull. You watch her decide not to."}
      - You still do the round at ten. It has grown. Out in the Yard there are sixty square holes that have been filled with a different stone, and you try each one with your heel, and say who was there. It takes until past one. The young sentries think that it is something to do with drains.
      - Then you go in and write up the book. All shut.
    ending: {title: The King's Man, for: [knight], picture: ending_hanging, failure: false}

  end_hanging_idony:
    text:
      - '"It is correct." He would like it initialled, and you do it, very small.'
      - {if: ch_damage_column, text: "The column for damage is still empty. You put a tick in it, so as to have put something."}
      - {if: king_alive, text: "You are asked to look out of the window. There is a pigeon on the sill with a bad foot. Behind you there is a sound like a book being shut."}
      - {if: not king_alive, text: "He dies of your knife at ten to twelve, in the middle of telling you a quicker way to do sevenths. You have never been able to work out what it was."}
      - You go down to tell Piers yourself{ch_piers_parting == promised ? , before noon, as you promised}.
      - {if: not sa_piers_warned, piers: "Yes, that's what I got. Don't slouch. You've no stick down your back now."}
      - {if: sa_piers_warned, piers: "Yes, you did mention it, when you handed me the pen. Don't slouch. You've no stick down your back now."}
      - {if: ch_walls_owned, piers: "And you're not to start about making me sign. I enjoyed being made."}
      - They are read in order of amount, so he is first, and he answers as if he had been asked about the soup.
    goto: end_hanging_idony_night

  end_hanging_idony_night:
    text:
      - You try to give yourself up. But you are a ward, and nothing that you have ever done has, in law, occurred.
      - {if: guessed, text: "You add that you knew, and since when, and have it in writing. The clerk files it under Childhood."}
      - {if: not guessed and sa_starved > 0, text: "You offer them the {sa_starved > 14 ? forty-one | fourteen} who starved while you were getting his signature. Those are put down to the weather."}
      - You are allowed the night with him. He takes you through the drains and the leases, and toward morning he runs out of estate.
      - piers: I was never any good with children. It was a great piece of luck, your not having been one.
      - On the steps he stops, and feels in his waistcoat, and sends the hangman's boy back to you with threepence.
    call: {scene: end_hanging_roll, then: end_hanging_idony_after}

  end_hanging_idony_after:
    text:
      - {if: stake >= 4, text: "The creditors have Saltry in May. Your flour holds until harvest, so Pantown leaves on its own feet, and curses you heartily from the carts."}
      - {if: stake == 2 or stake == 3, text: "The creditors have Saltry in May. Pantown has just enough flour for the road, since its old people went without. It has to leave them where they are, in a row, with no one to do the grass."}
      - {if: stake <= 1, text: "The creditors have Saltry in May, and there is no flour for the road. You can follow where Pantown went by the mounds on the verge, and pace out most of them in one step."}
      - You walk until you come to a gate with a queue at it, and a monk who cannot keep count. You have kept the abbey's Dole Gate for thirty-one years. None have been turned away, though a good many have been told that they are standing in the wrong place.
      - {if: great_tally == hamon, text: "Sir Hamon comes once a year, to return the Saltry stick, which you gave him. You never have anywhere to put it, and he takes it away again. He is said to walk about the Yard at night."}
      - {if: great_tally == idony, text: "You stir the pot with the Saltry stick. You kept it from Wat, to save Pantown, and it has saved neither more nor less than any other yard of hazel. It is a good length for the big copper."}
      - {if: great_tally == wat, text: "Wat has sent back the Saltry stick, which you gave him, as he turned out not to need it. There was a label, in Annot's writing. It said, Sorry about your uncle, and had been corrected to, We are sorry."}
      - {if: visited(tf_hammer) or freed_joan, text: "One autumn a big red drover named Joan Ash will not cross the garth until the geese are shut up. {freed_joan ? You once paid thirty-five pence for her, and need not have. | You once heard her knocked down at auction.} You look at her for so long that she takes you for a witch."}
    goto: end_hanging_idony_last

  end_hanging_idony_last:
    text:
      - You keep a second book, of three hundred pages, with a name at the head of each, and under it whoever was left, and what they need. Shoes, mostly. You get it out of bishops by being unpleasant. One parcel in five comes back unopened.
      - {if: ch_bank == column, text: "It is the ledger that your bankers ruled. You were right to make the column for the name so wide."}
      - {if: ch_bank == spoilt, text: "It is the ledger that you spoilt at your bankers'. The first two hundred pages are red."}
      - Each Lady Day you cast it up. You are aware that the two sides are in different units. You rule the line anyway, and carry it forward.
      - The threepence is on the ledge of the hatch, where you can see it. He gave it for right answers. You have been through the working every night for thirty-one years, hoping to be able to send it back.
    ending: {title: Sole Survivor, for: [countess], picture: ending_hanging, failure: false}

  end_hanging_wat:
    text:
      - '"Tib. And Annot." You had meant to give reasons, but that seems to be all there is.'
      - king: That's a much better argument than mine. Don't run on the stairs, they'll think something's the matter.
      - {if: king_alive, text: "You are halfway down when it is done. It makes less noise than a hare."}
      - {if: not king_alive, text: "You stop until your arrow has finished with him. You were taught never to leave a thing wounded. He apologises for keeping you."}
      - {if: ch_own_say, text: "You wanted it to be you that said. It took three words, and one of them was and."}
      - The sworn all look up as you come out. "How did it go?" one calls, and you put up your thumb{tf_branded ? , the one with the F on it}. You have gone over that since, more than any of the rest. There was no need for the thumb.
    goto: end_hanging_wat_paid

  end_hanging_wat_paid:
    text:
      - {if: ch_job != taken, text: "You stay for it, where they can find you if they want a face to look at. It seems the least that you can do, and you have always been one for that."}
      - {if: ch_job == taken, text: "You took the hangman's shilling, so you look each one up and down, and call the length. \"Good morning, Wat,\" they say. You do not get one wrong."}
      - A clerk brings the pound that you were promised, in a clean bag, on the very day. There is a little cross to show you where to make your little cross.
      - {if: guessed, text: "You knew what the job was and went on turning up, and there is nothing extra for that. You count it twice, to see."}
      - {if: not guessed, text: "In all your winters of soldiering it is the only engagement that was ever settled in full. You had always wondered what the catch would be."}
    call: {scene: end_hanging_roll, then: end_hanging_wat_home}

  end_hanging_wat_home:
    text:
      - You are home for the lambing. Tib is in the top field. She looks at you, and goes on to the end of the row, and then she sits down in the lime with her apron over her head.
      - tib: It's been read out in church. Some wicked rich people killed the king, so it's all off. What did you do all winter?
      - '"Carrying."'
      - {if: eb_ye_asked, tib: "You sent to ask what I'd want, if it cost somebody. I'd want it not to. It didn't, did it? No. Well, then."}
      - {if: stake >= 4, text: "They have kept the cow, so the pound buys her a sister. She is a very good cow, and gives for fourteen years, and you never take milk."}
      - {if: stake == 2 or stake == 3, text: "The cow went for the arrears, and then the door. The pound buys both back. She gives for fourteen years, and you never take milk."}
      - {if: stake <= 1, text: "There are two bowls out. Annot went into service at Jolland's kennels, for the arrears, and it takes the whole pound to fetch her. It was only some weeks, and the plait grows again. She sleeps with a rushlight ever after, and it is a year before she corrects anybody."}
      - {if: ch_sixpence, text: "You give her Matty's sixpence. It is the only money that you brought home which you can look at."}
      - {if: visited(sa_gulls), text: "A carrier has it that Pantown is sold up and on the roads. You ask after a girl called Dot, with a good arm. \"There's a lot of girls,\" he says."}
      - {if: not visited(sa_gulls), text: "You are the easiest man in the dale, only you will not go in at anybody's door, and have to be brought your ale in the yard."}
      - {if: great_tally == hamon, text: "Sir Hamon sends you the Saltry stick, that you let him have, with a note of the dates that it was in his care. Tib uses it for beating the mat, and has no idea that she is on it."}
      - {if: great_tally == idony, text: "You let Idony keep the Saltry stick, and came home anyway with both your sisters, and she has no uncle. You have had several goes at a letter. Annot takes it down as far as Dear, and waits."}
      - {if: great_tally == wat, text: "The Saltry stick, that you took off two friends, was never needed. It has gone for a bean pole. Pantown lost its pans for that, a month before it had to, and they are very fine beans."}
    goto: end_hanging_wat_last

  end_hanging_wat_last:
    text:
      - You give Annot the king's copy-book, as a thing that you had off a stall. She marries a fool, and has five children who go where they like. One wet night, when you are both grey, she looks up from the fire.
      - annot: There's a list in the back of that book, under the paste. Three hundred names. And then, "Carried by W. Garlick, who is not to blame."
      - '"How long have you had the paste off?"'
      - annot: Since the first week. It should be who was not to blame. I've thought about correcting it. I've never been sure enough.
      - Tib calls through to ask what you two are whispering about, and you both say, hens.
    ending: {title: Paid on Time, for: [yeoman], picture: ending_hanging, failure: false}

  # At most three signers are told, in this order of preference: Sabeth, Ede, Grig, Orabel, Oddy, Hawise, Col, Perkin.
  end_hanging_roll:
    text:
      - They are hanged on the twenty-sixth of March, ten at a time, by parishes. The king had asked for the steps to be made shallow.
      - {if: signers > 3, text: "You fetched {signers == 4 ? four | {signers == 5 ? five | {signers == 6 ? six | {signers == 7 ? seven | eight}}}} of them yourself, and had meant to watch every one."}
      - {if: signers == 0 and end_spared == no_one, text: "Not one of them signed at your asking. You only carried the thing, and kept it dry. The people whom you hurried past are paid in April, and remember you as rather unhelpful. It is the ones you never spoke to that you turn out to know by sight."}
      - {if: signed_hawise and signed_sabeth + signed_ede + signed_grig + signed_orabel + signed_oddy < 3, text: "Hawise Crake has had the paw struck off the warrant; it took her all night and three clerks. On the step she looks straight at you. \"He has his dinner at four,\" she says. {has_dog ? Bishop waits at the gate of the Yard for a week, and then walks home by himself.}"}
      - {if: signed_ede, text: "Ede Mould's child is born in the guardroom, a girl, and the law allows her a month to feed it{flock_to == host ? , which is the longest that she has had a roof since you gave away her ewes}. She goes up alone, at the end of April. \"Dunstan, you're to see that she,\" she says, and the drum starts. He has been trying to finish it ever since."}
      - {if: signed_perkin and signed_sabeth + signed_ede + signed_grig + signed_orabel + signed_oddy + signed_hawise + signed_col < 3, text: "Perkin Sallow, whom you stood by when the town came with its bowls, treads on the hangman's foot. He is still saying sorry when the board goes. The wheel that you freed runs on by itself until June, with nothing between the stones."}
      - {if: signed_grig and not warned_grig, text: "Mother Grig calls the hangman a gudgeon and shows him a better knot. She looks along the crowd for Elver, whom you fetched off the barge, to make sure that he has been kept away. He has got up a drainpipe. It is the only time that anybody has known him silent."}
      - {if: signed_grig and warned_grig, text: "Mother Grig, who was told and signed anyway, does the swearing for her whole frame, as promised. It holds the others up wonderfully. She gets through the hangman, the Council and most of the river. When she comes to you she only nods, as one does to a person who has been in on a thing."}
    goto: end_hanging_roll_south

  end_hanging_roll_south:
    text:
      - {if: signed_oddy and signed_sabeth + signed_ede + signed_grig + signed_orabel < 3, text: "Lambert Oddy has to sign for his own rope, and does it in under three minutes. He gives them the lines that you taught him, from the top step, without one pie in them. He gets as far as I was hungry. At the foundling house they lay for him on Thursdays, for years."}
      - {if: signed_col and signed_sabeth + signed_ede + signed_grig + signed_orabel + signed_oddy + signed_hawise < 3, text: "Col Brannock's ruled line holds, and the club is not touched. It has not a penny, and buries him anyway, forty miles, carrying in turns. {sa_davy == home ? Davy, whom you brought down safe from the gate, takes the front left corner and will not be relieved.}"}
      - {if: signed_orabel and signed_sabeth + signed_ede + signed_grig < 3 and not warned_orabel, text: "Dame Orabel {sa_shroud_spoilt ? carries over her arm the shroud that you boiled | is wearing the shroud that you fetched her, to save trouble}. She goes along her frame doing up people's collars. \"We do not kick,\" she tells them, \"and we shall all be in bed directly.\""}
      - {if: signed_orabel and signed_sabeth + signed_ede + signed_grig < 3 and warned_orabel, text: "Dame Orabel knew what she was signing, and has had herself moved next to Piers. He was never good at waiting his turn. She does up his collar, over the rope. \"We do not kick,\" she tells him, \"and we shall be in bed directly.\""}
      - {if: signed_sabeth, text: "Sabeth Noakes will not be led by a stranger, and asks for the hand that she had before. You take her up."}
      - {if: signed_sabeth and not sabeth_lied, sabeth: "How long is it? A quarter of an inch? This time I should like to be told if it's anything that can hurt me."}
      - {if: signed_sabeth and sabeth_lied, sabeth: "It's gone cold again. I stood you by the vat, that day, and you let me. Go on, say it. You said it so nicely."}
    goto: end_hanging_others

  end_hanging_others:
    text:
      - {if: has_dog and not signed_hawise, text: "You bring Bishop back, as you said that you would. Hawise Crake has him tell you that she has heard about the Yard, and that you need not come in."}
      - {if: has_dog and signed_hawise and signed_sabeth + signed_ede + signed_grig + signed_orabel + signed_oddy >= 3, text: "You said that you would bring Bishop back, and Hawise Crake has been hanged. He waits at the gate of the Yard for a week, and then walks home by himself."}
      - {if: forgave_hawise or forgave_perkin or forgave_oddy, text: "It is always called the Three Hundred, but it was two hundred and ninety-{forgave_hawise + forgave_perkin + forgave_oddy == 1 ? nine | {forgave_hawise + forgave_perkin + forgave_oddy == 2 ? eight | seven}}, because you asked. {forgave_hawise ? Hawise Crake is on the fell that morning, lambing, without a penny.} {forgave_perkin ? Perkin Sallow dies at eighty, in a draught, not liking to mention it.} {forgave_oddy ? Lambert Oddy is at the foundling house on Thursday, as usual.} No one went up in {forgave_hawise + forgave_perkin + forgave_oddy == 1 ? that place | their places}."}
      - {if: end_spared == hawise, text: "Hawise Crake, whom you scraped off, is paid six pounds four, and tells the dog that she cannot think why they were left out."}
      - {if: end_spared == ede, text: "Ede Mould, whom you scraped off, has a daughter that night, and complains of the hammering."}
      - {if: end_spared == perkin, text: "Perkin Sallow is alive because of you, and goes round the widows apologising for it."}
      - {if: end_spared == grig, text: "Mother Grig finds out who scraped off her eel, and lives to be ninety without calling you anything."}
      - {if: end_spared == sabeth, text: "Sabeth Noakes, whom you kept off the roll, gets her eighty-eight pounds, and can afford to go blind. She has come to listen to the steps."}
      - {if: end_spared == oddy, text: "Lambert Oddy, whom you kept off the roll, sells pies to the crowd until he understands what it has come for."}
      - {if: end_spared == orabel, text: "Dame Orabel is stopped at the steps, since you scraped her off. Piers has to go up by himself."}
      - {if: end_spared == col, text: "Col Brannock, whom you kept off the roll, finds out which hook would have been his, and stands under it with his cap off."}
      - {if: gaps > 0, text: "The place has gone to Edith Sparrow, laundress. She dries her hands on her hair before she touches the rope. {gaps >= 2 ? Next to her is the cooper, who was to be married at Easter.} {gaps >= 3 ? The widow's blind pony lasts a fortnight.} {gaps >= 4 ? You never learn which {gaps == 4 ? was the reed-cutter | were the rest of yours}.}"}
      - {if: forged_dead, text: "The names that you took from the churchyard are called three times. The Council, to be safe, has them dug up, and their children are sent the bill."}
      - {if: freed_dabb and end_spared == no_one, text: "You went to some trouble so that Ralph Dabb need not go up a ladder. He screams the whole way. His wife calls out from the crowd that he is not to look down."}
      - {if: freed_kits_mother and not (freed_dabb and end_spared == no_one), text: "The ninetieth name does not answer. Kit's mother is abroad, on your forty-five pence, disliking the food. They hang that frame with a hook empty, and it swings."}
      - {if: not freed_kits_mother and jolland_got != undecided and not freed_dabb and end_spared == no_one, text: "The ninetieth is Novice Kit's mother, whose passage would have been forty-five pence. She shows her warrant to the woman next to her, because of the lovely writing."}
      - {if: flock_to == village, text: "Bess Arkle asks for a moment to finish her row. She is wearing the clogs of the sister who starved on the march, when you sent the ewes home. It has turned out to be a saving of four months."}
      - {if: flock_to != village, text: "Bess Arkle asks for a moment to finish her row. {flock_to == host ? Her sister Mildred, whom you got this far on the Moulds' ewes, is a little deaf, and wants to know what has been decided. \"It's all arranged, dear,\" says Bess. | Osbert Tench is carried up in his bed.}"}
      - {if: hero == countess and ch_vigil_shared, text: "You are to have the needles. You never learnt how to cast off."}
      - {if: hero == yeoman and ch_vigil_shared, text: "Alderman Pook finds you in the crowd. \"Tib,\" he says, \"and Annot. Is that right? Is it them that it's for?\""}
    goto: end_hanging_after

  end_hanging_after:
    text:
      - {if: lammas_told, text: "Marget Dunnock believed that you would think of something. She goes last, without the mask, and does not look your way, and for once does not rush the end."}
      - {if: not lammas_told, text: "Captain Lammas goes last, in the mask. She keeps looking toward the gate, for her patron, who has never missed a Friday."}
      - {if: not guessed, text: "Master Tripp holds everybody's coat, and is found in April in the millpond at Over Clough, having first seen to his mother's roof."}
      - {if: guessed, text: "Master Tripp is found in April in the millpond at Over Clough. He has left you the bucket{signed_knowing > 0 ? , and an account of what you earned after you had sat on it, at eightpence a name | , and a note that you were the only one who ever asked}."}
      - {if: guessed_king, text: "The king has left you a line, leaning backward. \"You knew it was me, and still came and agreed. I had been counting on you to be the one who wouldn't.\""}
      - {if: guess_told_wat, text: "Wat never tells his sisters that he knew beforehand. He sends you a cheese each Lady Day, with no message, and you understand that you are not to tell them either."}
      - {if: hero != countess and signers < 3, text: "Piers has hanged for Saltry. {with_idony ? Idony writes to you once a year. It is only a figure, the number of the orphans who are now grown up. | Idony sends you the bill for the coffin, and you pay it, and next year she sends it again.}"}
      - {if: has(mabs_tally) and signers < 2, text: "You send Mab her penny. She has heard by then what happens to lenders, and puts it down the well."}
      - {if: has(loft_key), text: "In the summer you find the key of the tally loft, in the lining of your coat. It was a dry morning, too, with a bit of wind."}
      - {if: not has(loft_key) and visited(ch_sounded), text: "If you came down and asked, Pook said, he did not say that they would refuse. When the Yard is swept, a good many sticks are found laid ready along the wall."}
      - {if: not has(loft_key) and not sworn_sounded and proof_lodged and jolland_got != undecided, text: "The Justiciar sends back the box with your proofs in it. It has not been opened. It was on the table in front of her until the last stroke of noon."}
    goto: end_hanging_factor

  end_hanging_factor:
    text:
      - {if: forged_jolland, text: "Factor Jolland had taken a window, and was in it when they came for him{ch_jolland == marked ? , with your cut still open}. He studied the signature, and admired the J. He is the only one of the three hundred who is not frightened, and on the steps he stops beside you."}
      - {if: forged_jolland, jolland: "You've come to watch me understand. It's good, isn't it? Stand a little closer. You'll want it again, you know."}
      - {if: not forged_jolland and (jolland_got != list or ch_jolland == burnt), text: "Factor Jolland never swore to anything, and is paid in full, twenty shillings for each that he laid out. {ch_jolland == burnt ? The day-book that you burnt has cost him ninety houses, as there was no time to go round again. | He had counted on people, and feels the loss.} He has watched it all from a window, and buys the clothes."}
      - {if: not forged_jolland and jolland_got == list and ch_jolland != burnt, text: "Factor Jolland never swore to anything, and is paid in full. With the list that you gave him he has bought their roofs, a shilling down. On the twenty-seventh he sits all day at a table with the balance, for any seller who comes in person. {eb_list_short ? He never got the cottages, and Bess's pear tree goes to a niece. | He has Bess's pear tree cut, for the view.}"}
      - {if: jolland_got == sim, text: "Alis Threap has lifted Nan up by the pump, and is having her say the names back. Every child in the north is free by now, except Sim, who was a private arrangement of yours. {forged_jolland ? He goes to Jolland's brother, with the dogs. | He is up at the window, holding the dogs.} {eb_sim_term ? In seven years he walks home, and stands outside until he is told to come in. | She has stood in the same place all day, so that he can find her.}"}
      - {if: jolland_got != sim, text: "Alis Threap has made the children watch. She has told them the names, as each was called, and had them say it back. {ch_alis_promised ? You promised to tell her yourself that they were free, and you do.} \"Thank you,\" she says. \"Don't ever let me hear myself say that again.\""}
      - Forty thousand people get up next morning and go to work, and grumble about the weather.
    return: true
