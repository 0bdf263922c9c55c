scenes:
  sa_dabb:
    text:
      - She has eight pence laid out on the drumhead and keeps counting them in case they have bred.
      - sa_dabb: You're going over? They've got my Ralph. Only prisoner of the whole war, and it had to be him.
          He went out for samphire the day after they drew lots for the ladders, and he was took. Three weeks
          in their dungeons, with his stomach. He can't have onion. Do they give them onion? I lie there thinking
          they'll be giving him onion and he'll not like to say.
    choices:
      - text: I'll carry the ransom.
        do:
          - sa_ransom = carried
          - gold += 8
        reply:
          - sa_dabb: Tell him he's not lost his place. He drew first up, and I've made them keep it for him. We've
              never had anyone first at anything.
        goto: sa_camp
      - text: I can't take it on.
        goto: sa_camp

  sa_prisoner:
    text:
      - The dungeon is the Lick's scullery. The prisoner is drying a jug, and the key is on a nail on his side
        of the door.
      - sa_ralph: Eight pence? Oh, no. Oh, that's the goose money.
      - sa_ralph: I had to walk up and down for two hours before anyone would capture me. I can't go up a ladder.
          I can't stand on a stool. And she was so pleased, she'd started knitting me something to be seen in.
      - if: hero == knight
        text: You have hanged a man for less, or at any rate carried the paper. You tell Ralph that the first up a
          ladder is generally killed two rungs from the top, and that his is the only sound appreciation of the
          position you have heard since you came.
      - if: visited(sa_piers_down)
        text: You tell him that the ladders have been burnt. He says that is all very well, but she will want
          to see the marks of the chains.
    choices:
      - text: I'll tell her something.
        do: sa_ransom = found
        reply:
          - sa_ralph: Could there be rats in it?
        goto: sa_inn
      - text: Dry the rest of the jugs with him first
        do:
          - sa_ransom = found
          - give ale
        reply:
          - He is owed nineteen pounds, for barley. He would have let it go, he says, only a man came round and
            explained how angry he was. He draws you a mug on the way out; they let him have the cellar key too.
        goto: sa_inn

  sa_dabb_answer:
    text:
      - sa_dabb: Did you see him? Is he very changed?
    choices:
      - text: He is afraid of the ladder. Here is your money.
        if: gold >= 8
        locked: You have spent her eight pence.
        do:
          - gold -= 8
          - sa_ransom = settled
          - give cheese
          - give salve
        reply:
          - sa_dabb: Well, I know he is. I do the thatch. I only made a fuss of it so he'd not feel so bad about
              being picked.
          - She looks at the knitting for a while, and then starts pulling it out. She gives you the cheese and
            the salve that she had put by for his wounds, and goes to ask the Tidewaiter what time a woman might
            get herself captured.
        goto: sa_camp
      - text: '[Lie] They refuse eight pence for so dangerous a man.'
        if: gold >= 8
        do:
          - gold -= 8
          - sa_ransom = settled
          - give 2 bread
        reply:
          - sa_dabb: Ralph?
          - if: hero == knight
            text: You say that there are chains. You say that they are a sort of iron. She lets you get to the
              end.
          - By supper it is all round the camp, and people who used to borrow his barrow without asking are sending
            over loaves. She makes you take two.
        goto: sa_camp
      - text: '[Lie] The ransom is paid. These things take time.'
        do: sa_ransom = settled
        goto: sa_dabb_cheated

  sa_dabb_cheated:
    text:
      - She thanks you, and takes the drum down to the first stone of the causeway, and sits on it facing the
        town. You keep the eight pence.
    goto: sa_camp
