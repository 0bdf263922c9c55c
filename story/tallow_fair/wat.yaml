scenes:
  tf_ye_rafe:
    text:
      - You would know that bow anywhere. It is wych elm, with a kink like a dog's leg. Old Matty started you shooting, but it was Rafe Ollerton of Over Clough who taught you to hit things, and he has never been further south than his own gate.
      - tf_rafe: Now then, Wat.
      - You say now then. That covers the last four years. Behind him is a handcart with a bed on it, and his wife, and his wife's mother, and the door of their house.
    choices:
      - text: You've brought your door, Rafe.
        reply:
          - tf_rafe: It's a good door. We fancied a change, after that notice went up at the church, about the king's debts. You'll have heard it read.
          - You say that Annot read it, and Tib said that it was about hens.
          - tf_rafe: Hens. Did she. And then she sent you south, did she, straight after? Sharpish?
        goto: tf_ye_nearly
      - text: How were our lasses when you left?
        reply:
          - tf_rafe: Stopping. Your Tib says if one goes missing they'll not bother, but if it's all three they'll send dogs.
          - You ask who will. He looks at you for about as long as it takes an arrow to go two hundred paces.
          - tf_rafe: She's not said, then. What did she tell you, when she packed you off?
        goto: tf_ye_nearly

  tf_ye_nearly:
    text:
      - You say that oats are short, and you eat too much. Rafe's wife says his name, once, from the cart.
      - tf_rafe: Aye, well, you do. She's a grand lass, is Tib. I'd not go against her.
      - tf_rafe: Shoot you for sixpence. Three arrows, at yon gatepost. I've the toll to find for the south road.
      - His first two are a hand wide. His fingers have got very thin.
    choices:
      - text: Pull your last shot a shade left
        do: [tf_gently = true, give cheese]
        reply:
          - It takes more skill than hitting. He looks at the arrow, and at the flags, which are blowing the other way. He says that he will not take money off a man so badly taught, and the watchers, who had bet on you, pay his toll out of spite.
          - His wife puts a cheese in your hood without a word.
        goto: tf_ye_advice
      - text: Shoot as he taught you
        do: gold += 6
        reply:
          - You could cover the three with a cup. He pays out of a stocking, and there is not much stocking left.
          - tf_rafe: That's right. I'd have clouted you if you'd missed. You still drop your elbow.
        goto: tf_ye_advice

  tf_ye_advice:
    text:
      - tf_rafe: Did your father ever show you a paper for that land, Wat? With a seal on?
      - You say that Garlicks have never needed one, since everybody knows it is theirs. He says no, nor had Ollertons, and tightens the rope on his door. Over Clough folk were always fanciful. It comes of getting the sun.
    goto: tf_butts

  tf_ye_letter:
    text:
      - The scrivener has a desk hung round his neck. Hunting for something to pay him with, you turn out your bowstrings, in the paper that your first wages came in.
      - tf_scrivener: There's writing on that. Shall I read it? No charge.
      - You put it away. It might say that you were overpaid.
      - tf_scrivener: As you like. It's fourpence, or nothing if I may do the opening my own way. "Right worshipful and entirely beloved sister, thereunto." Go on from there.
    choices:
      - text: Am well. Have boots. Don't sell the goat.
        reply:
          - tf_scrivener: Is that all? Most people like to have pined. I do a nice "as the hart panteth".
          - You say that Tib would want to know what it was panting for and whether it had been left in the sun. You have him cross out "entirely". He asks if there is any news, and you think back over a flock, a flood and a countess, and tell him to put that it is flat here.
        goto: tf_ye_more
      - text: Ask her if there's something she's not telling me.
        if: visited(tf_ye_rafe)
        do: tf_asked_tib = true
        reply:
          - He writes it. It looks very long, for what it is. You think of Tib having it read to her, by Annot, with her arms folded, and how she gave you both onions and stood so still at the gate.
          - You have him put after it, "Only asking." Then, "Don't sell the goat," so that she will have something to be cross about.
        goto: tf_ye_more
      - {text: I'll think on., goto: tf_butts}

  tf_ye_more:
    text:
      - tf_scrivener: Direction? Nether Clough. Now where have I seen that? I copied a long list for a gentleman at the Cross. Well, they're all Clough something. How do you close?
    choices:
      - text: Put "Home by lambing."
        do: wrote_home = true
        reply: He sands it. You make your mark, which is a bulb with a stalk on, and he asks if it is meant for a bell. It goes in the north bag, on top of a great many others, all from people who seem to have fancied a change.
        goto: tf_butts
      - text: Put a hard word in, for Annot.
        do: [wrote_home = true, tf_warm = true]
        reply: He offers "notwithstanding". You ask what it means, and he says that it means you will do it anyway. You take it. It goes at the end by itself, above your mark, and you have him spell it slightly wrong, so that she can have the pleasure.
        goto: tf_butts

  tf_ye_parcel:
    text:
      - The north carrier is roping down. He has room for one small thing, and will take it for nothing from the man who shot the Devil.
      - Rafe's handcart has gone. He has left word with the sledge boys.
      - if: tf_gently
        text: The word is that he saw you pull that shot, and you are a rotten liar even with a bow, and that if ever you need somewhere to bring two lasses in a hurry, he will have a door up by March.
      - if: not tf_gently
        text: The word is “elbow”. They sold the bed for the toll, the boys say, but kept the door.
      - The players have thrown out a scorched Noah, nearly whole. The ironmonger is giving away a cracked bolt, as long as your arm.
    choices:
      - text: Send the playbook, for Annot
        do: give bread
        reply:
          - She has read the church door, the lid of the salt box and a gravestone, and has been through them all several times. This has forty leaves. You smell it, in case that tells you anything, and wrap it in a stocking.
          - if: ye_promise == book
            text: You promised her a whole one. You look at the last page, as she told you, and it goes right to the end of the line.
          - The carrier shares his loaf with you, and is a while chewing.
        goto: tf_ye_counted
      - text: Send the bolt, for Tib
        do: give ale
        reply:
          - You could not say why. There has never been a bolt at Nether Clough, there being nothing to come in but weather. It is only that Rafe brought his door, and it has been going round in your head.
          - The carrier weighs it in his hand, and passes you his bottle.
        goto: tf_ye_counted

  tf_ye_counted:
    text:
      - He says that he saw them both at Twelfth Night. There was a bailiff going round the Cloughs with a book, putting down ages and looking at teeth. Tib told him that she had never had a brother.
      - You laugh. It is just like her. You ask what the teeth were for, and the carrier says that he had better be getting on while there is light.
    goto: tf_butts
