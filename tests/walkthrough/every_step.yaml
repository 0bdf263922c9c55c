story: {title: Every step}
heroes:
  knight:
    start: square
    gold: 40
    strength: 9
    items: {bread: 1, axe: 1}
    style: {skill: lunge}
    talents: [{level: 2, pick: [nerve, wind]}]
talents: {nerve: {when: close_call, do: {might: 2}}, wind: {when: hurt, do: {stamina: 20}}}
vars: {die: 0, lost: 0}
items:
  bread: {price: 2}
  ale: {price: 3, use: health += 1}
  axe: {weapon: {}}
companions: {hound: {}}
enemies: {thief: {}}
encounters: {ambush: {loot: 5, waves: [{thief: 6}], spoils: {bread: 1}, outcomes: {lost: {max: 3}}}}
places: {square: {}, inn: {arrive: inn, open: "true"}}
scenes:
  square:
    place: square
    travel: true
    text: You have {gold} pence.
    choices:
      - {text: "Ask, \"why?\" [Lie] #1", id: ask, once: true}
      - {text: Shop, goto: store}
      - {text: Go, goto: lane}
      - {text: Go, goto: dice}
      - {text: "Wait: {gold}, no?"}
      - {text: "Wait: {gold}, no?"}
      - {text: Bribe, if: gold > 90}
  lane: {text: A lane., goto: dice}
  dice: {chance: [{do: die = 1, goto: square}, {do: die = 2, goto: square}]}
  store: {shop: {sells: [ale], buys: [bread], leave: square}}
  inn: {hire: {companions: [hound], leave: sphinx}}
  sphinx: {riddle: {answers: [echo], right: fight, wrong: sphinx}}
  fight: {battle: {encounter: ambush, win: home, report: {lost: lost}}}
  home: {text: Home., ending: Home}
