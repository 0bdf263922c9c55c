# Sound, with every kind of condition and effect, for slips to be planted in.
heroes:
  pilot: {start: quay, gold: 4}
  clerk: {start: quay, gold: 6}
vars:
  asked: false
  paid: false
  lit: false
  signed: false
  warned: false
  stage: [docked, cleared, loaded]
  crates: {start: 0, min: 0, max: 3}
  nerve: {start: 2, min: 0, max: 6}
  tide: {start: 0, min: 0, max: 2}
items:
  permit: {max: 1}
  seal: {max: 1}
  chart: {max: 1}
  rope: {price: 2, max: 1}
  oil: {price: 1, max: 2}
achievements: {stower: Stower}
triggers:
  full: {when: crates >= 3, once: true, do: [stage = loaded, award stower]}
rules:
  papers: {in: deck, always: has(permit)}
scenes:
  quay:
    text:
      - {if: warned, text: You keep an eye on the sky.}
    choices:
      - {text: Go to the office, goto: office}
      - {text: Go to the chandler, goto: chandler}
      - {text: Go to the tower, if: asked, goto: tower}
      - {text: Go to the store, if: stage == cleared, goto: store}
      - {text: Go aboard, if: stage == loaded and has(permit), goto: gangway}
  office:
    choices:
      - {text: Ask about the ship, once: true, do: asked = true}
      - {text: Pay the dues, if: gold >= 2 and not paid, do: [gold -= 2, paid = true]}
      - {text: Sign the book, if: paid and has(seal) and not signed, do: [take seal, signed = true], goto: stamped}
      - {text: Read the ledger, if: hero == clerk, goto: ledger}
      - {text: Sweep the floor, if: gold < 3, do: gold += 1}
      - {text: Leave, goto: quay}
  ledger:
    text:
      - {if: hero == clerk, text: The sums are wrong.}
    do: warned = true
    goto: office
  stamped:
    do: [give permit, stage = cleared]
    goto: office
  chandler:
    shop:
      sells:
        - {item: rope, stock: 1}
        - {item: oil, stock: 2, if: asked}
      leave: quay
  tower:
    choices:
      - {text: Light the lamp, if: count(oil) >= 2 and not lit, do: [take oil, lit = true]}
      - {text: Climb, if: lit, call: loft}
      - {text: Go down, goto: quay}
  loft:
    do:
      - {if: not signed, do: give seal}
    choices:
      - {text: Search the desk, if: visits(loft) > 1, do: give chart}
      - {text: Climb down, goto: ladder}
  ladder: {return: true}
  store:
    choices:
      - {text: Hoist a crate, if: has(rope) and crates < 3, do: crates += 1}
      - {text: Go back, goto: quay}
  gangway:
    choices:
      - {text: Step on, if: has(chart), goto: deck}
      - {text: Not yet, goto: quay}
  deck:
    choices:
      - {text: Breathe, if: nerve < 6, do: "nerve = min(6, nerve * 2)"}
      - {text: Watch the water, if: tide < 2, do: tide += 1}
      - {text: Take the helm, if: tide == 2, test: "nerve + random(1, 6) >= 10", pass: bar, fail: swell}
  swell: {text: The ship falls back., goto: deck}
  bar:
    branch:
      - {if: hero == pilot, goto: home}
      - {if: visited(ledger), goto: inquiry}
      - {goto: abroad}
  home: {ending: {title: Home, for: [pilot]}}
  inquiry: {ending: {title: Inquiry, for: [clerk]}}
  abroad: {ending: Abroad}
