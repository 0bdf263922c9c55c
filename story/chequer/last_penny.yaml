scenes:
  ch_penny:
    place: last_penny
    travel: true
    text:
      - speaker: tabitha
        first: That's one door, one draught and one face like a wet week. There's one purse left for you, by one gentleman with one cold.
        later: One customer, still standing.
      - if: not guessed
        first: Four clerks have been dividing a bill since Tuesday. By the fire Widow Quatrain is dealing cards to an empty stool, and winning; she will take on anybody who is sure of being here next week.
      - if: guessed
        first: Half the room is ordering breakfast for the twenty-seventh. Four clerks are dividing a bill, and by the fire Widow Quatrain deals cards to anybody who is sure of being here next week. She has plenty of takers.
    choices:
      - text: Take Tripp's purse.
        once: true
        do: gold += 12
        reply: Twelve wrens and a lozenge. You have been paid up to and including tomorrow.
      - {text: "You look ill, Tabitha.", if: not visited(ch_windows), goto: ch_windows}
      - text: They have been told, Tabitha. They know.
        if: visited(ch_windows) and ch_warning == believed
        once: true
        reply:
          - tabitha: Then that's fifteen shutters shut, and fifteen lots of money back. I can't shift Master Jolland. He's brought a cushion.
      - {text: Settle the clerks' bill. They know the palace., if: not visited(ch_sum_right) and not visited(ch_sum_wrong), goto: ch_sum}
      - text: Have supper, and ten minutes on a bed. (6 pence)
        if: gold >= 6
        locked: It is sixpence. The arch at Pay Gate is free, and takes a watch.
        do: [gold -= 6, health = max_health]
        reply: The bed is against the Yard wall. You sleep between the blows of the mallet.
      - {text: Play at Notches., call: dice_table}
      - {text: Play cards with Widow Quatrain., call: cards_quatrain}
      - {text: See who is for hire., goto: ch_hire}
      - {text: Go out to Counter Street., goto: ch_street}

  ch_hire:
    text: A porter from the palace, laid off with the silver. One of the king's hounds, in pawn. A girl who had been looking forward to tomorrow's crowd, professionally, until she saw how little it had on it.
    hire: {companions: [guardian, hound, cutpurse], leave: ch_penny}

  ch_windows:
    text:
      - tabitha: I've sixteen windows on the Yard. A man from the Council let them all for me, two shillings each. I thought it was a procession. I asked which way it would be going, and he said down.
      - tabitha: And I took the money. I've forty of them upstairs, ever such nice people, they've made their own beds. I've been up twice to tell them, and I just ask if they want towels.
    goto: ch_penny

  ch_sum:
    text:
      - They will take one answer from an outsider. A counter on the line is one, and a counter above it is five. In the shillings column two counters lie on the line. In the pence column there is one above the line and three on it. How many pence should each of the four pay?
    riddle:
      answers: ["8", eight, eightpence, eight pence, 8 pence, 8d, 8p, eight pennies, 8 pennies, 8 each, eight each, eightpence each, 8 pence each, eight pence each]
      hints:
        - A shilling is twelve pence. The pence column comes to five and three.
        - Twenty-four and eight, shared among four.
      right: ch_sum_right
      wrong: ch_sum_wrong
      leave: ch_penny

  ch_sum_wrong:
    text: All four agree that it is not that. They had forgotten what it was like to agree, and go up to bed arm in arm, without paying.
    goto: ch_penny

  ch_sum_right:
    text:
      - Eightpence. The eldest, in his relief, shows you how the king lays a sum. The hall floor is one great cloth, and the guard strike where the counters go; but His Grace always touches a square before he covers it. Watch the hand.
      - They go in by the water gate at five, and have a spare gown. Its owner went home to his mother, after being asked to cost nine hundred yards of rope.
    goto: ch_penny

  ch_supper:
    text:
      - It is pease, and it is not getting eaten.
      - {if: hero == knight, text: "In thirty years you never ate with anybody on the night before a thing. You ate afterwards, standing up, what he had left."}
      - {if: hero == countess, text: "You have ordered it yourself, and asked the price first, and it was the right price. You look round to see whether anybody noticed."}
      - {if: hero == yeoman, text: "That includes yours. It is perfectly good pease. You put a hand to your forehead."}
      - {if: with_hamon, hamon: "I have been round the outside. Nine doors. I could hold any of them, if I knew which side I was to be on. You will tell me. No. I will listen to what you think."}
      - {if: with_idony, idony: "I have done it a tenth way on the tablecloth and somebody is always left over. I used to like remainders."}
      - {if: with_wat, wat: "If you pick the three hundred, don't look round for me. I'll not stop you. I'd just as soon not be seen not stopping you."}
    choices:
      - {text: "Hamon, show me how his guard strike. (+1 defence)", if: with_hamon, do: defence += 1, reply: "He does all twenty of them, with a ladle, by name, and tells you whose wife is expecting.", goto: ch_turn}
      - {text: "Idony, throw things at me. (+1 speed)", if: with_idony, do: speed += 1, reply: "She begins with the spoons. By the time she gets to the knives you are both laughing, and then she has to go and stand in the yard.", goto: ch_turn}
      - {text: "Wat, show me how to miss a man. (+1 accuracy)", if: with_wat, do: accuracy += 1, reply: "He stands against the door with a candle on each shoulder. He has never let anyone do that, he mentions, afterwards.", goto: ch_turn}
      - {text: Eat. We shall need it. (+1 strength), do: [strength += 1, health = max_health], reply: "You set the example, and after a while there is a noise of spoons.", goto: ch_turn}
