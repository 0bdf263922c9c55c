journal:
  sa_goal_sign:
    under: Goal
    if: visited(sa_arrive)
    done: visited(sa_piers_down)
    text: Get into Saltry Keep and have Lord Piers sign the roll, before the host storms the town.
  sa_goal_roll:
    under: Goal
    if: visited(sa_piers_down)
    done: visited(sa_roll_given)
    text: Finish your business in Saltry, then take the roll to Tripp at the causeway camp.
  sa_goal_abbey:
    under: Goal
    if: visited(sa_roll_given)
    done: visited(eb_arrive)
    text: Go to the abbey, where Tripp says that promises will be kept on the fifteenth.
  sa_lead_cross:
    under: Leads
    if: visited(sa_camp)
    done: visited(sa_town)
    text: Hear the Captain out, then cross the causeway. The Tidewaiter knows when horses cannot use it.
  sa_lead_way:
    under: Leads
    if: visited(sa_town)
    done: visited(sa_landing)
    text: Ask in Pantown for a way into the keep. The old nurse knows the gate warden, and the pan-master knows
      the drains.
  sa_lead_paddle:
    under: Leads
    if: sa_culvert
    done: sa_flooded or visited(sa_piers_down)
    text: The third paddle of the Brine Gate leads to the cellar, and the brine will weaken the walls.
  sa_lead_davy:
    under: Leads
    if: sa_baskets
    done: sa_davy == home or visited(sa_roll_given)
    text: Col wants Davy home from the gatehouse in one piece. Nobody stops a dinner basket.
  sa_lead_box:
    under: Leads
    if: sa_box_asked
    done: visited(sa_box_home) or visited(sa_roll_given)
    text: Dame Orabel's box, with her shroud in it, is in the keep's gatehouse.
  sa_lead_tide:
    under: Leads
    if: sa_tide_owned
    done: visited(sa_tide_walk) or visited(sa_roll_given)
    text: The Tidewaiter has never crossed his own road. Someone who had been over might take him.
  sa_lead_honey:
    under: Leads
    if: visited(sa_honey)
    done: visited(sa_honey_open) or visited(sa_roll_given)
    text: Goody Lick will not open her honey. Good news has no effect on her.
  sa_lead_ransom:
    under: Leads
    if: sa_ransom != unasked
    done: sa_ransom != carried or visited(sa_roll_given)
    text: Take Ralph Dabb's ransom to Pantown. They will know at the inn where he is kept.
  sa_lead_dabb:
    under: Leads
    if: visited(sa_prisoner)
    done: sa_ransom == settled or visited(sa_roll_given)
    text: Ralph Dabb does not want to be ransomed. His wife is waiting in the camp to be told something.
