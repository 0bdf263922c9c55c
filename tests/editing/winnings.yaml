story: {title: The Back Room, undo: true}
heroes:
  ann:
    name: Ann
    start: inn
    health: 60
    items: {spade: 1, token: 1, loaf: 2}
    talents: [{level: 2, pick: [echo, breath]}]
vars:
  mood: [calm, merry]
  debt: 3
items:
  spade: {name: Spade, price: 2, weapon: {damage: 12}}
  pick: {name: Pickaxe, price: 9, weapon: {damage: 20}}
  token: {name: A token, card: goose}
  loaf: {name: A loaf, use: debt += 1}
talents:
  echo: {name: Echo, when: hit, do: {ricochet: 0.2}}
  breath: {name: Breath, when: fell, do: {stamina: 5}}
achievements: {paid: Paid up}
enemies:
  mole: {name: Mole, health: 6}
  worm: {name: The Worm, health: 20, phases: [{guard: {mole: 1}, reinforce: 1}]}
encounters:
  moles: {name: Moles, waves: [{mole: 1}]}
  lair: {name: The Worm, boss: worm}
cards:
  goose: {name: Goose, cost: 2, resource: wheat, target: army, does: {attack: 1}, picture: war_rats}
houses:
  fen:
    resources: [wheat, iron]
    deck: {volley: 3, mire: 3, palisade: 3, whetstone: 3, pikemen: 3, levy: 3, tithe: 3}
card_players:
  nan: {name: Old Nan, house: bell, level: easy, prize: goose, twists: {drunk: {level: easy}}}
sieges:
  ford:
    name: The ford
    towns: {mill: {x: 30, y: 50, side: blue, troops: 90}, castle: {x: 60, y: 50, side: red, troops: 1}}
    relief: [{side: red, to: mill, from: north, after: 60, troops: 1}]
scenes:
  inn:
    choices:
      - {text: "Pay {debt}", do: award paid, goto: {ending: Square}}
      - {text: Drink, once: true, do: mood = merry}
      - {text: Play, goto: table}
  table:
    cards: {against: nan, win: inn, lose: inn, leave: inn, twists: {drunk: mood == merry}}
