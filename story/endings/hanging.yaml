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
      - king: Oh. I did rather hope. Well, thank you, Hamon.
      - {if: king_alive, text: "Dace comes forward, and you see his elbow drop, and you say that you will take it from here. You ask the king to reach you the ink. He knows why, and reaches a long way."}
      - {if: not king_alive, text: "The wound that you gave him does its work at ten to twelve. You have your arm behind his head. He asks if it is all shut, and you say that it is, sire, and good night."}
      - Then you go down and see to the gates of the Yard. There are two, and both are closed before the bell. Nobody has to tell you. Several of the sworn, seeing who it is, help you with the bar.
    goto: end_hanging_hamon_duty

  end_hanging_hamon_duty:
    text:
      - At one o'clock you lay your confession on the Council's table. Justiciar Orde reads it through, and puts her sleeve on it.
      - orde: The Council has three hundred, and is not short of a three hundred and first. The Council is short of a marshal. This paper seems to have been mislaid.
      - So it falls to you to inspect the frames. You do it by lantern, all thirty. You hang your own weight from every hook. Number nineteen has a sprung peg, and would have let ten people down slowly, and you have the carpenter out of bed. It is the only thing that you can find to do for them, and you do it twice.
      - In the morning you stand at the foot of the steps and give each one your arm. You had expected to be spat on, and had put on an old surcoat. Most of them thank you. Alderman Pook asks whether the king was told that they had only come to ask, and you say that he knew, and Pook says that that is something, and goes up.
    call: {scene: end_hanging_roll, then: end_hanging_hamon_after}

  end_hanging_hamon_after:
    text:
      - You serve Queen Ela for nineteen years. She is a good queen, solvent from the first day. When she goes north on progress the people kneel in the road and hold up their children to see her, whole villages of them, belonging to nobody. You ride at her stirrup and watch the hedges.
      - {if: wrote_home, text: "You still have the warning that you sent him from Tallow Fair, with his three words across the bottom. You wrap up warm. It is the only order of his that you have been able to go on carrying out."}
      - It is taught in the schools that her father was murdered by ungrateful moneylenders. There is a day for it, with a bonfire and a straw mask. You are given a seat at the front, as the faithful servant who came too late.
      - You are offered a manor, and an earl's widow, and decline both in the same note. You have the stair rail taken out, and a rope put in that does not get so cold.
      - When she is sixteen she sends for you, and dismisses her ladies. She has been going through the old accounts, and has found a bill for oak, dated June.
    goto: end_hanging_hamon_last

  end_hanging_hamon_last:
    text:
      - She asks if there is anything that she ought to know. You have never been able to lie. You tell her that it was for beans.
      - She looks at you for a long time, with his eyes. Then she says that she will consider it, and she never asks again, and she never again takes your arm on a stair.
      - You still do the round at ten. It has grown. After the pantry and the gallery you go out into the Yard, where there are sixty square holes in the cobbles that have been filled with a different stone, and you try each one with your heel, and say who was there. It takes until past one. The young sentries think that it is something to do with drains.
      - Then you go in and write up the book. All shut.
    ending: {title: The King's Man, for: [knight], picture: ending_hanging}

  end_hanging_idony:
    text:
      - You tell him that it is correct. He asks if you would initial it, and you do, at the foot of the last page, very small.
      - {if: king_alive, text: "You are asked to look out of the window. There is a pigeon on the sill with a bad foot. Behind you somebody says, would you pass the ink, sire, and then there is a sound like a book being shut."}
      - {if: not king_alive, text: "He dies of your knife at ten to twelve, in the middle of telling you a quicker way to do sevenths. You have never been able to work out what it was."}
      - There are eight minutes left, and you spend them going down to tell Piers yourself. He has kept you a place on the mounting block.
      - piers: Yes, that's what I got. Don't slouch. You haven't the excuse of the coat.
      - The bell begins. They are read in order of amount, so he is first, and he answers as if it were a dull dinner and he had been asked about the soup.
    goto: end_hanging_idony_night

  end_hanging_idony_night:
    text:
      - You go to the Council and say that you carried the roll, that you broke a siege for it, and that you have initialled the accounts. The Council says that a ward is incapable of an oath, and that nothing you have ever done has, in law, occurred.
      - You are allowed the night with him. He uses it to take you through the drains, the leases and which of the tenants can be believed. Toward morning he runs out of estate. You both sit there. He says that he was never any good with children, and that it was a great piece of luck your not having been one.
      - He has shaved, and has gone through the hangman's account and got it reduced. The velvet is to be unpinned afterwards and made into something for you.
      - On the steps he stops, and feels in his waistcoat, and sends the hangman's boy back to you with threepence.
    call: {scene: end_hanging_roll, then: end_hanging_idony_after}

  end_hanging_idony_after:
    text:
      - Saltry goes to the creditors in May. You walk out by the postern with twelve knives and a change of stockings, and keep walking until you come to a gate with a queue at it, and a monk who cannot keep count.
      - You have kept the Dole Gate at the abbey for thirty-one years. You take no vows. You know to the spoonful what is in the barn, and nobody has been turned away in your time, though a good many have been told that they are standing in the wrong place.
      - {if: wrote_home, text: "You have the accounts that he sent you in Lent. The page with the sundry assets has had to be backed with linen."}
      - Northerners come through every autumn with the droves, loud and well fed. One year it is a big red woman named Joan Ash, with four children, who will not cross the garth until somebody has shut up the geese. You know her age and that she can card wool. She thinks that you are a witch.
    goto: end_hanging_idony_last

  end_hanging_idony_last:
    text:
      - You keep a second book. It has three hundred pages, with a name at the head of each, and under the name whoever was left, and what they need. Shoes, mostly. An apprenticeship. You get it out of bishops by being unpleasant. It goes by carrier with no sender, and about one parcel in five comes back unopened, from people who can guess.
      - Each Lady Day you cast it up, to see how much has been paid off. You are aware that the two sides are in different units. You rule the line anyway, and carry it forward.
      - The threepence is on the ledge of the hatch, where you can see it. He gave it for right answers. You have been through the working every night for thirty-one years, hoping to be able to send it back.
    ending: {title: Sole Survivor, for: [countess], picture: ending_hanging}

  end_hanging_wat:
    text:
      - You say Tib, and Annot. You had meant to give reasons, but that seems to be all there is.
      - king: That's a much better argument than mine. Off you go, and don't run on the stairs, they'll think something's the matter.
      - {if: king_alive, text: "You are on the ninth step when it is done. It makes less noise than a hare."}
      - {if: not king_alive, text: "You stop until your arrow has finished with him. You were taught never to leave a thing wounded. It takes until ten to twelve, and he apologises for keeping you."}
      - The sworn all look up as you come out. One of them calls to ask how he took it, and you put up your thumb. You have gone over that since, more than any of the rest. There was no need for the thumb.
    goto: end_hanging_wat_paid

  end_hanging_wat_paid:
    text:
      - You stay for it. It seems the least that you can do, and you have always been one for that. You stand where they can find you if they want somebody to look at, and a good many do. Wind north-west, light. It is over by dinner time, and there is dinner.
      - Afterwards a clerk comes round asking for Leek. It is the pound that you were promised at the end, two hundred and forty wrens in a clean bag, on the very day. In ten years of soldiering it is the only engagement that was ever settled in full. There is a little cross to show you where to make your little cross.
    call: {scene: end_hanging_roll, then: end_hanging_wat_home}

  end_hanging_wat_home:
    text:
      - You are home for the lambing. The pole is gone from the ford, and somebody has had it for a gatepost. Tib is in the top field. She looks at you, and goes on to the end of the row, and then she sits down in the lime with her apron over her head, and you and Annot stand about and discuss the wall.
      - They have had it read out in church. Some wicked rich people killed the king, and so it is all off. Tib says that she is sorry for anybody, but they must have been a bad lot. She asks what you did all winter, and you say carrying.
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
    ending: {title: Paid on Time, for: [yeoman], picture: ending_hanging}

  end_hanging_roll:
    text:
      - They go up ten at a time, by parishes. The steps are shallow.
      - {if: signed_hawise, text: "Hawise Crake has had the paw struck off the warrant; it took her all night and three clerks. On the step she looks straight at you, for the second time in her life. She says that he has his dinner at four."}
      - {if: not signed_hawise, text: "Hawise Crake, whose name you never took, is paid six pounds four in April, and puts it in the jar."}
      - {if: signed_ede, text: "Ede Mould's child is born that night in the guardroom, a girl, and the law allows her a month to feed it. She goes up alone, at the end of April. She says, Dunstan, you're to see that she, and the drum starts. He has been trying to finish it ever since."}
      - {if: not signed_ede, text: "Ede Mould, who never signed, has a daughter, and three pounds ten to buy oats with."}
      - {if: signed_perkin, text: "Perkin Sallow, whom you stood by when the town came with its bowls, treads on the hangman's foot. He is still saying it when the board goes. The wheel that you freed runs on by itself at Eel Stairs until June, with nothing between the stones."}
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
      - Bess Arkle finishes the sleeve. Osbert Tench is carried up in his bed. Marget Dunnock goes last, without the mask, and for once does not rush the end. Master Tripp holds everybody's coat, and is found in April in the millpond at Over Clough, having first seen to his mother's roof.
    goto: end_hanging_others

  end_hanging_others:
    text:
      - {if: hero != countess, text: "Piers of Saltry hangs for the house. Idony is spared, as a ward, and goes to ladle soup at the abbey gate."}
      - {if: hero != countess and with_idony, text: "She writes to you once a year. It is only a figure, the number of the orphans who are now grown up."}
      - {if: hero != knight, text: "Sir Hamon is given back his keys. He is said to walk about the Yard at night."}
      - {if: hero != yeoman and with_wat, text: "Wat shakes your hand and goes home to his sisters. Every autumn an onion comes by the carrier. He never comes with it."}
      - {if: hero != yeoman and not with_wat, text: "Wat, who shot at you to bring this about, cannot forgive you for agreeing with him."}
      - {if: signers_bled, text: "The ones whom you cut down in the Yard are patched up overnight, at the crown's expense, so as to be fit."}
      - {if: gunnora_kept, text: "Gunnora, whom you left her keys, carries the bodies home up the river and takes no toll. She was right to put the chain across, and never mentions it."}
      - {if: not gunnora_kept, text: "The third weir goes that same week, with nobody to watch it since you put Gunnora out. She was the only one who tried to stop the roll."}
      - {if: flock_saved, text: "The flock that you brought out of the pound has a fine lambing, and there are hardly enough people left in Hungerfold to count it."}
      - {if: has_dog, text: "Bishop waits at the gate of the Yard for nine days, and then walks home by himself."}
      - {if: has(mabs_tally), text: "You send Mab her penny. She has heard by then what happens to lenders, and puts it down the well."}
      - Alis Threap is by the pump. She has made the children watch. She is telling them the names, as each is called, and having them say it back.
      - Forty thousand people get up next morning and go to work, and grumble about the weather.
    return: true
