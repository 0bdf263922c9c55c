# Let it happen: the sworn hang and the north goes free.
scenes:
  end_hanging:
    music: ending
    branch:
      - {if: hero == knight, goto: end_hanging_hamon}
      - {if: hero == countess, goto: end_hanging_idony}
      - {goto: end_hanging_wat}

  end_hanging_hamon:
    text:
      - You tell him that you have looked at the figures and you think that he is right. It is the first opinion you ever gave him, and it is the one that he had already.
      - {if: ch_complained, text: "He asks if you have any further complaints. You say that you will be having them from now on."}
      - king: Oh. I did rather hope. Well, thank you, Hamon.
      - {if: king_alive and ch_dace_told == where, text: "Dace comes forward, and you see his elbow drop, and you say that you will take it from here. Under the left arm, you told him. You ask the king to reach you the ink. He knows why, and reaches a long way."}
      - {if: king_alive and ch_dace_told != where, text: "Dace comes forward with the knife, shaking, and you say that you will take it from here. You have stood in front of the place for thirty years, and you do not need to look for it. The order said quickly."}
      - {if: not king_alive, text: "The wound that you gave him does its work at ten to twelve. You have your arm behind his head. He asks if it is all shut, and you say that it is, sire, and good night."}
      - Then you go down and see to the gates of the Yard. There are two, and both are closed before the bell. Nobody has to tell you.
      - {if: ch_warning != believed and not signers_bled, text: "Several of the sworn, seeing who it is, help you with the bar."}
      - {if: ch_warning == believed, text: "You warned them last night, from a table. They watch you drop the bar, and one of them asks what that was for, then."}
    goto: end_hanging_hamon_duty

  end_hanging_hamon_duty:
    text:
      - At one o'clock you lay your confession on the Council's table. Justiciar Orde reads it through, and puts her sleeve on it.
      - orde: The Council has three hundred, and is not short of a three hundred and first. The Council is short of a marshal. This paper seems to have been mislaid.
      - So it falls to you to inspect the gallows. You do it by lantern, all thirty. You hang your own weight from every hook. Number nineteen has a sprung peg, and would have let ten people down slowly, and you have the carpenter out of bed. It is the only thing that you can find to do for them, and you do it twice.
      - In the morning you stand at the foot of the steps and give each one your arm. You had expected to be spat on, and had put on an old surcoat. Hardly any of them refuse it. Alderman Pook asks whether the king was told that they had only come to ask, and you say that he knew, and Pook says that that is something, and goes up.
    call: {scene: end_hanging_roll, then: end_hanging_hamon_after}

  end_hanging_hamon_after:
    text:
      - You serve Queen Ela for nineteen years. She is a good queen, solvent from the first day. When she goes north on progress the people kneel in the road and hold up their children to see her, whole villages of them, belonging to nobody. You ride at her stirrup and watch the hedges.
      - {if: wrote_home, text: "You still have the warning that you sent him from Tallow Fair, with his three words across the bottom. You wrap up warm. It is the only order of his that you have been able to go on carrying out."}
      - It is taught in the schools that her father was murdered by ungrateful moneylenders. There is a day for it, with a bonfire and a straw mask. You are given a seat at the front, as the faithful servant who came too late.
      - You are offered a manor, and an earl's widow, and decline both in the same note. You used to go up ahead of him on cold mornings, warming the stair rail with your hand. You have it taken out.
      - When she is sixteen she sends for you, and dismisses her ladies. She has been going through the old accounts, and has found a bill for thirty oak frames, with hooks, dated the June before there was any rebellion.
    goto: end_hanging_hamon_last

  end_hanging_hamon_last:
    text:
      - She asks if there is anything that she ought to know. You have never been any good at lying. You tell her that they were for growing beans.
      - She looks at you for a long time, with his eyes. Then she says that she will consider it, and she never asks again, and she never again takes your arm on a stair.
      - {if: ch_ela_lesson, text: "You taught her yourself to give a thing a good pull, because people will tell you that it is shut. You watch her decide not to."}
      - You still do the round at ten. It has grown. After the pantry and the gallery you go out into the Yard, where there are sixty square holes in the cobbles that have been filled with a different stone, and you try each one with your heel, and say who was there. It takes until past one. The young sentries think that it is something to do with drains.
      - Then you go in and write up the book. All shut.
    ending: {title: The King's Man, for: [knight], picture: ending_hanging, failure: false}

  end_hanging_idony:
    text:
      - You tell him that it is correct. He asks if you would initial it, and you do, at the foot of the last page, very small.
      - {if: ch_damage_column, text: "The column that he ruled for damage is still empty. You put a tick in it, so as to have put something."}
      - {if: king_alive, text: "You are asked to look out of the window. There is a pigeon on the sill with a bad foot. Behind you somebody says, would you pass the ink, sire, and then there is a sound like a book being shut."}
      - {if: not king_alive, text: "He dies of your knife at ten to twelve, in the middle of telling you a quicker way to do sevenths. You have never been able to work out what it was."}
      - There are eight minutes left, and you spend them going down to tell Piers yourself. He has kept you a place on the mounting block.
      - {if: ch_piers_parting == promised, text: "You said that you would come before noon. He looks at the sun, and says that you are early, and he hopes you have not been running."}
      - piers: Yes, that's what I got. Don't slouch. You've no stick down your back now.
      - {if: ch_walls_owned, piers: "And you're not to start about the walls again. I enjoyed the walls."}
      - The bell begins. They are read in order of amount, so he is first, and he answers as if it were a dull dinner and he had been asked about the soup.
    goto: end_hanging_idony_night

  end_hanging_idony_night:
    text:
      - You go to the Council and say that you carried the roll, that you broke a siege for it, and that you have initialled the accounts. The Council says that a ward is incapable of an oath, and that nothing you have ever done has, in law, occurred.
      - You are allowed the night with him. He uses it to take you through the drains, the leases and which of the tenants can be believed. Toward morning he runs out of estate. You both sit there. He says that he was never any good with children, and that it was a great piece of luck your not having been one.
      - He has shaved, and has gone through the hangman's account and got it reduced. His black velvet is to be got back afterwards and made into something for you.
      - On the steps he stops, and feels in his waistcoat, and sends the hangman's boy back to you with threepence.
    call: {scene: end_hanging_roll, then: end_hanging_idony_after}

  end_hanging_idony_after:
    text:
      - Saltry goes to the creditors in May. You walk out by the postern with twelve knives and a change of stockings, and keep walking until you come to a gate with a queue at it, and a monk who cannot keep count.
      - You have kept the Dole Gate at the abbey for thirty-one years. You take no vows. You know to the spoonful what is in the barn, and nobody has been turned away in your time, though a good many have been told that they are standing in the wrong place.
      - {if: wrote_home and visited(eb_co_letter), text: "You have the accounts that he sent you in Lent. The page with the sundry assets has had to be backed with linen."}
      - Northerners come through every autumn with the droves, loud and well fed. One year it is a big red woman named Joan Ash, with four children, who will not cross the garth until somebody has shut up the geese. She was on your tally at nine years old, and has no idea of it. You look at her for so long that she takes you for a witch.
      - {if: ch_ela_lesson, text: "The queen comes once, and is hours over the abbey's accounts, reading all of it while everybody stands. She asks if you would care to come to court and be rude to her. You say that you have a queue."}
    goto: end_hanging_idony_last

  end_hanging_idony_last:
    text:
      - You keep a second book. It has three hundred pages, with a name at the head of each, and under the name whoever was left, and what they need. Shoes, mostly. An apprenticeship. You get it out of bishops by being unpleasant. It goes by carrier with no sender, and about one parcel in five comes back unopened, from people who can guess.
      - {if: ch_bank == column, text: "It is volume one of the ledger that your bankers ruled, which was going spare. You were right to make the column for the name so wide."}
      - {if: ch_bank == spoilt, text: "It is the ledger that you spoilt at your bankers', who let you have it cheap. The first two hundred pages are red."}
      - Each Lady Day you cast it up, to see how much has been paid off. You are aware that the two sides are in different units. You rule the line anyway, and carry it forward.
      - The threepence is on the ledge of the hatch, where you can see it. He gave it for right answers. You have been through the working every night for thirty-one years, hoping to be able to send it back.
    ending: {title: Sole Survivor, for: [countess], picture: ending_hanging, failure: false}

  end_hanging_wat:
    text:
      - You say Tib, and Annot. You had meant to give reasons, but that seems to be all there is.
      - king: That's a much better argument than mine. Off you go, and don't run on the stairs, they'll think something's the matter.
      - {if: king_alive, text: "You are halfway down when it is done. It makes less noise than a hare."}
      - {if: not king_alive, text: "You stop until your arrow has finished with him. You were taught never to leave a thing wounded. It takes until ten to twelve, and he apologises for keeping you."}
      - {if: ch_own_say, text: "You wanted it to be you that said. It took three words, and one of them was and."}
      - The sworn all look up as you come out. Whatever they have heard, they have been hoping that you would fix it. One of them calls to ask how it went, and you put up your thumb. You have gone over that since, more than any of the rest. There was no need for the thumb.
    goto: end_hanging_wat_paid

  end_hanging_wat_paid:
    text:
      - {if: ch_job != taken, text: "You stay for the hanging. It seems the least that you can do, and you have always been one for that. You stand where they can find you if they want somebody to look at, and a good many do. Wind north-west, light. It is over by dinner time, and there is dinner."}
      - {if: ch_job == taken, text: "You took the hangman's shilling, so next morning you are on the platform with the knotted string. You look each one up and down, and call the length. They say good morning, Wat. You do not get one wrong, in three hundred, and it is over by dinner time. He says that he never saw such an eye. You leave the penny a head on the trap."}
      - Afterwards a clerk comes round asking for Leek. It is the pound that you were promised at the end, two hundred and forty wrens in a clean bag, on the very day. In all your winters of soldiering it is the only engagement that was ever settled in full. There is a little cross to show you where to make your little cross.
    call: {scene: end_hanging_roll, then: end_hanging_wat_home}

  end_hanging_wat_home:
    text:
      - You are home for the lambing. The pole is gone from the ford, and somebody has had it for a gatepost. Tib is in the top field. She looks at you, and goes on to the end of the row, and then she sits down in the lime with her apron over her head, and you and Annot stand about and discuss the wall.
      - They have had it read out in church. Some wicked rich people killed the king, and so it is all off. Tib says that she is sorry for anybody, but they must have been a bad lot. She asks what you did all winter, and you say carrying.
      - {if: visited(sa_gulls), text: "A salt carrier tells you that Pantown has been sold up and is on the roads. You ask after a girl called Dot, with a good arm. He says that there are a lot of girls."}
      - {if: ch_sixpence, text: "You give her Matty's sixpence. It is the only money that you brought home which you can look at."}
      - {if: wrote_home, text: "She has kept your letter behind the salt. The goat was not sold."}
      - At Michaelmas you catch the best hen, from habit, and are halfway down the dale with it before you remember that somebody will still want the rent. So that has not changed. It is only that he cannot have the people who bring it.
      - The pound buys a cow. She is a very good cow, and gives for fourteen years, and you never take milk.
    goto: end_hanging_wat_last

  end_hanging_wat_last:
    text:
      - You give Annot the king's copy-book, and say that you had it off a stall. She has it by heart by midsummer. She marries a fool, as she had every right to, and has five children who go where they like. You teach them to shoot. They say that Uncle Wat is the easiest man in the dale, only he will not go in at anybody's door, and has to be brought his ale in the yard.
      - One wet night, when you are both grey, she looks up from the fire and says that it is odd about that book. There is a list in the back cover, under the paste, three hundred names. And at the bottom it says, carried by W. Garlick, who is not to blame.
      - You ask how long she has had the paste off. She says since the first week.
      - annot: It should be who was not to blame. I've thought about correcting it. I've never been sure enough.
      - Tib calls through to ask what you two are whispering about, and you both say, hens.
    ending: {title: Paid on Time, for: [yeoman], picture: ending_hanging, failure: false}

  end_hanging_roll:
    text:
      - The three hundred are hanged on the twenty-sixth of March, ten at a time, by parishes. The king had asked for the steps to be made shallow.
      - {if: signed_hawise, text: "Hawise Crake has had the paw struck off the warrant; it took her all night and three clerks. On the step she looks straight at you, for the second time in her life. She says that he has his dinner at four."}
      - {if: not signed_hawise, text: "Hawise Crake, whose name you never took, is paid six pounds four in April, and puts it in the jar."}
      - {if: signed_ede, text: "Ede Mould's child is born that night in the guardroom, a girl, and the law allows her a month to feed it. She goes up alone, at the end of April. She says, Dunstan, you're to see that she, and the drum starts. He has been trying to finish it ever since."}
      - {if: not signed_ede, text: "Ede Mould, who never signed, has a daughter, and three pounds ten to buy oats with."}
      - {if: signed_perkin, text: "Perkin Sallow, whom you stood by when the town came with its bowls, treads on the hangman's foot. He is still saying sorry when the board goes. The wheel that you freed runs on by itself at Eel Stairs until June, with nothing between the stones."}
      - {if: signed_grig, text: "Mother Grig calls the hangman a gudgeon and shows him a better knot. She looks along the crowd for Elver, whom you fetched off the barge, to make sure that he has been kept away. He has got up a drainpipe. It is the only time anybody has known him silent."}
    goto: end_hanging_roll_south

  end_hanging_roll_south:
    text:
      - {if: signed_sabeth, text: "Sabeth Noakes will not be led by a stranger, and asks for the hand that she had before. You take her up. She asks how long it will be, and you say a quarter of an inch. She says that this time she would like to be told if it is anything that can hurt her."}
      - {if: not signed_sabeth, text: "In Wick Lane, Sabeth Noakes gets her eighty-eight pounds, and can afford to go blind."}
      - {if: signed_oddy, text: "Lambert Oddy has to sign for his own rope, and does it in under three minutes. He gives them the nine lines that you taught him, from the top step, without one pie in them. He gets as far as I was hungry. At the foundling house they lay for him on Thursdays, for years."}
      - {if: signed_orabel, text: "Dame Orabel is wearing the shroud from the box that you fetched, to save trouble. She goes along her frame doing up people's collars. We do not kick, she tells them, and we shall all be in bed directly."}
      - {if: signed_col, text: "Col Brannock's ruled line holds, and nobody comes for the club. It has not a penny, and buries him anyway, forty miles, carrying in turns. Davy, whom you brought down safe from the gatehouse, takes the front left corner and will not be relieved."}
      - {if: signers == 0, text: "Not one of them signed at your asking. You only carried the thing, and kept it dry. You find that you have got to know a surprising number of them by sight."}
      - {if: visited(sa_prisoner), text: "Ralph Dabb, who could not stand on a stool, has to be carried up. He screams the whole way. His wife calls out from the crowd that he is not to look down."}
      - {if: not ch_old_man_safe, text: "The old man who lent four pounds in peas has found another bag, and takes it up with him. Nobody has been able to make him understand."}
      - {if: ch_old_man_safe, text: "The old man who lent four pounds in peas is still by the wall, where you told him that he would be called. He is called."}
      - Bess Arkle, who lent two pounds, asks for a moment to finish her row. Osbert Tench is carried up in his bed. Master Tripp holds everybody's coat, and is found in April in the millpond at Over Clough, having first seen to his mother's roof.
      - {if: hero == countess and ch_vigil_shared, text: "Bess has left word that you are to have the needles. You have the one sock still. You never learnt how to cast off."}
      - {if: hero == yeoman and ch_vigil_shared, text: "Alderman Pook finds you in the crowd. He is crying so that he can hardly stand, but he said that he would remember, and he has. Tib, he says, and Annot. Is that right? Is it them that it's for?"}
      - {if: lammas_told, text: "Marget Dunnock held the stair for you, believing that you would think of something. She goes last, without the mask, and does not look your way, and for once does not rush the end."}
      - {if: not lammas_told, text: "Marget Dunnock goes last, in the mask. She keeps looking toward the gate, for her patron, who has never missed a Friday."}
    goto: end_hanging_others

  end_hanging_others:
    text:
      - {if: hero != countess and not piers_steward, text: "Piers of Saltry got off the boat that you put him on, and came, so that they should not go looking for his heir."}
      - {if: hero != countess, text: "Piers hangs for the house, and the bank has the pans. Idony is spared, as a ward, and goes to ladle soup at the abbey gate."}
      - {if: hero != countess and with_idony, text: "She writes to you once a year. It is only a figure, the number of the orphans who are now grown up."}
      - {if: hero != countess and not with_idony, text: "She stood in front of him in the Yard, with twelve knives, and it made no difference. She sends you the bill for the coffin, and you pay it, and next year she sends it again."}
      - {if: hero != knight, text: "Sir Hamon is given back his keys. He is said to walk about the Yard at night."}
      - {if: hero != yeoman and with_wat, text: "Wat shakes your hand and goes home to his sisters. Every autumn an onion comes by the carrier. He never comes with it."}
      - {if: hero != yeoman and not with_wat, text: "Wat, who shot at you to bring this about, cannot forgive you for agreeing with him."}
      - {if: signers_bled, text: "The ones whom you cut down in the Yard are patched up overnight, at the crown's expense, so as to be fit."}
      - {if: gunnora_kept, text: "Gunnora, whom you left her keys, carries the bodies home up the river and takes no toll. She was right to put the chain across, and never mentions it."}
      - {if: not gunnora_kept, text: "The third weir goes that same week, with nobody to watch it since you put Gunnora out. She was the only one who tried to stop the roll."}
      - {if: flock_saved, text: "The flock that you brought out of the pound has a fine lambing, and there are hardly enough people left in Hungerfold to count it."}
      - {if: has_dog and signed_hawise, text: "Bishop waits at the gate of the Yard for nine days, and then walks home by himself."}
      - {if: has_dog and not signed_hawise, text: "Bishop goes home to Hawise. He will not come to you when you call, and he used to."}
      - {if: has(mabs_tally), text: "You send Mab her penny. She has heard by then what happens to lenders, and puts it down the well."}
      - Alis Threap is by the pump. She has made the children watch. She is telling them the names, as each is called, and having them say it back.
      - {if: ch_alis_promised, text: "You go and tell her yourself, as you said that you would. She says thank you, and then asks you never to let her hear herself say it again."}
      - Forty thousand people get up next morning and go to work, and grumble about the weather.
    return: true
