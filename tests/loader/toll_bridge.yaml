story:
  title: The Toll Bridge
  format: 1                       # optional

heroes:                           # only `start` is required
  knight:
    name: Sir Hamon
    start: square
    gold: 10                      # 0 if left out
    strength: 7
    items: {bread: 1}

vars:                             # every variable is declared
  warned: false                   # a flag
  trust: {start: 0, min: -3, max: 3}

items:
  pass: {name: Toll pass, price: 6, max: 1}
  bread: {name: Bread, price: 2, max: 5, use: health += 10}

enemies:
  thief: {health: 10, damage: 4}  # every other field has a default

encounters:
  ambush: {loot: 5, waves: [{thief: 6}]}

scenes:
  square:
    text:
      - Rain runs off the market cross. You have {gold} pence.
      - {if: warned, text: The east road is empty.}
    choices:
      - text: Ask the squire about the weather
        once: true
        reply: It was fair here, he says, until the thieves came.
        do: [warned = true, trust += 1]
      - {text: Go to the store, goto: store}
      - {text: Cross the bridge, if: has(pass), do: take pass, goto: home}
      - {text: Take the east road, goto: road}
  store:
    text: The chandler looks up.
    shop: {sells: [pass, bread], buys: [bread], leave: square}
  road:
    chance: [{weight: 3, goto: fight}, {goto: beggar}]
  beggar:
    text: I answer every call and never speak first. What am I?
    riddle: {answers: [echo], right: judged, wrong: fight}
  fight:
    text: Six thieves step out of the hedge.
    battle: {encounter: ambush, win: judged, flee: square}
  judged:
    branch: [{if: trust >= 1, goto: home}, {goto: square}]
  home:
    text: The door is still on the latch.
    ending: Home by dark
