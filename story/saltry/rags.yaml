scenes:
  sa_rags:
    text:
      - Her name is Bet Sallis. She takes you for somebody's maid, and lets you hold one end while she winds.
        Underneath, the cracks go down to the pink.
      - sa_bet: There used to be goose grease, a pot to each pan, Saturdays. Then five years back it stopped. Some
          clever devil up at the keep.
      - Four pounds six shillings a year. You were fourteen, and found it all by yourself, under Sundries. You got
        threepence.
    choices:
      - text: It was me. I thought it was for the hinges.
        goto: sa_rags_told
      - text: Buy a pot from the carter, and say nothing (6 pence)
        if: gold >= 6
        locked: Grease is sixpence a pot.
        do: gold -= 6
        goto: sa_rags_paid
      - text: How dreadful. I must be getting on.
        reply:
          - She says to mind the step, and holds the door for you with her elbow. You notice that everybody in
            Pantown opens doors with their elbows.
        goto: sa_town

  sa_rags_told:
    do: health -= 3
    text:
      - She looks under your hood. She begins a curtsey, changes her mind at the bottom of it, and comes up and
        slaps your face. It hurts her a good deal more than it does you.
      - sa_bet: Hinges. What did you spend it on, the threepence?
      - A ruler, you say. She asks if it was a good one. You say that you have it still, and she says well, that's
        something, and gives you the rag to finish, since you know so much.
    goto: sa_town

  sa_rags_paid:
    do: give smoked_eel
    text:
      - She works it in a finger at a time, with her eyes shut, and then calls the neighbours. The pot goes down
        the row and is back in ten minutes, wiped.
      - sa_bet: You're a good girl. You want to get a place with somebody decent. If you ever meet the one that
          stopped it, you tell her from me.
      - She tells you what to tell her. There are two words in it that you will have to look up, and you promise to pass it on. Then she makes you take
        an eel.
    goto: sa_town
