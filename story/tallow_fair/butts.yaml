scenes:
  tf_butts:
    place: butts_field
    travel: true
    text:
      - first: Boys with ropes haul straw targets across the meadow on sledges. Above them, on a pole, in a cage, hangs the only ham in the county. People have brought their children to see it.
        later: The ham turns slowly in the wind. It knocks against the bars with a curiously hard sound.
      - if: tf_act < 2
        speaker: reeve_bunce
        first: Oyez. Twelve hits in twenty takes the ham. Any weapon, since the year of the dispute. I should like to sit down. Oyez.
      - if: tf_act == 2
        text: The Reeve has got his sit-down at last, and looks ten years younger.
    choices:
      - text: Enter the contest
        if: not visited(tf_prize)
        reply:
          - if: hero == knight
            text: You ask whether a man may walk up to the target and hit it. The Reeve looks in the charter and says, unhappily, that he may.
          - if: hero == countess
            text: You learnt to throw a knife on a pantry door, over many wet summers. A man tells you that the cutlery stall is the other way.
          - if: hero == yeoman
            text: Eighty paces, and the wind from the left. At last somebody is talking sense.
        goto: tf_contest
      - text: Ask the Reeve what has come over him
        if: tf_act == 2
        once: true
        reply:
          - reeve_bunce: Oyez. I got up after the Doom and told the town that I ate the real ham and this one's elm. They knew. They'd been coming so as not to hurt my feelings. It's still twelve pence for twelve hits in twenty, once to a customer.
          - if: tf_ham_hush
            reeve_bunce: It was paying you that did it. I lay awake thinking, there'll be another next year, and he'll want a shilling. I don't want it back. I'd rather you didn't stand so near.
          - if: visited(tf_ham) and not tf_ham_hush
            reeve_bunce: I'd never said it out loud till I said it to you. And you were so nice about it. I thought, well, I'll try it on one more, and I got carried away.
      - {text: Throw a pebble at the ham, if: not visited(tf_ham) and tf_act < 2, reply: It goes tock., goto: tf_ham}
      - {text: See why Wat is glaring at the scrivener, if: hero != yeoman and not visited(tf_wat_sent), goto: tf_wat}
      - {text: Hail the old man with the northern bow, if: hero == yeoman, once: true, goto: tf_ye_rafe}
      - {text: Have the scrivener write to Tib, if: hero == yeoman and not wrote_home, goto: tf_ye_letter}
      - {text: Catch the north carrier before he goes, if: hero == yeoman and tf_act == 2 and visited(tf_ye_rafe), once: true, goto: tf_ye_parcel}
      - {text: Look in on the trial of a pig, if: not visited(tf_pleadings), goto: tf_court}
      - {text: Walk back to the Cross, goto: tf_cross}

  tf_contest:
    battle:
      encounter: archery_butts
      report: {butts_hit: tf_score}
      win: tf_prize
      lose: tf_missed
      flee: tf_butts

  tf_missed:
    text:
      - speaker: reeve_bunce
        cycle:
          - Oyez, hard luck, the ham stays where it is. Oh, that's good. You may go again, but don't feel you must.
          - Oyez. Not twelve. Some say it helps to aim where the target's going. I discourage it.
    goto: tf_butts

  tf_prize:
    do: [accuracy += 1, gold += 12]
    text:
      - The boys hold up the count. It is {tf_score} out of twenty, and hats go in the air.
      - if: tf_score >= 18
        text: Nobody has done that since the charter. The sledge boys ask to touch your sleeve.
      - if: hero == yeoman and tf_act < 2 and not visited(tf_ham)
        text: You have already worked out how it goes home. Sewn in sacking, marked as boots. Tib would make it last until Annot's wedding, whoever that might be to.
      - if: tf_act == 2
        reeve_bunce: Oyez. Twelve pence, and you may stroke the ham.
      - if: tf_act < 2
        reeve_bunce: Oyez. By ancient custom, which I have just remembered, the winner takes twelve pence and leaves the ham where everyone can enjoy it.
    choices:
      - {text: Take the money and bow, do: tf_score = 0, goto: tf_butts}
      - {text: I shot for a ham. Fetch it down., if: not visited(tf_ham) and tf_act < 2, do: tf_score = 0, reply: "He lowers it himself, behind the tent. It has a knot in it.", goto: tf_ham}

  tf_ham:
    secret: The wooden ham
    text:
      - reeve_bunce: Oyez, oyez, keep your voice down. It's elm. I had the real one in my bedroom for safety, the second bad winter, and I thought, one slice, from the back. It took me a fortnight. People were burying children. I went to the funerals. I could taste it, all through the prayers.
      - if: hero == yeoman
        text: You have been in love with it since the town gate. It is very well painted. He has even done the clove.
    choices:
      - text: It's a fine ham. Leave it up.
        do: give pie
        reply:
          - reeve_bunce: Oyez. Thank you. Have this, it came second.
        goto: tf_butts
      - text: Sixpence, and I never saw it close to.
        do: [gold += 6, tf_ham_hush = true]
        reply: He pays at once, and seems to feel that it should have been more.
        goto: tf_butts

  tf_wat:
    text:
      - wat: Scrivener wants fourpence and he puts in "thereunto". You've got your letters. It's to my sister Tib. Say, "Am well. Have boots. There is a ham here. Don't sell the goat."
      - He consults the horizon.
      - wat: Put "It's flat." That's the lot. I don't want to go on.
    choices:
      - text: Write just that, and pay the carrier (2 pence)
        if: gold >= 2
        locked: The north carrier wants twopence.
        do: [gold -= 2, trust_wat += 1]
        reply:
          - He has you point to each word and say it, and counts them against his fingers.
          - wat: That's me, is it? That's me exactly. Which one's goat? I'll not forget this.
        goto: tf_wat_sent
      - text: Put in fine words of your own, and charge him fourpence
        do: [gold += 4, trust_wat -= 1]
        reply:
          - You give him a full page, with a yearning heart in it. He pays, and then has the carrier read it back.
          - wat: She'll think I'm dying. She'll sell the goat to bury me. I said it plain enough, and you thought I wouldn't know.
        goto: tf_wat_sent
      - {text: Later, goto: tf_butts}

  tf_wat_sent:
    text: He watches the carrier's bag until it is buckled.
    goto: tf_butts
