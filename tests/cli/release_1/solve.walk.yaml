# A way to `end`.
walkthrough: 1
story: Untitled
hero: ann
seed: 0
steps:
  - {in: gate, choose: Go in}
  - {in: hall, choose: Sit}
  - {expect: {scene: end}}
