# Expose the king: the sworn live, and collect.
scenes:
  end_bondage:
    music: ending
    branch:
      - {if: hero == knight, goto: end_bondage_hamon}
      - {if: hero == countess, goto: end_bondage_idony}
      - {goto: end_bondage_wat}

  end_bondage_hamon:
    text:
      - You tell him that you think he is wrong. You say that people came to his door because he asked them, and that a door is not for that. Then you take Dace's sword away, and open the window, and call down for the Justiciar.
      - king: Hamon, I am ordering you.
      - You say that you have noted it.
      - {if: ch_complained, text: "He says that he liked it better when you only complained."}
      - The examination takes three days. He denies everything, and is wonderful. He has an answer for each of the three proofs, and the Council would dearly like to believe him. So in the end Orde asks whether the marshal, who is known to be incapable of falsehood, has heard the king admit it. You are asked to speak up. You give it in order, with the times.
    goto: end_bondage_hamon_nurse

  end_bondage_hamon_nurse:
    text:
      - {if: ch_asked_why, text: "It was a very short list, he told you, of those who would never ask if it smelt right. When they bring him the finding he is heard to say that he must cross that one off."}
      - By evening they are throwing things at his window. The doctors leave, and the cooks. You move your bed across his door, and then, since there is nobody else, to the other side of it.
      - He lives nineteen days. You turn him, and wash him, and count out the drops. You do the egg. He thanks the page, and he thanks the cat for coming, and to you he says nothing at all. He has the bed moved so that he can see the north road, and when the first column comes down it, roped in tens, with their pots on their backs, he counts them through the gate with his lips.
      - On Easter Eve he says, quite clearly, that there is a draught. You shut the window. You have thought a good deal about whether it was addressed to you.
      - {if: ch_ela_lesson, text: "That night you hear somebody small going along the gallery, giving each door a good pull. She leaves out yours."}
    call: {scene: end_bondage_roll, then: end_bondage_hamon_ferry}

  end_bondage_hamon_ferry:
    text:
      - Two people come to the funeral, which is as many as Maud had. The lenders vote you a silver cup. You leave it on the bed with your keys and walk north until you come to a river, where Noll Ferryman has at last been persuaded to sit down.
      - {if: gave_name, text: "You give your own name, as you did there once before. It is spat at by about half of the passengers."}
      - {if: not gave_name, text: "You say that you are Hob Carter. It is let pass."}
      - It is plain work. There is a rope, and one pulls it. All the traffic between north and south crosses there, so you carry them both. Going up, it is people whom you saved, older and stouter, on their way to look over their property. They always know you. They bring out their grandchildren, who would not exist, and have them shake your hand.
      - Coming down, it is the property.
    goto: end_bondage_hamon_last

  end_bondage_hamon_last:
    text:
      - In the fourth year a lad in a collar asks if it is true that there was a way they could all have been let off, and some old fool went and told. You say that it is. He asks if you knew the man. You say yes, and who it was, and that you would do it again, and that you are sorry. He thinks about it as far as midstream, and then hits you with a kettle.
      - You have a post now on the south bank, at night. There is a boat that is not properly tied up. You report it to yourself every evening as a danger, since any bondsman might take it and be in the marshes by dawn, and every morning it has gone and you build another.
      - The constable has been twice. He asks if you know anything about it, and you tell him everything, in order, with the times. He says that you will have your joke, Sir Hamon, and goes away.
    ending: {title: A True Witness, for: [knight], picture: ending_bondage, failure: false}

  end_bondage_idony:
    text:
      - You tell him that the sum is right and you will not pass it. He asks on what ground. You say that the three hundred were not told what they were buying, and that it is the only rule of business you have found this winter that holds at both ends of the country.
      - king: You do see who comes out of this best?
      - You say that you had noticed, thank you.
      - You take the Council through it in two hours and ten minutes, with the three proofs on a cushion. It is the best thing that you have ever done. When you come out, the Yard has heard, and they carry you round it on a door. Piers is leaning on the pump, alive, with forty years of dull dinners before him.
      - piers: That was very able. I'll go and see about some huts.
    goto: end_bondage_idony_gate

  end_bondage_idony_gate:
    text:
      - {if: great_tally == wat, text: "Wat has the stick, and will not give it up. So you have a year and a day to wait while it is recut, and you sell the roof off the keep to bring Pantown through it. Not all of Pantown is brought. Then they come."}
      - {if: great_tally != wat, text: "The two halves of the Saltry tally are laid together that week, and they fit like a shut mouth. By May the causeway is black from end to end."}
      - Piers had meant to stand at the gate and count them in, so that you need not. You send him indoors. It takes four days. Emmot, who keeps the schedule, says each name before its owner can, and you say that you are Idony, and that this is your doing, and where the water is. By the second afternoon you have no voice, and go on moving your mouth.
      - A girl of nine from High Scar, Joan Ash, who is afraid of geese, asks if there are any. You have them all killed that night. It is the only thing that you are ever able to do for anybody at once.
    call: {scene: end_bondage_roll, then: end_bondage_idony_sum}

  end_bondage_idony_sum:
    text:
      - They are mortgaged, and cannot be given away. They can be bought out, from income. You live in the gatehouse on barley and wear the blue coat until it is mostly darn, and you are the richest woman in the kingdom, and each Lady Day you are able to free forty.
      - {if: visited(sa_rags), text: "You put back the grease for Bet Sallis and the rakers, a pot to each pan, Saturdays. It comes to four people a year who are not freed. You have worked that out, and you go on buying it."}
      - You go by the alphabet, since every other way turned out to be a way of choosing. You began at Aikrigg. People whose parishes begin with a W have been to see you about it.
      - {if: ch_bank == column, text: "They are kept in the twenty-six volumes, with the wide column that you asked for. The first entry is in your own hand, out of order. You have often thought of doing her next, and it would be a way of choosing."}
      - {if: ch_bank == spoilt, text: "They are kept in twenty-six volumes. The boy ruled the first one twice, because of you, and it has worn better than the others."}
      - {if: piers_steward, text: "Piers, whom you kept on as steward, finds you a forty-first most years, out of the candle ends."}
      - {if: not piers_steward, text: "Piers goes back to the port that you sent him to, and clerks for a ship's chandler. Every March a pound comes, marked For one more."}
      - Thirteen thousand, one hundred and seven, by forty, is three hundred and twenty-seven years and eight months. You did that before you ever went up the stair. What you had left out is that they have children.
    goto: end_bondage_idony_last

  end_bondage_idony_last:
    text:
      - You have put a bill before the Council twenty times to end the whole business. The first time it got one vote. Last year it got nine, and the queen, who is grown up now, asked for a copy and said that she would consider it. You have drawn the line through those points, and it crosses in your hundred and fourth year. You take a good deal of exercise.
      - On the morning of your fiftieth birthday Emmot's successor brings in the count, as she does every day, with the hot water. She has been trained never to round. Thirty-one years, twelve hundred and forty freed, so many dead, so many run and not very hard looked for.
      - She says that it is thirteen thousand, one hundred and six.
      - You have both hands flat on the table. There is a knock, and a boy from the huts puts his head in, and whispers to her. You say that you know, and to send down a blanket, and ask what they are going to call it.
    ending: {title: "Thirteen Thousand, One Hundred and Seven", for: [countess], picture: ending_bondage, failure: false}

  end_bondage_wat:
    text:
      - You tell him that you have shot at a fair number of people, but they all knew it was going on. You say that you will not have your sisters fetched out of the beck on a rope made of Bess Arkle. It is the longest speech of your life, and you would give a good deal for him to talk you out of it.
      - king: They'll be sold, you know. This afternoon. I can't make that not so.
      - You say that you know what day it is.
      - {if: ch_own_say, text: "You did say that you wanted it to be you. He is decent enough not to bring it up."}
      - {if: ch_job == taken, text: "On the way down you give the hangman back his shilling. He has never been so pleased to lose a job, and wants to shake your hand."}
      - You cannot read the proofs, so you hold them up one at a time while the Council does. Orde asks if the witness has any interest in the outcome. You say two. She asks on which side, and when you tell her she takes off her spectacles, and says that the Council has never before had evidence that it was so obliged to believe.
    goto: end_bondage_wat_home

  end_bondage_wat_home:
    text:
      - {if: great_tally == wat, text: "The Saltry stick is in your quiver, and stays there. That is a year and a day. You spend it at home, mending the top wall for somebody else, and three times you have them packed to run, and each time Tib will not leave the neighbours. Pantown buries ninety that winter. Then a new stick is cut."}
      - {if: great_tally != wat, text: "You let the Saltry stick go at the table, in Lent, so there is no year's grace. You walk day and night, and beat the bailiff to Nether Clough by about an hour."}
      - You tell them yourself, at the gate, all of it. That it was as good as done, and they were free, and you went up some stairs and undid it. Annot asks how many there were, and you say three hundred. Tib asks if they were anybody. You say that one of them knitted.
      - {if: ch_sixpence, text: "You give her Matty's sixpence. She looks at it, and says that it is the bailiff's now, she supposes, and so is Matty."}
      - She goes indoors. You hear the crock lid, and the bin. She comes out with two loaves and Father's shirt and starts loading Annot, and she does not give you anything, and you carry the bed.
    call: {scene: end_bondage_roll, then: end_bondage_wat_pans}

  end_bondage_wat_pans:
    text:
      - They are put on number nine pan at Saltry. You take the only job going, which is on the wall above it, with a bow, in case anybody runs. It is twopence a week and your dinner. You are known as the worst shot on the coast. Seventeen people have got clean away across the marsh, with your arrows falling just behind them, showing where the ground is firm.
      - {if: sa_unbolted, text: "The bolts are back on the sheds. It took some other man a morning."}
      - {if: visited(sa_gulls), text: "Annot does Dot's father's raking, behind the bit of curtain, and Dot has her ribbon. She runs along under the wall most days to tell you that they did get a good one."}
      - Idony offers, privately, to begin her forty with the Garlicks. Tib asks who would be put back to make room, and shuts the door.
      - {if: ch_vigil_shared, text: "Alderman Pook writes three times, offering any two of his sixty for Tib and Annot. The bank does not do exchanges. He has spelt them both wrong, and you keep the letters."}
      - A pound a head was the price to the crown. To a private buyer, sound, with the mortgage on, it is three. You keep it in a salt jar. You have given up ale and pies and the dice, and you have sold your boots after all.
      - {if: wrote_home and visited(eb_ye_post), text: "Annot told you in her postscript not to do anything wicked. She says that she has gone over the wording a good many times since, on the rake, and wishes that she had been less clear."}
      - The king's copy-book goes round the huts until it is in forty pieces. Two hundred people learn their letters from it, and all of them write leaning backward.
    goto: end_bondage_wat_last

  end_bondage_wat_last:
    text:
      - In the seventh year there is enough in the jar for one. You take it down and put it on their table. Tib says that it is for Annot. Annot says that it is for Tib, and that she has a class on Thursday. They have it out for three hours, with the whole hut listening, and at the end of it the jar is back under your arm and you are to come again when there is enough to be sensible with.
      - So that is seven more. You are going up the ladder when Tib comes out after you. The brine has taken her hands, and she has to carry things between her wrists. She has not said a word to you directly since the gate.
      - She has been growing it behind the ash heap, in about a hatful of earth.
      - tib: That's one onion. Don't go thinking it's for having.
    ending: {title: The Price of Two, for: [yeoman], picture: ending_bondage, failure: false}

  end_bondage_roll:
    text:
      - Nobody hangs. The lenders go home, and find their own creditors waiting in the kitchen, and in due course they are paid, a head for a pound.
      - {if: signed_hawise, text: "Hawise Crake gets six, and a baby for the four shillings. She cannot look at them. She has them in to the fire and tells the dog to tell them that there is more in the pot, and when the corn-factor takes four of them for what she owes, she tells the dog nothing for a year."}
      - {if: signed_ede, text: "Ede Mould has a daughter on the road home, and three and a half people at midsummer. The half is called Peter, and is five. He sows the oats that you got back for her. Dunstan says that they are really more like part of the, and Ede says stock, he means, and goes and is sick behind the barn."}
      - {if: signed_perkin, text: "Perkin Sallow gets two hundred and twelve. They stand outside the mill that you set going, with their bowls. He apologises to each of them every morning, which takes until ten, and in the second winter he is found under the wheel, putting the wedge back."}
      - {if: signed_grig, text: "Mother Grig is sent nine people and, by some clerk's conscience, an eel. She teaches them the river, and where it is shallow, and which nights there is no moon, and is robbed of all nine by Christmas. She goes to prison for what she owed on them, cursing happily. Elver, whom you brought home, takes in her soup."}
    goto: end_bondage_roll_south

  end_bondage_roll_south:
    text:
      - {if: signed_sabeth, text: "Sabeth Noakes has eighty-eight to keep her now that the light is gone. They dip in the cellar, and it is the largest works in the south. She knows every one by the step. She tells you that you were right, it was nothing that could hurt her, and that she has been listening to them not sing for some years now."}
      - {if: signed_oddy, text: "Lambert Oddy has to sign for thirty-one, with the name that you taught him. He asks for children, since nobody else wants them, and feeds them until he is sold up. Then they go to somebody who does want them. He gives up playing God, and goes back to making a cross."}
      - {if: signed_orabel, text: "Dame Orabel gets fourteen, and sees that they wash. She lives to be ninety-six. They were her burial money, and when the time comes the undertaker takes them, as arranged; she is laid out in the shroud that you fetched, and it is a beautiful funeral."}
      - {if: signed_col, text: "Col Brannock took it in his own name, so the forty-seven are his alone. Each time a member of the club dies he has to sell one, to pay for the coffin. He makes the choice himself and walks them to the boat. Davy, whom you got down from the gatehouse, has gone for a soldier sooner than inherit."}
      - {if: signers == 0, text: "You never asked a soul to sign, and so nobody thanks you in particular. Hawise Crake and the miller and the rest, who stayed at home, are sent their people by the carrier like everybody else."}
      - Alderman Pook takes his sixty to dinner once a year. Bess Arkle's two go straight to the wool man, for what she owes him. Marget Dunnock goes back to playing Noah's wife, and is thought to have lost her touch. Tripp, who was born on pledged land, is fetched back to Over Clough and sold with his mother as one lot.
    goto: end_bondage_others

  end_bondage_others:
    text:
      - The king is buried at Easter, by night. It is forgotten that he ever fed anybody.
      - {if: hero != knight, text: "Sir Hamon nurses him to the end, and then goes to haul the ferry at Eel Stairs. He takes no fare from you, and no notice."}
      - {if: hero != countess, text: "Idony has her uncle, and thirteen thousand besides. She frees forty a year, and looks fifty at thirty."}
      - {if: hero != yeoman and great_tally == wat, text: "The stick that you gave Wat buys Nether Clough its year and a day, and costs Pantown ninety graves. He gets his sisters as far as the coast before it is recut."}
      - {if: hero != yeoman and with_wat, text: "Wat stood behind you on the stair, and he does not look round for you afterwards. He is on the wall at Saltry, saving up."}
      - {if: hero != yeoman and not with_wat, text: "Wat is on the wall at Saltry, saving up for his sisters. He keeps one arrow apart from the others, and you have been advised not to visit."}
      - {if: distrainer_spared, text: "Simeon Rudd, whom you left his boots, is ordered north to take the inventory. He writes back, Item, no, and is dismissed."}
      - {if: not distrainer_spared, text: "Simeon Rudd, whom you sent off barefoot, is ordered north to take the inventory. He has learnt how it is done to one, and leaves nobody a shoe."}
      - {if: signers_bled, text: "Those whom you hurt in the Yard show the scars at dinner, and say that it was the saving of them."}
      - {if: gunnora_kept, text: "Gunnora, who has her keys from you, charges the dealers fourpence a head, and finds something wrong with every barge."}
      - {if: has_dog, text: "Bishop is returned to Hungerfold, and is put to herding people. He is ashamed of how good he is at it."}
      - {if: has(mabs_tally), text: "Mab gets her penny, and asks which part of a person she could have had."}
      - {if: ch_alis_promised, text: "You promised Alis Threap that you would tell her yourself, and on the day you went and did it. She had seen your face from across the Yard, and was already retying the string on Nan's finger."}
      - {if: not ch_alis_promised, text: "Alis Threap heard it from the crier, by the pump, and came and found you afterwards."}
      - What Alis asked was whether you happened to know if they keep families together. Sim went for a shilling, to somebody else.
    return: true
