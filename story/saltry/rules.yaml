rules:
  saltry_has_more_errands_than_days:
    in: [sa_leaving]
    never: visited(sa_barn) + visited(sa_wagon) + visited(sa_millers) + visited(sa_ladders) + visited(sa_raking) + visited(sa_ledgers) + visited(sa_lift) >= 7
  the_siege_ends_by_monday:
    in: [sa_leaving]
    always: days >= 23
