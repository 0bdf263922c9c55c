renamed:
  scenes:
    eb_abbot: eb_hall
    eb_co_next: eb_hall
    eb_co_wall: eb_hall
    eb_drain_lost: eb_hall
    eb_drain_way: eb_hall
    eb_giles: eb_hall
    eb_giles_caught: eb_hall
    eb_kn_wall: eb_hall
    eb_leaving: eb_hall
    eb_mede: eb_hall
    eb_rest: eb_hall
    eb_ruling: eb_hall
    eb_scriptorium: eb_hall
    eb_unfinished: eb_hall
    eb_barn: eb_hall
    eb_sim: eb_hall
