# Sound, with a count of days, triggers, tests and a fight that can be lost, for slips to be planted in.
heroes:
  reeve: {start: square, gold: 4, strength: 5}
  nun: {start: square, gold: 6, strength: 3}
vars:
  day: {start: 0, min: 0, max: 6}
  alarm: {start: 0, min: 0, max: 3}
  favour: {start: 0, min: 0, max: 3}
  limping: false
  market: false
  shamed: false
  hunted: false
items:
  letter: {max: 1}
  witness: {max: 1}
  file: {price: 3, max: 1}
enemies: {guard: {health: 2}}
encounters: {watch: {waves: [{guard: 2}]}}
triggers:
  fair: {when: day >= 2, once: true, do: market = true, text: The stalls go up.}
  hue: {when: alarm >= 2, once: true, call: cry}
  assize: {when: day >= 6, once: true, goto: court}
scenes:
  square:
    text:
      - {if: limping, text: Your ankle throbs.}
      - {if: day == 5, text: The judge comes tomorrow.}
    choices:
      - text: Ride to the abbey
        if: day <= 3 and not has(letter)
        do: day += 2
        goto: abbey
      - {text: Go to the mill, if: day < 5, goto: mill}
      - {text: Go to the stalls, if: market, goto: stalls}
      - {text: Go to the gaol, if: not hunted, goto: gaol}
      - {text: See the leech, if: limping and gold >= 2, do: [gold -= 2, limping = false]}
      - {text: Rest, do: day += 1}
  abbey:
    do: give letter
    goto: square
  mill:
    choices:
      - text: Carry sacks
        if: favour < 2
        do:
          - day += 1
          - favour += 1
      - {text: Ask him to speak, if: favour >= 2 and not has(witness), do: give witness}
      - {text: Leave the mill, goto: square}
  stalls:
    shop: {sells: [{item: file, stock: 1}], leave: square}
  gaol:
    choices:
      - text: Climb the wall
        if: not limping
        test: strength + random(1, 6) >= 8
        pass: window
        fail: {do: [limping = true, alarm += 1], reply: You fall.}
      - text: Sweeten the turnkey
        once: true
        test: random(1, 6) >= 4
        pass: {do: favour += 1, reply: He knows the miller.}
        fail:
          do: alarm += 1
          reply: He shouts.
      - {text: Rush the gate, if: day >= 4, once: true, goto: gate}
      - {text: Walk away, goto: square}
  window:
    choices:
      - {text: Cut the bars, if: has(file) and day < 5, goto: fled}
      - {text: Drop down, goto: gaol}
  gate:
    battle: {encounter: watch, win: stormed, flee: square, lose: stocks}
  stocks:
    do: [day += 1, shamed = true]
    goto: square
  cry:
    do: hunted = true
    return: true
  court:
    text:
      - {if: shamed, text: The judge knows your face.}
    choices:
      - {text: Plead in full, if: has(letter) and has(witness), goto: cleared}
      - {text: Show the letter, if: has(letter), goto: pardoned}
      - {text: Beg, goto: banished}
  cleared: {ending: {title: Cleared, for: [reeve, nun], failure: false}}
  pardoned: {ending: {title: Pardoned, failure: false}}
  banished: {ending: {title: Banished, failure: false}}
  fled: {ending: {title: Fled, failure: false}}
  stormed: {ending: {title: Stormed, failure: false}}
