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
        gammage: I've put a cheese in the window. It's showy, I know. I can take it out.
      - if: hero != countess and not visited(hf_pepper)
        text: A young woman in a blue coat, very upright, is studying a loaf.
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
      sells: [wood_axe, hay_fork, shearing_blades, bodkins, ash_longbow, coney_bow, sheepskin, hobnails, card_volley, card_barricade, bread, cheese, ale, salve, wool]
      buys: [arming_sword, table_knives, hunting_bow, sheepskin, hobnails, bread, cheese, salve]
      leave: hf_store

  hf_gammage:
    text:
      - first: He moves a slate out of sight, under the counter.
        later: Gammage waits to hear what is wrong with it.
    choices:
      - text: See what the young woman wants with the loaf.
        if: hero != countess and not visited(hf_pepper)
        goto: hf_pepper
      - text: What should I buy, if it comes to a fight?
        reply:
          - gammage: A sheepskin takes the sting out, they tell me. Eighteen pence. A better weapon's thirty, and it's only better than what you've got. I'd not spend it if you've anyone depending on you. It doesn't come back.
      - text: Is there money in anything here?
        reply:
          - gammage: Fleeces. Sixpence, and some fool at Eel Stairs will give you nine. Ten at Tallow Fair, but they're excitable.
      - {text: That is all., goto: hf_store}
