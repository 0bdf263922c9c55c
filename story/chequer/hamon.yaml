vars:
  ch_dace_told:
    start: none
    words: [none, where, wait]
    help: What Hamon told the man who is to kill the king.
  ch_asked_why:
    start: false
    help: Hamon asked the king why he was chosen.
  ch_complained:
    start: false
    help: Hamon complained to the king.
  ch_remarked:
    start: false
    help: Hamon wrote "Wrong" in the door-book.
  ch_men_told:
    start: false
    help: Hamon told the king what became of his night watch.
  ch_egg:
    start: none
    words: [none, boiled, told]
    help: What Hamon did about the king's last breakfast.

extend:
  ch_small:
    - {text: "Find Dace, who is to kill the king. (a watch)", if: hero == knight and not visited(ch_dace) and ch_watches >= 1, do: ch_watches -= 1, goto: ch_dace}
    - {text: Let yourself into your old lodging under the king's stair. (a watch), if: hero == knight and not visited(ch_lodging) and ch_watches >= 1, do: ch_watches -= 1, goto: ch_lodging}

scenes:
  ch_dace:
    text:
      - Robert Dace was your second for fifteen years. He has a full mug in front of him, and a turnip. The turnip has been stabbed a good many times, all within the space of a penny.
      - ch_dace: Sir. I'm to arrest you after noon tomorrow, if you insist on it. I'm not to see you before.
    choices:
      - text: So it is you who is to kill him.
        reply:
          - ch_dace: He asked me in August. He said he'd have liked it to be you, only you'd have done it, and he couldn't face that.
        goto: ch_dace_asks
      - text: You put those two men on his door.
        reply:
          - ch_dace: And oiled the dung gate, sir, and wrote the bill with the red beard. He did the wording. It was the last time I heard him laugh.
        goto: ch_dace_asks

  ch_dace_asks:
    text:
      - ch_dace: It says quickly. I've only ever done people who were trying to stop me, sir, it's different. And he's so thin now, the ribs aren't where they were. I don't want to do it. He came to my girl's wedding. What if I get it wrong and have to do it twice? You know him, sir. Tell me where.
      - You do know. You made a study of it, so as to stand in front of the place.
    choices:
      - text: Under the left arm. Have him reach for something.
        do: ch_dace_told = where
        reply:
          - ch_dace: Thank you, sir. I'll ask him for the ink. I'll have to do my best to stop you, on the stair.
          - You would expect nothing less. You mention his elbow, which he still drops.
        goto: ch_turn
      - text: You will do nothing until I have spoken to him.
        do: ch_dace_told = wait
        reply:
          - ch_dace: Is that from him, sir?
          - '"It is from me." He has never had one of those, and turns it over to see how it is made.'
          - ch_dace: I'll have to fight you for it. But I'll not start on him.
        goto: ch_turn

  ch_lodging:
    text:
      - It is eight feet by ten, under the stair. You expected a seal on the door. The bed has been aired, and your other boots have been soled. Your wife's workbox is on the sill, an inch to the left of where it goes.
      - There is a hollow in your chair, and it is a smaller one than yours.
    goto: ch_door_book

  ch_cook:
    text:
      - On your way out you pass the under-cook, crying over an egg. The king has had nothing but broth since Martinmas, and has sent down for one in the morning, as it is a special day. It is the only egg in the palace, and she has never got it right. It was always you who said when.
      - ch_joyce: It means he's getting better, doesn't it, sir? Fancying an egg?
    choices:
      - text: Give it here. I will do it now, and he can have it cold.
        do: ch_egg = boiled
        reply:
          - It takes as long as walking to the dung gate and back, so you walk there and back.
          - ch_joyce: Will you be in to do it Sunday?
          - You are going to attack this building at dawn. You find the cosy.
        goto: ch_turn
      - text: He is not getting better, Joyce. I will show you how.
        do: ch_egg = told
        reply:
          - It has not been said aloud below stairs. She puts the egg down very carefully, and then her apron goes over her face, and you stand with your back to her so that the scullions shall not see.
          - Afterwards you teach her the time. It is two Paternosters and the names of the gates. You had thought that it was the one thing which could not be done without you.
        goto: ch_turn

  ch_door_book:
    text:
      - The door-book lies open. Your last line is Martinmas. Under it the book has been kept up, every night, leaning backward.
      - '"All shut, I think. Could not manage the top bolt." "All shut. Snow in the north." "Did the round as far as the pantry. How did he do this for thirty years?" "All shut. Nobody said good night, sire, so I said it."'
    choices:
      - text: Do the round, and sign for tonight.
        do: [health = max_health, ch_remarked = true]
        reply: It takes forty minutes, and every sentry looks hard at the sky. The top bolt wants grease. You write "All shut", and the date, and then under Remarks, where you have never put anything, you put "Wrong."
        goto: ch_cook
      - text: Take the workbox money, and hang up your key. (12 pence)
        do: gold += 12
        reply: Twelve pence, under the thimbles, where she kept it for when you should retire. The string has worn a groove in your neck, and all the way across the Yard you can feel the air in it.
        goto: ch_cook

  ch_king_hamon:
    text:
      - king: Hello, Hamon. You've lost weight. Did you wrap up?
      - You have had a week's walk to prepare. You find that you have come to attention.
      - {if: ch_dace_told == wait, king: "Dace tells me that you gave him an order of your own. I was so interested that I nearly got up."}
      - {if: ch_dace_told == where, king: "Dace keeps asking me for the ink. I suppose that was you. It was kindly meant."}
      - {if: ch_egg == boiled, king: "I knew that you were in the town. It was stone cold and exactly right. I very nearly called the whole thing off."}
      - {if: ch_egg == told, king: "Joyce got the egg right this morning, and then howled. I thought, Hamon has been telling people the truth again."}
    choices:
      - text: "I have to report on my night watch, sire."
        if: not ch_men_told
        do: ch_men_told = true
        reply:
          - {if: stake >= 4, text: '"Six men taken up at Martinmas, for your confession. Four months in irons. All living. I paid for the bread."'}
          - {if: stake >= 2 and stake < 4, text: '"Six men taken up at Martinmas, for your confession. Five living. Fulke starved in February, two hundred yards from this room."'}
          - {if: stake < 2, text: '"Six men taken up at Martinmas, for your confession. Fulke starved. Perrin has no use of his right hand. It was done two hundred yards from this room."'}
          - king: Taken up? Who by? I never ordered... No. It would follow, wouldn't it? It would just be done.
          - He looks along his counters, and then under the edge of the cloth.
          - {if: stake >= 4, king: "They aren't in it. I was so sure that I had everybody. And you have been feeding them, out of what I paid you to be deceived."}
          - {if: stake < 4, king: "They aren't in it. I was so sure that I had everybody. Fulke used to leave me the crust of his pie. Hamon, how many more are there that I haven't got?"}
      - text: I named you to Tripp, sire. I have come to be told that I was mistaken.
        if: guessed_king
        do: ch_asked_why = true
        reply:
          - king: I had a speech ready for if you didn't know. It led up to it, by way of the harvests.
          - You wait. You have walked from the coast on it.
          - king: No, Hamon. You were quite right. I made a very short list, of people who would never ask if it smelt right, and you were at the top. I've never been so glad to be made a fool of, and I would give anything for you not to have had those weeks.
        goto: ch_king_hamon_paper
      - text: Why me, sire?
        do: ch_asked_why = true
        reply:
          - king: They had to be asked by somebody honest or they'd never have signed. And it had to be someone who would walk four hundred miles in the snow for me without once asking himself if it smelt right. I went through everyone I knew. It was a very short list, and I've been ashamed of it ever since.
          - {if: guessed, king: "And then you did ask. Thirty years, and I had got you wrong."}
        goto: ch_king_hamon_paper
      - text: You could have asked me.
        reply:
          - king: You'd have said yes. You would have gone to every one of those doors knowing, and it would have been on your face, and afterwards you'd have had to have been that man. I thought that I'd rather you were a fool. It's the only present I could think of.
          - {if: guessed, king: "And you went and opened it early."}
        goto: ch_king_hamon_paper

  ch_king_hamon_paper:
    text:
      - {if: ch_vigil_shared, king: "And thank you for the stool. I'd been poking at that bolt with a candle-snuffer."}
      - You take out the confession. It has worn through at the folds.
      - king: Somebody had to have done it, or they'd hang poor Dace. You were to be safe in an abbey, with a gate to keep and a peg for your coat. I did take trouble over it. Did I get you right?
    choices:
      - text: '"I was fond of him." I never told you that.'
        reply:
          - king: You used to warm the stair rail. You went up ahead of me on cold mornings with your hand on it all the way. Thirty years, and you thought I took it for the sun.
        goto: ch_king_hamon_asked
      - text: '"I do not complain of it." That is an error.'
        do: ch_complained = true
        reply:
          - king: Is it? Since when?
          - Since about Eel Stairs. He waves you on, and you complain for some minutes, under heads. He listens with his eyes shut, like a man hearing music.
        goto: ch_king_hamon_asked

  ch_king_hamon_asked:
    text:
      - king: It says that you were never asked what you thought. I noticed that as I wrote it. It's a dreadful thing to find out about oneself from a forgery.
      - {if: ch_remarked, king: "And then this morning I found a remark in the door-book. I've been looking at it ever since. You might have meant the bolt."}
      - {if: sa_reported and not ch_remarked, text: "You did tell him once, from a roof in Saltry. It was easier with the gull."}
      - He moves his feet, to make room on the step.
      - king: So I'm asking. Don't answer yet. Look at the figures first.
    goto: ch_sum_laid
