speakers:
  hawise:
    name: Hawise Crake
    portrait: face_hawise
    about: A drover's widow with a dog called Bishop.
  ede:
    name: Ede Mould
    portrait: face_ede
    about: Farms the Bottoms with Dunstan, and finishes his sentences.
  dunstan:
    name: Dunstan Mould
    portrait: face_man
    about: A farmer who has never reached the end of a remark.
  squire:
    name: Squire Aylwin
    portrait: face_youth
    about: Squire to a knight who went for help in August.
  father_odo:
    name: Father Odo
    portrait: face_priest
    about: The priest. He read law for a year and has not got over it.
  mab:
    name: Mab
    portrait: face_child
    about: Seven. Keeps the well, she says.
  gammage:
    name: Gammage
    portrait: face_merchant
    about: Keeps the store.
  joan_tupp:
    name: Joan Tupp
    portrait: face_woman
    about: Keeps the Tup and Tally.
  distrainer:
    name: The Distrainer
    portrait: face_distrainer
    about: Simeon Rudd, who seizes goods for the crown.
