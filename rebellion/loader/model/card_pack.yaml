# The cards and houses of the tavern game. A story that has `card_players` gets them all, and may add or replace any.

cards:
  # Iron
  whetstone:
    name: Whetstone
    cost: 1
    resource: iron
    target: army
    does: {attack: 1, turns: 2}
    saying: Ten strokes a side, and no talking.
  mail_shirts:
    name: Mail Shirts
    cost: 2
    resource: iron
    target: army
    does: {armour: 1, turns: 3}
    saying: One size, and it is not yours.
  pikemen:
    name: Pikemen
    cost: 4
    resource: iron
    target: town
    does: {muster: man, count: 2}
    saying: The sharp end goes towards them.
  caltrops:
    name: Caltrops
    cost: 1
    resource: iron
    target: army
    whose: enemy
    does: {damage: 1, speed: -1, turns: 1}
    saying: However it falls, it lands right.
  proof_plate:
    name: Proof Plate
    cost: 1
    resource: iron
    target: unit
    does: {armour: 1, status: warded}
    saying: The dent is the receipt.
  headsman:
    name: Headsman
    cost: 4
    resource: iron
    rarity: uncommon
    target: unit
    whose: enemy
    does: {slay: 1}
    saying: Paid by the piece.
  champion:
    name: Champion
    cost: 2
    resource: iron
    rarity: uncommon
    target: unit
    does: {attack: 2, health: 4}
    saying: He has never been asked to count past one.
  shield_wall:
    name: Shield Wall
    cost: 3
    resource: iron
    rarity: uncommon
    target: army
    does: {armour: 2, turns: 1}
    saying: Closer. Closer than that.
  knights:
    name: Knights
    cost: 6
    resource: iron
    rarity: rare
    target: town
    does: {muster: rider, count: 2}
    saying: Late, loud and worth it.
  armoury:
    name: The Armoury
    cost: 7
    resource: iron
    rarity: rare
    target: world
    does: {attack: 1, armour: 1}
    saying: Somebody found the key.
  iron_host:
    name: Iron Host
    cost: 9
    resource: iron
    rarity: very_rare
    target: town
    does: {muster: man, count: 6}
    saying: You hear it a day before you see it.

  # Gold
  tithe:
    name: Tithe
    cost: 0
    resource: gold
    target: world
    does: {gain: 2}
    saying: One in ten, counted twice.
  sellsword:
    name: Sellsword
    cost: 2
    resource: gold
    target: army
    does: {muster: man}
    saying: Loyal until Friday.
  crossbows:
    name: Crossbows
    cost: 4
    resource: gold
    target: town
    does: {muster: archer, count: 2}
    saying: A week to learn, and an age to wind.
  bribe:
    name: Bribe
    cost: 2
    resource: gold
    target: army
    whose: enemy
    does: {status: held, attack: -1, turns: 1}
    saying: Their captain has a bad foot today.
  outrider:
    name: Outrider
    cost: 4
    resource: gold
    target: town
    does: {muster: rider}
    saying: First there, and first away.
  assassin:
    name: Assassin
    cost: 4
    resource: gold
    rarity: uncommon
    target: unit
    whose: enemy
    does: {slay: 1}
    saying: Nobody remembers hiring the new cook.
  mint:
    name: Mint
    cost: 2
    resource: gold
    rarity: uncommon
    target: town
    does: {yields: 1}
    saying: The king looks thinner on every coin.
  cutpurse:
    name: Cutpurse
    cost: 1
    resource: gold
    rarity: uncommon
    target: world
    does: {plunder: 3}
    saying: So sorry. My fault entirely.
  spy:
    name: Spy
    cost: 1
    resource: gold
    rarity: rare
    target: world
    does: {initiative: true, hinder: 2}
    saying: He carries the letters. Both ways.
  free_company:
    name: Free Company
    cost: 8
    resource: gold
    rarity: rare
    target: town
    does: {muster: rider, count: 3}
    saying: Free is only the name.
  kings_ransom:
    name: King's Ransom
    cost: 9
    resource: gold
    rarity: very_rare
    target: army
    whose: enemy
    does: {slay: 8}
    saying: Every man has a price. This is all of them.

  # Wheat
  gleaning:
    name: Gleaning
    cost: 0
    resource: wheat
    target: world
    does: {gain: 2}
    saying: What the reapers drop is ours.
  fresh_bread:
    name: Fresh Bread
    cost: 1
    resource: wheat
    target: army
    does: {heal: 4, morale: 1}
    saying: Still warm in the middle.
  levy:
    name: Levy
    cost: 3
    resource: wheat
    target: town
    does: {recruits: 2}
    saying: One from each hearth, and no grandfathers.
  threshers:
    name: Threshers
    cost: 4
    resource: wheat
    target: town
    does: {muster: man, count: 2}
    saying: It is the same swing.
  mutton_pie:
    name: Mutton Pie
    cost: 3
    resource: wheat
    target: army
    does: {health: 2}
    saying: Mostly mutton.
  forced_march:
    name: Forced March
    cost: 1
    resource: wheat
    target: army
    does: {speed: 2, turns: 1}
    saying: Supper is at the other end.
  harvest:
    name: Harvest Home
    cost: 2
    resource: wheat
    rarity: uncommon
    target: town
    does: {yields: 1}
    saying: All in, and the rain an hour late.
  rats:
    name: Rats
    cost: 2
    resource: wheat
    rarity: uncommon
    target: town
    whose: enemy
    does: {damage: 2, recruits: -2}
    saying: They came with the grain, and stayed on.
  second_sowing:
    name: Second Sowing
    cost: 5
    resource: wheat
    rarity: rare
    target: town
    does: {revive: 3}
    saying: It was only a bad cold.
  hue_and_cry:
    name: Hue and Cry
    cost: 7
    resource: wheat
    rarity: rare
    target: army
    does: {muster: archer, count: 4}
    saying: Everybody out, and bring the dog.
  the_rising:
    name: The Rising
    cost: 8
    resource: wheat
    rarity: very_rare
    target: world
    does: {health: 5, morale: 2}
    saying: Every bell in the shire at once.

  # Wine
  small_beer:
    name: Small Beer
    cost: 0
    resource: wine
    target: army
    does: {morale: 2}
    saying: Safer than the water.
  pot_valour:
    name: Pot Valour
    cost: 1
    resource: wine
    target: army
    does: {attack: 2, armour: -1, turns: 1}
    saying: Hold my ale.
  drummer:
    name: Drummer
    cost: 1
    resource: wine
    target: world
    does: {initiative: true}
    saying: It is hard to stand still to.
  sore_heads:
    name: Sore Heads
    cost: 2
    resource: wine
    target: army
    whose: enemy
    does: {attack: -1, turns: 2}
    saying: Must they clank so?
  revellers:
    name: Revellers
    cost: 4
    resource: wine
    target: town
    does: {muster: man, count: 2}
    saying: They think it is a procession.
  tumblers:
    name: Tumblers
    cost: 1
    resource: wine
    rarity: uncommon
    target: army
    does: {status: swift, turns: 2}
    saying: Over the shields, to applause.
  play_dead:
    name: Play Dead
    cost: 3
    resource: wine
    rarity: uncommon
    target: army
    does: {status: undying, turns: 1}
    saying: Up he gets, and asks for the doctor.
  poisoned_cup:
    name: Poisoned Cup
    cost: 4
    resource: wine
    rarity: uncommon
    target: unit
    whose: enemy
    does: {slay: 1}
    saying: Your very good health.
  old_soldiers:
    name: Old Soldiers
    cost: 3
    resource: wine
    rarity: rare
    target: army
    does: {experience: 4}
    saying: Buy them a drink and they tell you how.
  lock_in:
    name: Lock-In
    cost: 5
    resource: wine
    rarity: rare
    target: army
    whose: enemy
    does: {status: held, attack: -2, turns: 2}
    saying: Nobody leaves until the keg does.
  hell_mouth:
    name: Hell Mouth
    cost: 9
    resource: wine
    rarity: very_rare
    target: world
    whose: enemy
    does: {damage: 4}
    saying: Canvas and lath, they told us.

  # Timber
  coppice:
    name: Coppice
    cost: 0
    resource: timber
    target: ground
    whose: any
    does: {ground: forest, gain: 1}
    saying: Cut it down and it comes back cross.
  yew_bows:
    name: Yew Bows
    cost: 1
    resource: timber
    target: army
    only: archer
    does: {attack: 1}
    saying: From the churchyard, and bound for it.
  foresters:
    name: Foresters
    cost: 4
    resource: timber
    target: town
    does: {muster: archer, count: 2}
    saying: They have never seen a deer, my lord.
  palisade:
    name: Palisade
    cost: 1
    resource: timber
    target: town
    does: {walls: 1}
    saying: A fence with opinions.
  mangonel:
    name: Mangonel
    cost: 3
    resource: timber
    target: town
    does: {muster: engine}
    saying: Stand well to the side. Further.
  causeway:
    name: Causeway
    cost: 0
    resource: timber
    rarity: uncommon
    target: ground
    whose: any
    area: cross
    does: {ground: plains}
    saying: Through it, over it or under it.
  volley:
    name: Volley
    cost: 3
    resource: timber
    rarity: uncommon
    target: army
    whose: enemy
    does: {damage: 2}
    saying: It comes on to rain.
  war_barge:
    name: War Barge
    cost: 4
    resource: timber
    rarity: uncommon
    target: army
    does: {muster: barge}
    saying: Overland, they carry it.
  wildfire:
    name: Wildfire
    cost: 4
    resource: timber
    rarity: rare
    target: ground
    whose: any
    area: cross
    does: {damage: 3}
    saying: The wind takes no side.
  siege_train:
    name: Siege Train
    cost: 7
    resource: timber
    rarity: rare
    target: town
    does: {muster: engine, count: 3}
    saying: Forty carts, and one has the instructions.
  warwolf:
    name: Warwolf
    cost: 7
    resource: timber
    rarity: very_rare
    target: army
    whose: enemy
    does: {damage: 4, status: held, turns: 1}
    saying: They gave in, but it was already built.

  # Salt
  salt_pan:
    name: Salt Pan
    cost: 0
    resource: salt
    target: world
    does: {gain: 2}
    saying: The sea pays, if you wait.
  salt_pork:
    name: Salt Pork
    cost: 1
    resource: salt
    target: army
    does: {health: 1}
    saying: It will also stop an arrow.
  eelers:
    name: Eelers
    cost: 4
    resource: salt
    target: town
    does: {muster: archer, count: 2}
    saying: They can hit what they cannot see.
  mire:
    name: Mire
    cost: 1
    resource: salt
    target: ground
    whose: any
    area: saltire
    does: {ground: marsh}
    saying: It was a road on Tuesday.
  salters:
    name: Salters
    cost: 4
    resource: salt
    target: town
    does: {muster: man, count: 2}
    saying: They keep.
  ferry:
    name: Ferry
    cost: 1
    resource: salt
    target: army
    does: {status: afloat, speed: 1, turns: 2}
    saying: A penny a head, and twopence a horse.
  salt_the_wound:
    name: Salt the Wound
    cost: 3
    resource: salt
    rarity: uncommon
    target: army
    whose: enemy
    does: {damage: 1, morale: -2}
    saying: This will sting.
  relic:
    name: Holy Knuckle
    cost: 3
    resource: salt
    rarity: uncommon
    target: army
    does: {status: warded, armour: 1, turns: 2}
    saying: One of her eleven.
  sanctuary:
    name: Sanctuary
    cost: 2
    resource: salt
    rarity: rare
    target: town
    does: {barred: 2}
    saying: Forty days, and wipe your feet.
  pickled:
    name: Pickled
    cost: 2
    resource: salt
    rarity: rare
    target: world
    does: {recall: 2}
    saying: Nothing is thrown away.
  spring_tide:
    name: Spring Tide
    cost: 8
    resource: salt
    rarity: very_rare
    target: ground
    whose: enemy
    area: block
    does: {damage: 4}
    saying: It is in the almanac, for those who read.

  # One for each house
  the_pack:
    name: The Pack
    cost: 2
    resource: iron
    rarity: special
    target: army
    does: {attack: 1, speed: 1}
    saying: None of them is the slow one.
    set: Houses
  battering_ram:
    name: Battering Ram
    cost: 2
    resource: iron
    rarity: special
    target: town
    whose: enemy
    does: {damage: 2, walls: -3}
    saying: Knock, and it shall be opened.
    set: Houses
  bailiffs:
    name: Bailiffs
    cost: 4
    resource: gold
    rarity: special
    target: army
    does: {muster: man, count: 3}
    saying: They have come about the furniture.
    set: Houses
  wreckers:
    name: Wreckers
    cost: 2
    resource: salt
    rarity: special
    target: world
    does: {plunder: 5}
    saying: A light to steer by.
    set: Houses
  ill_omen:
    name: Ill Omen
    cost: 6
    resource: salt
    rarity: special
    target: world
    whose: enemy
    does: {morale: -2}
    saying: Three on the gate, all facing this way.
    set: Houses
  tallow_fair:
    name: Tallow Fair
    cost: 3
    resource: wine
    rarity: special
    target: hall
    does: {yields: 1, recruits: 1}
    saying: Everyone comes, and some enlist.
    set: Houses
  postern:
    name: Postern
    cost: 5
    resource: gold
    rarity: special
    target: army
    does: {muster: rider, count: 2}
    saying: Oiled on Monday, by a friend.
    set: Houses
  alarm_bell:
    name: Alarm Bell
    cost: 5
    resource: wheat
    rarity: special
    target: town
    does: {muster: man, count: 3}
    saying: Backwards, and do not stop.
    set: Houses
  the_hunt:
    name: The Hunt
    cost: 5
    resource: timber
    rarity: special
    target: army
    does: {muster: archer, count: 3}
    saying: View halloo.
    set: Houses
  eel_fleet:
    name: Eel Fleet
    cost: 7
    resource: salt
    rarity: special
    target: army
    does: {muster: barge, count: 2}
    saying: You smell it first.
    set: Houses
  pageant:
    name: Pageant
    cost: 2
    resource: wine
    rarity: special
    target: army
    whose: enemy
    does: {damage: 2, status: held, turns: 1}
    saying: They stopped to watch.
    set: Houses
  patience:
    name: Patience
    cost: 4
    resource: salt
    rarity: special
    target: army
    does: {status: swift, attack: 1, turns: 3}
    saying: Still, still, still, and then a fish.
    set: Houses

houses:
  wolf:
    name: House of the Wolf
    resources: [iron, timber]
    badge: wolf
    about: Men in front and bows behind. Keep one big army, arm it, and make for the middle.
    deck: {
      whetstone: 2, mail_shirts: 2, pikemen: 2, caltrops: 2, proof_plate: 1,
      headsman: 1, champion: 1, knights: 1,
      coppice: 1, yew_bows: 1, foresters: 3, palisade: 1, mangonel: 2,
      volley: 2, war_barge: 1, wildfire: 1,
      the_pack: 1}
  ram:
    name: House of the Ram
    resources: [iron, wheat]
    badge: ram
    about: Many men, well fed. Outlast the enemy, and then knock down his door.
    deck: {
      whetstone: 2, mail_shirts: 2, pikemen: 2, caltrops: 2, proof_plate: 1,
      headsman: 1, champion: 1, knights: 1,
      gleaning: 1, fresh_bread: 1, levy: 1, threshers: 2, mutton_pie: 2,
      forced_march: 1, harvest: 1, rats: 2, second_sowing: 1,
      battering_ram: 1}
  mastiff:
    name: House of the Mastiff
    resources: [iron, gold]
    badge: mastiff
    about: Hired steel. Raise troops at the front, and cut down his best.
    deck: {
      whetstone: 2, mail_shirts: 2, pikemen: 2, caltrops: 2, proof_plate: 1,
      headsman: 1, champion: 1, knights: 1,
      tithe: 1, sellsword: 2, crossbows: 2, bribe: 1, outrider: 2,
      assassin: 1, mint: 1, cutpurse: 1, free_company: 1,
      bailiffs: 1}
  gull:
    name: House of the Gull
    resources: [iron, salt]
    badge: gull
    about: Hard to hurt. Hold the towns in armour, and rob his stores.
    deck: {
      whetstone: 2, mail_shirts: 2, pikemen: 2, caltrops: 2, proof_plate: 1,
      headsman: 1, champion: 1, knights: 1,
      salt_pan: 1, salt_pork: 2, eelers: 2, mire: 1, salters: 1,
      ferry: 1, salt_the_wound: 2, relic: 2,
      wreckers: 1}
  crow:
    name: House of the Crow
    resources: [gold, salt]
    badge: crow
    about: Fights nobody fairly. Sap his heart, hold his armies, and slip round them.
    deck: {
      tithe: 1, sellsword: 2, crossbows: 2, bribe: 1, outrider: 2,
      assassin: 1, mint: 1, cutpurse: 1, free_company: 1,
      salt_pan: 1, salt_pork: 2, eelers: 2, mire: 1, salters: 1,
      ferry: 1, salt_the_wound: 2, relic: 2,
      ill_omen: 1}
  candle:
    name: House of the Candle
    resources: [gold, wine]
    badge: item_candle
    about: Grows rich early. Build up your yield, and buy the battle.
    deck: {
      tithe: 1, sellsword: 2, crossbows: 2, bribe: 1, outrider: 2,
      assassin: 1, mint: 1, cutpurse: 1, free_company: 1,
      small_beer: 1, pot_valour: 1, drummer: 1, sore_heads: 2, revellers: 2,
      tumblers: 1, play_dead: 1, poisoned_cup: 2, old_soldiers: 1,
      tallow_fair: 1}
  key:
    name: House of the Key
    resources: [gold, timber]
    badge: item_key
    about: Riders and engines. Shoot from afar, and dash for an empty hall.
    deck: {
      tithe: 1, sellsword: 2, crossbows: 2, bribe: 1, outrider: 2,
      assassin: 1, mint: 1, cutpurse: 1, free_company: 1,
      coppice: 1, yew_bows: 1, foresters: 3, palisade: 1, mangonel: 2,
      volley: 2, war_barge: 1, wildfire: 1,
      postern: 1}
  bell:
    name: House of the Bell
    resources: [wheat, wine]
    badge: item_bell
    about: A cheerful crowd. Keep their morale high, and pick your moment.
    deck: {
      gleaning: 1, fresh_bread: 1, levy: 1, threshers: 2, mutton_pie: 2,
      forced_march: 1, harvest: 1, rats: 2, second_sowing: 1,
      small_beer: 1, pot_valour: 1, drummer: 1, sore_heads: 2, revellers: 2,
      tumblers: 1, play_dead: 1, poisoned_cup: 2, old_soldiers: 1,
      alarm_bell: 1}
  hound:
    name: House of the Hound
    resources: [wheat, timber]
    badge: hound
    about: Archers behind fences. Take towns early, and make him come to you.
    deck: {
      gleaning: 1, fresh_bread: 1, levy: 1, threshers: 2, mutton_pie: 2,
      forced_march: 1, harvest: 1, rats: 2, second_sowing: 1,
      coppice: 1, yew_bows: 1, foresters: 3, palisade: 1, mangonel: 2,
      volley: 2, war_barge: 1, wildfire: 1,
      the_hunt: 1}
  eel:
    name: House of the Eel
    resources: [wheat, salt]
    badge: eel
    about: Stout, and at home on water. Heal, hold on, and come by the way he left open.
    deck: {
      gleaning: 1, fresh_bread: 1, levy: 1, threshers: 2, mutton_pie: 2,
      forced_march: 1, harvest: 1, rats: 2, second_sowing: 1,
      salt_pan: 1, salt_pork: 2, eelers: 2, mire: 1, salters: 1,
      ferry: 1, salt_the_wound: 2, relic: 2,
      eel_fleet: 1}
  mask:
    name: House of the Mask
    resources: [wine, timber]
    badge: item_mask
    about: All timing. Take the initiative, and win the battle in its first round.
    deck: {
      small_beer: 1, pot_valour: 1, drummer: 1, sore_heads: 2, revellers: 2,
      tumblers: 1, play_dead: 1, poisoned_cup: 2, old_soldiers: 1,
      coppice: 1, yew_bows: 1, foresters: 3, palisade: 1, mangonel: 2,
      volley: 2, war_barge: 1, wildfire: 1,
      pageant: 1}
  heron:
    name: House of the Heron
    resources: [wine, salt]
    badge: heron
    about: Waits in the marsh. Weaken him as he comes, and strike first.
    deck: {
      small_beer: 1, pot_valour: 1, drummer: 1, sore_heads: 2, revellers: 2,
      tumblers: 1, play_dead: 1, poisoned_cup: 2, old_soldiers: 1,
      salt_pan: 1, salt_pork: 2, eelers: 2, mire: 1, salters: 1,
      ferry: 1, salt_the_wound: 2, relic: 2,
      patience: 1}
