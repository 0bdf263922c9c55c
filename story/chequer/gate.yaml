# Dusk: the gate, Jolland, the last reading of the stake, and the one telling of the four outcomes.
vars:
  ch_watches:
    start: 5
    min: 0
    max: 5
    show: Watches to dawn
    as: number
    show_if: visited(ch_arrive) and not visited(ch_vigil)
    help: What is left of the last night. An undertaking takes two, and a smaller thing one.
  ch_bray_off:
    start: false
    help: Bray will keep her men out of the counting hall.
  ch_alis_promised:
    start: false
    help: The hero promised to tell Alis in person.

scenes:
  ch_arrive:
    place: city_gate
    do: [dice_rounds = 0, days = 1, leave_on = 0, health = max_health]
    text:
      - if: hero == knight and signers < 3
        text: At five on the twenty-fourth of March the rebellion reaches the capital that you were to have held against it. It wipes its feet. It goes in under Pay Gate by twos, showing its sticks, and your own watch ticks it off on a list.
      - if: hero == knight and signers >= 3
        text: At five on the twenty-fourth of March the rebellion marches in under Pay Gate, by twos, and your old watch ticks it off. It is the best body of recruits that you ever raised. Several give you eyes right.
      - if: hero == countess and signers < 3
        text: The rebellion reaches the capital at five on the twenty-fourth of March, having spent a halfpenny a head on being barbered. It wipes its feet and goes in under Pay Gate, holding up its sticks. The watch is checking it against the invoice.
      - if: hero == countess and signers >= 3
        text: At five on the twenty-fourth of March the watch at Pay Gate takes delivery of the rebellion, barbered and in twos. Nothing is short. You have always been known for filling an order.
      - if: hero == yeoman and signers < 3
        text: You had thought that the capital would be taller. The rebellion gets there at five on the twenty-fourth of March, with its hair cut, and wipes its feet. It is run in under Pay Gate by twos, and counted. You have worked a gate like that, for a butcher.
      - if: hero == yeoman and signers >= 3
        text: It is five o'clock on the twenty-fourth of March, and they are being counted in at Pay Gate like ewes. You can pick out your own at any distance, as a shepherd can. They have all had their hair cut.
    goto: ch_arrive_own

  ch_arrive_own:
    text:
      - {if: hero == knight, text: "They have rehung the gate. It used to bar from the inside; now it bars from the road. It is good work, and you know who would have thought of it."}
      - {if: hero == countess, text: "You count them in, because you cannot stop. A stout man lifts his hat to you, and you have him at sixty pounds before it is back on his head."}
      - {if: hero == yeoman, text: "Wind south-west, rain by midnight. All that you need do for Tib and Annot is find a dry spot and have a lie-in. You have passed some very good dry spots since the abbey."}
      - One stick has a line to itself on the list, and the clerk keeps calling for it. Saltry? Saltry?
      - {if: hero == knight and great_tally == hamon, text: "It is down your trouser leg. You took it to buy {guessed_king ? a way in to him | a name that you have since had for nothing}, and Idony's town has been selling its pans ever since."}
      - {if: hero == countess and great_tally == idony, text: "You keep your elbow over it. With this in a ditch, Wat's sisters would have had a year and a day. He has not mentioned it once, all the way from the coast."}
      - {if: hero == yeoman and great_tally == wat, text: "It is in your quiver, with feathers glued on. It buys Tib and Annot a year and a day. The bank has had the pans out of Saltry for want of it, and you passed them on the road, on carts."}
      - {if: hero != knight and great_tally == hamon, text: "Hamon has it. You let him take it to buy a name, and he has had the name for nothing."}
      - {if: hero != countess and great_tally == idony, text: "Idony has it. It has kept the bank out of Saltry, and tomorrow it is good for thirteen thousand people, two of them Wat's sisters."}
      - {if: hero != yeoman and great_tally == wat, text: "Wat has it, and his sisters have a year and a day. The bank has had the pans out of Saltry for want of it. You passed them on the road, on carts."}
    choices:
      - {text: Go up to the gate., goto: ch_gate}

  ch_gate:
    text:
      - if: not guessed and signers < 3
        sergeant_bray: Not you. Rebels only. I've three names to keep out until noon tomorrow, for their own good, and you're a third of them. The rest I'm to resist, be overwhelmed by six, and shut the gate behind. Bit irregular, being told to lose. Stand clear of the timber.
      - if: guessed
        sergeant_bray: Rebels only. I've three names to keep out until noon, and yours has two lines under it. "Knows", it says. I wish I did. I'm to resist this lot, be overwhelmed by six and shut the gate behind them, and it's a bit irregular, being told to lose.
      - if: not guessed and signers >= 3
        sergeant_bray: They all keep pointing at you and saying you brought them. Well, you can't come in. Three names to be kept out till noon, for their own good. The rest I'm to resist, and be overwhelmed by six. Bit irregular, being told to lose.
      - {if: hero == knight, sergeant_bray: "Evening, sir. You're looking well, for a traitor."}
    choices:
      - text: Bray, what did I teach you about a gate like that?
        if: hero == knight
        do: ch_bray_off = true
        reply:
          - sergeant_bray: Bar on the outside, sir, it's a pen.
          - She looks at the bar, and at the old couple just going under it with a basket.
          - sergeant_bray: Ah. Pass, friend. My twelve are down for the hall in the morning. I think they've eaten something.
        goto: ch_inside
      - text: Sir Hamon, have a word with her.
        if: with_hamon
        do: ch_bray_off = true
        reply:
          - He has a dozen words with her. She goes white, in a soldierly manner.
          - sergeant_bray: Pass, friend. My twelve are down for the hall tomorrow, and I expect them to be ill.
        goto: ch_inside
      - text: I am bringing home the Glove from Tallow Fair.
        if: has(tf_glove)
        reply:
          - sergeant_bray: Can't shut a door on that. Can't let you in, either. Is it able to go by itself? No. Then you're its legs, and I've nothing about legs. Eyes right for the Glove.
        goto: ch_inside
      - text: Go in under the next beam, as a pair of legs.
        test: min(strength, 13) + random(1, 12) >= 16
        pass:
          do: gold += 6
          reply: It is green oak, fourteen feet long, with a hole bored through it every sixteen inches. The carter pays all his legs sixpence, and wonders aloud what it can be for.
        fail:
          do: max_health -= 4
          reply:
            - It is green oak, with a hole bored every sixteen inches. Under the arch the legs in front stop to sneeze, and you have all of it. Something goes in your shoulder that will not be back by morning.
            - sergeant_bray: Casualty. Take it inside. I've nothing about keeping out casualties.
        goto: ch_inside
      - text: Dive through between the wheels of a cart.
        test: min(speed, 13) + random(1, 12) >= 16
        pass:
          reply: You come up on the far side among a family from Thorn, and are counted as an aunt.
        fail:
          do: gold = gold - 10
          reply:
            - You get through. Your purse, on its string, goes round the axle, and pays out up Counter Street at a penny a turn, with children running after it.
            - sergeant_bray: I didn't see that. I was looking away, out of pity.
        goto: ch_inside
      - {text: You were told to lose. Begin with me. (a fight), goto: ch_gate_fight}

  ch_gate_fight:
    text:
      - sergeant_bray: Not to you, I wasn't. Watch! Real one! Flats only!
    battle:
      encounter: gate_watch
      allies: {ally_hamon: with_hamon, ally_idony: with_idony, ally_wat: with_wat, drover_dog: has_dog}
      win: ch_gate_won
      lose: ch_gate_lost

  ch_gate_won:
    text:
      - The watch sits about in the road. Several of the sworn stop to remark that there was no need for that, when everybody has been so pleasant.
      - sergeant_bray: Overwhelmed at ten to six. I'll put that down as early.
    goto: ch_inside

  ch_gate_lost:
    do: [ch_watches -= 1, health = max_health / 2 + 1]
    text:
      - You come round in the guardroom, to the sound of the first watch being rung out. The night has five, and that was one.
      - sergeant_bray: Difficulty here. I'm to keep you out, and the guardroom's in. I can't put you out without opening the gate, and I'm only to do that for the last cart. I've thought it over and you've escaped.
    goto: ch_inside

  ch_inside:
    text:
      - if: signers < 3
        text: The last cart comes through, with a bed on it and an old man in the bed, waving. The bar goes down on the far side. Factor Jolland's chair is under the arch, and he is not in it.
      - if: signers >= 3
        text: Those whom you signed have waited inside, to be sure that you got in. Then Osbert Tench's bed comes through on its cart, and the bar drops behind them all. Under the arch stands Factor Jolland's chair, empty.
      - {if: jolland_got == sim, text: "Sim Threap has been left to mind it, with a mastiff's chain round each wrist. His head has been shaved. His mother is ten yards off, and he has been told not to look."}
      - {if: jolland_got == sim, sim: "I'm tenpence now, with the training. {eb_sim_term ? It's six years and fifty-one weeks.} I'm to say that master's paid in full if they hang, so you're to go to bed early. He's hired some men to see that you do."}
      - {if: jolland_got == list, text: "On the seat is the abbey's list, with most of the houses ticked{eb_list_short ? , and a note of how many the novice left out | , and a cutting from Bess Arkle's pear tree}. His clerk has a message. Master is paid in full if they hang, so you are to go to bed early, and men have been hired to see to it."}
      - Then the wind gets under a great sailcloth on the Yard wall, and a carpenter, going up with the rope, screams for a hand.
    choices:
      - {text: Take the rope and haul him down. (+1 strength), do: strength += 1, goto: ch_sailcloth}
      - {text: Catch the loose corner before it clears the wall. (+1 speed), do: speed += 1, goto: ch_sailcloth}
      - {text: Pin it to the timber from where you stand. (+1 accuracy), do: accuracy += 1, goto: ch_sailcloth}
      - {text: "Lie on it, and be flogged by the end. (+1 defence)", do: defence += 1, goto: ch_sailcloth}

  ch_sailcloth:
    text:
      - if: not guessed
        text: For a moment you are under it, and see a beam with ten hooks, and another behind that. Then it is all tied down again. The sworn, who have seen nothing, give you a clap.
      - if: guessed
        text: For a moment you are under it. You have been building this in your head since the winter, and had the hooks further apart. There are ten to a beam. Outside, the sworn are giving you a clap.
    choices:
      - {text: Go and sit by Alis Threap., call: eb_news, goto: ch_alis}

  # Jolland saves this until he has the hero alone, wherever in the night that is.
  ch_stake:
    text:
      - {if: hero == knight and stake >= 4, jolland: "Your six were let out at three, Hamon. The magistrate had too much paper from you to go on ignoring. I had Fulke down for February, and I'd sold the boots."}
      - {if: hero == knight and stake >= 4, text: "So that is who they were, at dusk, six very thin men in a row by height, and the smallest holding up a slate. You had taken them for a deputation."}
      - {if: hero == knight and stake >= 2 and stake < 4, jolland: "Fulke died, Hamon. In February, as it turns out; I kept him on the books for the bread. He'd been giving his to the boy. He asked if you had sent, and I said I'd go and look, and I had my dinner."}
      - {if: hero == knight and stake >= 2 and stake < 4, text: "You passed the gaol at dusk. There were five faces at the grating, and a space, and you had hoped that he was asleep."}
      - {if: hero == knight and stake < 2, jolland: "Fulke died in February, Hamon. I kept him on the books for the bread. And Perrin has signed. You were teaching him, weren't you? You'll want to see how he's come on."}
      - {if: hero == knight and stake < 2, text: "It says that you did it all, and boasted. The P is backward. You had cured him of that, but you had only taught the right hand."}
      - {if: hero == countess and stake >= 4 and sa_starved == 0, jolland: "{visited(sa_assault) ? Not one starved | Six hundred and four} in Pantown, Idony, and bread until harvest. I sent a man to count. I have a barn full of flour there that I shall have to sell at the price of flour."}
      - {if: hero == countess and stake >= 4 and sa_starved == 0, text: "{visited(sa_assault) ? That leaves only the ones who were killed with things. | Six hundred and four, take away none. You do it again, for the pleasure.}"}
      - {if: hero == countess and stake >= 2 and sa_starved > 0 and (stake >= 4 or sa_starved > 14), jolland: "Pantown will eat until harvest, Idony, after a fashion. You've caught up. It's easier with {sa_starved} fewer, of course. I wonder whether you allowed for that."}
      - {if: hero == countess and stake >= 2 and sa_starved > 0 and (stake >= 4 or sa_starved > 14), text: "You did. It is in your own figures, as a saving."}
      - {if: hero == countess and stake >= 2 and stake < 4 and sa_starved <= 14, jolland: "Fourteen in Pantown, Idony, all told. All over sixty. They passed their bowls down the table and said they'd eaten. The rest will see harvest, so you could call it well managed."}
      - {if: hero == countess and stake >= 2 and stake < 4 and sa_starved <= 14, text: "He has brought you the names. You know what each of them earned in a year, and one of their faces."}
      - {if: hero == countess and stake < 2, jolland: "Forty-one in Pantown, Idony, all told. I supplied the boards. Twelve of them I was able to do from offcuts."}
      - {if: hero == countess and stake < 2, text: "He has brought you the bill, since you are the landlord. You check it, because there is nothing else to do with your eyes. It is correct."}
      - {if: hero == yeoman and stake >= 4, jolland: "Tib has cleared the arrears, Wat. She made my man give her a receipt, and the little one corrected it. So they keep the cow. Until noon tomorrow they're as free as I am."}
      - {if: hero == yeoman and stake >= 4, text: "The cow will be due in May. You had not let yourself work that out."}
      - {if: hero == yeoman and stake >= 2 and stake < 4, jolland: "I've had the cow, Wat. She didn't quite cover it, so I had the door. Tib held it while they knocked the pins out. They've hung a sack, and I'm told it's been a wet month."}
      - {if: hero == yeoman and stake >= 2 and stake < 4, text: "Your father made that door. All three of you are on the edge of it, in notches."}
      - {if: hero == yeoman and stake < 2, jolland: "Annot has come to me, Wat, against the arrears. She sleeps in with the dogs. She brought a book, so I've let her keep it, and stopped the candle."}
      - {if: hero == yeoman and stake < 2, text: "He takes a brown plait out of his glove, shows it to you, and puts it back."}
      - He looks at your face until he has had all of it.
    return: true

  ch_alis:
    text:
      - {if: jolland_got != sim, text: "Alis is cutting one crust into three, and then putting a piece back."}
      - {if: jolland_got == sim, text: "Alis has his clogs on a string round her neck. She is cutting one crust into three. Nan gets a piece."}
      - {if: jolland_got == sim, alis: "He's grown. It's a week, and he's grown. No, you can stop there, I want you where I can see you."}
      - if: jolland_got != sim
        alis: I've not come to ask for anything. I thought I'd see it done, whichever it is. Then I can tell them who it was.
      - if: jolland_got == sim
        alis: I'm not here about Sim. I've still one left, and I thought I'd see what you do with her.
    choices:
      - text: I am looking for a way that costs nobody.
        reply:
          - alis: He's looked since June, and he's cleverer than you. Go on, then. What have you got?
        goto: ch_dusk
      - text: Whatever I do, I will come and tell you myself.
        do: ch_alis_promised = true
        reply:
          - alis: I'll be by the pump. What is there to do?
        goto: ch_dusk

  ch_dusk:
    do:
      - ch_stair_held = with_hamon or with_idony or with_wat or gunnora_kept
      - ch_stick_near = (great_tally == hamon and (hero == knight or with_hamon)) or (great_tally == idony and (hero == countess or with_idony)) or (great_tally == wat and (hero == yeoman or with_wat))
    text:
      - "**Let it happen**, and three hundred hang, and the north is free. Any other way takes two or three watches to make ready, and there are {ch_watches == 5 ? five | four} until dawn."
      - "**Expose the king.** The sworn live, and own the north. The Council needs three proofs tonight, and him unhurt tomorrow. {proof == 3 ? {forged_dead or forged_jolland ? *You have three, but a forger needs the Mint's die too.* | *You have three.*} | {proof == 2 ? *You have two, and the Mint has a third.* | *You have one. It is out of reach.*}}"
      - "**Burn the tallies.** No one is hanged, owned or paid, or lends in the next famine. It takes the loft key, and a friend to hold the stair. {ch_stair_held ? *You have the friend.* | {knows_marget or proof == 3 ? *The Captain might, once beaten.* | {proof == 2 ? *The Captain might, shown a third proof.* | *You have no such friend.*}}}"
      - "**Rebel alone.** The sworn give you their claims, and you are the only traitor. They have all borrowed, so they are sold up, with their children. It takes three watches, five voices, no bloodshed, and the Saltry tally. {signers + warned < 5 + sabeth_lied + (jolland_got == list and not eb_list_short) ? *Too few would speak for you.* | {ch_stick_near ? *It could be done.* | *The tally has gone over to the Captain.*}}"
    choices:
      - {text: Go up Counter Street., goto: ch_street}
