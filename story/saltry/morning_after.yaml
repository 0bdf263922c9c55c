scenes:
  sa_raid:
    text: After midnight there are lanterns on the causeway. Gaunt's millers are coming for their wages, forty men and the lad with the scythe, and they have not asked about the tide.
    branch:
      - {if: visited(sa_ladders_spoilt), goto: {text: "They have brought your ladders, to bridge the first creek. The lanterns go down in a heap, a hundred yards from their own beds, and go home.", goto: sa_morning}}
      - {if: visited(sa_tide_walk), goto: {text: "A bell goes out after them. It keeps to the marker posts, as one who has been this way before, and at ten past one it leads them all back, wet to the chin.", goto: sa_morning}}
      - {goto: sa_drowning}

  sa_drowning:
    text: A bell goes out after them. The Tidewaiter has never set foot on that road. He rings, and the lanterns turn toward him and get on to the stones; and then the bell wanders off to the left, where there are no stones. One lantern has followed it.
    choices:
      - text: Go in after them.
        test: min(defence, 11) + random(1, 12) >= 14
        pass: {do: sa_boy_saved = true, reply: "You find a scythe, and the lad still holding it, because it is his master's. The bell rings twice more. It is twenty past two."}
        fail: {do: max_health -= 2, reply: "The cold shuts your chest like a box, and you are pulled out with a rake. You have the cough for good. The bell stops at twenty past two, and the lantern a little after."}
        goto: sa_morning
      - {text: Ring the chapel bell to give them a bearing., reply: "You ring until it is light. It may have helped the millers. The ebb leaves a scythe and a handbell, about ten yards from the road.", goto: sa_morning}

  sa_morning:
    text:
      - {if: sa_starved == 0 and visited(sa_assault), text: "In the morning the carts come in. Hunger has not had one of them, so that it was all done by hand."}
      - {if: sa_starved == 0 and not visited(sa_assault), text: "In the morning the carts come in. Emmot goes down the street with her list, knocking, and every door is answered. Hunger has not had one of them."}
      - {if: sa_starved > 0 and sa_starved <= 14, text: "In the morning the carts come in, and Saltry buries the {sa_starved} whom hunger has killed. They are all old. Several had bread under the pillow, put by for a grandchild."}
      - {if: sa_starved > 14, text: "In the morning the carts come in, and have to wait for the funeral. Hunger has killed {sa_starved}. Some of the graves are short. One is for the child of the woman who sold her ring."}
      - {if: sa_war_plan == sea_wall, text: "The almshouse people are still living under a sail. Two have lost their feet."}
      - {if: sa_war_plan == boats and sa_starved > 0, text: "It is known who stopped the boats. A space is left round you."}
      - {if: sa_davy == dead, text: "The pan-master digs one grave himself, for his Davy, and will not be spelled."}
      - {if: visited(sa_assault), text: "The dead of the ladders go in Jolland's trench, at a penny each."}
      - {if: visited(sa_assault) and sa_davy == home and not sa_boy_saved, text: "A scythe is being sent back to a man with a bad chest."}
      - emmot: Don't stand there being sorry. Which can you do?
    choices:
      - {text: "{sa_starved > 0 ? Dig. | Unload the carts.} (+1 strength)", do: strength += 1, goto: sa_road_news}
      - {text: Run broth to the houses. (+1 speed), do: speed += 1, goto: sa_road_news}
      - {text: Cut six hundred equal shares. (+1 accuracy), do: accuracy += 1, goto: sa_road_news}
      - {text: Hold the queue back from the carts. (+1 defence), do: defence += 1, goto: sa_road_news}

  sa_others:
    text:
      - first: They are in the yard, at opposite ends of it, each being busy.
        later: Neither has moved any nearer the other.
    choices:
      - text: Speak to Idony.
        if: hero != countess
        once: true
        reply:
          - if: great_tally == idony
            idony: I have got as far as Ashgill. There are four John Metcalfes and one tells them apart by their complaints. I don't know what good it does. I thought that I should at least
              be able to say who I was sorry to.
          - if: great_tally != idony
            idony: I have been pricing the furniture. It did not take long. Did you know that I can lie on my back
              now? I tried it last night for four hours, and it was no help at all.
          - if: piers_steward
            idony: He has begun calling me "my lady". I threw a bun at him. We could
              not spare it.
          - if: not piers_steward
            idony: I put the log on, at midnight. I don't know what for. I was in the room.
      - text: Speak to Hamon.
        if: hero != knight
        once: true
        reply:
          - if: great_tally == hamon
            hamon: I have slept on it. I mean that as a position. I thought that I should be easier, having what
              was asked for. I generally have been.
          - if: great_tally != hamon
            hamon: I have been considering other ways to get the name. I have thought of asking again.
          - hamon: I was sure of Lord Piers. I had what I would say to him. Now there is a man who can pay
              nine hundred men all winter, and I have stood behind every rich man in the country at dinner, and
              I cannot think who it is.
      - text: Speak to Wat.
        if: hero != yeoman
        once: true
        reply:
          - if: great_tally == wat
            wat: A woman gave me a drink of water this morning. Hands like bark. Asked did I know who'd
              got the stick. I've had to come in here, I can't be doing with it.
          - if: great_tally != wat
            wat: I've been reckoning. Two pound's four hundred and eighty pence. At what Tripp pays, if I don't
              eat, I can have Annot by harvest. Then I thought, who's going to tell Tib she's second? And then
              I thought, she'll have told me.
          - if: sa_owned
            wat: You gave me a straight answer, when that list was read. I didn't care for it, but I've been able
              to lean on it.
          - if: not sa_owned
            text: He says all this to the wall. He asked you one question when the list was read, and he does not
              try another.
          - He has his bow across his knees, and has let the string get wet.
      - text: Offer Idony something toward the flour.
        if: sa_tried_idony
        do: sa_tried_idony = false
        reply:
          - idony: That would be a quarter of an hour. Put it away. If you ever find me a mistake in all this, in writing, I shall be interested. I am not otherwise at home.
      - text: Offer to take Hamon's watch.
        if: sa_tried_hamon
        do: sa_tried_hamon = false
        reply:
          - hamon: Thank you. It is not a post that can be handed over. There is nothing in the room.
      - text: Offer to put something toward Annot.
        if: sa_tried_wat
        do: sa_tried_wat = false
        reply:
          - wat: What, a foot of her? Keep it. Let me see you do a day's turn for one of ours when you think I'm not looking. Then we'll see.
      - text: Tell one of the others what the roll is for.
        if: guessed and guess_told_hamon + guess_told_idony + guess_told_wat < 2
        call: guess_tell
      - text: Leave them.
        goto: sa_keep

  sa_leads:
    text:
      - From the roof you can see rows of new sheds, where the pledged are to be kept. You have made your report every night since November, with no one to hear it. Tonight's begins, Sire, there are sheds here with the bolts outside, and they were built on your signature.
    choices:
      - text: He must have had a reason.
        reply: The night he sealed it he asked you, through the door, if you would sooner be dead or somebody's. "I have been somebody's for thirty years, sire, and it suits me." He laughed until he coughed. Then you heard the wax go on.
        goto: sa_keep
      - text: Finish the report.
        do: sa_reported = true
        reply:
          - '"Sire, I think you did wrong."'
          - A gull looks round. You do not know what else he could have done, and you remain his servant, but the first part stays said.
        goto: sa_keep

  sa_audience:
    text:
      - Two hundred of them have come up{visited(sa_assault) ? , straight from the trench |, and washed}. They only want to know, my lady, if it will be all right now.
      - {if: visited(sa_rags_told), text: "Bet Sallis is telling her neighbours that you will give it to them straight."}
      - {if: great_tally == idony, text: "It will, for them. You are wearing the reason in your belt."}
      - {if: great_tally != idony, text: "It will be all right until about May."}
    choices:
      - text: Tell them exactly how things stand.
        do: sa_told_town = true
        reply:
          - They have never been shown the working before, and follow it better than your tutor did.
          - {if: great_tally == idony, text: "\"These northerners won't be wanting wages,\" says an old raker. \"So what happens to mine?\" It had not been in your figures."}
          - {if: great_tally != idony, text: "\"You might have asked us,\" says a woman, \"before you were so good with our dinners.\" She waits for the rest, and there is none."}
        goto: sa_keep
      - text: "[Lie] It will be quite all right."
        reply: They cheer. It is extraordinarily easy, and they look better for it at once. So this is how your uncle did it, all those years, across the breakfast table.
        goto: sa_keep

  sa_salting:
    text:
      - They stand behind the sea wall, one to a parish, with the bolts outside. The joiner takes off his cap and shows you Nether Clough. You pick out the shelf that Tib would choose, by the door, and the one above for Annot, where a crack lets in enough light to read by.
    choices:
      - text: Take the bolt off the door.
        do: sa_unbolted = true
        reply: The joiner watches you ruin your knife. Then he lends you his claw, and starts on the next shed. They can be put back in a morning, but it will have to be some other man's morning.
        goto: sa_keep
      - text: Widen the crack.
        reply: You work at it until it is three fingers across and faces south, and bevel the edge to throw the rain off. You are standing back from it, pleased, when you see what you have been doing.
        goto: sa_keep
