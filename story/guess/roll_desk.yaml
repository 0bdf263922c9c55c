# Alone with the roll, for a hero who has guessed: striking names and forging them.
scenes:
  roll_desk:
    text:
      - first: A bare table, a candle end and a knife. The ink lies on top of the skin, and comes away as a fine brown dust.
        later: You spread the roll, with a pot on each end.
      - {if: told_tripp == carry_on, first: "You told Tripp that you would go on with it. You are only looking."}
      - {if: told_tripp == warn, first: "There is a new piece of pumice tucked into the end, where Tripp rolled it up for you."}
      - {if: gaps > 0, text: "There {gaps == 1 ? is one gap | are {gaps} gaps}. Tripp will fill {gaps == 1 ? it with a stranger | them with strangers}, unless you get there first."}
    choices:
      - text: Scrape off Hawise Crake. A stranger will hang in her place.
        if: signed_hawise
        do: [signed_hawise = false, struck_hawise = true, signers -= 1, gaps += 1]
        reply: Her mark goes easily. The dog's paw had mud on it, and takes until the candle is an inch shorter. She will still walk to the capital in March, and wonder why she is not called.
      - text: Scrape off Ede Mould. A stranger will hang in her place.
        if: signed_ede
        do: [signed_ede = false, struck_ede = true, signers -= 1, gaps += 1]
        reply: The child is due at Lady Day. They would have waited for it, as the law requires, and hanged her in April.
      - text: Scrape off Perkin Sallow. A stranger will hang in his place.
        if: signed_perkin
        do: [signed_perkin = false, struck_perkin = true, signers -= 1, gaps += 1]
        reply: The blot has gone right through. You scrape until there is a hole that you can see the candle by, and catch yourself apologising.
      - text: Scrape off Mother Grig. A stranger will hang in her place.
        if: signed_grig
        do: [signed_grig = false, struck_grig = true, signers -= 1, gaps += 1]
        reply:
          - You take the eel from the tail upward. It is the best drawing on the roll.
          - {if: warned_grig, text: "She knew what it was when she drew it, and you had better hope that she never hears of this."}
      - text: Scrape off Sabeth Noakes. A stranger will hang in her place.
        if: signed_sabeth
        do: [signed_sabeth = false, struck_sabeth = true, signers -= 1, gaps += 1]
        reply:
          - It runs uphill, so that you take the tail off the name above.
          - {if: sabeth_lied, text: "Now it is nothing that can hurt her. It was not, when she asked."}
      - text: Scrape off Lambert Oddy. A stranger will hang in his place.
        if: signed_oddy
        do: [signed_oddy = false, struck_oddy = true, signers -= 1, gaps += 1]
        reply: It is the only time that he has ever written it. He pressed so hard that when the ink is gone you can still read it with a fingertip.
      - text: Scrape off Dame Orabel. A stranger will hang in her place.
        if: signed_orabel
        do: [signed_orabel = false, struck_orabel = true, signers -= 1, gaps += 1]
        reply:
          - You find that you have wiped your hands first.
          - {if: warned_orabel, text: "She made up her own mind, and you have unmade it for her. There is a nursery word for that, and she would use it."}
      - text: Scrape off Col Brannock. A stranger will hang in his place.
        if: signed_col
        do: [signed_col = false, struck_col = true, signers -= 1, gaps += 1]
        reply: You leave the line that he ruled after himself, with nothing in front of it.
      - {text: Think about writing in a name or two., if: not (forged_dead and forged_jolland), goto: roll_forging}
      - {text: Roll it up., goto: guess_over}

  roll_forging:
    text:
      - A false name fills a gap as well as a true one. But the roll will be gone over by people who know ink, and if ever you have to lay this business before a court, you will be a forger saying so.
    choices:
      - text: Fill the gaps from the churchyard. The dead cannot hang.
        if: gaps > 0
        locked: There are no gaps to fill.
        once: true
        test: min(accuracy, 10) + random(1, 12) >= 13
        pass: roll_dead_forged
        fail: roll_dead_spoilt
      - text: Write in Factor Jolland. He holds tallies enough.
        once: true
        test: min(accuracy, 11) + random(1, 12) >= 14
        pass: roll_jolland_forged
        fail: roll_jolland_spoilt
      - {text: Put down the pen., goto: roll_desk}

  roll_dead_forged:
    do: [forged_dead = true, gaps = 0]
    text:
      - You take the candle along the newest row, where the famine put them. Every one lent, and their sticks were buried with them.
      - {if: hero == knight, text: "You give each the hand that you think he would have had, and beg his pardon."}
      - {if: hero == countess, text: "You vary the pens, and spell one wrong. It is horribly easy. You had always supposed that crime took some ability."}
      - {if: hero == yeoman, text: "You cannot read them, so you draw them, stroke for stroke. One of the Captain's lenders is now called Also His Wife."}
    goto: roll_desk

  roll_dead_spoilt:
    do: gold = gold - 6
    text:
      - The sexton finds you on your knees at the third stone, with the ink freezing. It is his daughter's.
      - He does not shout. He reads what you have put, moving his lips, and wets his thumb, and rubs it out. Then he holds out the same hand until you have put sixpence in it, or what you have, and walks behind you to the gate.
    goto: roll_desk

  roll_jolland_forged:
    do: [forged_jolland = true, gaps = 0]
    text:
      - His signature is on every notice to quit between here and Hungerfold, and you have one to copy from. It is small and round and leaves nothing out. He holds enough paper to fill any gap that you have made.
      - You blow on it. You have just killed a man, in March, and your supper is coming.
    goto: roll_desk

  roll_jolland_spoilt:
    do: stake -= 1
    text:
      - You try it first on the back of the bill, a dozen times, and it is a dozen different men. You give up, and the pot-boy clears the table.
      - The bill comes back to you by a messenger, neatly folded. Under your attempts there is a thirteenth, the real one, and a line of the same round writing.
      - {if: hero == knight, jolland: "Like this, Hamon. I have put your six on half bread, so that you will remember the loop."}
      - {if: hero == countess, jolland: "Like this, Idony. Flour is up again. I thought that you would want to know why."}
      - {if: hero == yeoman, jolland: "Like this, Wat. Have the boy read it to you twice. I have called on Tib about the arrears."}
    goto: roll_desk
