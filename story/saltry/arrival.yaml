# Tuesday: the camp, Tripp's orders, Jolland, and the council of war.
scenes:
  sa_arrive:
    place: salt_causeway
    do:
      - days = 29
      - leave_on = 23
      - dice_rounds = 0
      - health = max_health
      - {if: last_barge == corn, do: sa_sacks += 1}
      - {if: last_barge == sick, do: sa_sacks -= 1}
      - {if: hero == countess and stake >= 4, do: sa_sacks += 2}
    text:
      - The host is camped on the last dry acre, making ladders. Two miles out, across shining mud, stand a town and a keep patched with white.
      - {if: last_barge == corn, text: "The barge from Eel Stairs lies under the town wall, swept clean. Pantown has lived on Ibbot's forty sacks since Advent. On the stern is a mark like Avice's flood marks, about as high as her boy was when you left him on the quay."}
      - {if: last_barge == sick, text: "Avice's boy is walking again, at Eel Stairs, because you gave him the last barge. Pantown had cleared a mooring for it. Ibbot walked home without her forty sacks, and had to go from door to door, explaining."}
      - {if: hero == knight, text: "The ladders are five feet too short. You have told the carpenter before considering whose side that puts you on."}
      - {if: hero == countess, text: "You can see your bedroom window. The shutter has still not been seen to."}
      - {if: hero == yeoman, text: "The wind has come a long way without meeting anything. You would have to aim at the next parish."}
      - For three weeks you have been getting the wagons here.
    choices:
      - {text: You put your shoulder to them. (+1 strength), do: strength += 1, goto: sa_road_news}
      - {text: You ran ahead to find the fords. (+1 speed), do: speed += 1, goto: sa_road_news}
      - {text: You got the drivers their rabbits. (+1 accuracy), do: accuracy += 1, goto: sa_road_news}
      - {text: "You slept under them, in February. (+1 defence)", do: defence += 1, goto: sa_road_news}

  sa_road_news:
    call: {scene: tf_news, then: sa_lines}

  sa_lines:
    text: A lad with a scythe, who has walked behind you from Tallow Fair, is asking whether the people at the top are allowed to push.
    choices:
      - {text: Report to Master Tripp., goto: sa_briefing}
      - text: Ask the carpenter who the ladders are for.
        once: true
        reply:
          - sa_carpenter: Lord Piers. He's the one who's secretly paying us all, so as to be king. He's also the enemy. I've not had time to fit it together.

  sa_briefing:
    do: gold += 12
    text:
      - tripp: There you are! Here's your shilling. Now. Saltry is owed a third of the whole debt, and without it the roll's a parish outing. Lord Piers must sign. This is Tuesday. On Monday our people go up the ladders, and I can't get them to promise to be careful.
      - tripp: Allow a day for his lordship. And the town has bread for {days + sa_sacks - 28} days. After that, each one you take will be paid for by the old people.
      - {if: guessed, text: "He does not say what the signature is for. He has moved the inkwell so that it stands between you."}
    branch:
      - {if: hero == knight, goto: sa_price_hamon}
      - {if: hero == countess, goto: sa_price_idony}
      - {goto: sa_price_wat}

  sa_price_hamon:
    text:
      - tripp: About your forger, Sir Hamon. I said a full roll. I've been told to say a full roll and the Saltry tally. I think you've noticed how the young lady sits.
      - You noticed in November. It is sewn down the back of her coat.
    choices:
      - text: I will see what can be done.
        reply: You have known a good many men who said that. You were generally thought to say it well.
        goto: sa_factor
      - text: I do not rob girls.
        do: sa_scruple = true
        reply:
          - tripp: No. I was told you always find a way to do what's wanted. It was meant as praise.
        goto: sa_factor

  sa_price_idony:
    text:
      - tripp: The siege lifts the hour he signs, my lady. I'd take your own name, only you're his ward.
      - It was to lift when you brought in the other towns. You have brought in three, and have a chilblain for each.
    choices:
      - text: Then I am owed for three towns. Itemise it.
        reply: He does, with shoe leather as a separate head. It comes to the shilling.
        goto: sa_factor
      - text: If one ladder touches my town, I burn your roll.
        do: sa_scruple = true
        reply:
          - tripp: Would you? Would you really?
          - It sounds almost like a request.
        goto: sa_factor

  sa_price_wat:
    text:
      - tripp: You needn't go over, Wat. Send the other two. It's a dismal place, and there's a woman at the store who'll talk your ear off with lists.
      - The same money for less work. You walk all round it, looking for the hook.
    choices:
      - text: What's over there that I shouldn't see?
        do: sa_scruple = true
        reply:
          - tripp: Salt, chiefly. Which side of the beck are you, at Nether Clough? The far side? Yes. I hoped you might have moved.
        goto: sa_factor
      - text: I'm paid to carry the roll. I'll carry it.
        reply: He has darned your hood, and holds on to it a moment before he lets you have it.
        goto: sa_factor

  sa_factor:
    text:
      - All the flour for thirty miles is in one barn behind the camp. Factor Jolland sells it to the host by day and to the town by night. A Pantown woman has waded over with her wedding ring, and he has weighed her out a pound, loose, into her two hands. It is two miles back, and blowing.
      - jolland: No, don't give her a bag. I want to see how much she gets home.
    choices:
      - text: Give her your hat to carry it in.
        do: sa_hat = true
        reply: She goes without daring to thank you. He watches her all the way to the mud, and has the second mastiff moved to the barn door.
        goto: sa_factor_news
      - text: Keep still, and see where he puts the ring.
        reply: It goes in a box of papers, under the seat of his wagon. Behind you it begins to blow out between her fingers.
        goto: sa_factor_news

  sa_factor_news:
    text:
      - {if: hero == knight and stake >= 4, jolland: "Hamon. Your six are eating well in my gaol. Fulke has put on flesh. I do like a man to have something to lose."}
      - {if: hero == knight and stake >= 2 and stake < 4, jolland: "Hamon. Old Fulke has a cough. He gives his bread to the boy, so I have had them put where he can watch it eaten."}
      - {if: hero == knight and stake < 2, jolland: "Hamon. Fulke doesn't get up now. And they have started on young Perrin's right hand. He keeps telling them you'll come. I go in on Thursdays to hear it."}
      - {if: hero == countess and stake >= 4, jolland: "Idony. Your little boat has got in every week. Not one death. I had expected to be paid for coffins by now."}
      - {if: hero == countess and stake >= 2 and stake < 4, jolland: "Idony. Your boat goes in half empty, and the old ones have begun saying they've eaten. I have fourteen marked. Would you like the names?"}
      - {if: hero == countess and stake < 2, jolland: "Idony. Your boat hasn't been in since Candlemas. I've had an order for deal boards, in two lengths."}
      - {if: hero == yeoman and stake >= 4, jolland: "Wat. Your Tib has met the quarter again. She counted it out to my man on the cow's back. I can wait."}
      - {if: hero == yeoman and stake >= 2 and stake < 4, jolland: "Wat. I've had your cow valued. Tib asked my man to do it out of the little one's hearing, so he did it twice."}
      - {if: hero == yeoman and stake < 2, jolland: "Wat. The jar's empty. I need a girl for the kennels at Easter, and I hear that Annot is afraid of the dark."}
      - A drum calls the council.
    choices:
      - {text: Go in to the council., goto: sa_council}
      - text: Why feed both sides?
        once: true
        reply:
          - jolland: If one of them starved, it would stop.

  # The one scene that decides `sa_war_plan`.
  sa_council:
    text:
      - Saltry is laid out on a table. The keep is a cheese, the sea wall a belt, and the townspeople are dried peas. Miller Gaunt's committee has eaten some.
      - sa_gaunt: Front gate. And signed or not, my lads go over and fetch their wages in salt.
      - lammas: The gate is two hundred of our own dead. Try the sea wall, and his wardens must leave the street to guard it; but he'll pull down the almshouses for a clear shot. Or we stop the smugglers' boats, and his garrison weakens, and so does every child. The council is split. Friend, you have the spoon.
      - {if: hero == knight, text: "You still hold the king's commission. You have known the answer since you came over the rise."}
      - {if: hero == countess, text: "You could put a name to most of the peas."}
      - {if: hero == yeoman, text: "You were only holding it because there had been soup."}
    choices:
      - text: The front gate. Leave the town alone, and I'll be in before Monday.
        do: sa_war_plan = gate
        reply: You push the spoon uphill to the cheese. The lad with the scythe, holding the lamp, asks which bit is him.
        goto: sa_camp
      - text: The sea wall. Draw off his wardens.
        do: [sa_war_plan = sea_wall, sa_wardens_gone = true]
        reply: The host parades opposite the wall. By dusk you can hear the almshouses coming down, and see some small slow figures being led away over the frost with their bedding.
        goto: sa_camp
      - text: Stop the boats. Hungry men won't fight for him. (a day of the town's bread)
        do: [sa_war_plan = boats, sa_sacks -= 1, {if: hero == countess, do: stake -= 1}]
        reply: It is carried. Gaunt sweeps a few of the peas off the edge of the table with his little finger, to keep the model accurate.
        goto: sa_camp
