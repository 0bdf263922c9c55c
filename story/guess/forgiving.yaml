# Asking lenders to forgive the debt. A broken stick leaves no gap, so no stranger is fetched for it.
vars:
  forgave_hawise:
    start: false
    help: Hawise broke her tally, and is off the roll.
  forgave_perkin:
    start: false
    help: Perkin broke his tally, and is off the roll.
  forgave_oddy:
    start: false
    help: Oddy broke his tally, and is off the roll.

scenes:
  forgive_ask:
    text:
      - first: A lender who breaks the stick is owed nothing, and need not hang, and no stranger is wanted instead. But it must be a gift. A stick broken in fear can be recut, so to anyone still on the roll you may not mention rope until afterwards.
        later: Those who refused you before will not be asked twice, and that may be all of them.
      - "{visited(eb_arrive) ? They have stopped for dinner along a bank. | Half the roll has come to Saltry, to see the gate opened.} You could hardly ask it of any but those whom you have helped."
      - {if: gaps > 0, text: "One whom you took off the roll could do it too, and then the stranger who has that place is let go."}
    goto: forgive_whom

  forgive_whom:
    choices:
      - {text: "Ask Hawise Crake, who is owed six pounds.", if: signed_hawise or struck_hawise, goto: forgive_hawise}
      - text: Ask Ede Mould.
        if: signed_ede
        once: true
        reply:
          - '"I suppose that we might," says Dunstan.'
          - ede: No, he means. Put your hand there. That's a heel. I waited twenty years for that, and it's not going to be born owning nothing so that I can feel nice. Ask me for anything that's mine.
      - {text: "Ask Perkin Sallow, who is owed two hundred and twelve.", if: (signed_perkin or struck_perkin or warned_perkin) and not forgave_perkin, goto: forgive_perkin}
      - text: Ask Mother Grig.
        if: signed_grig
        once: true
        reply:
          - grig: Forgive him? He's not said sorry. Let him come down my steps with his hat off, same as when he wanted it, and I'll see how I feel. I'll not do it through a sprat.
      - text: Ask Sabeth Noakes.
        if: signed_sabeth or struck_sabeth or warned_sabeth
        once: true
        reply:
          - She gets it out, and runs her thumb down the notches.
          - sabeth: That's a girl to lead me, and that's coal. That one's being read to. I've about an inch of sight left, and then this is all the light there is. No. I'm glad I can't see you asking.
      - {text: "Ask Lambert Oddy, who is owed thirty-one.", if: (signed_oddy or struck_oddy or warned_oddy) and not forgave_oddy, goto: forgive_oddy}
      - text: Ask Dame Orabel.
        if: signed_orabel
        once: true
        reply:
          - orabel: If he is let off, he will never learn. Besides, Piers has put his name down, and we do not let Piers go to things by himself.
      - text: Ask Col Brannock.
        if: signed_col
        once: true
        reply:
          - col: Club's money. I'll put it.
          - He is behind a cart for a quarter of an hour.
          - col: Lost by two. I was for.
      - text: Ask Bess Arkle. It is only two pounds.
        once: true
        reply:
          - hf_bess: Oh, I would, dear, and welcome. Only I've had thirty shillings on it from the wool man, and he has it written that he takes my niece's girl if not. You want to ask a person who can afford it. Arms up, I need to see this against somebody.
      - {text: Ask no more., goto: guess_over}

  forgive_hawise:
    text:
      - You put it to her as six people in the north, at a pound each. She puts it to {has_dog ? Bishop, who has run ahead of you and is back on her foot | the dog}.
      - hawise: Tell them it was a penny at a time, that jar. Tell them we'd not thought of it as being anybody. And ask them what they got for fetching us in, because we'll not be the only one out of pocket.
    choices:
      - text: Eightpence. Here it is. (8 pence)
        if: gold >= 8
        locked: You have spent it.
        do:
          - gold -= 8
          - forgave_hawise = true
          - warned += 1
          - {if: signed_hawise, do: [signed_hawise = false, signers -= 1], else: [struck_hawise = false, gaps -= 1]}
        reply:
          - It is good hazel, and she has to stand on it. She throws the long end for the dog. Then you tell her about the rope, and she sits down on the ground, and speaks straight at you.
          - hawise: Six, was it? I'd like to know what they're called.
        goto: forgive_broken
      - {text: Leave it for now., goto: forgive_whom}

  forgive_perkin:
    text:
      - perkin: Can one? Sorry, is that allowed? I've hated it so. It's a whole village, I looked it up. Sleddale Head. I keep thinking I'll have to meet them.
      - {if: warned_perkin, perkin: "I know about the hanging, but I'm off the roll, so it wouldn't be fright. It'd be a present."}
      - perkin: Only Master Jolland has a note on the mill, and if the stick goes he'll have the stones out, and then what's the town to eat? He'd take another name for it. He did mention yours. He said that he knew where to collect.
    choices:
      - text: "Put your name to his note. ({hero == knight ? Your men in gaol | {hero == countess ? Saltry's flour | The rent at home}} will lose 1 point of the 6.)"
        do:
          - stake -= 1
          - forgave_perkin = true
          - {if: not warned_perkin, do: warned += 1}
          - {if: signed_perkin, do: [signed_perkin = false, signers -= 1], else: [struck_perkin = false, gaps -= 1]}
        reply:
          - He breaks it over his knee, at the third try, and begs its pardon. {warned_perkin ? | You tell him what it would have got him, and he is sick, and feels much better.} That evening a noise is traced to him. It is whistling.
        goto: forgive_broken
      - {text: Leave it for now., goto: forgive_whom}

  forgive_oddy:
    text:
      - oddy: I've a line about that. As we forgive our, hot mutton, debtors. I'd not noticed it meant anything. Thirty-one, and some of them nippers? But I've twenty-six of my own, and I've been telling them Lady Day. What do they eat till then?
      - {if: warned_oddy, oddy: "And it'd not be fear of the rope, since you've kept me clear of that."}
    choices:
      - text: My ration, from now until it is over. (-4 to full health)
        do:
          - max_health -= 4
          - forgave_oddy = true
          - {if: not warned_oddy, do: warned += 1}
          - {if: signed_oddy, do: [signed_oddy = false, signers -= 1], else: [struck_oddy = false, gaps -= 1]}
        reply:
          - He puts the stick under his pie-warmer, and it does a dozen. {warned_oddy ? | When it is ash you tell him the rest, and he feels all round his collar.} He writes out the quittance himself. It is only his name, but he does it twice.
        goto: forgive_broken
      - {text: Leave it for now., goto: forgive_whom}

  forgive_broken:
    text:
      - cycle:
          - Two drovers witness it, and the pieces go to Master Tripp. His answer comes by return. "Struck off, and no one instead. No one! I've had to go and sit in the cart."
          - Tripp's second note says only, "Two. Oh, don't stop."
          - The third note has run, and cannot be read.
    goto: forgive_whom
