speakers:
  orabel:
    name: Dame Orabel
    portrait: face_orabel
    about: Nurse to two generations of Saltry, turned out of the keep.
  col:
    name: Col Brannock
    portrait: face_col
    about: Pan-master, and treasurer of the burial club.
  davy:
    name: Davy Brannock
    portrait: face_youth
    about: Sixteen, and has been given a pike.
  sukey:
    name: Sukey Lugg
    portrait: face_woman
    about: Runs salt past both armies.
  tidewaiter:
    name: The Tidewaiter
    portrait: face_old_man
    about: Calls the tides on the causeway.
  goody_lick:
    name: Goody Lick
    portrait: face_old_woman
    about: Keeps the Lick.
  emmot:
    name: Emmot Reckoner
    portrait: face_clerk
    about: Keeps Saltry's books, and its company store.
  warden_hake:
    name: Warden Hake
    portrait: face_soldier
    about: Commands the pan wardens.
  piers:
    name: Piers
    portrait: face_piers
    about: Idony's uncle and guardian, who holds the keep.
