# A side errand in a file of its own. `extend` adds its choice to the back room's menu.

items:
  umbrella: {name: Yellow umbrella, description: Unclaimed for ninety days and so nobody's., max: 1}

extend:
  shelves:
    - text: Pick out an umbrella for him
      if: not has(umbrella)
      goto: umbrellas

scenes:
  umbrellas:
    text: He came in wet through. Surely *one* of four hundred works.
    choices:
      - {text: The black one, once: true, reply: It opens and goes on opening until it is inside out.}
      - {text: The other black one, once: true, reply: A moth comes out and looks at you.}
      - text: The yellow one with a duck's head
        fallback: true
        do: give umbrella
        reply: It is perfect. You had been afraid of that.
        goto: shelves
