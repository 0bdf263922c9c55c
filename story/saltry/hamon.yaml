scenes:
  sa_hand:
    text:
      - Every mile from Tallow Fair you have been getting ready for this. Whoever forged your confession is a
        great lord, with money and a grudge, and here is one.
        You have the forger's hand by heart, every letter leaning back like a man hauling on a rope.
      - Emmot turns the day-book round. "Candles for the keep, none. Tell them I prefer it. P."
      - It is small and upright and it leans, if anything, forward.
    choices:
      - text: He might have disguised it. Show me all of it.
        do: health -= 2
        reply:
          - emmot: He has written in this book on six thousand, two hundred and four days, once with a broken
              wrist. I do not think he has the imagination.
          - You go through every volume by a bad light, until your head splits. You had been counting on him.
        goto: sa_emmot
      - text: Who else writes to this house?
        do: gold += 2
        reply:
          - emmot: Creditors. And the king, once, when the old count died. Her ladyship kept that. He sent a man
              sixty miles with it, and the man had orders to ask if she was sleeping.
          - Yes, you say. That is like him. You find that you have straightened everything on the counter, and
            Emmot pays you twopence for it, since it was on her list.
        goto: sa_emmot

  sa_watch:
    text:
      - Wat goes up early. Idony says that she is not tired, explains the salt tax, and falls asleep in the middle
        of a fraction.
      - The coat has dropped open. The seam is a foot from your hand, and there is a knife on the table,
        with cheese on it. One door, unbarred. You could be over the causeway by the morning road and have the
        name by breakfast.
      - if: sa_scruple
        text: You told Tripp that you did not rob girls. You notice that you have nevertheless counted the stitches.
    choices:
      - text: Move the knife away and sit by the door
        goto: sa_watch_door
      - text: Wake her, and tell her what Tripp wants
        goto: sa_watch_told
      - text: Try one stitch
        goto: sa_watch_stitch

  sa_watch_door:
    do: health = max_health
    text:
      - You take the stool to the door, which is where you think best. For thirty years there was someone asleep
        behind you, and you never had to wonder if it was the right person. He used to call through the wood,
        about three, to ask if you wanted a blanket.
      - About three, somebody puts a blanket on you. It is Goody Lick, who says it is so that she will have something
        to carry you out in.
    goto: sa_inn

  sa_watch_told:
    do: sa_confided = true
    text:
      - 'You give it as a report: the price, who set it, the position of the knife. She listens with her back
        pressed to the settle.'
      - idony: And you woke me up to say that you might rob me.
      - You say that it seemed irregular not to.
      - idony: What will you do with the name, when you have it?
      - Take it to the king, you say. And then he will tell you what to do. She opens her mouth, looks at you,
        and for once shuts it.
    goto: sa_inn

  sa_watch_stitch:
    do: sa_stitch = true
    text:
      - It is very good sewing. The one stitch takes as long as a sermon, and parts with a noise that you would
        have heard through an oak door.
      - She mutters, "Carry the four," and pulls the coat round her. Her wrist is about as thick as a spear shaft.
        You put down the knife, and then, as there seems to be nothing else you are fit for, you wash it.
    goto: sa_inn
