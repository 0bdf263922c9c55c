speakers:
  orabel:
    name: Dame Orabel
    portrait: face_orabel
    about:
    - Nurse to two generations of Saltry, turned out of the keep.
    - if: visited(sa_box_home)
      text: She has her shroud back, and is in no hurry.
  col:
    name: Col Brannock
    portrait: face_col
    about:
    - Pan-master, and treasurer of the burial club.
    - if: sa_baskets
      text: He lent the club's money without a vote.
  davy:
    name: Davy Brannock
    portrait: face_youth
    about:
    - Sixteen, and has been given a pike.
    - if: sa_davy == home
      text: Now guards the pails.
    - if: sa_davy == dead
      text: Killed on the gate, on Monday.
    - if: sa_davy == hurt
      text: You broke his arm.
  sukey:
    name: Sukey Lugg
    portrait: face_woman
    about:
    - Runs salt past both armies.
    - if: visited(sa_sukey_secret)
      text: Piers pays her to feed the town and call it smuggling.
  tidewaiter:
    name: The Tidewaiter
    portrait: face_old_man
    about:
    - Calls the tides on the causeway.
    - if: visited(sa_tide_walk)
      text: Has been across.
    - if: visited(sa_drowning)
      text: Drowned at twenty past two.
  goody_lick:
    name: Goody Lick
    portrait: face_old_woman
    about:
    - Keeps the Lick.
    - if: visited(sa_honey_open)
      text: Has tasted honey, and holds it against you.
  emmot:
    name: Emmot Reckoner
    portrait: face_clerk
    about:
    - Keeps Saltry's books, and its company store.
    - if: visited(sa_names)
      text: She has the names of the pledged by heart.
  warden_hake:
    name: Warden Hake
    portrait: face_soldier
    about:
    - Commands the pan wardens.
    - if: visited(sa_hake_yields)
      text: He only wanted to be asked nicely.
    - if: visited(sa_stormed) and not sa_hake_saved
      text: Killed at his gate.
  piers:
    name: Piers
    portrait: face_piers
    about:
    - Idony's uncle and guardian, who holds the keep.
    - if: piers_steward
      text: Signed for the house, and stays as its steward.
    - if: visited(sa_after_piers) and not piers_steward
      text: Signed for the house, and was put on a boat.
  sa_dabb:
    name: Mistress Dabb
    portrait: face_woman
    about: Of the Captain's host. Her husband is the only prisoner of the war.
  sa_ralph:
    name: Ralph Dabb
    portrait: face_clerk
    about: A prisoner at the Lick, by his own efforts.
  sa_blount:
    name: Sergeant Blount
    portrait: face_soldier
    about: Stokes a salt pan. He kept the king's door until you dismissed him.
  sa_bet:
    name: Bet Sallis
    portrait: face_woman
    about: Rakes salt, and has done without goose grease for five years.
  sa_dot:
    name: Dot
    portrait: face_girl
    about: Eight, of Pantown. Throws stones at gulls.
  sa_gaunt:
    name: Miller Gaunt
    portrait: face_merchant
    about: Chairs the millers' committee, and wants something to take home.
  sa_carpenter:
    name: The carpenter
    portrait: face_old_man
    about: Makes the host's ladders.
