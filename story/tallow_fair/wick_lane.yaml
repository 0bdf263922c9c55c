scenes:
  tf_lane:
    place: wick_lane
    travel: true
    text:
      - first: You go down Wick Lane in one long slide. At the bottom, in the brightest shop in town, a tall woman is dipping candles with her face turned to the wall.
        later: The vats tick and blow.
      - if: tf_act == 2 and tf_sabeth != told and hero != yeoman
        text: A wet board over the chandlery says NOAKES AND LINNET.
      - if: tf_act == 2 and tf_sabeth != told and hero == yeoman
        text: There is a wet board over the chandlery, with twice as much writing as the old one. Linnet keeps coming out to look at it.
      - if: tf_act == 2 and tf_sabeth == told
        text: The minster's cart is loading at the Widow Pratt's. Half of Sabeth's vats are cold.
    choices:
      - {text: Speak to Sabeth Noakes, goto: tf_sabeth_shop}
      - {text: Speak to her apprentice, goto: tf_linnet}
      - {text: Take Pinch to the cobbler, if: tf_pinch == barefoot, goto: tf_cobbler}
      - {text: Order a Candlemas candle for your wife, if: hero == knight, once: true, goto: tf_kn_candle}
      - text: Sleep behind the vats, for nothing
        do: health = max_health
        reply: You wake rested and waterproof. A cat follows you up the lane.
      - {text: Climb back to the Cross, goto: tf_cross}

  tf_sabeth_shop:
    text:
      - if: tf_sabeth == waiting
        sabeth: You've an inch of my attention. The minster wants forty dozen by morning and I have nineteen. If it's about the roll, I'll have time at midsummer.
      - if: tf_sabeth == kept and tf_act < 2
        sabeth: I know that step. You may have two inches.
      - if: tf_sabeth == kept and tf_act == 2
        sabeth: I've told the girl about my eyes. Half a candle it took me to get it out, and she said, "Yes, mistress, since Easter."
      - if: tf_sabeth == told
        sabeth: I know that step. You've burnt down. Good day.
    choices:
      - {text: I can dip. Show me., if: tf_sabeth == waiting, goto: tf_dipping}
      - {text: Will you sign the Captain's roll?, if: tf_sabeth == kept and not signed_sabeth and tf_act != 1, goto: tf_sabeth_asks}
      - text: I'll bring the roll when I have it back.
        if: tf_sabeth == kept and not signed_sabeth and tf_act == 1
        reply:
          - sabeth: Do. And hold on to it with both hands this time.
      - {text: Leave her to work, goto: tf_lane}

  tf_dipping:
    text:
      - Sixteen wicks to a rod. Down, count four, up, and on to the rack. Sabeth runs each candle through her fist and is never wrong.
      - if: hero == knight
        text: It is standing still all night and doing one thing properly. You are told that you have a gift.
      - if: hero == countess
        text: You have read by some five thousand of these. By midnight you have made sixty, and cannot lift your arms to your hair.
      - if: hero == yeoman
        text: It is mutton fat. You are up to the elbows in forty dinners, and they are going to set fire to it.
    goto: tf_rushes

  tf_rushes:
    text:
      - sabeth: That rack must hang three quarters of an hour. Here's two rush candles. Each burns an hour, but they're lumpy, so half the length isn't half the time. They'll light at either end, so that's four ends. How will you time it?
    riddle:
      options:
        - Burn one until a quarter of its length is left
        - Light one at both ends, then the other at both ends
        - Light three ends; when one candle dies, light the fourth
        - Light one end of each; when one dies, snuff the other
      answers: ["Light three ends; when one candle dies, light the fourth"]
      hints:
        - Lit at both ends, a candle lasts half an hour however lumpy it is.
        - After that half hour, a candle lit at one end has half an hour left in it. Halve that.
      right: tf_rushes_right
      wrong: tf_rushes_wrong

  tf_rushes_right:
    do: gold += 8
    text:
      - sabeth: Half an hour and then a quarter. Linnet, this one gets journeyman's rate. Eightpence.
    goto: tf_sacristan

  tf_rushes_wrong:
    do: gold += 3
    text:
      - The rack comes out bent, like a row of parsnips, and must be done again.
      - sabeth: Light three ends. When one candle's gone, light the last end. You're on threepence.
    goto: tf_sacristan

  tf_sacristan:
    text:
      - At dawn there are forty dozen. The minster's sacristan brings next year's contract and asks Sabeth to look it over. She studies it with care. It is upside down. She has worked the whole night by touch, and she cannot see it.
      - He is beginning to tilt his head. The minster will not buy from a blind woman with a shop full of fire.
    choices:
      - text: Give that here. I check all papers.
        if: hero == knight
        do: tf_sabeth = kept
        reply: It is perfectly true. You take it from her and read it out as you would a list of sentries, and turn it over to see if there is anything on the back.
        goto: tf_sabeth_thanks
      - text: She's showing it to me. Clause four is an insult.
        if: hero == countess
        do: tf_sabeth = kept
        reply: You have been reading across other people's desks since you were six. You recite the whole thing with scorn, and get her another halfpenny a dozen.
        goto: tf_sabeth_thanks
      - text: Read it out, would you? I never learnt, and I'm nosy.
        if: hero == yeoman
        do: tf_sabeth = kept
        reply: The sacristan sighs, takes it back and reads it to you very slowly, with explanations. You look as stupid as you can. Sabeth listens to every word.
        goto: tf_sabeth_thanks
      - text: She can't see it. Somebody should say so.
        do: [tf_sabeth = told, gold += 4]
        reply:
          - The sacristan folds the contract away and gives you fourpence for your candour. He is sure that something can be arranged with the Widow Pratt.
          - sabeth: Twenty-eight years, and I never sent them a bad one. Sir, feel them. Feel any one you like. Sir? Linnet, has he gone? What did you want to say that for?
        goto: tf_lane

  tf_sabeth_thanks:
    do: give candles
    text:
      - When he has gone she sends Linnet for water.
      - sabeth: I can see the flame. I can't see what it's on. The girl doesn't know, and she's not to, or she'll stay out of pity. Take a pound of the best. Now, what was it you wanted?
    goto: tf_sabeth_shop

  tf_sabeth_asks:
    text:
      - She wipes her fingers and feels along the edge of the roll, and then across all the other names.
      - sabeth: Eighty-eight pounds. That was to keep me when the light's quite gone. You'll have to tell me what it says. It's nothing that can hurt me?
    choices:
      - text: It only says you're owed, and you'll come and ask.
        do: [signed_sabeth = true, signers += 1]
        reply:
          - if: hero == yeoman
            text: That is what you were told it says.
          - You put your hand over hers and guide it to the place. She writes a large, handsome Sabeth Noakes, running a little uphill.
          - sabeth: There. I wouldn't have done that for the one with the cold.
        goto: tf_lane
      - text: I can't swear to that. Leave it for now.
        reply:
          - sabeth: That's a poor way to run a rebellion. Well, I'm here till I'm snuffed.
        goto: tf_lane

  tf_linnet:
    text:
      - first: A girl of fifteen is moving the shears four inches along the bench. A moment later Sabeth's hand comes down on them.
      - if: tf_act < 2 and tf_sabeth != told
        linnet: Yes. Quickly, please. She'll want the wick next.
      - if: tf_act < 2 and tf_sabeth == told
        linnet: She's been sitting in the back since he left. She won't eat. Ask what you want and then go away.
      - if: tf_act == 2 and tf_sabeth != told
        linnet: The players offered me Second Virtue. I said no. I get a third of the profits here, and I know where everything is.
      - if: tf_act == 2 and tf_sabeth == told
        linnet: The players offered me Second Virtue. I can't go now, she's lost the minster. I kept it quiet ten months. It took you one night.
    choices:
      - text: You keep moving things.
        once: true
        reply:
          - linnet: Things are where she left them. I only see that it's true.
      - text: Is there a back way on to the Pageant Master's stage?
        if: tf_act == 1
        do: tf_back_way = true
        reply:
          - linnet: Behind Hell, third plank from the left. It lifts. You come out over the tongue. There are mastiffs, for Cerberus, and he keeps them hungry so they'll act. One pie does it. I go most nights.
      - text: Would you go with the players, if you could?
        if: tf_act < 2
        once: true
        reply:
          - linnet: They leave on Thursday at six by the east gate. I know all the women's parts and Herod. I haven't thought about it.
      - {text: Let her get on, goto: tf_lane}
