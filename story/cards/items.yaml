# Nothing outside this folder reads these, and no shop buys them.
items:
  pack_knights: {name: Two Toms, card: knights, max: 1, picture: war_knights, description: Peter has drawn a smile on both horses.}
  pack_ram: {name: The Battering Ram, card: battering_ram, max: 1, picture: war_battering_ram, description: It has a nail hole at the top.}
  pack_pickled: {name: Pickled, card: pickled, max: 1, picture: war_pickled, description: Half an inch thick.}
  pack_barge: {name: The War Barge, card: war_barge, max: 1, picture: war_war_barge, description: "Oak-smoked, for twelve years."}
  pack_drummer: {name: The Drummer, card: drummer, max: 1, picture: war_drummer, description: Curved to the shape of a forearm.}
  pack_siege_train: {name: The Siege Train, card: siege_train, max: 1, picture: war_siege_train, description: Lately the property of a family of five.}
  pack_sanctuary: {name: Sanctuary, card: sanctuary, max: 1, picture: war_sanctuary, description: One corner has been boiled.}
  pack_shield_wall: {name: The Shield Wall, card: shield_wall, max: 1, picture: war_shield_wall, description: Soft as flannel.}
  pack_armoury: {name: The Armoury, card: armoury, max: 1, picture: war_armoury, description: Pegg has outlived the man who painted it.}
  pack_iron_host: {name: The Iron Host, card: iron_host, max: 1, picture: war_iron_host, description: "Folded in four, with the print of a table leg."}
  pack_ransom: {name: The King's Ransom, card: kings_ransom, max: 1, picture: war_kings_ransom, description: Never played.}
