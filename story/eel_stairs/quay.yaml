# The quay: the five mornings, the errands on offer, and Fitch's raft.
vars:
  es_dawn: {start: 110, min: 105, max: 110, help: What `days` was when a morning was last described.}
  es_sworn: {start: false, help: "The hero swore the first free barge to Ibbot, who speaks to Gunnora for them."}
scenes:
  es_quay:
    place: stairs_quay
    branch:
      - {if: (days < 110 or visited(es_won)) and not visited(hf_news), goto: es_drover}
      - {if: visited(es_won), goto: es_quay_after}
      - {if: days < es_dawn, goto: es_morning}
      - {if: days == 110 and not visited(es_town), goto: es_town}
      - goto: es_errands
  es_drover:
    text: Crossing the bridge, you are hailed in the voice that is used for sheep.
    choices:
      - {text: Stop and hear how Hungerfold is doing, call: hf_news, goto: es_drover_gone}
  es_drover_gone:
    choices:
      - {text: Let him get on, goto: es_quay}
  es_town:
    text:
      - if: hero == knight
        text: "You make a round of the town. Toll barge: one boy, ten, bailing slush for his grandmother Grig's arrears. Mill: stopped, with Mistress Pask's three old lodgers posted against it, holding bowls. Third weir: breached, and spouting over the roofs of Cockle Row. A nun wants an escort past the robbers, and has looked twice at your shoulders."
      - if: hero == countess
        text: Nothing in this town is being done by the right person. Mother Grig's arrears are being worked off by her grandson, ten, who bails the toll barge. The mill is stopped, and attended by Mistress Pask's three old lodgers, with bowls. The third weir is left to water the roofs of Cockle Row. A nun is arranging her own protection from robbers.
      - if: hero == yeoman
        text: You follow your nose up the town, and there is no baking in it. The mill has stopped; Mistress Pask's three old lodgers sit against it with bowls. On the toll barge a lad of ten is bailing, for his grandmother Grig's arrears. What you took for rain is the third weir, coming down on Cockle Row. A nun asks if you are any good against robbers.
      - {if: hero == knight, text: "From the crane hangs an eel cage, with a grey man in it. He is a real Hob Carter, and has been arrested for being you."}
      - {if: hero == countess, text: "A girl has fallen asleep against the smokehouse door. She works nights, to pay what you charge for salt."}
      - {if: hero == yeoman, text: "And there is Jossy Thwaite, the carrier from home, looking at the ice and wondering if it would bear. He has your mother's kettle."}
      - At the alehouse a small boy is sweeping out the river, and coughing. A woman gets down off forty sacks of corn and stands in your way.
    choices:
      - {text: Hear what she wants, goto: es_ibbot_asks}
  es_ibbot_asks:
    text:
      - if: hero == knight
        es_ibbot: Ibbot, from Pantown. That's six hundred people's winter, stuck. When the chain drops there'll be one barge free, and you'll have the say of it. You look like a man who's held to things. Swear it's mine, whatever else turns up. I was a girl here with Gunnora, and I'll speak for you.
      - if: hero == countess
        es_ibbot: Ibbot, from Pantown. You'll not know it. Six hundred of us, and a countess who's gone off somewhere warm. That's our winter, stuck. When the chain drops you'll have the say of the one free barge. Swear it's mine, whatever else turns up, and I'll speak for you to Gunnora. We were girls together.
      - if: hero == yeoman
        es_ibbot: Ibbot, from Pantown. You've been hungry, so I needn't go on. That's six hundred people's winter. There'll be one barge free when the chain drops, and they'll leave it to you, God knows why. Swear it's mine, whatever else turns up wanting it. I was a girl with Gunnora, and I'll put in a word.
      - if: not hf_retained
        text: With two things in your favour, Gunnora would give way without a fight, and this would be one. The small boy has stopped sweeping, and sat down on the step.
      - if: hf_retained
        text: Gunnora will take no paper from Jolland's servant, but Ibbot's word would count as one of the two things that might talk her round. The boy with the broom has had to sit down.
    choices:
      - text: Swear, before the whole quay. (It cannot be taken back.)
        do: es_sworn = true
        reply: She has you do it on the corn, with your hand in up to the wrist, and calls four bargemen to look.
        goto: es_quay
      - text: I will see what turns up.
        reply:
          - es_ibbot: Something always does. That's why I asked.
        goto: es_quay
  es_morning:
    do:
      - es_dawn = days
      - {if: days == 109, do: es_heard_captain = true}
    text:
      - if: days == 109 and stake < 4
        text: In the night the host goes by along the ridge, with torches, and the Captain's voice carries over the water.
      - if: days == 109 and stake < 4
        lammas: They told us, wait for the harvest, and we waited. They told us, wait for the spring. Friends, we have got so good at waiting that we shall do it on his doorstep.
      - if: days == 109 and stake < 4
        text: Then she gives it again, to the rear of the column, with the catch in her voice at the same word.
      - if: days == 109 and stake >= 4
        text: You are awake, working out how long they can last at home, when the host goes by along the ridge. The Captain gives the same speech to the front of it and the back, with the catch in her voice at the same word.
      - {if: days == 108, text: "You are woken by the barges, creaking as the ice takes hold of them. Ibbot from Pantown has slept on her corn again, and has to be peeled off it. Two more are carried in to the fever loft."}
      - {if: days == 107, text: "The weirs have stopped, all but the last, and the whole town is shouting by mistake. Avice's boy is not out with his broom. Above the toll house, Alderman Pook is having tar barrels rolled on to a raft."}
      - {if: days == 106, text: "A dog crosses the river. What is left of the channel is as wide as a cart, and smokes. Gunnora has nailed up her shutters, and poured water down the steps."}
      - {if: days == 105, text: "There is a smell of tar."}
    goto: es_errands
  es_errands:
    place: stairs_quay
    travel: true
    text:
      - {if: days == 110, text: "**Five days left.** The eel-wives' boats will be frozen in after two, and the sluices after three. For four, Gunnora might listen to one who had earned it twice over. To leave with two in hand, do two errands at most."}
      - {if: days == 109, text: "**Four days left.** Ice in the reeds. {visited(es_punt_right) ? After tonight only the iron-shod punt will move | This is the last night for the boats}. One more errand would still leave two days in hand."}
      - {if: days == 108, text: "**Three days left.** {visited(es_punt_right) ? One iron-shod punt can still move, tonight only | The boats are frozen in}. This is the last day for the sluices, and the last on which the chain would leave you two days in hand."}
      - {if: days == 107, text: "**Two days left.** {visited(es_floods_right) ? The sluices are ice, but for the dean's drain | The sluices are ice}. This is the last day on which Gunnora will talk."}
      - {if: days == 106, text: "**The last day.** There is one way left, and it is the front. Give today to anything else, and the alderman will have his raft."}
      - {if: days == 105, text: "**No days left.** The chain is still up."}
    choices:
      - {text: "Go down to the toll house, and see about the chain", if: days > 105, goto: es_toll}
      - {text: Go down and see what the alderman does, if: days == 105, goto: es_raft}
      - text: Get Mother Grig's grandson off the toll barge. She has {days + visited(es_punt_right) > 109 ? boats and} a name to sign{days > 107 ? , and some hold on Gunnora} (a day)
        id: elver
        if: days > 105 and not es_elver_home
        do: days -= 1
        goto: es_barge
      - text: Free the miller's wheel before it freezes. The town has no flour, and he is owed 212 pounds (a day)
        id: mill
        if: days > 105 and not visited(es_stood)
        do: days -= 1
        goto: es_pit
      - text: Help Gunnora shore the third weir. {days > 107 ? It would earn a hearing | It is too late to earn a hearing, but Cockle Row is under it} (a day)
        id: weir
        if: days > 105 and not visited(es_vigil)
        do: days -= 1
        goto: es_third_weir
      - text: Walk a nun past the robbers on the towpath{days > 107 and not hf_retained ? . They carry Jolland's papers, which Gunnora should see} (a day)
        id: nun
        if: days > 105 and not visited(es_shrine)
        do: days -= 1
        goto: es_petronel
      - text: Get the poachers off the eel-wives' traps{days + visited(es_punt_right) > 108 ? , for the loan of the boats} (a day, or a fight)
        id: poachers
        if: days > 105 and not visited(es_weir_settled) and not visited(es_weir_botched) and not visited(es_weir_lost)
        goto: es_weir
      - text: A carter is in the eel cage, to be hanged as you. Get him out (a day)
        if: hero == knight and days > 105 and not visited(es_kn_freed)
        do: days -= 1
        goto: es_kn_cage
      - text: The wet tally is starting to warp. Dry it in the smokehouse, where that girl should not be left alone with a fire (a day)
        if: hero == countess and days > 105 and not visited(es_co_morning)
        do: days -= 1
        goto: es_co_smokehouse
      - text: A carrier from home is selling your mother's kettle. Find out why (a day)
        if: hero == yeoman and days > 105 and not visited(es_ye_line_over)
        do: days -= 1
        goto: es_ye_carrier
      - {text: "Sit with Master Tripp, who is alone", goto: es_tripp}
      - {text: "Go into the Drowned Man (bed, work, drill, hiring)", goto: es_inn}
      - {text: "Go along the quay (Fitch's shop, Noll, Mother Grig)", goto: es_along}
  es_along:
    text: Eels hang in the doorways, twenty-five to a stick. A boy goes by with one, to buy a candle.
    choices:
      - {text: Go aboard Fitch's raft (shop), goto: es_fitch}
      - {text: Find Noll at the ferry, goto: es_ferry}
      - {text: Duck into Mother Grig's eel shed, goto: es_grig}
      - {text: Look in on the miller, if: visited(es_stood), goto: es_mill}
      - {text: Turn back, goto: es_quay}
  es_quay_after:
    place: stairs_quay
    travel: true
    text:
      - {first: "The chain is down, and the barges have not moved. They waited too long, and are part of the river. Your boat is being got through the locks, which leaves about an hour.", later: "Noll is shouting depths from the bottom lock."}
    choices:
      - {text: "Sit with Master Tripp, who is alone", goto: es_tripp}
      - text: Find the other two, and tell them.
        if: guessed and visited(es_won) and guess_told_hamon + guess_told_idony + guess_told_wat < 2
        call: guess_tell
      - {text: Look through the toll-keeper's desk, if: es_how != burnt and not visited(es_order), goto: es_order}
      - {text: Go into the Drowned Man, goto: es_inn}
      - {text: "Go along the quay (Fitch's shop, Noll, Mother Grig)", goto: es_along}
      - {text: "Go down to the boat, and leave Eel Stairs", goto: es_leaving}
  es_fitch:
    text:
      - {if: not visited(es_won), speaker: fitch, first: "Psst. You never saw this raft. See that spear? Don't ask where I got it. Go on. Don't.", later: "If the constable comes by, you don't know me. He does, he's my godfather."}
      - {if: visited(es_won), fitch: "They've given me a licence. Twenty years' fair dealing, it says. With a seal. My mother's seen it."}
    choices:
      - {text: See what he has, goto: es_shop}
      - text: Where did you get it?
        once: true
        reply:
          - fitch: It fell off a barge. Into my arms. After I'd paid.
          - A bundle of receipts slides out of his sleeve, in order of date.
      - text: Whose is the iron-shod punt? It would go through ice. (one guess)
        if: days > 107 and not visited(es_won) and not visited(es_punt_right) and not visited(es_punt_wrong)
        goto: es_punt
      - {text: Step back on the quay, goto: es_quay}
  es_shop:
    text:
      - fitch: Ninepence for a fleece, no questions. Those kegs fetch elevenpence at Tallow Fair, if you know a man. Any man, really.
    shop:
      sells: [eel_spear, peat_spade, gutting_knives, eel_hooks, fowling_bow, toll_crossbow, eelskin_jack, pilgrim_badge, card_firepot, bread, ale, smoked_eel, salve, eel_keg]
      buys: [{item: wool, price: 9}, arming_sword, table_knives, hunting_bow, wood_axe, hay_fork, shearing_blades, bodkins, ash_longbow, coney_bow, sheepskin, hobnails]
      leave: es_fitch
  es_punt:
    text:
      - fitch: Some eel-wife's. I want to get her back to them, for a ransom. A small one, or none. Only the thieves nailed the name on in the wrong order.
      - The eight brass letters on the stern say A NICE PET.
      - {if: hero == yeoman, text: "Fitch reads them out, and prises them off so that you can push them about."}
      - fitch: One word. They're all named for virtues on this river. Something you'd need, fishing.
    riddle:
      answers: [patience, the patience]
      exact: true
      hints: [It begins with the P., "Creditors are always being asked for it."]
      right: es_punt_right
      wrong: es_punt_wrong
      leave: es_fitch
  es_punt_wrong:
    text:
      - fitch: No such boat. I've a list of them all. For crimes. She'll have to go to the constable, and he'll thank me.
    goto: es_fitch
  es_punt_right:
    text:
      - fitch: Widow Loach's Patience! I'll leave her at the steps at dead of night. If the eel-wives are rowing you anywhere, she'll do it a day later than any other boat.
    goto: es_fitch
