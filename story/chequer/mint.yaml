# A watch: the die that struck the rebels' pay.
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
      - {if: not has(ch_wren_die), text: "Officially the Mint has been shut since the silver ran out. The snow has never lain on its roof. There is an iron door with a slot in it, and a coal hole, below which a man is confiding in a cat."}
      - {if: not has(ch_wren_die), moneyer: "THE NEW WATCH IS ALWAYS LATE, PUSS. YOU'RE NOT TO TELL ANYONE. NOR THAT I'M TO BREAK THE DIE AT DAWN."}
      - {if: has(ch_wren_die), text: "The furnace is going out."}
    choices:
      - text: Say "spoons" through the slot. (a watch)
        if: (clue_coin or visited(ch_mint_in)) and not has(ch_wren_die) and ch_watches >= 1
        do: ch_watches -= 1
        reply: Bolts go back. You are taken for the night shift, and have to do most of it before you can slip downstairs.
        goto: ch_mint_in
      - text: Go down the coal hole, past the furnace flue. (a watch)
        if: not has(ch_wren_die) and ch_watches >= 1
        do: ch_watches -= 1
        test: min(defence, 12) + random(1, 12) >= 15
        pass:
          reply: It is like being posted through a loaf oven. You keep your elbows in and your mouth shut, and arrive with the coal.
        fail:
          do: max_health -= 6
          reply: You stick at the bend, against the flue, and stay there until the next delivery. You will have the pattern of the brickwork on your back for life.
        goto: ch_mint_in
      - text: Force the door, and hold it until the watch changes. (a watch, and a fight)
        if: not visited(ch_mint_in) and ch_watches >= 1
        do: ch_watches -= 1
        goto: ch_mint_fight
      - {text: Go back to Counter Street., goto: ch_street}

  ch_mint_fight:
    text: The door is iron, and the frame is three years overdue for paint. It comes away whole. The guards are paid until the watch changes, and not a minute after.
    battle:
      encounter: mint_guards
      twists: {forewarned: visited(ch_mint)}
      allies: {ally_hamon: with_hamon, ally_idony: with_idony, ally_wat: with_wat, drover_dog: has_dog}
      win: ch_mint_in
      lose: ch_mint_lost

  ch_mint_lost:
    do: [gold = 0, max_health -= 4, health = max_health / 2 + 1]
    text:
      - if: hero == knight
        text: All silver on the premises is the king's, under a rule that you drafted, so your purse goes into the crucible. Your thumb goes under the press, as for a coiner. Then they put you in the cellar, the only place with a lock, and go off watch four minutes early.
      - if: hero == countess
        text: All silver found on the premises is the king's, and they empty your purse into the crucible without counting it. They put your thumb under the press, as they do with coiners. Then, not being paid past the hour, they lock you in the cellar and go home.
      - if: hero == yeoman
        text: Any silver found here is the king's, and yours goes into the crucible like butter. They put your thumb under the press, as they do with coiners, and you just have the sense to offer the left. Then they throw you in the cellar and go for their suppers.
    goto: ch_mint_in

  ch_mint_in:
    text:
      - Rows of empty plate-chests, lined with green baize, each with the shapes of what it held. An old man with one enormous arm is sweeping up.
      - {if: hero == knight, text: "You know the shapes. That was the salt like a ship. That was the egg-cup."}
      - {if: hero == countess, text: "You price the hollows. Two thousand pounds, melted down to get rid of thirty-six. It is the best return that you ever heard of."}
      - {if: hero == yeoman, text: "So that is what you have been living on. You had the pies out of about one small ladle."}
    goto: ch_gervase

  ch_gervase:
    text:
      - speaker: moneyer
        first: WE'RE SHUT. WE'VE BEEN SHUT ALL WINTER, NIGHT AND DAY. I'M NOT TO MENTION THE SPOONS.
        later: WAS THERE SOMETHING ELSE I'M NOT TO SAY?
    choices:
      - text: Whoever struck these wrens is a master.
        if: not has(ch_wren_die)
        do: [give ch_wren_die, proof += 1]
        reply:
          - You have to say it three times. The third time he heard you perfectly.
          - moneyer: FOUR HUNDRED THOUSAND, AND NOT ONE OFF CENTRE, AND IT'S NEVER TO BE KNOWN. YOU TAKE IT. SHOW PEOPLE. SHOW THEM THE FEET.
          - There is a label tied to the die, in the backward hand.
      - {text: What did you melt when the plate ran out?, if: not visited(ch_crown), goto: ch_crown}
      - text: Isaac Touch would like to know if you are happy.
        if: clue_coin
        once: true
        reply:
          - moneyer: No.
          - It is quite a small voice.
      - {text: Have him let you out by the back., if: has(ch_wren_die), goto: ch_turn}

  ch_crown:
    secret: The lead crown
    text:
      - He shuts the door, and the window, and comes close.
      - moneyer: THE CROWN. IN JANUARY. HE BROUGHT IT DOWN IN A PILLOWCASE. I RAN HIM UP ANOTHER IN LEAD, AND HE SAYS IT'S TRUER TO LIFE.
      - Across the street a baby starts crying.
    goto: ch_gervase
