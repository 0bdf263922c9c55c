# Every kind of scene, for the tests of play and of both front ends.
story: {title: Market Town, id: market_town, subtitle: A story for tests, picture: splash_title, money: pence}

heroes:
  knight:
    name: Sir Hamon
    title: A knight
    description: He has walked a long way.
    strengths: [Hits hard]
    weaknesses: [Slow of speech]
    portrait: face_knight
    start: gate
    gold: 40
    health: 30
    max_health: 60
    strength: 8
    items: {bread: 1, knife: 1}
  beggar: {name: Tib, start: gate, health: 1}

vars:
  warned: false
  trust: {start: 0, min: -3, max: 3}
  mood: {start: calm, words: [calm, angry]}
  felled: {start: 0, min: 0, max: 3}

items:
  pass: {name: Toll pass, price: 6, max: 1}
  bread: {name: Bread, price: 2, max: 5, use: health += 10, picture: item_bread, description: "Yesterday's."}
  knife: {name: Knife, price: 4, max: 1, weapon: {damage: 4}}
  axe: {name: Axe, price: 20, max: 1, weapon: {damage: 6}, picture: item_wood_axe, description: Meant for trees.}
  coat: {name: Coat, price: 9, max: 1, slot: armour, bonus: {defence: 4}}
  volley: {name: Volley, price: 5, max: 1, tactic: {effect: volley}}

regions:
  vale: {name: The Vale, description: Wet and green., picture: region_eel_stairs}
places:
  square: {name: The Square, region: vale, description: A cross and a well., picture: place_pan_town, x: 20, y: 30, arrive: square}
  mill:
    name: The Mill
    region: vale
    description: It has stopped.
    x: 80
    y: 70
    arrive: mill
    known: warned
    open: warned
    danger: Thieves drink here.

speakers:
  squire: {name: The squire, portrait: face_yeoman, about: He watches the weather.}

journal:
  cross: {under: Goal, text: Cross the bridge.}
  thieves: {text: Thieves are on the east road., if: warned, done: visited(spoils)}

companions:
  hound: {name: Hound, description: Goes for the nearest., sprite: hound}

enemies:
  thief: {health: 12, damage: 4}
encounters:
  ambush: {name: The hedge, loot: 5, waves: [{thief: 3}], outcomes: {thieves: {max: 3, label: Thieves felled}}}

scenes:
  gate:
    text: "[Lie] says the sign on the gate. [/]"
    goto: square
  square:
    place: square
    travel: true
    text:
      - {first: Rain runs off the market cross., later: The square again.}
      - You have {gold} pence.
    choices:
      - text: Ask the squire about the weather
        once: true
        reply:
          - squire: It was fair here until the thieves came.
        do: [warned = true, trust += 1]
      - {text: Go to the store, goto: store}
      - {text: Cross the bridge, if: has(pass), locked: You need a toll pass, do: take pass, goto: home}
      - {text: Take the east road, goto: fight}
      - {text: Talk to the beggar, goto: beggar}
      - {text: Go to the tavern, goto: tavern}
      - {text: Play the quiz, goto: quiz}
      - {text: Throw a die, call: die}
  mill:
    place: mill
    travel: true
    secret: The miller's hoard
    text: The wheel is still.
    choices:
      - {text: Lift sacks, once: true, do: [strength += 2, mood = angry]}
      - {text: Walk back, fallback: true, goto: square}
  store:
    text: The chandler looks up.
    shop: {sells: [pass, bread, axe, coat, volley], buys: [bread, knife, axe], leave: square}
  tavern:
    text: A hound is asleep by the fire.
    hire: {companions: [hound], leave: square}
  beggar:
    text: I have towns and no houses. What am I?
    riddle: {answers: [map, chart], hints: [It folds., It is in your pocket.], right: paid, wrong: square, leave: square}
  quiz:
    text: How many legs has a stool?
    riddle: {answers: ["3"], options: ["4", "3", "1"], right: paid, wrong: square}
  paid:
    do: gold += 3
    text: Right, he says.
    goto: square
  die:
    chance: [{goto: thrown, do: gold += 1}, {goto: thrown, weight: 2}]
  thrown:
    text: {cycle: [It rolls., It spins.]}
    return: true
  fight:
    text: Three thieves step out of the hedge.
    battle: {encounter: ambush, win: spoils, flee: square, report: {thieves: felled}}
  spoils:
    text: You felled {felled}.
    branch: [{if: trust >= 1 and mood == angry, goto: home}, {goto: square}]
  home:
    text: The door is still on the latch.
    ending: Home by dark
