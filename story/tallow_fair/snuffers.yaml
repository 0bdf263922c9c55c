scenes:
  tf_inn:
    place: snuffers_inn
    travel: true
    text:
      - first: There are people asleep on the stairs, one to a tread, with numbers chalked on their boots. The landlord has flour in his hair and a griddle mark on one cheek.
      - if: tf_act < 2
        speaker: hodge
        first: Come in, come in! Room? You'll be in with a lovely pair of tanners. Or we've had a cancellation, he died, and it's still warm.
      - if: tf_act == 2
        speaker: hodge
        cycle:
          - Here's the star of the piece! You're to have a whole bed. Both edges!
          - A whole bed, remember! I've put the tanners in the dresser.
      - if: tf_act < 2
        cycle:
          - Somebody says good evening from inside the log basket.
          - Hodge is measuring a windowsill against a pedlar.
          - A family of five has taken the underneath of the table, and hung up a curtain.
          - Hodge goes by with a pillow, looking for a gap.
    choices:
      - text: Take a share of a bed (2 pence)
        if: gold >= 2
        locked: Twopence. It is warm and free behind the vats in Wick Lane.
        do: [gold -= 2, health = max_health]
        reply:
          - if: tf_act < 2
            text: The tanners turn over on the hour, by agreement. You wake mended and slightly cured.
          - if: tf_act == 2
            text: It is enormous. Towards dawn you hear Hodge bid the house good night and shut the oven door behind him.
      - {text: See what Hodge keeps under the stairs, goto: tf_store}
      - {text: Sit with Cissy Pardon at the window, goto: tf_cissy}
      - {text: Hire somebody from the settle, goto: tf_hire}
      - {text: Play Notches, call: dice_table}
      - {text: Call for ink and write to the king, if: hero == knight and not wrote_home, goto: tf_kn_letter}
      - {text: Call for ink and write to your uncle, if: hero == countess and not wrote_home, goto: tf_co_letter}
      - {text: Get your arrow back from the woman on the stairs, if: hero == yeoman, once: true, goto: tf_ye_fletcher}
      - {text: Go out to the Cross, goto: tf_cross}

  tf_store:
    text:
      - hodge: All left by guests! Mind the gentleman, he's paid till Friday.
    shop:
      sells: [bread, ale, pie, salve, candles, dancing_shoes, iron_targe, hawk_bell, card_hue_and_cry]
      buys:
        - {item: wool, price: 11}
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
      - if: tf_act < 2
        first: An old woman has the one seat with a view of the whole square. She turns your chin to the light before she lets you speak, and never takes her eyes off your mouth.
        later: Cissy moves her empty cup an inch towards you.
      - if: tf_act == 2
        speaker: cissy
        cycle:
          - I'm not one to say that somebody killed the Devil with a string of sausages, and is to marry the Dragon. But I had it from three people.
          - There you are. I've told nobody you're here, and they're all very interested.
    choices:
      - text: Buy her a hot ale and ask about the mummers (1 penny)
        if: not tf_tell and tf_act < 2 and gold >= 1
        do: [gold -= 1, tf_tell = true]
        reply:
          - cissy: Far be it from me to say that the Pageant Master has hired twenty roughs to dance among decent people. Or that they stuff their bells with white rag, to come up behind you. You look at the ankles. I never mentioned ankles.
      - text: Stand in the draught and pay her in news instead
        if: not tf_tell and tf_act < 2
        do: [tf_tell = true, health -= 3]
        reply:
          - She has it all out of you, twice, from the ferry to the toll house, while your ears go numb.
          - cissy: Well, I shan't repeat it. No more than I'd tell you that the Pageant Master's paid men have white rag stuffed in their bells, and the honest dancers don't.
      - text: What else aren't you saying?
        reply:
          - speaker: cissy
            cycle:
              - It's not for me to say that no fly ever settled on the Reeve's ham.
              - You won't hear from me that Sabeth Noakes said good morning to the pump.
              - Some would ask who's paying your Captain. Some would say there's a lord at Saltry who's been very quiet.
              - I'd be the last to tell you that Hodge has let his own bed and sleeps in the oven.
      - {text: Try speaking with your hand over your mouth, once: true, goto: tf_cissy_deaf}
      - {text: Leave her to the view, goto: tf_inn}

  tf_cissy_deaf:
    do: give ale
    text:
      - She waits. Behind her a potboy drops a tray of pewter down the stairs, and she goes on waiting. Then she sees your face.
      - cissy: Deaf as a boot, since I was married. I can do lips as far as the fish stall. Masks, though! It's a wicked week for me. Have that ale, and you never noticed.
    goto: tf_cissy
