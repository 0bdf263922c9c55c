vars:
  sa_scruple: {start: false, help: Stood up to Tripp in his tent.}
  sa_confided: {start: false, help: Spoke openly at the Lick's fireside.}
  sa_stitch: {start: false, help: Did something shabby at the Lick's fireside.}
  sa_owned: {start: false, help: Gave Wat a straight answer about the schedule.}
  sa_tried_idony: {start: false, help: 'Went to Idony after refusing her, and was not believed.'}
  sa_tried_hamon: {start: false, help: 'Went to Hamon after refusing him, and was not believed.'}
  sa_tried_wat: {start: false, help: 'Went to Wat after refusing him, and was not believed.'}
  sa_tide_owned: {start: false, help: The Tidewaiter has owned that he has never crossed.}
  sa_col_talks: {start: false, help: Has done enough work for Col to talk.}
  sa_baskets: {start: false, help: Has the Brannocks' dinner basket.}
  sa_culvert: {start: false, help: Knows which paddle of the Brine Gate to lift.}
  sa_flooded: {start: false, help: Let the brine into the keep.}
  sa_flour: {start: false, help: Knows that Sukey sells at a loss.}
  sa_box_asked: {start: false, help: Has heard about Orabel's box.}
  sa_wardens_gone: {start: false, help: The street to the keep is open.}
  sa_levy_passed: {start: false, help: The inner gate is open.}
  sa_levy_bled: {start: false, help: Fought the levy and spared fewer than four.}
  sa_spared: {start: 0, min: 0, max: 6, help: Levies spared. Cleared once read.}
  sa_davy: {start: posted, words: [posted, hurt, home], help: Where Davy Brannock is.}
  sa_ransom: {start: unasked, words: [unasked, carried, found, settled], help: How far Ralph Dabb's ransom has got.}
  sa_small: {start: 0, min: 0, max: 3, help: Gallons in the small pail.}
  sa_big: {start: 0, min: 0, max: 5, help: Gallons in the big pail.}
  sa_reported: {start: false, help: Hamon said on the keep roof that the king did wrong.}
  sa_unbolted: {start: false, help: Wat took the bolts off the sheds.}
  sa_put_off: {start: false, help: The hero asked Emmot to leave the schedule until morning.}

items:
  sa_box:
    name: Dame Orabel's box
    description: Corded, and smelling of lavender.
    max: 1
    picture: item_cloth
