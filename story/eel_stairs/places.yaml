places:
  ferry_landing:
    name: The Ferry
    description: A flat boat, a long rope and a river like cold gravy.
    picture: place_ferry_landing
    arrive: es_ferry
    known: visited(es_arrive)
    open: visited(es_wages)
    region: eel_stairs
    x: 14
    y: 18
  stairs_quay:
    name: The Stairs
    description: A town built down seven weirs, where the rent is paid in eels.
    picture: place_stairs_quay
    arrive: es_quay
    known: visited(es_arrive)
    open: visited(es_wages)
    region: eel_stairs
    x: 46
    y: 44
  drowned_man:
    name: The Drowned Man
    description: An alehouse with its flood marks dated up the wall.
    picture: place_drowned_man
    arrive: es_inn
    known: visited(es_arrive)
    open: visited(es_wages)
    region: eel_stairs
    x: 30
    y: 62
  sallow_mill:
    name: Sallow's Mill
    description: The best wheel on the river, and the cleanest floor.
    picture: place_sallow_mill
    arrive: es_mill
    known: visited(es_arrive)
    open: visited(es_stood)
    region: eel_stairs
    x: 72
    y: 24
  toll_house:
    name: The Toll House
    description: It sits across the last weir with a chain in its teeth.
    picture: place_toll_house
    arrive: es_toll
    known: visited(es_arrive)
    open: visited(es_wages)
    danger:
      - {if: not visited(es_won), text: Gunnora holds the chain.}
    region: eel_stairs
    x: 78
    y: 80
