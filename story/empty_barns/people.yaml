speakers:
  abbot:
    name: Abbot Wulfric
    portrait: face_old_man
    about:
      - The abbot, ninety, and thought to be wandering.
      - if: eb_stair or eb_part == after
        text: He follows everything.
  brother_giles:
    name: Brother Giles
    portrait: face_monk
    about:
      - Rings the dole bell.
      - if: visited(eb_dole) or visited(eb_giles_fed)
        text: The dole is his own dinner.
  novice_kit:
    name: Novice Kit
    portrait: face_youth
    about:
      - The best hand in the scriptorium.
      - if: visited(eb_night)
        text: He wrote out the warrants. His mother's was the ninetieth.
  dame_ursel:
    name: Dame Ursel
    portrait: face_old_woman
    about:
      - The anchoress, walled in by the garth.
  brother_mede:
    name: Brother Mede
    portrait: face_monk
    about:
      - Keeps the bees and the infirmary.
      - if: visited(eb_poppy)
        text: He mixes poppy for a patient at the Chequer, who will not see out Easter.
  hosteller:
    name: Brother Hosteller
    portrait: face_priest
    about:
      - Keeps the guest hall and its hatch, under a vow of silence, with a slate.
      - if: eb_part == after
        text: Released from it, he has nothing to say.
  alis:
    name: Alis Threap
    portrait: face_woman
    about:
      - Walked from the north with two children, to be somewhere else on Lady Day.
      - if: eb_part != guest
        text: If the lenders hang, her children go free. She has asked for nothing.
  sim:
    name: Sim Threap
    portrait: face_child
    about:
      - Alis's boy. Scares crows for a crust.
      - if: visited(eb_beans)
        text: He is valued at eightpence.
      - if: jolland_got == sim
        text: Jolland has him.
  cellarer:
    name: The Cellarer
    portrait: face_cellarer
    about:
      - Brother Anselm, who emptied the barns for the king.
      - if: eb_part == after
        text: The plan was his sum. He would like to be shown a mistake in it.
  eb_courier:
    name: The courier
    portrait: face_soldier
    about: Carries the sheriffs' post, and does not read it.
