places:
  fold_green:
    name: Hungerfold Green
    description: A well, a church, a store and more hurdles than there are sheep to put in them.
    picture: place_fold_green
    region: hungerfold
    x: 50
    y: 50
    arrive: hf_green
  tup_inn:
    name: The Tup and Tally
    description: The only chimney in Hungerfold that smokes all day.
    picture: place_tup_inn
    region: hungerfold
    x: 36
    y: 64
    arrive: hf_tup
    known: visited(hf_arrive)
    open: visited(hf_arrive)
  lammas_camp:
    name: The Captain's Camp
    description: Straight rows of new tents, and a queue at the pay table.
    picture: place_lammas_camp
    region: hungerfold
    x: 78
    y: 82
    arrive: hf_camp
    open: visited(hf_hired)
    known: visited(hf_arrive)
    danger:
      - if: hf_warned and not visited(hf_camp_first)
        text: Thieves on the east road.
  high_folds:
    name: The High Folds
    description: Stone pens on the west fell, where the wolves have learnt the gates.
    picture: place_high_folds
    region: hungerfold
    x: 18
    y: 24
    arrive: hf_folds
    known: visited(hf_arrive)
    danger:
      - if: not visited(hf_dean_found)
        text: Wolves round the furthest pen. The road itself is safe.
  crown_pound:
    name: The Crown Pound
    description: Every sheep in the parish, behind a wall the parish built.
    picture: place_crown_pound
    region: hungerfold
    x: 80
    y: 20
    arrive: hf_pound
    known: visited(hf_arrive)
    open: visited(hf_arrive)
    danger:
      - if: not visited(hf_won)
        text: The Distrainer. Go rested.
