rules:
  es_not_every_errand:
    in: es_gone
    never: >-
      es_elver_home + visited(es_stood) + visited(es_vigil) + visited(es_shrine) + visited(es_weir_settled)
      + visited(es_kn_freed) + visited(es_co_morning) + visited(es_ye_line_over) + visited(es_gutting) + visited(es_drill) > 6
  es_the_barge_is_loaded:
    in: es_gone
    never: last_barge == undecided or told_toll == nothing
