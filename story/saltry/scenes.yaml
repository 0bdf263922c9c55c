scenes:
  sa_arrive:
    place: salt_causeway
    do: dice_rounds = 0
    text: The road brings you to Saltry.
    choices:
      - {text: Go on, goto: eb_arrive}
