scenes:
  knight_start:
    place: muniment_room
    text: The chest is open, and you did not open it.
    goto: hf_arrive
  countess_start:
    place: saltry_postern
    text: Your uncle holds the boat steady and does not look at you.
    goto: hf_arrive
  yeoman_start:
    place: drove_road
    text: You have sixpence and two onions.
    goto: hf_arrive
