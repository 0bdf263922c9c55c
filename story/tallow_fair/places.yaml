places:
  fair_cross:
    name: The Market Cross
    description: "Candlemas fair: four hundred stalls and a smell of hot mutton fat."
    picture: place_fair_cross
    arrive: tf_cross
    known: visited(tf_arrive)
    open: visited(tf_arrive)
    danger:
      - if: tf_act == 2
        text: Jolland's court sits at curfew.
    region: tallow_fair
    x: 50
    y: 50
  snuffers_inn:
    name: The Snuffers
    description: Three to a bed in fair week, and the bed is extra.
    picture: place_snuffers_inn
    arrive: tf_inn
    known: visited(tf_arrive)
    open: visited(tf_arrive)
    music: tavern
    region: tallow_fair
    x: 30
    y: 36
  wick_lane:
    name: Wick Lane
    description: The chandlers' street. Even the cobbles are greasy.
    picture: place_wick_lane
    known: visited(tf_arrive)
    region: tallow_fair
    x: 24
    y: 72
  butts_field:
    name: The Butts
    description: A trodden meadow where the town shoots for a ham.
    picture: place_butts_field
    known: visited(tf_arrive)
    region: tallow_fair
    x: 80
    y: 26
  pageant_yard:
    name: The Pageant Yard
    description: Heaven and Hell, on wheels, waiting their turn.
    picture: place_pageant_yard
    known: visited(tf_arrive)
    danger:
      - if: tf_act == 1
        text: The Pageant Master has the roll, and paid men to keep it.
    region: tallow_fair
    x: 76
    y: 74
