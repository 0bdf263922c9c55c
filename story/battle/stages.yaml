# What each hero has gained by each fight. `balance` and `battle` use it; the story does not.
stages:
  opening:
    encounters: [first_blood]
  hungerfold:
    encounters: [east_road_thieves, fold_wolves, bailiffs_men]
    heroes:
      knight:
        items: [sheepskin, card_barricade]
      countess:
        items: [sheepskin, card_barricade]
      yeoman:
        items: [sheepskin, card_barricade]
  hungerfold_boss:
    encounters: [distrainer]
    heroes:
      knight:
        gained: {strength: 1, defence: 1}
        items: [wood_axe, sheepskin, card_volley, card_barricade]
      countess:
        gained: {strength: 1, defence: 1}
        items: [shearing_blades, sheepskin, card_volley, card_barricade]
      yeoman:
        gained: {strength: 1, speed: 1}
        items: [ash_longbow, sheepskin, card_volley, card_barricade]
  eel_stairs:
    encounters: [ferry_ambush, weir_poachers, false_pilgrims, toll_barge]
    heroes:
      knight:
        gained: {strength: 1, defence: 1}
        health: 6
        items: [wood_axe, sheepskin, hobnails, card_volley, card_barricade]
      countess:
        gained: {strength: 1, defence: 1}
        health: 6
        items: [shearing_blades, sheepskin, hobnails, card_volley, card_barricade]
      yeoman:
        gained: {strength: 1, speed: 1}
        health: 6
        items: [ash_longbow, sheepskin, hobnails, card_volley, card_barricade]
  eel_stairs_boss:
    encounters: [gunnora]
    heroes:
      knight:
        gained: {strength: 1, defence: 1, speed: 1, accuracy: 1}
        health: 6
        items: [eel_spear, eelskin_jack, hobnails, card_volley, card_barricade, card_net]
      countess:
        gained: {strength: 1, defence: 1, accuracy: 1, speed: 1}
        health: 6
        items: [gutting_knives, eelskin_jack, hobnails, card_volley, card_barricade, card_net]
      yeoman:
        gained: {strength: 1, speed: 1, defence: 1, accuracy: 1}
        health: 6
        items: [fowling_bow, eelskin_jack, hobnails, card_volley, card_barricade, card_net]
  tallow_fair:
    encounters: [fair_cutpurses, mummers_brawl, loose_mastiffs, archery_butts]
    heroes:
      knight:
        gained: {strength: 1, defence: 1, speed: 1, accuracy: 1}
        health: 12
        items: [eel_spear, eelskin_jack, hobnails, card_volley, card_firepot, card_net]
      countess:
        gained: {strength: 1, defence: 1, accuracy: 1, speed: 1}
        health: 12
        items: [gutting_knives, eelskin_jack, hobnails, card_volley, card_firepot, card_net]
      yeoman:
        gained: {strength: 1, speed: 1, defence: 1, accuracy: 1}
        health: 12
        items: [fowling_bow, eelskin_jack, hobnails, card_volley, card_firepot, card_net]
  tallow_fair_boss:
    encounters: [pageant_master]
    heroes:
      knight:
        gained: {strength: 2, defence: 2, speed: 1, accuracy: 1}
        health: 12
        items: [eel_spear, eelskin_jack, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_smoke]
      countess:
        gained: {strength: 2, defence: 2, accuracy: 1, speed: 1}
        health: 12
        items: [gutting_knives, eelskin_jack, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_smoke]
      yeoman:
        gained: {strength: 2, speed: 2, defence: 1, accuracy: 1}
        health: 12
        items: [fowling_bow, eelskin_jack, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_smoke]
  saltry:
    encounters: [causeway_riders, pan_wardens, salt_smugglers, gatehouse_levy]
    heroes:
      knight:
        gained: {strength: 2, defence: 2, speed: 1, accuracy: 1}
        health: 18
        items: [eel_spear, eelskin_jack, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_smoke]
      countess:
        gained: {strength: 2, defence: 2, accuracy: 1, speed: 1}
        health: 18
        items: [gutting_knives, eelskin_jack, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_smoke]
      yeoman:
        gained: {strength: 2, speed: 2, defence: 1, accuracy: 1}
        health: 18
        items: [fowling_bow, eelskin_jack, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_smoke]
  saltry_boss:
    encounters: [piers]
    heroes:
      knight:
        gained: {strength: 2, defence: 2, speed: 2, accuracy: 2}
        health: 18
        items: [salt_maul, eelskin_jack, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_caltrops]
      countess:
        gained: {strength: 2, defence: 2, accuracy: 2, speed: 2}
        health: 18
        items: [saltry_stilettos, eelskin_jack, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_caltrops]
      yeoman:
        gained: {strength: 2, speed: 2, defence: 2, accuracy: 2}
        health: 18
        items: [horn_bow, eelskin_jack, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_caltrops]
  empty_barns:
    encounters: [granary_rats, tithe_crows, lay_brothers, kings_couriers]
    heroes:
      knight:
        gained: {strength: 2, defence: 2, speed: 2, accuracy: 2}
        health: 24
        items: [salt_maul, brigandine, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_caltrops]
      countess:
        gained: {strength: 2, defence: 2, accuracy: 2, speed: 2}
        health: 24
        items: [saltry_stilettos, brigandine, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_caltrops]
      yeoman:
        gained: {strength: 2, speed: 2, defence: 2, accuracy: 2}
        health: 24
        items: [horn_bow, brigandine, dancing_shoes, pilgrim_badge, card_volley, card_firepot, card_caltrops]
  empty_barns_boss:
    encounters: [cellarer]
    heroes:
      knight:
        gained: {strength: 3, defence: 3, speed: 2, accuracy: 2}
        health: 24
        items: [salt_maul, brigandine, dancing_shoes, saints_knuckle, card_volley, card_firepot, card_loaf]
      countess:
        gained: {strength: 3, defence: 3, accuracy: 2, speed: 2}
        health: 24
        items: [saltry_stilettos, brigandine, dancing_shoes, saints_knuckle, card_volley, card_firepot, card_loaf]
      yeoman:
        gained: {strength: 3, speed: 3, defence: 2, accuracy: 2}
        health: 24
        items: [horn_bow, brigandine, dancing_shoes, saints_knuckle, card_volley, card_firepot, card_loaf]
  chequer:
    encounters: [gate_watch, mint_guards, hired_knives, stair_guard]
    heroes:
      knight:
        gained: {strength: 3, defence: 3, speed: 2, accuracy: 2}
        health: 30
        items: [salt_maul, brigandine, dancing_shoes, saints_knuckle, card_volley, card_bell, card_loaf]
      countess:
        gained: {strength: 3, defence: 3, accuracy: 2, speed: 2}
        health: 30
        items: [saltry_stilettos, brigandine, dancing_shoes, saints_knuckle, card_volley, card_bell, card_loaf]
      yeoman:
        gained: {strength: 3, speed: 3, defence: 2, accuracy: 2}
        health: 30
        items: [horn_bow, brigandine, dancing_shoes, saints_knuckle, card_volley, card_bell, card_loaf]
  chequer_bosses:
    encounters: [lammas, king]
    heroes:
      knight:
        gained: {strength: 3, defence: 3, speed: 3, accuracy: 3}
        health: 30
        items: [marshals_sword, brigandine, dancing_shoes, saints_knuckle, card_volley, card_bell, card_loaf]
      countess:
        gained: {strength: 3, defence: 3, accuracy: 3, speed: 3}
        health: 30
        items: [assay_needles, brigandine, dancing_shoes, saints_knuckle, card_volley, card_bell, card_loaf]
      yeoman:
        gained: {strength: 3, speed: 3, defence: 3, accuracy: 3}
        health: 30
        items: [yew_warbow, brigandine, dancing_shoes, saints_knuckle, card_volley, card_bell, card_loaf]
