speakers:
  abbot:
    name: Abbot Wulfric
    portrait: face_old_man
    about: The abbot, ninety, and thought to be wandering.
  brother_giles:
    name: Brother Giles
    portrait: face_monk
    about: Rings the dole bell.
  novice_kit:
    name: Novice Kit
    portrait: face_youth
    about: The best hand in the scriptorium.
  dame_ursel:
    name: Dame Ursel
    portrait: face_old_woman
    about: The anchoress, walled in by the garth.
  brother_mede:
    name: Brother Mede
    portrait: face_monk
    about: Keeps the bees and the infirmary.
  hosteller:
    name: Brother Hosteller
    portrait: face_priest
    about: Keeps the guest hall and its hatch, under a vow of silence.
  alis:
    name: Alis Threap
    portrait: face_woman
    about: Walked from the north with two children, to be somewhere else on Lady Day.
  sim:
    name: Sim Threap
    portrait: face_child
    about: Alis's boy. Scares crows for a crust.
  cellarer:
    name: The Cellarer
    portrait: face_cellarer
    about: Brother Anselm, who emptied the barns for the king.
