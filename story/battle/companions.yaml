companions:
  guardian: {name: Guardian, sprite: guardian, mind: guard, description: Stands in front of you and takes what was meant for you.}
  hound: {name: Hound, sprite: hound, mind: nearest, description: Goes for whoever is nearest.}
  cutpurse: {name: Cutpurse, sprite: cutpurse, mind: weakest, description: Finishes off the weakest and picks up coins on the way.}

  ally_hamon: {name: Hamon, sprite: knight, mind: guard, health: 8, speed: 4, strength: 7, defence: 7}
  ally_idony: {name: Idony, sprite: countess, mind: weakest, shot: shot_knife, health: 4, speed: 9, strength: 3, defence: 3}
  ally_wat: {name: Wat, sprite: yeoman, mind: nearest, shot: shot_arrow, health: 6, speed: 3, strength: 6, defence: 5}
  drover_dog: {name: Drover's dog, sprite: drover_dog, mind: nearest, health: 3, speed: 8, strength: 2, defence: 3}
  eeler: {name: Eeler, sprite: eeler, mind: nearest, shot: shot_thrust, health: 3, speed: 3, strength: 2, defence: 3}
  neighbour: {name: Neighbour, sprite: neighbour, mind: nearest, health: 2, speed: 6, strength: 6, defence: 3}
