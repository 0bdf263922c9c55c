speakers:
  sabeth:
    name: Sabeth Noakes
    portrait: face_sabeth
    about: Mistress chandler of Wick Lane.
  oddy:
    name: Lambert Oddy
    portrait: face_oddy
    about: A pieman, and God the Father in the pageant.
  linnet:
    name: Linnet
    portrait: face_girl
    about: Sabeth's apprentice.
  isaac:
    name: Isaac Touch
    portrait: face_old_man
    about: Weighs coin at the Cross.
  cissy:
    name: Cissy Pardon
    portrait: face_old_woman
    about: Knows everything, for a hot drink.
  pinch:
    name: Pinch
    portrait: face_child
    about: A cutpurse of about nine.
  reeve_bunce:
    name: Reeve Bunce
    portrait: face_merchant
    about: Judges the butts, the pies and small crimes.
  hodge:
    name: Hodge Snuffer
    portrait: face_man
    about: Keeps the Snuffers, and its store.
  pageant_master:
    name: The Pageant Master
    portrait: face_pageant_master
    about: Valentine Crewe, who stages the Doom each Candlemas.
