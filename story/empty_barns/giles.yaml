vars:
  eb_drain:
    start: false
    help: Giles has told of the fishpond drain, and of the seed corn.

scenes:
  eb_giles:
    text:
      - if: eb_part != after
        speaker: brother_giles
        first: Good news, it's water again, but it's warm! And there's a crust today, between eleven. Some days there's a crust. I don't know where they come from, I'm sure. I'm Giles.
        later: Good news, I've got the rope to lean on, and it rings by itself.
      - if: eb_part == after and barn_saved
        brother_giles: Good news! No, but really. Father Abbot says one sack in ten for the hatch and the rest for sowing. I hardly know how to ring for it.
      - if: eb_part == after and not barn_saved
        brother_giles: Good news, ash is very good for the ground. For when there's something to put in it. Excuse me, I'm just going to look at the bell.
    choices:
      - text: That crust is your own dinner, brother.
        if: not visited(eb_giles_caught)
        goto: eb_giles_caught
      - text: Eat this loaf. Here, where I can see you.
        if: visited(eb_giles_caught) and not visited(eb_giles_fed) and has(bread)
        do: take bread
        goto: eb_giles_fed
      - text: How do I get into the great barn?
        if: eb_part == knowing
        do: eb_drain = true
        reply:
          - brother_giles: Good news, there's a drain, from the fishpond, and if you pull the board it floods the floor. Why, what's he... With lanterns? In there?
          - He has stopped smiling. His face does not seem to know where else to go.
          - brother_giles: There's ninety sacks under the end bay. Seed corn. I picked it out of the chaff, a grain at a time, nights. I never told him, because he'd have had to decide who got it.
      - {text: Leave him to his bell., goto: eb_gate}

  eb_giles_caught:
    text:
      - His belt goes round him twice.
      - brother_giles: It's only that I ring, and they come, and it seems so rude. Nobody's told me to stop ringing. Good news, though, I've found that you can get quite a long way on the smell of the cheese.
    goto: eb_giles

  eb_giles_fed:
    do: give card_loaf
    text:
      - He tries to put it up his sleeve. You take hold of the sleeve. He eats with his back to the queue, in tiny bites, and the queue, which has known for months, looks hard at the ceiling.
      - brother_giles: Oh, that's dreadful. It's just as nice as I remembered. You must always stop and do that, you know, however busy you are. Even if people are hitting you.
      - {if: hero == knight, text: "You have made a man eat before, spoon by spoon, all last autumn, and been told that it was treason. It is the same wrist. You can get your finger and thumb round it with room to spare."}
      - {if: hero == countess, text: "A loaf is twopence. You know that now, and can remember not knowing. In the Cellarer's books this man is a quarter of a loaf a day, issued, and it balances."}
      - {if: hero == yeoman, text: "You have watched a lot of bread go into other people, and never before wished it bigger. You pick a crumb off his scapular and hand it back to him."}
    goto: eb_giles
