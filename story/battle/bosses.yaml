enemies:
  distrainer:
    name: The Distrainer
    health: 2250
    damage: 6
    size: 32
    phases:
      - until: 0.68
        say: Every one of these is the crown's. Mind where you aim.
        move: hide
        guard: {sheep: 6}
        attacks:
          - {shot: shot_writ, count: 3, spread: 22, speed: 100, every: 1.6}
          - {pattern: lob, count: 2, power: 4, warning: 0.8, every: 1.6}
      - until: 0.34
        say: Obstruction! Take the name, and then take the boots.
        move: hide
        guard: {bailiff: 2, footpad: 4}
        reinforce: 14
        attacks:
          - {shot: shot_writ, count: 5, spread: 18, speed: 100, every: 2}
          - {shot: shot_stone, burst: 3, speed: 170, every: 2}
      - say: I will have the wool off your back.
        move: charge
        guard: {mastiff: 2}
        reinforce: 16
        attacks:
          - {pattern: ring, shot: shot_writ, count: 14, burst: 2, turn: 13, speed: 90, every: 1.8}
          - {shot: shot_stone, count: 2, burst: 3, spread: 20, speed: 165, every: 1.6}

  gunnora:
    name: Gunnora the toll-keeper
    health: 2300
    damage: 6
    size: 32
    phases:
      - until: 0.68
        say: Penny a leg. Open the top sluice!
        move: sway
        perils: {kind: current, every: 7}
        attacks:
          - {shot: shot_spear, count: 3, spread: 18, speed: 120, every: 1.5}
          - {shot: shot_hook, speed: 170, effect: pull, power: 4, warning: 0.8, every: 1.5}
      - until: 0.34
        say: Both gates, lads. Let them swim for it.
        move: stalk
        guard: {bargeman: 2, netter: 3}
        reinforce: 15
        perils: {kind: current, every: 7, count: 2}
        attacks:
          - {pattern: curtain, shot: shot_net, count: 15, speed: 70, effect: snare, warning: 0.8, every: 2.4}
          - {shot: shot_spear, burst: 3, speed: 145, every: 1.8}
      - say: Draw every board. I'll have the whole river on you.
        move: dart
        perils: {kind: current, every: 6, count: 3, power: 1.2}
        attacks:
          - {pattern: rain, shot: shot_spear, count: 7, burst: 2, speed: 115, every: 1.5}
          - {shot: shot_hook, count: 3, spread: 22, speed: 150, effect: pull, power: 4, warning: 0.8, every: 1.5}

  pageant_master:
    name: The Pageant Master
    health: 1700
    damage: 6
    size: 32
    phases:
      - until: 0.68
        say: Places, everyone! Enter the Fool, who dies.
        move: sway
        guard: {reveller: 4, mummer: 3}
        reinforce: 12
        attacks:
          - {shot: shot_knife, burst: 4, turn: 7, speed: 130, every: 1.8}
          - {pattern: ring, shot: shot_fire, count: 12, speed: 85, power: 2.5, warning: 0.8, every: 1.8}
      - until: 0.34
        say: The second act is Hell. We spent a good deal on it.
        move: dart
        guard: {reveller: 4, fire_eater: 2, mummer: 3}
        reinforce: 14
        attacks:
          - {pattern: lob, shot: shot_fire, count: 3, effect: burn, power: 2.5, warning: 0.8, every: 2.2}
          - {shot: shot_knife, count: 5, spread: 15, speed: 115, every: 1.8}
      - say: Whole company on for the Judgement!
        move: dart
        guard: {reveller: 5, mummer: 4}
        reinforce: 14
        attacks:
          - {pattern: ring, shot: shot_fire, count: 7, burst: 6, turn: 11, speed: 90, warning: 0.8, every: 2}
          - {shot: shot_knife, count: 3, burst: 2, speed: 140, every: 1.6}

  piers:
    name: Piers of Saltry
    health: 4100
    damage: 6
    size: 32
    phases:
      - until: 0.68
        say: Shut the pans. Nobody leaves until this is settled.
        move: sway
        perils: {kind: wall, every: 12, count: 2}
        attacks:
          - {shot: shot_salt, count: 5, spread: 15, speed: 100, every: 1.7}
          - {shot: shot_bolt, speed: 140, warning: 0.8, power: 2.5, every: 1.3}
      - until: 0.34
        say: I kept this house standing for nineteen years.
        move: stalk
        guard: {crossbowman: 2, salter: 3}
        reinforce: 20
        perils: {kind: wall, every: 12, count: 2, power: 1.2}
        attacks:
          - {pattern: rain, shot: shot_salt, count: 8, speed: 100, every: 1.8}
          - {shot: shot_bolt, burst: 2, speed: 135, warning: 0.8, every: 1.8}
      - say: Then let it all come down.
        move: charge
        perils: {kind: wall, every: 11, count: 2, power: 1.2}
        attacks:
          - {pattern: ring, shot: shot_salt, count: 16, burst: 2, turn: 11, speed: 90, every: 1.7}
          - {shot: shot_bolt, count: 3, spread: 16, speed: 125, power: 2, warning: 0.8, every: 1.3}

  cellarer:
    name: The Cellarer
    health: 2400
    damage: 6
    size: 32
    phases:
      - until: 0.68
        say: Careful, my child. It is very dry in here.
        move: sway
        perils: {kind: chaff, every: 6, count: 2, power: 2}
        attacks:
          - {pattern: lob, shot: shot_lantern, effect: burn, breakable: true, warning: 0.6, every: 1.4}
          - {shot: shot_stone, count: 4, spread: 16, speed: 100, every: 1.4}
          - {shot: shot_stone, burst: 3, speed: 115, every: 1.4}
      - until: 0.34
        say: Brothers, bring more light.
        move: dart
        guard: {lay_brother: 2, rat: 8}
        reinforce: 15
        perils: {kind: chaff, every: 6, count: 2, power: 2}
        attacks:
          - {pattern: curtain, shot: shot_fire, count: 15, speed: 75, power: 2, warning: 0.8, every: 2.2}
          - {shot: shot_stone, count: 3, burst: 2, speed: 105, every: 1.8}
      - say: A barn that has burnt down was always full.
        move: stalk
        perils: {kind: chaff, every: 5, count: 3, power: 2}
        attacks:
          - {pattern: lob, shot: shot_lantern, count: 2, effect: burn, breakable: true, warning: 0.6, every: 1.3}
          - {pattern: ring, shot: shot_fire, count: 14, burst: 2, turn: 13, speed: 95, every: 1.4}
          - {shot: shot_stone, count: 3, burst: 2, speed: 110, every: 1.3}

  lammas:
    name: Captain Lammas
    health: 2200
    damage: 6
    size: 32
    phases:
      - until: 0.68
        say: You know these people. You took down their names.
        move: sway
        guard: {signer: 6, banner: 2}
        attacks:
          - {shot: shot_arrow, count: 3, spread: 18, speed: 135, every: 1.7}
          - {pattern: rain, shot: shot_arrow, count: 6, speed: 120, power: 2.5, warning: 0.8, every: 1.7}
      - until: 0.34
        say: I was paid for the first speech. The rest I meant.
        move: dart
        guard: {signer: 9, banner: 3}
        attacks:
          - {pattern: curtain, shot: shot_writ, count: 15, speed: 75, power: 2, warning: 0.8, every: 2.2}
          - {shot: shot_knife, burst: 4, turn: 5, speed: 150, every: 1.8}
      - say: No mask, then.
        sprite: lammas_bare
        move: charge
        guard: {signer: 4, banner: 2}
        attacks:
          - {shot: shot_knife, count: 5, burst: 2, spread: 17, turn: 8, speed: 125, every: 1.4}
          - {pattern: ring, shot: shot_writ, count: 16, speed: 100, every: 1.3}

  king:
    name: King Aumery
    health: 480
    damage: 6
    size: 32
    speed: 0.7
    spare: true
    phases:
      - say: You are late. I had allowed for that.
        move: intercept
        guard: {clerk: 1, guardsman: 10, footpad: 10}
        perils: {kind: counter, every: 4.5, count: 8, power: 2}
        attacks: {shot: shot_counter, count: 3, spread: 24, speed: 90, every: 3}
      - say: Three hundred against forty thousand. Check my working.
        move: intercept
        guard: {sergeant: 2, crossbowman: 6, guardsman: 10}
        perils: {kind: counter, every: 4, count: 11, power: 2}
        attacks: {pattern: ring, shot: shot_counter, count: 12, speed: 80, every: 3}
      - say: A little to the left, and it is all paid.
        move: intercept
        guard: {clerk: 1, rider: 6, shieldman: 8}
        perils: {kind: counter, every: 3.5, count: 14, power: 2}
        attacks: {pattern: rain, shot: shot_counter, count: 7, speed: 95, every: 3}
      - say: I cannot die of old age. It would ruin everyone.
        move: intercept
        guard: {sergeant: 2, clerk: 1, guardsman: 10, pikeman: 6}
        perils: {kind: counter, every: 3.2, count: 16, power: 2}
        attacks:
          - {pattern: ring, shot: shot_counter, count: 8, burst: 3, turn: 15, speed: 85, every: 3}
          - {shot: shot_counter, count: 5, spread: 18, speed: 100, every: 2.5}
