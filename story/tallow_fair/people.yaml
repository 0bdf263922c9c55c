speakers:
  sabeth:
    name: Sabeth Noakes
    portrait: face_sabeth
    about:
      - Mistress chandler of Wick Lane.
      - if: tf_sabeth != waiting
        text: She is going blind, and works by touch.
  oddy:
    name: Lambert Oddy
    portrait: face_oddy
    about:
      - A pieman, and God the Father in the pageant.
      - if: tf_pinch == shod
        text: He fed the foundling house through the famine.
  linnet:
    name: Linnet
    portrait: face_girl
    about:
      - Sabeth's apprentice.
  isaac:
    name: Isaac Touch
    portrait: face_old_man
    about:
      - Weighs coin at the Cross.
      - if: clue_coin
        text: He cut dies at the Mint until last summer.
  cissy:
    name: Cissy Pardon
    portrait: face_old_woman
    about:
      - Stone deaf. She reads lips, nearly always rightly.
  pinch:
    name: Pinch
    portrait: face_child
    about:
      - A cutpurse of about eight.
      - if: tf_pinch == shod
        text: Shod, and audible.
      - if: fair_blame == pinch
        text: He has one thumb.
  reeve_bunce:
    name: Reeve Bunce
    portrait: face_merchant
    about:
      - Judges the butts, the pies and small crimes.
      - if: visited(tf_ham)
        text: He ate the ham.
  hodge:
    name: Hodge Snuffer
    portrait: face_man
    about:
      - Keeps the Snuffers, and its store.
  pageant_master:
    name: The Pageant Master
    portrait: face_pageant_master
    about:
      - Valentine Crewe, who stages the Doom each Candlemas.
      - if: knows_marget
        text: He wrote the Captain's speeches, for Marget Dunnock to speak.
  tf_dob:
    name: Dob Lean
    portrait: face_man
    about: Plays King Glutton, with the help of two bolsters.
  tf_widow:
    name: Widow Amory
    portrait: face_old_woman
    about: Has bad hands, and a ticket for a girl.
  tf_rafe:
    name: Rafe Ollerton
    portrait: face_old_man
    about: An old archer from Over Clough, who is not going home.
  tf_scrivener:
    name: The scrivener
    portrait: face_man
    about: Writes letters. Sentiments are extra.
  tf_henwife:
    name: Goody Pullen
    portrait: face_old_woman
    about: A henwife, who used to bring the king his egg.
  tf_nance:
    name: Nance Marl
    portrait: face_girl
    about: Was told that her tally was for forty pounds.
  tf_tom:
    name: Tom the cooper
    portrait: face_man
    about: Wants to marry Nance Marl, and can read notches.
  tf_hayward:
    name: Giffard Hayward
    portrait: face_old_man
    about: Lent the beans that fed Nether Clough.
  tf_wilf:
    name: Wilf
    portrait: face_man
    about: A carter, and Empress of Babylon in your mother's gown.
  tf_bet:
    name: Bet Quill
    portrait: face_woman
    about: A fletcher from Stoke, with two rooms and a pear tree.
