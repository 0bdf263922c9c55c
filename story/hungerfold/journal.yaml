journal:
  hf_goal_captain:
    under: Goal
    if: visited(hf_arrive)
    done: visited(hf_hired)
    text: Find Captain Lammas. Her camp is over the hill, by the east road or the west.
  hf_goal_witness:
    under: Goal
    if: visited(hf_hired)
    done: visited(hf_witnessed)
    text: Have Father Odo, on the green, witness the oath-roll.
  hf_goal_pound:
    under: Goal
    if: visited(hf_witnessed)
    done: visited(hf_won)
    text: Open the Crown Pound. The child at the well knows one way in, and the Tup knows another.
  hf_goal_south:
    under: Goal
    if: visited(hf_won)
    done: visited(es_arrive)
    text: Finish your business in Hungerfold, then go south through the pound to Eel Stairs.
  hf_lead_signers:
    if: visited(hf_hired)
    done: (signed_hawise and signed_ede) or visited(hf_depart)
    text: Hawise Crake and the Moulds are owed, and might sign for someone who had done them a kindness.
  hf_lead_password:
    if: hf_password
    done: visited(hf_won)
    text: At the pound gate a valuer says, "Less than you think."
