scenes:
  es_arrive:
    place: ferry_landing
    do: dice_rounds = 0
    text: The road brings you to Eel Stairs.
    choices:
      - {text: Go on, goto: tf_arrive}
