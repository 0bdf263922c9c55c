scenes:
  tf_inn:
    place: snuffers_inn
    travel: true
    text:
      - if: not guessed
        first: There are people asleep on the stairs, one to a tread, with numbers chalked on their boots. Under the table Long Meg Tansley is dealing cards to a family of five. She has sat there since Friday, and has won their curtain.
      - if: guessed
        first: People who have come a long way to sign are asleep on the stairs, one to a tread, and you climb over them with great care. Long Meg Tansley is dealing cards under the table.
      - speaker: hodge
        cycle:
          - Come in, come in! Room? You'll be in with a lovely pair of tanners. Or we've had a cancellation, he died, and it's still warm.
          - Back again! Mind the log basket, it's a married couple.
          - Welcome, welcome! I've a windowsill coming free.
    choices:
      - text: Have a hot dinner and a turn in a bed (6 pence)
        if: gold >= 6
        locked: It is sixpence.
        do: [gold -= 6, health = max_health]
        reply: The tanners turn over when the landlord rings a bell. You get up mended and slightly cured.
      - text: Lie down in the oven, where Hodge sleeps (an hour)
        if: tf_act < 2 and tf_hours < 8
        do: [tf_hours += 1, health = max_health]
        reply: You wake rested, with a griddle mark on one cheek.
        goto: tf_clock
      - text: Sit with Cissy Pardon, who has been watching Jolland and the mummers (an hour)
        if: tf_act == 1 and not visited(tf_cissy_told)
        do: tf_hours += 1
        goto: tf_cissy
      - {text: Write and warn the king (an hour), if: hero == knight and tf_act < 2 and not wrote_home, do: tf_hours += 1, goto: tf_kn_letter}
      - {text: Write to your uncle (an hour), if: hero == countess and tf_act < 2 and not wrote_home, do: tf_hours += 1, goto: tf_co_letter}
      - {text: Have the scrivener write to Tib (an hour), if: hero == yeoman and tf_act < 2 and not wrote_home, do: tf_hours += 1, goto: tf_ye_letter}
      - {text: "Drill the devils in the yard (2 hours, +1 to an attribute)", if: hero == knight and tf_hours <= 6 and not visited(tf_kn_devils), do: tf_hours += 2, goto: tf_kn_devils}
      - {text: "Teach deportment to the Empress of Babylon (2 hours, +1 to an attribute)", if: hero == countess and tf_hours <= 6 and not visited(tf_co_gown), do: tf_hours += 2, goto: tf_co_gown}
      - {text: "Try arrows for the fletcher on the stairs (2 hours, +1 to an attribute)", if: hero == yeoman and tf_hours <= 6 and not visited(tf_ye_fletcher), do: tf_hours += 2, goto: tf_ye_fletcher}
      - {text: Find a corner and unroll the roll, if: guessed and has(oath_roll), call: roll_desk}
      - {text: See what Hodge keeps under the stairs, goto: tf_store}
      - {text: Hire from the settle, goto: tf_hire}
      - {text: Play Notches, call: dice_table}
      - {text: Play cards with Long Meg, call: cards_meg}
      - {text: Go out to the Cross, goto: tf_cross}

  tf_store:
    text:
      - hodge: All left by guests! Mind the gentleman, he's paid till Friday.
    shop:
      sells: [bread, ale, pie, salve, candles, dancing_shoes, iron_targe, hawk_bell, card_hue_and_cry]
      buys:
        - {item: wool, price: 10}
        - {item: eel_keg, price: 11}
        - arming_sword
        - table_knives
        - hunting_bow
        - household_shield
        - wood_axe
        - hay_fork
        - shearing_blades
        - bodkins
        - ash_longbow
        - coney_bow
        - sheepskin
        - hobnails
        - pilgrim_badge
      leave: tf_inn

  tf_hire:
    text:
      - hodge: Take any of them and welcome! I can let the place where they were sitting.
    hire: {companions: [guardian, hound, cutpurse], leave: tf_inn}

  tf_cissy:
    text:
      - An old woman has the one seat with a view of the whole square. She is stone deaf, and reads lips as far as the fish stall. She turns your chin to the light, and gives you the day's talk in order, from dawn.
      - cissy: Then the Pageant Master says, "Stuff your bells with white rag, men, so they won't hear you coming." Or it might be "Ben". They look the same. That's his hired roughs, so watch the ankles.
    choices:
      - {text: And Jolland?, goto: tf_cissy_told}

  tf_cissy_told:
    do: tf_tell = true
    text:
      - cissy: Hardly moves his mouth, the pig. "Three rooms," he says, "and ask each what they told us before." Then, "If the friend won't sign, fold a blank one and show that." And the clerk says, "How will I know them apart?" and he says, "Tie the real one in bread." Or red. I should think red.
    goto: tf_clock
