vars:
  # The roll
  signed_hawise:
    start: false
    help: Hawise Crake is on the roll. Set in Hungerfold; read in the Barns, the Chequer and the endings.
  signed_ede:
    start: false
    help: Ede Mould is on the roll. Set in Hungerfold; read in the Barns, the Chequer and the endings.
  signed_perkin:
    start: false
    help: Perkin Sallow is on the roll. Set in Eel Stairs; read in the Barns, the Chequer and the endings.
  signed_grig:
    start: false
    help: Mother Grig is on the roll. Set in Eel Stairs; read in the Barns, the Chequer and the endings.
  signed_sabeth:
    start: false
    help: Sabeth Noakes is on the roll. Set in Tallow Fair; read in the Barns, the Chequer and the endings.
  signed_oddy:
    start: false
    help: Lambert Oddy is on the roll. Set in Tallow Fair; read in the Barns, the Chequer and the endings.
  signed_orabel:
    start: false
    help: Dame Orabel is on the roll. Set in Saltry; read in the Barns, the Chequer and the endings.
  signed_col:
    start: false
    help: Col Brannock is on the roll. Set in Saltry; read in the Barns, the Chequer and the endings.
  signers:
    start: 0
    min: 0
    max: 8
    help: How many of the eight have signed. Raised with each signed flag; read in the Barns and the Chequer.
  # The other two heroes
  trust_hamon:
    start: 0
    min: -2
    max: 3
    help: Hamon's trust in the player. Moved from Hungerfold to the Barns, and last read there.
  trust_idony:
    start: 0
    min: -2
    max: 3
    help: Idony's trust in the player. Moved from Hungerfold to the Barns, and last read there.
  trust_wat:
    start: 0
    min: -2
    max: 3
    help: Wat's trust in the player. Moved from Hungerfold to the Barns, and last read there.
  with_hamon:
    start: false
    help: Hamon stands with the player; never true of the player's own hero. Set in the Barns; read in the Chequer and the endings.
  with_idony:
    start: false
    help: Idony stands with the player; never true of the player's own hero. Set in the Barns; read in the Chequer and the endings.
  with_wat:
    start: false
    help: Wat stands with the player; never true of the player's own hero. Set in the Barns; read in the Chequer and the endings.
  gave_name:
    start: false
    help: The player was first to give a true name. Set in Eel Stairs; read in Saltry and the Barns.
  great_tally:
    start: idony
    words: [idony, hamon, wat]
    help: Who got the Saltry tally. Set in Saltry; read in the Barns, the Chequer and the endings.
  # Clues that the player pressed
  clue_law:
    start: false
    help: Solved Father Odo's case. Set in Hungerfold; read in the Barns.
  clue_owed:
    start: false
    help: Asked Tripp why Jankin was refused. Set in Eel Stairs; read in the Barns.
  clue_coin:
    start: false
    help: Worked out what the wren pennies were made from. Set in Tallow Fair; read in the Barns and at the Mint.
  # What each region remembers
  flock_saved:
    start: false
    help: The Distrainer fell with two sheep lost or fewer. Set in Hungerfold; read in Tallow Fair and the endings.
  distrainer_spared:
    start: false
    help: He kept his boots. Set in Hungerfold; read in Eel Stairs and the Barns.
  has_dog:
    start: false
    help: Bishop travels with the player. Set in Hungerfold; read in Eel Stairs, the Barns, the Chequer and the endings.
  gunnora_kept:
    start: false
    help: She kept her keys. Set in Eel Stairs; read in Saltry, the Chequer and the endings.
  knows_marget:
    start: false
    help: Knows the Captain's own name. Set in Tallow Fair; read in Saltry and the Chequer.
  fair_unbloodied:
    start: false
    help: One reveller hurt at most in the pageant. Set in Tallow Fair; read in Saltry and the Chequer.
  wrote_home:
    start: false
    help: Sent a letter. Set in Tallow Fair; answered in the Barns; read in the endings.
  levy_spared:
    start: false
    help: The gatehouse levy was passed without a fight, or four were spared. Set in Saltry; read in the Chequer.
  piers_steward:
    start: false
    help: Piers stayed as steward. Set in Saltry; read in the Barns, the Chequer and the endings.
  barn_saved:
    start: false
    help: One bay burnt at most, so the seed corn and the account book survive. Set in the Barns; read in the Chequer and the endings.
  proof:
    start: 0
    min: 0
    max: 3
    help: Thirds of the proof in hand. Set in the Barns; raised and read in the Chequer.
  # The last day
  signers_bled:
    start: false
    help: Three or more signers were felled in the yard. Set in the Chequer; read there and in the endings.
  lammas_told:
    start: false
    help: Marget was told the truth and believed it. Set in the Chequer; read there and in the endings.
  king_alive:
    start: false
    help: The king outlived the last fight. Set in the Chequer; read there and in the endings.
  # Dice
  dice_rounds:
    start: 0
    min: 0
    max: 3
    help: Games played in this region's tavern. Raised and read by the dice table; cleared on entering a region.
