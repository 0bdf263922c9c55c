items:
  bread:
    name: Bread
    description: Part barley, part pea, part not discussed.
    price: 2
    max: 5
    use: health += 10
    picture: item_bread
  cheese:
    name: Ewe's cheese
    description: Keeps for a year and tastes as if it had.
    price: 3
    max: 3
    use: health += 16
    picture: item_cheese
  ale:
    name: Small ale
    description: Safer than the river.
    price: 1
    max: 3
    use: health += 5
    picture: item_ale
  smoked_eel:
    name: Smoked eel
    description: Food, and at Eel Stairs small change.
    price: 3
    max: 3
    use: health += 16
    picture: item_eel
  pie:
    name: Mutton pie
    description: Oddy's. There is mutton in it.
    price: 4
    max: 3
    use: health += 24
    picture: item_pie
  salve:
    name: Salve
    description: Goose grease and yarrow.
    price: 7
    max: 2
    use: health += 45
    picture: item_salve
  wool:
    name: Fleece
    description: Cheap in the hills. Wanted wherever it is damp.
    price: 6
    max: 3
    picture: item_wool
  eel_keg:
    name: Keg of eels
    description: Worth more with every mile from the river, and most in Lent.
    price: 8
    max: 3
    picture: item_sack
  candles:
    name: Pound of candles
    description: Wanted by anyone who works at night.
    price: 6
    max: 3
    picture: item_candle
  salt:
    name: Block of salt
    description: Worth little where they make it.
    price: 6
    max: 3
    picture: item_salt
  oath_roll:
    name: The oath-roll
    description: Names and marks of those sworn to Captain Lammas. Heavier in each town.
    max: 1
    picture: item_roll
  murder_order:
    name: Order and confession
    description: An unsigned order for the king's death, in a backward-leaning hand, pinned to Sir Hamon's confession.
    max: 1
    picture: item_letter
  kings_letter:
    name: The king's letter
    description: Condolences on the late count, signed by the king. It has been used to wrap a stick.
    max: 1
    picture: item_letter
  pay_wrapper:
    name: Pay wrapper
    description: The paper that came round a first week's pay. There is writing on the inside.
    max: 1
    picture: item_letter
  saltry_tally:
    name: The Saltry tally
    description: A yard of hazel, notched for thirteen thousand pounds.
    max: 1
    picture: item_tally
  wren_penny:
    name: Wren penny
    description: Bright and unworn, with a tiny bird under the king's chin. Too pretty to spend.
    max: 1
    picture: item_coin
  mabs_tally:
    name: Mab's tally
    description: The short half of a twig. You owe one penny, at Lady Day.
    max: 1
    picture: item_tally
  loft_key:
    name: Loft key
    description: Opens the tally loft above the counting hall.
    max: 1
    picture: item_key
