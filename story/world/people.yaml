speakers:
  hamon:
    name: Sir Hamon
    portrait: face_knight
    about: Marshal of the king's household, until November.
  idony:
    name: Idony
    portrait: face_countess
    about: Countess of Saltry. She sits very straight, because of the coat.
  wat:
    name: Wat
    portrait: face_yeoman
    about: An archer from Nether Clough, in the north.
  hob:
    name: Hob Carter
    portrait: face_knight
    about: Says that he is a carter. Stands like a gatepost and has no cart.
  pepper:
    name: Mistress Pepper
    portrait: face_countess
    about: Says that she is a grocer's widow. Does not know what a loaf costs.
  leek:
    name: Walter Leek
    portrait: face_yeoman
    about: An archer, who had to think before he gave his name.
  lammas:
    name: Captain Lammas
    portrait: face_lammas
    about: Leads the king's unpaid lenders, in a mask of plaited straw.
  marget:
    name: Marget Dunnock
    portrait: face_marget
    about: The player inside the mask.
  tripp:
    name: Master Tripp
    portrait: face_tripp
    about: The Captain's paymaster. He has a cold, and always has ink.
  king:
    name: King Aumery
    portrait: face_king
    about: Fed the country through three failed harvests, on credit.
  jolland:
    name: Factor Jolland
    portrait: face_jolland
    about: Buys tallies from the hungry, at a shilling in the pound. Each pound is a person.
renamed:
  speakers: {tf_jolland: jolland}
