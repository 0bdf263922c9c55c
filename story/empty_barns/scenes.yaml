scenes:
  eb_arrive:
    place: abbey_gate
    do: dice_rounds = 0
    text: The road brings you to the Empty Barns.
    choices:
      - {text: Go on, goto: ch_arrive}
