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
    style: {sprite: knight, skill: lunge, shield: 9}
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
    style: {sprite: countess, skill: dash}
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
    style: {sprite: yeoman, skill: draw}
