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
    text: Spend the night's watches on the choices that you want to have at noon, and be in Chequer Yard at dawn.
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
  ch_lead_proof:
    if: visited(ch_street) and (proof_lodged or not visited(ch_dawn))
    done: proof_lodged
    text: To expose the king, lodge three proofs with the Council (2 watches), and spare him tomorrow. You have {proof}. The Mint's die is one (a watch), and a forger must have it.
  ch_lead_loft:
    if: visited(ch_street) and (has(loft_key) or not visited(ch_dawn))
    done: has(loft_key)
    text: To burn the tallies, get the loft key (2 watches). A companion, Gunnora or a Captain who believes you must hold the stair.
  ch_lead_make_over:
    if: visited(ch_street) and (sworn_sounded or not visited(ch_dawn))
    done: sworn_sounded
    text: To rebel alone, win the trust of the sworn (3 watches), and fell fewer than three of them at dawn. It takes five whom you signed or warned, and the Saltry tally with you or a companion.
  ch_lead_ring:
    if: visited(ch_ring) and not visited(ch_dawn)
    done: visited(ch_ring_given)
    text: The late queen's ring is in pawn for 50 pence. Her daughter knows a way round the stair guard (a watch).
