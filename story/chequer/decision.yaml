# The four ways: what each costs, why any is shut, and a last chance to draw back.
vars:
  ch_stair_held:
    start: false
    help: A friend would keep the buckets from the loft.
  ch_stick_near:
    start: false
    help: Whoever has the Saltry tally would hand it over.

scenes:
  ch_sum_laid:
    do:
      - ch_stair_held = with_hamon or with_idony or with_wat or lammas_told or gunnora_kept
      # In a game from before the calendar, the Captain had promised to fetch the stick.
      - ch_stick_near = (lammas_told and jolland_got == undecided) or (great_tally == hamon and (hero == knight or with_hamon)) or (great_tally == idony and (hero == countess or with_idony)) or (great_tally == wat and (hero == yeoman or with_wat))
    text:
      - if: hero == knight
        text: He has it laid out on the floor, where you used to play him at draughts. Three counters on a white square. Four hundred on the black.
      - if: hero == countess
        text: "He has cast it on the floor: three counters on a white square, four hundred on the black. You look for a dropped one, under the throne."
      - if: hero == yeoman
        text: He has it set out on the floor, so that you need no letters. Three counters on a white square. On the black, four hundred, in stacks.
      - if: hero == knight and not guessed
        king: Each is a hundred people. I nearly showed you in June, but you'd have said Very good, sir, and I wanted to be told where it's wrong. Have you brought me something?
      - if: hero == knight and guessed
        king: A hundred people each. You've had longer with it than anyone but Anselm, and you never once came to ask what I wanted done. I was so proud. What have you brought me?
      - if: hero == countess and not guessed
        king: Each is a hundred people. I've hoped since June to be told where it's wrong, and I kept thinking, that child at Saltry would see it. You've been up all night. Have you brought something?
      - if: hero == countess and guessed
        king: Hundreds. But you know, you worked it from the answer, on a bucket. I've had Tripp's letter under my pillow. I thought, if she can get that far she may get further. Did you?
      - if: hero == yeoman and not guessed
        king: Each is a hundred people. Nether Clough is the chip out of that one. I've hoped since June to be told where it's wrong, and never asked anyone who was in it. Have you brought something?
      - if: hero == yeoman and guessed
        king: Each is a hundred people, and that chip is Nether Clough. I hid it from the Council and two archbishops, and it was found out by the man who carries the bag. So perhaps you can see the way round it, too.
    choices:
      - {text: I have some things to ask you first., goto: ch_talk}
      - {text: Let us get it over., goto: ch_decision}

  ch_decision:
    text:
      - first: Across the Yard a man has gone into the bell tower. You can hear him climbing.
        later: The man in the tower has stopped for breath.
      - {if: proof_lodged and king_alive, king: "Orde has a box, I hear. I'd rather you used the knife."}
      - {if: proof_lodged and not king_alive, king: "Orde would take three days to question me, and I have until noon. I'm sorry. You went to such trouble over the box."}
      - {if: has(loft_key) and ch_stair_held, king: "And that's Nym's key. Oh dear. It's very dry up there."}
      - {if: has(loft_key) and not ch_stair_held, king: "That's Nym's key. But I have sixty men with buckets, and you've brought no one to hold them."}
      - {if: sworn_sounded and signers_bled, king: "They might have given you their sticks at breakfast. I saw the ones you hit being carried to the wall."}
      - {if: not proof_lodged and not has(loft_key) and not sworn_sounded, king: "Nothing? You came up all those stairs just to be with me? That's kind. I had hoped, rather."}
      - {if: hero == knight, king: "Well, Hamon? What do you think?"}
      - {if: hero == countess, king: "Well, Saltry? What do you make it?"}
      - {if: hero == yeoman, king: "Well, Master Garlick? I'm afraid it's a side, whichever you take."}
    choices:
      - text: Let it happen. The sworn hang; the north is free.
        goto: ch_weigh_hanging
      - text: Expose the king. The sworn live; the north is enslaved.
        if: proof_lodged and king_alive
        locked: "{proof_lodged ? He is too badly hurt to be questioned. | You lodged no proofs with the Council.}"
        goto: ch_weigh_bondage
      - text: Burn the tallies. All go free; the next famine goes unfed.
        if: has(loft_key) and ch_stair_held
        locked: "{has(loft_key) ? You have no friend to hold the stair. | You did not get the loft key.}"
        goto: ch_weigh_fire
      - text: Rebel alone. The north is free; the sworn and their children are sold for debt, and you are the traitor.
        if: sworn_sounded and not signers_bled and ch_stick_near
        locked: "{sworn_sounded ? {signers_bled ? You struck them down in the Yard. | The Saltry tally is with one who fought you.} | You did not win the trust of the sworn.}"
        goto: ch_weigh_alone
      - {text: Wait. I have more to ask., goto: ch_talk}

  ch_weigh_hanging:
    text:
      - {if: hero == knight, text: "It is what he wants. You would have only to stand still, as you have at every great occasion of your life. He would be dead in a quarter of an hour, and tomorrow three hundred people who gave you their names would find out what for. No child in the north would ever be priced again."}
      - {if: hero == countess, text: "It is the right answer. You have had it since the abbey, seven ways. Nan Threap would be nobody's, and could take the string off her finger. From the window you can see a hat in the fourth row, and the man under it would be hanged tomorrow, first, with all the others after him."}
      - {if: hero == yeoman, text: "Tib and Annot, free by dinner time, and everybody you were at school with, if you had been. All it takes is going downstairs. You would have to go out through the Yard, past three hundred people who will be hanged tomorrow, and some of them will ask if you have eaten."}
    choices:
      - {text: Let them hang., goto: end_hanging}
      - {text: Not yet., goto: ch_decision}

  ch_weigh_bondage:
    text:
      - {if: hero == knight, text: "It is only the truth, and you have never had to be brave to tell that before. Everybody in the Yard would go home. He would live just long enough to be hated, and to see forty thousand people led off by their new owners, because of you. He would not forgive it. He has never had the practice."}
      - {if: hero == countess, text: "Piers would live. Everybody who lent would be paid, exactly as agreed, in people, and thirteen thousand of those would be delivered to you. You could not let them go; they are mortgaged. You look for the part of you that wants this because it is just, and it is standing very close to the other part."}
      - {if: hero == yeoman, text: "Nobody would swing. You would have played fair by everyone who ever gave you a dinner. And the whole north would be bondsmen for good, and Tib and Annot with it, at a pound each, and it would be you that had done it. You would have to go and tell them."}
    choices:
      - {text: Send for the Council., goto: end_bondage}
      - {text: Not yet., goto: ch_decision}

  ch_weigh_fire:
    text:
      - {if: hero == knight, text: "None hanged and none sold. It would be the first morning in three years with no one in danger. But the harvest fails one year in seven, and the next time it will be a little girl who goes round asking for corn, from people who remember today. You would be leaving a door open for others to be killed at."}
      - {if: hero == countess, text: "You would keep Piers and own nobody. {great_tally == idony ? Saltry would be bankrupt by May | The bank would have what is left of Saltry}, with Pantown in it. And credit is only people believing a stick; burn that, and when the harvest next fails the corn will stay in the barns. The cost is a blank. You have never in your life signed under a blank."}
      - {if: hero == yeoman, text: "Your sisters free, and nobody's neck. It looks like a ham on a pole. But you were there the second winter, when the cart came up the dale, and it came because people had lent. After this they will not. There will be another wet summer, and Nether Clough is at the far end of the road."}
    choices:
      - {text: Burn them., goto: end_fire}
      - {text: Not yet., goto: ch_decision}

  ch_weigh_alone:
    text:
      - He takes the three counters off the white square, looks about for something small enough to put there, and uses a crumb.
      - king: We left it out as fanciful. There was no one that they all knew. And then I went and sent you round to every door.
      - Then he puts back twelve counters, on a square by themselves.
      - king: It isn't only you, I'm afraid. They've all borrowed on those sticks, and a private debt is paid in people too. Hanged, they'd have left their children clear. That's twelve hundred, counting Pantown, and they'll have done it because they liked you.
      - {if: hero == knight, text: "The north would be free, and the three hundred would go home alive, to the bailiffs. There would have to be one traitor, and he would have to be hanged, for you know yourself, and you would not run. You have the confession in your shirt. It wants only a signature."}
      - {if: hero == countess, text: "None hanged, the north free, and your own town under the hammer at your own request. A traitor forfeits her lands and her name. If you were quick you might get to a boat, and then you could never come back, to Saltry or to Piers, for as long as you lived. You are nineteen, and very healthy."}
      - {if: hero == yeoman, text: "The north would be free and there would be no rope, if you were quick over the roofs. The three hundred would be sold up, down to the babies, so that yours need not be. And you would be an outlaw until you died, that no one might house or speak to. They would be safe at home, the pair of them, and you could never go in."}
    choices:
      - {text: Go down and ask them., goto: end_alone}
      - {text: Not yet., goto: ch_decision}
