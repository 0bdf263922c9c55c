vars:
  sa_scruple: {start: false, help: Stood up to Tripp in his tent.}
  sa_confided: {start: false, help: Spoke openly at the Lick's fireside.}
  sa_stitch: {start: false, help: Did something shabby at the Lick's fireside.}
  sa_owned: {start: false, help: Gave Wat a straight answer about the schedule.}
  sa_tried_idony: {start: false, help: "Went to Idony after refusing her, and has not yet tried to make it up."}
  sa_tried_hamon: {start: false, help: "Went to Hamon after refusing him, and has not yet tried to make it up."}
  sa_tried_wat: {start: false, help: "Went to Wat after refusing him, and has not yet tried to make it up."}
  sa_tide_owned: {start: false, help: The Tidewaiter has owned that he has never crossed.}
  sa_baskets: {start: false, help: Has the Brannocks' dinner basket.}
  sa_culvert: {start: false, help: Knows which paddle of the Brine Gate to lift.}
  sa_flooded: {start: false, help: Let the brine into the keep.}
  sa_flour: {start: false, help: Knows that Sukey sells at a loss.}
  sa_box_asked: {start: false, help: Has heard about Orabel's box.}
  sa_wardens_gone: {start: false, help: The street to the keep is open.}
  sa_levy_passed: {start: false, help: The inner gate is open.}
  sa_levy_bled: {start: false, help: Fought the levy and spared fewer than four.}
  sa_spared: {start: 0, min: 0, max: 6, help: Levies spared. Cleared once read.}
  sa_davy: {start: posted, words: [posted, hurt, home, dead], help: Where Davy Brannock is.}
  sa_ransom: {start: unasked, words: [unasked, carried, found, settled], help: How far Ralph Dabb's ransom has got.}
  sa_reported: {start: false, help: Hamon said on the keep roof that the king did wrong.}
  sa_unbolted: {start: false, help: Wat took the bolts off the sheds.}
  sa_sacks:
    start: 2
    min: 0
    max: 9
    show: Bread in Pantown
    show_if: visited(sa_arrive) and not visited(sa_piers_down)
    names: {0: "{days + sa_sacks > 28 ? {days + sa_sacks - 28} {days + sa_sacks == 29 ? day | days} | none}"}
    help: The town has bread for `days + sa_sacks - 28` days.
  sa_starved: {start: 0, min: 0, max: 41, help: How many of Saltry's people hunger killed. Set when the siege ends.}
  sa_slain: {start: 0, min: 0, max: 212, help: 'How many died in the assault, of both sides.'}
  sa_war_plan: {words: [undecided, gate, sea_wall, boats], help: What the Captain's council decided. Undecided only before it or in an older save.}
  sa_hat: {start: false, help: "Gave a hat to the woman with the flour, which put Jolland on his guard."}
  sa_notes: {start: false, help: "Has Jolland's list of his false names."}
  sa_ledger: {start: false, help: "Knows that Piers's four creditors are one."}
  sa_clerk: {start: false, help: "Dismissed Jolland's clerk for him."}
  sa_millers_quiet: {start: false, help: "The millers will not raid the town."}
  sa_pact: {start: false, help: "Bought the millers' quiet by threatening Piers, who will not be talked round."}
  sa_slipped: {start: false, help: "Has tried slipping out of the town."}
  sa_shroud_spoilt: {start: false, help: "Dropped Orabel's box in a pan."}
  sa_escort: {start: false, help: "Blount or Bet Sallis will walk in front to the keep."}
  sa_piers_warned: {start: false, help: "Piers was told what the roll is for, and signed."}
  sa_piers_asked: {start: false, help: "Piers has owned that the king asked him to forgive the debt."}
  sa_hamon_waived: {start: false, help: "Hamon, told the truth, gave up his claim to the tally."}
  sa_boy_saved: {start: false, help: "Saved the boy, in the assault or from the tide."}
  sa_hake_saved: {start: false, help: "Saved Hake in the assault."}
  sa_told_town: {start: false, help: "Idony told Pantown how things stand."}
  sa_sent: {start: false, help: "Has sent twenty pence from Saltry."}
  sa_paid: {start: false, help: "Tripp has paid for Saltry's names."}

items:
  sa_box:
    name: Dame Orabel's box
    description: Corded, and smelling of lavender.
    max: 1
    picture: item_cloth
