# Jolland on the landing, the toll book, and Noll's tally in pawn.
items:
  es_nolls_tally: {name: Noll's tally, description: "Two pounds, with a pawn ticket tied on.", max: 1, picture: item_tally}
scenes:
  es_landed:
    text:
      - Factor Jolland has had a chair put by the toll book. The man with the boathook is standing in front of him, in the river, up to the chest. He is not tied.
      - jolland: No, stay there, Denis. I'll tell you when. Noll, you were slow with the rag, and I have your tally in pawn. Thirty pence by Saturday, or I'll have the ferry and what pulls it. What do you say?
      - noll: Thank you, Master Jolland.
    choices:
      - text: Let that man out of the water.
        reply:
          - jolland: Denis, this person thinks that you should come out. Would you like to?
          - The man shakes his head. It takes him several tries.
          - jolland: Another step back, then, since it's been raised.
        goto: es_book
      - text: I saw you in the reeds. Those were your punts.
        if: visited(es_reeds)
        reply:
          - jolland: Yes. A lender who has sworn won't sell to me, so I'd like your packets at the bottom of the river. Do tell the constable. He's just there. Aren't you, Alan?
          - The constable studies the sky.
        goto: es_book
      - {text: Keep your eyes on the ground, goto: es_book}
  es_book:
    text:
      - {if: hero == knight and stake >= 4, jolland: "I victual the Chequer gaol, Hob. There are six men in it whose marshal ran off. Money for their bread keeps coming from the north. I do wonder who cares so much."}
      - {if: hero == knight and stake < 4, jolland: "I victual the Chequer gaol, Hob. There are six men in it whose marshal ran off. I've put them on {stake == 3 ? half bread | bran}. The old one gives his to the boy, and thinks that I don't know."}
      - {if: hero == countess and stake >= 4, jolland: "You'll like this, as a grocer. A boat is getting flour into Saltry. They're still on a whole loaf. I've had to rent another barn, to wait in."}
      - {if: hero == countess and stake < 4, jolland: "You'll like this, as a grocer. Saltry is down to {stake == 3 ? half a loaf | a slice}. A woman there has offered my man her hair. I've told him to wait until it's longer."}
      - {if: hero == yeoman and stake >= 4, jolland: "I hear from Nether Clough, Walter. A woman called Tib paid something on account, out of a jar. She counted it twice. I like them to have a little hope at this stage."}
      - {if: hero == yeoman and stake < 4, jolland: "I hear from Nether Clough, Walter. My man has been to {stake == 3 ? look at a cow called Duchess | measure a door}. The younger girl corrected his spelling. He says that she's growing."}
      - The toll-man dips his pen. Jolland's clerk, who is copying the book, dips his.
      - jolland: It asks what you three are to one another. Take your time. I keep these.
    choices:
      - text: Three hired carriers, with one master.
        do: told_toll = truth
        reply:
          - jolland: So if I find one, I've found all three. That's a saving. You may come out now, Denis.
          - Denis does not seem to have heard. Two men go in for him.
        goto: es_enlisting
      - text: "[Lie] A family. Father, daughter and her husband, going to a christening."
        do: told_toll = kin
        reply:
          - {if: hero != yeoman, leek: "Which am I?"}
          - {if: hero == yeoman, pepper: "I married beneath me. It was the grief."}
          - jolland: How nice. I'll ask after the baby, next time.
          - When you look back from the top of the bank, Denis is still there.
        goto: es_enlisting
      - text: "[Lie] Nothing. I never saw them before the ferry."
        do: told_toll = strangers
        reply:
          - jolland: Then you won't mind what happens to them. Put that down, Simon, in those words.
          - Behind you, as you climb the bank, he is asking for his dinner to be brought out.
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
      - {first: "The cabin is very warm. The tallies hang from the roof in bunches, like herbs.", later: "The dogs do not get up."}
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
