scenes:
  tf_dipping:
    place: wick_lane
    text:
      - if: not guessed
        text: You go down Wick Lane in one long slide. In the brightest shop in town, a tall woman is dipping candles with her face to the wall. Her apprentice moves the shears four inches, and the woman's hand comes down on them.
      - if: guessed
        text: You slide the length of Wick Lane, hoping that the chandler will be disagreeable. She is dipping candles with her face to the wall, and singing. Her apprentice moves the shears four inches, and the woman's hand comes down on them.
      - sabeth: You've an inch of my attention. The minster wants forty dozen tonight and I have thirty-one. Dip, carry, stir or run.
    choices:
      - text: Dip
        test: min(accuracy, 12) + random(1, 12) >= 15
        pass: {reply: "Down, count four, up. She runs each one through her fist, and after the first dozen she stops."}
        fail:
          do: tf_hours += 1
          reply:
            - Your rack comes out like a row of parsnips, and it takes an hour to do again.
            - sabeth: I'll put those by for the Archdeacon. He likes a thing to suffer.
        goto: tf_shears
      - text: Carry the racks
        test: min(strength, 12) + random(1, 12) >= 15
        pass: {reply: "They are meant for two. You take them up the ladder alone, and are told that you breathe like a good ox."}
        fail:
          do: tf_hours += 1
          reply: Six dozen go down the cellar steps, and that is an hour lost. Sabeth walks straight into the rack where you have left it, and stands very still, with her lip bleeding.
        goto: tf_shears
      - text: Run wicks between the frames
        test: min(speed, 12) + random(1, 12) >= 15
        pass: {reply: "You learn to take the corner by sliding. She begins to hold out her hand before you have set off, and you are always there."}
        fail:
          do: tf_hours += 1
          reply: You take the corner with the wick still round your ankle, and bring four frames along to see. It is an hour's unpicking.
        goto: tf_shears
      - text: Stir the vat
        test: min(defence, 11) + random(1, 12) >= 14
        pass: {reply: "It is the fat of sheep that died of something. You breathe through your ears, and keep it moving."}
        fail:
          do: tf_hours += 1
          reply: You wake in the lane an hour later, waterproof, with a cat on you. They have waited. It takes three.
        goto: tf_shears

  tf_shears:
    do: tf_back_way = true
    text:
      - linnet: You saw the shears. Things are where she left them, I only see that it's true. Don't speak of it, and I'll tell you how I get in to watch the players. Third plank behind Hell. The dogs take one pie.
    choices:
      - {text: Order a Candlemas candle for your wife, if: hero == knight and not visited(tf_kn_maud), goto: tf_kn_maud}
      - {text: Count the last dozen into the crate, goto: tf_sacristan}

  tf_sacristan:
    text:
      - The minster's sacristan brings next year's contract. Sabeth studies it with care. It is upside down.
      - He is beginning to tilt his head. The minster will not buy from a blind woman with a shop full of fire, and there are forty thatched roofs in this lane.
    choices:
      - text: Give that here. I check all papers.
        if: hero == knight
        do: tf_sabeth = kept
        reply: It is perfectly true. You read it out like a list of sentries, and turn it over to see if there is anything on the back.
        goto: tf_sabeth_thanks
      - text: She's showing it to me. Clause four is an insult.
        if: hero == countess
        do: tf_sabeth = kept
        reply: You recite the whole thing with scorn, and get her another halfpenny a dozen.
        goto: tf_sabeth_thanks
      - text: Read it out, would you? I never learnt, and I'm nosy.
        if: hero == yeoman
        do: tf_sabeth = kept
        reply: He reads it to you very slowly, with explanations. You look as stupid as you can. Sabeth listens to every word.
        goto: tf_sabeth_thanks
      - text: She can't see it. It isn't safe.
        do: tf_sabeth = told
        reply:
          - The sacristan folds the contract away.
          - sabeth: Twenty-eight years, and I never sent them a bad one. Sir, feel them. Feel any one you like. Sir? Linnet, has he gone?
          - linnet: I kept it quiet ten months.
        goto: tf_clock

  tf_sabeth_thanks:
    text:
      - When he has gone she sends Linnet for water.
      - sabeth: I can see the flame. I can't see what it's on. The girl doesn't know, and she's not to. Now, you had a paper.
    goto: tf_sabeth_asks

  tf_sabeth_asks:
    place: wick_lane
    text:
      - {if: not signed_sabeth, text: "She wipes her fingers and feels along the edge of the leaf."}
      - {if: not signed_sabeth, sabeth: "Eighty-eight pounds. That was to keep me when the light's quite gone. You'll have to tell me what it says. It's nothing that can hurt me?"}
      - {if: signed_sabeth, sabeth: "I know that step. It's got heavier."}
    choices:
      - text: It only says you're owed, and you'll come and ask.
        if: not guessed and not signed_sabeth
        do: [signed_sabeth = true, signers += 1]
        reply:
          - You put your hand over hers and guide it to the place. She writes a large, handsome Sabeth Noakes, running a little uphill.
          - sabeth: There. I wouldn't have done that for the one with the cold.
        goto: tf_clock
      - text: "[Lie] Nothing that can hurt you."
        if: guessed and not signed_sabeth
        do: [signed_sabeth = true, signers += 1, signed_knowing += 1, sabeth_lied = true]
        reply:
          - You put your hand over hers and guide it to the place. She writes a large, handsome Sabeth Noakes, running a little uphill. That is eighty-eight northerners.
          - sabeth: Your hand's gone cold. Stand by the vat a minute, before you go. No, I insist. You've been good to me.
        goto: tf_clock
      - text: It can hang you. It is meant to.
        if: guessed
        do:
          - warned_sabeth = true
          - warned += 1
          - gaps += 1
          - {if: signed_sabeth, do: [signed_sabeth = false, struck_sabeth = true, signers -= 1]}
        reply:
          - She takes your wrist and has you say it again, with her thumb on the pulse.
          - {if: struck_sabeth, text: "Then she hands you the wick knife, and listens until the scraping stops."}
          - sabeth: No, that's true. And he'll want his eighty-eight pounds from some other body, won't he? Don't tell me who. I'd know the step.
        goto: tf_clock
      - text: "{signed_sabeth ? It is nothing. Good night. | Leave it for now.}"
        reply:
          - sabeth: That's a poor way to run a rebellion. Well, I'm here till I'm snuffed.
        goto: tf_clock
