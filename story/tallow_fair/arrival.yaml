scenes:
  tf_arrive:
    place: fair_cross
    do: [dice_rounds = 0, days = 51, leave_on = 0, health = max_health]
    text:
      - if: hero == knight and not guessed
        text: Tallow Fair can be seen from three miles, and so can anyone approaching it. Having no flour, it has spent everything on light. It is Candlemas. There are naked flames on the gate, under the thatch and on a pig, and you have not yet seen one bucket.
      - if: hero == knight and guessed
        text: Tallow Fair has lit itself up for Candlemas, gate, thatch and pig. Every road into it is black with lenders. You have seen a town walk into an ambush before, but never from the side that was paid to bring it.
      - if: hero == countess and not guessed
        text: Tallow Fair has no flour, and has put everything into light. It is Candlemas, and they are burning about a pound a minute, in broad day, on the gate, on the gutters and on a pig. A small girl is employed to keep the pig lit.
      - if: hero == countess and guessed
        text: It is Candlemas, and Tallow Fair, having no flour, has lit everything else, including a pig. You try to cost the wax. But the road is full of people with tallies, and you keep costing the rope.
      - if: hero == yeoman and not guessed
        text: For the last mile the wind has smelt of roast mutton, and you have been walking faster. It is candles. Tallow Fair has no flour, and is keeping Candlemas with what it has, on the gate, on the gutters and on a pig. You look longest at the pig.
      - if: hero == yeoman and guessed
        text: What you took for roast mutton is candles, on the gate, the gutters and a pig. A farmer gives you a lift for the last mile. He is going in to sign, and has washed. You talk about the pig.
      - if: hero == knight
        text: You kept a watch bill for five weeks in the frozen reeds, and nothing came but a heron. One day of the fair is left, and it is striking nine.
      - if: hero == countess
        text: Five weeks frozen in a reed bed have taught you to wash a pot. They have also used up all of the fair but today, and it is striking nine.
      - if: hero == yeoman
        text: Five weeks in a frozen reed bed, and you have got a marshal and a countess to like coot. This is the fair's last day, and it is striking nine.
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
      - if: not hf_retained
        text: At the end of the wall sits Simon, Jolland's clerk. There is no chair beside him today, and he looks almost well.
      - if: not hf_retained
        es_simon: He's bought the fair's court, for tonight only. He's ordered three rooms and a branding iron, and had me box up everything you've said since Martinmas. You haven't done anything yet; he says that you will. State your business, please. I should remember what you say.
      - if: hf_retained
        text: Simon, Jolland's clerk, has a desk at the end of the wall, and half rises.
      - if: hf_retained
        es_simon: He's bought the fair's court for tonight, and ordered three rooms and a branding iron. I've had to box up everything you ever said. He's stricter with household. State your business, please, and remember it. I once forgot.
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
      - if: not guessed
        text: A queue goes twice round the Market Cross, all holding tally sticks. At its head sits Master Tripp, with his feet in a basket of straw.
      - if: guessed
        text: The queue goes twice round the Market Cross. You had hoped for rain, or a poor turnout. They have brought stools, and their children, to see them sign. At the head of it Master Tripp sees you counting.
      - if: hero == knight
        tripp: There you are! I did worry. That's your shilling, Sir Hamon, and a lozenge. You were fifty-two in the reeds, and I don't suppose you told them.
      - if: hero == countess
        tripp: There you are, my lady! I did worry. Here's your shilling. You'll find it's a lozenge over, and I don't want it back.
      - if: hero == yeoman
        tripp: There you are, Wat! I did worry. That's your shilling, and a lozenge. It's for sucking. Oh. Well, here's another.
    choices:
      - {text: Give him the roll, goto: tf_absent}

  tf_absent:
    do: take oath_roll
    text:
      - if: hero == knight
        tripp: The Captain's stopping outside the walls; she doesn't care for the theatre. Nor will you, so do keep away from the rehearsals. We march at sunrise, and you've till dusk. Save three hours of the afternoon for your six, or they'll go hungrier. And take a loose leaf, for two who won't queue. On your left.
      - if: hero == countess
        tripp: The Captain won't come in, she doesn't care for the theatre. I shouldn't look at the stalls, my lady, there's one in your colours. We march at sunrise, so there's till dusk, less three hours of the afternoon if Saltry isn't to go shorter. Here's a loose leaf, for two accounts that won't queue.
      - if: hero == yeoman
        tripp: The Captain's stopping outside, she doesn't care for the theatre. We're off at sunrise, so you've till dusk. Keep three hours of the afternoon for the jar, or the rent falls behind. I know there's a ham at the Butts. Take this loose leaf first, for two who won't queue. Over by the pies.
      - if: hero == knight
        text: A tall woman crosses the square with a rack of candles. She does not look where she is going; a girl's hand in her back does that. Behind her a pieman, with a false beard round his neck, is addressing two dozen foundlings. "I am Alpha," he says, and halts.
      - if: hero == countess
        text: A tall woman goes by with a rack of candles, and an apprentice whose whole work seems to be to steer her by the small of the back. A pieman in a false beard is telling two dozen foundlings that he is Alpha. They are all eating, and not one has paid.
      - if: hero == yeoman
        text: You had already found the pieman. He has a false beard round his neck, and is saying "I am Alpha" to two dozen foundlings, and sticking. A tall woman with a rack of candles just misses him. The girl behind is working her with one hand, like a plough.
      - if: not guessed
        tripp: Sabeth Noakes will lose the minster's order tonight, and Lambert Oddy is God at dusk. Eightpence each.
      - if: guessed
        tripp: Sabeth Noakes will lose the minster's order tonight, and Lambert Oddy is God at dusk. I have to tell you that it's eightpence each. What you tell them, I shan't hear.
    choices:
      - text: What happens when?
        once: true
        reply:
          - tripp: Isaac Touch weighs coin until noon. After that the butts and the lists open, and the pieman's off his round. Jolland has an auction at three. At dusk it's the Doom, that's the Last Judgement, with fireworks. You'll manage about half. I always make a list, and then I'm sad.
      - {text: Start the day, goto: tf_cross}
