encounters:
  # Hungerfold
  first_blood:
    name: Footpads
    hint: Whoever flashes is about to dive or throw. Step aside, then strike.
    scenery: road
    loot: 6
    pace: 0.8
    waves:
      - {footpad: 5}
      - {footpad: 10}
      - {slinger: 2, footpad: 10}
    tuning: {toughness: 1.13, force: 0.678, against: {knight: 1.4, countess: 1.11, yeoman: 0.644}}
  east_road_thieves:
    name: Thieves on the east road
    hint: Thieves snatch coins and run. Fell them before they get away.
    scenery: snow
    loot: 12
    waves:
      - {thief: 4, footpad: 8}
      - {sergeant: 1, slinger: 4, thief: 6, footpad: 10}
    twists:
      forewarned: {note: You knew they would be here and saw them first., surprise: 4, fewer: {footpad: 2}}
    tuning: {toughness: 2, force: 0.569, against: {knight: 0.917, countess: 1.39, yeoman: 0.782}}
  fold_wolves:
    name: Wolves at the fold
    hint: A wolf that crouches is going for you or for a lamb. Do not hit the lambs.
    scenery: snow
    weather: snow
    loot: 6
    pace: 1.25
    waves:
      - {wolf: 6, sheep: 3}
      - {crow: 6, wolf: 6}
      - {crow: 8, wolf: 8}
    outcomes:
      lambs_lost: {label: Lambs lost, max: 3, of: sheep}
    tuning: {toughness: 1.71, force: 1.03, against: {knight: 0.881, countess: 1.05, yeoman: 1.08}}
  bailiffs_men:
    name: The bailiff's men
    hint: Fell the sergeant as he dives and the rest are stunned.
    scenery: snow
    loot: 10
    waves:
      - {bailiff: 4, footpad: 8}
      - {slinger: 4, shieldman: 5}
      - {sergeant: 1, bailiff: 4, shieldman: 4, footpad: 8}
    tuning: {toughness: 1, force: 0.844, against: {knight: 0.963, countess: 1.28, yeoman: 0.814}}
  distrainer:
    name: The Distrainer
    hint: He hides behind the sheep and steps out to throw. Each sheep you hit is lost.
    scenery: snow
    weather: snow
    boss: distrainer
    loot: 16
    twists:
      dog_herds: {note: The dog keeps the sheep out of the way., aside: true}
      by_surprise: {note: He has not heard you coming., surprise: 6, toughness: 0.92}
    outcomes:
      sheep_lost: {label: Sheep lost, max: 6, of: sheep}
    tuning: {toughness: 1, force: 0.465, against: {knight: 1.09, countess: 0.855, yeoman: 1.08}}

  # Eel Stairs
  ferry_ambush:
    name: Ambush at the ferry
    hint: A hook drags you towards the man who threw it.
    scenery: river
    loot: 9
    waves:
      - {bargeman: 4, footpad: 10}
      - {slinger: 4, thief: 4, footpad: 10}
      - {sergeant: 1, bargeman: 6, footpad: 10}
    tuning: {toughness: 1, force: 0.896, against: {knight: 1.01, countess: 1.33, yeoman: 0.74}}
  weir_poachers:
    name: Poachers on the weir
    hint: Nets slow your feet. Strike them out of the air.
    scenery: river
    loot: 9
    waves:
      - {netter: 4, footpad: 10}
      - {crow: 8, netter: 6}
      - {slinger: 4, netter: 8, mastiff: 4}
    perils: {kind: current, every: 12, power: 0.7}
    tuning: {toughness: 1.24, force: 1.21, against: {knight: 1.06, countess: 1.04, yeoman: 0.907}}
  false_pilgrims:
    name: Pilgrims, some of them
    hint: Look at their knees, and watch for the glint of a knife.
    scenery: river
    loot: 9
    waves: [{pilgrim: 4, false_pilgrim: 4}, {slinger: 3, pilgrim: 4, false_pilgrim: 5}, {footpad: 6, false_pilgrim: 4}]
    twists:
      knows_tell: {note: You know what to look for. The false ones are marked., reveal: true}
    tuning: {toughness: 2.31, force: 1.4, against: {knight: 1.13, countess: 0.898, yeoman: 0.986}}
  toll_barge:
    name: The toll barge
    hint: The flood pushes one way, then the other.
    scenery: river
    weather: flood
    loot: 10
    waves:
      - {crossbowman: 2, bargeman: 6}
      - {netter: 4, footpad: 10}
      - {sergeant: 1, crossbowman: 4, bargeman: 6, shieldman: 6}
    tuning: {toughness: 1.07, force: 1.14, against: {knight: 1.08, countess: 1.11, yeoman: 0.835}}
  gunnora:
    name: Gunnora the toll-keeper
    hint: Her sluices push you and bend every shot. Aim upstream.
    scenery: river
    boss: gunnora
    loot: 16
    twists:
      sluice_jammed: {note: The great sluice is jammed. The currents are weaker., perils: 0.55}
      eelers_help: {note: The eelers have come with their spears., allies: [eeler, eeler]}
    tuning: {toughness: 1.92, force: 0.6, against: {knight: 1.215, countess: 0.672, yeoman: 1.22}}

  # Tallow Fair
  fair_cutpurses:
    name: Cutpurses at the fair
    hint: They are after your coins. Pick them up first.
    scenery: fair
    loot: 14
    waves:
      - {thief: 6, footpad: 8, reveller: 2}
      - {sergeant: 1, slinger: 4, thief: 10}
      - {fire_eater: 3, thief: 6, footpad: 8}
    tuning: {toughness: 2.53, force: 1.54, against: {knight: 0.998, countess: 0.985, yeoman: 1.02}}
  mummers_brawl:
    name: The mummers' brawl
    hint: Some revellers are armed. Watch for stuffed bells and a glint, and leave the rest alone.
    scenery: fair
    loot: 10
    waves:
      - {reveller: 4, mummer: 4}
      - {fire_eater: 3, footpad: 6, reveller: 4, mummer: 5}
      - {fire_eater: 4, footpad: 8, mummer: 6}
    twists:
      knows_tell: {note: You have heard how to tell a mummer. They are marked., reveal: true}
    outcomes:
      revellers_hurt: {label: Revellers hurt, max: 3, of: reveller}
    tuning: {toughness: 2.41, force: 1.2, against: {knight: 1.2, countess: 0.848, yeoman: 0.986}}
  loose_mastiffs:
    name: Loose mastiffs
    hint: A mastiff stops before it springs. Move when it stops.
    pace: 1.2
    scenery: fair
    loot: 8
    waves:
      - {mastiff: 7}
      - {slinger: 4, mastiff: 8}
      - {fire_eater: 2, mastiff: 12}
    tuning: {toughness: 3.19, force: 1.6, against: {knight: 0.948, countess: 1.03, yeoman: 1.02}}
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
    hint: His players hide in the crowd. Watch for the glint.
    scenery: fair
    boss: pageant_master
    loot: 16
    twists:
      knows_tell: {note: You have heard how to tell a mummer. They are marked., reveal: true}
      from_backstage: {note: You come on from behind the scenery., surprise: 5, fewer: {fire_eater: 1}}
    outcomes:
      revellers_hurt: {label: Revellers hurt, max: 5, of: reveller}
    tuning: {toughness: 2.47, force: 0.718, against: {knight: 1.08, countess: 0.869, yeoman: 1.07}}

  # Saltry
  causeway_riders:
    name: Riders on the causeway
    hint: Lightning marks the ground first, and does not care who stands there.
    scenery: salt
    weather: storm
    loot: 10
    waves:
      - {rider: 4, footpad: 10}
      - {crossbowman: 4, pikeman: 8}
      - {sergeant: 1, crossbowman: 4, rider: 8, footpad: 8}
    tuning: {toughness: 3.32, force: 1.66, against: {knight: 1.05, countess: 0.814, yeoman: 1.17}}
  pan_wardens:
    name: The pan wardens
    hint: A shield drops when its bearer attacks. Your skill goes straight through it.
    scenery: salt
    loot: 9
    waves:
      - {salter: 4, shieldman: 6}
      - {salter: 6, footpad: 10}
      - {sergeant: 1, salter: 6, pikeman: 6, shieldman: 4}
    tuning: {toughness: 2.83, force: 2.08, against: {knight: 0.945, countess: 0.937, yeoman: 1.13}}
  salt_smugglers:
    name: Salt smugglers
    hint: Fell both escorts and then their sergeant, and he drops his purse.
    scenery: salt
    loot: 12
    waves:
      - {salter: 4, thief: 4, footpad: 8}
      - {netter: 6, mastiff: 5}
      - {sergeant: 2, salter: 6, bargeman: 6, thief: 6}
    tuning: {toughness: 3.5, force: 1.9, against: {knight: 0.985, countess: 0.791, yeoman: 1.28}}
  gatehouse_levy:
    name: The gatehouse levy
    hint: A levy who kneels has given up. Stop shooting and he goes home.
    scenery: salt
    loot: 6
    waves:
      - {crossbowman: 4, footpad: 8, levy: 2}
      - {salter: 4, shieldman: 6, levy: 2}
      - {sergeant: 1, crossbowman: 6, pikeman: 8, levy: 2}
    outcomes:
      levies_spared: {label: Levies spared, max: 6, counts: spared, of: levy}
    tuning: {toughness: 3.55, force: 1.81, against: {knight: 1.01, countess: 0.854, yeoman: 1.16}}
  piers:
    name: Piers of Saltry
    hint: The salt walls grow inward until you break them. Left whole, they shed splinters.
    scenery: salt
    boss: piers
    loot: 16
    twists:
      brine_let_in: {note: The brine has got into the walls., perils: 0.6}
      garrison_doubts: {note: Some of the garrison will not fight for him., fewer: {crossbowman: 2, salter: 1}}
    tuning: {toughness: 1.8, force: 1.4, against: {knight: 0.663, countess: 1.3, yeoman: 1.16}}

  # The Empty Barns
  granary_rats:
    name: Granary rats
    hint: They come in numbers and never in a straight line.
    scenery: barn
    loot: 6
    pace: 1.5
    waves:
      - {rat: 30}
      - {crow: 6, rat: 30}
      - {crow: 10, rat: 40}
    tuning: {toughness: 2.43, force: 2.67, against: {knight: 1.05, countess: 0.851, yeoman: 1.12}}
  tithe_crows:
    name: Tithe crows
    hint: Crows sweep across the field. Strike where they will be.
    scenery: barn
    loot: 8
    pace: 1.2
    waves:
      - {crow: 20}
      - {slinger: 4, crow: 26}
      - {slinger: 6, crow: 30}
    tuning: {toughness: 2.85, force: 2.85, against: {knight: 1.2, countess: 0.796, yeoman: 1.05}}
  lay_brothers:
    name: The lay brothers
    hint: A lantern that lands in chaff sets it off, on them as well as you.
    scenery: barn
    loot: 10
    waves:
      - {lay_brother: 4, footpad: 10}
      - {lay_brother: 6, rat: 20}
      - {clerk: 2, lay_brother: 8, mastiff: 6, footpad: 10}
    perils: {kind: chaff, every: 7}
    tuning: {toughness: 3.14, force: 2.74, against: {knight: 1.1, countess: 0.829, yeoman: 1.09}}
  kings_couriers:
    name: The king's couriers
    hint: Riders charge in a straight line. Be somewhere else.
    scenery: road
    loot: 12
    waves:
      - {crossbowman: 4, rider: 6}
      - {crossbowman: 4, mastiff: 8}
      - {sergeant: 2, clerk: 2, crossbowman: 4, rider: 10}
    tuning: {toughness: 3.34, force: 1.68, against: {knight: 1.01, countess: 0.769, yeoman: 1.29}}
  cellarer:
    name: The Cellarer
    hint: Lanterns fire the chaff, which burns you both. Strike them down to save the barn.
    scenery: barn
    boss: cellarer
    loot: 16
    twists:
      floor_wetted: {note: The floor is wet. Little chaff will rise., perils: 0.55}
      lanterns_hidden: {note: The brothers cannot find their lanterns., fewer: {lay_brother: 2}, pace: 0.9}
    outcomes:
      bays_burnt: {label: Bays burnt, max: 4, counts: blasts, per: 9}
    tuning: {toughness: 3.41, force: 1.34, against: {knight: 0.838, countess: 0.992, yeoman: 1.2}}

  # The Chequer
  gate_watch:
    name: The gate watch
    hint: The crossbows at the back take a long breath before they shoot.
    scenery: city
    loot: 9
    waves:
      - {crossbowman: 4, pikeman: 8}
      - {crossbowman: 4, mastiff: 6, shieldman: 4}
      - {sergeant: 2, crossbowman: 6, shieldman: 6, pikeman: 8}
    tuning: {toughness: 4.65, force: 2.52, against: {knight: 1.07, countess: 0.891, yeoman: 1.04}}
  mint_guards:
    name: The mint guards
    hint: Clerks patch up whoever is hurt. Deal with them first.
    scenery: city
    loot: 16
    waves:
      - {clerk: 2, guardsman: 8}
      - {crossbowman: 6, shieldman: 6}
      - {sergeant: 1, clerk: 4, crossbowman: 4, guardsman: 10}
    twists:
      forewarned: {note: You know when the watch changes., surprise: 4, fewer: {guardsman: 1}}
    tuning: {toughness: 3.21, force: 2.66, against: {knight: 1.12, countess: 0.895, yeoman: 0.994}}
  hired_knives:
    name: Hired knives
    hint: Not everyone in this street is going home from work.
    scenery: city
    weather: storm
    loot: 10
    waves:
      - {thief: 6, pilgrim: 3, false_pilgrim: 5}
      - {netter: 6, footpad: 10, false_pilgrim: 4}
      - {sergeant: 2, crossbowman: 6, footpad: 10, false_pilgrim: 6}
    tuning: {toughness: 5.1, force: 2.48, against: {knight: 1.26, countess: 0.759, yeoman: 1.05}}
  stair_guard:
    name: The stair guard
    hint: The whole household is on the stairs.
    scenery: hall
    loot: 9
    waves:
      - {crossbowman: 4, guardsman: 8, shieldman: 6}
      - {sergeant: 2, crossbowman: 6, guardsman: 8, pikeman: 10, footpad: 20}
    tuning: {toughness: 3.56, force: 2.37, against: {knight: 1.15, countess: 0.862, yeoman: 1.01}}
  lammas:
    name: Captain Lammas
    hint: Her ranks are the people who signed. Cut a banner and those under it go home.
    scenery: city
    boss: lammas
    loot: 8
    twists:
      hamon_against: {note: Sir Hamon stands with Lammas., more: {rival_hamon: 1}}
      idony_against: {note: Idony stands with Lammas., more: {rival_idony: 1}}
      wat_against: {note: Wat stands with Lammas., more: {rival_wat: 1}}
      signers_doubt: {note: Word has gone round. Fewer signers have turned out., fewer: {signer: 3}}
    outcomes:
      signers_felled: {label: Signers felled, max: 9, of: signer}
    tuning: {toughness: 4.05, force: 1.66, against: {knight: 1.06, countess: 0.846, yeoman: 1.12}}
  king:
    name: The king and his guard
    hint: Counters mark the squares that strike next. Beat his guard; to spare him, aim round him.
    scenery: hall
    music: king
    boss: king
    twists:
      guard_thinned: {note: Part of the guard has been sent elsewhere., fewer: {guardsman: 2, shieldman: 2}}
      knows_counters: {note: You can read the counters before they are laid., foresight: 0.4}
    outcomes:
      king_spared: {label: King spared, max: 1, counts: spared, of: king}
    tuning: {toughness: 4.92, force: 1.05, against: {knight: 1.32, countess: 0.746, yeoman: 1.02}}
