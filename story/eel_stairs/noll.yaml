# Noll's pawned tally, and a boat with the wrong name.
items:
  es_nolls_tally: {name: Noll's tally, description: "Two pounds, with a pawn ticket tied on.", max: 1, picture: item_tally}
extend:
  es_fitch:
    - {text: Ask about Noll's tally, if: visited(es_rag) and not visited(es_redeemed), goto: es_pawn}
scenes:
  es_noll:
    text:
      - {if: not visited(es_won), speaker: noll, cycle: ["Four foot, where you're stood. It's enough.", "Six foot by the willow. Had a whole wedding go in by the willow."]}
      - {if: visited(es_won), noll: "I've been round the town and told them about the rag, and who it fetched. They'd like it in writing. When you want to go south I'll take you, no charge. It's deeper there."}
    choices:
      - {text: What was the red rag for?, if: not visited(es_rag), goto: es_rag}
      - {text: Give him his tally, if: has(es_nolls_tally), goto: es_noll_free}
      - {text: Leave him to it, goto: es_ferry}
  es_rag:
    text:
      - {if: visited(es_hauled), noll: "You took the rope. I've not slept."}
      - noll: I pawned my tally to them punt men, to bury the wife. Two pound of barley money. They said they'd burn it unless I hung out a rag for anyone worth stopping. Now you've beat them they've sold up, and Fitch on the raft has it. He's a desperate man, he's told me so.
      - noll: There was a pedlar, the day before you. I thought they'd only take his pack. I didn't know they'd hold him under. I stood here and I never even shouted.
    goto: es_noll
  es_pawn:
    text:
      - {speaker: fitch, first: "Sixpence, which is what I gave. Or do me a job. That punt came with it, and I want to get her back to whoever they stole her off. For a ransom. A small one, or none. Only they've pulled the letters off and nailed them back in the wrong order.", later: "Sixpence, or the name of that punt. Keep your voice down."}
    choices:
      - {text: Look at the punt's name, goto: es_punt}
      - {text: Pay sixpence, if: gold >= 6, locked: You need sixpence., do: gold -= 6, goto: es_redeemed}
      - {text: Another time, goto: es_fitch}
  es_punt:
    text:
      - The eight brass letters on the stern say A NICE PET.
      - {if: hero == yeoman, text: "Fitch reads them out for you, and prises them off so that you can push them about."}
      - fitch: One word, it was. They're all named for virtues on this river. Something you'd need, fishing.
    riddle:
      answers: [patience, the patience]
      exact: true
      hints: [It begins with the P., "Creditors are always being asked for it."]
      right: es_punt_right
      wrong: es_punt_wrong
      leave: es_pawn
  es_punt_wrong:
    text:
      - fitch: No such boat. I've a list of them all. For crimes.
    goto: es_pawn
  es_punt_right:
    do: gold += 4
    text:
      - fitch: Widow Loach's Patience! I'll leave her at the steps at dead of night. I might tar her first. Here's fourpence, that's your cut.
    goto: es_redeemed
  es_redeemed:
    do: give es_nolls_tally
    text: He passes you the tally under a cloth, with a receipt.
    goto: es_fitch
  es_noll_free:
    do: [take es_nolls_tally, give salve]
    text:
      - Noll runs his thumb down the notches. He ties the red rag round a stone and drops it over the side, and listens.
      - noll: Five foot. I'll not sign your roll, I've had enough of being on things. Have this, it's for rope burn. It was hers. She used to take a turn.
      - {if: hero == knight, text: "Your own wife's thimble is in a drawer at the palace, under seal, as the goods of a traitor. You tell him that it is a good pot, and the two of you inspect the river."}
      - {if: hero == countess, text: "Two pounds. It would not make a scratch that you could feel through the coat. You had thought of the small lenders as a sort of remainder."}
      - {if: hero == yeoman, text: "You ask how deep it was where she went in. He says that she died in bed, of a cough, and he has never known what to do about it."}
    goto: es_noll
