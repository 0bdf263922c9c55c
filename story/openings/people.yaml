speakers:
  wymond:
    name: Wymond
    portrait: face_youth
    about: A page of the bedchamber, twelve years old.
  tib:
    name: Tib Garlick
    portrait: face_woman
    about: Wat's elder sister, who runs Nether Clough.
  annot:
    name: Annot Garlick
    portrait: face_girl
    about: Wat's younger sister. She has taught herself to read.
