vars:
  tf_act: {start: 0, min: 0, max: 3, help: "0 before the theft, 1 while the roll is stolen, 2 once it is back, 3 after leaving."}
  tf_pinch: {start: unmet, words: [unmet, barefoot, shod], help: How things stand with Pinch.}
  tf_sabeth: {start: waiting, words: [waiting, kept, told], help: What became of Sabeth's secret.}
  tf_tell: {start: false, help: Cissy has told how to know a paid mummer.}
  tf_back_way: {start: false, help: Linnet has told the way into Hell's mouth.}
  tf_casting: {start: false, help: Heard that the Doom is short of a damned soul.}
  tf_backstage: {start: false, help: Came at the Pageant Master from behind.}
  tf_gently: {start: false, help: The hero took the softer course in their own matter.}
  tf_frank: {start: false, help: The hero told their lender in the queue the awkward truth.}
  tf_fond: {start: false, help: "The hero gave way to feeling over the candle, the gown or the fletcher."}
  tf_warm: {start: false, help: The letter home closed with a private word.}
  tf_asked_tib: {start: false, help: Wat's letter asked Tib what she was hiding.}
  tf_hurt: {start: 0, min: 0, max: 5, help: Revellers hurt in the last fight. Cleared once read.}
  tf_told_widow: {start: false, help: Idony told Widow Amory that Joan Ash has a mother.}
  tf_score: {start: 0, min: 0, max: 20, help: Butts hit. Cleared once read.}
  tf_flour_rumour: {start: false, help: The hero has heard that signers are to be given flour.}
  tf_helped_tripp: {start: false, help: The hero picked Tripp up when the roll was stolen.}
  tf_ham_hush: {start: false, help: The hero took sixpence to keep quiet about the ham.}
  tf_lad_warned: {start: false, help: The hero told a lad on the salt road to go home.}

journal:
  tf_goal_open:
    under: Goal
    if: visited(tf_arrive)
    done: tf_act >= 1
    text: Have Isaac Touch pass the Captain's coin, then open the roll at Tripp's table by the Cross.
  tf_goal_recover:
    under: Goal
    if: tf_act >= 1
    done: tf_act >= 2
    text: Get the roll back before the Pageant Master reads it out. His stage is in the Pageant Yard. Oddy the pieman or Linnet in Wick Lane will know a way on to it.
  tf_goal_leave:
    under: Goal
    if: tf_act >= 2
    done: tf_act == 3
    text: Finish your business at the fair, then tell Tripp that you are ready for Saltry.
  tf_goal_road:
    under: Goal
    if: tf_act == 3
    done: visited(sa_arrive)
    text: Take the salt road, and join the Captain's host before Saltry.
  tf_lead_sabeth:
    if: visited(tf_arrive) and tf_act < 3
    done: signed_sabeth or tf_sabeth == told
    text: Sabeth Noakes of Wick Lane is owed 88 pounds and is too busy to sign.
  tf_lead_oddy:
    if: visited(tf_arrive) and tf_act < 3
    done: signed_oddy
    text: Lambert Oddy, the pieman in the Pageant Yard, keeps leaving the queue.
  tf_lead_pinch:
    if: tf_pinch != unmet and tf_act < 3
    done: tf_pinch == shod
    text: Pinch has no shoes. There is a cobbler in Wick Lane.
  tf_lead_ham:
    if: visited(tf_butts) and tf_act < 3
    done: visited(tf_prize)
    text: Twelve hits out of twenty at the Butts wins the ham.
  tf_lead_letter:
    if: visited(tf_arrive) and tf_act < 3
    done: wrote_home
    text: You could write home from here. There is ink at the Snuffers, and a scrivener at the Butts for those who need one.
  tf_lead_hamon:
    if: visited(tf_arrive) and hero == knight and tf_act < 3
    done: visited(tf_kn_play)
    text: They are playing the king in the Pageant Yard. See it rehearsed, and see it performed after the Doom.
  tf_lead_idony:
    if: visited(tf_arrive) and hero == countess and tf_act < 3
    done: visited(tf_co_widow)
    text: A stall at the Cross is flying Saltry's colours. Look into it, and again after the Doom.
  tf_lead_wat:
    if: visited(tf_arrive) and hero == yeoman and tf_act < 3
    done: visited(tf_ye_parcel)
    text: There is a Clough man at the Butts. Find him, and the north carrier after the Doom.
  tf_lead_tell:
    if: tf_tell and tf_act < 3
    done: tf_act >= 2
    text: The Pageant Master's paid roughs have white rag stuffed in their bells. The other dancers are harmless.
  tf_lead_back:
    if: tf_back_way and tf_act < 3
    done: tf_act >= 2
    text: Hell's mouth has a back door in the Pageant Yard, and dogs who like pie.
  tf_lead_casting:
    if: tf_casting and tf_act < 3
    done: tf_act >= 2
    text: The Doom is one damned soul short. They are hearing people in the Pageant Yard.
