# The gate is opened, and Jolland is outside it.
vars:
  eb_sim_term:
    start: false
    help: Jolland was held to seven years of Sim.
  eb_list_short:
    start: false
    help: The small lenders were kept off the list that Jolland took.

scenes:
  eb_jolland:
    place: abbey_gate
    text:
      - if: hero == knight and stake < 4
        text: The grating has to go up, if you are to leave. Twenty crossbows, in two ranks, well placed. In front of them, in the folding chair, is Factor Jolland. He has been at the dole hatch since before dawn, and you never thought to post it.
      - if: hero == knight and stake >= 4
        text: You raise the grating on twenty crossbows and a folding chair. Factor Jolland has been at the dole hatch since before dawn, and heard it all. You have paid him so much for bread this winter that two of the bows are probably yours.
      - if: hero == countess and stake < 4
        text: You cannot leave without raising the grating. Outside, in the folding chair, is Factor Jolland, with twenty crossbows hired by the day. He has been at the dole hatch since before dawn, and has had the whole calculation for nothing.
      - if: hero == countess and stake >= 4
        text: The grating goes up, and there is Factor Jolland, who has been listening at the dole hatch since before dawn. He has twenty crossbows. You recognise your flour money, in their boots.
      - if: hero == yeoman and stake < 4
        text: Up goes the grating, there being no other way out. Factor Jolland is in the folding chair, with twenty crossbows behind him. The grass under it is dry, so he was there before the dew, a yard from the dole hatch, listening.
      - if: hero == yeoman and stake >= 4
        text: Up goes the grating, and Factor Jolland is sat outside the dole hatch with twenty crossbows, having heard the lot. He nods to you, as he would to any tenant who is up to date.
      - if: not hf_retained and not guessed
        jolland: So my tallies are to be waste wood. I must make it up somehow. Good morning, Alis. You had a coffin from me at Thorn, a short one, and put your mark to Sim for it. That's a private debt. No king's going to die for that.
      - if: hf_retained
        jolland: My own servant, and I have to learn from a hatch that my tallies are waste wood. I'll make it up somehow. Alis, you had a short coffin from me at Thorn, and put your mark to Sim for it. That's a private debt, and no king's dying for it.
      - if: not hf_retained and guessed
        jolland: So that's what you've had behind your face. There was I, asking about toll books, and all my tallies turning to waste wood. I must make it up. Good morning, Alis. One coffin, short, at Thorn, against Sim. A private debt. The king can die as much as he likes.
      - A man already has the boy by the ear.
    choices:
      - text: What is the debt? I will pay it.
        reply:
          - jolland: Eightpence. It was due at Candlemas. I don't want it.
        goto: eb_jolland_terms
      - text: Put a hand to your weapon.
        reply: The crossbows are not pointed at you. They are pointed at the queue.
        goto: eb_jolland_terms

  eb_jolland_terms:
    text:
      - if: signers < 3 and stake < 4
        jolland: I'd take the three hundred names in his place. They're on the road, and short of money for inns. I'll buy their roofs, a shilling down and the rest on the twenty-seventh, to the seller in person. Any who live won't care to sue. Or I'll have Sim, for the kennels, for life. I'd like you to say.
      - if: signers >= 3
        jolland: Or I'd take the three hundred names. You know them so well, you could tell me who has slates. I'd buy their roofs on the road, a shilling down and the rest on the twenty-seventh, to the seller in person. Otherwise it's Sim, for the kennels, for life. Your friends or the boy. I'd like to hear you say.
      - if: signers < 3 and stake >= 4
        jolland: You've looked after your own so nicely, all winter. Let's see you with other people's. It's Sim, for the kennels, for life; or it's the three hundred names. They're short of money for inns. I'd buy their roofs at a shilling down, the rest on the twenty-seventh to the seller in person. Neither's anything to you. Say which.
      - {if: visited(eb_beans_saved), sim: "It's all right, Mam. That one did the beans with me. That one won't let him."}
      - {if: not visited(eb_beans_saved), sim: "I'm only eightpence. How much is three hundred roofs?"}
      - {if: eb_stair and not visited(eb_third_night), abbot: "I am here, as I said. I can make it seven years."}
      - Alis does not ask you for anything. The lenders will hear who sent him, and you may yet need their trust.
    choices:
      - {text: Take the boy., do: jolland_got = sim, goto: eb_sim_taken}
      - text: Take the boy, but for seven years and no more.
        if: sa_notes or (eb_stair and not visited(eb_third_night))
        locked: "{eb_stair ? The abbot, who knows the law, cannot be woken. | It would take the abbot's law, or the paper from Jolland's wagon.}"
        do: [jolland_got = sim, eb_sim_term = true]
        reply:
          - {if: sa_notes, text: "\"Abbot, Crane, Fell, Widow Ince. {visited(sa_four_names) ? I kept the paper.} The Council would call that four frauds.\" He looks at the sheet for as long as it takes to price it."}
          - {if: eb_stair and not visited(eb_third_night), abbot: "The child has slept in this house. Seven years, Edmund, or I shall have you cursed from every pulpit where you sell corn. I christened you. You were a cold baby."}
          - jolland: Seven, then. I shall have to get more into them.
        goto: eb_sim_taken
      - {text: "Kit, give him the names.", do: jolland_got = list, goto: eb_list_given}
      - text: Give him the names, with the poorest left out.
        if: visited(eb_ruled) or guess_told_idony
        locked: Kit would leave out the poorest, for one who had sat with him.
        do: [jolland_got = list, eb_list_short = true]
        goto: eb_list_given

  eb_sim_taken:
    text:
      - jolland: Alis, you'll do up the collar. You know his size.
      - She does it up. She puts two fingers inside, to see that it is not too tight. Sim answers back as far as the bend in the road, to keep his price down, and then one of the dogs turns its head and he stops.
      - She takes his clogs, which he was not allowed, and ties them on a string with his dead brother's. {eb_sim_term ? Then she puts seven knots in it.}
    choices:
      - {text: Go in., goto: eb_hall}

  eb_list_given:
    text:
      - Kit reads them out, and a clerk takes them down. {forged_jolland ? He is taken with a cough at the J's, and misses one.} Jolland has it stopped now and then, to ask you whether there are children.
      - {if: eb_list_short, text: "{visited(eb_ruled) ? Whenever he comes to a cottage, Kit turns over two at once. | Idony, who has had weeks to think who would be hurt most, holds the sheets for him, with her thumb over the cottages.} It comes to a hundred and ninety."}
      - {if: eb_list_short, jolland: "That's short. Never mind, the rest have good slate roofs, and people living under them who aren't on any list. Bring the novice's hand here. No, the one he writes with."}
      - {if: eb_list_short, text: "It is done with the leg of the chair, and he does not get up for it."}
      - {if: not eb_list_short, jolland: "Arkle. That's the cottage with the pear tree. She'll want to know who recommended me. I shall say you did."}
      - He drops the paper on Sim in the mud, and waits until Alis has picked it up and thanked him. Then he drives south, quite fast.
    choices:
      - {text: Go in., goto: eb_hall}

  eb_kit_mother:
    place: scriptorium
    text:
      - if: not guessed
        novice_kit: Brother Paul would have done them if I hadn't, and he runs his letters together. I thought that if she had to have one, it ought to be nice.
      - if: guessed
        novice_kit: You've had longer than me. Does it wear off? I keep thinking that if she had to have one, at least it's nicely done.
      - Then his face goes, all at once, like a much smaller boy's.
      - novice_kit: There's a boat on Friday. She'd go if I said I was ill over there. I'm forty-five pence short. I know it's only one, and she's no better than the others. She's quite difficult.
    choices:
      - text: Pay her passage. (45 pence)
        if: gold >= 45
        locked: You have not got forty-five pence.
        do: [gold -= 45, freed_kits_mother = true]
        reply:
          - He writes to her there and then{eb_list_short ? , left-handed}. It is a lie from end to end, and blotted, and slopes.
          - novice_kit: She'll think I'm dying. She'll go at once.
        goto: eb_hall
      - {text: "I cannot, Kit.", reply: He nods a good many times., goto: eb_hall}
