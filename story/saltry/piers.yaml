scenes:
  sa_landing:
    text:
      - first: The stair is bare, with pale squares where things used to hang. Your breath smokes. At the top
          is the hall; but halfway up, under a low door with a duck painted on it, there is a line of firelight.
        later: The stair again. Above you somebody is dragging blocks across a floor.
    choices:
      - text: Try the low door
        if: not visited(sa_nursery)
        call: sa_nursery
      - text: Sit on the stair and get your breath
        do: health = max_health
        reply:
          - The dragging stops. Whoever it is has sat down too, and you hear him cough.
      - text: Go up to the hall
        goto: sa_hall
      - text: Go back down to the town
        goto: sa_town

  sa_nursery:
    secret: The nursery
    text:
      - It is the only fire in the keep. He has been feeding it with the dining chairs. There is a narrow bed,
        turned down, and an abacus, and a nightgown hung on the guard to air.
      - if: hero != countess
        idony: It gets damp. He knows I get a chest. It is simply cheaper than a doctor.
      - if: hero != countess
        text: She stays facing the wall, reading a sampler that has only the alphabet on it.
      - if: hero == countess
        text: The beads stand where you left them in November, in the middle of a sum. They have been dusted,
          and to dust an abacus without moving the beads takes a long time.
      - if: hero == countess
        text: On the sill is a row of chalk strokes, one for each night. After Candlemas, where the sill runs
          out, they go on up the wall.
    return: true

  sa_hall:
    text:
      - first: The hall is stacked to the rafters with salt block. In the one clear space a man in a blue cap and a
          shirt sits with a crossbow across his knees, doing the accounts.
        later: He has moved the blocks in a little, and turned a page.
      - if: hero != countess
        speaker: piers
        first: I sent her away to be out of this, and you've brought her back. Wait on the stair, Idony. Well?
          I'm told I am plotting for the throne.
        later: You again. I had got as far as February.
      - if: hero == countess
        speaker: piers
        first: You've grown. No, you've only got thinner. I put you in a boat, Idony; it was the one thing I did
          all year that I was pleased with.
        later: Back again. You never could leave a sum.
      - if: hero == countess and co_parting == kind
        first: The last thing you said to him was to come with you. He is looking at your top button.
      - if: hero == countess and co_parting == sharp
        speaker: piers
        first: You'll have come about my stealing your house. I'm afraid I have burnt a good deal of it.
      - if: hero == countess and wrote_home
        first: Your letter from Tallow Fair is propped against the inkwell. It has been opened and shut so often
          that he has had to mend the fold with paste.
      - if: visited(sa_glove)
        speaker: piers
        first: Your glove is on the hob. I was ill for an hour, and then I got to the postscript.
      - if: visited(sa_no_glove)
        speaker: piers
        first: I hear they wanted to put a halter on you. I had the pen out. You might have saved us both the stairs.
      - if: visited(sa_plan_given)
        first: You inform him that his sea wall is unwatched at dinner time, and that you have told the enemy so.
          He thanks you, and asks which of you he should complain to.
      - if: visited(sa_plan_kept)
        first: Through the window behind him you can see the slope up to the front gate, where the two hundred
          will lie. You have stopped being out of breath.
      - if: visited(sa_arrow_taken)
        first: Nine yards, no wind, and his head bent over the page. There is the other sixpence, sitting in a
          chair. He has a darn in his cap that he has plainly done himself, and you find that you have coughed to
          let him know you are there.
      - if: visited(sa_arrow_refused)
        first: So this is the window, and that is the candle. You could have done it from the sea wall with a
          cold. He has a darn in his cap that he has plainly done himself.
    choices:
      - text: Is it your money behind the Captain?
        once: true
        reply:
          - piers: I am burning the chairs. Whoever has bought that army paid cash, and I should dearly like to
              know what he thinks he is getting.
      - text: Why not sign, and spare the town?
        once: true
        reply:
          - piers: Because I need only sit here until Lady Day. The king can't pay, so I collect what he pledged,
              which is thirteen thousand northerners, and six hundred of my own go on eating. It's a filthy thing
              to do and I have checked it several
              times.
          - piers: Besides, I don't like your paymaster. He sent me a muffler.
      - text: Why did you send me away?
        if: hero == countess
        once: true
        reply:
          - piers: Somebody has to stand at the gate and count them in. I thought, if she's abroad when it's done,
              she can come home and be horrified. She can dismiss me. It would give the reign a good start.
          - You say that it was not his to decide. He says no; that was what he was giving you.
      - text: Yield, my lord. Your gate is passed.
        if: hero == knight
        once: true
        reply:
          - piers: Pell, isn't it? You kept me waiting four hours once, and brought me a stool. You were the only
              person at court who did what he was for. What are you for now?
          - You say that it is being looked into.
      - text: I've nothing against you. I'm by the week.
        if: hero == yeoman
        once: true
        reply:
          - piers: That's a Clough voice. Oh, dear God. Has nobody...
          - He looks at the shelf where the schedule is kept, and then at you, and winds the crossbow with a sort
            of relief.
      - text: They come with ladders on Monday. Sign.
        reply:
          - piers: Never sign for a man who has brought his own ink. And my creditors would say I'd given it away. If it's taken from me, that's another matter. You
              will have to do it properly, I'm afraid. I shall.
        goto: sa_boss
      - text: Withdraw to the stair
        goto: sa_landing

  sa_boss:
    text:
      - He blots the page, and kicks out a wedge. The stacks of salt begin to slide in from the walls.
    battle:
      encounter: piers
      win: sa_piers_beaten
      flee: sa_landing
      twists:
        brine_let_in: sa_flooded
        garrison_doubts: visited(sa_hake_yields)

  sa_piers_beaten:
    branch:
      - if: sa_levy_bled
        goto: sa_piers_down
      - goto: sa_levy_whole

  sa_levy_whole:
    do: levy_spared = true
    goto: sa_piers_down

  sa_piers_down:
    do:
      - max_health += 6
      - health = max_health
    text:
      - You dig him out by the cap. He sits in the drift with blood in his beard and holds out a hand for the
        roll, and reads it, every name, as nobody else has.
      - piers: Every one of them a creditor. What a well-bred rising.
      - He uses his own ink. "Piers, for the house of Saltry, and in place of its heir, who was not consulted."
      - if: hero == knight
        text: You watch the pen the whole way. It is upright, and small, and nothing like the hand that ordered
          the king's murder. You ask him, with apologies, to do it again with his left. That comes out like a
          fence after a gale.
      - if: hero == knight
        piers: I'm sorry. I can see that I'd have been a great convenience. I have never wanted anybody dead but
          the roofer.
      - if: hero == countess
        text: You point out that you are standing here, and could be consulted now. He blows on the ink. He says
          that he has never yet seen a paper with so many good people on it that somebody was not sorry
          afterwards, and you are to leave that line as it is.
      - if: visited(sa_arrow_taken)
        text: You tell him that the millers paid sixpence down to have him shot, and that you feel you should
          offer it to somebody. He says keep it; it is the best valuation he has had since harvest.
      - piers: There. What's to be done with me?
      - if: hero != countess
        idony: Don't look at me. I should either hang him or cry. You say.
      - if: hero == countess
        text: He asks it of you as he used to ask for seven eights.
    choices:
      - text: Stay on as steward.
        do: piers_steward = true
        reply:
          - if: visited(sa_sukey_secret)
            text: You add that the town might be told who has been buying its flour. He says that he would rather
              go on the boat.
          - piers: The host won't care for it. Still, I know where everything was.
          - if: hero == countess
            text: You tell him that you will see the pages in future, as well as the totals, and that you will
              be eating the same bread as everybody else. He says you won't like it. You say that you have had
              it, in four counties. He puts his hand on top of your head, briefly, as if seeing whether a loaf
              were done.
        goto: sa_after_piers
      - text: You meant to own people. There is a boat at six.
        do: gold += 12
        reply:
          - piers: Yes. That's correct. I'd have thought less of you.
          - He hands over the keys and the household purse, which has a shilling in it, and asks whether somebody
            could see to the fire on the half-landing. It wants a log about midnight.
          - if: hero == countess
            text: You go down to the postern with him, since he did as much for you. He tells you that the third
              step is loose. You stand there until the boat is out of sight, and afterwards find that your shoes
              are full of water.
        goto: sa_after_piers

  sa_after_piers:
    text:
      - That evening Emmot Reckoner, who keeps Saltry's books, brings up a roll as thick as a bolster. It is the
        schedule of the pledged, every northerner who becomes Saltry's bondsman if the king does not pay. There is
        one entry that she thinks ought to be read out.
    choices:
      - text: Read it, Emmot.
        reply:
          - She cannot get the string undone, and will not be helped.
          - emmot: I have checked it four times. There is a second copy, and I checked that. I did hope it was the ink.
        goto: sa_schedule
      - text: We are all tired. Can it wait until morning?
        do: sa_put_off = true
        reply:
          - emmot: No. I'm sorry. I have known since the three of you came over, and I kept finding other things to
              do. If I go to bed I shan't say it at all.
        goto: sa_schedule

  sa_schedule:
    branch:
      - if: hero == yeoman
        goto: sa_clough
      - goto: sa_clough_heard
