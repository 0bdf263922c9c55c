vars:
  ch_bank:
    start: none
    words: [none, column, spoilt]
    help: What Idony did to the ledger that was being ruled for her.

extend:
  ch_street:
    - {text: Call on your bankers., if: hero == countess and not visited(ch_bankers), goto: ch_bankers}

scenes:
  ch_bankers:
    text:
      - Messrs Gault and Gault turn out to be one widow, with her feet in a basin. She knows you by your sevens. She has kept all your letters, and used to read the ruder ones aloud at Christmas.
      - She knows nothing about any plot. She expects the king to default tomorrow, and Saltry to be paid in people, and the boy is ruling the ledger for them. There are to be twenty-six volumes.
    choices:
      - text: If they were mine, how soon could I free them?
        reply:
          - She is very sorry. Your uncle borrowed against the tally, from her, so they are her security, and could only be bought out from income. Forty a year, if you gave up meat.
          - You ask whether she could not overlook it. She says that she borrowed it herself, from the Fishmongers' orphans.
        goto: ch_bankers_ledger
      - text: And if the tally should turn out to be worthless?
        reply:
          - Then she would have to take the pans, and six hundred in Pantown would be on the road by May. After that the Fishmongers' orphans would take her basin.
          - You had always supposed that if one followed a debt far enough one would come to somebody fat. You ask who is at the end. She says that in forty years she has never met him.
        goto: ch_bankers_ledger

  ch_bankers_ledger:
    text:
      - The boy brings volume one for your approval. Number, age, teeth, value. It is beautifully done, in red, and it is your own layout; you sent it to them when you were fifteen, for the pigs.
      - He has left no room for the name. He says that it did not seem to be needed for the total.
    choices:
      - text: Rule another column. Make it the widest.
        do: ch_bank = column
        reply:
          - You show him, and to try the width you put in the first that comes to you. Threap, Nan. It fits with an inch to spare.
          - You have now entered a child in your own books, in your own hand. It was meant as a kindness. He blots it for you.
        goto: ch_street
      - text: Upset the red ink over it.
        do: ch_bank = spoilt
        reply:
          - It goes through to page two hundred. You wait to feel that something has been prevented.
          - The boy says that it is quite all right, my lady, he can stay late. He is about ten. You hold the ruler for him until the lamp wants filling.
        goto: ch_street
