# Health and damage are on the scale of the first region. Each encounter's `tuning` scales them from there.
enemies:
  footpad: {health: 10, damage: 5}
  thief: {health: 9, damage: 4, speed: 1.15, dive: steal, attacks: []}
  slinger:
    health: 9
    damage: 5
    dive: hold
    attacks: {pattern: lob, every: 6, warning: 0.5}
  wolf: {health: 12, damage: 6, speed: 1.1, dive: hunt, attacks: []}
  mastiff: {health: 18, damage: 6, dive: pounce, attacks: []}
  crow:
    health: 6
    damage: 4
    speed: 1.15
    dive: swoop
    attacks: {pattern: down, shot: shot_feather, speed: 90, every: 9}
  rat: {health: 5, damage: 3, speed: 1.1, size: 14, dive: scurry, attacks: []}
  bailiff:
    health: 16
    damage: 5
    attacks: {shot: shot_writ, speed: 80, effect: snare, breakable: true, every: 6}
  shieldman: {health: 14, damage: 6, shield: 3, dive: march, attacks: []}
  crossbowman:
    health: 10
    damage: 7
    dive: hold
    attacks: {shot: shot_bolt, speed: 190, warning: 0.8, every: 5}
  pikeman:
    health: 18
    damage: 6
    dive: march
    attacks: {pattern: down, shot: shot_spear, speed: 150, every: 7}
  rider: {health: 24, damage: 8, size: 20, dive: charge, attacks: []}
  sergeant:
    health: 30
    damage: 6
    role: leader
    attacks: {shot: shot_spear, count: 3, spread: 20, every: 7}
  bargeman:
    health: 18
    damage: 5
    attacks: {shot: shot_hook, speed: 140, effect: pull, warning: 0.6, every: 6}
  netter:
    health: 12
    damage: 4
    dive: swoop
    attacks: {shot: shot_net, count: 2, spread: 24, speed: 85, effect: snare, power: 0.6, breakable: true, every: 6}
  mummer:
    health: 14
    damage: 5
    unmasked: mummer_bare
    attacks: {shot: shot_knife, count: 2, speed: 125, every: 5}
  false_pilgrim:
    health: 15
    damage: 6
    unmasked: footpad
    dive: pounce
    attacks: {shot: shot_knife, speed: 135, every: 5}
  fire_eater:
    health: 16
    damage: 5
    attacks: {pattern: down, shot: shot_fire, count: 3, burst: 2, speed: 95, effect: burn, warning: 0.8, every: 7}
  salter:
    health: 14
    damage: 4
    attacks: {shot: shot_salt, count: 4, spread: 14, speed: 90, every: 8}
  lay_brother:
    health: 16
    damage: 5
    dive: march
    attacks: {pattern: lob, shot: shot_lantern, effect: burn, breakable: true, warning: 0.6, every: 8}
  levy:
    health: 30
    damage: 5
    yields: 0.5
    dive: march
    attacks: {shot: shot_spear, every: 6}
  guardsman:
    health: 20
    damage: 6
    shield: 1
    dive: charge
    attacks: {shot: shot_spear, speed: 130, every: 8}
  clerk:
    health: 12
    damage: 4
    dive: hold
    mends: 0.3
    attacks: {shot: shot_counter, count: 2, spread: 30, speed: 90, every: 5}

  # Hungerfold
  drift_thief: {health: 10, damage: 5, dive: burrow, attacks: []}
  old_wolf: {health: 50, damage: 7, size: 20, role: leader, dive: circle, attacks: []}
  cheerful_man:
    name: The cheerful man
    health: 160
    size: 20
    attacks: {pattern: lob, count: 2, every: 4, warning: 0.5}

  # Eel Stairs
  punter: {health: 12, damage: 5, size: 20, dive: flank, attacks: {shot: shot_spear, speed: 120, every: 11}}
  eel: {health: 6, damage: 4, speed: 1.1, dive: scurry, trail: mire, attacks: []}
  heron: {health: 14, damage: 6, dive: leap, attacks: []}
  hookmaster: {name: The boathook man, health: 150, damage: 6, size: 20, attacks: []}
  bargemaster:
    name: The bargemaster
    health: 230
    damage: 6
    size: 20
    attacks: {shot: shot_hook, count: 3, spread: 26, speed: 120, effect: pull, warning: 0.6, every: 1.4}

  # Tallow Fair
  tumbler: {health: 10, damage: 5, dive: tumble, attacks: []}
  juggler:
    health: 14
    damage: 4
    dive: hold
    attacks: {pattern: lob, burst: 3, warning: 0.5, every: 8}
    parting: {pattern: down, count: 3, spread: 35, speed: 70}
  cerberus: {health: 30, damage: 7, size: 24, speed: 0.85, dive: charge, splits: {mastiff: 3}, attacks: []}
  uncle:
    name: Pinch's uncle
    health: 50
    speed: 1.2
    attacks: {shot: shot_knife, count: 2, spread: 22, speed: 120, every: 3}

  # Saltry
  gull:
    health: 8
    damage: 4
    speed: 1.1
    dive: strafe
    attacks: {pattern: down, shot: shot_salt, speed: 100, every: 14}
  raker: {health: 14, damage: 5, speed: 1.3, shield: 1, dive: march, trail: mire, attacks: []}
  sack_man:
    health: 14
    damage: 5
    attacks: []
    parting: {pattern: ring, shot: shot_salt, count: 7, speed: 60, power: 0.8}
  warden_hake:
    name: Warden Hake
    health: 230
    damage: 5
    size: 20
    attacks:
      - {shot: shot_salt, count: 5, spread: 18, speed: 100, every: 1.3}
      - {pattern: curtain, shot: shot_writ, count: 14, speed: 85, warning: 0.8, every: 1.3}

  # The Empty Barns
  rat_king: {health: 20, damage: 5, size: 20, speed: 0.8, dive: tumble, splits: {rat: 5}, attacks: []}
  thresher: {health: 14, damage: 5, dive: circle, attacks: []}
  big_brother:
    name: The big brother
    health: 230
    damage: 5
    size: 24
    speed: 0.8
    attacks: {pattern: lob, shot: shot_lantern, count: 2, effect: burn, breakable: true, warning: 0.6, every: 1.4}
  outrider: {health: 18, damage: 6, size: 20, speed: 1.15, dive: flank, attacks: {shot: shot_bolt, speed: 150, every: 10}}
  courier:
    name: The king's courier
    health: 55
    size: 20
    speed: 1.3
    attacks: {pattern: down, shot: shot_writ, count: 3, spread: 28, speed: 80, effect: snare, breakable: true, every: 3}

  # The Chequer
  watchman: {health: 14, damage: 5, dive: swoop, attacks: {shot: shot_lantern, speed: 115, effect: stun, every: 9}}
  drummer: {health: 20, damage: 4, dive: hold, drums: 1.8, attacks: []}
  coiner:
    health: 14
    damage: 5
    dive: strafe
    attacks: {shot: shot_counter, speed: 100, every: 10}
    parting: {shot: shot_counter, count: 5, spread: 24, speed: 70, power: 0.8}
  night_man: {health: 12, damage: 5, speed: 1.15, dive: flank, attacks: {shot: shot_knife, speed: 140, every: 8}}
  cook: {health: 14, damage: 5, dive: leap, attacks: {pattern: lob, warning: 0.5, every: 12}}
  candle_man: {health: 12, damage: 5, dive: swoop, trail: flame, attacks: []}
  link_boy: {name: Factor Jolland, sprite: jolland, names: [Jolland], health: 140, damage: 6, size: 20, attacks: []}

  sheep: {health: 1, damage: 0, role: bystander, speed: 0.8, attacks: []}
  reveller: {health: 1, damage: 0, role: bystander, attacks: []}
  pilgrim: {health: 1, damage: 0, role: bystander, attacks: []}
  butt: {health: 1, damage: 0, role: target, attacks: []}

  rival_hamon: {name: Sir Hamon, sprite: knight, health: 65, damage: 4, shield: 4, dive: charge, attacks: []}
  rival_idony:
    name: Idony
    sprite: countess
    health: 45
    damage: 2
    speed: 1.3
    dive: swoop
    attacks: {shot: shot_knife, count: 3, speed: 130, every: 5}
  rival_wat:
    name: Wat
    sprite: yeoman
    health: 50
    damage: 4
    dive: hold
    attacks: {shot: shot_arrow, speed: 210, warning: 0.8, every: 4}
