speakers:
  perkin:
    name: Perkin Sallow
    portrait: face_perkin
    about: The miller. His wheel has not turned since he lent the king its corn.
  grig:
    name: Mother Grig
    portrait: face_grig
    about: Eldest of the eel-wives, and the rudest.
  elver:
    name: Elver
    portrait: face_child
    about: Ten. Bails the toll barge against his grandmother's arrears.
  noll:
    name: Noll Ferryman
    portrait: face_old_man
    about: Hauls the ferry.
  jankin:
    name: Jankin Straw
    portrait: face_man
    about: A thatcher, strong as a gate, who wants to enlist.
  avice:
    name: Avice Dunk
    portrait: face_woman
    about: Keeps the Drowned Man.
  petronel:
    name: Sister Petronel
    portrait: face_old_woman
    about: A pilgrim on her eleventh shrine.
  fitch:
    name: Fitch
    portrait: face_merchant
    about: Sells gear off a raft.
  gunnora:
    name: Gunnora
    portrait: face_gunnora
    about: Keeps the toll, and lets no rebel paper down the river.
