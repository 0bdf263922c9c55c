regions:
  hungerfold:
    name: Hungerfold
    description: Sheep country, at Martinmas. The snow came early and the bailiffs came with it.
    picture: region_hungerfold
    music: hungerfold
  eel_stairs:
    name: Eel Stairs
    description: Advent, and the river is up. Everything bound south goes down seven weirs and past one woman.
    picture: region_eel_stairs
    music: eel_stairs
  tallow_fair:
    name: Tallow Fair
    description: Candlemas. A town with nothing to eat has put on its masks and lit everything it owns.
    picture: region_tallow_fair
    music: tallow_fair
  saltry:
    name: Saltry
    description: Lent, on a flat white coast. The Captain's host has been looking at the keep since autumn.
    picture: region_saltry
    music: saltry
  empty_barns:
    name: The Empty Barns
    description: The abbey that fed the country for three years. Ten days to quarter-day.
    picture: region_empty_barns
    music: empty_barns
  chequer:
    name: The Chequer
    description: The capital, named for the table where its money is counted. Tomorrow is Lady Day.
    picture: region_chequer
    music: chequer
