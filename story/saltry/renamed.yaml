renamed:
  scenes:
    sa_books: sa_town
    sa_brine: sa_town
    sa_chapel: sa_town
    sa_col: sa_town
    sa_dabb_answer: sa_camp
    sa_emmot: sa_town
    sa_errand: sa_camp
    sa_father: sa_town
    sa_father_told: sa_town
    sa_gatehouse: sa_keep
    sa_gull_home: sa_town
    sa_hand: sa_town
    sa_huts_end: sa_town
    sa_huts_shelf: sa_town
    sa_levy_whole: sa_piers_beaten
    sa_names_heard: sa_town
    sa_orabel: sa_town
    sa_pails: sa_town
    sa_pails_done: sa_town
    sa_pails_look: sa_town
    sa_schedule: sa_after_piers
    sa_tide_ask: sa_camp
    sa_tidewaiter: sa_camp
    sa_witness: sa_clough_heard
