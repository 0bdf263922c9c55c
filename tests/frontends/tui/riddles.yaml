story: {title: Riddles}
heroes: {h: {title: A guesser, start: hall, gold: 500}}
items: {rope: {name: Rope, price: 1}}
scenes:
  hall:
    text: The hall.
    choices:
      - {text: Sheep, goto: sheep}
      - {text: Stool, goto: stool}
      - {text: Colours, goto: colours}
      - {text: Shop, goto: shop}
      - {text: Leave, goto: end}
  sheep:
    text: How many sheep?
    riddle: {answers: ["107", "it's a well-worn key", ключ], hints: [Many.], right: right, wrong: wrong, leave: hall}
  stool:
    text: How many legs?
    riddle: {answers: ["3"], options: ["2", "3", "4"], right: right, wrong: wrong}
  colours:
    text: Which colour?
    riddle: {answers: [red], options: [blue, red], right: right, wrong: wrong}
  shop: {text: Ropes., shop: {sells: [rope], leave: hall}}
  right: {text: RIGHT, choices: [{text: Back, goto: hall}]}
  wrong: {text: WRONG, choices: [{text: Again, goto: sheep}, {text: Back, goto: hall}]}
  end: {ending: Gone}
