rules:
  the_fair_is_one_day:
    in: [tf_salt_road]
    never: visited(tf_signing) + visited(tf_assay) + visited(tf_dipping) + visited(tf_lines) + visited(tf_cobbler) + visited(tf_butts) + visited(tf_cissy) + wrote_home == 8
  the_theft_is_answered_for:
    in: [tf_salt_road]
    always: fair_blame != undecided
