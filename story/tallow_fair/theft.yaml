scenes:
  tf_noon:
    branch:
      - {if: tf_at_table, goto: tf_theft}
      - goto: tf_theft_missed

  tf_theft:
    place: fair_cross
    do: [take oath_roll, tf_act = 1]
    text:
      - if: hero == knight
        text: At noon a hobby-horse sits down on the table. It is a feint, and you know it, and snatch up the roll. Twenty mummers close round you, in better step than the guard. You have covered everything above the waist. Something goes between your knees, and you are holding cloth sausages.
      - if: hero == countess
        text: On the stroke of noon a hobby-horse sits on the accounts. You seize the roll, and tell twenty mummers, who are dancing round you oddly quietly, that they will be hearing from you. Something passes below, where you cannot bend to look. You have been shaking a string of cloth sausages at them.
      - if: hero == yeoman
        text: Noon strikes, and a hobby-horse sits down on the table. You grab the roll. Twenty mummers come round you, too quiet, like dogs working a ewe, and something small goes between your knees. Then you are holding sausages. For a moment it seems a fair swap, but they are cloth.
      - The crowd applauds. Tripp has gone over backwards with his basket, and Pinch is going under the horse with the roll.
    choices:
      - text: Take hold of the horse
        test: min(strength, 12) + random(1, 12) >= 15
        pass:
          do: [tf_tell = true, tf_casting = true]
          reply: You get the back half. It is a hired rough, with white rag stuffed in his bells, and so are all the dangerous ones, he tells you, upside down. He was to be a damned soul tonight. You may have the part if you will let go.
        fail:
          do: health -= 10
          reply: You are towed twice round the Cross on your front, holding the tail. A man explains to his wife that you are the Fool, and that it was a better Fool last year.
        goto: tf_hue
      - text: Go under it after the boy
        test: min(speed, 12) + random(1, 12) >= 15
        pass:
          do: tf_back_way = true
          reply: You keep him in sight as far as the Pageant Yard. He lifts the third plank behind Hell and posts himself through it. Something inside barks. You walk back, remembering the plank.
        fail:
          do: [tf_marked = true, tf_inked = true]
          reply: You come out on the far side at full speed, into Jolland's clerk and a quart of ink. He writes it down as an assault on the court, using what is on his sleeve.
        goto: tf_hue
      - text: Stand still, and watch where the ripple goes in the crowd
        test: min(accuracy, 12) + random(1, 12) >= 15
        pass:
          do: tf_back_way = true
          reply: It goes through four hundred people like a pike through reeds, and ends at the third plank behind Hell. Something in there barks.
        fail:
          do: health -= 8
          reply: You have it perfectly, and bring it down with a thrown pie dish. It is the candle pig. Its owner is a blacksmith.
        goto: tf_hue
      - text: Pick Master Tripp up
        do: tf_helped_tripp = true
        reply:
          - tripp: Is it gone? All of it? Wait. I can't get my breath. Wait.
          - He has hold of your sleeve, and is stronger than he looks.
        goto: tf_hue

  tf_theft_missed:
    place: fair_cross
    do: [take oath_roll, tf_act = 1]
    text:
      - if: not guessed
        text: At noon there was a great cheer from the Cross. You get there to find the table on its side, and Tripp holding a string of cloth sausages.
      - if: guessed
        text: You hear a great cheer from the Cross at noon, and hope that it is a fire. The table is on its side, and Tripp is holding a string of cloth sausages.
      - tripp: It was a horse. They all danced round. Something went between my knees, and it's gone, it's all gone but your leaf.
      - A line of small inky prints leads away. They are {tf_pinch == shod ? new boots, and you know the cobbler | bare feet, and you have met them}.
    choices:
      - {text: Put your foot on the clearest and wait for the Reeve, goto: tf_hue}

  tf_hue:
    text:
      - reeve_bunce: Oyez, stop thief! That's the hue and cry, so you've all to run, it's the law. I've to be in front. Oh, my knees.
      - Four hundred people set off down Wick Lane, which is greased.
    choices:
      - {text: Carry the Reeve (+1 strength), do: strength += 1, reply: "He steers by your ears.", goto: tf_bench}
      - {text: Keep ahead of the four hundred (+1 speed), do: speed += 1, reply: "It is that or be under them.", goto: tf_bench}
      - {text: Follow one inky toe through all those boots (+1 accuracy), do: accuracy += 1, reply: "It goes three times round the pump, for style.", goto: tf_bench}
      - {text: Be at the bottom when they all fall over (+1 defence), do: defence += 1, reply: "They are lifted off you in order of rank.", goto: tf_bench}

  tf_bench:
    text:
      - if: hero == knight
        text: The hue and cry, which has no flankers, arrives at the Moot Hall with nothing. Jolland is in the Reeve's chair. One of the dogs is wearing the chain of office, with the king's head on it.
      - if: hero == countess
        text: The chase ends at the Moot Hall, empty-handed, and the Reeve finds Jolland in his chair. The chain of office is on one of the dogs. It has had to be let out two links.
      - if: hero == yeoman
        text: You could have told them that the lad had doubled back. The chase fetches up at the Moot Hall, blown, and the Reeve has nowhere to sit. Jolland has his chair, and a dog has his chain.
      - if: not hf_retained
        jolland: I bought the court this morning, until sunrise. I was afraid that there'd be nothing to try.
      - if: hf_retained
        jolland: I've bought the court, until sunrise. Don't bow, you're not on duty. I was afraid that there'd be nothing to try.
      - {if: hero == knight and stake >= 4, jolland: "Hamon. Your six are all bearing up. It surprises me every week."}
      - {if: hero == knight and (stake == 2 or stake == 3), jolland: "Hamon. Your six are getting thin. I've had to take in old Fulke's irons."}
      - {if: hero == knight and stake <= 1, jolland: "Hamon. Fulke has stopped getting up. They've started on the boy's right hand."}
      - {if: hero == countess and stake >= 4, jolland: "Idony. They're all still eating, at Saltry. I'm having it looked into."}
      - {if: hero == countess and (stake == 2 or stake == 3), jolland: "Idony. Flour's gone up again at Saltry. I put it up. The old people have started saying they've eaten."}
      - {if: hero == countess and stake <= 1, jolland: "Idony. I've had an order from Saltry for deal boards. They asked if I had any short ones."}
      - {if: hero == yeoman and stake >= 4, jolland: "Wat. Your Tib met the Christmas arrears to the penny. I counted it twice. It's a nice little cow."}
      - {if: hero == yeoman and (stake == 2 or stake == 3), jolland: "Wat. Your Tib was short at Christmas. I've had my man put a mark on the cow."}
      - {if: hero == yeoman and stake <= 1, jolland: "Wat. Your Tib sent me an empty jar at Christmas. Annot's fifteen, isn't she? Is she a good riser?"}
      - if: not hf_retained
        jolland: Do be good this afternoon. Whatever Simon has to write down, I shall count tonight.
      - if: hf_retained
        jolland: Simon will write down any trouble, and I'll count it tonight. It looks so bad, from staff.
    choices:
      - {text: "Point out the paper that is pinned to the Reeve's back", goto: tf_ransom}

  tf_ransom:
    text:
      - reeve_bunce: Oyez, there's a note. "I want my leading player back. Otherwise at dusk I read your roll from the stage, as the List of the Damned. Valentine Crewe, Pageant Master."
      - tripp: It mustn't be read out. Not yet. Not with people laughing.
      - Jolland's clerk dips his pen. He would like to know who you think took it.
    choices:
      - {text: "[Lie] A tall man, in a dragon's head.", do: tf_told_thief = dragon, goto: tf_council}
      - {text: "[Lie] A woman, dressed as a hare.", do: tf_told_thief = hare, goto: tf_council}
      - {text: A boy called Pinch., do: tf_told_thief = truth, reply: "The clerk nods to a man, who goes to fetch the dogs.", goto: tf_council}

  tf_council:
    text:
      - {if: hero == knight, idony: "The marshal of the king's household. Robbed by a bedsheet."}
      - {if: hero == knight, text: 'They are both looking at you. You are the senior officer present, and have no one behind you to pass it on to. "I shall go in at dusk, when he has it in his hand," you say, and wait for this to be confirmed.'}
      - {if: hero == countess, hamon: "A hundred and sixty names, my lady, in the hands of an actor."}
      - {if: hero == countess, text: '"A hundred and sixty-three." You can give them in order, with the sums. Somewhere among the eel-wives you notice that you are also giving what they were wearing. He must bring it on stage at dusk, and you will be there.'}
      - {if: hero == yeoman, idony: "He'll keep it hidden until he goes on at dusk. You are paid whether we have it or not, I suppose. You need not come."}
      - {if: hero == yeoman, text: '"I''m paid to carry it. I''m not carrying it." Sir Hamon looks at you as if you had won a battle. You had only meant that it might be stopped out of your wages.'}
      - {if: hero != knight and not visited(tf_hamon), text: "There is turnip in Hamon's ear. He got up on a stage to correct a play about the king, and has spent the morning in the stocks, alone."}
      - {if: guess_told_hamon or guess_told_idony or guess_told_wat, text: "It is left unsaid, by those who know, that the roll might be better lost. Tripp has a fair copy of the sums, and would only begin again, with people whom you could not warn."}
    goto: tf_clock
