scenes:
  dice_table:
    text: Somebody is rattling a cup.
    return: true
