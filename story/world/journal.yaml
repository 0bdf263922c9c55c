journal:
  roll_hawise:
    under: Signed
    if: signed_hawise
    text: Hawise Crake, drover, of Hungerfold. Owed 6 pounds 4 shillings.
  roll_ede:
    under: Signed
    if: signed_ede
    text: Ede Mould, farmer, of Hungerfold. Owed 3 pounds 10 shillings.
  roll_perkin:
    under: Signed
    if: signed_perkin
    text: Perkin Sallow, miller, of Eel Stairs. Owed 212 pounds.
  roll_grig:
    under: Signed
    if: signed_grig
    text: Mother Grig, eel-wife, of Eel Stairs. Owed 9 pounds and an eel.
  roll_sabeth:
    under: Signed
    if: signed_sabeth
    text: Sabeth Noakes, chandler, of Tallow Fair. Owed 88 pounds.
  roll_oddy:
    under: Signed
    if: signed_oddy
    text: Lambert Oddy, pieman, of Tallow Fair. Owed 31 pounds 5 shillings.
  roll_orabel:
    under: Signed
    if: signed_orabel
    text: Dame Orabel, nurse, of Saltry. Owed 14 pounds.
  roll_col:
    under: Signed
    if: signed_col
    text: Col Brannock, pan-master, of Saltry. Owed 47 pounds.
