vars:
  ch_vigil_shared:
    start: false
    help: In the night Hamon shouted to the king, Idony learnt to knit, or Wat told Pook about his sisters.

scenes:
  ch_vigil:
    branch:
      - {if: jolland_got != undecided and not visited(ch_stake), goto: ch_bedside}
      - {if: hero == knight, goto: ch_vigil_hamon}
      - {if: hero == countess, goto: ch_vigil_idony}
      - {goto: ch_vigil_wat}

  ch_bedside:
    text:
      - Factor Jolland is sitting on your bed at the Last Penny, in his gloves.
      - jolland: Early, as I asked. I do like that. I'll give you your news now, so that you'll have it to sleep on.
    call: {scene: ch_stake, then: ch_vigil}

  ch_vigil_hamon:
    text:
      - From the landing of the Last Penny you can see his window, and you take up a position.
      - The candle moves. He is doing your round.
    goto: ch_vigil_hamon_round

  ch_vigil_hamon_round:
    text:
      - It goes along the gallery, a window at a time, with long rests. It stops at the pantry. It stops at the nursery, for a quarter of an hour. At the stairhead it goes up and down, up and down, and you realise that he is trying to reach the top bolt.
      - There is a stool for that. It is behind the curtain. You never told anyone, because you were always going to be there.
    choices:
      - text: Open the casement and shout, "Behind the curtain!"
        do: ch_vigil_shared = true
        reply:
          - It is the voice that you use for cavalry. Dogs start up as far as the river. The candle holds perfectly still; then it goes sideways, and comes back, and rises by about a foot.
          - It dips once, toward the Last Penny, and goes off to bed. You have shouted at the king, and he did as he was told.
        goto: ch_dawn
      - text: Let him leave it. You will be coming in that way.
        reply:
          - He tries six times. You stand with your hands behind your back and watch your sovereign fail to secure a door, and note it as a weakness that an enemy might use.
          - Then you sit on the stairs and go over your straps. It is how you have always supposed that the other side spent the night before.
        goto: ch_dawn

  ch_vigil_idony:
    text:
      - You are put in with Bess Arkle, who takes the side by the wall, as she has only lent two pounds. She knits in the dark. Presently the needles stop.
      - {if: ch_warning == believed, text: "She heard what you said on the table, and has not referred to it, except to knit faster."}
      - hf_bess: I've always wondered, my lady, and you being educated. If it comes to the pledge, I'll have two people. I've only the one chair.
    goto: ch_vigil_idony_asked

  ch_vigil_idony_asked:
    text:
      - She counts stitches.
      - hf_bess: I'd thought I might just have them to dinner, and send them home. Would that be allowed? I don't owe anything, only thirty shillings to the wool man.
      - Thirty shillings, against the two pounds. So it would not. You could have told her in November, and been pleased with yourself for seeing it.
    choices:
      - text: No, Bess. The wool man would have them.
        reply:
          - hf_bess: Well, it's a comfort to be told a thing straight. You've come on a good deal since Hungerfold.
          - You lie and look at the exact truth until it is light enough to see the ceiling. It has no more give in it than the stick had, and you slept on that.
        goto: ch_dawn
      - text: I don't know. Show me how you turn a heel.
        do: ch_vigil_shared = true
        reply:
          - You have never said the first part before. She puts the needles in your hands and her hands round them, and you go wrong, and she says never mind, go on, it will be inside the shoe.
          - By cockcrow you are quite fast. It is full of mistakes, and it is undeniably going to be a sock.
        goto: ch_dawn

  ch_vigil_wat:
    text:
      - You cannot settle indoors, so you go up on the leads with the onion. It has been in your pocket since Martinmas, through one river. It has put out a green shoot as long as your finger, and you have no idea what it has been living on.
      - Alderman Pook is up here too, smoking herrings in the chimney.
      - {if: ch_warning == believed, text: "He has been thinking over what you said about the hanging, and has decided to go on as if it were the other thing, since he has no experience of being hanged."}
    goto: ch_vigil_wat_pook

  ch_vigil_wat_pook:
    text:
      - He gives you a herring and half of his cloak.
      - hf_pook: You are a northern man, and I hope you will not take it amiss. I have never liked that business of the pledge. I have sixty coming to me, and I have been trying not to wonder which.
      - hf_pook: You would not know any of them, at all?
    choices:
      - text: Two. I'll tell you what they're like.
        do: ch_vigil_shared = true
        reply:
          - It takes until the sky turns. You tell him about the muck fork, and the time Annot corrected the bishop. He laughs until he has to be patted, and then he stops.
          - hf_pook: How are they spelt? No? Never mind. I shall remember.
          - He takes one handle of the herring basket, going down, though it is empty.
        goto: ch_dawn
      - text: "[Lie] Not to speak to. Good herring, this."
        reply:
          - He is relieved. He tells you about his drains, and drops off against the chimney with his chin up, and you sit and look at his neck.
          - You make yourself go on until you could draw it. A man should know what he is aiming at. Then you put your half of the cloak over him too.
        goto: ch_dawn
