scenes:
  hf_arrive:
    place: fold_green
    do: dice_rounds = 0
    text: The road brings you to Hungerfold.
    choices:
      - {text: Play at dice, call: dice_table}
      - {text: Go on, goto: es_arrive}
