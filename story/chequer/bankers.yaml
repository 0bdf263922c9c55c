vars:
  ch_bank:
    start: none
    words: [none, column, spoilt]
    help: What Idony did to the ledger that was being ruled for her.

extend:
  ch_small:
    - {text: Knock up your bankers and ask what each way would cost Saltry. (a watch), if: hero == countess and not visited(ch_bankers) and ch_watches >= 1, do: ch_watches -= 1, goto: ch_bankers}

scenes:
  ch_bankers:
    text:
      - Messrs Gault and Gault turn out to be one widow, with her feet in a basin. She knows you by your sevens. She has kept all your letters, and used to read the ruder ones aloud at Christmas.
      - ch_gault: You'll have come about tomorrow's delivery. He can't pay, so it'll be people. The boy's ruling the ledger now. It runs to twenty-six volumes.
    choices:
      - text: If they were mine, how soon could I free them?
        reply:
          - ch_gault: Oh, my dear, they're my security. Your uncle borrowed on them. You could buy them out from income. Forty a year, if you gave up meat.
          - ch_gault: I'd overlook it if it were mine. I had it from the Fishmongers' orphans.
        goto: ch_bankers_ledger
      - text: And if the tally should turn out to be worthless?
        reply:
          - ch_gault: Then I take whatever's left of Saltry, and Pantown's on the road by May. And then the Fishmongers' orphans take my basin.
          - You had always supposed that if one followed a debt far enough one would come to somebody fat.
          - ch_gault: Forty years, and I've never met him.
        goto: ch_bankers_ledger

  ch_bankers_ledger:
    text:
      - The boy brings volume one for your approval. Number, age, teeth, value. It is beautifully done, in red, and it is your own layout; you sent it to them when you were fifteen, for the pigs.
      - He has left no room for the name. It did not seem to be needed for the total.
    choices:
      - text: Rule another column. Make it the widest.
        do: ch_bank = column
        reply:
          - You show him, and to try the width you put in the first that comes to you. Threap, Nan. It fits with an inch to spare.
          - You have now entered a child in your own books, in your own hand. It was meant as a kindness. He blots it for you.
        goto: ch_turn
      - text: Upset the red ink over it.
        do: ch_bank = spoilt
        reply:
          - It goes through to page two hundred. You wait to feel that something has been prevented.
          - It is quite all right, my lady; he can stay late. He is about ten. You hold the ruler for him until the lamp wants filling.
        goto: ch_turn
