# Two watches: lodging the proofs with a Council that does not want them.
scenes:
  ch_council:
    text:
      - The Council has locked itself in, so as not to be told anything. There is a porter against the door, a fanlight over it, and a queue, which is Novice Kit. He has been next since yesterday.
      - novice_kit: It's only served if it touches the table. They've had the table moved back. They do open for the soup, but not for long.
    choices:
      - text: Move the porter, and the door with him.
        test: min(strength, 13) + random(1, 12) >= 16
        pass:
          reply: He goes back across the floor with his arms folded and his heels smoking, and fetches up against the table. You put your papers on it over his shoulder.
        fail: ch_council_shut
        goto: ch_hearing
      - text: "{hero == yeoman ? Shoot | Throw} a paper through the fanlight, on to the table."
        test: min(accuracy, 13) + random(1, 12) >= 16
        pass:
          reply: There is a small thud. After a silence, a dry voice observes that the Council appears to have been served, through the blotter.
        fail: ch_council_shut
        goto: ch_hearing
      - text: Go in with the soup.
        test: min(speed, 15) + random(1, 12) >= 18
        pass:
          reply: The door is open for as long as it takes to say "leek". When the cover is lifted, your papers are under the tureen and you are holding the ladle.
        fail: ch_council_shut
        goto: ch_hearing
      - text: Knock with the Fair Glove.
        if: has(tf_glove)
        do: take tf_glove
        reply: It makes very little noise, but the porter has seen it, and groans. The Council must rise to receive it and lay it on the table. Your papers are up the thumb, with the nest.
        goto: ch_hearing
      - text: Ask the porter what he charges. (15 pence)
        if: gold >= 15
        do: gold -= 15
        reply: There is a printed scale. For fifteen pence he is taken faint, and falls on the latch.
        goto: ch_hearing

  ch_council_shut:
    do: max_health -= 4
    text:
      - The door opens a foot, and you put your hand in it. The porter has been shutting that door on petitioners for twenty years, and does it without malice, twice.
      - novice_kit: Oh, look, you've bled right across the sill. That's an affray within the verge. They have to have you in for that, it's ever such a nice old writ.
    goto: ch_hearing

  ch_hearing:
    text:
      - Justiciar Orde, who will govern when the king is dead, is sharpening pens.
      - {if: hero == knight, orde: "The Council has a warrant for a five-foot man with a red beard, and is relieved to see that this is another person."}
      - {if: hero == countess, orde: "A ward cannot be heard. The Council was a ward itself, and found that one could generally be overheard."}
      - {if: hero == yeoman, orde: "The witness appears to be a security. It is unusual for one to come in by itself. It may have the stool."}
      - {if: forged_dead or forged_jolland, orde: "The Council has seen the roll, and admired some of the handwriting. Paper from this witness is worth nothing. A steel die is harder to do with a candle."}
      - {if: visited(ch_gate_lost), orde: "The witness is also understood to have escaped."}
      - orde: It must be established that the witness was there, and awake. Three questions, and one miss will need a surety. The rebels have been paid in a penny with a creature on it. What creature?
    riddle:
      answers: [wren, jenny wren, wrens, tiny wren, little wren]
      hints: [It is under the king's chin., It is the smallest bird there is.]
      right: ch_hearing_sworn
      wrong: ch_surety

  ch_hearing_sworn:
    text:
      - orde: This army took a man who cannot get out of bed, and refused one who can lift a cow. On what ground was he refused?
    riddle:
      options: [He wanted too much pay, He was owed nothing, He could not sign his name, He was a crown tenant]
      answers: [He was owed nothing]
      hints: [What had the man in the bed got that Jankin had not?]
      right: ch_hearing_saltry
      wrong: ch_surety

  ch_hearing_saltry:
    text:
      - orde: How many persons are pledged on the Saltry tally? The Council does not round.
    riddle:
      options: ["13,007", "13,107", "13,127", "13,700"]
      answers: ["13,107"]
      exact: true
      hints:
        - Above the thousands the stick has one cut for a hundred, and seven cuts for one.
      right: ch_copies
      wrong: ch_surety

  ch_surety:
    text:
      - orde: The Council has been told otherwise, and was beginning to hope. An unsound witness may deposit twenty pence, or be taken through the whole winter from the beginning. There is also the old way, which the Council has been meaning to repeal.
      - The old way is a ladle of sealing wax, and the palm of the hand.
    choices:
      - {text: Deposit it. (20 pence), if: gold >= 20, locked: You have not twenty pence., do: gold -= 20, reply: It goes into a drawer with a great many other people's., goto: ch_copies}
      - text: Begin at Martinmas. (a watch)
        if: ch_watches >= 1
        locked: There is no watch left to do it in.
        do: ch_watches -= 1
        reply: She will not have "about" or "I think". You have to say what you had to eat at each house, and who gave it to you, and where they are sleeping tonight.
        goto: ch_copies
      - text: Hold out your hand.
        test: min(defence, 12) + random(1, 12) >= 15
        pass:
          reply: You repeat your evidence while it sets. She peels it off herself, and files it. It has your whole life line on it.
        fail:
          do: max_health -= 6
          reply:
            - You snatch it back, and the wax takes the skin with it. By the statute it has then to be done on the other.
            - orde: The Council will repeal that on Monday.
        goto: ch_copies

  ch_copies:
    text:
      - Kit makes the copies{eb_list_short ? , with his left hand, so that they lean like the originals}, and you sit by while she compares them with the originals, holding each so that she can see the letters and not the words.
      - orde: They go in this box. If the witness calls from the king's window before noon, and he is fit to be questioned, the Council will open it. Nobody will hang. The Council will then hand over forty thousand persons, and will do it correctly.
    choices:
      - text: You have known all along.
        reply:
          - orde: The Council taught him long division. He used to cry when there was a remainder, and ask where it would go.
          - She has sharpened the pen to a stump, and looks at it.
        goto: ch_exam_passed
      - text: And if I do not call?
        reply:
          - orde: Then it is a box. The Council has a number of them, and does not sleep in this room.
        goto: ch_exam_passed

  ch_exam_passed:
    do: proof_lodged = true
    text: You come out with your originals and a receipt, for "one box".
    goto: ch_turn
