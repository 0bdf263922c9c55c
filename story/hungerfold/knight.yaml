vars:
  hf_asked_tripp:
    start: nothing
    words: [nothing, leaving, writing]
    help: What Hamon asked Tripp about the Chequer.

scenes:
  hf_drill:
    text:
      - You have moved the sword, shortened the belt and kicked his feet apart before you remember that you are a carter.
      - squire: You've served, sir! You must have. Did you ever see the marshal? Sir Hamon Pell? I have him in a book. He stood at a door for two days with an arrow in him, because nobody had said that he could go.
      - It was a day and a half, and the king had fallen asleep.
      - squire: They're saying he's a traitor. I hit a man for it. Well, I spoke to him.
    choices:
      - text: He is no traitor. He has been careless of a chest.
        do: give ale
        reply:
          - He looks at your shield, where half a lion shows through the scraping. You watch him get there. He goes crimson, and salutes, and turns it into scratching his ear.
          - squire: If you should ever cart him anywhere, sir, tell him somebody is still holding the cross. And give him my ale.
        goto: hf_squire
      - text: He should have sat down. Somebody would have come.
        do: give bread
        reply:
          - squire: Oh. Is one allowed?
          - You say that you have been wondering. He tries the step of the cross, gingerly, and you sit down by him, and he gives you half his dinner. Nothing attacks the village.
        goto: hf_squire

  hf_round:
    text:
      - At ten every night for thirty years you have tried the king's doors. You lie and look at the rafters. At five past you are outside, trying Hungerfold's.
      - The church is on the latch. One bar is in upside down. At the ninth house a stooped figure is leaving something on the step, and you have him against the wall before he can drop it. It is Gammage, who keeps the store, and the thing is a cheese.
      - gammage: It's not a good one. I'd not like you to think that I was giving away anything good.
    choices:
      - text: How many houses?
        goto: hf_round_gammage

  hf_round_gammage:
    text:
      - gammage: Seven. It's his fault. The king's. He came through the second winter, and I'd put my prices up, like anyone. He never said a word about it. He just asked my advice. How little could a person live on, in my professional opinion. And wrote it down, and thanked me.
      - You remember. You were outside with the horses, counting the windows. You never knew what was said in any of those shops.
      - gammage: You've been south. What's he like, now? What would make a man like that set the Distrainer on us?
    choices:
      - text: He does not know of it. Someone is using his seal.
        do: give cheese
        reply:
          - gammage: That'll be it. Only he struck me as one who read things.
          - He reads everything. He reads the laundry accounts. You take the other end of the sack and do the remaining houses, and there is a cheese over.
        goto: hf_tup
      - text: I stood near him a long time. I could not tell you.
        do: gold += 3
        reply:
          - gammage: No. I was married, myself.
          - You show him how to lift a latch without its clicking, so that he can leave things inside, out of the wet. He insists on paying threepence, as for a thing of no value.
        goto: hf_tup

  hf_evening_knight:
    text:
      - That night they carry you round the green on a door. You have assaulted an officer of the crown in the course of his duty, and a woman has named a lamb Hob.
      - Rudd dropped his warrant in the fight. You take it behind the church and go over it by the vestry window, looking for the forger. A clerk's hand, upright. The privy seal, and no mistake about it, with the chip where the king once cracked a nut.
      - That seal lives on a string round his neck. Someone is getting very close to him while he sleeps, and you are here.
    choices:
      - text: Write it up, as you would any night's report.
        do: give bread
        reply: '"Hungerfold. Doors, those remaining, all tried. One gate forced, by me." There is nobody to hand it to. You put it under a stone on the churchyard wall, squared to the corner, and sleep better than you have since the chest. In the morning it has gone, and somebody has left a loaf, taking it for a prayer.'
        goto: hf_green
      - text: Go back and let them give you the ale.
        do: give ale
        reply: They drink to the Captain. Then somebody says, and the king, poor soul, and they drink to him as well, just as loudly. You had your cup halfway down, ready to refuse something, and it turns out that you can drink both.
        goto: hf_green

  hf_muster:
    text:
      - You had only meant to walk past. Thirty lenders are advancing on a haystack in what they believe to be a line. The alderman has his spear by the wrong third. An old woman has brought her knitting, and the wool runs back across the field to where they started.
      - These are the sworn. On Lady Day they will be in the hall, and somewhere near them will be a man with a knife. You go down the rank looking at hands, as you would before any audience. Chilblains, mostly.
      - The alderman asks whether, speaking as a carter, you think that they would frighten the king's guard.
    choices:
      - text: No. Sit down when you see them. They hate that.
        do: gold += 5
        reply:
          - You drill them in sitting down, by numbers, with the hands open. They take to it. It is the one manoeuvre for which you never found the guard an answer, and you have just given it to the enemy.
          - They have a collection for you, in the alderman's glove. Fivepence.
        goto: hf_muster_tripp
      - text: Not yet. Close up. Madam, put that down.
        do: [gold += 5, health -= 4]
        reply:
          - By dusk they can stop all at the same time, and you have been speared only once. They are so proud. It comes to you that you have spent an afternoon improving a rebellion, because it was untidy.
          - The alderman tips you fivepence.
        goto: hf_muster_tripp

  hf_muster_tripp:
    text:
      - Master Tripp has been watching from the pay table. When he bends over his book you know the top of his head. You have seen it from above, on a staircase, carrying something.
      - tripp: Very likely. I clerked at the Chequer for years, in the king's counting hall. We used the back stairs, so you'd not have had my face. You held a door for me once when I had my arms full. If you'd been there, I mean, and not carting.
    choices:
      - text: Why did you leave the king's service?
        do: hf_asked_tripp = leaving
        reply:
          - tripp: I was asked to do something that I thought was dreadful. And here I am.
          - It is a frank answer, and does him credit. You are some way off before you think of a second question, and by then he has gone to see about the alderman's cake.
        goto: hf_camp
      - text: Who at the Chequer writes leaning backward?
        do: hf_asked_tripp = writing
        reply:
          - tripp: None of the clerks. They'd be beaten for it. I should think it was somebody who'd had to learn all over again, late on, wouldn't you? You're shivering. Let me see to that cuff.
          - You go through the household for anyone who has lost an arm. There is a falconer, but he cannot write.
        goto: hf_camp

  hf_play_king:
    text:
      - mab: I need somebody for the king. Daft Peter does it, but he keeps paying. You sit on the bucket and I come and ask.
      - You sit on the bucket. She puts a wreath of frozen bindweed on you, walks away, and comes back up an imaginary stair, puffing.
      - mab: I am owed. Now you say.
      - You have stood behind that chair through four thousand petitions. You find that you have pulled a shawl round you that is not there, and are asking her whether she has had anything to eat.
      - mab: That's not it. You're meant to be horrible. Then I chop your head off.
    choices:
      - text: He is not horrible. He has not got it, that is all.
        reply:
          - mab: Then he should have said.
          - You say that people would have starved if he had said. She asks what he thought would happen after, then. There must be an official answer. He plans where the dog will sleep on a progress, six weeks ahead. He must have thought that something would happen after.
        goto: hf_play_king_end
      - text: You would not get near. There is a man in the way.
        do: health -= 1
        reply:
          - mab: What man?
          - You get off the bucket and stand in front of it, to show her. She looks at you, and at the empty bucket, and goes between your legs and kills it with a stick. It takes her about a second. You ask her to do it again, slowly, and she barks your shin.
        goto: hf_play_king_end

  hf_play_king_end:
    text:
      - mab: You're better than Peter. You looked tired. What does he do when it's over and everyone's gone home?
      - You tell her that he has an egg, and asks if there is anything to report, and the man at the door says nothing, sire. She asks if there is ever anything. You say that there was once a bear.
      - mab: You can keep the crown. It's got a slug in.
    goto: hf_people

extend:
  hf_mab:
    - text: Why are you measuring my head?
      if: hero == knight and not visited(hf_play_king)
      goto: hf_play_king
  hf_camp:
    - text: Those people are drilling. Somebody should stop them.
      if: hero == knight and not visited(hf_muster)
      goto: hf_muster
