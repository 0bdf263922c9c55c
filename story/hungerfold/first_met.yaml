# Each hero hears what is wrong in Hungerfold from a different villager, and meets them again on the way out.
vars:
  hf_obliged:
    start: false
    help: The hero gave the first villager they met what that villager hoped for.

scenes:
  hf_doorway:
    text:
      - A woman is sitting in the gap with a bread knife. You ask who took her door.
      - Simeon Rudd, she says, the king's Distrainer. The village lent the king its corn, and got notched sticks for receipts, and so had nothing left for the tax. Rudd will not take the sticks. He has taken the furniture, and walled up every sheep they own in the Crown Pound. No wonder people go over the hill to Captain Lammas.
      - She has three children in there, and has not lain down since Sunday. Anybody could walk in.
    choices:
      - text: Go to bed, mistress. I will be the door.
        do: [hf_obliged = true, health -= 3]
        reply: You stand for three hours with the snow sliding off the thatch and down your neck. Nobody gets in. You have not been so comfortable in a week. When she wakes she asks what she owes you, and you ask the way to the Captain.
        goto: hf_green
      - text: Put a hurdle across, and hang a pan on it.
        do: give bread
        reply: You show her how to balance the pan so that a cat would bring it down. She gives you the heel of the loaf, and says that you know a lot about getting into houses, for a carter. You say that it is a sideline.
        goto: hf_green

  hf_trough:
    text:
      - The Distrainer has happened, she says. Simeon Rudd, the king's man. They all lent the king their corn and had nothing left for the tax, and Rudd will not take a tally in payment. So he has walled up every sheep they own in the Crown Pound.
      - But she will be all right. Her husband left her a tally for twenty-one pounds; the neighbours have all had a look. She gets it out of her apron, since you seem to be educated.
      - You run your thumb down it. One cut, a little finger wide. The twenty is a knot.
    choices:
      - text: That is a knot. I am sorry. It is one pound.
        reply: She feels it for herself, several times. She says that she did wonder where he had got twenty pounds' worth of anything. She thanks you, and goes back to breaking the ice.
        goto: hf_green
      - text: "[Lie] Twenty-one. Keep it dry."
        do: [hf_obliged = true, give bread]
        reply: She knew it, she says, and makes you take a loaf, as she can afford to. So this is what it is not to have the heart. Uncle Piers kept it up for years, and you wonder what else he has been counting for you.
        goto: hf_green

  hf_shepherd:
    text:
      - He points with his chin at a high wall across the south road. In there, he says, in the Crown Pound. Simeon Rudd has them, the king's Distrainer. The village lent the king its corn and had nothing left for the tax, and Rudd will not take the king's own sticks in payment, so he took the sheep.
      - His old ewe is used to a lick of salt of a morning. He has brought it out every day for a fortnight, and he cannot throw that far. He has been looking at your bow since you came over the hill.
    choices:
      - text: Tie it on. What does she look like?
        do: hf_obliged = true
        reply: Like a sheep, he says, but sarcastic. Two hundred yards, with a lump on the end. You give it plenty of sky. A long way off a dry voice says, "Item, one arrow, salted," and the old man shakes your hand. It is not taking sides. It is only delivering.
        goto: hf_green
      - text: That's the king's wall, and I'm only here for my dinner.
        do: give bread
        reply: He says that is sensible, and that if it is dinner you want, there is a loaf on the wall. You would rather he had called you something. When you look back he has got the salt out again and is judging the distance.
        goto: hf_green

  hf_goodbye:
    branch:
      - {if: hero == knight, goto: hf_goodbye_knight}
      - {if: hero == countess, goto: hf_goodbye_countess}
      - goto: hf_goodbye_yeoman

  hf_goodbye_knight:
    text:
      - The seized doors are stacked inside the pound, and the woman with the bread knife is going through them for hers. You take the other end.
      - if: hf_obliged
        text: Her youngest tells you that they liked the other door better, because it said good afternoon. He asks whose door you are usually. You say an old friend's, who is not well, and that there is nobody on it now but two halberds.
      - if: not hf_obliged
        text: She says that the pan went off on Tuesday, and she laid out a bailiff with it in the dark, and has slept beautifully since. She asks who sits up at your house while you are away. You say that you have been wondering.
      - She says that you can tell the king from her, if you are ever carting that way, that she would have given him the door if he had asked. You repeat it back to her, to be sure of the wording.
    choices:
      - {text: Cross to the far gate., goto: hf_farewell}

  hf_goodbye_countess:
    text:
      - The woman from the trough is in the pound, sorting out her four ewes by their faces.
      - if: hf_obliged
        text: She has news. On the strength of your opinion she has ordered a headstone for her husband, with a lamb on it, to be paid for at Lady Day. Three pounds. She has told the mason that a lady in groceries has been over the figures.
      - if: not hf_obliged
        text: She has told the mason not to start on her husband's headstone, and put her girl out to service at Thorn. It is as well that she knew in time, she says. She does not look at you while she says it, and you do not see why she should.
      - You have always liked figures for being the same whoever they happened to. You ask her name, which you did not think of before. It is Alice Garth, and having nowhere else to enter it, you learn it by heart.
    choices:
      - {text: Cross to the far gate., goto: hf_farewell}

  hf_goodbye_yeoman:
    text:
      - The old shepherd is in the pound with a ewe who looks as if she has heard it all before.
      - if: hf_bed_taken
        text: Simkin's bed is still against the wall. Nobody has come for it. He died on the Friday, the shepherd says, on the floor.
      - if: visited(hf_day_work) and not hf_bed_taken
        text: Old Simkin died on the Friday, he says, in his bed, and asked to be remembered to the worm.
      - if: hf_obliged
        text: He has your arrow for you. Rudd had put a ticket on it, he says, and then gone round the whole six hundred with the salt until he found which one expected it.
      - if: not hf_obliged
        text: His arm is in a sling. He got the salt over in the end, he says, on the ninth try, and it was worth the shoulder. You had it in you to do it sitting down, and you both talk about the wind.
      - He asks if you have beasts at home. A goat and some hens, you say, and a man has been to count them. He says that is how it began here. Then he asks who is there to stand at the gate, and you say your sisters, and he gives the ewe a long scratch and says that he expects they are big strong girls.
    choices:
      - {text: Cross to the far gate., goto: hf_farewell}
