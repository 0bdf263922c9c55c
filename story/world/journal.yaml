journal:
  stake_lead:
    if: visited(hf_arrive) and not visited(ch_arrive)
    text: "Keep {hero == knight ? your men in gaol | {hero == countess ? Saltry's flour | the rent at home}} at 4 or more by Lady Day, or {hero == yeoman ? your sisters will pay for it | there will be deaths}. Each road between towns takes 1: none if you leave with time in hand, and 2 if you leave late. Twenty pence sent from a town adds 1."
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
