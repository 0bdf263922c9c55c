vars:
  # The calendar and the stake
  days:
    start: 134
    min: 0
    max: 134
    show: Days to Lady Day
    as: number
    help: Spent by errands, rest and roads, and set on arriving in each region.
  leave_on:
    start: 0
    min: 0
    max: 134
    show: Time left here
    show_if: leave_on > 0
    names: {0: "{days - leave_on} {days - leave_on == 1 ? day | days}"}
    help: What `days` will be when the host moves on, or 0 where time is counted otherwise. It is only shown.
  stake:
    start: 4
    min: 0
    max: 6
    show: "{hero == knight ? Your men in gaol | {hero == countess ? Saltry's flour | Rent at home}}"
    as: words
    names:
      0: "0 of 6, {hero == knight ? starving | {hero == countess ? famine | ruin}}"
      1: "1 of 6, {hero == knight ? starving | {hero == countess ? famine | ruin}}"
      2: "2 of 6, {hero == knight ? hungry | {hero == countess ? short | behind}}"
      3: "3 of 6, {hero == knight ? hungry | {hero == countess ? short | behind}}"
      4: "4 of 6, {hero == knight ? fed | {hero == countess ? enough | paid}}"
      5: "5 of 6, {hero == knight ? fed | {hero == countess ? enough | paid}}"
      6: "6 of 6, {hero == knight ? fed | {hero == countess ? enough | paid}}"
    show_if: visited(hf_arrive)
    help: The hero's own affair. Kept at 4 or more, and lost at 1 or less.
  early:
    start: false
    help: The region was left with time in hand. Read and cleared by `stake_road`.
  late:
    start: false
    help: Time ran out with the region's matter unsettled. Read and cleared by `stake_road`.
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
  clue_distraint:
    start: false
    help: Learnt that the Distrainer may take only from lenders. Set in Hungerfold.
  clue_seal:
    start: false
    help: Saw the order to let the roll pass. Set in Eel Stairs.
  clue_script:
    start: false
    help: Saw the Captain's speeches in the prompt-book. Set in Tallow Fair.
  # Acting on the guess
  guessed:
    start: false
    help: Tripp has owned that the sworn are to hang.
  guessed_king:
    start: false
    help: The player named the king, and Tripp did not deny it.
  signed_knowing:
    start: 0
    min: 0
    max: 6
    help: Names taken after the guess, with a lie.
  sabeth_lied:
    start: false
    help: Sabeth was told that it could not hurt her, by one who knew better.
  warned:
    start: 0
    min: 0
    max: 6
    help: How many signers were told the truth.
  warned_perkin:
    start: false
    help: Perkin was told the truth.
  warned_grig:
    start: false
    help: Grig was told the truth.
  warned_sabeth:
    start: false
    help: Sabeth was told the truth.
  warned_oddy:
    start: false
    help: Oddy was told the truth.
  warned_orabel:
    start: false
    help: Orabel was told the truth.
  warned_col:
    start: false
    help: Col was told the truth.
  struck_hawise:
    start: false
    help: Hawise signed, and the name was scraped off.
  struck_ede:
    start: false
    help: Ede signed, and the name was scraped off.
  struck_perkin:
    start: false
    help: Perkin signed, and the name was scraped off.
  struck_grig:
    start: false
    help: Grig signed, and the name was scraped off.
  struck_sabeth:
    start: false
    help: Sabeth signed, and the name was scraped off.
  struck_oddy:
    start: false
    help: Oddy signed, and the name was scraped off.
  struck_orabel:
    start: false
    help: Orabel signed, and the name was scraped off.
  struck_col:
    start: false
    help: Col signed, and the name was scraped off.
  gaps:
    start: 0
    min: 0
    max: 8
    help: Names warned off or struck, for each of which Tripp finds a stranger.
  forged_dead:
    start: false
    help: Names from gravestones were written on the roll.
  forged_jolland:
    start: false
    help: Jolland's name was written on the roll.
  # Decisions that hurt. Each is undecided only in an older save.
  flock_to:
    words: [undecided, village, host]
    help: Who got the ewes. Set in Hungerfold; read in Tallow Fair and the endings.
  last_barge:
    words: [undecided, sick, corn]
    help: What went down before the ice. Set in Eel Stairs; read in Saltry and the endings.
  fair_blame:
    words: [undecided, pinch, players]
    help: Who answered for the theft. Set in Tallow Fair; read in the Barns and the endings.
  jolland_got:
    words: [undecided, sim, list]
    help: What Jolland took from the abbey. Read in the Chequer and the endings.
  # What the hero has said, for the questioning at Tallow Fair
  told_jolland:
    words: [nothing, truth, wool, prayers]
    help: What Jolland was told that the roll is. Set in Hungerfold.
  told_toll:
    words: [nothing, truth, kin, strangers]
    help: What the toll book says that the three are to each other. Set in Eel Stairs.
  # Friends who needed money
  freed_squire:
    start: false
    help: The squire's debt was paid. Read in the endings.
  freed_noll:
    start: false
    help: Noll's tally was redeemed. Read in the endings.
  freed_joan:
    start: false
    help: Joan Ash's ticket was bought and burnt. Read in the endings.
  freed_dabb:
    start: false
    help: Ralph Dabb was ransomed. Read in the endings.
  freed_kits_mother:
    start: false
    help: Kit's mother has a passage abroad. Read in the endings.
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
    help: The roof held, so the seed corn and the account book survive. Set in the Barns; read in the Chequer and the endings.
  proof:
    start: 0
    min: 0
    max: 3
    help: Thirds of the proof in hand. Set in the Barns; raised and read in the Chequer.
  # The last day
  proof_lodged:
    start: false
    help: The Council has the proofs in hand. Set on the last night.
  sworn_sounded:
    start: false
    help: The sworn would trust the hero with their claims. Set on the last night.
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
