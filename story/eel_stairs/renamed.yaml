renamed:
  scenes:
    es_cargo: es_aboard
    es_cargo_right: es_aboard
    es_cargo_wrong: es_aboard
    es_noll: es_ferry
    es_elver: es_quay
