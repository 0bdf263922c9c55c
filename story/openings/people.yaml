speakers:
  wymond:
    name: Wymond
    portrait: face_youth
    about: A page of the bedchamber, twelve years old.
  tib:
    name: Tib Garlick
    portrait: face_woman
    about: Wat's elder sister, who runs Nether Clough.
  annot:
    name: Annot Garlick
    portrait: face_girl
    about: Wat's younger sister. She has taught herself to read.
  kn_fulke:
    name: Old Fulke
    portrait: face_old_man
    about: Sergeant of Hamon's night watch. He has a cough, and a pension due at Easter.
  kn_perrin:
    name: Perrin
    portrait: face_youth
    about: The youngest of the night watch. Hamon is teaching him to write his name.
  kn_hedger:
    name: The hedger
    portrait: face_man
    about: Laid hedges, while there was money for hedges.
  co_boatman:
    name: The boatman
    portrait: face_old_man
    about: Has been paid for south.
  co_gateman:
    name: The gate-man
    portrait: face_soldier
    about: Watches the dole queue for Factor Jolland, and sees who has a stick to sell.
  co_mother:
    name: The motherly woman
    portrait: face_woman
    about: Kept a shop, until the second harvest.
  ye_clerk:
    name: The clerk at the ford
    portrait: face_clerk
    about: Sits under a sack, with a book of parishes.
  ye_big_man:
    name: The big man
    portrait: face_man
    about: Robs people on the moor, since the Captain would not have him.
