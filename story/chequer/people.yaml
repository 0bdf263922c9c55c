speakers:
  orde:
    name: Justiciar Orde
    portrait: face_old_woman
    about:
      - Head of the Council, who will govern for the princess.
      - {if: visited(ch_exam_passed), text: She has heard your evidence and taken care not to understand it.}
  ela:
    name: Princess Ela
    portrait: face_child
    about:
      - The heir. She is six.
      - {if: visited(ch_ring_given), text: She wears her mother's ring on her thumb.}
  nym:
    name: Nym Foil
    portrait: face_clerk
    about:
      - Under-keeper of the tally loft.
      - {if: visited(ch_well), text: "He dreams of it burning, and wakes refreshed."}
  wright:
    name: Mistress Wright
    portrait: face_woman
    about:
      - Master carpenter, with a large order.
      - {if: visited(ch_wright_told), text: "She knows now what it is for, and has stopped whistling."}
  moneyer:
    name: Gervase Moneyer
    portrait: face_old_man
    about:
      - Strikes the king's pennies.
      - {if: visited(ch_crown), text: "In January he struck the crown, into pennies."}
  tabitha:
    name: Tabitha Score
    portrait: face_woman
    about:
      - Keeps the Last Penny.
      - {if: visited(ch_windows), text: "She has let every window on the Yard, and is sick about it."}
  uncle:
    name: Uncle Pledger
    portrait: face_merchant
    about:
      - Pawnbroker and armourer in Counter Street.
      - {if: visited(ch_ring_redeemed), text: Something of his has been redeemed.}
  sergeant_bray:
    name: Sergeant Bray
    portrait: face_soldier
    about:
      - Has the watch at Pay Gate. Sir Hamon trained her.
      - {if: ch_bray_off, text: Her twelve men will not be in the hall.}
  ch_dace:
    name: Captain Dace
    portrait: face_soldier
    about: Commands the king's guard, and has been given one thing to do.
  ch_joyce:
    name: Joyce
    portrait: face_girl
    about: Under-cook at the palace.
  ch_gault:
    name: Widow Gault
    portrait: face_old_woman
    about: Both of Saltry's bankers.
  ch_hangman:
    name: The hangman
    portrait: face_man
    about: Generally does four a year.
  ch_matty:
    name: Old Matty
    portrait: face_old_man
    about: Taught Wat walling. Valued at fourpence.
