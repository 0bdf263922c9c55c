speakers:
  orde:
    name: Justiciar Orde
    portrait: face_old_woman
    about: Head of the Council, who will govern for the princess.
  ela:
    name: Princess Ela
    portrait: face_child
    about: The heir. She is six.
  nym:
    name: Nym Foil
    portrait: face_clerk
    about: Under-keeper of the tally loft.
  wright:
    name: Mistress Wright
    portrait: face_woman
    about: Master carpenter, with a large order.
  moneyer:
    name: Gervase Moneyer
    portrait: face_old_man
    about: Strikes the king's pennies.
  tabitha:
    name: Tabitha Score
    portrait: face_woman
    about: Keeps the Last Penny.
  uncle:
    name: Uncle Pledger
    portrait: face_merchant
    about: Pawnbroker and armourer in Counter Street.
  sergeant_bray:
    name: Sergeant Bray
    portrait: face_soldier
    about: Has the watch at Pay Gate. Sir Hamon trained her.
