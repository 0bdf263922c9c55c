scenes:
  sa_books:
    text:
      - emmot: You never asked before, my lady. You asked for the totals.
      - The totals were always beautiful. Underneath them, since the first bad harvest, Saltry has sold the
        tapestries,
        the lead off the roof and your mother's harp. This winter there is a new creditor on every line, and the
        same two words in the column for security. "The pledged."
      - emmot: He has borrowed nine thousand against them. If the tally is not presented, the lenders take the
          pans. That is six hundred and four people with no work by May.
    choices:
      - text: What did I cost, in the famine?
        do: give bread
        reply:
          - emmot: Fourteen pounds a year. You had white bread until the second Christmas. He had it sent up under
              a cloth, and told you that everybody did.
          - You remember the cloth. You remember saying that it was a bit dry. You ask for a loaf of what
            everybody did have, and she weighs it out. It is grey.
        goto: sa_emmot
      - text: There is a mistake on this page.
        do: gold += 3
        reply:
          - 'There is: threepence, in your favour, carried wrongly in January. Emmot looks at it as if it had
            spoken. She pays you out of the till. You go down the column twice more, hunting for the other nine
            thousand pounds.'
        goto: sa_emmot

  sa_father:
    text:
      - They have given him a sword and a hound. He was frightened of dogs. The carver has run out of money at
        the knees, and from there down your father is a block.
      - He lent the king everything in one afternoon, because the king came himself and had holes in his gloves.
        He came up afterwards and sat on your bed, and said that he had done something either very good or very
        stupid, and would you look over the figures.
    choices:
      - text: Tell him that the figures were wrong
        goto: sa_father_told
      - text: Leave a penny on the block
        if: gold >= 1
        do:
          - gold -= 1
          - health += 10
        reply:
          - Toward the feet. You earned it yourself. You know now that it would
            buy half a loaf, and you tell him that too, since he would never have guessed.
        goto: sa_chapel

  sa_arithmetic:
    text:
      - Hamon is oiling the Lick's hinges, unasked. Wat has got hold of a turnip and is cutting it in three with
        great fairness.
      - wat: So if the king pays up, you're rich. And if he doesn't?
      - You explain that in that case the house receives the security.
      - wat: And what's that when it's at home?
    choices:
      - text: People. Thirteen thousand of them.
        do: sa_confided = true
        reply:
          - He chews for a while.
          - wat: What would you do with them all?
          - Nobody has asked you that. You say that they would be put to the pans, you suppose, and housed. You
            hear yourself say "housed".
          - wat: Well, you'd be better than some. You'd get their names right.
          - You could not name enough of them to fill a pew. He gives you the big piece of turnip.
        goto: sa_inn
      - text: Assets in the north. It's technical.
        do: sa_stitch = true
        reply:
          - wat: I'm from the north. I never saw any.
          - You say that they are widely scattered. Across the room the hinge has stopped squeaking, and Hamon
            goes on oiling it. You sit very straight, and the stick presses where it has pressed since November,
            on a place that has gone quite numb.
        goto: sa_inn

  sa_father_told:
    text:
      - You go through it in an undertone, head by head. He should have asked for land, or the customs. He should
        have asked what "tenants, with their issue" meant. You were sixteen, and you read that line, and you
        corrected the spelling.
    goto: sa_chapel
