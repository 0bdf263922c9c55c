scenes:
  tf_lines:
    place: pageant_yard
    do: tf_casting = true
    text:
      - oddy: I am Alpha and, hot mutton, Omega, mind the gravy. That's as far as I've got. Nine lines, they've given me, all wrote down lovely.
      - The page is soft with carrying, and has never been unfolded.
      - oddy: I never, nice and hot, I never learnt. They picked me for the voice. And all the little ones from the foundling house are coming.
      - {if: hero == yeoman, text: '"That makes two of us." You get a passing angel to say it over once, which is enough, since you have never had anywhere else to keep things.'}
    choices:
      - text: Lay out nine pies, and give each a line
        reply:
          - He has never forgotten an order. He goes along the row, stern and perfect, and stops at the seventh.
          - oddy: '"I was hungry and ye fed me." Is that what it says? Well, you would, wouldn''t you?'
        goto: tf_name

  tf_name:
    text:
      - oddy: We're a damned soul short tonight, and I'll put in a word. Now, that queue. I get to the front, and I don't like to do a cross, not being who I am this week.
      - {if: hero != yeoman, text: "You show him in flour, on the tray. A pie, two half pies with a skewer each, and a pastry fork. O, D, D, Y."}
      - {if: hero == yeoman, text: "It is painted on his tray. You copy it in flour, as you would a hoofprint, and he copies you. A pie, two half pies and a fork."}
    goto: tf_oddy_asks

  tf_oddy_asks:
    text:
      - {if: not signed_oddy, oddy: "I could do it in ink, I think. It's all right, is it, this roll? Only there's two dozen children eat off me."}
      - {if: signed_oddy, oddy: "I've done it on, lovely and hot, two dozen lids already. Was it spelt wrong?"}
    choices:
      - text: "{guessed ? [Lie]} It is all right. Sign just there."
        if: not signed_oddy
        do: {if: guessed, do: signed_knowing += 1}
        goto: tf_oddy_signs
      - text: Everyone on that roll is going to be hanged, Oddy.
        if: guessed
        do:
          - warned_oddy = true
          - warned += 1
          - gaps += 1
          - {if: signed_oddy, do: [signed_oddy = false, struck_oddy = true, signers -= 1]}
        reply:
          - oddy: For lending?
          - He does not try to sell you anything. After a while he rubs out the flour with his sleeve{struck_oddy ? , and you do the same for the ink with a knife}.
          - oddy: I'd have liked to see it on something that kept.
        goto: tf_clock
      - {text: "{signed_oddy ? It was spelt beautifully. | Keep practising, for now.}", goto: tf_clock}

  tf_oddy_signs:
    do: [signed_oddy = true, signers += 1]
    text:
      - It takes him four minutes, with his tongue out. The O has a crimped edge.
      - oddy: Thirty-one pounds five. And that's me, that is. Anybody could pick that up, that's never met me, and know just who to come for.
      - {if: guessed, text: "They could. You blot it for him."}
      - He calls two angels over to look.
    goto: tf_clock

  tf_hamon:
    place: pageant_yard
    text:
      - On a cart, a man stuffed with bolsters and wearing a paper crown is eating a baby made of bread. The play is called King Glutton.
      - hamon: The king has one egg for his dinner. Latterly he had only the top. I am going up there to correct this.
    choices:
      - text: Go up with him, and hold the steps against the constables
        test: min(strength, 12) + random(1, 12) >= 15
        do: trust_hamon += 1
        pass:
          reply:
            - You hold them for as long as it takes. He covers the egg, the belt and the dole bread, to a silent yard, and comes down.
            - hamon: I have not had a door kept for me before. It is restful.
        fail:
          do: tf_hours += 1
          reply:
            - He gets as far as the egg. You spend an hour more side by side in the stocks, and some of the turnips are frozen.
            - hamon: You had no opinion on the egg. You came anyway. Lean left, that boy has the range.
        goto: tf_clock
      - text: Let him go, and take his turnips for him in the stocks
        test: min(defence, 11) + random(1, 12) >= 14
        do: trust_hamon += 1
        pass:
          reply:
            - You stand in front of him with your hands behind you until the crowd gets bored.
            - hamon: That is the correct position. Who taught you?
        fail:
          do: health -= 14
          reply:
            - The fourth is a mangel-wurzel. When you come round, he has got one hand out of the stocks, which is not supposed to be possible, and is holding it over your face.
            - hamon: Lie still. You were relieved at ten past.
        goto: tf_clock
      - text: Lead the constables off round the wagons while he speaks
        test: min(speed, 12) + random(1, 12) >= 15
        do: trust_hamon += 1
        pass:
          reply:
            - You take them through Heaven, Hell and a wash-house. Each time that you pass the cart he has got to another meal.
            - hamon: A diversion. I have read of them. I was able to cover supper.
        fail:
          do: health -= 10
          reply:
            - You get as far as Noah's Ark, which has a low beam. They put you in the stocks beside him, unconscious, and he keeps the turnips off you with his hat.
            - hamon: You drew them for nearly four yards. I shall put it in my report.
        goto: tf_clock
      - text: Stand below the cart, and knock down whatever is thrown
        test: min(accuracy, 12) + random(1, 12) >= 15
        do: trust_hamon += 1
        pass:
          reply:
            - You meet each turnip with another. The yard gets so interested that it lets him finish.
            - hamon: I was not hit. I am not used to it, and I lost my place.
        fail:
          do: health -= 10
          reply:
            - You stop the first with a turnip and the rest with your face.
            - hamon: The second method is the one that I use. Thank you.
        goto: tf_clock
      - text: Sell turnips to the crowd (gain 3 pence)
        do: [trust_hamon -= 1, gold += 3]
        reply:
          - He is in the stocks within a minute. He does not duck, and he does not take his eyes off the basket.
          - hamon: You had a good position there. I noted it.
        goto: tf_clock
