# Telling the other two heroes what Tripp has owned to.
vars:
  guess_told_hamon:
    start: false
    help: Hamon was told that the sworn are to hang. Never true of the player's own hero.
  guess_told_idony:
    start: false
    help: Idony was told that the sworn are to hang. Never true of the player's own hero.
  guess_told_wat:
    start: false
    help: Wat was told that the sworn are to hang. Never true of the player's own hero.

scenes:
  guess_tell:
    return: true
