scenes:
  tf_arrive:
    place: fair_cross
    do: [dice_rounds = 0, days = 51, leave_on = 0, health = max_health]
    text:
      - You smell Tallow Fair a mile off and see it from three. It has no flour, so it has spent everything on light. It is Candlemas, and there are candles on the gate, on the gutters, and on a pig.
      - The boat lay five weeks frozen in a reed bed. You have missed all of the fair but its last day, and it is striking nine.
    choices:
      - {text: You spent those weeks breaking ice (+1 strength), do: strength += 1, goto: tf_hiring_line}
      - {text: You spent them running for firewood (+1 speed), do: speed += 1, goto: tf_hiring_line}
      - {text: You spent them knocking over ducks (+1 accuracy), do: accuracy += 1, goto: tf_hiring_line}
      - {text: You spent them on the windward side (+1 defence), do: defence += 1, goto: tf_hiring_line}

  tf_hiring_line:
    text:
      - Inside the gate, people who want a master stand along the wall with straws in their hats.
      - if: flock_to == host
        text: Two of them are the Moulds of Hungerfold. The host ate their ewes, there were no lambs to borrow on, and the farm went at Christmas. Ede is seven months gone. Dunstan stands in front of her so that hirers will not see.
      - {if: flock_to == host, ede: "Don't stop. They'll think we're spoken for."}
      - if: flock_to == village
        text: Bess Arkle is working along the line, trying to sell a pair of clogs. They were her sister's. The host marched without meat, and on the twelfth day her sister sat down on a bank.
      - {if: flock_to == village, text: "“They're hardly worn,” she says, and then sees who it is. “I hear the ewes are doing nicely.”"}
      - A clean man with two mastiffs is going down the wall, looking at teeth. He does not turn round.
      - {if: hero == knight and stake >= 4, jolland: "Hamon. I victual the gaol, you know. Your six are all on their feet. It surprises me every week."}
      - {if: hero == knight and (stake == 2 or stake == 3), jolland: "Hamon. I victual the gaol, you know. Old Fulke gives his bread to the boy. I've had to take in his irons."}
      - {if: hero == knight and stake <= 1, jolland: "Hamon. I victual the gaol, you know. Fulke has stopped getting up. They've started on the boy's right hand."}
      - {if: hero == countess and stake >= 4, jolland: "Idony. A boat keeps getting into Saltry with flour. They're all still eating. I'm asking about the boat."}
      - {if: hero == countess and (stake == 2 or stake == 3), jolland: "Idony. Flour's gone up again at Saltry. I put it up. The old people have started saying they've eaten."}
      - {if: hero == countess and stake <= 1, jolland: "Idony. I've had an order from Saltry for deal boards. They asked if I had any short ones."}
      - {if: hero == yeoman and stake >= 4, jolland: "Wat. Your Tib met the Christmas arrears to the penny. I counted it twice. It's a nice little cow."}
      - {if: hero == yeoman and (stake == 2 or stake == 3), jolland: "Wat. Your Tib was short at Christmas. I've had my man put a mark on the cow."}
      - {if: hero == yeoman and stake <= 1, jolland: "Wat. Your Tib sent me an empty jar at Christmas. Annot's fifteen, isn't she? Is she a good riser?"}
      - jolland: I've bought the fair's court, until sunrise. Strangers state their business, and my clerk writes it down. I keep everything.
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
      - {text: Give him the roll and ask for news of the river, call: es_news, goto: tf_absent}

  tf_absent:
    do: take oath_roll
    text:
      - tripp: We march at sunrise, so there's only till dusk. Take a loose leaf for the two who won't queue, the chandler and the pieman. It's eightpence a name. The Captain's stopping outside the walls. She doesn't care for the theatre.
    choices:
      - text: What happens when?
        once: true
        reply:
          - tripp: Isaac Touch weighs coin until noon. After that the butts open, and the pieman's off his round. Jolland has an auction at three. At dusk it's the Doom, that's the Last Judgement, with fireworks. You'll manage about half. I always make a list, and then I'm sad.
      - {text: Start the day, goto: tf_cross}
