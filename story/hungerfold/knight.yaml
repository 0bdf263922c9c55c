vars:
  hf_asked_tripp:
    start: nothing
    words: [nothing, leaving, writing]
    help: What Hamon asked Tripp about the Chequer.

scenes:
  hf_drill:
    text:
      - You have moved the sword and kicked his feet apart before you remember that you are a carter.
      - squire: You've served, sir! Did you ever see Sir Hamon Pell? I have him in a book. He stood at a door for two days with an arrow in him. They're calling him a traitor. I hit a man for it. Well, I spoke to him.
    choices:
      - text: It was a day and a half. The king had fallen asleep.
        reply: He looks at your shield, where half a lion shows through the scraping. You watch him get there. He goes crimson, and salutes, and turns it into scratching his ear.
        goto: hf_squire

  hf_round:
    place: fold_green
    text:
      - At ten every night for thirty years you have tried the king's doors. Tonight you try Hungerfold's, where it has any. At the ninth house a stooped figure is busy on the step, and you have him against the wall before he can drop it. It is Gammage, the storekeeper, and it is a cheese.
      - gammage: It's not a good one. I'd not like you to think I was giving away anything good.
    choices:
      - text: How many houses?
        goto: hf_round_gammage

  hf_round_gammage:
    text:
      - gammage: Seven. It's the king's fault. I'd put my prices up, the second winter, like anyone. He never said a word. He just asked how little a person could live on, in my professional opinion. And wrote it down, and thanked me.
      - You were outside with the horses, counting windows. Across the green, now, a man is backing out of the Garths' with a stick in his teeth.
    choices:
      - text: Go and be the door that he is backing into.
        test: min(defence, 10) + random(1, 12) >= 13
        pass: hf_round_caught
        fail: hf_round_missed
      - text: Throw the cheese.
        test: min(accuracy, 9) + random(1, 12) >= 12
        pass: hf_round_caught
        fail: hf_round_missed

  hf_round_caught:
    do: hf_password = true
    text:
      - He goes down like washing. It is one of the bailiffs, working nights for the Factor, and he has five more tallies down his hose.
      - '"Don''t tell Rudd. I''ll give you the gate. You say, less than you think, and they take you for a valuer."'
      - You put each stick back under its own bolster without waking a soul. At dawn you turn to dismiss the watch, and there is only Gammage.
    choices:
      - {text: "Thank you, Fulke. That will be all.", goto: hf_green}

  hf_round_missed:
    do: health -= 10
    text:
      - He has a mallet, and a friend. You go down shouting for Gamel to take the left and Long Hugh the lane, and lie there listening for their boots.
      - The shouting wakes the village, so that only one stick is lost. Gammage holds the cheese against your head.
      - gammage: Friends of yours, those? Are they far off?
    choices:
      - {text: They are detained., goto: hf_green}

  hf_evening_knight:
    place: fold_green
    text:
      - That night they carry you round the green on a door, and a woman names a lamb Hob.
      - Rudd has left his warrant behind. A clerk's hand, upright. The privy seal, with the chip where the king once cracked a nut. That seal lives on a string round his neck. Your forger is getting very close to him while he sleeps, and you are here.
    choices:
      - text: Write it up, as you would any night's report.
        reply: '"Hungerfold. One gate opened, by me." You put it under a stone on the churchyard wall, squared to the corner.'
        goto: hf_green

  hf_muster:
    text:
      - Thirty lenders are advancing on a haystack in what they believe to be a line. Bess Arkle has brought her knitting, and the wool runs back across the field to where they started. You go down the rank looking at hands, as before any audience. Chilblains, mostly.
      - hf_pook: Speaking as a carter, would we frighten the king's guard?
    choices:
      - text: No. Sit down when you see them. They hate that.
        reply: You drill them in sitting down, by numbers, with the hands open. It is the one manoeuvre for which you never found the guard an answer, and you have just given it to the enemy.
        goto: hf_muster_tripp

  hf_muster_tripp:
    text:
      - Master Tripp has been watching. When he bends over his book you know the top of his head. You have seen it from above, on a staircase.
      - tripp: Very likely. I clerked at the Chequer for years. You held a door for me once when I had my arms full. If you'd been there, I mean, and not carting.
    choices:
      - text: Why did you leave the king's service?
        do: hf_asked_tripp = leaving
        reply:
          - tripp: I was asked to do something that I thought was dreadful. And here I am.
          - It is a frank answer, and does him credit. You are in bed before you think of a second question.
        goto: hf_drilled
      - text: Who at the Chequer writes leaning backward?
        do: hf_asked_tripp = writing
        reply:
          - tripp: None of the clerks. I should think it was a person who'd had to learn all over again, late on, wouldn't you? Let me see to that cuff.
          - You go through the household for anyone who has lost an arm. There is a falconer, but he cannot write.
        goto: hf_drilled

  hf_play_king:
    text:
      - mab: I need a king. Daft Peter does it, but he keeps paying. Sit on the bucket. I am owed. Now you say.
      - You have stood behind that chair through four thousand petitions. You find that you have pulled a shawl round you that is not there. "Have you had anything to eat?"
      - mab: That's not it. You're meant to be horrible. Then I chop your head off.
    choices:
      - text: You would not get near. There is a man in the way.
        reply: You get off the bucket and stand in front of it, to show her. She goes between your legs and kills it with a stick. It takes about a second.
        goto: hf_play_king_end

  hf_play_king_end:
    text:
      - mab: You're better than Peter. You looked tired. You can keep the crown, it's got a slug in.
    goto: hf_people
