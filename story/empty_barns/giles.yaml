vars:
  eb_drain:
    start: false
    help: Giles has told of the fishpond drain, and of the seed corn.

scenes:
  eb_dole:
    place: abbey_gate
    text:
      - brother_giles: Good news, it's water again, but it's warm! And there's a crust, between twelve. I don't know where they come from, I'm sure.
      - His belt goes round him twice. The crust is his dinner, and has been since Advent. You sit him down with your own, and take the ladle. At noon there are two hundred at the hatch, and the back begins to push.
    choices:
      - text: Hold the hatch against them, and serve one at a time.
        test: min(strength, 13) + random(1, 12) >= 16
        pass: eb_giles_fed
        fail: eb_hatch_gives
      - text: Ladle faster than they can push.
        test: min(speed, 13) + random(1, 12) >= 16
        pass: eb_giles_fed
        fail: eb_hatch_gives
      - text: Go out and stand among them, fasting, until the last is served.
        test: min(defence, 12) + random(1, 12) >= 15
        pass: eb_giles_fed
        fail: eb_dole_faint

  eb_hatch_gives:
    do: health -= 10
    text:
      - The hatch comes in, with you behind it, and the cauldron goes over. They get down and suck the cobbles. A girl of ten has her arm trodden on, and does not give up her place.
      - brother_giles: Good news, it's only the one arm. I did that my first week. You mustn't look at the back, that's the trick.
    choices:
      - {text: Make him finish his dinner all the same., goto: eb_giles_fed}

  eb_dole_faint:
    do: gold = gold - 8
    text:
      - About three o'clock the cobbles come up and lean on your face. When you wake your purse is lighter, and a woman who has not eaten since Sunday is putting her crust in your mouth.
      - brother_giles: Good news, you've had the dole!
    choices:
      - {text: Make him finish his dinner all the same., goto: eb_giles_fed}

  eb_giles_fed:
    do: eb_drain = true
    text:
      - He tries to put the loaf up his sleeve. You take hold of the sleeve. He eats with his back to the queue, which has known for months and looks hard at the ceiling.
      - {if: hero == knight, text: "You made a man eat all last autumn, spoon by spoon, and were told that it was treason. It is the same wrist."}
      - {if: hero == countess, text: "In the Cellarer's books this man is a quarter of a loaf a day, issued, and it balances."}
      - {if: hero == yeoman, text: "You have watched a lot of bread go into other people, and never before wished it bigger."}
      - brother_giles: Oh, that's dreadful. It's just as nice as I remembered. Shall I tell you something? There's ninety sacks of seed corn under the barn's end bay. I picked it out of the chaff, nights, going in by the dry culvert. I never told Brother Anselm. He'd have had to decide who got it.
    choices:
      - {text: Hang up the ladle., goto: eb_evening}
