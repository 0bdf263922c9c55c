rules:
  hungerfold_has_more_errands_than_days:
    in: [hf_depart]
    never: >-
      visited(hf_pen) and visited(hf_cart) and visited(hf_ash) and visited(hf_barrow) and visited(hf_thorn)
      and visited(hf_hurdles) and visited(hf_own_errand) and visited(hf_camp_day)
  hungerfold_is_left_with_both_answers_given:
    in: [hf_depart]
    always: told_jolland != nothing and flock_to != undecided
