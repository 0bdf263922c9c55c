speakers:
  perkin:
    name: Perkin Sallow
    portrait: face_perkin
    about:
      - The miller. He lent the king all his corn, and is sorry.
      - {if: visited(es_pit), text: "He wedged the wheel himself."}
      - {if: visited(es_stood), text: "Now he grinds acorns for the town."}
  grig:
    name: Mother Grig
    portrait: face_grig
    about:
      - Eldest of the eel-wives, and the rudest.
      - {if: visited(es_mother), text: "She is Gunnora's mother."}
  elver:
    name: Elver
    portrait: face_child
    about:
      - Mother Grig's grandson, aged ten. Knows the sluices and is not to say.
      - {if: es_elver_home, text: "He is off the toll barge, under protest."}
  noll:
    name: Noll Ferryman
    portrait: face_old_man
    about:
      - Hauls the ferry.
      - {if: visited(es_rag), text: "He signalled to the ambushers, because Jolland had his tally in pawn."}
  jankin:
    name: Jankin Straw
    portrait: face_man
    about:
      - A thatcher, strong as a gate, who wants to enlist.
      - {if: clue_owed, text: "Tripp refused him because he is owed nothing."}
  avice:
    name: Avice Dunk
    portrait: face_woman
    about:
      - Keeps the Drowned Man, with her boy Lob.
      - {if: last_barge == corn, text: "He died on the quay."}
      - {if: visited(es_avice) and last_barge != corn, text: "She is saving up for a hill."}
  petronel:
    name: Sister Petronel
    portrait: face_old_woman
    about:
      - A pilgrim on her eleventh shrine.
      - {if: visited(es_shrine), text: "She does it for hire, and kneels properly in case."}
  fitch:
    name: Fitch
    portrait: face_merchant
    about:
      - Sells gear off a raft.
      - {if: visited(es_won), text: "To his shame, he has been licensed."}
  gunnora:
    name: Gunnora
    portrait: face_gunnora
    about:
      - The king's toll-keeper, who chained the river against the roll.
      - {if: gunnora_kept, text: "You left her the keys."}
      - {if: visited(es_keys) and not gunnora_kept, text: "You gave her keys to the town."}
      - {if: es_how == burnt, text: "The fire raft cost her both hands."}
  es_simon:
    name: Simon
    portrait: face_clerk
    about: Jolland's clerk. He reads out what he is given, and would like you to know that.
  es_bargemaster:
    name: The bargemaster
    portrait: face_man
    about: Commands the toll barge, and cannot add.
  es_poacher:
    name: The poacher
    portrait: face_woman
    about: Her farm is under the river.
  es_palmer:
    name: The kind pilgrim
    portrait: face_man
    about: Very clean about the knees.
  es_carter:
    name: The real Hob Carter
    portrait: face_old_man
    about: Has a cart.
  es_constable:
    name: Constable Roach
    portrait: face_man
    about: Has been counting on five pounds.
  es_tansy:
    name: Tansy
    portrait: face_woman
    about: Turns eels in the smokehouse, day and night.
  es_factor:
    name: The salt factor
    portrait: face_merchant
    about: Sells Saltry salt, and claims to know the countess.
  es_jossy:
    name: Jossy Thwaite
    portrait: face_man
    about: The carrier from Over Clough. He has no news.
  es_osbert:
    name: Osbert Tench
    portrait: face_old_man
    about: A maltster, owed forty pounds. He has joined the army without getting up.
  es_pask:
    name: Mistress Pask
    portrait: face_woman
    about: Lodges worn-out bargemen, and used to have four.
  es_ibbot:
    name: Ibbot
    portrait: face_woman
    about: A salt-boiler, whom Pantown sent to buy corn with all that it had.
