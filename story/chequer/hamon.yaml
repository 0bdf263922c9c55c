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
  ch_egg:
    start: none
    words: [none, boiled, told]
    help: What Hamon did about the king's last breakfast.

extend:
  ch_penny:
    - {text: That is Dace in the corner. He does not drink., if: hero == knight and not visited(ch_dace), goto: ch_dace}
  ch_yard:
    - {text: Look in at your old lodging., if: hero == knight and not visited(ch_lodging), goto: ch_lodging}
    - {text: Somebody is crying at the kitchen door., if: hero == knight and not visited(ch_cook), goto: ch_cook}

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
        do: [ch_dace_told = where, give salve]
        reply:
          - He thanks you. He says that he will ask him for the ink.
          - Then he gives you the salve from his own belt, since you will be coming up the stair, and he will have to do his best to stop you. You say that you would expect nothing less, and mention that he still drops his elbow.
        goto: ch_penny
      - text: You will do nothing until I have spoken to him.
        do: [ch_dace_told = wait, gold += 15]
        reply:
          - ch_dace: Is that from him, sir?
          - You say that it is from you. He has never had one of those, and turns it over to see how it is made.
          - ch_dace: I'll have to fight you for it. But I'll not start on him. That's your last fortnight's pay, sir, I've been carrying it about.
        goto: ch_penny

  ch_lodging:
    text:
      - It is eight feet by ten, under the stair. You expected a seal on the door. The bed has been aired, and your other boots have been soled. Your wife's workbox is on the sill, an inch to the left of where it goes.
      - There is a hollow in your chair, and it is a smaller one than yours.
    goto: ch_door_book

  ch_cook:
    text:
      - It is the under-cook, with an egg. The king has had nothing but broth since Advent, and tonight he sent down to say that he would like one in the morning, as it is a special day. It is the only egg in the palace, and she has never got it right. It was always you who said when.
      - She thinks that it means he is getting better.
    choices:
      - text: Give it here. I will do it now, and he can have it cold.
        do: ch_egg = boiled
        reply:
          - It takes as long as walking to the dung gate and back, so you walk there and back. She asks if you will be in to do it on Sunday, and you say that it depends on a number of things.
          - You are going to attack this building at dawn. You find the cosy.
        goto: ch_yard
      - text: He is not getting better, Joyce. I will show you how.
        do: ch_egg = told
        reply:
          - Nobody has said it aloud below stairs. She puts the egg down very carefully, and then her apron goes over her face, and you stand with your back to her so that the scullions shall not see.
          - Afterwards you teach her the time. It is two Paternosters and the names of the gates. You had thought that it was the one thing which could not be done without you.
        goto: ch_yard

  ch_door_book:
    text:
      - The door-book lies open. Your last line is Martinmas. Under it somebody has kept it up, every night, leaning backward.
      - '"All shut, I think. Could not manage the top bolt." "All shut. Snow in the north." "Did the round as far as the pantry. How did he do this for thirty years?" "All shut. Nobody said good night, sire, so I said it."'
    choices:
      - text: Do the round, and sign for tonight.
        do: [health = max_health, ch_remarked = true]
        reply: It takes forty minutes, and every sentry looks hard at the sky. The top bolt wants grease. You write "All shut", and the date, and then under Remarks, where you have never put anything, you put "Wrong."
        goto: ch_yard
      - text: Take the workbox money, and hang up your key.
        do: gold += 18
        reply: Eighteen pence, under the thimbles, where she kept it for when you should retire. The string has worn a groove in your neck, and all the way across the Yard you can feel the air in it.
        goto: ch_yard

  ch_king_hamon:
    text:
      - king: Hello, Hamon. You've lost weight. Did you wrap up?
      - You have had a week's walk to prepare. You find that you have come to attention.
      - {if: ch_dace_told == wait, king: "Dace tells me that you gave him an order of your own. I was so interested that I nearly got up."}
      - {if: ch_dace_told == where, king: "Dace keeps asking me for the ink. I suppose that was you. It was kindly meant."}
      - {if: ch_egg == boiled, king: "I knew that you were in the town. It was stone cold and exactly right. I very nearly called the whole thing off."}
      - {if: ch_egg == told, king: "Joyce got the egg right this morning, and then howled. I thought, Hamon has been telling people the truth again."}
    choices:
      - text: Why me, sire?
        do: ch_asked_why = true
        reply:
          - king: They had to be asked by somebody honest or they'd never have signed. And it had to be someone who would walk four hundred miles in the snow for me without once asking himself if it smelt right. I went through everyone I knew. It was a very short list, and I've been ashamed of it ever since.
        goto: ch_king_hamon_paper
      - text: You could have asked me.
        reply:
          - king: You'd have said yes. You would have gone to every one of those doors knowing, and it would have been on your face, and afterwards you'd have had to have been that man. I thought that I'd rather you were a fool. It's the only present I could think of.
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
          - You say since about Eel Stairs. He asks you to go on, and you complain for some minutes, under heads. He listens with his eyes shut, like a man hearing music.
        goto: ch_king_hamon_asked

  ch_king_hamon_asked:
    text:
      - king: It says that you were never asked what you thought. I noticed that as I wrote it. It's a dreadful thing to find out about oneself from a forgery.
      - {if: ch_remarked, king: "And then this morning I found a remark in the door-book. I've been looking at it ever since. You might have meant the bolt."}
      - {if: sa_reported and not ch_remarked, text: "You did tell him once, from a roof in Saltry. It was easier with the gull."}
      - He moves his feet, to make room on the step.
      - king: So I'm asking. Don't answer yet. Look at the figures first.
    goto: ch_sum_laid
