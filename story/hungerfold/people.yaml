speakers:
  hawise:
    name: Hawise Crake
    portrait: face_hawise
    about:
      - A drover's widow with a dog called Bishop.
      - if: hf_dean == home
        text: She has Dean back, and has been seen to smile at her.
  ede:
    name: Ede Mould
    portrait: face_ede
    about:
      - Farms the Bottoms with Dunstan, and finishes his sentences.
      - if: visited(hf_won)
        text: Expecting a child at Lady Day.
  dunstan:
    name: Dunstan Mould
    portrait: face_man
    about:
      - A farmer who has never reached the end of a remark.
      - if: visited(hf_won)
        text: He has mended a cradle.
  squire:
    name: Squire Aylwin
    portrait: face_youth
    about:
      - Squire to a knight who went for help in August.
      - if: visited(hf_letter)
        text: The knight has gone into wine.
      - if: visited(hf_won)
        text: Keeper of the Pound, on nobody's orders.
  father_odo:
    name: Father Odo
    portrait: face_priest
    about:
      - The priest. He read law for a year and has not got over it.
      - if: hf_wood != none
        text: He has been burning the pews to warm the sick.
      - if: visited(hf_won)
        text: He will not sign, and cannot say why.
  mab:
    name: Mab
    portrait: face_child
    about:
      - Seven. Keeps the well, she says.
      - if: has(mabs_tally)
        text: You owe her a penny.
  gammage:
    name: Gammage
    portrait: face_merchant
    about:
      - Keeps the store.
      - if: visited(hf_slate) or visited(hf_round)
        text: Secretly generous, and ashamed of it.
      - if: visited(hf_won)
        text: He has put a cheese in the window.
  joan_tupp:
    name: Joan Tupp
    portrait: face_woman
    about:
      - Keeps the Tup and Tally.
      - if: visited(hf_won)
        text: She once stood a round.
  distrainer:
    name: The Distrainer
    portrait: face_distrainer
    about:
      - Simeon Rudd, who seizes goods for the crown.
      - if: visited(hf_mutton)
        text: He sits up with the sheep that are dying.
      - if: distrainer_spared
        text: Gone south in his boots, to ask why.
      - if: visited(hf_evening) and not distrainer_spared
        text: Gone south barefoot.
