places:
  muniment_room:
    name: The Muniment Room
    description: Where the king's household keeps its papers, and the marshal keeps the key.
    picture: place_muniment_room
    music: title
  saltry_postern:
    name: The Postern
    description: A wet little door on the seaward side of Saltry Keep.
    picture: place_saltry_postern
    music: title
  drove_road:
    name: The Drove Road
    description: Sixty miles of hoofprints, all pointing south.
    picture: place_drove_road
    music: title
