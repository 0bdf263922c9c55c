items:
  # The knight's weapons
  arming_sword:
    name: Arming sword
    description: Household issue, with a number on the pommel.
    picture: item_arming_sword
    price: 12
    max: 1
    for: knight
    weapon: {damage: 10, rate: 1.6, reach: 48, critical: 5, width: 26, pierce: 1, motion: swing, shot: shot_slash}
  hay_fork:
    name: Hay fork
    description: It does less harm than an axe, from a good deal further off.
    picture: item_hay_fork
    price: 30
    max: 1
    for: knight
    weapon: {damage: 9, rate: 1.9, reach: 64, critical: 8, width: 14, pierce: 1, motion: swing, shot: shot_thrust}
  wood_axe:
    name: Wood axe
    description: Slow to lift, and it clears a wide swathe.
    picture: item_wood_axe
    price: 30
    max: 1
    for: knight
    weapon: {damage: 15, rate: 1.25, reach: 46, critical: 8, width: 34, pierce: 1, motion: swing, shot: shot_slash}
  eel_spear:
    name: Eel spear
    description: Five barbed tines on a long pole. It reaches the second rank.
    picture: item_eel_spear
    price: 45
    max: 1
    for: knight
    weapon: {damage: 12, rate: 1.8, reach: 60, critical: 10, width: 16, pierce: 1, motion: swing, shot: shot_thrust}
  peat_spade:
    name: Peat spade
    description: Short and slow. It takes three men at a cut, if you can get among them.
    picture: item_peat_spade
    price: 45
    max: 1
    for: knight
    weapon: {damage: 19, rate: 1.2, reach: 46, critical: 6, width: 36, pierce: 1, motion: swing, shot: shot_slash}
  wardens_pike:
    name: Warden's pike
    description: For keeping people off the pans. It is narrow, and nothing you can hold reaches further.
    picture: item_wardens_pike
    price: 75
    max: 1
    for: knight
    weapon: {damage: 13, rate: 1.8, reach: 76, critical: 10, width: 14, pierce: 2, motion: swing, shot: shot_thrust}
  salt_maul:
    name: Salt maul
    description: Made for breaking the crust on the pans. Whatever is in front of you will do.
    picture: item_salt_maul
    price: 75
    max: 1
    for: knight
    weapon: {damage: 22, rate: 1.1, reach: 52, critical: 6, width: 38, pierce: 2, motion: swing, shot: shot_slash}
  marshals_sword:
    name: Marshal's sword
    description: Long, quick and better than the one they gave you for the job.
    picture: item_marshals_sword
    price: 110
    max: 1
    for: knight
    weapon: {damage: 16, rate: 1.8, reach: 60, critical: 12, width: 30, pierce: 1, motion: swing, shot: shot_slash}
  headsmans_axe:
    name: Headsman's axe
    description: Broad and very heavy. It was made for people who keep still.
    picture: item_headsmans_axe
    price: 110
    max: 1
    for: knight
    weapon: {damage: 30, rate: 1.1, reach: 57, critical: 6, width: 44, pierce: 2, motion: swing, shot: shot_slash}

  # The countess's weapons
  table_knives:
    name: Table knives
    description: Taken from the sideboard on the way out.
    picture: item_table_knives
    price: 12
    max: 1
    for: countess
    weapon: {damage: 6, rate: 3.8, reach: 155, critical: 8, width: 6, motion: throw, shot: shot_knife}
  bodkins:
    name: Bodkins
    description: One at a time, but they carry, and now and then one goes right in.
    picture: item_bodkins
    price: 30
    max: 1
    for: countess
    weapon: {damage: 9, rate: 3.15, reach: 190, critical: 16, width: 6, motion: throw, shot: shot_knife}
  shearing_blades:
    name: Shearing blades
    description: Knock out the rivet and they fly as a pair, though not far.
    picture: item_shearing_blades
    price: 30
    max: 1
    for: countess
    weapon: {damage: 5, rate: 3, reach: 145, critical: 6, width: 6, count: 2, motion: throw, shot: shot_knife}
  gutting_knives:
    name: Gutting knives
    description: Short, light and sold by the bucket.
    picture: item_gutting_knives
    price: 45
    max: 1
    for: countess
    weapon: {damage: 7, rate: 4.8, reach: 155, critical: 10, width: 6, motion: throw, shot: shot_knife}
  eel_hooks:
    name: Eel hooks
    description: Thrown by the handful, and only at people you can smell.
    picture: item_eel_hooks
    price: 45
    max: 1
    for: countess
    weapon: {damage: 4, rate: 2.92, reach: 120, critical: 8, width: 6, count: 3, motion: throw, shot: shot_knife}
  saltry_stilettos:
    name: Saltry stilettos
    description: Used for testing sacks. They find the gap in anything, and come out the other side.
    picture: item_saltry_stilettos
    price: 75
    max: 1
    for: countess
    weapon: {damage: 9, rate: 3.8, reach: 175, critical: 25, width: 6, pierce: 1, motion: throw, shot: shot_knife}
  salt_shards:
    name: Salt shards
    description: Three at a throw. They do not go far, and they sting.
    picture: item_salt_shards
    price: 75
    max: 1
    for: countess
    weapon: {damage: 5, rate: 2.6, reach: 120, critical: 8, width: 6, count: 3, motion: throw, shot: shot_knife}
  pen_knives:
    name: Clerks' penknives
    description: Honed daily for forty years. Each goes a long way, and through the first man.
    picture: item_pen_knives
    price: 110
    max: 1
    for: countess
    weapon: {damage: 13, rate: 3, reach: 200, critical: 25, width: 6, pierce: 1, motion: throw, shot: shot_knife}
  assay_needles:
    name: Assay needles
    description: The mint pricks coins with them. Three fit between the fingers.
    picture: item_assay_needles
    price: 110
    max: 1
    for: countess
    weapon: {damage: 5, rate: 3, reach: 165, critical: 12, width: 4, count: 3, motion: throw, shot: shot_knife}

  # The yeoman's weapons
  hunting_bow:
    name: Hunting bow
    description: It has fed three people for six years.
    picture: item_hunting_bow
    price: 12
    max: 1
    for: yeoman
    weapon: {damage: 11, rate: 2, reach: 220, critical: 5, width: 6, motion: shoot, shot: shot_arrow}
  ash_longbow:
    name: Ash longbow
    description: A heavier draw that carries the whole field.
    picture: item_ash_longbow
    price: 30
    max: 1
    for: yeoman
    weapon: {damage: 15, rate: 1.8, reach: 240, critical: 6, width: 6, motion: shoot, shot: shot_arrow}
  coney_bow:
    name: Coney bow
    description: Short enough to hide from a warrener. It is quick, and you must get near.
    picture: item_coney_bow
    price: 30
    max: 1
    for: yeoman
    weapon: {damage: 9, rate: 3.16, reach: 160, critical: 5, width: 10, motion: shoot, shot: shot_arrow}
  toll_crossbow:
    name: Toll crossbow
    description: Slow to wind. The bolt goes through three in a queue.
    picture: item_toll_crossbow
    price: 45
    max: 1
    for: yeoman
    weapon: {damage: 26, rate: 1.12, reach: 240, critical: 10, width: 8, pierce: 2, motion: shoot, shot: shot_arrow}
  fowling_bow:
    name: Fowling bow
    description: Quick and light, with forked heads that forgive a near miss.
    picture: item_fowling_bow
    price: 45
    max: 1
    for: yeoman
    weapon: {damage: 11, rate: 3, reach: 195, critical: 5, width: 10, motion: shoot, shot: shot_arrow}
  horn_bow:
    name: Horn bow
    description: Glued up from horn and sinew, and it bites deep. Keep it dry.
    picture: item_horn_bow
    price: 75
    max: 1
    for: yeoman
    weapon: {damage: 15, rate: 2.2, reach: 225, critical: 15, width: 6, pierce: 1, motion: shoot, shot: shot_arrow}
  double_bow:
    name: Double-nocked bow
    description: "A smuggler's trick: two arrows on one string, and neither goes far."
    picture: item_double_bow
    price: 75
    max: 1
    for: yeoman
    weapon: {damage: 8, rate: 2.5, reach: 165, critical: 6, width: 10, count: 2, motion: shoot, shot: shot_arrow}
  yew_warbow:
    name: Yew warbow
    description: One arrow does for the man you aimed at and the man behind him.
    picture: item_yew_warbow
    price: 110
    max: 1
    for: yeoman
    weapon: {damage: 21, rate: 1.8, reach: 240, critical: 10, width: 6, pierce: 1, motion: shoot, shot: shot_arrow}
  steel_bow:
    name: Steel bow
    description: A locksmith's masterpiece. It shoots as fast as you can feed it, at short range.
    picture: item_steel_bow
    price: 110
    max: 1
    for: yeoman
    weapon: {damage: 14, rate: 3.25, reach: 170, critical: 6, width: 10, motion: shoot, shot: shot_arrow}

  # Worn
  household_shield:
    name: Household shield
    description: Limewood, with the king's badge half scraped off.
    picture: item_household_shield
    price: 10
    max: 1
    for: knight
    slot: shield
    bonus: {defence: 1}
  iron_targe:
    name: Iron targe
    description: It was the lid of something, and nothing has been through it yet.
    picture: item_iron_targe
    price: 45
    max: 1
    for: knight
    slot: shield
    bonus: {defence: 3}
  sheepskin:
    name: Sheepskin
    description: Worn wool side in. It takes the sting out of a stone.
    picture: item_sheepskin
    price: 18
    max: 1
    slot: armour
    bonus: {defence: 2}
  eelskin_jack:
    name: Eelskin jack
    description: Nine layers, quilted. Blades slide off it and so does company.
    picture: item_eelskin_jack
    price: 40
    max: 1
    slot: armour
    bonus: {defence: 3, speed: 1}
  brigandine:
    name: Brigandine
    description: Small plates riveted inside a coat that looks like any other.
    picture: item_brigandine
    price: 75
    max: 1
    slot: armour
    bonus: {defence: 6}
  mail_shirt:
    name: Mail shirt
    description: Twenty thousand rings, and you feel each one on the stairs.
    picture: item_mail_shirt
    price: 110
    max: 1
    slot: armour
    bonus: {defence: 10, speed: -1}
  hobnails:
    name: Hobnailed boots
    description: They grip where others slide.
    picture: item_hobnails
    price: 16
    max: 1
    slot: boots
    bonus: {speed: 1}
  dancing_shoes:
    name: Dancing shoes
    description: Red kid, hardly worn. The owner left the fair in a hurry.
    picture: item_dancing_shoes
    price: 45
    max: 1
    slot: boots
    bonus: {speed: 3}
  pilgrim_badge:
    name: Pilgrim's badge
    description: Pewter. People hit a pilgrim less hard, and you feel the better for it.
    picture: item_pilgrim_badge
    price: 25
    max: 1
    slot: charm
    bonus: {strength: 1, defence: 1}
  hawk_bell:
    name: Hawk bell
    description: It rings when your hand shakes, until your hand learns not to.
    picture: item_hawk_bell
    price: 45
    max: 1
    slot: charm
    bonus: {accuracy: 4}
  saints_knuckle:
    name: Saint's knuckle
    description: One of the saint's fourteen. It sits well inside a fist.
    picture: item_saints_knuckle
    price: 60
    max: 1
    slot: charm
    bonus: {strength: 2, accuracy: 2}

  # Tactics cards
  card_volley:
    name: Volley
    description: Arrows rise from behind you across the whole field.
    picture: item_card_volley
    price: 20
    max: 1
    tactic: {effect: volley, cost: 55}
  card_barricade:
    name: Barricade
    description: A hurdle that stops shots and charges until either side breaks it.
    picture: item_card_barricade
    price: 15
    max: 1
    tactic: {effect: barricade, cost: 35}
  card_net:
    name: Net
    description: Tangles the nearest enemies where they stand, shields and all.
    picture: item_card_net
    price: 20
    max: 1
    tactic: {effect: net, cost: 35}
  card_firepot:
    name: Fire-pot
    description: Bursts on the enemy ahead of you and leaves the ground burning.
    picture: item_card_firepot
    price: 30
    max: 1
    tactic: {effect: firepot, cost: 50}
  card_smoke:
    name: Smoke
    description: A cloud that swallows shots. Nobody can aim at you inside it.
    picture: item_card_smoke
    price: 25
    max: 1
    tactic: {effect: smoke, cost: 45}
  card_hue_and_cry:
    name: Hue and cry
    description: Two neighbours come running, as the law requires, and go home again.
    picture: item_card_hue_and_cry
    price: 35
    max: 1
    tactic: {effect: help, cost: 65, companion: neighbour}
  card_caltrops:
    name: Caltrops
    description: A strip of spikes that lames whoever dives across it.
    picture: item_card_caltrops
    price: 25
    max: 1
    tactic: {effect: caltrops, cost: 35}
  card_loaf:
    name: Loaf
    description: Stop and eat. It mends a little, and you cannot fight with your mouth full.
    picture: item_card_loaf
    price: 40
    max: 1
    tactic: {effect: heal, cost: 90}
  card_bell:
    name: Bell
    description: One stroke stuns every enemy and knocks their shots out of the air.
    picture: item_card_bell
    price: 40
    max: 1
    tactic: {effect: stun, cost: 75}
