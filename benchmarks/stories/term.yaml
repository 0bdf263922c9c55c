# A life simulation: a calendar of triggers, four meters, money, dice, and endings that depend on them all.
story: {title: One Term}
heroes:
  student: {start: door, gold: 20}
vars:
  name: {text: Sam}
  day: {start: 1, min: 1, max: 31, show: Day}
  hour: {start: 0, min: 0, max: 2}
  wits: {start: 30, min: 0, max: 100, show: Wits}
  charm: {start: 30, min: 0, max: 100, show: Charm}
  vigour: {start: 60, min: 0, max: 100, show: Vigour}
  strain: {start: 10, min: 0, max: 100, show: Strain}
  debts: {start: 0, min: 0, max: 4}
  friend: false
items:
  coffee: {price: 3, max: 3, use: vigour += (100 - vigour) * 15 / 100}
  primer: {price: 25, max: 1}
achievements:
  scholar: First in the year
  friend: A friend for life
triggers:
  night:
    when: hour == 2
    do: [hour = 0, day += 1, strain -= strain * 5 / 100]
    text: Night falls.
  finals: {when: day > 30, goto: finals}
  rent:
    when: day % 7 == 0
    do: [{if: gold >= 30, do: gold -= 30, else: [debts += 1, strain += (100 - strain) * 30 / 100]}]
    text: The rent is due.
  evicted: {when: debts >= 3, goto: {text: Your trunk is in the street., ending: Evicted}}
  collapse: {when: strain >= 90 and vigour <= 10, call: infirmary}
  noticed: {when: charm >= 70, once: true, text: People save you a seat.}
scenes:
  door:
    text: The porter wants a name.
    ask: {into: name, then: room}
  room:
    text: Day {day}, {hour == 0 ? morning | afternoon}. What now, {name}?
    choices:
      - text: Study
        if: vigour >= 10
        do:
          - {if: has(primer), do: wits += (100 - wits) * 20 / 100, else: wits += (100 - wits) * 10 / 100}
          - strain += (100 - strain) * 20 / 100
          - vigour -= vigour * 20 / 100
          - hour += 1
        goto: room
      - text: Work in the buttery
        do: ["gold += random(5, 15)", vigour -= vigour * 20 / 100, hour += 1]
        goto: room
      - text: Go dancing
        if: gold >= 5
        do: [gold -= 5, hour += 1]
        test: charm + random(1, 100) > 80
        pass: {text: You shine., do: charm += (100 - charm) * 20 / 100, goto: room}
        fail: {text: You tread on toes., do: [charm -= charm * 10 / 100, strain += 5], goto: room}
      - text: Speak to Robin
        if: not friend and day >= 5
        do: hour += 1
        test: charm + wits / 2 + random(1, 20) >= 100
        pass: {text: You talk until the bell., do: [friend = true, award friend], goto: room}
        fail: {text: Robin has to be somewhere., goto: room}
      - text: Rest
        do: [vigour += (100 - vigour) * 30 / 100, strain -= strain * 20 / 100, hour += 1]
        goto: room
      - {text: Go to the shop, goto: shop}
  shop:
    text: The bell rings.
    shop: {sells: [{item: coffee, stock: 6}, {item: primer, if: day >= 3}], leave: room}
  infirmary:
    text: You wake between clean sheets.
    do: [vigour = 50, strain = 40, day += 1]
    return: true
  finals:
    text: The papers are turned over.
    choices:
      - text: Write
        test: wits - strain / 4 + random(1, 20) >= 60
        pass: results
        fail: {text: The list goes up without you., ending: Sent down}
  results:
    branch:
      - {if: wits >= 90 and charm >= 80 and vigour >= 60 and strain <= 30, goto: {do: award scholar, ending: A prodigy}}
      - {if: friend and gold >= 100, goto: {ending: A summer abroad}}
      - {if: strain >= 80, goto: {ending: Worn out}}
      - {goto: {ending: A fair pass}}
