# What each hero has to say to the heir.
vars:
  ch_ela_lesson:
    start: false
    help: The hero taught the princess something that she will remember.

extend:
  ch_ela:
    - {text: Your Highness has no slippers on., if: hero == knight and not visited(ch_ela_hamon), goto: ch_ela_hamon}
    - {text: What have you got on that slate?, if: hero == countess and not visited(ch_ela_idony), goto: ch_ela_idony}
    - {text: "Budge up, then. What's in the box?", if: hero == yeoman and not visited(ch_ela_wat), goto: ch_ela_wat}

scenes:
  ch_ela_hamon:
    text:
      - ela: You're not to be here. You've been wicked, and gone to live with monks. We asked what you did and he said you hadn't done it yet.
      - You carried her to her christening, at arm's length, like a full basin. You take off your gloves and put her feet in them.
      - ela: Nobody does under the bed now. Captain Dace only looks. He doesn't say the thing.
    choices:
      - text: Nobody under the bed, ma'am. All shut.
        reply:
          - ela: You haven't looked.
          - She is quite right. You have made a report without going to see. She leans on your arm and accepts it anyway. You stay until the arm has gone dead.
        goto: ch_ela
      - text: I will show you how it is done, in case I am kept.
        do: ch_ela_lesson = true
        reply:
          - You take her through it on the lodge door. Hinge, latch, bolt, and then a good pull, because people will tell you that a thing is shut. She does it with her tongue out.
          - ela: And who do we tell, when it is?
          - '"One just says it, ma''am. It is generally heard."'
        goto: ch_ela

  ch_ela_idony:
    text:
      - ela: Taking away. We have to get to the end of it by tomorrow, he says, and he won't say why. Are you a queen?
      - '"Only a countess."'
      - ela: How do you get to be?
      - '"One''s father dies." You hear it land.'
      - ela: Does it hurt?
      - At peace, people said, and what a great lady you would be. You kept a list of them.
    choices:
      - text: Yes. And they will all be kind, and want things signed.
        do: ch_ela_lesson = true
        reply:
          - ela: What do we do?
          - '"Read it first, all of it, however long they stand there. And find one person who is rude to you, and keep him."'
          - She writes RUDE on the slate, under the taking away.
          - ela: Have you kept yours?
          - '"I am trying to."'
        goto: ch_ela
      - text: Let me see that sum. You have forgotten to pay back.
        reply:
          - She has borrowed ten from the next column and hoped that it would not notice.
          - ela: What if we haven't got it to put back?
          - That is in the next book. You do the rest of the slate for her, in a six-year-old's fours, and it is the pleasantest quarter of an hour that you have spent since Martinmas.
        goto: ch_ela

  ch_ela_wat:
    text:
      - ela: It's for the rabbit, when there is one. You talk funny. Are you one of our forty thousand?
      - '"I suppose I am."'
      - ela: We thought you'd be smaller, from the counters.
      - ela: He does you every night, on the quilt. He puts you all on one side and he cries, and then he puts you all on the other side and he cries. What do you eat?
    choices:
      - text: Oats, when there are any. I'll show you how to tell.
        do: ch_ela_lesson = true
        reply:
          - You show her the sky over the Mint, and what a mackerel back means, and how if it looks like that for all July she had better start asking people for corn.
          - ela: We have not been told about July.
          - She makes you do the wet finger twice. She uses the whole hand.
        goto: ch_ela
      - text: What have you got?
        reply:
          - She has a crust, that was for the rabbit. She holds it out flat, with the thumb tucked in, as she has been taught to with horses.
          - You have been fed by the crown before, but never so carefully.
          - ela: You're a good one. We shall ask if we can keep you.
        goto: ch_ela
