journal:
  hf_goal_captain:
    under: Goal
    if: visited(hf_arrive)
    done: visited(hf_hired)
    text: Find Captain Lammas. Her camp is over the hill, by the short east road or the long west one.
  hf_goal_witness:
    under: Goal
    if: visited(hf_hired)
    done: visited(hf_witnessed)
    text: Have Father Odo, the priest on the green, witness the oath-roll.
  hf_goal_pound:
    under: Goal
    if: visited(hf_witnessed)
    done: visited(hf_won)
    text: See the Crown Pound opened. It takes a day, and if you leave none the host will break in. Leave with two more in hand, and the road will cost {hero == knight ? your men in gaol | {hero == countess ? Saltry's flour | the rent at home}} nothing.
  hf_goal_south:
    under: Goal
    if: visited(hf_won)
    done: visited(es_arrive)
    text: Go south through the pound to Eel Stairs. Two days in hand will be of use to your own people.
  hf_lead_thieves:
    if: hf_warned and visited(hf_arrive) and not visited(hf_camp_first)
    text: Thieves hold the east road. Arm at the store, or go west by the High Folds, which takes a day.
  hf_lead_dean:
    if: (hf_dean != lost or visited(hf_hired)) and (hf_dean == home or not visited(hf_depart))
    done: hf_dean == home
    text: Bring Hawise Crake her dog Dean, from the High Folds (a day). {visited(hf_hired) ? She might then sign.}
  hf_lead_oats:
    if: (hf_oats != none or visited(hf_hired)) and not visited(hf_oats_lost) and not visited(hf_depart)
    done: hf_oats == got or hf_oats == home
    text: Get the Moulds' seed oats off the bailiffs' cart (a day). {visited(hf_hired) ? They might then sign.}
  hf_lead_wood:
    if: (hf_wood != none or visited(hf_witnessed)) and not visited(hf_depart)
    done: hf_wood == cut or hf_wood == given
    text: Father Odo is burning the pews to warm the sick. There is an ash down on the fell (a day).
  hf_lead_evidence:
    if: visited(hf_witnessed) and not visited(hf_won) and not hf_retained
    done: visited(hf_mutton) and visited(hf_thorn_page)
    text: The Distrainer might yield to paper. Learn his orders by following the barrow (a day), and who holds the village's sticks at Thorn (2 days).
  hf_lead_mab:
    if: visited(hf_mab_terms) and not visited(hf_won)
    done: visited(hf_creep_told)
    text: Mab knows a way into the Crown Pound.
  hf_lead_password:
    if: hf_password and not visited(hf_won)
    text: At the pound gate a valuer says, "Less than you think."
  hf_lead_knight:
    if: visited(hf_squire_knight) and not visited(hf_depart)
    done: visited(hf_letter)
    text: The squire's knight went for help in August. Ask at the tavern, and then tell the squire.
  hf_lead_squire:
    if: freed_squire or (visited(hf_jolland_goes) and not visited(hf_depart))
    done: freed_squire
    text: Jolland will take Squire Aylwin for his knight's debt when the host leaves, unless he is paid 25 pence.
  hf_lead_home:
    if: visited(hf_hired) and hf_flour == none and not visited(hf_depart)
    done: hf_sent_home
    text: At the south gate Tripp pays eightpence a name, and will send 20 pence to your own people.
  hf_lead_retained:
    if: hf_retained and not visited(sa_arrive)
    text: You are Jolland's servant in law. No officer or court will hear you against him.
