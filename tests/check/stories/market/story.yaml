# A sound story whose rules hold because there are more errands than hours.
heroes:
  maid: {start: square, gold: 2, items: {basket: 1}}
vars:
  hours: {start: 2, min: 0, max: 4}
  candles: {start: 2, min: 0, max: 2}
  answer: [none, aye, nay]
items:
  basket: {max: 1}
  ribbon: {price: 2, max: 1}
rules:
  no_time_for_all: {in: home, never: visited(mill) + visited(well) + visited(forge) >= 3}
  no_time_for_the_round: {in: home, never: visited(mill) and visited(well) and visited(forge)}
  no_light_for_all: {in: bed, never: visited(sew) + visited(read) + visited(spin) >= 3}
  the_basket_comes_home: {in: home, always: has(basket)}
  he_is_answered: {in: bed, always: answer != none}
scenes:
  square:
    choices:
      - text: Go to the mill
        if: hours >= 1 and not visited(mill)
        do: hours -= 1
        goto: mill
      - {text: Go to the well, if: hours > 0 and not visited(well), do: hours -= 1, goto: well}
      - {text: Go to the forge, if: hours > 0 and not visited(forge), do: hours -= 1, goto: forge}
      - {text: Sit down, if: hours > 0, do: hours -= 1}
      - {text: See the pedlar, goto: pedlar}
      - text: Dance
        if: has(ribbon)
        goto: {ending: Danced}
      - {text: Go home, goto: home}
  mill: {goto: square}
  well: {goto: square}
  forge: {goto: square}
  pedlar:
    shop:
      sells:
        - {item: ribbon, stock: 1}
      leave: square
  home:
    choices:
      - {text: Say aye, do: answer = aye, goto: dusk}
      - {text: Say nay, do: answer = nay, goto: dusk}
  dusk: {branch: [{if: candles == 0, goto: bed}, {goto: hearth}]}
  hearth:
    choices:
      - {text: Sew, do: candles -= 1, goto: sew}
      - {text: Read, do: candles -= 1, goto: read}
      - {text: Spin, do: candles -= 1, goto: spin}
  sew: {goto: dusk}
  read: {goto: dusk}
  spin: {goto: dusk}
  bed: {ending: Abed}
