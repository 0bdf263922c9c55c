scenes:
  tf_pinch_caught:
    do: tf_pinch = barefoot
    text:
      - The hand is attached to a boy of about nine. He is standing on one foot, to rest the other from the ice.
      - pinch: I was putting it back. I'd been and seen what was in it.
      - A surprising number of larger people have stopped looking at a ribbon stall.
    choices:
      - text: Where are your shoes?
        do: gold += 8
        reply:
          - pinch: I'm between pairs.
          - He thinks it over, and shakes his head at the ribbon stall. The larger people drift off.
          - pinch: That's eightpence we had off your Master Tripp. You can have it back, seeing as you asked nicely. If you was passing the cobbler's in Wick Lane, I might be passing it too.
        goto: tf_cross
      - text: Reeve! I have a thief here!
        reply:
          - pinch: That's slander, that is. Uncles!
        goto: tf_cutpurses

  tf_cutpurses:
    text: Your purse goes from Pinch to an uncle, and the uncle goes down Wick Lane like a hare.
    battle: {encounter: fair_cutpurses, win: tf_cutpurses_won, flee: tf_cross}

  tf_cutpurses_won:
    text:
      - The uncles leave by several alleys. The boy has trodden on a broken lantern and got as far as the steps.
      - pinch: I hope you're proud. That wouldn't have happened to a person with shoes.
    goto: tf_cross

  tf_cobbler:
    text:
      - if: visited(tf_cutpurses_won)
        first: You carry him, because of the cut foot. He tells everyone you pass that it was your fault.
      - first: In the window is one small pair of boots, ordered in the second famine year and never called for. They are sixpence, or free to any stranger who can tell the cobbler his name from his sign. He paid a great deal for the sign.
        later: The boots are still there. Pinch is not looking at them.
    choices:
      - {text: Study the sign, goto: tf_rebus}
      - {text: Buy the boots (6 pence), if: gold >= 6, locked: They are sixpence., do: gold -= 6, goto: tf_shod}
      - {text: Another time, goto: tf_lane}

  tf_rebus:
    text:
      - It shows a long-eared animal, running. Then a gold band for a finger. Then the largest size of wine cask, with TUN on it, since the painter lost his nerve.
      - if: hero == yeoman
        text: You cannot read the cask, but you know a tun when you see one. More shops should do it.
    riddle:
      answers: [harrington, harington, hareringtun, hare ring tun, harringtun, master harrington]
      hints: [Say the three things aloud and quickly., It is bigger than a rabbit. The name ends in -ton.]
      right: tf_rebus_right
      wrong: tf_rebus_wrong
      leave: tf_cobbler

  tf_rebus_wrong:
    text: The cobbler shuts his eyes. Last week somebody called him Donkey Hoop Barrel.
    goto: tf_cobbler

  tf_rebus_right:
    text: Master Harrington comes round the counter and shakes your hand. He calls upstairs to his wife that it does work.
    goto: tf_shod

  tf_shod:
    do: [tf_pinch = shod, speed += 1]
    text:
      - Pinch walks up and down. The boots squeak like a gate.
      - pinch: Well, that's my career over.
      - pinch: It wasn't for me, what I took. It's for the foundling house. Oddy the pieman fed us three years and he's got nothing left, so I put it in his tray and he thinks he's bad at counting.
      - Since he will never creep up on anybody again, he shows you how to go through a crowd sideways.
    goto: tf_lane
