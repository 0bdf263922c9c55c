scenes:
  tf_ye_rafe:
    place: butts_field
    text:
      - It was Rafe Ollerton of Over Clough who taught you to hit things, and he has never been further south than his own gate. Behind him is a handcart with his wife on it, and the door of their house.
      - tf_rafe: Now then, Wat. We fancied a change, after that notice went up at the church.
      - '"Tib said it was about hens."'
      - tf_rafe: Did she. And then sent you south, sharpish? Well, I'd not go against her. Shoot you for sixpence. I've the toll to find.
      - His first two are a hand wide. His fingers have got very thin.
    choices:
      - text: Miss, so that he cannot tell (6 pence)
        if: gold >= 6
        locked: You have not sixpence to lose.
        test: min(accuracy, 14) + random(1, 12) >= 17
        pass:
          do: [tf_gently = true, gold -= 6]
          reply:
            - It is the finest shot of your life, an inch outside his, and it can never be mentioned.
            - tf_rafe: You still drop your elbow. Ha! Did you see that, Mother?
        fail:
          reply:
            - He looks at the arrow, and at the flags, which are blowing the other way. He will not touch your money.
            - tf_rafe: I've been turned out of my house, and I've pushed it ninety miles. I'd not been pitied till now.
        goto: tf_ye_advice
      - text: Shoot as he taught you (gain 6 pence)
        do: gold += 6
        reply:
          - You could cover the three with a cup. He pays out of a stocking, and there is not much stocking left.
          - tf_rafe: That's right. I'd have clouted you if you'd missed.
        goto: tf_ye_advice

  tf_ye_advice:
    text:
      - tf_rafe: Did your father ever show you a paper for that land, Wat? With a seal on?
      - '"Garlicks never needed one."'
      - tf_rafe: No. Nor Ollertons.
      - He tightens the rope on his door. The two Cloughs have one beck, one church and one man who takes the hens.
      - '"You didn''t see our name, though. Not to read it."'
      - tf_rafe: I can't read, lad. No more can you. It's been a great comfort.
    goto: tf_clock

  tf_ye_parcel:
    text:
      - {if: tf_gently, text: "Rafe has paid his toll and gone. He has left word that if ever you need somewhere to bring two lasses in a hurry, he will have a door up by March."}
      - {if: not tf_gently, text: "Rafe has gone. He sold the door for the toll, the carrier says."}
      - The carrier saw your sisters at Twelfth Night. There was a bailiff going round with a book, putting down ages and looking at teeth, and Tib told him she had never had a brother.
      - So that is one Garlick who is not in the book, and that is what the boots went out of the window for. You help him with his tailboard, and do it up wrong.
    goto: tf_cross

  tf_ye_fletcher:
    text:
      - tf_bet: Who made this? You've fletched it with hen. And you hit things? You know you could just have straight ones.
      - She has goose down in her eyebrows. You shoot her whole stock down the inn yard, and give her the character of each. It is the best talk you have had since you left home.
      - tf_bet: Bet Quill. I've a shop at Stoke, two rooms and a pear tree. I could use a man to do that. I'm only saying what there is.
    choices:
      - text: What sort of pear? (+1 accuracy)
        do: [accuracy += 1, tf_fond = true]
        reply:
          - tf_bet: Warden. Hard as a brick till February, and then you'd be surprised.
          - She slips something into your quiver, and you let her think you have not noticed.
        goto: tf_clock
      - text: I've two sisters. I couldn't be spared. I'll fetch the arrows. (+1 speed)
        do: speed += 1
        reply: You fetch them at a run, all sixty, one at a time, until she has gone in.
        goto: tf_clock

  tf_ye_letter:
    text:
      - The scrivener has a desk hung round his neck. Hunting for a farthing, you turn out your bowstrings, in the paper that your first wages came in.
      - tf_scrivener: There's writing on that. Shall I read it?
      - You put it away. It might say that you were overpaid.
      - tf_scrivener: As you like. "Right worshipful sister, thereunto." Go on from there.
      - '"Am well. Have boots. Don''t sell the goat."'
    choices:
      - text: Put "Home by lambing."
        do: wrote_home = true
        reply: You make your mark, which is a bulb with a stalk on. It goes in the north bag, on top of a great many others, all from people who seem to have left suddenly.
        goto: tf_clock
      - text: Put a hard word in, for Annot.
        do: [wrote_home = true, tf_warm = true]
        reply: He offers "notwithstanding", which means that you will do it anyway. You have him spell it slightly wrong, so that she can have the pleasure.
        goto: tf_clock
      - text: Ask if there's something she's not telling me.
        if: visited(tf_ye_rafe)
        do: [wrote_home = true, tf_asked_tib = true]
        reply: It looks very long, for what it is. You think of how still she stood at the gate, and have him put after it, "Only asking."
        goto: tf_clock
