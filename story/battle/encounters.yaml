encounters:
  # Hungerfold
  first_blood:
    name: Footpads
    hint: Whoever flashes is about to dive or throw. Step aside, then strike.
    scenery: road
    loot: 3
    pace: 0.8
    waves:
      - {footpad: 6}
      - {formation: arch, enemies: {footpad: 18}}
      - {formation: wedge, enemies: {slinger: 2, footpad: 20}}
    tuning: {toughness: 0.812, force: 0.741, against: {knight: 1.13, countess: 1.15, yeoman: 0.772}}
  east_road_thieves:
    name: Thieves on the east road
    hint: A drift that moves has a thief in it. He cannot be hit until he stands up.
    scenery: snow
    loot: 6
    chase: {quarry: cheerful_man, seconds: 85, every: 3.2}
    waves:
      - {formation: wedge, enemies: {thief: 5, drift_thief: 13}}
      - {formation: wings, enemies: {slinger: 2, thief: 6, drift_thief: 12}}
    twists:
      forewarned: {note: You knew they would be here and saw them first., surprise: 4, fewer: {drift_thief: 2}}
    tuning: {toughness: 1, force: 0.637, against: {knight: 1.3, countess: 0.991, yeoman: 0.778}}
  fold_wolves:
    name: Wolves at the fold
    hint: A dotted line shows which lamb a wolf has chosen. The old one circles before he springs.
    scenery: snow
    weather: snow
    loot: 3
    guard: {name: the lambs, sprite: sheep, count: 3, blows: 7, speed: 5, every: 5.5, vital: false}
    waves:
      - {formation: arch, enemies: {wolf: 11}}
      - {formation: wings, enemies: {wolf: 20}}
      - {formation: wheel, enemies: {old_wolf: 1, wolf: 26}}
    outcomes:
      lambs_lost:
        label: Lambs lost
        max: 3
        counts: wrecked
        order:
          ask: The wolves are after the lambs. Do you keep them off?
          spare: Every lamb lives till morning.
          harm: Let them have the lambs.
    tuning: {toughness: 0.74, force: 1.43, against: {knight: 1.4, countess: 0.682, yeoman: 1.05}}
  bailiffs_men:
    name: The bailiff's men
    hint: Fell the sergeant as he dives and the rest are stunned.
    scenery: snow
    loot: 5
    stand: {seconds: 45, until: the dinner bell, crowd: bailiff}
    waves:
      - {formation: wedge, enemies: {bailiff: 7, footpad: 15}}
      - {formation: diamond, enemies: {sergeant: 1, bailiff: 8, shieldman: 5, footpad: 11}}
    tuning: {toughness: 0.9, force: 0.818, against: {knight: 1.62, countess: 0.838, yeoman: 0.736}}
  distrainer:
    name: The Distrainer
    hint: Step off marked ground before the rams cross it. Each sheep you hit is lost.
    scenery: pound
    weather: snow
    boss: distrainer
    loot: 8
    twists:
      dog_herds: {note: The dog keeps the sheep out of the way., aside: true}
      by_surprise: {note: He has not heard you coming., surprise: 6, toughness: 0.92}
    outcomes:
      sheep_lost:
        label: Sheep lost
        max: 6
        of: sheep
        order:
          ask: He hides behind the village's sheep. Do you wait for a clear blow?
          spare: Not one sheep is hit.
          harm: Go through the flock.
    tuning: {toughness: 1.11, force: 0.724, against: {knight: 1.34, countess: 0.821, yeoman: 0.908}}

  # Eel Stairs
  ferry_ambush:
    name: Ambush at the ferry
    hint: Punts slide down the side and come at you along your own row. A hook drags you in.
    scenery: river
    loot: 4
    capture: {captor: hookmaster, companion: eeler, seconds: 45}
    waves:
      - {formation: wedge, enemies: {bargeman: 7, punter: 11}}
      - {formation: wings, enemies: {bargeman: 4, punter: 6, eel: 10}}
      - {formation: snake, enemies: {netter: 5, bargeman: 6, punter: 5, eel: 17}}
    tuning: {toughness: 0.75, force: 1.46, against: {knight: 1.13, countess: 1.06, yeoman: 0.826}}
  weir_poachers:
    name: Poachers on the weir
    hint: Nets slow your feet, so strike them out of the air. A heron lands where the ground is marked.
    scenery: river
    loot: 4
    guard: {name: the eel traps, sprite: eel_trap, count: 2, blows: 15, every: 5}
    waves:
      - {formation: arch, enemies: {heron: 5, netter: 13}}
      - {formation: snake, enemies: {eel: 33}}
      - {formation: wings, enemies: {heron: 8, netter: 12, eel: 10}}
    perils: {kind: current, every: 12, power: 0.7}
    tuning: {toughness: 0.871, force: 1.56, against: {knight: 1.01, countess: 1.05, yeoman: 0.946}}
  false_pilgrims:
    name: Pilgrims, some of them
    hint: Look at their knees, and watch for the glint of a knife.
    scenery: river
    loot: 4
    waves:
      - {pilgrim: 4, false_pilgrim: 5}
      - {formation: arch, enemies: {punter: 11, pilgrim: 4, false_pilgrim: 4}}
      - {formation: wedge, enemies: {netter: 7, punter: 11, false_pilgrim: 4}}
    twists:
      knows_tell: {note: You know what to look for. The false ones are marked., reveal: true}
    tuning: {toughness: 0.759, force: 1.81, against: {knight: 1.51, countess: 0.858, yeoman: 0.767}}
  toll_barge:
    name: The toll barge
    hint: The flood pushes one way, then the other.
    scenery: river
    weather: flood
    loot: 5
    duel: {rival: bargemaster, bouts: 2}
    waves:
      - {formation: wedge, enemies: {bargeman: 7, punter: 4, eel: 22}}
    tuning: {toughness: 1.37, force: 0.883, against: {knight: 1.64, countess: 0.686, yeoman: 0.89}}
  gunnora:
    name: Gunnora the toll-keeper
    hint: Break a windlass and she drops her guard. Her sluices push you and bend every shot.
    scenery: river
    boss: gunnora
    loot: 8
    twists:
      sluice_jammed: {note: The great sluice is jammed. The currents are weaker., perils: 0.55}
      eelers_help: {note: The eelers have come with their spears., allies: [eeler, eeler]}
    tuning: {toughness: 1.92, force: 0.731, against: {knight: 1.18, countess: 0.666, yeoman: 1.28}}

  # Tallow Fair
  fair_cutpurses:
    name: Cutpurses at the fair
    hint: The uncles pass your purse from hand to hand, and snatch any coin that falls.
    scenery: fair
    loot: 7
    chase: {quarry: uncle, count: 3, seconds: 90, obstacle: stall, every: 2.8}
    waves:
      - {formation: snake, enemies: {thief: 7, tumbler: 15}}
      - {formation: arch, enemies: {juggler: 3, thief: 8, tumbler: 11}}
    tuning: {toughness: 1.4, force: 1.14, against: {knight: 1.04, countess: 1.34, yeoman: 0.719}}
  mummers_brawl:
    name: The mummers' brawl
    hint: Some revellers are armed. Watch for stuffed bells and a glint, and leave the rest alone.
    scenery: fair
    loot: 5
    stand: {seconds: 50, until: the dance ends, crowd: reveller}
    waves:
      - {formation: wheel, enemies: {juggler: 3, tumbler: 22, reveller: 3, mummer: 3}}
      - {formation: wheel, enemies: {fire_eater: 3, tumbler: 22, reveller: 3, mummer: 3}}
    twists:
      knows_tell: {note: You have heard how to tell a mummer. They are marked., reveal: true}
    outcomes:
      revellers_hurt:
        label: Revellers hurt
        max: 3
        of: reveller
        order:
          ask: The knives are hiding among people who came to dance. Do you pick them out?
          spare: Nobody unarmed gets hurt.
          harm: Hit whoever is in the way.
    tuning: {toughness: 1.5, force: 1.95, against: {knight: 0.977, countess: 1.13, yeoman: 0.908}}
  loose_mastiffs:
    name: Loose mastiffs
    hint: The knots are not good, and each Cerberus comes apart into three. Move when a mastiff stops.
    pace: 1.2
    scenery: fair
    loot: 4
    waves:
      - {formation: arch, enemies: {cerberus: 1, mastiff: 10}}
      - {formation: wedge, enemies: {cerberus: 5, mastiff: 13}}
      - {formation: wings, enemies: {fire_eater: 4, cerberus: 6, mastiff: 10}}
    tuning: {toughness: 1.56, force: 1.76, against: {knight: 1.02, countess: 0.874, yeoman: 1.12}}
  archery_butts:
    name: The butts
    hint: Hit 12 of the 20 targets before they are taken down. Cards are not allowed.
    scenery: fair
    contest: {seconds: 50, goal: 12}
    waves: [{butt: 20}]
    outcomes:
      butts_hit: {label: Butts hit, max: 20, of: butt}
  pageant_master:
    name: The Pageant Master
    hint: He is open only while he takes a bow. His players hide in the crowd, so watch for the glint.
    scenery: fair
    boss: pageant_master
    loot: 8
    twists:
      knows_tell: {note: You have heard how to tell a mummer. They are marked., reveal: true}
      from_backstage: {note: You come on from behind the scenery., surprise: 5, fewer: {devil: 2}}
    outcomes:
      revellers_hurt:
        label: Revellers hurt
        max: 5
        of: reveller
        order:
          ask: He keeps the crowd between you. Do you pick your way?
          spare: Nobody who came to watch gets hurt.
          harm: Hit whoever is in the way.
    tuning: {toughness: 2.47, force: 1.45, against: {knight: 1.58, countess: 0.676, yeoman: 0.959}}

  # Saltry
  causeway_riders:
    name: Riders on the causeway
    hint: Lightning marks the ground first, and does not care who stands there.
    scenery: salt
    weather: storm
    loot: 5
    chase: {seconds: 46, obstacle: salt_heap, every: 2.6}
    waves:
      - {formation: wedge, enemies: {rider: 11, gull: 11}}
      - {formation: wings, enemies: {gull: 10, rider: 10}}
    tuning: {toughness: 1.4, force: 1.41, against: {knight: 1.02, countess: 1.17, yeoman: 0.835}}
  pan_wardens:
    name: The pan wardens
    hint: A rake leaves brine that slows your feet. Your skill goes through any guard, even Hake's.
    scenery: salt
    loot: 4
    duel: {rival: warden_hake, bouts: 3}
    waves:
      - {formation: diamond, enemies: {salter: 9, raker: 16}}
    tuning: {toughness: 2.15, force: 0.945, against: {knight: 2.12, countess: 0.62, yeoman: 0.61}}
  salt_smugglers:
    name: Salt smugglers
    hint: They mean to stave in your way home. A sack bursts when its bearer falls.
    scenery: salt
    loot: 6
    guard: {name: the skiff, sprite: skiff, blows: 22, speed: 20, every: 3.5}
    waves:
      - {formation: arch, enemies: {salter: 5, sack_man: 13}}
      - {formation: snake, enemies: {gull: 22, sack_man: 11}}
      - {formation: wheel, enemies: {salter: 3, sack_man: 10, gull: 16}}
    tuning: {toughness: 2.92, force: 1.99, against: {knight: 1.23, countess: 1.06, yeoman: 0.762}}
  gatehouse_levy:
    name: The gatehouse levy
    hint: A levy who kneels has given up. Stop shooting and he goes home.
    scenery: salt
    loot: 3
    waves:
      - {crossbowman: 6, raker: 10, levy: 2}
      - {formation: wings, enemies: {salter: 8, raker: 10, levy: 2}}
      - {formation: wedge, enemies: {sergeant: 1, crossbowman: 10, salter: 11, pikeman: 9, levy: 2}}
    outcomes:
      levies_spared:
        label: Levies spared
        max: 6
        counts: spared
        of: levy
        order:
          ask: Some of these men were pressed, and will kneel. What then?
          spare: Whoever kneels goes home.
          harm: No quarter.
    tuning: {toughness: 2.28, force: 1.98, against: {knight: 1.18, countess: 0.899, yeoman: 0.938}}
  piers:
    name: Piers of Saltry
    hint: Dig through the salt. He lowers his shield only to rewind a crossbow that has missed.
    scenery: salt
    boss: piers
    loot: 8
    twists:
      brine_let_in: {note: The brine has got into the walls., perils: 0.6, toughness: 0.92}
      garrison_doubts: {note: Some of the garrison will not fight for him., fewer: {keep_archer: 2, keep_salter: 1}}
    tuning: {toughness: 1.5, force: 1.95, against: {knight: 0.953, countess: 1.35, yeoman: 0.776}}

  # The Empty Barns
  granary_rats:
    name: Granary rats
    hint: They come in numbers and never in a straight line. A rat king is five rats.
    scenery: barn
    loot: 3
    pace: 1.5
    stand: {seconds: 45, until: the board gives, crowd: rat}
    waves:
      - {formation: snake, enemies: {rat: 33}}
      - {formation: wheel, enemies: {rat_king: 3, rat: 30}}
      - {formation: diamond, enemies: {rat_king: 4, rat: 32}}
    tuning: {toughness: 2.2, force: 4.61, against: {knight: 1.39, countess: 0.726, yeoman: 0.991}}
  tithe_crows:
    name: Tithe crows
    hint: Each flight shows its path first. Stand under a bend, and strike where they will be.
    scenery: road
    loot: 4
    challenge: {goal: 60}
    waves: [{crow: 20}, {crow: 20}, {crow: 24}, {crow: 24}, {crow: 28}, {crow: 32}]
  lay_brothers:
    name: The lay brothers
    hint: A lantern that lands in chaff sets it off, on them as well as you.
    scenery: barn
    loot: 5
    duel: {rival: big_brother, bouts: 3}
    waves:
      - {formation: arch, enemies: {lay_brother: 11, thresher: 22}}
    perils: {kind: chaff, every: 7}
    tuning: {toughness: 2.76, force: 1.07, against: {knight: 2.25, countess: 0.363, yeoman: 0.968}}
  kings_couriers:
    name: The king's couriers
    hint: Outriders drop back along the verge and cut across the road.
    scenery: road
    loot: 6
    chase: {quarry: courier, count: 3, seconds: 90, every: 2.4}
    waves:
      - {formation: wedge, enemies: {crow: 11, outrider: 11}}
      - {formation: wings, enemies: {crow: 10, outrider: 10}}
    tuning: {toughness: 1.4, force: 1.65, against: {knight: 1.5, countess: 0.942, yeoman: 0.711}}
  cellarer:
    name: The Cellarer
    hint: Put out all five lanterns to find him in the glare. Strike thrown ones from the air to save the barn.
    scenery: barn
    boss: cellarer
    loot: 8
    twists:
      floor_wetted: {note: The floor is wet. Little chaff will rise., perils: 0.55}
      lanterns_hidden: {note: The brothers cannot find their lanterns., fewer: {barn_brother: 2}, pace: 0.9}
    outcomes:
      bays_burnt:
        label: Bays burnt
        max: 4
        counts: blasts
        per: 9
        order:
          ask: He means to fire the barn, and the proof with it. Do you stop that?
          spare: Keep the fire from every bay.
          harm: Let it burn.
    tuning: {toughness: 3.82, force: 1.54, against: {knight: 1.07, countess: 0.872, yeoman: 1.07}}

  # The Chequer
  gate_watch:
    name: The gate watch
    hint: The watch dives to the beat of its drums. Silence them first.
    scenery: city
    loot: 4
    waves:
      - {formation: wedge, enemies: {drummer: 1, watchman: 21}}
      - {formation: wings, enemies: {drummer: 2, crossbowman: 8, watchman: 20}}
      - {formation: diamond, enemies: {sergeant: 1, drummer: 3, guardsman: 12, watchman: 20}}
    tuning: {toughness: 2.97, force: 2.26, against: {knight: 1.34, countess: 0.762, yeoman: 0.979}}
  mint_guards:
    name: The mint guards
    hint: Clerks patch up whoever is hurt. A coiner throws his whole tray as he falls.
    scenery: city
    loot: 8
    stand: {seconds: 50, until: the watch changes, crowd: guardsman}
    waves:
      - {formation: wheel, enemies: {clerk: 3, coiner: 10, guardsman: 16}}
      - {formation: arch, enemies: {clerk: 3, coiner: 8, guardsman: 11}}
    twists:
      forewarned: {note: You know when the watch changes., surprise: 4, fewer: {guardsman: 1}}
    tuning: {toughness: 1.7, force: 2.1, against: {knight: 1.18, countess: 0.919, yeoman: 0.917}}
  hired_knives:
    name: Jolland's knives
    hint: Not everyone in this street is going home from work. Jolland has come to watch.
    scenery: city
    weather: storm
    loot: 5
    capture: {captor: link_boy, companion: neighbour, seconds: 45}
    waves:
      - {formation: arch, enemies: {night_man: 18, pilgrim: 3, false_pilgrim: 3}}
      - {formation: snake, enemies: {watchman: 11, night_man: 22}}
      - {formation: wheel, enemies: {drummer: 1, coiner: 2, night_man: 10, watchman: 16}}
    tuning: {toughness: 4, force: 2.22, against: {knight: 1.62, countess: 1.01, yeoman: 0.608}}
  stair_guard:
    name: The stair guard
    hint: The whole household is on the stairs, and has brought the barrels.
    scenery: hall
    loot: 4
    chase: {seconds: 48, obstacle: barrel, every: 2.2}
    waves:
      - {formation: wedge, enemies: {candle_man: 11, cook: 11, guardsman: 11}}
      - {formation: diamond, enemies: {sergeant: 1, drummer: 3, candle_man: 12, cook: 9, guardsman: 11}}
    tuning: {toughness: 1.6, force: 2.2, against: {knight: 1.39, countess: 0.8, yeoman: 0.803}}
  lammas:
    name: Captain Lammas
    hint: Her ranks are the people who signed. Cut a banner and those under it sit down.
    scenery: city
    boss: lammas
    loot: 4
    twists:
      hamon_against: {note: Sir Hamon stands with Lammas., more: {rival_hamon: 1}}
      idony_against: {note: Idony stands with Lammas., more: {rival_idony: 1}}
      wat_against: {note: Wat stands with Lammas., more: {rival_wat: 1}}
      signers_doubt: {note: Word has gone round. Fewer signers have turned out., fewer: {signer: 3}}
      underrated: {note: You do not look like much. Her archers are saving their best arrows., force: 0.76}
    outcomes:
      signers_felled:
        label: Signers felled
        max: 9
        of: signer
        order:
          ask: Her ranks are the people who signed for you. Do you strike them?
          spare: Not one of them is felled.
          harm: Cut through them.
    tuning: {toughness: 4.92, force: 0.89, against: {knight: 1.23, countess: 0.748, yeoman: 1.07}}
  king:
    name: The king and his guard
    hint: Counters mark the squares that strike next. Beat his guard; to spare him, aim round him.
    scenery: chequer
    music: king
    boss: king
    twists:
      guard_thinned: {note: Part of the guard has been sent elsewhere., fewer: {household_guard: 2, household_shield: 2}}
      knows_counters: {note: You can read the counters before they are laid., foresight: 0.4}
      underrated: {note: The guard have orders to let you get through., force: 0.752}
    outcomes:
      king_spared:
        label: King spared
        max: 1
        counts: spared
        of: king
        order:
          ask: The king stands among his guard. Do you spare him?
          spare: Beat his guard, and leave him untouched.
          harm: Strike him down.
    tuning: {toughness: 8.82, force: 1.2, against: {knight: 0.912, countess: 0.88, yeoman: 1.26}}
