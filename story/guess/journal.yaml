journal:
  guess_lead_roll:
    if: guessed and not visited(eb_arrive)
    text: Whoever signs the roll is to hang, so that the north may go free. You can warn those you ask, or scrape names off in a tavern, and strangers will take their places. Once the siege of Saltry is over you can ask them to forgive the debt, which needs no stranger. Those whom you sign or warn will know you at the end, when you may need five to speak for you.
  guess_lead_king:
    if: guessed_king
    done: proof >= 1
    text: You named the king, and Tripp did not deny it. That is not proof. It will be in writing somewhere.
  guess_lead_tell:
    if: guessed and not visited(eb_arrive)
    done: guess_told_hamon + guess_told_idony + guess_told_wat == 2
    text: The other two are still getting names. You could tell them, {guess_favour == taken ? and lose what Tripp sent your people | and take what comes of it}.
