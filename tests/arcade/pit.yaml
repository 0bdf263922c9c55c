story: {id: pit, title: The Pit}
heroes:
  digger:
    name: Digger
    start: yard
    health: 60
    items: {spade: 1}
    talents: [{level: 2, pick: [echo, breath]}]
items:
  spade: {name: Spade, price: 2, weapon: {damage: 12}}
  pick: {name: Pickaxe, price: 9, weapon: {damage: 20}}
talents:
  echo: {name: Echo, when: hit, do: {ricochet: 0.2}}
  breath: {name: Breath, when: fell, do: {stamina: 5}}
enemies:
  mole: {health: 6}
  bat: {health: 4}
  worm:
    name: The Worm
    health: 200
    phases: [{guard: {mole: 4}, reinforce: 1}]
encounters:
  moles: {name: Moles, waves: [{mole: 4}, {mole: 3}]}
  bats: {name: Bats, waves: [{bat: 5}]}
  worm: {name: The Worm, boss: worm}
scenes:
  yard:
    text: A hole.
    choices:
      - {text: Go down, goto: down}
      - {text: Go home, goto: home}
  down:
    battle: {encounter: moles, win: deeper}
  deeper:
    text: It goes on.
    choices:
      - {text: Go on, goto: lair}
  lair:
    battle: {encounter: worm, win: home}
  home:
    text: Home.
    ending: {title: Home}
