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
        gained: {strength: 1}
        health: 0
        items: [wood_axe, sheepskin]
      countess:
        gained: {defence: 1}
        health: 0
        items: [shearing_blades, sheepskin]
      yeoman:
        gained: {defence: 1}
        health: 0
        items: [ash_longbow]
  hungerfold_boss:
    encounters: [distrainer]
    heroes:
      knight:
        gained: {strength: 2, speed: 1}
        health: 0
        items: [wood_axe, sheepskin]
      countess:
        gained: {strength: 1, speed: 1, defence: 1}
        health: 0
        items: [shearing_blades, sheepskin]
      yeoman:
        gained: {strength: 1, speed: 1, defence: 1}
        health: 0
        items: [ash_longbow]
  eel_stairs:
    encounters: [ferry_ambush, weir_poachers, false_pilgrims, toll_barge]
    heroes:
      knight:
        gained: {strength: 2, speed: 1}
        health: 6
        items: [wood_axe, hobnails, sheepskin, card_net]
      countess:
        gained: {strength: 1, speed: 1, defence: 1}
        health: 6
        items: [shearing_blades, hobnails, sheepskin, card_barricade]
      yeoman:
        gained: {strength: 1, speed: 1, defence: 1}
        health: 6
        items: [ash_longbow, hobnails, sheepskin, card_barricade]
  eel_stairs_boss:
    encounters: [gunnora]
    heroes:
      knight:
        gained: {strength: 3, speed: 1}
        health: 6
        items: [eel_spear, hobnails, sheepskin, card_net]
      countess:
        gained: {strength: 1, speed: 1, defence: 1}
        health: 6
        items: [gutting_knives, hobnails, sheepskin, card_net]
      yeoman:
        gained: {strength: 1, speed: 1, accuracy: 1, defence: 1}
        health: 6
        items: [fowling_bow, hobnails, eelskin_jack, card_net]
  tallow_fair:
    encounters: [fair_cutpurses, mummers_brawl, loose_mastiffs, archery_butts]
    heroes:
      knight:
        gained: {strength: 3, speed: 1, defence: 1}
        health: 12
        items: [eel_spear, pilgrim_badge, hobnails, eelskin_jack, card_hue_and_cry, card_net]
      countess:
        gained: {strength: 1, speed: 1, accuracy: 1, defence: 2}
        health: 12
        items: [gutting_knives, pilgrim_badge, hobnails, eelskin_jack, card_hue_and_cry, card_net]
      yeoman:
        gained: {strength: 1, speed: 1, accuracy: 1, defence: 2}
        health: 12
        items: [fowling_bow, pilgrim_badge, hobnails, eelskin_jack, card_hue_and_cry, card_net]
  tallow_fair_boss:
    encounters: [pageant_master]
    heroes:
      knight:
        gained: {strength: 3, speed: 2, accuracy: 1, defence: 1}
        health: 12
        items: [eel_spear, dancing_shoes, eelskin_jack, card_hue_and_cry, card_net]
      countess:
        gained: {strength: 1, speed: 1, accuracy: 1, defence: 2}
        health: 12
        items: [gutting_knives, pilgrim_badge, hobnails, eelskin_jack, card_hue_and_cry, card_net]
      yeoman:
        gained: {strength: 1, speed: 2, accuracy: 2, defence: 2}
        health: 12
        items: [fowling_bow, pilgrim_badge, dancing_shoes, eelskin_jack, card_hue_and_cry, card_net]
  saltry:
    encounters: [causeway_riders, pan_wardens, salt_smugglers, gatehouse_levy]
    heroes:
      knight:
        gained: {strength: 3, speed: 2, accuracy: 1, defence: 3}
        health: 18
        items: [salt_maul, dancing_shoes, eelskin_jack, card_hue_and_cry, card_net, card_smoke]
      countess:
        gained: {strength: 1, speed: 2, accuracy: 1, defence: 3}
        health: 18
        items: [gutting_knives, pilgrim_badge, dancing_shoes, eelskin_jack, card_hue_and_cry, card_net, card_smoke]
      yeoman:
        gained: {strength: 1, speed: 2, accuracy: 2, defence: 4}
        health: 18
        items: [fowling_bow, pilgrim_badge, dancing_shoes, eelskin_jack, card_caltrops, card_hue_and_cry, card_smoke]
  saltry_boss:
    encounters: [piers]
    heroes:
      knight:
        gained: {strength: 3, speed: 2, accuracy: 1, defence: 3}
        health: 18
        items: [salt_maul, dancing_shoes, brigandine, card_caltrops, card_hue_and_cry, card_smoke]
      countess:
        gained: {strength: 1, speed: 2, accuracy: 1, defence: 3}
        health: 18
        items: [saltry_stilettos, pilgrim_badge, dancing_shoes, eelskin_jack, card_caltrops, card_hue_and_cry, card_smoke]
      yeoman:
        gained: {strength: 1, speed: 2, accuracy: 2, defence: 4}
        health: 18
        items: [horn_bow, pilgrim_badge, dancing_shoes, eelskin_jack, card_caltrops, card_hue_and_cry, card_smoke]
  empty_barns:
    encounters: [granary_rats, tithe_crows, lay_brothers, kings_couriers]
    heroes:
      knight:
        gained: {strength: 3, speed: 3, accuracy: 1, defence: 3}
        health: 24
        items: [salt_maul, dancing_shoes, brigandine, card_bell, card_hue_and_cry, card_smoke]
      countess:
        gained: {strength: 1, speed: 3, accuracy: 2, defence: 5}
        health: 24
        items: [saltry_stilettos, pilgrim_badge, brigandine, card_bell, card_hue_and_cry, card_smoke]
      yeoman:
        gained: {strength: 1, speed: 3, accuracy: 2, defence: 4}
        health: 24
        items: [horn_bow, hawk_bell, dancing_shoes, brigandine, card_bell, card_hue_and_cry, card_smoke]
  empty_barns_boss:
    encounters: [cellarer]
    heroes:
      knight:
        gained: {strength: 3, speed: 3, accuracy: 2, defence: 4}
        health: 24
        items: [salt_maul, saints_knuckle, dancing_shoes, brigandine, card_bell, card_hue_and_cry, card_smoke]
      countess:
        gained: {strength: 1, speed: 3, accuracy: 2, defence: 4}
        health: 24
        items: [saltry_stilettos, saints_knuckle, dancing_shoes, brigandine, card_bell, card_hue_and_cry, card_smoke]
      yeoman:
        gained: {strength: 1, speed: 3, accuracy: 2, defence: 5}
        health: 24
        items: [horn_bow, saints_knuckle, dancing_shoes, brigandine, card_bell, card_hue_and_cry, card_smoke]
  chequer:
    encounters: [gate_watch, mint_guards, hired_knives, stair_guard]
    heroes:
      knight:
        gained: {strength: 5, speed: 3, accuracy: 2, defence: 3}
        health: 36
        items: [marshals_sword, saints_knuckle, dancing_shoes, brigandine, card_bell, card_hue_and_cry, card_smoke]
      countess:
        gained: {strength: 2, speed: 3, accuracy: 2, defence: 4}
        health: 30
        items: [assay_needles, saints_knuckle, dancing_shoes, brigandine, card_bell, card_hue_and_cry, card_smoke]
      yeoman:
        gained: {strength: 2, speed: 3, accuracy: 3, defence: 5}
        health: 30
        items: [yew_warbow, saints_knuckle, dancing_shoes, brigandine, card_bell, card_hue_and_cry, card_smoke]
  chequer_boss:
    encounters: [lammas]
    heroes:
      knight:
        gained: {strength: 4, speed: 3, accuracy: 2, defence: 5}
        health: 30
        items: [marshals_sword, saints_knuckle, dancing_shoes, brigandine, card_bell, card_hue_and_cry, card_loaf]
      countess:
        gained: {strength: 2, speed: 4, accuracy: 2, defence: 4}
        health: 30
        items: [assay_needles, saints_knuckle, dancing_shoes, brigandine, card_bell, card_firepot, card_hue_and_cry]
      yeoman:
        gained: {strength: 2, speed: 3, accuracy: 3, defence: 5}
        health: 30
        items: [yew_warbow, saints_knuckle, dancing_shoes, brigandine, card_bell, card_firepot, card_hue_and_cry]
  counting_hall:
    encounters: [king]
    heroes:
      knight:
        gained: {strength: 4, speed: 3, accuracy: 2, defence: 5}
        health: 36
        items: [marshals_sword, saints_knuckle, dancing_shoes, brigandine, card_bell, card_hue_and_cry, card_loaf]
      countess:
        gained: {strength: 2, speed: 4, accuracy: 2, defence: 4}
        health: 36
        items: [assay_needles, saints_knuckle, dancing_shoes, brigandine, card_bell, card_firepot, card_hue_and_cry]
      yeoman:
        gained: {strength: 2, speed: 3, accuracy: 3, defence: 5}
        health: 36
        items: [yew_warbow, saints_knuckle, dancing_shoes, brigandine, card_bell, card_firepot, card_hue_and_cry]
