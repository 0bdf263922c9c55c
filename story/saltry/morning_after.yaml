scenes:
  sa_others:
    text:
      - first: They are in the yard, at opposite ends of it, each being busy.
        later: Neither has moved any nearer the other.
    choices:
      - text: Speak to Idony
        if: hero != countess
        once: true
        reply:
          - if: great_tally == idony
            idony: I have got as far as Ashgill. There are four John Metcalfes and Emmot says that one can tell
              them apart by their complaints. I don't know what good it does. I thought that I should at least
              be able to say who I was sorry to.
          - if: great_tally != idony
            idony: I have been pricing the furniture. It did not take long. Did you know that I can lie on my back
              now? I tried it last night for four hours, and it was no help at all.
          - if: piers_steward
            idony: He has asked me whether I should like to be called "my lady". I threw a bun at him. We could
              not spare it.
          - if: not piers_steward
            idony: I put the log on, at midnight. I don't know what for. I was in the room.
      - text: Speak to Hamon
        if: hero != knight
        once: true
        reply:
          - if: great_tally == hamon
            hamon: I have slept on it. I mean that as a position. I thought that I should be easier, having what
              was asked for. I generally have been.
          - if: great_tally != hamon
            hamon: I have been considering other ways to get the name. I have thought of asking again.
          - hamon: I was sure of Lord Piers. I had what I would say to him. Now there is somebody who can pay
              nine hundred men all winter, and I have stood behind every rich man in the country at dinner, and
              I cannot think who it is.
      - text: Speak to Wat
        if: hero != yeoman
        once: true
        reply:
          - if: great_tally == wat
            wat: A woman gave me a drink of water this morning. Hands like bark. Asked was I the gentleman who'd
              saved the town. I've had to come in here, I can't be doing with it.
          - if: great_tally != wat
            wat: I've been reckoning. Two pound's four hundred and eighty pence. At what Tripp pays, if I don't
              eat, I can have Annot by harvest. Then I thought, who's going to tell Tib she's second? And then
              I thought, she'll have told me.
          - if: sa_owned
            wat: You gave me a straight answer, when that list was read. I didn't care for it, but I've been able
              to lean on it.
          - if: not sa_owned
            text: He says all this to the wall. He asked you one question when the list was read, and he does not
              try another.
          - He has his bow across his knees, and has let the string get wet.
      - text: Give Idony something toward the flour (10 pence)
        if: sa_tried_idony and gold >= 10
        do: [gold -= 10, trust_idony += 1, sa_tried_idony = false]
        reply:
          - idony: That is eleven minutes. It moves us from breakfast on the ninth of June to a little after. I
              have entered it under your name, the real one.
      - text: Take the next watch for Hamon, so that he can sleep
        if: sa_tried_hamon
        do: [health -= 8, trust_hamon += 1, sa_tried_hamon = false]
        reply:
          - You guard an empty hall for six hours in a draught. He comes twice to see if you have gone.
          - hamon: You were there both times. I have noted it.
      - text: Put something toward Annot (10 pence)
        if: sa_tried_wat and gold >= 10
        do: [gold -= 10, trust_wat += 1, sa_tried_wat = false]
        reply:
          - wat: That's about a foot of her. It'd better be the end that reads.
          - He knots it into his father's other shirt, and asks if there is any of that supper left.
      - text: Leave them
        goto: sa_keep

  sa_leads:
    text:
      - From the roof you can see the whole position, down to the rows of new sheds behind the sea wall, where the
        pledged are to be kept. There is nobody to report it to.
      - You have been making the report anyway, every night since November. Sire, the river is up. Sire, they
        have put you in a play. Tonight's begins, Sire, there are sheds here with the bolts outside, and they
        were built on your signature; and you cannot get any further with it.
    choices:
      - text: He must have had a reason.
        do: health = max_health
        reply:
          - He had. You were outside the door the night he sealed it. The barns had nine days in them, and he
            asked you, through the wood, whether you would sooner be dead or somebody's. You said that you had
            been somebody's for thirty years, sire, and found it suited you.
          - He laughed until he coughed. Then you heard the wax go on. You sleep soundly after remembering this,
            from habit.
        goto: sa_keep
      - text: Finish the report
        do: [give ale, sa_reported = true]
        reply:
          - Sire, I think that you did wrong.
          - You have said it aloud. A gull looks round. You add that you do not know what else he could have done,
            and that you remain his servant, but the first part stays said.
          - Hake, who has come up to strike the flag, is not at liberty to have heard. He leaves his own ale on
            the parapet.
        goto: sa_keep

  sa_audience:
    text:
      - About two hundred of them have come up, and washed. An old raker has been pushed to the front. They only
        want to know, my lady, if it will be all right now.
      - if: visited(sa_rags_paid)
        text: Near the front, Bet Sallis has her hands in the air, so that the people behind can see the grease on
          them.
      - if: visited(sa_rags_told)
        text: Near the front, Bet Sallis is telling her neighbours that you will give it to them straight, whether
          they like it or not.
      - if: great_tally == idony
        text: It will, for them. You are wearing the reason in your belt.
      - if: great_tally != idony
        text: It will be all right until about May.
    choices:
      - text: Tell them exactly how things stand
        do: give salt
        reply:
          - You leave nothing out, not even the interest. Nobody has ever shown them the working before, and
            they follow it better than your tutor did.
          - if: great_tally == idony
            text: The raker asks whether these northerners will be wanting wages. You say no. He thinks about
              that, and asks what will happen to his, then. It had not been in your figures.
          - if: great_tally != idony
            text: A woman says that you might have asked them before you were so good with their dinners. You
              say yes. She waits for the rest, and there is none.
          - They had brought you a present, and having carried it up they give it to you anyway. It is salt.
        goto: sa_keep
      - text: '[Lie] It will be quite all right.'
        do: give 2 smoked_eel
        reply:
          - They cheer. It is extraordinarily easy, and they look better for it at once. Somebody's grandmother
            gives you two eels that she has been saving since Advent.
          - So this is how your uncle did it, all those years, across the breakfast table.
        goto: sa_keep

  sa_salting:
    text:
      - if: visited(sa_huts)
        text: You find the ninth shed without needing to be told. Somebody has been ahead of you with a wet rag
          and tried to get the name off the door.
      - if: not visited(sa_huts)
        text: They stand in rows behind the sea wall, one to a parish, with shelves to sleep on and the bolts
          outside. You ask the joiner for Nether Clough. He takes off his cap and shows you the ninth.
      - Inside it smells of new deal. You pick out the shelf that Tib would choose, by the door, where she could
        see who was coming, and the one above for Annot, where a crack lets in enough light to read by.
    choices:
      - text: Take the bolt off the door
        do: [gold += 2, sa_unbolted = true]
        reply:
          - Four nails. The joiner comes up behind you, and watches, and says that you will ruin that knife; and
            he lends you his claw, and goes along to start on the tenth.
          - By dark there are two dozen bolts in a bucket. The smith gives twopence for them. They can be put
            back in a morning, the joiner says, but it will have to be some other man's morning.
        goto: sa_keep
      - text: Widen the crack
        do: give bread
        reply:
          - You work at it until it is three fingers across and faces south, and you bevel the edge to throw the
            rain off. It is a nice piece of work. You are standing back from it, pleased, when you see what you
            have been doing.
          - The joiner finds you sitting outside. He does not say anything, and leaves his dinner on the step.
        goto: sa_keep
