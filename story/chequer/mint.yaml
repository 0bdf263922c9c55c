items:
  ch_wren_die:
    name: The wren die
    description: Tagged in a backward-leaning hand. "For the Captain's pennies. Something small and cheerful."
    max: 1
    picture: item_tool

scenes:
  ch_mint:
    place: royal_mint
    travel: true
    text:
      - if: not visited(ch_mint_in)
        first: The Mint has an iron door with a slot in it. Officially it has been shut since the silver ran out. The snow has never lain on its roof.
        later: An eye comes to the slot.
      - {if: visited(ch_mint_in), text: "The door is on the latch. The furnace is going out, for the first time since June."}
    choices:
      - text: Say "spoons" through the slot.
        if: clue_coin and not visited(ch_mint_in)
        do: gold += 16
        reply: Bolts go back. The guards all troop off to see about the kettle, and one of them, taking you for the night shift, hands you its wages.
        goto: ch_mint_in
      - {text: Listen at the coal hole., if: not visited(ch_mint_in), goto: ch_coal_hole}
      - {text: Force the door., if: not visited(ch_mint_in), goto: ch_mint_fight}
      - {text: Go in to Gervase., if: visited(ch_mint_in), goto: ch_gervase}
      - {text: Go back to Counter Street., goto: ch_street}

  ch_coal_hole:
    text:
      - Somebody below is confiding in a cat.
      - moneyer: THEY CHANGE THE WATCH AT NINE, PUSS, AND THE NEW LOT ARE ALWAYS LATE. YOU'RE NOT TO TELL ANYONE. NOR THAT I'VE STILL GOT THE DIE.
    goto: ch_mint

  ch_mint_fight:
    text: The door is iron, and the frame is three years overdue for paint. It comes away whole. The guards are paid until the watch changes, and not a minute after.
    battle:
      encounter: mint_guards
      twists: {forewarned: visited(ch_coal_hole)}
      allies: {ally_hamon: with_hamon, ally_idony: with_idony, ally_wat: with_wat, drover_dog: has_dog}
      win: ch_mint_in
      flee: ch_mint

  ch_mint_in:
    text:
      - Inside are rows of empty plate-chests, lined with green baize, each with the shapes of what it held. An old man with one enormous arm is sweeping up.
      - moneyer: WE'RE SHUT. WE'VE BEEN SHUT ALL WINTER, NIGHT AND DAY. I'M NOT TO MENTION THE SPOONS.
      - {if: hero == knight, text: "You know the shapes. That was the salt like a ship. That was the egg-cup."}
      - {if: hero == countess, text: "You price the hollows. Two thousand pounds, melted down to get rid of thirty-six. It is the best return that you ever heard of."}
      - {if: hero == yeoman, text: "So that is what you have been living on. You had the pies out of about one small ladle."}
    goto: ch_gervase

  ch_gervase:
    text:
      - speaker: moneyer
        cycle: ["SPEAK UP. IT'S CONFIDENTIAL.", "WAS THERE SOMETHING ELSE I'M NOT TO SAY?"]
    choices:
      - text: Whoever struck these wrens is a master.
        if: not has(ch_wren_die)
        do: [give ch_wren_die, proof += 1]
        reply:
          - You have to say it three times. The third time he heard you perfectly.
          - moneyer: FOUR HUNDRED THOUSAND, AND NOT ONE OFF CENTRE, AND NOBODY'S EVER TO KNOW. I WAS TO BREAK THE DIE TONIGHT. YOU TAKE IT. SHOW PEOPLE. SHOW THEM THE FEET.
          - There is a label tied to it, in the backward hand.
      - {text: What did you melt when the plate ran out?, if: not visited(ch_crown), goto: ch_crown}
      - text: Isaac Touch asks if you are happy.
        if: clue_coin
        once: true
        do: gold += 6
        reply:
          - moneyer: No.
          - It is quite a small voice. He finds you six pennies from the sweepings, for the carriage.
      - {text: Leave him to his sweeping., goto: ch_mint}

  ch_crown:
    secret: The lead crown
    do: gold += 9
    text:
      - He shuts the door, and the window, and comes close.
      - moneyer: THE CROWN. IN JANUARY. HE BROUGHT IT DOWN IN A PILLOWCASE. I RAN HIM UP ANOTHER IN LEAD, AND HE SAYS IT'S TRUER TO LIFE.
      - Across the street a baby starts crying. Gervase gives you ninepence, from near the front, where the cross was.
    goto: ch_gervase
