scenes:
  tf_arrive:
    place: fair_cross
    do: dice_rounds = 0
    text: The road brings you to Tallow Fair.
    choices:
      - {text: Go on, goto: sa_arrive}
