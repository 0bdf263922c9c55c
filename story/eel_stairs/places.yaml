places:
  ferry_landing:
    name: The Ferry
    description: A flat boat, a long rope and a river the colour of gravy.
    picture: place_ferry_landing
    region: eel_stairs
    x: 14
    y: 18
  stairs_quay:
    name: The Stairs
    description: A town built down seven weirs, where the rent is paid in eels.
    picture: place_stairs_quay
    region: eel_stairs
    x: 46
    y: 44
  drowned_man:
    name: The Drowned Man
    description: An alehouse with its flood marks dated up the wall.
    picture: place_drowned_man
    region: eel_stairs
    x: 30
    y: 62
  sallow_mill:
    name: Sallow's Mill
    description: The best wheel on the river, standing still.
    picture: place_sallow_mill
    region: eel_stairs
    x: 72
    y: 24
  toll_house:
    name: The Toll House
    description: It sits across the last weir with a chain in its teeth.
    picture: place_toll_house
    region: eel_stairs
    x: 78
    y: 80
