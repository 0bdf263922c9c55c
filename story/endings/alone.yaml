# Rebel alone: the sworn give up their claims, and the debt dies with one name.
scenes:
  end_alone:
    music: ending
    branch:
      - {if: hero == knight, goto: end_alone_hamon}
      - {if: hero == countess, goto: end_alone_idony}
      - {goto: end_alone_wat}

  end_alone_hamon:
    text:
      - You tell him that you think it has been overstaffed. It is a job for one man, and there is a confession already made out.
      - king: No. That's the one thing I was keeping. I got you a peg, Hamon.
      - You say that it was a very good peg, and that he did ask.
      - You go down and stand on the mounting block. You have no gift for it. You say that they have been deceived, and by whom, and that you were the means. You say that if they will give you everything they have in the world you will see that they get nothing for it, and they can go home. Somebody asks how they are to know that you will not simply keep the forty thousand people. Somebody else says, him? He couldn't even keep a cart.
    call: {scene: end_alone_roll, then: end_alone_hamon_blow}

  end_alone_hamon_blow:
    text:
      - It takes you four journeys to get the sticks upstairs. At six minutes to twelve you are the richest man who has ever lived. You put the roll on the brazier, and hold it down with your sword until the last name has gone.
      - {if: ch_dace_told == wait, text: "Dace has done nothing, as you ordered. You tell him that he may go on doing it."}
      - {if: king_alive, text: "Then you take off your glove and ask if he is ready. You have thrown men downstairs for less than you do now. It lands on the shoulder, and stays there somewhat longer than the statute requires."}
      - {if: not king_alive, text: "The blow has been seen to already. He has been holding on, with his eye on the door, to learn whether they would do it; and when you tell him he says, all of them? and then, oh, I wish I had asked."}
      - You go through the confession with his pen. For "those on the roll" you put "nobody". You strike out "I was never asked what I thought", as it is no longer accurate. You come to "I was fond of him", and alter one word, and initial it, so that it is in the present tense. Then you sign.
      - {if: ch_complained, text: "You had thought of striking out the part about not complaining, but you have done that now, and it is true again."}
      - The noon reading takes four seconds. Thirty-six thousand pounds is owed to one traitor, and is void; the crown can just find the rest; and the Council sees no need to ask who else was in the Yard.
    goto: end_alone_hamon_cell

  end_alone_hamon_cell:
    text:
      - {if: king_alive, text: "The pardon is on the king's quilt all that night, made out. If he signs it, you are no traitor, and the debt is good again, and the north is yours. He has never been able to keep it up. You have had Wymond take away the ink."}
      - They put you in your own lodging. Dace leaves the door on the latch, and Bray takes the sentry off the dung gate, and about midnight the Justiciar is heard remarking in the passage that the Council is a heavy sleeper. It would do as well in law if you ran.
      - You consider it. But there would be some who said that it was all arranged, and that the debt was only hiding, and in twenty years a lawyer would find a way in. A thing like this wants shutting properly. You get up and report the latch.
      - You sleep extremely well. It is the first night in thirty years that nobody has been depending on you to stay awake.
    goto: end_alone_hamon_last

  end_alone_hamon_last:
    text:
      - The carpenter has had twenty-nine of the gallows down by morning. The Yard is full, and it is not the kind of crowd that was expected; the Last Penny has closed its shutters, and three hundred paupers have stayed an extra night that they cannot pay for. They have their hats off. Alis Threap has lifted up the little girl, and is telling her your name, and making her say it back.
      - {if: wrote_home, text: "It is a raw morning. You have wrapped up warm."}
      - The steps are shallow. The hangman is nervous, and you take him through it. From the top you find that you can see over the wall, the whole way up the north road, and you check it from habit, both hedges, as far as the hills. There is nobody on it who is being made to go anywhere.
      - He asks if you have anything to say. You say that the left-hand hinge of the trap wants a drop of oil, but that it will do for today.
      - {if: ch_ela_lesson, text: "At ten that night the sentries hear somebody going along the gallery in slippers, giving each door a good pull."}
      - The door-book for that night is in a child's writing, with help. It says, All shut.
    ending: {title: "Signed, Hamon Pell", for: [knight], picture: ending_alone, failure: false}

  end_alone_idony:
    text:
      - You tell him that he has been dividing when he should have been collecting terms. It is a common fault in the self-taught.
      - {if: ch_damage_column, text: "You find the column that he ruled for damage, and put a one in it. It turns out that you did know the unit."}
      - king: You're nineteen.
      - You say that that is the only real difficulty, and go down to see about it.
      - Piers hears you out. A ward cannot swear, and cannot be a traitor. But a guardian may declare her of age, in one line, before two witnesses, and he has only to refuse and you will be safe for two more years and he will be hanged tomorrow like a gentleman. He points this out. He says that he did not sit through five months of dried cod in order to have you throw yourself away on the public.
      - You say nothing. You have brought your own ink.
      - piers: Oh, very well. She's of age. She has been since she was about four.
      - Then you get up on the pump and ask three hundred people for all their money. You give them the figures, and leave nothing out, and at the end you say please.
    call: {scene: end_alone_roll, then: end_alone_idony_noon}

  end_alone_idony_noon:
    text:
      - You give every one of them a receipt. For nine minutes you own the whole north, and you use the time to burn the roll and to say as many of them as you can. You get from Aikrigg to the middle of Ashby.
      - {if: king_alive, text: "Then you swear that you are owed and have come to ask for it, and rap the king on the knuckles with the Saltry tally. He says that he has had that coming since June."}
      - {if: not king_alive, text: "The king has your knife-wound already, and has been making it last. You swear that you are owed and have come to ask for it. He says that he is afraid he has nothing on him, and is still smiling at that when the bell goes."}
      - {if: king_alive, text: "He has until Easter in which to pardon you and ruin everything. You take his pen away with you."}
      - Idony, Countess of Saltry, is read out at noon, with all her lands and honours, and there is no such person, and nothing is owed to her. The Justiciar signs the warrant and blots it.
      - orde: This will be served the moment that the Council has dined. The Council is having a goose, and the tide turns at two.
    goto: end_alone_idony_boat

  end_alone_idony_boat:
    text:
      - At the water gate Sukey Lugg the smuggler says that if there were a boat, you would be keeping it waiting. Piers hands you down. This time you are able to sit. He holds the boat steady with his foot, and looks at the foot.
      - {if: piers_steward, text: "The crown has taken Saltry, and with it the steward whom you appointed. He will keep the pans lit for the queen, and Pantown will eat on most Fridays. It means that he cannot come."}
      - {if: not piers_steward, text: "You put him on a boat once, and he observes that it is a poor sort of family that can only do one thing. Somebody must stay and badger the crown about Pantown. It means that he cannot come."}
      - He says that it was a right answer, and that is threepence; but he has nothing smaller than a sixpence, and you had better owe him the change. You say that a debt owed by a traitor is perfectly good. He says that he knows, and that he will expect it in person, whenever the law is altered; and he takes his foot away.
      - It is not altered. It cannot be, without bringing the whole forty thousand back to life. You checked that before you began.
      - {if: ch_bank != none, text: "The twenty-six volumes that your bankers had ruled are sold to the tripe shop, for wrapping. You like to think of that."}
    goto: end_alone_idony_last

  end_alone_idony_last:
    text:
      - You have kept Sukey's books for twenty-six years, in a foreign port where they put caraway in everything. They are the only honest accounts of a smuggling business ever made, and are all in the conditional. You have a room over a sail loft. You are called Mistress Pepper, and are thought to have had a disappointment.
      - Twice a year you go along on the run, for the stocktaking. The boat lies off Saltry from midnight until three, and you may not so much as put a foot on the mud. You can smell the pans. For the first nine years a lantern was unshuttered at the postern, in full view of the revenue, to light you past the rocks.
      - The spring that it was not, you had the threepence change ready in your glove, as always. You stayed on deck, since there was the cargo to count. And at ten past one there was a light after all, lower down, held by somebody short; and then one in Pantown, and one on the causeway, and then all along the sea wall, where the northern drovers camp.
      - You made it two hundred and six. Sukey said that if anybody was crying, it would be bad for the salt.
    ending: {title: Mistress Pepper, for: [countess], picture: ending_alone, failure: false}

  end_alone_wat:
    text:
      - You ask him if it has to be anybody in particular, this one traitor, or if it could be somebody who was just passing.
      - king: You could never go home. It would be the first place that they looked, and they'd be obliged to keep looking.
      - You say that you have been told not to come back until you are sent for in any case.
      - {if: ch_own_say, text: "You wanted it to be you that said. It has not escaped you that this is the only way of it where you get to say and it is you that pays."}
      - {if: ch_job == taken, text: "You leave the hangman's shilling on the arm of the throne, with your apologies. You will not be able to oblige him at either end of the rope."}
      - You go down and sit on the steps, being no hand at standing on things. You tell them how it is. You say that you have two sisters in it, so they should bear in mind that you are not doing it for nothing. You say that you have had your dinner off a good many of them this winter, and you are sorry to be back so soon, and this time you want the lot.
      - It is very quiet. You have a look at the weather.
    call: {scene: end_alone_roll, then: end_alone_wat_noon}

  end_alone_wat_noon:
    text:
      - Nobody ever owed the Garlicks anything, and now it is thirty-six thousand pounds. It makes a good week's kindling. For about the time that it takes to eat an apple you own Nether Clough, and Tib, and you think of one or two things that you could tell her to do. Then you put the roll in the brazier.
      - {if: king_alive, text: "You take the head off an arrow, and go back ten paces for the look of the thing, and shoot the king in the shawl. He says, ow, for the record."}
      - {if: not king_alive, text: "The king has one of your arrows in him already, so that part is done. He asks you to hold the bundle where he can see it. He is reading the notches, and has got as far as the Moulds' oats, when he stops."}
      - {if: king_alive, text: "You have him promise not to go forgiving you. He says that it will be the hardest thing he ever did, and he keeps it up until Easter, and dies rather proud."}
      - The clerk asks what name. You say both, to be on the safe side, and make your mark, and go out by the roof. Sergeant Bray's men shoot after you, with great care.
    goto: end_alone_wat_fell

  end_alone_wat_fell:
    text:
      - There is a hundred pounds on you, and it has to be meant, or the lawyers would say that the thing was a sham. So there are two sheriff's men lodged at the ford for good, and anyone who gives you a roof or a word loses their land. It is their own land now. The queen made it over, hen and all. You are not going to be the one who loses it for them.
      - You live on the fell, in a place under the scar that you found when you were nine. It has a good view. You can see the yard, and the door, and who has been left to get the washing in. You saw Annot married, from about six hundred yards. You had left the king's book in the cart shed for her the night before, and she carried it instead of flowers.
      - {if: ch_sixpence, text: "Matty's sixpence you shot into the kitchen door, in a twist of rag, the first night. That was how she knew."}
      - {if: wrote_home, text: "The goat that you wrote home about comes up most days. She is not covered by the statute."}
      - Forty thousand people know just where you are, and any of them could have the hundred pounds. The sheriff's men have been told, at different times, that you are overseas, in a monastery, and a kind of owl.
    goto: end_alone_wat_last

  end_alone_wat_last:
    text:
      - The winters are long, and your chest is not what it was. There is a ballad, in which you are called Bold Leek and have opinions. Annot has been heard to say that it does not scan.
      - You do the top wall by moonlight, a yard or two at a time. It is the boundary, so you work from the outside. In eighteen years you have never been over it, though there is a place where you have put a through-stone at the height for sitting, on their side, and it has got a polish on it.
      - She comes up on Thursdays, about dusk, to look at the sheep. She may not speak to you, and has never been one to waste it. She stands with her back to the fell, and you lie in the bracken, ten feet off, and she tells the sheep who has died and what oats are fetching, and that they look thin, and that they want to wear that other shirt.
      - When she has gone down you go and see what has been left on the wall, for the birds.
      - It is two onions. You eat one.
    ending: {title: Walter Leek, for: [yeoman], picture: ending_alone, failure: false}

  end_alone_roll:
    text:
      - Nobody moves. It is all that they have, and most of them have borrowed on it. Then there is some shoving at the back, and it is the ones who signed because you asked them.
      - {if: signed_hawise, text: "Hawise Crake says, tell them it's only what was in the jar; and then she says, no, I'll tell them. She puts the stick in your hand and shuts your fingers on it. You went up to the folds for a dog that wasn't yours. She ends her days in the Hungerfold sheep-house, on the parish, with Dean's puppies for a blanket."}
      - {if: signed_ede, text: "Ede Mould is wheeled up, between pains. Dunstan says that they would like you to have it, because of the oats, and that it is all they have, and that they are sure. Ede says, that's what he means. They lose the Bottoms at Michaelmas and go out as day labourers, with a baby who has been given your name and will have to make the best of it."}
      - {if: signed_perkin, text: "Perkin Sallow says that you stayed with him when they came with the bowls, and he has been wondering what he could do. It is two hundred and twelve pounds, and the mill goes with it. He works there afterwards for the new man, carrying sacks. It is noticed that he hands you the stick without saying sorry."}
      - {if: signed_grig, text: "Mother Grig hits you with hers before she lets go of it. That is for Elver, you great soft noble turbot, and she hopes that it chokes you. She makes over the nine pounds. She keeps back the eel, so that somebody will still have to come and see her about it, and loses her boat, and lives on her daughter, loudly."}
    goto: end_alone_roll_south

  end_alone_roll_south:
    text:
      - {if: signed_sabeth, text: "Sabeth Noakes finds you by your step. She asks if it is anything that can hurt her, and you say yes, it will take everything that she had put by for the dark. She says, there, that wasn't difficult, and holds out her hand to be guided. She has eight years in the almshouse, and tells them that their candles are a disgrace."}
      - {if: signed_oddy, text: "Lambert Oddy witnesses all three hundred, since two witnesses are needed and he likes the practice. By the end he has got it down to eight seconds. His own thirty-one pounds five was to have been an oven. He cries other men's pies for the rest of his life, and the foundlings go on getting the broken ones, of which there are a great many."}
      - {if: signed_orabel, text: "Dame Orabel looks at your hands, and says that they will do. She gives up her funeral as if it were a sweet that had been on the floor. Then she turns round and asks the rest whether we are going to stand there all day, or whether we are going to share; and grown aldermen start feeling in their coats."}
      - {if: signed_col, text: "Col Brannock will not do it without a vote. Nine of the club are in the Yard, and he takes them behind the pump, and tells them who got his Davy down from the gate. He comes back and says, Carried. They are buried in sacking from then on, and it comes to be thought rather a distinction."}
      - After that it is a queue. Alderman Pook cries, and pays. Bess Arkle brings two pounds. Osbert Tench has his bed carried up to the front, and says that he knew he would be needed on the day. Fifteen refuse, and are talked to by their neighbours until twenty past.
      - {if: hero == yeoman and ch_vigil_shared, text: "Pook asks you, when he can speak, to tell Tib and Annot that it was from him."}
      - {if: ch_old_man_safe, text: "The old man by the wall is called at last. He gives up his four pounds, and asks when he gets paid."}
    goto: end_alone_others

  end_alone_others:
    text:
      - {if: lammas_told, text: "Marget Dunnock works down the line in her stockinged feet, asking in her own voice. It turns out to carry perfectly well. Nobody with a stick gets past her, however long it is."}
      - {if: not lammas_told, text: "Marget Dunnock, who never believed a word from you, sees what they are giving up, and takes the mask round as a hat for their fares home."}
      - {if: hero != yeoman and great_tally == wat, text: "Wat draws the Saltry stick out of his quiver, and has two tries at letting go."}
      - {if: hero != knight and great_tally == hamon, text: "Sir Hamon hands in the Saltry stick. It has been kept dry."}
      - {if: hero != countess and not piers_steward, text: "Saltry cannot be given without Piers, and he turns out to be in the fourth row, having got off your boat at the first stop."}
      - {if: hero != countess, text: "Piers makes over the house's claim with the air of a man putting down two heavy bags. Idony checks the total, and finds it correct, and is for once unable to say so. She teaches arithmetic afterwards, for her keep."}
      - {if: hero != knight, text: "Sir Hamon says that it should have been him. You say that he is needed for the door. He keeps it for the little queen until he dies, and every night, at the north window, he is seen to salute."}
      - {if: hero != yeoman, text: "Wat is the last in the queue. He says that there will be a place laid at Nether Clough, and that he knows you will not be able to come, and that it will be laid."}
      - {if: has_dog, text: "Bishop has to be called three times before he will go back to his own side."}
      - {if: ch_alis_promised, text: "You go over to the pump and tell Alis Threap yourself, as you promised. She asks who is paying, and then she looks at you, and takes the string off Nan's finger and ties it on yours."}
      - {if: has(mabs_tally), text: "You pay Squire Aylwin Mab's penny first, so as to leave nothing owing. She lends it out again within the week."}
      - {if: barn_saved, text: "The lenders will get through their first winter as paupers on the seed corn that you saved at the abbey, most of them."}
      - {if: not barn_saved, text: "With the abbey's corn burnt, their first winter as paupers will kill fourteen of the lenders. They have a fair idea of that, and stay in the queue."}
      - Tripp makes the little crosses. Six years on, when the harvest fails, people will remember that the crown never cheated anyone, and grumble, and open their barns.
    return: true
