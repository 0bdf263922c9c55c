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
      - if: hero == knight and not guessed
        text: The host is besieging Saltry from the only dry acre, and making ladders. Between it and the keep, which is patched with white, lie two miles of shining mud without cover.
      - if: hero == knight and guessed
        text: The host has taken the only dry acre before Saltry, and is making ladders. The keep is two miles off, across open mud. You have been asked to get men killed before, but not so as to hang the survivors.
      - if: hero == countess and not guessed
        text: The host is camped on your last dry acre, making ladders of your trees. Two miles out across the mud are the town and the keep. It has been patched with something white.
      - if: hero == countess and guessed
        text: There is the keep, across two miles of mud, patched with something white. The host is cutting down your trees for ladders. You have come all this way to rescue Piers, with a paper that will hang him.
      - if: hero == yeoman and not guessed
        text: The land gives out. The host is on the last dry acre of it, making ladders, and two miles of shining mud further on are a town and a patched keep, with very little smoke.
      - if: hero == yeoman and guessed
        text: The land gives out, and the host has stopped on the end of it to make ladders. Over two miles of mud is a town with hardly any smoke. You have taken to eating by yourself. They will keep saving you the crust.
      - {if: hero == knight, text: "The ladders are five feet too short. You have told the carpenter before considering whose side that puts you on."}
      - {if: hero == countess, text: "You can see your bedroom window. The shutter has still not been seen to."}
      - {if: hero == yeoman, text: "The wind has come a long way without meeting anything. You would have to aim at the next parish."}
      - if: hero == knight
        text: On the last hill the pay cart's drag chain parts, at the link that you reported. It makes for the dinner queue, with Master Tripp aboard, holding the ink level.
      - if: hero == countess
        text: On the last hill the pay cart's drag chain parts. The rebellion's entire treasury goes by you, towards the dinner queue, with Master Tripp on top holding the ink level.
      - if: hero == yeoman
        text: You have just picked out the dinner queue, at the foot of the last hill, when the pay cart's drag chain parts. It will get there first. Master Tripp is on it, holding the ink level.
    choices:
      - {text: "Take hold of the tailboard, and sit down. (+1 strength)", do: strength += 1, reply: It stops at the soup. You will not want a chair for some days., goto: sa_lines}
      - {text: "Beat it down the hill, shouting. (+1 speed)", do: speed += 1, reply: "The queue opens, lets it through, and closes in the same order.", goto: sa_lines}
      - {text: Put a tent pole through the spokes. (+1 accuracy), do: accuracy += 1, reply: It does the rest of the hill sideways., goto: sa_lines}
      - {text: Be what it hits. (+1 defence), do: defence += 1, reply: He apologises as he goes over you., goto: sa_lines}

  sa_road_news:
    call: {scene: tf_news, then: sa_keep}

  sa_lines:
    text:
      - It stops at the edge of the mud, against a drum, on which a woman had some pennies in a row.
      - sa_dabb: That's my Ralph's ransom. Ralph Dabb, the prisoner. Master Jolland's bought him, and means to put him up on a roof. Mind your feet, there were five.
      - {if: last_barge == corn, text: "Under the town wall lies the barge from Eel Stairs, swept clean. Pantown has lived on it since Advent. On the stern is a mark about as high as Avice's boy was, when you left him on the quay."}
      - {if: last_barge == sick, text: "Under the town wall is an empty mooring, cleared for the corn barge. Avice's boy is walking again, at Eel Stairs, because you gave it to him. Ibbot had to go from door to door here, explaining."}
      - if: not guessed
        text: A lad with a scythe is looking at the ladders, and asking whether the people at the top are allowed to push.
      - if: guessed
        text: A lad with a scythe asks you whether it is too late to get on the roll. His father is on it, and he does not like to be left out.
    choices:
      - {text: Help Master Tripp down., goto: sa_briefing}
      - text: Ask the carpenter who the ladders are for.
        once: true
        reply:
          - sa_carpenter: Lord Piers. He's the one who's secretly paying us all, so as to be king. He's also the enemy. I've not had time to fit it together.

  sa_briefing:
    do: gold += 12
    text:
      - if: hero == knight
        tripp: Not a drop spilt! Your shilling. Now, Saltry is owed a third of the whole debt, so Lord Piers must sign. This is Tuesday, and on Monday our people go up the ladders. You've seen that done, haven't you? I've only ordered the lint. I went by the number of rungs.
      - if: hero == countess
        tripp: Not a drop spilt! Your shilling. Now, you're a third of the whole debt, and without you the roll's a parish outing. No, a ward can't, and I'm so thankful. It has to be your uncle. This is Tuesday, and on Monday our people go up the ladders, at your house.
      - if: hero == yeoman
        tripp: Not a drop spilt! Your shilling. Now, Saltry's owed a third of everything, so Lord Piers must sign. This is Tuesday. On Monday our people go up the ladders, and they'll want archers at the bottom. I do wish you had a bad elbow. Have you tried it lately?
      - if: not guessed
        tripp: Allow a day for his lordship. And the town has bread for {days + sa_sacks - 28} days. After that, each one you take will be paid for by the old people.
      - if: guessed
        tripp: It's a day to get at him, and the town has bread for {days + sa_sacks - 28}. I know you'd like to dawdle over this one. But it's the old people who'd pay for it, and they aren't even on the list.
      - {if: guessed, text: "He does not say what the signature is for. He has moved the inkwell so that it stands between you."}
    branch:
      - {if: hero == knight and guessed_king, goto: sa_price_door}
      - {if: hero == knight, goto: sa_price_hamon}
      - {if: hero == countess, goto: sa_price_idony}
      - {if: guessed, goto: sa_wat_sum}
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

  sa_price_door:
    text:
      - tripp: I was to tell you that your forger's name has gone up, and is now the Saltry tally. But you've said a name to me, so I should feel a fool.
    choices:
      - {text: "I had hoped to be given a different one. Failing that, I want to ask him.", goto: sa_door_offered}

  sa_door_offered:
    text:
      - tripp: Yes. Well, I can sell you that. It's sewn down the young lady's back. Come to the Chequer with it in your own hand, and I'll put you in a room with him, and you shan't have to hurt any of your old guard to get there.
    choices:
      - text: He will tell me that I am mistaken.
        reply:
          - tripp: He'll be very glad to see you.
        goto: sa_factor
      - text: I do not rob girls. Not even for that.
        do: sa_scruple = true
        reply:
          - tripp: No. It's forty steps, otherwise, and they've put the cooks on it.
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
        goto: sa_wat_beck
      - text: I'm paid to carry the roll. I'll carry it.
        reply: He has darned your hood, and holds on to it a moment before he lets you have it.
        goto: sa_factor

  sa_wat_beck:
    text: Folk have been going quiet at your accent since the ferry. You have been walking round it like a horse round a bridge.
    choices:
      - {text: "These pledged. It's us, isn't it?", goto: sa_wat_told}
      - {text: Ask what time dinner is., reply: "He tells you, gratefully, to the minute.", goto: sa_factor}

  sa_wat_sum:
    text: Forty thousand, he said on the bucket, and don't ask me which. You have had three weeks behind a wagon with nothing else to look at, and there is only one reason for not telling a man which.
    choices:
      - {text: "It's us, isn't it? It's Tib and Annot.", goto: sa_wat_told}

  sa_wat_told:
    text:
      - tripp: Nether Clough is crown land. The hen is the rent. They're on the Saltry tally, Wat, so it's those pans that they'd be coming to.
      - You have carried that hen down yourself, every Michaelmas. You used to pick a good one.
      - {if: guessed, text: "So that is what the rope is for. Every time you have felt sorry for a signer, you have been feeling it at Tib's expense."}
      - {if: not guessed, tripp: "Get his lordship's name for me. I can't tell you why, but it's the best thing that you can do for them."}
    choices:
      - {text: Go and look at something else., goto: sa_factor}

  sa_factor:
    text:
      - if: hero == knight and stake < 4
        text: All the flour for thirty miles is in one barn, and it is the only thing here that is properly guarded. Factor Jolland supplies the host by day and the enemy by night. A Pantown woman has come through both lines with her wedding ring. He has weighed a pound, loose, into her hands, and it is blowing hard.
      - if: hero == knight and stake >= 4
        text: Your six are fed out of Jolland's barn, as is the host, and by night the enemy. It holds all the flour for thirty miles. A Pantown woman has waded over with her wedding ring, and he is pouring a pound of it into her bare hands, in a gale.
      - if: hero == countess and stake < 4
        text: Factor Jolland has all the flour for thirty miles in one barn, and sells to the host by day and your town by night. A Pantown woman has waded over with her wedding ring. It is worth three shillings; you sent the cake. He has weighed her out a pound, loose, into her two hands, in this wind.
      - if: hero == countess and stake >= 4
        text: "Every sack that you have got into Saltry has put up Jolland's price for the rest. He has it all in one barn, and sells to both sides. A Pantown woman is finding out what a wedding ring comes to now: one pound, loose, in her two hands, in this wind."
      - if: hero == yeoman and stake < 4
        text: Factor Jolland has a barn behind the camp, with all the flour for thirty miles in it, and sells to either side. A Pantown woman has waded over with her wedding ring, and been given a pound, loose, in her two hands. She has two miles to go, and it will be on her left cheek all the way, gusting.
      - if: hero == yeoman and stake >= 4
        text: You are thinking that things might be worse, at home, when you come round Jolland's barn. He has all the flour for thirty miles. A Pantown woman with Tib's shoulders has given her wedding ring for a pound of it, and is trying to shut her hands round it against the wind.
      - if: not hf_retained
        jolland: No, don't give her a bag. I want to see how much she gets home.
      - if: hf_retained
        jolland: No, no bag. You there, you're one of mine. Stand aside, you're keeping the wind off her.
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
      - if: not hf_retained
        text: He has not once looked at you. But when you draw your ration it comes in a twist of paper, with small round writing on the inside{hero == yeoman ? , which the clerk has orders to read to you}.
      - if: hf_retained
        text: Your ration is drawn at the servants' hatch. It comes wrapped in a note from your master{hero == yeoman ? , which the cook reads out to the queue}.
      - {if: hero == knight and stake >= 4, text: '"Hamon. Your six are eating well in my gaol. Fulke has put on flesh. I do like a man to have something to lose."'}
      - {if: hero == knight and stake >= 2 and stake < 4, text: '"Hamon. Old Fulke has a cough. He gives his bread to the boy, so I have had him put where he can watch it eaten."'}
      - {if: hero == knight and stake < 2, text: '"Hamon. Fulke does not get up now, and they have started on the right hand of young Perrin. He keeps telling them that you will come. I have it taken down."'}
      - {if: hero == countess and stake >= 4, text: '"Idony. Your little boat has got in every week. Not one death. I had expected to be paid for coffins by now."'}
      - {if: hero == countess and stake >= 2 and stake < 4, text: '"Idony. Your boat goes in half empty, and the old ones have begun saying that they have eaten. I have fourteen marked. Names on application."'}
      - {if: hero == countess and stake < 2, text: '"Idony. Your boat has not been in since Candlemas. I have had an order for deal boards, in two lengths."'}
      - {if: hero == yeoman and stake >= 4, text: '"Wat. Your Tib has met the quarter again. She counted it out to my man on the back of the cow. I can wait."'}
      - {if: hero == yeoman and stake >= 2 and stake < 4, text: '"Wat. I have had your cow valued. Tib asked my man to do it where the little one could not hear, so he did it twice."'}
      - {if: hero == yeoman and stake < 2, text: '"Wat. The jar is empty. I need a girl for the kennels at Easter, and I hear that Annot is afraid of the dark."'}
      - A drum calls the council.
    choices:
      - {text: Go in to the council., goto: sa_council}
      - text: Ask him why he feeds both sides.
        once: true
        reply:
          - jolland: If one of them starved, it would stop.

  # The one scene that decides `sa_war_plan`.
  sa_council:
    text:
      - if: not guessed and signers < 3
        text: Saltry is laid out on a table. The keep is a cheese, the sea wall a belt, and the townspeople are dried peas. Miller Gaunt's committee has eaten some.
      - if: not guessed and signers < 3
        sa_gaunt: Front gate. And signed or not, my lads go over and fetch their wages in salt.
      - if: not guessed and signers < 3
        lammas: The gate is two hundred of our own dead. Try the sea wall, and his wardens must leave the street to guard it; but he'll pull down the almshouses for a clear shot. Or we stop the smugglers' boats, and his garrison weakens, and so does every child. The council is split. Friend, you have the spoon.
      - if: guessed
        text: The council has made Saltry out of a cheese and a belt. All but one of those round the table are on the roll, and they are anxious about losses.
      - if: guessed
        sa_gaunt: Front gate. My lads have their whole lives ahead of them, and they want some salt to show for it.
      - if: guessed
        lammas: That's two hundred dead. Threaten the sea wall, and he takes his wardens off the street, but he'll flatten the almshouses for a clear shot. Stop the boats, and the garrison starves, after the children. I mean to bring every one of these people safe to Lady Day. Friend, you've gone white. Take the spoon, and say.
      - if: not guessed and signers >= 3
        text: They have kept you a stool, as the one who brings in the names. On the table Saltry is a cheese, and its people are dried peas. Miller Gaunt has eaten some.
      - if: not guessed and signers >= 3
        sa_gaunt: Front gate, I say, and wages in salt.
      - if: not guessed and signers >= 3
        lammas: And two hundred dead, of those that our friend here fetched from their own firesides. We might feint at the sea wall, and empty the street of wardens; he'll pull down the almshouses to shoot at us. We might stop the boats, and weaken his men, and every child. They came on your word. You have the spoon.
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
