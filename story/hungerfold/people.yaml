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
      - if: freed_squire
        text: You paid Jolland for him.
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
      - if: visited(hf_rudd_barefoot)
        text: Gone south barefoot.
  hf_sayer:
    name: Widow Sayer
    portrait: face_woman
    about: Lent the king four pounds. Her boy is called Wilkin.
  hf_bess:
    name: Bess Arkle
    portrait: face_old_woman
    about: Lent two pounds, and knits. She marches with her sister Mildred.
  hf_pook:
    name: Alderman Pook
    portrait: face_merchant
    about: Lent sixty pounds, and keeps the stick in a case.
  hf_sergeant:
    name: The sergeant
    portrait: face_soldier
    about: Has charge of the bailiffs' cart, and of the list.
  hf_cheerful:
    name: The cheerful man
    portrait: face_man
    about: Carries people's things, on the east road.
  hf_clerk:
    name: Jolland's clerk
    portrait: face_clerk
    about: Fourteen. He keeps the book at Thorn, and is himself entered in it.
  hf_doorless:
    name: The woman with no door
    portrait: face_woman
    about: Has three children and a bread knife.
  hf_alice:
    name: Alice Garth
    portrait: face_woman
    about: A widow, with four ewes and a tally.
  hf_old_shepherd:
    name: The old shepherd
    portrait: face_old_man
    about: Has one ewe, who is used to salt.
  hf_simkin:
    name: Old Simkin
    portrait: face_old_man
    about: Lent seven shillings, and expects to die on Friday.
  hf_sprat:
    name: Sprat
    portrait: face_man
    about: The host's cook, and its only other hired man.
  hf_drover:
    name: A Hungerfold drover
    portrait: face_man
    about: Going south, with nothing to drive.
