scenes:
  tf_small_hand:
    do: tf_pinch = barefoot
    text:
      - if: flock_to != village
        text: Twenty yards on, there is a hand in your purse. It belongs to a boy of about eight, who is standing on one foot to rest the other from the ice.
      - if: flock_to != village
        pinch: I was putting it back. I'd been and seen what was in it.
      - if: flock_to == village
        text: You are still looking back at the clogs when you find a hand in your purse. Its owner is about eight, and stands on one bare foot to rest the other from the ice.
      - if: flock_to == village
        pinch: You want to pay attention. Anyone could have had that.
      - He has already passed something to a large uncle.
    choices:
      - text: Have it back before the uncle shuts his fist
        test: min(speed, 12) + random(1, 12) >= 15
        pass:
          reply:
            - pinch: That's nice work. You want to use the thumb more. It's all thumb, this trade. Mine's double-jointed, look. I'm Pinch.
        fail:
          do: gold = gold - 6
          reply:
            - You get a handful of uncle, and lose two pence more in doing it.
            - pinch: You grabbed. It's all thumb, this trade. Mine's double-jointed, look. I'm Pinch. No hard feelings.
        goto: tf_queue
      - text: Keep it. Where are your shoes? (4 pence)
        do: gold = gold - 4
        reply:
          - pinch: I'm between pairs. I'm Pinch. I shan't need charity long, I've a big job on at noon. I've a gift, see. Double-jointed thumb.
          - He bends it back for you, as far as the wrist, and waits to be admired.
        goto: tf_queue
      - text: Go after the uncles, and stake your purse on theirs
        reply:
          - pinch: That's slander, that is. Pinch never had a complaint. Uncles!
        goto: tf_uncles

  tf_uncles:
    text: The whole purse goes from Pinch's thumb to an uncle, and the uncle goes down Wick Lane like a hare.
    battle: {encounter: fair_cutpurses, win: tf_uncles_beaten, lose: tf_fleeced, flee: tf_fleeced}

  tf_uncles_beaten:
    text:
      - The uncles leave by several alleys. The boy has trodden on a broken lantern and got as far as the steps.
      - pinch: I hope you're proud. That wouldn't have happened to a person with shoes.
    goto: tf_queue

  tf_fleeced:
    do: [gold = 0, "health = max(health, max_health / 2)"]
    text:
      - You end up in a tallow vat, luckily a cool one. By and by the purse is lowered to you on a string, empty and neatly folded.
      - pinch: We don't keep the purses. People get attached.
    goto: tf_queue

  tf_cobbler:
    place: wick_lane
    text:
      - {if: tf_act == 1, pinch: "I don't know what roll you mean. And he only gave me twopence."}
      - In the cobbler's window is one small pair of boots, ordered in the second famine year and never called for. They are sixpence, or free to any stranger who can tell the cobbler his name from his sign. He paid a great deal for the sign.
    choices:
      - {text: Study the sign. You have one guess., if: not visited(tf_rebus_wrong), goto: tf_rebus}
      - {text: Buy the boots (6 pence), if: gold >= 6, locked: They are sixpence., do: gold -= 6, goto: tf_shod}
      - {text: Give it up, goto: tf_no_boots}

  tf_rebus:
    text:
      - It shows a long-eared animal, running. Then a gold band for a finger. Then the largest size of wine cask, with TUN on it, since the painter lost his nerve.
      - {if: hero == yeoman, text: "You cannot read the cask, but you know a tun when you see one. More shops should do it."}
    riddle:
      answers: [harrington, harington, hareringtun, hare ring tun, harringtun, master harrington]
      hints: [Say the three things aloud and quickly., It is bigger than a rabbit. The name ends in -ton.]
      right: tf_rebus_right
      wrong: tf_rebus_wrong
      leave: tf_cobbler

  tf_rebus_wrong:
    text: The cobbler shuts his eyes. Last week he was Donkey Hoop Barrel.
    goto: tf_cobbler

  tf_rebus_right:
    text: Master Harrington comes round the counter and shakes your hand. "Margery!" he calls upstairs. "It does work!"
    goto: tf_shod

  tf_no_boots:
    text:
      - pinch: I didn't care for the colour.
    goto: tf_clock

  tf_shod:
    do: [tf_pinch = shod, tf_back_way = true]
    text:
      - Pinch walks up and down. The boots squeak like a gate.
      - pinch: It's not for me, what I take. Oddy the pieman fed the foundling house three years and he's got nothing left, so I put it in his tray, and he thinks he's bad at counting.
      - pinch: If you was ever wanting to get on that stage, it's the third plank behind Hell. Take a pie, for the dogs.
    goto: tf_clock
