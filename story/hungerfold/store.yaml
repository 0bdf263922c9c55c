scenes:
  hf_store:
    text:
      - first: The store has a window with nothing in it and a man behind the counter who seems to have been expecting worse.
      - if: not visited(hf_won)
        speaker: gammage
        cycle:
          - We're open. I wouldn't read much into it.
          - Take your time. It won't improve.
      - if: visited(hf_won)
        text: There is a cheese in the window.
      - if: visited(hf_won)
        speaker: gammage
        cycle:
          - It's showy, I know. I can take it out.
          - People have been stopping to look. I never meant it to go this far.
    choices:
      - {text: Make an exchange., goto: hf_shop}
      - {text: Talk., goto: hf_gammage}
      - {text: Exit., goto: hf_green}

  hf_shop:
    text:
      - speaker: gammage
        cycle:
          - That's the stock. I wouldn't say more than that. The sheepskin was no help to the sheep.
          - The boots come as a pair, roughly.
    shop:
      sells: [wood_axe, hay_fork, shearing_blades, bodkins, ash_longbow, coney_bow, sheepskin, hobnails, card_volley, bread, cheese, ale, salve, wool]
      buys: [arming_sword, table_knives, hunting_bow, sheepskin, hobnails, bread, cheese, salve]
      leave: hf_store

  hf_gammage:
    text:
      - first: He moves a slate out of sight, under the counter.
        later: Gammage waits to hear what is wrong with it.
      - if: hero != countess and not visited(hf_pepper)
        text: A young woman in a blue coat, very upright, has been studying a loaf for some time.
    choices:
      - text: What should I buy, if it comes to a fight?
        reply:
          - gammage: A sheepskin takes the sting out, they tell me. Eighteen pence. A better weapon's thirty, and it's only better than what you've got. Or keep out of trouble and spend nothing. That's what I'd do, if I were my customer.
      - text: Is there money in anything here?
        reply:
          - gammage: Fleeces. I've a few that were off the sheep when he came. Sixpence, and some fool at Eel Stairs will give you nine. Eleven at Tallow Fair, but they're excitable.
      - text: How is trade?
        once: true
        reply:
          - He pulls out a drawer. It is full of sticks.
          - gammage: That's what I'm offered. The king has a man's oats and gives him half a stick. The man can't pay his tax with it, so the crown takes his sheep. Then he brings the stick to me and wants cheese. I've not the class of cheese that can stand it.
      - text: See what the young woman wants with the loaf.
        if: hero != countess and not visited(hf_pepper)
        goto: hf_pepper
      - text: That slate is added up wrong. I saw it from here.
        if: hero == countess and not visited(hf_slate)
        goto: hf_slate
      - {text: That is all., goto: hf_store}
