# The seven bosses, each followed by its own guards and props. Their encounters are in encounters.yaml.
scenery:
  pound: {ground: pound_ground, colour: "#808086", edge: pound_edge, weather: snow}
  chequer: {ground: chequer_ground, edge: hall_edge, weather: dust, weather_colour: "#c4ab7c"}

enemies:
  # He teaches the rules one at a time: marked ground, then props, then an opening.
  distrainer:
    name: The Distrainer
    health: 1300
    damage: 6
    size: 32
    arena:
      - {sprite: pound_wall, x: 16, y: 10, width: 288, count: 10}
      - {sprite: pound_gate, y: 11}
      - {sprite: sheep, crowd: true, count: 54, x: 22, y: 22, width: 276, height: 44}
      - {sprite: sheep, crowd: true, count: 9, x: 18, y: 72, width: 12, height: 150}
      - {sprite: sheep, crowd: true, count: 9, x: 290, y: 76, width: 12, height: 150}
    phases:
      - name: The count
        until: 0.75
        say: Sheep, six hundred. Mind where you aim.
        move: hide
        post: 56
        guard: {sheep: 5, pound_keeper: 8}
        shape: wings
        thinned: 5
        reinforce: 3
        blows: {shape: row, sprite: ram, warning: 1, power: 1.5, every: 3.5}
        attacks:
          - {shot: shot_stone, burst: 2, speed: 160, power: 1.5, warning: 0.5, every: 0.5}
          - {shot: shot_writ, count: 3, spread: 22, speed: 90, every: 1.4}
      - name: Hurdles
        ends: props
        say: Hurdles, three. Impounded, everybody.
        move: sway
        post: 36
        shielded: true
        props: {enemy: hurdle, y: 96, count: 3, gap: 100}
        guard: {sheep: 5, pound_keeper: 4}
        shape: wings
        blows: {shape: row, sprite: ram, count: 2, stagger: 0.5, warning: 1, power: 1.5, every: 3}
        attacks:
          - {shot: shot_stone, burst: 2, speed: 160, power: 1.5, warning: 0.5, every: 0.5}
          - {shot: shot_writ, count: 5, spread: 20, speed: 85, every: 1.4}
      - name: The last demand
        say: Patience, none. Recount, none.
        move: charge
        post: 56
        shielded: true
        opens: charge
        opening: 4.5
        guard: {sheep: 5, pound_keeper: 6}
        shape: wings
        thinned: 4
        reinforce: 3
        blows:
          - {shape: lane, sprite: shot_writ, size: 34, warning: 0.8, power: 1.5, every: 1.4}
          - {shape: row, sprite: ram, warning: 0.8, power: 1.5, every: 1.4}
        attacks:
          - {shot: shot_stone, burst: 2, speed: 160, power: 1.5, warning: 0.5, every: 0.5}
          - {pattern: ring, shot: shot_writ, count: 12, speed: 80, every: 1.4}
  pound_keeper:
    sprite: bailiff
    health: 16
    damage: 3
    attacks: {shot: shot_writ, speed: 75, breakable: true, every: 10}
  hurdle: {health: 90, damage: 0, size: 28, attacks: []}

  # Three gates to break in any order, each of which fights in its own way, and then the whole river.
  gunnora:
    name: Gunnora the toll-keeper
    health: 1000
    damage: 6
    size: 32
    arena:
      - {sprite: weir, x: 16, y: 15, width: 288, count: 10}
      - {sprite: toll_house_front, y: 16}
    phases:
      - name: Windlasses
        ends: props
        say: Penny a leg! Draw Glutton! Draw Parson!
        shielded: true
        opens: prop
        opening: 4
        post: 52
        props: [{enemy: glutton, x: 56, y: 114}, {enemy: parson, y: 122}, {enemy: widow, x: 264, y: 114}]
        guard: {weir_hand: 10}
        shape: ring
        thinned: 6
        reinforce: 5
        perils: {kind: current, every: 8}
        blows: {shape: row, sprite: wave, warning: 1.1, power: 1.5, every: 3}
        attacks:
          - {shot: shot_spear, burst: 2, speed: 165, power: 1.5, warning: 0.5, every: 0.8}
          - {shot: shot_spear, count: 3, spread: 18, speed: 115, every: 1.4}
      - name: The flood
        seconds: 14
        say: That's torn it! Now nothing's holding it!
        move: hold
        shielded: true
        guard: {weir_netter: 6}
        shape: wedge
        thinned: 4
        reinforce: 3
        perils: {kind: current, every: 6, count: 2}
        blows: {shape: lane, sprite: wave, count: 5, stagger: 0.2, size: 30, warning: 1.1, power: 1.5, every: 1.2}
        attacks:
          - {shot: shot_spear, burst: 2, speed: 165, power: 1.5, warning: 0.5, every: 0.8}
          - {shot: shot_hook, speed: 150, effect: pull, warning: 0.8, every: 1.4}
      - name: The chain
        say: Still no!
        move: dart
        guard: {weir_hand: 8}
        shape: wings
        thinned: 5
        reinforce: 5
        perils: {kind: current, every: 7, count: 2}
        blows:
          - {shape: lane, sprite: halberd, size: 34, power: 1.5, every: 2}
          - {shape: row, sprite: wave, count: 2, stagger: 0.4, power: 1.5, every: 2}
        attacks:
          - {shot: shot_spear, burst: 2, speed: 165, power: 1.5, warning: 0.5, every: 0.8}
          - {pattern: rain, shot: shot_spear, count: 6, speed: 105, every: 1.4}
  weir_hand:
    sprite: bargeman
    health: 12
    damage: 3
    attacks: {shot: shot_hook, speed: 110, warning: 0.6, every: 11}
  weir_netter:
    sprite: netter
    health: 12
    damage: 3
    dive: swoop
    attacks: {shot: shot_net, speed: 85, effect: snare, breakable: true, every: 9}
  glutton:
    sprite: windlass
    names: Glutton
    health: 105
    damage: 4
    size: 24
    attacks: {pattern: ring, count: 10, speed: 70, warning: 0.7, every: 5}
  parson:
    sprite: windlass
    names: Parson
    health: 105
    damage: 4
    size: 24
    attacks: {pattern: lob, shot: shot_net, effect: snare, warning: 0.7, every: 6}
  widow:
    sprite: windlass
    names: Widow
    health: 105
    damage: 4
    size: 24
    attacks: {shot: shot_hook, speed: 130, effect: pull, warning: 0.8, every: 6}

  # A play in three acts. It runs to time, and he is open only while he takes a bow.
  pageant_master:
    name: The Pageant Master
    health: 720
    damage: 6
    size: 32
    arena:
      - {sprite: curtain, x: 16, y: 11, width: 288, count: 10}
      - {sprite: god_on_a_cloud, x: 262, y: 20}
      - {sprite: reveller, crowd: true, count: 14, x: 8, y: 50, width: 14, height: 180}
      - {sprite: pilgrim, crowd: true, count: 14, x: 298, y: 50, width: 14, height: 180}
    phases:
      - name: The Flood
        seconds: 24
        say: Places, everyone! Act one, and you all drown.
        post: 60
        move: hold
        shielded: true
        opens: blow
        opening: 3
        guard: {dancer: 8, reveller: 3}
        shape: ring
        thinned: 5
        reinforce: 4
        blows:
          - {shape: row, sprite: wave, count: 2, stagger: 0.4, power: 1.5, every: 1}
          - {shape: circle, sprite: wave, size: 62, warning: 1.2, every: 1.5}
        attacks:
          - {shot: shot_knife, burst: 2, speed: 165, power: 1.5, warning: 0.5, every: 0.8}
          - {shot: shot_knife, burst: 4, turn: 7, speed: 115, every: 1.2}
      - name: Hell
        ends: props
        seconds: 32
        say: The second act is Hell. We spent a good deal on it.
        move: dart
        shielded: true
        props: {enemy: hell_mouth, y: 84}
        guard: {devil: 8, reveller: 3}
        shape: wings
        thinned: 5
        reinforce: 4
        blows: {shape: cross, sprite: flame, size: 22, warning: 1.2, power: 1.5, every: 3.2}
        attacks:
          - {shot: shot_knife, burst: 2, speed: 165, power: 1.5, warning: 0.5, every: 0.8}
          - {pattern: lob, shot: shot_fire, count: 2, effect: burn, warning: 0.8, every: 1.4}
      - name: Judgement
        say: Whole company on for the Judgement!
        move: dart
        shielded: true
        opens: miss
        opening: 4
        guard: {reveller: 4, masked_player: 5, dancer: 4}
        shape: wings
        thinned: 6
        reinforce: 4
        blows:
          - {shape: lane, sprite: flame, count: 3, size: 32, stagger: 0.25, power: 1.5, every: 1}
          - {shape: circle, sprite: flame, size: 56, warning: 1.2, every: 1.2}
        attacks:
          - {shot: shot_knife, burst: 2, speed: 165, power: 1.5, warning: 0.5, every: 0.8}
          - {pattern: ring, shot: shot_fire, count: 7, burst: 4, turn: 11, speed: 85, warning: 0.8, every: 1}
  dancer: {health: 14, damage: 3, dive: swoop, attacks: {shot: shot_knife, speed: 100, every: 12}}
  devil: {health: 10, damage: 3, dive: scurry, attacks: {pattern: down, shot: shot_fire, speed: 85, every: 9}}
  masked_player:
    sprite: mummer
    unmasked: mummer_bare
    health: 12
    damage: 4
    attacks: {shot: shot_knife, count: 2, speed: 115, every: 8}
  hell_mouth:
    health: 260
    damage: 4
    size: 46
    attacks: {pattern: down, shot: shot_fire, count: 5, spread: 28, burst: 2, turn: 14, speed: 80, warning: 0.8, every: 3.5}

  # He is open only while he rewinds a crossbow that has missed, behind salt, in a hall that gets narrower.
  piers:
    name: Piers of Saltry
    health: 2900
    damage: 6
    size: 32
    wall: salt_stack
    arena: {sprite: salt_stack, x: 12, y: 8, width: 296, count: 13}
    phases:
      - name: First course
        until: 0.8
        say: You will have to do it properly. I shall.
        post: 42
        shielded: true
        opens: miss
        opening: 4
        props: {enemy: salt_block, y: 86, count: 13, gap: 22, solid: true}
        guard: {keep_archer: 4, keep_salter: 5}
        shape: ring
        thinned: 6
        reinforce: 2.5
        perils: {kind: wall, every: 20}
        blows: {shape: lane, sprite: volley, size: 30, warning: 0.8, every: 1.8}
        attacks:
          - {shot: shot_bolt, burst: 2, speed: 215, warning: 0.5, every: 0.5}
          - {shot: shot_salt, count: 7, spread: 14, speed: 140, every: 1.2}
      - name: Second course
        until: 0.45
        say: I kept this house standing for nineteen years.
        move: dart
        post: 42
        room: 250
        shielded: true
        opens: miss
        opening: 4
        props:
          - {enemy: salt_block, y: 76, count: 11, gap: 22, solid: true}
          - {enemy: salt_block, y: 94, count: 10, gap: 22, solid: true}
        guard: {keep_salter: 8}
        shape: wings
        thinned: 6
        reinforce: 2.5
        blows: {shape: lane, sprite: volley, size: 30, warning: 0.8, count: 3, every: 1.8}
        attacks:
          - {shot: shot_bolt, burst: 2, speed: 215, warning: 0.5, every: 0.5}
          - {pattern: rain, shot: shot_salt, count: 12, speed: 135, every: 1.2}
      - name: The drift
        say: Then let it all come down.
        move: stalk
        room: 176
        shielded: true
        opens: miss
        opening: 5
        guard: {keep_salter: 8}
        shape: wings
        thinned: 6
        reinforce: 2.5
        blows:
          - {shape: row, sprite: salt_block, count: 3, stagger: 0.3, every: 1}
          - {shape: lane, sprite: volley, size: 30, warning: 0.8, every: 1.4}
        attacks:
          - {shot: shot_bolt, burst: 2, speed: 215, warning: 0.5, every: 0.5}
          - {pattern: ring, shot: shot_salt, count: 20, speed: 125, every: 1.2}
  salt_block: {health: 12, damage: 0, size: 22, attacks: []}
  keep_archer:
    sprite: crossbowman
    health: 20
    damage: 4
    dive: hold
    attacks: {shot: shot_bolt, speed: 160, warning: 0.5, every: 4}
  keep_salter:
    sprite: salter
    health: 24
    damage: 3
    attacks: {shot: shot_salt, speed: 150, warning: 0.5, every: 4.5}

  # The quincunx: all five lanterns must be out at once, and he lights them again.
  cellarer:
    name: The Cellarer
    health: 850
    damage: 6
    size: 32
    arena: {sprite: barn_bay, x: 32, y: 13, width: 256, count: 5}
    phases:
      - name: Lanterns
        openings: 1
        say: Careful, my child. It is very dry in here.
        post: 42
        shielded: true
        opens: props
        opening: 7
        props:
          - {enemy: lantern, y: 76, count: 2, gap: 130}
          - {enemy: lantern, y: 108}
          - {enemy: lantern, y: 140, count: 2, gap: 130}
        guard: {barn_brother: 8}
        shape: wings
        thinned: 4
        reinforce: 5
        perils: {kind: chaff, every: 6, count: 2}
        blows: {shape: row, sprite: burning_beam, warning: 0.8, power: 1.5, every: 3.2}
        attacks:
          - {pattern: lob, shot: shot_lantern, effect: burn, breakable: true, warning: 0.6, every: 1.8}
          - {shot: shot_stone, burst: 2, speed: 165, power: 2, warning: 0.5, every: 1}
      - name: The dark
        ends: guard
        seconds: 18
        say: Oh, dear. They only stay away because of the light.
        move: hold
        post: 36
        shielded: true
        guard: {barn_rat: 24}
        shape: wedge
        thinned: 7
        blows: {shape: lane, sprite: rat, count: 5, stagger: 0.2, size: 28, power: 1.5, every: 2.4}
        attacks:
          - {shot: shot_stone, burst: 2, speed: 165, power: 2, warning: 0.5, every: 0.8}
          - {shot: shot_stone, count: 3, spread: 20, speed: 100, every: 1.4}
      - name: The last light
        say: A barn that has burnt down was always full.
        move: dart
        post: 42
        shielded: true
        opens: props
        opening: 9
        props:
          - {enemy: lantern, y: 76, count: 2, gap: 130}
          - {enemy: lantern, y: 108}
          - {enemy: lantern, y: 140, count: 2, gap: 130}
        guard: {barn_brother: 8}
        shape: wings
        thinned: 4
        reinforce: 5
        perils: {kind: chaff, every: 5, count: 3}
        blows: {shape: row, sprite: burning_beam, warning: 0.8, count: 2, stagger: 0.4, power: 1.5, every: 2.8}
        attacks:
          - {pattern: lob, shot: shot_lantern, count: 2, effect: burn, breakable: true, warning: 0.6, every: 1.8}
          - {shot: shot_stone, burst: 2, speed: 165, power: 2, warning: 0.5, every: 0.8}
          - {pattern: ring, shot: shot_fire, count: 10, speed: 85, every: 1.2}
  lantern: {health: 34, damage: 0, attacks: []}
  barn_brother:
    sprite: lay_brother
    health: 14
    damage: 3
    dive: march
    attacks: {shot: shot_stone, speed: 95, every: 10}
  barn_rat: {sprite: rat, health: 5, damage: 3, size: 14, dive: scurry, attacks: []}

  # The same twelve people from first to last. The scene names those whom the hero signed.
  lammas:
    name: Captain Lammas
    health: 520
    damage: 6
    size: 32
    rallies: true
    arena:
      - {sprite: palace_wall, x: 16, y: 11, width: 288, count: 10}
      - {sprite: great_stair, y: 23}
    phases:
      - name: Banners
        ends: props
        say: You know these people. You took down their names.
        move: hold
        post: 34
        shielded: true
        props: {enemy: banner, y: 134, count: 3, gap: 92}
        guard: {signer: 12}
        shape: files
        blows: {shape: row, sprite: volley, power: 1.5, every: 3}
        attacks:
          - {shot: shot_arrow, burst: 2, speed: 170, power: 1.5, warning: 0.5, every: 0.6}
          - {shot: shot_arrow, count: 3, spread: 18, speed: 120, every: 1.4}
      - name: Her speech
        seconds: 14
        say: They cut a stick and called it bread! Up, friends, up!
        move: hold
        post: 34
        shielded: true
        shape: files
        thinned: 6
        reinforce: 2
        blows: {shape: lane, sprite: shot_writ, count: 5, stagger: 0.2, size: 28, power: 1.5, every: 2}
        attacks:
          - {shot: shot_arrow, burst: 2, speed: 170, power: 1.5, warning: 0.5, every: 0.6}
          - {pattern: curtain, shot: shot_writ, count: 14, speed: 70, warning: 0.8, every: 1.4}
      - name: New banners
        ends: props
        say: I was paid for the first speech. The rest I meant.
        move: sway
        post: 34
        shielded: true
        props: {enemy: banner, y: 134, count: 3, gap: 92}
        shape: files
        blows:
          - {shape: cross, sprite: volley, size: 22, warning: 1.2, power: 1.5, every: 3}
          - {shape: row, sprite: volley, power: 1.5, every: 3}
        attacks:
          - {shot: shot_arrow, burst: 2, speed: 170, power: 1.5, warning: 0.5, every: 0.6}
          - {shot: shot_knife, burst: 4, turn: 5, speed: 130, every: 1.4}
      - name: Marget
        seconds: 36
        say: No mask, then. Stand back, all of you.
        sprite: lammas_bare
        move: dart
        post: 132
        shape: files
        thinned: 6
        reinforce: 3
        blows:
          - {shape: lane, sprite: volley, size: 34, power: 1.5, every: 1.8}
          - {shape: row, sprite: shot_writ, power: 1.5, every: 1.8}
        attacks:
          - {shot: shot_arrow, burst: 2, speed: 170, power: 1.5, warning: 0.5, every: 0.6}
          - {pattern: ring, shot: shot_writ, count: 12, speed: 75, warning: 0.7, every: 1.4}
  signer:
    health: 48
    damage: 2
    yields: 0.4
    attacks: {shot: shot_stone, speed: 90, every: 14}
    names:
      - {name: Pook, sprite: sworn_pook}
      - {name: Bess, sprite: sworn_bess}
      - {name: Dickon, sprite: sworn_man}
      - {name: Avice, sprite: sworn_woman}
      - Hodge
      - {name: Emmot, sprite: sworn_woman}
      - {name: Ranulf, sprite: sworn_man}
      - Gib
      - {name: Sibley, sprite: sworn_woman}
      - {name: Watkin, sprite: sworn_man}
      - Colin
      - {name: Maud, sprite: sworn_woman}
  banner: {sprite: parish_banner, size: 24, health: 85, damage: 0, role: banner, dive: hold, attacks: []}

  # Four companies, each drawn up in its own way and sweeping the floor round it, and a man who wants to be hit.
  king:
    name: King Aumery
    health: 480
    damage: 6
    size: 32
    speed: 0.7
    spare: true
    arena: {sprite: tally_ceiling, x: 16, y: 13, width: 288, count: 10}
    phases:
      - name: The line
        say: You are late. I had allowed for that.
        move: intercept
        guard: {household_guard: 12}
        shape: files
        thinned: 3
        perils: {kind: counter, every: 6, count: 8, power: 1.5}
        blows: {shape: ranks, sprite: halberd, size: 40, count: 3, power: 3.5, warning: 0.8, every: 1.3}
        attacks: {shot: shot_counter, count: 3, spread: 24, speed: 90, every: 3}
      - name: The wedge
        say: Three hundred against forty thousand. Check my working.
        move: intercept
        guard: {household_shield: 6, household_archer: 5}
        shape: wedge
        thinned: 3
        blows:
          - {shape: ranks, sprite: halberd, size: 40, count: 3, power: 3.5, warning: 0.8, every: 1}
          - {shape: cross, sprite: great_counter, size: 22, power: 1.5, warning: 1.2, every: 1.4}
        attacks: {pattern: ring, shot: shot_counter, count: 12, speed: 80, every: 3}
      - name: The board
        say: A little to the left, and it is all paid.
        move: intercept
        guard: {household_guard: 8, household_rider: 4, household_clerk: 2}
        shape: chequer
        thinned: 3
        perils: {kind: counter, every: 6, count: 14, power: 1.5}
        blows: {shape: ranks, sprite: halberd, size: 40, count: 4, power: 3.5, warning: 0.8, every: 1.3}
        attacks: {pattern: rain, shot: shot_counter, count: 7, speed: 95, every: 3}
      - name: Dace's ring
        say: I cannot die of old age. It would ruin everyone.
        move: intercept
        post: 64
        guard: {dace: 1, household_guard: 8}
        shape: ring
        blows:
          - {shape: circle, sprite: halberd, size: 64, power: 3, warning: 1.3, every: 1.5}
          - {shape: row, sprite: great_counter, count: 3, stagger: 0.3, power: 1.5, every: 1.5}
        attacks: {pattern: ring, shot: shot_counter, count: 8, burst: 3, turn: 15, speed: 85, every: 3}
  household_guard:
    sprite: guardsman
    health: 18
    damage: 4
    shield: 1
    dive: charge
    attacks: {shot: shot_spear, speed: 120, every: 10}
  household_shield: {sprite: shieldman, health: 14, damage: 4, shield: 3, dive: march, attacks: []}
  household_archer:
    sprite: crossbowman
    health: 10
    damage: 5
    dive: hold
    attacks: {shot: shot_bolt, speed: 170, warning: 0.8, every: 6}
  household_rider: {sprite: rider, health: 22, damage: 5, size: 20, dive: charge, attacks: []}
  household_clerk:
    sprite: clerk
    health: 10
    damage: 3
    dive: hold
    attacks: {shot: shot_counter, count: 2, spread: 30, speed: 90, every: 6}
  dace:
    sprite: sergeant
    names: Dace
    health: 70
    damage: 6
    role: leader
    attacks: {shot: shot_spear, count: 3, spread: 20, every: 5}
