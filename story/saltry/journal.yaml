journal:
  sa_goal_sign:
    under: Goal
    if: visited(sa_arrive)
    done: visited(sa_piers_down)
    text: Get into Saltry Keep and have Lord Piers sign before Monday's assault. That takes a day, and every day without bread kills.
  sa_goal_roll:
    under: Goal
    if: visited(sa_piers_down)
    done: visited(sa_roll_given)
    text: Take the roll to Tripp at the causeway camp.
  sa_goal_abbey:
    under: Goal
    if: visited(sa_roll_given)
    done: visited(eb_arrive)
    text: Go to the abbey, where promises are to be kept on the fifteenth.
  sa_lead_flour:
    if: visited(sa_council) and (visited(sa_barn_done) or not visited(sa_piers_down) and not visited(sa_barn))
    done: visited(sa_barn_done)
    text: "Camp, a day: Jolland's barn would feed Pantown for two days more, or three with the smugglers' boat."
  sa_lead_millers:
    if: visited(sa_council) and (sa_millers_quiet or not visited(sa_piers_down))
    done: sa_millers_quiet or visited(sa_ladders_spoilt)
    text: "Camp, a day: Gaunt's millers will raid the town even if Piers signs, unless they are talked down or the ladders spoilt."
  sa_lead_posts:
    if: visited(sa_council) and (visited(sa_table_won) or not visited(sa_piers_down) and not visited(sa_table_lost))
    done: visited(sa_table_won)
    text: "Camp, a day: take Piers's posts from the council table, and crossing is free, his garrison doubts, and an assault kills half as many. Those who signed for you will help."
  sa_lead_papers:
    if: visited(sa_council) and (visited(sa_shown) or not visited(sa_piers_down))
    done: sa_notes and sa_ledger
    text: "A day on each side: Jolland's wagon and the town's books, together, might settle Piers without a fight, and then be used on Jolland."
  sa_lead_king:
    if: guessed_king and visited(sa_council) and (visited(sa_piers_sees) or not visited(sa_piers_down))
    done: visited(sa_piers_sees)
    text: "Town, a day: with the town's books behind you, Piers might sign for being told what the roll is, and whose."
  sa_lead_box:
    if: (sa_box_asked or visited(sa_council)) and (visited(sa_box_home) or not visited(sa_piers_down))
    done: visited(sa_box_home)
    text: "Town, a day: Dame Orabel would sign if she had her box. With Jolland's flour in the town, she could bring Piers round."
  sa_lead_davy:
    if: (sa_baskets or visited(sa_council)) and (sa_davy == home or not visited(sa_piers_down))
    done: sa_davy == home
    text: "Town, a day: Col Brannock would sign if his son were off the gate, where the ladders will come."
  sa_lead_paddle:
    if: sa_culvert and (sa_flooded or not visited(sa_piers_down))
    done: sa_flooded
    text: The third paddle of the Brine Gate leads past the guards to the keep's cellar, and the brine will weaken the walls.
  sa_lead_ransom:
    if: visited(sa_lines) and sa_ransom != settled and not visited(sa_roll_given) or freed_dabb
    done: freed_dabb
    text: Forty pence, paid at the Lick or to Tripp before the host leaves, keeps Ralph Dabb off Jolland's roof. So would catching Jolland out, with his wagon's paper and the town's books.
