scenes:
  sa_tripp_last:
    text:
      - Tripp's tent is packed, all but the table. He has put out a clean cloth for the roll to lie on.
      - tripp: Is that everybody? Once I have it, I have it, you know. If there's anyone you were meaning to ask.
          Or anyone you were meaning not to.
    choices:
      - text: Hand over the roll and take the abbey road
        goto: sa_roll_given
      - text: Not yet. I have things to finish here.
        goto: sa_camp

  sa_roll_given:
    do: take oath_roll
    text:
      - He unrolls it as far as his arms go. There is mutton fat on it, and river, and wax.
      - if: hero == yeoman
        text: You have carried it three hundred miles and kept it drier than yourself. You could not read it to save your life, but you know every stain, and whose dinner it was.
      - if: signed_hawise
        tripp: There's the paw still. I did hope that it might have rubbed off.
      - if: signed_orabel
        tripp: What a nice clear hand the nurse writes. I wish she didn't.
      - if: signers == 0
        tripp: None of your own getting, I see, bar his lordship. Well. The others made it up.
      - if: visited(sa_plan_given)
        tripp: I've filed your plan for the sea wall, Sir Hamon. It was thought very useful to have it, with your
          name on.
      - He talks to your collar, and never any higher.
      - if: hero == knight and great_tally == hamon
        text: You lay the tally beside it and ask for the name. He pushes it back with one finger. At the abbey,
          he says; you are to carry it that far yourself. He says that you have been everything you were said
          to be.
      - if: hero == knight and great_tally != hamon
        text: You report that you have not got the tally, and that this was your own decision. He says that nobody
          allowed for that, and for a moment he looks almost well.
      - if: hero == countess
        text: You ask for a receipt. He writes it beautifully, and you point out that he has left off what the
          roll is for. He says that there wasn't room.
      - if: hero == yeoman
        text: You ask if he knew about Nether Clough. He says yes. He says that he has done what he could for
          them, more than you would think, and he would rather not be thanked.
      - tripp: The abbey, on the fifteenth, all three of you. Everything that was promised will be seen to there.
          They have very good beds.
    choices:
      - text: You'll dine with us first?
        reply:
          - tripp: I won't, thank you. I've had something.
          - When you look back from the dyke he is sitting at the table in the open field, with the tent gone
            from round him.
        goto: eb_arrive
      - text: Look after that cold, Master Tripp.
        do: give salve
        reply:
          - He makes a noise that might be the cold. Then he gives you his own pot of salve, and his spare mittens,
            and looks round the table for something else.
        goto: eb_arrive
