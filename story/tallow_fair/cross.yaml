scenes:
  # Every errand ends here, so that what falls due at a set hour happens.
  tf_clock:
    branch:
      - {if: tf_act >= 2, goto: tf_cross}
      - {if: tf_act == 0 and tf_hours >= 3, goto: tf_noon}
      - {if: tf_hours >= 6 and not freed_joan and not visited(tf_hammer), goto: tf_hammer}
      - {if: tf_hours >= 9, goto: tf_too_late}
      - {if: tf_hours == 8, goto: tf_dusk}
      - goto: tf_cross

  tf_cross:
    place: fair_cross
    travel: true
    text:
      - if: tf_hours == 0 and not guessed
        text: Nine o'clock. The queue is singing. Jolland's clerk has set up his desk where he can see you.
      - if: tf_hours == 0 and guessed
        text: Nine o'clock. The queue has started a round, and it is a good one for keeping warm. They move up a place about once a verse.
      - {if: tf_hours == 1, text: "Ten. A man in the queue is showing his son which notch was the cow."}
      - {if: tf_hours == 2, text: "Eleven. A hobby-horse has gone past Tripp's table three times, and seems to be pacing it out."}
      - {if: tf_hours == 3, text: "Just gone noon, and five hours to the Doom. Tripp is finding his pens in the gutter."}
      - {if: tf_hours == 4, text: "One o'clock. The queue is still there, keeping its places."}
      - {if: tf_hours == 5, text: "Two. Jolland's men are carrying a brazier into the Moot Hall, though it has a good fireplace. This is the last hour at which you could give the afternoon to your own people."}
      - {if: tf_hours == 6, text: "Three. The shadow of the Cross has reached the fish stall."}
      - {if: tf_hours == 7, text: "Four. The lamplighters are out, and the crowd has begun to drain towards the Pageant Yard."}
      - {if: tf_hours == 8, text: "The square is empty. Begin anything now, and the roll will be read out without you."}
      - if: tf_hours == 9 and not guessed
        text: The stalls are down. There is a light in three windows of the Moot Hall, and a constable a few steps behind you.
      - if: tf_hours == 9 and guessed
        text: The stalls are down, and so is every name that was in the queue. A constable follows you toward the three lit windows of the Moot Hall.
    choices:
      - text: Hold the roll for the queue, until noon at latest (an hour)
        if: tf_act == 0 and not visited(tf_signing)
        do: tf_hours += 1
        goto: tf_signing
      - text: Have the Captain's odd penny assayed, before noon (an hour)
        if: tf_act == 0 and not visited(tf_assay)
        do: tf_hours += 1
        goto: tf_assay
      - text: They are rehearsing a play about the king. See it, before noon (an hour)
        if: hero == knight and tf_act == 0 and not visited(tf_kn_rehearsal)
        do: tf_hours += 1
        goto: tf_kn_rehearsal
      - text: Hamon has seen a play about the king, and is taking off his gloves. Follow him, before noon (an hour)
        if: hero != knight and tf_act == 0 and not visited(tf_hamon)
        do: tf_hours += 1
        goto: tf_hamon
      - text: "{hero == countess ? Jolland's stall is flying your colours | Idony is glaring at Jolland's stall}. Go over, before three"
        if: tf_hours < 6 and not (visited(tf_co_stall) or visited(tf_idony))
        goto: tf_way_stall
      - text: Jolland has one lot still to sell. Go back, before three
        if: tf_hours < 6 and not freed_joan and (visited(tf_co_stall) or visited(tf_idony))
        goto: tf_way_stall
      - text: "Go down Wick Lane, {tf_hours <= 5 and tf_sabeth == waiting ? where the chandler needs help by two | about boots for Pinch}"
        if: (tf_hours <= 5 and tf_sabeth == waiting) or (tf_act < 2 and tf_pinch != shod and not visited(tf_no_boots))
        goto: tf_way_wick
      - text: "Go out to the Butts, {hero == yeoman and not visited(tf_ye_rafe) ? where a man from home is asking for you | for the shooting or the fight with Jolland's men}"
        if: tf_act == 1 and ((tf_hours < 8 and not (visited(tf_contest) and visited(tf_company))) or (hero == yeoman and not visited(tf_ye_rafe)))
        goto: tf_way_field
      - text: Wat wants a letter written, and will not ask twice (an hour)
        if: hero != yeoman and tf_act == 1 and not visited(tf_wat)
        do: tf_hours += 1
        goto: tf_wat
      - text: Teach the pieman to be God by dusk. He can get you into the cast (2 hours)
        if: tf_act == 1 and tf_hours <= 6 and not visited(tf_lines)
        do: tf_hours += 2
        goto: tf_lines
      - text: Go back to Sabeth Noakes about the roll
        if: tf_sabeth == kept and not warned_sabeth and not struck_sabeth and (guessed or not signed_sabeth)
        goto: tf_sabeth_asks
      - text: Go back to Oddy about the roll
        if: visited(tf_lines) and not warned_oddy and not struck_oddy and (guessed or not signed_oddy)
        goto: tf_oddy_asks
      - {text: Stay for King Glutton, if: tf_act == 2 and visited(tf_kn_rehearsal) and not visited(tf_kn_play), goto: tf_kn_play}
      - {text: Speak to the old woman where the stall was, if: tf_act == 2 and visited(tf_co_stall) and not visited(tf_co_widow), goto: tf_co_widow}
      - {text: Catch the north carrier, if: tf_act == 2 and visited(tf_ye_rafe) and not visited(tf_ye_parcel), goto: tf_ye_parcel}
      - text: Find the other two, and tell them what the roll is for
        if: guessed and guess_told_hamon + guess_told_idony + guess_told_wat < 2
        call: guess_tell
      - {text: Catch Master Tripp by himself, goto: tf_tripp}
      - {text: "Go into the Snuffers, for stores, beds, gossip and ink", goto: tf_inn}
      - {text: Watch the jugglers until noon, if: tf_act == 0, do: tf_hours = 3, goto: tf_clock}
      - text: "Give the rest of the daylight to {hero == knight ? your men in gaol | {hero == countess ? Saltry's flour | the jar at home}} ({8 - tf_hours} hours)"
        if: tf_act == 1 and tf_hours <= 5
        do: [tf_hours = 8, early = true]
        goto: tf_in_hand
      - {text: "{tf_hours == 8 ? Run for the Pageant Yard after all | Wait for dusk}", if: tf_act == 1 and tf_hours > 5, do: tf_hours = 8, goto: tf_clock}
      - {text: Answer the summons. There will be no coming back., if: tf_act == 2, goto: tf_passage}

  tf_way_stall:
    text: "{visited(tf_idony) or visited(tf_co_stall) ? {hero == countess ? You have | Idony has} done all that can be done with his books. One lot is still to be sold. | It has the longest queue after Tripp's, and nothing on the counter but tickets.}"
    choices:
      - text: Go through his books, and see what he is selling in your name (an hour)
        if: hero == countess and tf_hours < 6 and not visited(tf_co_stall)
        do: tf_hours += 1
        goto: tf_co_stall
      - text: Idony means to wreck Jolland's stall, and needs a second. Go, before three (an hour)
        if: hero != countess and tf_hours < 6 and not visited(tf_idony)
        do: tf_hours += 1
        goto: tf_idony
      - {text: Look at the lot that Jolland is selling at three, if: tf_hours < 6 and not freed_joan, goto: tf_joan}
      - {text: Go back to the Cross, goto: tf_cross}

  tf_way_wick:
    text: The cobbler has the corner, and the rest is chandlers.
    choices:
      - text: Help the chandler, who will lose the minster's order. Start by two (2 hours, or 3 if you are clumsy)
        if: tf_hours <= 5 and tf_sabeth == waiting
        do: tf_hours += 2
        goto: tf_dipping
      - text: Get Pinch some boots. He knows every back way in town (an hour)
        if: tf_act < 2 and tf_pinch != shod and not visited(tf_no_boots)
        do: tf_hours += 1
        goto: tf_cobbler
      - {text: Go back to the Cross, goto: tf_cross}

  tf_way_field:
    text: "{visited(tf_company) ? The lists are over, and being raked. | There is a glove on a pole, for fighting.} {visited(tf_contest) ? You have had your turn at the targets. | There is a ham, for shooting.}"
    choices:
      - text: Find the old man from the Cloughs who was asking for you at the Butts (an hour)
        if: hero == yeoman and tf_act == 1 and not visited(tf_ye_rafe)
        do: tf_hours += 1
        goto: tf_ye_rafe
      - text: Try the targets at the Butts, for a ham or a shilling (an hour)
        if: tf_act == 1 and tf_hours < 8 and not visited(tf_contest)
        do: tf_hours += 1
        goto: tf_butts
      - text: Lead a company in the lists against Jolland's, for a prize that his court must honour (an hour)
        if: tf_act == 1 and tf_hours < 8 and not visited(tf_company)
        do: tf_hours += 1
        goto: tf_lists
      - {text: Go back to the Cross, goto: tf_cross}

  tf_in_hand:
    text:
      - if: hero == knight
        text: You find a magistrate asleep in the Snuffers, and swear six statements at him, one for each man of your watch. Each says where the man stood that night and that he was ordered to. It will get them moved upstairs, where there is straw.
      - if: hero == countess
        text: You go round the fair buying sweepings. The wafer-man has half a sack, and the players have a stone of it for whitening souls. You load the cart yourself, without bending, and pay off the carter in candle-ends and menaces.
      - if: hero == yeoman
        text: You carry benches into the Pageant Yard, two at a time, at a farthing the pair. It goes north in the toe of a stocking, with a drover who has reason to be afraid of Tib.
    goto: tf_clock

  tf_tripp:
    text:
      - {if: tf_act == 0, text: "Tripp has slipped behind the Cross for a minute, to warm the ink in his armpit."}
      - {if: tf_act == 1, text: "Tripp is sitting by himself in the minster porch, ruling lines on nothing."}
      - {if: tf_act == 2, text: "A woman from the queue has brought Tripp a dumpling. He has thanked her twice, carried it up an alley and left it on a wall."}
    choices:
      - text: Ask Master Tripp for a word in private.
        if: clue_law + clue_distraint + clue_owed + clue_seal + clue_coin + clue_script >= 2 and not guessed
        call: guess_tripp
      - text: You promised me the forger's name.
        if: hero == knight and not guessed_king
        once: true
        reply:
          - tripp: For a full roll, Sir Hamon. What will you do when you have it?
          - '"Report him to the king."'
          - tripp: Yes. Yes, of course you will. Give me that glove, it's going at the thumb.
      - text: I have been thinking who else can get at the seal.
        if: hero == knight and guessed_king
        once: true
        reply:
          - '"There is the barber. There is a woman who does the sheets."'
          - tripp: Is she good at sums?
          - '"She could have been concealing it." You have been through the whole household twice, and she is the best that you have got.'
      - text: When does the siege of my house lift?
        if: hero == countess and not guessed
        once: true
        reply:
          - tripp: It'll be over by Lady Day, my lady. I can promise that. You turned nineteen the week it began, and I don't suppose anyone noticed. I've got you a pencil.
          - You had not noticed yourself, until the Thursday.
      - text: Is there work in this after Lady Day?
        if: hero == yeoman and not guessed
        once: true
        reply:
          - tripp: I shouldn't count on it. I'd go home, Wat. Is the rowan still there, by the ford?
          - '"You take a great interest in that tree, for a southerner."'
          - tripp: Oh, one sees a lot of maps.
      - text: One of them has brought a chair, Tripp.
        if: guessed
        once: true
        reply:
          - tripp: Mistress Aldous. Five pounds two. She offered it to me.
      - text: A man with a cold bought the Captain's speeches.
        if: visited(tf_crewe) and not guessed
        once: true
        reply:
          - tripp: Fourpence a page, and he would put in thunder. Bishops don't write their own sermons either. The sticks were cut, and the money is owed. I was very particular about that.
      - {text: Leave him, goto: tf_cross}

  tf_joan:
    text:
      - if: not guessed
        text: Jolland is selling the pledged forward. If the king does not pay, each ticket is good for one northerner. Today's best lot has a frame to itself. "Joan Ash, High Scar. Nine years. Can card wool. Afraid of geese."
      - if: guessed
        text: Here is the other side of Tripp's sum, with prices on. Jolland is selling the pledged in advance, a ticket each, good if the debt stands. One has a frame to itself. "Joan Ash, High Scar. Nine years. Can card wool. Afraid of geese."
      - jolland: Thirty-five pence down secures her, and you may burn the ticket if you like. Otherwise I've a man coming at three. He keeps geese. It's what drew him to her.
    choices:
      - text: Buy the ticket and burn it (35 pence)
        if: gold >= 35
        locked: He will not take thirty-four.
        do: [gold -= 35, freed_joan = true]
        reply:
          - He holds the candle for you. It takes about as long as a sneeze.
          - jolland: She'll never know, of course. Would you like to see her brother's?
        goto: tf_cross
      - {text: Walk away, goto: tf_cross}

  tf_hammer:
    text:
      - if: not guessed and stake < 4
        text: At three a hammer falls, across the square, where Jolland is selling the pledged northerners in advance. The lot was Joan Ash of High Scar, aged nine and afraid of geese. She has gone for spring delivery, to a man with feathers on his sleeves.
      - if: guessed
        text: A hammer falls at three. Jolland has sold Joan Ash of High Scar, who is nine and afraid of geese, to a man with feathers on his sleeves, for spring delivery. If Tripp's sum comes out, the man has wasted his money. If you spoil it, he has not.
      - if: not guessed and stake >= 4
        text: You are thinking of home when the three o'clock hammer falls. Jolland is selling northerners in advance, and that was Joan Ash, aged nine, to a goose farmer. She fetched thirty-five pence. You know just how long that would keep your own people.
    goto: tf_clock
