vars:
  tf_act: {start: 0, min: 0, max: 3, help: "0 before the theft, 1 while the roll is stolen, 2 once it is back, 3 after leaving."}
  tf_pinch: {start: unmet, words: [unmet, barefoot, shod], help: How things stand with Pinch.}
  tf_sabeth: {start: waiting, words: [waiting, kept, told], help: What became of Sabeth's secret.}
  tf_tell: {start: false, help: Knows how to tell a paid mummer.}
  tf_back_way: {start: false, help: Knows the way into Hell's mouth.}
  tf_casting: {start: false, help: The hero can have a part in the Doom.}
  tf_backstage: {start: false, help: Came at the Pageant Master from behind.}
  tf_gently: {start: false, help: The hero took the softer course in their own matter.}
  tf_frank: {start: false, help: The hero told their lender in the queue the awkward truth.}
  tf_fond: {start: false, help: "The hero gave way to feeling over the candle, the gown or the fletcher."}
  tf_warm: {start: false, help: The letter home closed with a private word.}
  tf_asked_tib: {start: false, help: Wat's letter asked Tib what she was hiding.}
  tf_hurt: {start: 0, min: 0, max: 5, help: Revellers hurt in the last fight. Cleared once read.}
  tf_told_widow: {start: false, help: Idony told Widow Amory that Joan Ash has a mother.}
  tf_score: {start: 0, min: 0, max: 20, help: "Butts hit, or men felled in the lists. Cleared once read."}
  tf_helped_tripp: {start: false, help: The hero picked Tripp up when the roll was stolen.}
  tf_ham_hush: {start: false, help: The hero took threepence to keep quiet about the ham.}
  tf_hours:
    start: 0
    min: 0
    max: 9
    show: Time of day
    show_if: visited(tf_arrive) and tf_act < 2
    names: ["Nine o'clock", "Ten o'clock", "Eleven o'clock", Noon, "One, 4 hours to dusk", "Two, 3 hours to dusk", "Three, 2 hours to dusk", "Four, an hour to dusk", Dusk, After dark]
    help: Hours spent since nine. The theft is at 3, the auction at 6 and the Doom at 8.
  tf_at_table: {start: false, help: The hero was holding the roll at noon.}
  tf_told_gate: {words: [nothing, truth, candles, hiring, play], help: The business that the hero gave at the gate.}
  tf_told_thief: {words: [nothing, truth, dragon, hare], help: Whom the hero accused at noon.}
  tf_marked: {start: false, help: "The clerk wrote the hero down for an offence, which costs the first candle."}
  tf_inked: {start: false, help: The hero's offence was to upset the clerk's ink.}
  tf_sent_home: {start: false, help: Twenty pence went home from the fair.}
  tf_backed: {start: false, help: The friend next door holds to the toll book.}
  tf_sold: {start: false, help: The other friend has signed against the hero.}
  tf_slipped: {start: false, help: The last answer was contradicted. Cleared once read.}
  tf_owned: {start: false, help: The last answer gave up an old lie. Cleared once read.}
  tf_amended: {start: 0, min: 0, max: 7, help: Eightpences owed to the court.}
  tf_caught:
    start: 0
    min: 0
    max: 3
    show: Candles burning
    show_if: visited(tf_room) and not visited(tf_blame)
    names: [Three, Two, One, None]
    help: Candles that Jolland has put out.
  tf_flogged: {start: false, help: "Wat, or for Wat Hamon, lied for the hero, who told the truth."}
  tf_informed: {start: false, help: "The hero signed against Idony, or Idony against Hamon."}
  tf_branded: {start: false, help: The hero has an F burnt on the thumb.}
  tf_sent_for: {start: false, help: Jolland took the rest of the bill from the stake.}
