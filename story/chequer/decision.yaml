# The four ways: what each costs, why any is shut, and a last chance to draw back.
vars:
  ch_stair_held:
    start: false
    help: Somebody would keep the buckets from the loft.
  ch_stick_near:
    start: false
    help: Whoever has the Saltry tally would hand it over.

scenes:
  ch_sum_laid:
    do:
      - ch_stair_held = with_hamon or with_idony or with_wat or lammas_told or gunnora_kept
      - ch_stick_near = lammas_told or (great_tally == hamon and (hero == knight or with_hamon)) or (great_tally == idony and (hero == countess or with_idony)) or (great_tally == wat and (hero == yeoman or with_wat))
    text:
      - He has it laid out on the floor. On a white square, three counters. On the black one next to it, four hundred, in stacks.
      - king: Each is a hundred people. That's the first way, mine. I die, the roll is read at noon, the three hundred hang, and the north is free. I have been hoping since June that somebody would tell me where it's wrong.
    choices:
      - {text: What else could be done?, goto: ch_other_ways}

  ch_other_ways:
    text:
      - king: Second, you tell the Council on me. Then it's no treason and nobody hangs, but the debt stands, and forty thousand people are handed over to pay it.
      - king: Third, you burn my halves of the tallies, in the loft. Nobody is hanged or owned, or paid. And in the next famine nobody lends, and I can't tell you how many starve. That's all I could find.
    choices:
      - {text: Suppose that it were all owed to one traitor., goto: ch_one}

  ch_one:
    text:
      - He takes the three counters off the white square. He looks about for something small enough to put there, and uses a crumb.
      - king: They would have to give you their claims. All they have, for nothing, knowing. Then you rebel by yourself, and it's void. Nobody is cheated, so people might lend again. But they'd be beggars, and you would be hanged, or hunted for life.
      - king: We left it out as fanciful. There was nobody that they all knew. And then I went and sent somebody round to every door. Four, then.
    choices:
      - {text: I have some things to ask you first., goto: ch_talk}
      - {text: Which of them are still open?, goto: ch_decision}

  ch_decision:
    text:
      - first: Across the Yard a man has gone into the bell tower. You can hear him climbing.
        later: The man in the tower has stopped for breath.
      - {if: not king_alive, king: "You can't expose me. The Council would take three days to question me, and with this wound I have until noon."}
      - {if: king_alive and proof < 3, king: "You can't expose me. The Council wants three proofs, and I make yours {proof}. I should deny it, and be very convincing."}
      - {if: not has(loft_key), king: "You can't burn the loft. It's an iron door, and you haven't the key."}
      - {if: has(loft_key) and not ch_stair_held, king: "You can't burn the loft. There are sixty men with buckets downstairs, and you have brought no friend to hold them off."}
      - {if: signers == 0, king: "You can't take it on yourself. It would need five to go first who signed for your sake, and you never asked a soul."}
      - {if: signers > 0 and signers < 5, king: "You can't take it on yourself. It would need five to go first who signed for your sake, and you have {signers}. If you had done them more harm, you could have undone it."}
      - {if: signers >= 5 and signers_bled, king: "You can't take it on yourself. They might have trusted you at breakfast, but I saw the ones you hit being carried to the wall."}
      - {if: signers >= 5 and not signers_bled and not ch_stick_near, king: "You can't take it on yourself without the Saltry tally. That's downstairs, with somebody who has just fought you. The Captain might have got it for you, if she had believed you."}
      - {if: hero == knight, king: "Well, Hamon? What do you think?"}
      - {if: hero == countess, king: "Well, Saltry? What do you make it?"}
      - {if: hero == yeoman, king: "Well, Master Garlick? I'm afraid it's a side, whichever you take."}
    choices:
      - text: Let it happen. The sworn hang; the north is free.
        goto: ch_weigh_hanging
      - text: Expose the king. The sworn live; the north is enslaved.
        if: proof == 3 and king_alive
        locked: It takes three proofs, and the king unwounded.
        goto: ch_weigh_bondage
      - text: Burn the tallies. All go free; the next famine goes unfed.
        if: has(loft_key) and ch_stair_held
        locked: It takes the loft key, and a friend to hold the stair.
        goto: ch_weigh_fire
      - text: Rebel alone. All go free; the sworn are ruined, and so are you.
        if: signers >= 5 and not signers_bled and ch_stick_near
        locked: It takes five who signed for you, their trust, and the Saltry tally.
        goto: ch_weigh_alone
      - {text: Tell me the four again., goto: ch_four_again}
      - {text: Wait. I have more to ask., goto: ch_talk}

  ch_four_again:
    text:
      - king: Leave me be, and three hundred hang. Expose me, and forty thousand are bondsmen, and their children. Burn the loft, and nobody pays until the harvest fails, when there will be no corn lent. Or beg the three hundred for all they have, and be the only traitor, and never go home.
    goto: ch_decision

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
      - {if: hero == knight, text: "Nobody hanged and nobody sold. It would be the first morning in three years with no one in danger. But the harvest fails one year in seven, and the next time it will be a little girl who goes round asking for corn, from people who remember today. You would be leaving a door open for somebody else to be killed at."}
      - {if: hero == countess, text: "You would keep Piers and own nobody. Saltry would be bankrupt by May, with Pantown in it. And credit is only people believing a stick; burn that, and when the harvest next fails the corn will stay in the barns. The cost is a blank. You have never in your life signed under a blank."}
      - {if: hero == yeoman, text: "Your sisters free, and nobody's neck. It looks like a ham on a pole. But you were there the second winter, when the cart came up the dale, and it came because somebody had lent. After this nobody will. There will be another wet summer, and Nether Clough is at the far end of the road."}
    choices:
      - {text: Burn them., goto: end_fire}
      - {text: Not yet., goto: ch_decision}

  ch_weigh_alone:
    text:
      - {if: hero == knight, text: "The north would be free, and the three hundred would go home alive, to nothing. There would have to be one traitor, and he would have to be hanged, for you know yourself, and you would not run. You have the confession in your shirt. It wants only a signature."}
      - {if: hero == countess, text: "Nobody owned, nobody hanged, and three hundred beggars of your making. A traitor forfeits her lands and her name. If you were quick you might get to a boat, and then you could never come back, to Saltry or to Piers, for as long as you lived. You are nineteen, and very healthy."}
      - {if: hero == yeoman, text: "The north would be free and nobody would swing, if you were quick over the roofs. The three hundred would be beggars. And you would be an outlaw until you died, that nobody might house or speak to. They would be safe at home, the pair of them, and you could never go in."}
    choices:
      - {text: Go down and ask them., goto: end_alone}
      - {text: Not yet., goto: ch_decision}
