# Jolland beaten outright, by a hero who has both his paper and the town's books.
scenes:
  sa_four_names:
    text:
      - emmot: A creditor who is called three times at the Cross, and does not answer, has lapsed. And a person who lends under a false name is hanged. I have often thought that the two laws would go nicely together.
      - By noon all Pantown is there, and the host on the walls. Jolland's chair has been carried up, since he heard that there was to be a distraint. You wait until he is comfortable.
      - '"Master Abbot! Master Crane! Master Fell!"'
      - He has begun to get up. Then he sees whose paper you are reading from, and Emmot with her pen wet, and he turns it into crossing his legs.
    choices:
      - {text: "Widow Ince! Is the Widow Ince here?", goto: sa_four_lapsed}
      - text: Master Jolland, you look as if you knew the lady.
        reply:
          - jolland: No.
          - '"Louder, please. So that they can hear."'
          - jolland: I have never met her.
        goto: sa_four_lapsed

  sa_four_lapsed:
    do: freed_dabb = true
    text:
      - You call her three times, and leave a good long gap. A gull walks across the square.
      - emmot: Lapsed. Two hundred and six notes, nine thousand pounds. The bank is another matter, but that was the flour, and we have eaten it for nothing.
      - They go under the salt pans by the armful, and boil a very fair hundredweight.
      - {if: sa_ransom != settled or visited(sa_dabb_cheated), text: "The prisoner Ralph Dabb turns out to have been bought by Master Crane, and is let go for want of an owner."}
      - Jolland looks round for a person to do something to, and there are fifteen hundred, all looking back. His chairmen have gone to see the fire. He has to carry it home himself, upside down on his head, and at the causeway a woman starts to laugh.
    choices:
      - {text: Watch him all the way across., reply: It takes him twenty minutes. Nothing bad comes of it at all., goto: sa_tripp_last}
