scenes:
  tf_arrive:
    place: fair_cross
    do: [dice_rounds = 0, days = 51, leave_on = 0, health = max_health]
    text:
      - You smell Tallow Fair a mile off and see it from three. It has no flour, so it has spent everything on light. It is Candlemas, and there are candles on the gate, on the gutters, and on a pig.
      - The boat lay five weeks frozen in a reed bed. You have missed all of the fair but its last day, and it is striking nine.
    choices:
      - {text: Push in at the gate, goto: tf_hiring_line}

  tf_hiring_line:
    text:
      - Inside the gate, people who want a master stand along the wall with straws in their hats.
      - if: flock_to == host
        text: Two of them are the Moulds of Hungerfold. The host ate their ewes, there were no lambs to borrow on, and the farm went at Christmas. Ede is seven months gone. Dunstan stands in front of her so that hirers will not see.
      - {if: flock_to == host, ede: "Don't stop. They'll think we're spoken for."}
      - if: flock_to == village
        text: Bess Arkle is working along the line, trying to sell a pair of clogs. They were her sister's. The host marched without meat, and on the twelfth day her sister sat down on a bank.
      - {if: flock_to == village, text: '"They''re hardly worn," she says, and then sees who it is. "I hear the ewes are doing nicely."'}
      - At the end of the wall sits Simon, Jolland's clerk. There is no chair beside him today, and he looks almost well.
      - es_simon: It's only for the stallage. Strangers state their business, and I write it down. I should remember what you say, though. I would.
    choices:
      - {text: "[Lie] I have come to buy candles.", do: tf_told_gate = candles, goto: tf_small_hand}
      - {text: "[Lie] I have come to find a master.", do: tf_told_gate = hiring, goto: tf_small_hand}
      - {text: "[Lie] I have come to see the play.", do: tf_told_gate = play, goto: tf_small_hand}
      - text: I have come to gather names for Captain Lammas. (the hawker's toll, 8 pence)
        if: gold >= 8
        locked: That counts as hawking, and the toll is eightpence.
        do: [tf_told_gate = truth, gold -= 8]
        goto: tf_small_hand

  tf_queue:
    place: fair_cross
    do: gold += 12
    text:
      - A queue goes twice round the Market Cross, all holding tally sticks. At its head sits Master Tripp, with his feet in a basket of straw.
      - tripp: There you are! I did worry. One lady has brought a chair. That's your shilling, and I've put a lozenge in.
    choices:
      - {text: Give him the roll, goto: tf_absent}

  tf_absent:
    do: take oath_roll
    text:
      - tripp: The Captain's stopping outside the walls, she doesn't care for the theatre. We march at sunrise, so there's only till dusk. Keep three hours of the afternoon for your own people, if you don't want them to slip. And take a loose leaf, for the two who won't queue. There, look.
      - A tall woman is carrying a rack of candles across the square, with a girl's hand in the small of her back, steering. Behind her a pieman with a false beard round his neck is saying "I am Alpha" to two dozen foundlings, and getting no further.
      - tripp: Sabeth Noakes will lose the minster's order tonight, and Lambert Oddy is God at dusk. Eightpence each.
    choices:
      - text: What happens when?
        once: true
        reply:
          - tripp: Isaac Touch weighs coin until noon. After that the butts open, and the pieman's off his round. Jolland has an auction at three. At dusk it's the Doom, that's the Last Judgement, with fireworks. You'll manage about half. I always make a list, and then I'm sad.
      - {text: Start the day, goto: tf_cross}
