# soft-lock: The ann can get stuck. The point of no return is choosing “Jump” in `gate`. Play can then only go round `pit`, and no link leads on to an ending.
walkthrough: 1
story: Untitled
hero: ann
seed: 0
steps:
  - {in: gate, choose: Jump}
  - {expect: {scene: pit}}
