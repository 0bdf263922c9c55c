# Jolland's letters on the landing, the toll book, and Noll's tally in pawn.
items:
  es_nolls_tally: {name: Noll's tally, description: "Two pounds, with a pawn ticket tied on.", max: 1, picture: item_tally}
scenes:
  es_landed:
    text:
      - if: told_jolland != truth
        text: Factor Jolland's chair stands by the toll book, with a rug on it. It is empty. The man with the boathook has walked into the river in front of it, up to the chest, and stopped.
      - if: told_jolland == truth
        text: By the toll book stands Factor Jolland's chair, empty, with a rug on it. You told him where the roll was, and he has wasted no time. His boathook man walks into the river in front of the chair, up to the chest, and waits.
    choices:
      - {text: Go up to the book, goto: es_letters}
  es_letters:
    text:
      - A clerk breaks the seal on the first of several letters.
      - if: not hf_retained
        es_simon: '"If they have got across, Denis is to stand in the water until I say. Noll will have been slow with the rag. I have his tally in pawn: thirty pence before the boat goes, or I will have the ferry and what pulls it." He wrote these last week. You''re to say thank you, Noll.'
      - if: hf_retained
        es_simon: '"If they have got across, Denis is to stand in the water. My new servant will have hit him, which I shall let pass. Noll was slow with the rag. His tally is in pawn to me: thirty pence before the boat goes, or I have the ferry and what pulls it." He wrote these last week. Say thank you, Noll.'
      - Noll thanks the chair.
    choices:
      - text: Let that man out of the water.
        reply:
          - The clerk goes through the letters, and finds the one.
          - es_simon: '"Another step back, Denis, since it has been raised."'
          - Denis takes it. He is not tied, and there is no one here who could make him.
        goto: es_book
      - text: That is his barge in the reeds. Those were his punts.
        if: visited(es_reeds)
        reply:
          - es_simon: '"Yes. Do tell the constable, who is just behind you."'
          - The constable, who is just behind you, studies the sky.
        goto: es_book
      - text: Keep your eyes on the ground
        reply:
          - es_simon: '"They will not have said anything. Note that, Denis."'
        goto: es_book
  es_book:
    text:
      - if: not hf_retained
        text: The next has your name on it. The clerk does not do the voice, but he leaves the pauses.
      - if: hf_retained
        text: The next is addressed to you, under Household. The clerk moves along his bench a little, as for a colleague.
      - {if: hero == knight and stake >= 4, es_simon: '"Hob. Your six are keeping up better than I like. I have had the window in their cell measured."'}
      - {if: hero == knight and stake < 4, es_simon: '"Hob. I have put your six on {stake == 3 ? half bread | bran}. The old one thinks that I don''t know where his goes."'}
      - {if: hero == countess and stake >= 4, es_simon: '"Mistress Pepper. They are still on a whole loaf at Saltry. I have had to rent another barn, to wait in."'}
      - {if: hero == countess and stake < 4, es_simon: '"Mistress Pepper. Saltry is down to {stake == 3 ? half a loaf | a slice}. A woman has offered my man her hair. I have told him to wait until it is longer."'}
      - {if: hero == yeoman and stake >= 4, es_simon: '"Walter. There is still something in Tib''s jar. I like them to have a little hope at this stage."'}
      - {if: hero == yeoman and stake < 4, es_simon: '"Walter. My man has been to {stake == 3 ? look at a cow called Duchess | measure a door}. The younger girl corrected his spelling. She is growing."'}
      - if: told_jolland != wool and told_jolland != prayers
        es_simon: Now the toll book asks what you three are to one another, and I'm to take a copy. He keeps them. He'll ask you again some day, to see if it's the same.
      - if: told_jolland == wool
        es_simon: He hopes that your packet is keeping dry, and was interested to hear what is in it. And what are you three to one another? It's for the toll book, but he has a copy, and he'll ask you again some day to see if it's the same.
      - if: told_jolland != wool and told_jolland == prayers
        es_simon: There's a postscript. "Wilkin is no better." Then I'm to copy what you tell the toll book, about what you three are to each other. Do pick something that you can remember. He asks twice.
    choices:
      - text: Three hired carriers, with one master.
        do: told_toll = truth
        reply:
          - es_simon: '"If they tell the truth, Denis may come out."'
          - Denis does not seem to have heard. Two men go in for him.
        goto: es_enlisting
      - text: "[Lie] A family. Father, daughter and her husband, going to a christening."
        do: told_toll = kin
        reply:
          - {if: hero != yeoman, leek: "Which am I?"}
          - {if: hero == yeoman, pepper: "I married beneath me. It was the grief."}
          - The clerk has one letter left. He looks at it, and at Denis, and puts it away. It was for if you told the truth.
        goto: es_enlisting
      - text: "[Lie] Nothing. I never saw them before the ferry."
        do: told_toll = strangers
        reply:
          - es_simon: Then that's all the letters that I'm to open. I'm sorry, Denis. He's at Withy till tomorrow.
          - When you look back from the top of the bank, the ice has begun to form round him.
        goto: es_enlisting
  es_ferry:
    place: ferry_landing
    travel: true
    text:
      - {if: not freed_noll, text: "Noll is looking into the river, as at an account overdue. Jolland's clerk has been to measure his neck."}
      - {if: freed_noll, speaker: noll, cycle: ["Four foot, where you're stood. It's enough.", "Six foot by the willow. Had a whole wedding go in by the willow."]}
    choices:
      - {text: "Why did you hang out the rag, Noll?", if: not visited(es_rag), goto: es_rag}
      - {text: Go to Jolland's barge about the tally (30 pence), if: not visited(es_redeemed), goto: es_pawn}
      - {text: Give him his tally, if: has(es_nolls_tally), goto: es_noll_free}
      - {text: Walk down to the quay, goto: es_quay}
  es_rag:
    text:
      - {if: visited(es_hauled), noll: "You took the rope. I've not slept."}
      - noll: I pawned it to bury the wife. He came to the funeral. After, he gave me the rag, and said hang it out for anyone with a packet.
      - noll: There was a pedlar, before you. It was only ribbon. I didn't know they'd hold him under. I stood here and I never even shouted.
    goto: es_ferry
  es_pawn:
    text:
      - {first: "So he has come after all, and told no one. The cabin is very warm. The tallies hang from the roof in bunches, like herbs.", later: "The dogs do not get up."}
      - {speaker: jolland, first: "Thirty pence. I have to take it, it's the law of pawn. But he sold you to me for a stick, and you've people of your own. I'd like to watch you decide.", later: "Back again. Have you been counting it?"}
    choices:
      - {text: Pay (30 pence), if: gold >= 30, locked: You have not got thirty pence., do: gold -= 30, goto: es_redeemed}
      - text: Leave it hanging
        reply:
          - jolland: Shall I tell him that you came, or will you?
        goto: es_ferry
  es_redeemed:
    do: [give es_nolls_tally, freed_noll = true]
    text:
      - He lets it fall between the mastiffs, and waits while you pick it up.
      - jolland: I'd had the collar made. Never mind. It will fit another.
    goto: es_ferry
  es_noll_free:
    do: take es_nolls_tally
    text:
      - Noll runs his thumb down the notches. He ties the red rag round a stone, drops it over the side, and listens.
      - noll: Five foot. I'll not sign your roll, I've had enough of being on things. She used to take a turn, you know. On the rope.
      - {if: hero == knight, text: "Maud's thimble is in a drawer at the palace, under seal, as the goods of a traitor. The two of you inspect the river."}
      - {if: hero == countess, text: "Two pounds. It would not make a scratch that you could feel through the coat. You had thought of the small lenders as a sort of remainder."}
      - {if: hero == yeoman, text: '"How deep was it, where she went in?"'}
      - {if: hero == yeoman, noll: "She died in bed, of a cough. I've never known what to do about it."}
    goto: es_ferry
