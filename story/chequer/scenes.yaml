scenes:
  ch_arrive:
    place: city_gate
    do: dice_rounds = 0
    text: The road brings you to the Chequer.
    choices:
      - {text: Let it happen, goto: end_hanging}
      - {text: Expose the king, goto: end_bondage}
      - {text: Fire the loft, goto: end_fire}
      - {text: Rebel alone, goto: end_alone}
