# Format 1, with every kind of step. Later versions must go on reading it.
walkthrough: 1
story: Every step
hero: knight
seed: 7
steps:
  - expect: {scene: square, text: You have 40 pence., offered: [Shop, ask], not_offered: Bribe}
  - {in: square, choose: ask}
  - {in: square, choose: Go, to: lane}
  - {in: lane, equip: axe}
  - {in: lane, continue: true}
  - {in: dice, roll: square, do: die = 2}
  - choose: Shop
  - {in: store, sell: {bread: 1}, buy: {ale: 2}}
  - {in: store, leave: true}
  - {in: square, use: ale}
  - {in: square, travel: inn}
  - {in: inn, hire: hound, ranks: {speed: 2}}
  - {in: sphinx, answer: a door}
  - {in: sphinx, riddle: right}
  - {in: fight, battle: win, health: 31, gold: 4, spoils: {bread: 1}, outcomes: {lost: 2}, tally: {Enemies felled: 6}}
  - expect: {scene: home, if: [gold == 26, lost == 2, die == 2], no_text: pence, dead: false}
