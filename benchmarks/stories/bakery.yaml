# A life simulation in the manner of ChoiceScript: fair sums, a calendar kept by hand, and money with no upper limit.
story: {title: The Bakery}
heroes:
  baker: {start: monday, gold: 100}
vars:
  week: {start: 1, min: 1, max: 25}
  skill: {start: 20, min: 0, max: 100}
  fame: {start: 10, min: 0, max: 100}
  love: {start: 50, min: 0, max: 100}
  energy: {start: 80, min: 0, max: 100}
  oven: false
scenes:
  monday:
    text: Week {week}.
    choices:
      - text: Practise
        if: energy >= 20
        do: [skill += (100 - skill) * 20 / 100, energy -= energy * 25 / 100, love -= love * 5 / 100]
        goto: sunday
      - text: Open the shop
        do: ["gold += 20 + fame / 2 + random(1, 10)", energy -= energy * 15 / 100]
        goto: sunday
      - text: Enter a contest
        if: gold >= 20
        do: [gold -= 20, energy -= energy * 10 / 100]
        test: skill + random(1, 50) > 75
        pass: {text: A rosette., do: fame += (100 - fame) * 25 / 100, goto: sunday}
        fail: {text: It sinks., do: fame -= fame * 10 / 100, goto: sunday}
      - text: Stay at home
        do: [love += (100 - love) * 20 / 100, energy += (100 - energy) * 40 / 100]
        goto: sunday
      - {text: Buy an oven, if: gold >= 150 and not oven, do: [gold -= 150, oven = true], goto: sunday}
  sunday:
    text: The week ends.
    do: [week += 1, gold -= 10, fame -= fame * 3 / 100, {if: oven, do: skill += 1}]
    branch:
      - {if: love < 25, goto: {ending: Left alone}}
      - {if: energy < 5, goto: {ending: Burnt out}}
      - {if: week > 24, goto: review}
      - {goto: monday}
  review:
    branch:
      - {if: skill >= 85 and fame >= 70 and love >= 70, goto: {ending: Everything}}
      - {if: gold >= 500, goto: {ending: Rich}}
      - {if: fame >= 80, goto: {ending: Famous}}
      - {if: love >= 80, goto: {ending: Loved}}
      - {goto: {ending: Getting by}}
