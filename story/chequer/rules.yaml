rules:
  the_night_has_more_errands_than_watches:
    in: [ch_vigil]
    never: visited(ch_council) + visited(ch_curfew) + visited(ch_round) >= 3
  two_undertakings_leave_time_for_one_smaller_thing:
    in: [ch_vigil]
    never: proof_lodged + has(loft_key) + sworn_sounded >= 2 and has(ch_wren_die) + visited(ch_ring_given) + visited(ch_cornered) >= 2
