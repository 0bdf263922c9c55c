# A story with nothing medieval in it, and one of each thing that a front end must show of the language.
story:
  title: Night Shift
  undo: true
  map: stars
  colours: {background: "#0b1020", accent: "#58d0e0"}
vars:
  name: {text: Ada}
  job: {words: {nurse: night nurse, driver: taxi driver}, show: Job}
  nerve: {start: 40, min: 0, max: 100, show: Nerve}
  roll: {start: 0, min: 0, max: 1000}
  lit: false
achievements:
  light: {name: Let there be, description: Find the switch.}
  sleep: {name: Forty winks, description: Sleep on duty., hidden: true}
heroes:
  me: {start: desk}
scenes:
  desk:
    heading: Chapter One
    text: Who is on duty?
    ask: {into: name, then: hall}
  hall:
    text:
      - The hall is {lit ? bright | dark}, {name}. It is *much too* quiet for a **{job}**, \*really\*.
    choices:
      - text: Find the switch
        do: [nerve += (100 - nerve) * 20 / 100, lit = true, award light]
        goto: hall
      - text: Force the door
        test: nerve + random(1, 20) > 55
        pass: {text: It gives., ending: Out}
        fail: {text: It holds., goto: hall}
      - {text: Throw a die, do: "roll = random(1, 1000)", reply: "You throw {roll}."}
      - {text: Look out, reply: {picture: hound, text: A dog looks back.}}
      - {text: Lie down, do: award sleep, goto: {ending: {title: Asleep, failure: true}}}
