speakers:
  daft_peter:
    name: Daft Peter
    portrait: face_youth
    about: Has the cards at the Tup, and a name for every one.
  widow_loach:
    name: Widow Loach
    portrait: face_old_woman
    about: Has the cards at the Drowned Man. Three husbands, all bargemen.
  long_meg:
    name: Long Meg
    portrait: face_woman
    about: Deals under Hodge's table, where she does not have to stand up.
  gaffer_samphire:
    name: Gaffer Samphire
    portrait: face_old_man
    about: Has the cards at the Lick. Plays for dinners.
  corrody_pegg:
    name: Corrody Pegg
    portrait: face_old_man
    about: Bought bed and board at the abbey for life, and is well ahead.
  widow_quatrain:
    name: Widow Quatrain
    portrait: face_old_woman
    about: The best player in the kingdom. Sits opposite an empty stool.
