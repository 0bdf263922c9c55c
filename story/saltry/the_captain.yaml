# Lammas off her script, and what the millers want of each hero.
scenes:
  sa_lammas:
    text:
      - She takes you along the shore until the camp is too small to hear. The straw mask has been mended with wool.
      - if: not guessed
        lammas: They built a wall of salt, and said, here we are safe. But the sea is patient, friends, and the sea is... There's another page of that. Are there children in there?
      - if: guessed
        lammas: They built a wall of salt, and said... No, you've stopped listening to them, haven't you? You used to move your lips. Tell me something instead. Are there children in there?
      - {if: hero == countess, text: "A hundred and eighty-three."}
      - {if: hero != countess, text: "There is washing on the sea wall, and some of it is very small."}
    choices:
      - text: Could you not call it off?
        once: true
        reply:
          - lammas: I've tried saying it badly. They cheer just the same.
          - lammas: My mother died the first winter, before there was any dole. She'd put her shoes side by side. I only wanted somebody to come to the door and be sorry, and now I've got ladders.
      - text: Is it Piers who pays you?
        if: not guessed_king
        once: true
        reply:
          - lammas: A wronged lord, I was told, and it comes on Fridays. If it's this one, he's going to a lot of expense to be shouted at.
      - text: Everyone on that roll is meant to hang.
        if: guessed
        once: true
        reply:
          - lammas: Master Tripp? He knitted me these. No. I've nine hundred to get through Monday, and I can't have that in my head as well. Bring me something in writing.
      - text: You could go home, Marget.
        if: knows_marget
        once: true
        reply:
          - Her hand goes up to the mask.
          - lammas: Did Valentine say who's doing Noah's wife? No, don't. It'll be that Alison. I can't go home. There's a man named his baby Lammas, and it's a girl.
      - {text: "What do you want of me, Captain?", goto: sa_aside}

  sa_aside:
    branch:
      - if: hero == knight
        goto: sa_plan
      - if: hero == countess
        goto: sa_hostage
      - goto: sa_one_arrow

  sa_plan:
    text:
      - lammas: The millers would take orders from a real marshal. Put your name to the plan, and they'll not stir until they're told. Only it'll be cried under the walls, and Piers won't listen to a word from you after.
      - So far, every line of your confession is false.
    choices:
      - {text: Give me the pen., goto: sa_plan_given}
      - {text: I hold the king's commission. I will not sign a siege., goto: sa_plan_kept}

  sa_plan_given:
    do: [sa_pact = true, sa_millers_quiet = true]
    text: You have the committee stand by its beds. It is pitifully grateful. Afterwards you go through the confession again, working out how much of it is still untrue.
    goto: sa_stride

  sa_plan_kept:
    text:
      - lammas: No. It must be nice, having just the one part.
    goto: sa_stride

  sa_hostage:
    text:
      - lammas: The millers know who you are. They'll sit quiet if we send your uncle your glove, and say the hand's next. He'd never listen to you after, mind. I said I'd ask.
      - It is quite a sound plan. You are annoyed not to have thought of it.
    choices:
      - {text: Send it., goto: sa_glove}
      - {text: I am not security for anything. Tell them no., goto: sa_no_glove}

  sa_glove:
    do: [sa_pact = true, sa_millers_quiet = true]
    text: You compose the threat yourself, since hers rhymes, and add a line asking to have the glove back. Your left hand is blue before you reach the tents.
    goto: sa_stride

  sa_no_glove:
    text:
      - lammas: No. It's a horrible thing, isn't it, being put up against a debt and nobody asking?
      - She means nothing by it. She is trying to get a whelk out of her shoe. Down your spine, where the tally
        is, thirteen thousand people keep you standing up straight.
    goto: sa_stride

  sa_one_arrow:
    text:
      - lammas: The millers say he sits at a window with a candle, and you can hit a wren. Take their sixpence and they'll sit quiet, waiting. You needn't do it. But he'll hear, and he'll never listen to you after. I said I'd ask. I've been sick twice.
    choices:
      - {text: I'll take the sixpence and have a look at him., goto: sa_arrow_taken}
      - {text: I don't shoot things sitting. Not even rabbits., goto: sa_arrow_refused}

  sa_arrow_taken:
    do: [gold += 6, sa_pact = true, sa_millers_quiet = true]
    text: She counts it into your hand without touching you. It is warm. By supper, men you have never met are showing you which window.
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
