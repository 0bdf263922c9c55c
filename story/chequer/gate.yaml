vars:
  ch_bray_off:
    start: false
    help: Bray will keep her men out of the counting hall.
  ch_alis_promised:
    start: false
    help: The hero promised to tell Alis in person.

scenes:
  ch_arrive:
    place: city_gate
    do: dice_rounds = 0
    text:
      - The rebellion reaches the capital at five in the afternoon on the twenty-fourth of March, and wipes its feet.
      - It has had its hair cut. It has brought presents for cousins. It goes in under Pay Gate by twos, holding up its sticks, and the watch ticks it off on a list and hopes that it will enjoy its stay.
    goto: ch_arrive_own

  ch_arrive_own:
    text:
      - {if: hero == knight, text: "You have been away a hundred and thirty-three days. They have rehung the gate. It used to bar from the inside, like any gate; now it bars from the road. It is good work, and you know who would have thought of it."}
      - {if: hero == countess, text: "You count them in, because you cannot stop. A green hood, about ninety pounds. Two brothers with a cheese, say forty. You used to do this to be clever. A stout man lifts his hat to you, and you have him at sixty before it is back on his head."}
      - {if: hero == yeoman, text: "Wind south-west, rain by midnight. All that you need do for Tib and Annot is find a dry spot and have a lie-in. You have passed some very good dry spots since the abbey, and had a look at each."}
      - A halberd comes down in front of you.
    goto: ch_gate

  ch_gate:
    text:
      - speaker: sergeant_bray
        first: Not you. Rebels only. I've three names to keep out until noon tomorrow, for their own good, and you're a third of them.
        later: Still not you, I'm afraid.
      - {if: hero == knight, speaker: sergeant_bray, first: "Evening, sir. You're looking well, for a traitor. It says here five foot with a red beard, but I was told you'd be the other one."}
    choices:
      - text: What are your orders, Sergeant?
        reply:
          - sergeant_bray: Offer token resistance. Be overwhelmed by six. Once they're all in, shut the gate. Bit irregular, being told to lose. Bit more irregular being told what time.
          - sergeant_bray: Anything in writing that made sense of it, I'd take kindly. Failing that it's rebels and timber, and nobody looks at who's under the timber.
      - text: Bray, what did I teach you about a gate like that?
        if: hero == knight
        do: [ch_bray_off = true, gold += 9]
        reply:
          - sergeant_bray: Bar on the outside, sir, it's a pen.
          - She looks at the bar, and at the old couple just going under it with a basket.
          - sergeant_bray: Ah. My twelve are down for the hall in the morning, sir. I think they've eaten something. And that's ninepence from the mess. We had a collection when you were disgraced.
        goto: ch_inside
      - text: Sir Hamon, have a word with her.
        if: with_hamon
        do: [ch_bray_off = true, gold += 9]
        reply:
          - He has a dozen words with her. She goes white, in a soldierly manner.
          - sergeant_bray: Pass, friend. My twelve are down for the hall tomorrow, and I expect them to be ill. Take the gate money, I don't care to have it on me.
        goto: ch_inside
      - text: Read these, and look at the handwriting.
        if: proof >= 2
        locked: One paper alone would tell her nothing.
        do: [ch_bray_off = true, gold += 9]
        reply:
          - She reads with a finger. Then she gets out her own orders, and lays them alongside.
          - sergeant_bray: Well, it makes sense. I did ask. In you go, and take the gate money. My twelve won't be in the hall tomorrow. I've just remembered that they can't do stairs.
        goto: ch_inside
      - text: Get under the next load of timber.
        do: [health -= 6, gold += 9]
        reply: It is green oak, fourteen feet long, with a hole bored through it every sixteen inches. You go in as the middle pair of legs. The carter pays all his legs ninepence, and asks if you have any idea what it is for.
        goto: ch_inside
      - {text: You were told to lose. Begin with me., goto: ch_gate_fight}

  ch_gate_fight:
    text:
      - sergeant_bray: Not to you, I wasn't. Watch! Real one!
    battle:
      encounter: gate_watch
      allies: {ally_hamon: with_hamon, ally_idony: with_idony, ally_wat: with_wat, drover_dog: has_dog}
      win: ch_gate_won
      flee: ch_gate

  ch_gate_won:
    text:
      - The watch sits about in the road. Several of the sworn have stopped to say that there was no need for that, when everybody has been so pleasant.
      - sergeant_bray: Overwhelmed at ten to six. I'll put that down as early.
    goto: ch_inside

  ch_inside:
    text:
      - Behind you the last cart comes through, with a bed on it and an old man in the bed, waving. Then the gate closes, and you hear the bar go down on the far side.
      - At dawn they will climb the king's stair to ask for their money. As they enter, he will be killed. At noon their names will be read, and the next day they will hang, and the north will be free.
      - To have any say in that, you must be on the stair ahead of them. You have one evening to find a way into Chequer Yard, and anything else that might give you a choice.
    choices:
      - {text: Follow the crowd up Counter Street., goto: ch_street}
      - {text: Stay by the gate a moment., goto: ch_gate_inside}

  ch_gate_inside:
    place: city_gate
    travel: true
    text:
      - first: Those with no money for lodgings have settled under the arch. Alis Threap is among them, cutting one crust into three and then putting a piece back.
        later: Under the arch the people who could not pay for beds are arranging their feet.
    choices:
      - text: Bray, come and see what the carpenters are making.
        if: not ch_bray_off and visited(ch_wright_told)
        do: ch_bray_off = true
        reply:
          - She is gone a quarter of an hour.
          - sergeant_bray: I ticked them in. I told one of them where to get a good pie. My twelve won't be in the hall tomorrow, and if anyone wants to know why he can come down and ask me.
      - text: Ask Bray who will be guarding the king.
        if: not ch_bray_off
        reply:
          - sergeant_bray: Captain Dace and the household, and twelve of mine. I'd need a reason to have them elsewhere. Something I could go and look at. There's a lot of hammering in the Yard, and I've been told it's a grandstand.
      - {text: Sit down by Alis., if: not visited(ch_alis), goto: ch_alis}
      - text: Sleep for an hour under the arch.
        do: health = max_health
        reply: You are given a place between a tinker and the drain. Somebody's child uses you as a bolster, and complains of the stuffing.
      - {text: Go up Counter Street., goto: ch_street}

  ch_alis:
    text:
      - alis: I've not come to ask you for anything. I thought I'd see it done, whichever it is. Then I can tell them who it was.
      - {if: hero == knight, alis: "They say you'd do anything he told you. I never thought I'd be glad of a man like that."}
      - {if: hero == countess, alis: "If we're to be yours, there's a thing I didn't say on the road. Nan can't have milk. It brings her out."}
      - {if: hero == yeoman, alis: "Well, you've had your look. They're your own sisters, and you're still walking. What are you after?"}
    choices:
      - text: I am looking for a way that costs nobody.
        do: give bread
        reply:
          - alis: He's looked since June, and he's cleverer than you. You'd better have the third piece. I keep cutting it.
        goto: ch_gate_inside
      - text: Whatever I do, I will come and tell you myself.
        do: [health += 15, ch_alis_promised = true]
        reply:
          - alis: I'll be by the pump.
          - She moves up, and you have ten minutes of her blanket.
        goto: ch_gate_inside
