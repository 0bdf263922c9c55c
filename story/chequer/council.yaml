scenes:
  ch_orde:
    text:
      - first: The queue is Novice Kit, who has ridden ahead from the abbey to swear to what he copied. He has been next since yesterday. Inside, Justiciar Orde, who will govern when the king is dead, is sharpening pens at a perfectly bare table.
      - {speaker: novice_kit, first: "You go. I'm still going over my statement. It's got a lovely run of descenders in the middle, where it says about Mother."}
      - speaker: orde
        first: The Council is sitting. The Council has not been told anything, and has gone to some trouble about it.
        later: The Council has not moved.
      - {if: hero == knight, speaker: orde, first: "The Council has a warrant for a five-foot man with a red beard, and is relieved to see that this is somebody else. The Council has missed being announced properly."}
      - {if: hero == countess, speaker: orde, first: "A ward cannot be heard without her guardian. The Council was a ward for nine years, and found that one could generally be overheard."}
      - {if: hero == yeoman, speaker: orde, first: "The witness appears to be a security. It is unusual for one to come in by itself. It may have the stool."}
    choices:
      - text: The king is behind all of it.
        reply:
          - orde: The Council has not heard that. The Council could be shown it. Three proofs, and the king alive to be asked. What he commanded is no treason, so nobody would hang. The lenders would then collect their forty thousand.
          - {if: proof == 3, text: "You have three. She looks anywhere but at your pack."}
          - {if: proof < 3 and not has(ch_wren_die), orde: "The witness appears to have {proof}. The Council has sometimes wondered why the Mint's chimney is warm."}
          - {if: proof < 3 and has(ch_wren_die), orde: "The witness appears to have {proof}, counting the ironmongery. The others are with people who did not care to come. The Council regrets it."}
      - text: What if I burnt the roll?
        reply:
          - orde: There would be a yard full of witnesses, and the Council would write another. A child of six cannot begin a reign owing forty thousand pounds. The Council requires that the debt be owed to traitors, or not be owed. It has no views on how many traitors.
      - {text: I wish to give evidence., if: not visited(ch_exam_passed), goto: ch_exam_coin}
      - {text: Withdraw., goto: ch_yard}

  ch_exam_coin:
    text:
      - orde: It must first be established that the witness was there, and awake. Three questions. The rebels have been paid in a penny with a creature on it. What creature?
    riddle:
      answers: [wren, jenny wren, wrens, tiny wren, little wren]
      hints: [It is under the king's chin., Look in your pack. It is the smallest bird there is.]
      right: ch_exam_recruit
      wrong: ch_exam_failed
      leave: ch_orde

  ch_exam_recruit:
    text:
      - orde: At Eel Stairs this army refused a man who could lift a cow. On what ground?
    riddle:
      options: [He wanted too much pay, He was owed nothing, He could not sign his name, He was a crown tenant]
      answers: [He was owed nothing]
      hints: [They took a man who could not get out of bed. What had he got that Jankin had not?]
      right: ch_exam_saltry
      wrong: ch_exam_failed

  ch_exam_saltry:
    text:
      - orde: How many persons are pledged on the Saltry tally? The Council does not round.
    riddle:
      options: ["13,007", "13,107", "13,127", "13,700"]
      answers: ["13,107"]
      exact: true
      hints:
        - It was read out at Saltry. It is thirteen thousand and a little over a hundred.
        - Above the thousands the stick has one cut for a hundred, and seven cuts for one.
      right: ch_exam_passed
      wrong: ch_exam_failed

  ch_exam_failed:
    text:
      - orde: The Council has been told otherwise, by people whom it has not met. The witness may begin again.
    goto: ch_orde

  ch_exam_passed:
    do: [accuracy += 1, gold += 24]
    text:
      - Then she takes you through the whole winter, and will not have "about" or "I think". By the end you are seeing everything with an edge on it. She has written nothing down.
      - orde: Two shillings, for expenses. The Council was at school with his mother. The Council taught him long division.
      - She has sharpened the pen to a stump, and looks at it.
    goto: ch_yard
