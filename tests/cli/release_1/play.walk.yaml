walkthrough: 1
story: Untitled
hero: ann
seed: 1006274412
steps:
  - {in: gate, choose: Go in}
