rules:
  the_abbey_has_more_errands_than_days:
    in: [eb_parting]
    never: visited(eb_office) + visited(eb_walk) + visited(eb_dole) + visited(eb_ruled) >= 4
  the_night_comes_by_the_third_day:
    in: [eb_night]
    always: days >= 7
