scenes:
  tf_butts:
    place: butts_field
    text:
      - Boys haul straw targets across the meadow on sledges. Above the mark, in a cage, hangs the only ham in the county. People have brought their children to see it. It knocks against the bars with a curiously hard sound.
      - reeve_bunce: Oyez. Twelve hits in twenty. Any weapon, since the year of the dispute. I should like to sit down. Oyez.
    choices:
      - text: Step up to the mark
        if: not visited(tf_prize)
        reply:
          - {if: hero == knight, text: '"May a man walk up to the target and hit it?" The Reeve looks in the charter, and is sorry to find that he may.'}
          - {if: hero == countess, text: "You learnt to throw a knife on a pantry door, over many wet summers. A man directs you to the cutlery stall."}
          - {if: hero == yeoman, text: "Eighty paces, and the wind from the left. At last the south is talking sense."}
        goto: tf_contest
      - {text: Give up your turn, goto: tf_clock}

  tf_contest:
    battle:
      encounter: archery_butts
      report: {butts_hit: tf_score}
      win: tf_prize
      lose: tf_missed
      flee: tf_missed

  tf_missed:
    do: [gold = gold - 4, "health = max(health, max_health / 2)"]
    text:
      - reeve_bunce: Oyez, hard luck, the ham stays where it is. Oh, that's good. Losers pay the sledge boys fourpence, and are chalked.
      - A boy draws a large goose on your back. It is a tallow chalk, and will not come out.
    goto: tf_clock

  tf_prize:
    do: gold += 12
    text:
      - It is {tf_score} out of twenty, and hats go in the air.
      - {if: hero == yeoman, text: "You have already worked out how it goes home. Sewn in sacking, marked as boots."}
      - reeve_bunce: Oyez. By ancient custom, which I have just remembered, the winner takes a shilling and leaves the ham where everyone can enjoy it.
    choices:
      - {text: Take the money and bow, do: tf_score = 0, goto: tf_clock}
      - {text: I shot for a ham. Fetch it down., if: not visited(tf_ham), do: tf_score = 0, reply: "He lowers it himself, behind the tent. It has a knot in it.", goto: tf_ham}

  tf_ham:
    secret: The wooden ham
    text:
      - reeve_bunce: Oyez, keep your voice down. It's elm. I had the real one in my bedroom for safety, the second bad winter, and I thought, one slice, from the back. People were burying children. I went to the funerals. I could taste it, all through the prayers. Jolland knows. It's how he got my court.
    choices:
      - text: It's a fine ham. Leave it up.
        reply:
          - reeve_bunce: Oyez. Thank you. I'm only usher tonight, but if you're ever in that room and want a moment to think, cough.
        goto: tf_clock
      - text: Threepence, and I never saw it close to.
        do: [gold += 3, tf_ham_hush = true]
        reply: He pays at once, and seems to feel that it should have been more.
        goto: tf_clock

  tf_wat:
    place: butts_field
    text:
      - wat: Scrivener puts in "thereunto". You've got your letters. It's to my sister Tib. Say, "Am well. Have boots. There is a ham here. Don't sell the goat."
      - He consults the horizon for about half an hour.
      - wat: Put "It's flat." That's the lot. I don't want to go on.
    choices:
      - text: Write just that
        do: trust_wat += 1
        reply:
          - He has you point to each word and say it, and counts them against his fingers.
          - wat: That's me, is it? That's me exactly. Which one's goat? I'll not forget this.
        goto: tf_wat_sent
      - text: Put in fine words of your own, and charge for them (gain 2 pence)
        do: [gold += 2, trust_wat -= 1]
        reply:
          - You give him a full page, with a yearning heart in it. He pays, and then has the carrier read it back.
          - wat: She'll think I'm dying. She'll sell the goat to bury me. I said it plain enough, and you thought I wouldn't know.
        goto: tf_wat_sent

  tf_wat_sent:
    text: He watches the carrier's bag until it is buckled.
    goto: tf_clock
