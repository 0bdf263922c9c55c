# What later regions take for granted. `rebellion check` proves each of these.
rules:
  signers_are_counted:
    in: [eb_arrive, ch_arrive]
    always: signers == signed_hawise + signed_ede + signed_perkin + signed_grig + signed_sabeth + signed_oddy + signed_orabel + signed_col
  a_level_comes_before_the_first_boss:
    in: [hf_boss]
    always: level >= 2
  the_roll_is_carried:
    in: [es_arrive, tf_arrive, sa_arrive]
    always: has(oath_roll)
  nobody_is_their_own_ally:
    in: [ch_arrive]
    never: (hero == knight and with_hamon) or (hero == countess and with_idony) or (hero == yeoman and with_wat)
  the_capital_is_reached_with_proof:
    in: [ch_arrive]
    always: proof >= 1
  at_most_two_ways_out_are_open_at_the_last_menu:
    in: [ch_decision]
    never: >-
      (proof_lodged and king_alive) and (has(loft_key) and ch_stair_held)
      and (sworn_sounded and not signers_bled and ch_stick_near)
  only_three_proofs_are_lodged:
    in: [ch_decision]
    never: proof_lodged and (proof < 3 or ((forged_dead or forged_jolland) and not has(ch_wren_die)))
