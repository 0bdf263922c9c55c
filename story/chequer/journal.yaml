journal:
  ch_goal_gate:
    under: Goal
    if: visited(ch_arrive)
    done: visited(ch_inside)
    text: Get into the city. The sworn go up the king's stair at dawn.
  ch_goal_yard:
    under: Goal
    if: visited(ch_inside)
    done: visited(ch_dawn)
    text: Find a way into Chequer Yard for the morning. Ask among the sworn, or at the Last Penny. Then wait there for dawn.
  ch_goal_lammas:
    under: Goal
    if: visited(ch_dawn)
    done: visited(ch_lammas_beaten)
    text: Keep Captain Lammas off the stair. Cut the banners and spare the people under them.
  ch_goal_king:
    under: Goal
    if: visited(ch_lammas_beaten)
    done: visited(ch_quiet)
    text: Reach the king. He will try to be hit, and cannot be exposed unless he is spared.
  ch_goal_noon:
    under: Goal
    if: visited(ch_quiet)
    text: Decide, before the noon bell, who pays.
  ch_lead_warn:
    if: visited(ch_inside) and not visited(ch_dawn)
    done: ch_warning == believed
    text: The sworn are in Counter Street, in their best clothes. Nobody has told them.
  ch_lead_proof:
    if: visited(ch_inside) and not visited(ch_dawn)
    done: proof == 3 or has(ch_wren_die)
    text: To expose the king takes three proofs, and you have {proof}. The wren die at the Mint would be one.
  ch_lead_loft:
    if: visited(ch_inside) and not visited(ch_dawn)
    done: has(loft_key)
    text: The king's half of every tally is in one loft. Burnt, they would end the debt. The under-keeper, in Chequer Yard, has a key.
  ch_lead_make_over:
    if: visited(ch_make_over)
    text: A claim can be made over to one person before two witnesses. People would have to trust that person a good deal.
  ch_lead_ring:
    if: visited(ch_ring) and not visited(ch_dawn)
    done: visited(ch_ring_given)
    text: The late queen's ring is in pawn for a shilling. She left a daughter.
