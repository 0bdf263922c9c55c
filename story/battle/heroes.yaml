heroes:
  knight:
    name: Sir Hamon Pell
    title: Marshal of the household
    description: For thirty years he has checked the king's doors at night. Tonight he finds an order for the king's murder, and his own confession to it, dated next spring.
    strengths: [Hits hardest, Carries a shield, Takes a beating]
    weaknesses: [Must get close, A hopeless liar]
    portrait: face_knight
    start: knight_start
    gold: 14
    health: 60
    strength: 8
    speed: 4
    accuracy: 4
    defence: 6
    items: {arming_sword: 1, household_shield: 1}
    style: {sprite: knight, skill: lunge, learns: {whirl: 2, hurl: 4}, shield: 9}
    talents:
      - {level: 2, pick: [riposte, cleave]}
      - {level: 3, pick: [long_arm, shield_bash]}
      - {level: 4, pick: [second_wind, momentum]}
      - {level: 5, pick: [sparks, stand_fast]}
      - {level: 6, pick: [parade_voice, follow_through]}
      - {level: 7, pick: [nerve, heartened]}
      - {level: 8, pick: [sunder, drill]}
      - {level: 9, pick: [elbow_room, clear_air]}
      - {level: 10, pick: [rout, on_the_march]}
  countess:
    name: Idony of Saltry
    title: Countess, aged nineteen
    description: An army wants her family's oath, so her uncle puts her in a boat. The largest debt in the realm is sewn into her coat, and it digs in when she sits.
    strengths: [Quickest on her feet, Throws knives fast, Starts with the most money]
    weaknesses: [Frail, Light blows]
    portrait: face_countess
    start: countess_start
    gold: 20
    health: 42
    strength: 4
    speed: 9
    accuracy: 6
    defence: 3
    items: {table_knives: 1}
    style: {sprite: countess, skill: dash, learns: {juggle: 2, flurry: 4}}
    talents:
      - {level: 2, pick: [ricochet, light_feet]}
      - {level: 3, pick: [up_her_sleeve, flourish]}
      - {level: 4, pick: [second_wind, momentum]}
      - {level: 5, pick: [pinned_hem, interest]}
      - {level: 6, pick: [sleight_of_hand, full_service]}
      - {level: 7, pick: [nerve, heartened]}
      - {level: 8, pick: [dancing_lessons, good_credit]}
      - {level: 9, pick: [elbow_room, clear_air]}
      - {level: 10, pick: [foreclosure, last_word]}
  yeoman:
    name: Wat Garlick
    title: Archer for hire
    description: He is walking south for winter work, with two sisters to feed at home, when he finds an army that pays on time. He has never heard of such a thing.
    strengths: [Shoots far, Seldom misses]
    weaknesses: [Slow to get out of the way, Has sixpence]
    portrait: face_yeoman
    start: yeoman_start
    gold: 6
    health: 52
    strength: 5
    speed: 3
    accuracy: 9
    defence: 5
    items: {hunting_bow: 1}
    style: {sprite: yeoman, skill: draw, learns: {rain: 2, stakes: 4}}
    talents:
      - {level: 2, pick: [steady_hand, split_shaft]}
      - {level: 3, pick: [goose_feathers, blunts]}
      - {level: 4, pick: [second_wind, momentum]}
      - {level: 5, pick: [broadheads, waste_nothing]}
      - {level: 6, pick: [snap_shot, piece_rates]}
      - {level: 7, pick: [nerve, heartened]}
      - {level: 8, pick: [whistlers, second_string]}
      - {level: 9, pick: [elbow_room, clear_air]}
      - {level: 10, pick: [harvest, poachers_patience]}
