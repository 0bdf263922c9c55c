# The first release's free walk round the city. Its players go on from the night's menu, with all five watches.
renamed:
  scenes:
    ch_gate_inside: ch_street
    ch_make_over: ch_street
    ch_yard: ch_street
    ch_nym: ch_street
    ch_square: ch_street
    ch_square_wrong: ch_street
    ch_square_right: ch_street
    ch_ela_way: ch_street
    ch_orde: ch_street
    ch_exam_coin: ch_street
    ch_exam_recruit: ch_street
    ch_exam_saltry: ch_street
    ch_exam_failed: ch_street
    ch_coal_hole: ch_mint
    ch_taproom: ch_penny
    ch_tabitha: ch_penny
    ch_tabitha_warns: ch_penny
    ch_clerks: ch_penny
    ch_clerks_friends: ch_penny
    ch_dawn_way: ch_captain
    ch_brandy: ch_captain
    ch_other_ways: ch_talk
    ch_one: ch_talk
    ch_four_again: ch_decision
