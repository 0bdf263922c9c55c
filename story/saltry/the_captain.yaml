scenes:
  sa_aside:
    branch:
      - if: hero == knight
        goto: sa_plan
      - if: hero == countess
        goto: sa_hostage
      - goto: sa_one_arrow

  sa_plan:
    text:
      - She scratches the town in the mud with her heel.
      - lammas: You've done real ones. If it comes to Monday, where do I send them? All I've had so far is from a
          man who was once the back of the horse in a Troy.
      - You have known since you came over the last rise. You cannot look at a wall without knowing. But you still
        hold the king's commission, and that town has done nothing to him but lend him barley.
    choices:
      - text: The sea wall, at dinner time. Fewest will die.
        goto: sa_plan_given
      - text: I will not plan it. You shall have your signature.
        goto: sa_plan_kept

  sa_plan_given:
    do: gold += 5
    text:
      - It takes four sentences. Her way would kill two hundred and yours about thirty, and you can see which
        thirty, and where they will be standing.
      - lammas: That's lovely and clear. There's fivepence for officers.
      - Until now, every word of that confession was false. You walk back working out how much of it still is.
    goto: sa_stride

  sa_plan_kept:
    text:
      - lammas: Then it's the front gate, uphill, with the sun in their eyes. It's the only place they can all
          hear me.
      - Two hundred dead, that way, where you could do it for thirty. You rub out the drawing with your boot. You have kept your oath, and you had now better be very quick.
    goto: sa_stride

  sa_hostage:
    text:
      - lammas: There's another thing. The millers have a committee, and they've found out who you are. They want
          you stood in front of the gate with a halter on until he signs. I said I'd ask if you'd mind.
      - It is quite a sound plan. You are annoyed not to have thought of it.
    choices:
      - text: Send him my glove, and say that I am next.
        goto: sa_glove
      - text: I am not security for anything. Tell them no.
        goto: sa_no_glove

  sa_glove:
    do: health -= 2
    text:
      - She knows a smuggler who will take it. You compose the threat yourself, since hers rhymes, and at the last
        moment add a line asking to have the glove back. Your left hand is blue before you reach the tents.
    goto: sa_stride

  sa_no_glove:
    text:
      - lammas: No. It's a horrible thing, isn't it, being put up against a debt and nobody asking?
      - She means nothing by it. She is trying to get a whelk out of her shoe. Down your spine, where the tally
        is, thirteen thousand people keep you standing up straight.
    goto: sa_stride

  sa_one_arrow:
    text:
      - lammas: There's another thing. The millers have a committee. They say he sits at a window with a candle,
          and you can hit a wren. With him dead, the next guardian might sign. It's sixpence now and sixpence
          after. I said I'd ask. I've been sick twice.
      - One man against all those ladders. You have shot at plenty of folk this winter, but they were all on their
        way over.
    choices:
      - text: I'll take the sixpence and have a look at him.
        goto: sa_arrow_taken
      - text: I don't shoot things sitting. Not even rabbits.
        goto: sa_arrow_refused

  sa_arrow_taken:
    do: gold += 6
    text:
      - Looking is free, you tell yourself, and here is somebody paying for it. She counts it into your hand
        without touching you. It is warm, and you wish it were not.
    goto: sa_stride

  sa_arrow_refused:
    text:
      - lammas: Oh, thank God. Can I say that it was the wind?
      - You give her something to tell them about wind, with figures. It is all true of some other window. She has
        it by heart in one hearing, and says it back in your voice, which you had not known was as slow as that.
    goto: sa_stride

  sa_stride:
    text:
      - Ten yards from the first tent the Captain grows two inches and lengthens her stride.
    goto: sa_camp
