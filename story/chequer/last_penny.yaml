scenes:
  ch_penny:
    place: last_penny
    travel: true
    text:
      - speaker: tabitha
        first: That's one door, one draught and one face like a wet week. You'll be who this was left for. One purse, twenty pence, from one gentleman with one cold. He said it was wages.
        later: One customer, still standing.
      - {if: not visited(ch_sum_right), first: "Four clerks are sitting round a chequered cloth, not speaking. They have been dividing a bill since Tuesday."}
    choices:
      - text: Take Tripp's purse.
        once: true
        do: gold += 20
        reply: Twenty wrens and a lozenge. You have been paid up to and including tomorrow.
      - {text: Talk to Tabitha., goto: ch_tabitha}
      - {text: Go over to the clerks., goto: ch_clerks}
      - {text: "Rest, play or hire.", goto: ch_taproom}
      - {text: Sit with your friends., if: (with_hamon or with_idony or with_wat) and not visited(ch_supper), goto: ch_supper}
      - {text: Think over tomorrow and wait for dawn., goto: ch_night}
      - {text: Go out to Counter Street., goto: ch_street}

  ch_taproom:
    text:
      - tabitha: One bed left, one dice table, and three persons of no occupation.
    choices:
      - text: Lie down for an hour, for twopence.
        if: gold >= 2
        locked: Twopence. The arch at Pay Gate is free.
        do: [gold -= 2, health = max_health]
        reply: The bed is against the Yard wall, and jumps a little at each blow of the mallet. You sleep between them.
      - {text: Play at Notches., call: dice_table}
      - {text: See who is for hire., goto: ch_hire}
      - {text: Go back to the fire., goto: ch_penny}

  ch_hire:
    text: A porter from the palace, laid off with the silver. One of the king's hounds, in pawn. A girl who had been looking forward to tomorrow's crowd, professionally, until she saw how little it had on it.
    hire: {companions: [guardian, hound, cutpurse], leave: ch_taproom}

  ch_tabitha:
    text:
      - speaker: tabitha
        cycle: ["That's one elbow on my counter.", "Go on. One ear."]
    choices:
      - {text: Has anyone been asking for me?, goto: ch_tabitha_warns}
      - text: How would I get into the Yard in the morning?
        reply:
          - tabitha: Two ways. One front gate, for the sworn and whoever's carrying them. One water gate, for clerks and barges. My four go in by it at five, if they're ever on terms again.
          - {if: gunnora_kept, tabitha: "And there's one barge at my back steps, with one woman on it, who has told the whole river what's wrong with it."}
      - {text: You have not touched your own supper., if: not visited(ch_windows), goto: ch_windows}
      - text: They have been told, Tabitha. They know.
        if: visited(ch_windows) and ch_warning == believed
        once: true
        do: [gold += 14, give salve]
        reply:
          - tabitha: Then I'm shutting the shutters, and they can all have their money back. That's fourteen pence over, from a man who's since died. And one pot of salve. And one night's sleep, I shouldn't wonder.
      - {text: That is all., goto: ch_penny}

  ch_tabitha_warns:
    text:
      - tabitha: The gentleman with the cold. He hired one link-boy, overgrown, fifty roughs and one cellar. Then he borrowed a rug, and came back to ask if you liked mustard. I'd not follow any torches.
    goto: ch_tabitha

  ch_windows:
    text:
      - tabitha: I've sixteen windows on the Yard. A man from the Council took them all, for the twenty-sixth, two shillings each. I thought it was a procession. I asked which way it would be going, and he said down.
      - tabitha: And I took the money. I've got forty of them sleeping upstairs, ever such nice people, they've made their own beds. I've been up twice to tell them and I can't, I just ask if they want towels. I feel so ill. Would you tell them? Somebody's got to.
    goto: ch_tabitha

  ch_clerks:
    branch:
      - {if: visited(ch_sum_right), goto: ch_clerks_friends}
      - {goto: ch_sum}

  ch_sum:
    text:
      - Each has worked it, and each makes his own share a penny less. They will accept an outsider. A counter on the line is one, they explain, and a counter above it is five.
      - In the shillings column two counters lie on the line. In the pence column there is one above the line and three on it. How many pence should each of the four pay?
    riddle:
      answers: ["8", eight, eightpence, eight pence, 8 pence, 8d, 8p, eight pennies, 8 pennies, 8 each, eight each, eightpence each, 8 pence each, eight pence each]
      hints:
        - A shilling is twelve pence. The pence column comes to five and three.
        - Twenty-four and eight, shared among four.
      right: ch_sum_right
      wrong: ch_sum_wrong
      leave: ch_penny

  ch_sum_wrong:
    text: All four agree that it is not that. They had forgotten what it was like to agree, and they thank you.
    goto: ch_penny

  ch_sum_right:
    do: gold += 12
    text:
      - Eightpence. They pay, and Tabitha wipes the slate and gives you a shilling for one miracle.
      - The eldest shows you how the king lays a sum. The hall floor is one great cloth, he says, and the guard are drilled to strike where the counters go. His Grace always touches a square before he covers it. Watch the hand.
    goto: ch_clerks_friends

  ch_clerks_friends:
    text: They go in by the water gate at five, and have a spare gown. Its owner has gone home to his mother, after being asked to cost nine hundred yards of rope.
    goto: ch_penny

  ch_supper:
    text:
      - It is pease, and nobody is eating it.
      - {if: hero == knight, text: "You have taken the seat facing the door, and cut up the bread in equal shares. In thirty years you never ate with anybody on the night before a thing. You ate afterwards, standing up, what he had left."}
      - {if: hero == countess, text: "You have ordered it yourself, and asked the price first, and it was the right price. You look round to see whether anybody noticed. In November you would not have sat down with this company, and now you have been counting the stools, in case there should be fewer tomorrow."}
      - {if: hero == yeoman, text: "That includes you. You have looked at it, and moved it about, and it is perfectly good pease. You put a hand to your forehead."}
      - {if: with_hamon, hamon: "I have been round the outside. Nine doors. I could hold any of them, if I knew which side I was to be on. You will tell me. No. I will listen to what you think."}
      - {if: with_idony, idony: "I have done it a tenth way on the tablecloth and somebody is always left over. I used to like remainders. I thought they were where the interest was."}
      - {if: with_wat, wat: "If it comes to it and you pick the three hundred, don't look round for me. I'll not stop you. I'd just as soon not be seen not stopping you."}
    choices:
      - text: Eat. We shall need it.
        do: health = max_health
        reply: You set the example, and after a while there is a noise of spoons.
        goto: ch_penny
      - text: You could still walk away from this.
        do: give salve
        reply: You are reminded that the gate is barred. When you get up, somebody has put a pot of salve in your hood.
        goto: ch_penny
