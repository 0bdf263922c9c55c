# What each hero has gained by each fight. `balance` and `battle` use it; the story does not.
# `python -m tools.campaign_bot stages` rewrites the gains from ordinary games, and keeps the lists of encounters.
stages:
  opening:
    encounters: [first_blood]
    heroes:
      knight:
        gained: {}
        health: 0
        items: []
      countess:
        gained: {}
        health: 0
        items: []
      yeoman:
        gained: {}
        health: 0
        items: []
  hungerfold:
    encounters: [east_road_thieves, fold_wolves, bailiffs_men]
    heroes:
      knight:
        gained: {speed: 1}
        health: 0
        items: []
      countess:
        gained: {strength: 1, speed: 1}
        health: -2
        items: []
      yeoman:
        gained: {accuracy: 1, defence: 1}
        health: 0
        items: []
  hungerfold_boss:
    encounters: [distrainer]
    heroes:
      knight:
        gained: {strength: 1, speed: 1, accuracy: 1}
        health: 0
        items: [wood_axe]
      countess:
        gained: {strength: 1, speed: 1}
        health: -2
        items: [shearing_blades]
      yeoman:
        gained: {speed: 1, accuracy: 1, defence: 1}
        health: 0
        items: [ash_longbow]
  eel_stairs:
    encounters: [ferry_ambush, weir_poachers, false_pilgrims, toll_barge]
    heroes:
      knight:
        gained: {strength: 1, speed: 2, accuracy: 1, defence: 1}
        health: 6
        items: [wood_axe]
      countess:
        gained: {strength: 2, speed: 1, accuracy: 1, defence: 1}
        health: 4
        items: [shearing_blades]
      yeoman:
        gained: {strength: 1, speed: 1, accuracy: 2, defence: 2}
        health: 6
        items: [ash_longbow, card_net]
  eel_stairs_boss:
    encounters: [gunnora]
    heroes:
      knight:
        gained: {strength: 1, speed: 2, accuracy: 1, defence: 1}
        health: 6
        items: [eel_spear, card_net]
      countess:
        gained: {strength: 1, speed: 1, accuracy: 1, defence: 1}
        health: 4
        items: [gutting_knives, card_net]
      yeoman:
        gained: {strength: 1, speed: 1, accuracy: 2, defence: 2}
        health: 6
        items: [fowling_bow, card_net]
  tallow_fair:
    encounters: [fair_cutpurses, mummers_brawl, loose_mastiffs, archery_butts]
    heroes:
      knight:
        gained: {strength: 1, speed: 2, accuracy: 1, defence: 2}
        health: 12
        items: [eel_spear, card_net]
      countess:
        gained: {strength: 3, speed: 2, accuracy: 2, defence: 1}
        health: 10
        items: [gutting_knives, sheepskin, card_net]
      yeoman:
        gained: {strength: 1, speed: 2, accuracy: 3, defence: 2}
        health: 12
        items: [fowling_bow, card_net]
  tallow_fair_boss:
    encounters: [pageant_master]
    heroes:
      knight:
        gained: {strength: 2, speed: 2, accuracy: 2, defence: 2}
        health: 12
        items: [eel_spear, card_net]
      countess:
        gained: {strength: 1, speed: 2, accuracy: 2, defence: 1}
        health: 10
        items: [gutting_knives, card_net]
      yeoman:
        gained: {strength: 1, speed: 2, accuracy: 3, defence: 2}
        health: 12
        items: [fowling_bow, card_net]
  saltry:
    encounters: [causeway_riders, pan_wardens, salt_smugglers, gatehouse_levy]
    heroes:
      knight:
        gained: {strength: 3, speed: 3, accuracy: 4, defence: 2}
        health: 12
        items: [eel_spear, card_net]
      countess:
        gained: {strength: 4, speed: 3, accuracy: 2, defence: 1}
        health: 10
        items: [gutting_knives, card_net, card_smoke]
      yeoman:
        gained: {strength: 2, speed: 2, accuracy: 4, defence: 2}
        health: 12
        items: [fowling_bow, card_net, card_smoke]
  saltry_boss:
    encounters: [piers]
    heroes:
      knight:
        gained: {strength: 2, speed: 3, accuracy: 3, defence: 2}
        health: 12
        items: [eel_spear, card_caltrops, card_net]
      countess:
        gained: {strength: 4, speed: 3, accuracy: 4, defence: 1}
        health: 10
        items: [gutting_knives, sheepskin, card_net, card_smoke]
      yeoman:
        gained: {strength: 2, speed: 2, accuracy: 4, defence: 2}
        health: 12
        items: [fowling_bow, card_caltrops, card_net]
  empty_barns:
    encounters: [granary_rats, tithe_crows, lay_brothers, kings_couriers]
    heroes:
      knight:
        gained: {strength: 3, speed: 5, accuracy: 4, defence: 2}
        health: 18
        items: [eel_spear, card_caltrops, card_net]
      countess:
        gained: {strength: 4, speed: 4, accuracy: 4, defence: 1}
        health: 13
        items: [gutting_knives, sheepskin, card_net, card_smoke]
      yeoman:
        gained: {strength: 3, speed: 4, accuracy: 5, defence: 2}
        health: 21
        items: [fowling_bow, card_caltrops, card_net]
  empty_barns_boss:
    encounters: [cellarer]
    heroes:
      knight:
        gained: {strength: 3, speed: 3, accuracy: 4, defence: 3}
        health: 18
        items: [eel_spear, card_caltrops, card_net]
      countess:
        gained: {strength: 3, speed: 4, accuracy: 5, defence: 2}
        health: 13
        items: [gutting_knives, card_net, card_smoke]
      yeoman:
        gained: {strength: 2, speed: 2, accuracy: 5, defence: 3}
        health: 18
        items: [fowling_bow, card_caltrops, card_net]
  chequer:
    encounters: [gate_watch, mint_guards, hired_knives, stair_guard]
    heroes:
      knight:
        gained: {strength: 3, speed: 5, accuracy: 5, defence: 3}
        health: 28
        items: [eel_spear, sheepskin, card_caltrops, card_net]
      countess:
        gained: {strength: 4, speed: 4, accuracy: 6, defence: 3}
        health: 25
        items: [gutting_knives, sheepskin, card_net, card_smoke]
      yeoman:
        gained: {strength: 3, speed: 3, accuracy: 6, defence: 4}
        health: 30
        items: [fowling_bow, card_caltrops, card_net]
  chequer_boss:
    encounters: [lammas]
    heroes:
      knight:
        gained: {strength: 3, speed: 5, accuracy: 5, defence: 3}
        health: 25
        items: [eel_spear, eelskin_jack, card_caltrops, card_net]
      countess:
        gained: {strength: 4, speed: 4, accuracy: 5, defence: 3}
        health: 19
        items: [gutting_knives, eelskin_jack, card_net, card_smoke]
      yeoman:
        gained: {strength: 3, speed: 2, accuracy: 6, defence: 5}
        health: 32
        items: [fowling_bow, eelskin_jack, card_caltrops, card_net]
  counting_hall:
    encounters: [king]
    heroes:
      knight:
        gained: {strength: 3, speed: 5, accuracy: 5, defence: 3}
        health: 31
        items: [eel_spear, eelskin_jack, card_caltrops, card_net]
      countess:
        gained: {strength: 4, speed: 4, accuracy: 6, defence: 3}
        health: 25
        items: [gutting_knives, eelskin_jack, card_net, card_smoke]
      yeoman:
        gained: {strength: 3, speed: 3, accuracy: 6, defence: 5}
        health: 38
        items: [fowling_bow, eelskin_jack, card_caltrops, card_net]
