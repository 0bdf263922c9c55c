# Mother Grig, her grandson on the toll barge, and the gutting bench.
vars:
  es_elver_home: {start: false, help: Elver is off the toll barge.}
extend:
  es_toll:
    - {text: Hail the toll barge, if: not es_elver_home, goto: es_barge}
scenes:
  es_grig:
    text:
      - {speaker: grig, first: "Come in, you long streak of bait, you're letting the damp out.", later: "It's the sprat again."}
      - {if: not es_elver_home, text: "She skins an eel in one pull. Two bowls are laid on the table, and the small one has dust in it."}
      - {if: es_elver_home and not visited(es_won), text: "Elver is in the rinsing trough, steering it."}
      - {if: visited(es_weir_fed), text: "The woman from the weir is at the end of the bench, mending a trap. Her children are asleep under it, with fat on their chins."}
      - {if: visited(es_weir_won), text: "A small girl from the weir is at the back door, waiting for the skins. She sees who has come in, and runs."}
      - {if: visited(es_won) and gunnora_kept, grig: "That soup's for the toll house. It was going off. Take your great cod's eyes off me."}
      - {if: visited(es_won) and not gunnora_kept, grig: "That soup's for the lock-up. It was going off. So's the blanket."}
    choices:
      - text: Whose is the small bowl?
        if: not es_elver_home
        reply:
          - grig: My grandson's. He's down at the toll house, bailing their barge against my rent, forty days now, and him ten. The king has nine pounds of mine and an eel, and I'm the one in arrears. Fetch him home and I'll row you anywhere, gudgeon.
      - {text: "Will you sign the Captain's roll?", if: es_elver_home and not signed_grig, goto: es_grig_signs}
      - text: Can your boats get me to the toll house?
        if: not visited(es_won)
        reply:
          - {if: es_elver_home or visited(es_weir_settled), grig: "Whistle from the weir after dark. There'll be two of us with spears. And you're to hit her on the arms, you hear? Not the head. She was always chesty, too, so don't get her wet."}
          - {if: not es_elver_home and not visited(es_weir_settled), grig: "For a stranger, with a face like a dab? Get my boy off the barge, or those poachers off our traps at the mill. Then ask."}
      - {text: Elver calls the toll-keeper Auntie., if: visited(es_elver) and not visited(es_mother), goto: es_mother}
      - {text: Gut eels for a day's pay, if: not visited(es_gutting), goto: es_gutting}
      - {text: Back out into the air, goto: es_quay}
  es_mother:
    secret: Gunnora's mother
    text:
      - The knife stops.
      - grig: Eleven pound she weighed, and came out shouting. Six years ago she fined me for an undersized trap. Her own mother. In front of people.
      - You ask whether it was undersized.
      - grig: Course it was. I taught her to measure. Best on the river, the stiff-necked great sturgeon, and if you tell her I'll have your skin for garters.
    goto: es_grig
  es_grig_signs:
    do: [signed_grig = true, signers += 1]
    text:
      - grig: Nine pounds and an eel. Put the eel. The king's man ate it while he was cutting the tally, and said it was the best he'd had.
      - The eel is put. She takes the pen in her fist and draws her mark, which is another eel, with an eye.
      - grig: There. I'd not do that for the Captain. That's for you, you soft lamprey.
      - {if: hero == knight, text: "You ask whether she understands that the oath is against the king. She says that it is against his eel. You ought to press the point, and the pen is already wiped."}
      - {if: hero == countess, text: "An eel has no place in a column of pounds. You rule it a column of its own. It will have to be carried forward on every leaf from here to the Chequer, and you find that you would fight anyone who rounded it off."}
      - {if: hero == yeoman, text: "So you can sign with a picture. Nobody ever told you that. You spend some time thinking what yours would be, and it keeps coming out a pie."}
    goto: es_grig
  es_gutting:
    text:
      - grig: One day, and then I never want to see you near a fish. Sevenpence and your dinner on the small ones. Tenpence on the big ones, that bite.
      - {if: hero == knight, text: "You lay yours out in ranks, by height."}
      - {if: hero == countess, text: "You had understood eels to be a sort of jelly."}
      - {if: hero == yeoman, text: "It is much like a rabbit, if a rabbit went on longer."}
    choices:
      - {text: Take the small ones, do: [gold += 7, give smoked_eel], reply: "By dusk you have done two hundred, and cats are following you with a sort of reverence.", goto: es_grig}
      - {text: Take the big ones, do: [gold += 10, health -= 6], reply: "One of them gets you through the thumb some time after you have taken its head off. Grig says that it was a good judge.", goto: es_grig}
  es_barge:
    text:
      - {first: "The toll barge is moored below the chain, with six crossbows along the side. Water comes over the rail in regular scoops, and now and then the top of a head.", later: "The scoops are still coming over the rail."}
      - {if: not visited(es_won), es_bargemaster: "The boy goes when the arrears are cleared. Twelve pence. It's all on the slate."}
      - {if: visited(es_won), es_bargemaster: "Chain's down, but a slate's a slate. Twelve pence."}
    choices:
      - {text: Talk to the boy, goto: es_elver}
      - {text: Let me see that slate., goto: es_slate}
      - text: Pay the arrears (12 pence)
        if: gold >= 12
        locked: You need twelve pence.
        do: gold -= 12
        goto: es_elver_freed
      - {text: Board the barge, goto: es_barge_fight}
      - {text: Go back along the weir, goto: es_toll}
  es_elver:
    text:
      - {if: not visited(es_won), elver: "I'm not to talk to rebels Auntie says it's her toll house but there's three sluices under it and if you wade in and stick a pole in the third one she draws it sticks and she's only got half a river to throw at you and I'm not to say."}
      - {if: visited(es_won), elver: "You hurt Auntie's wrist and she said a word and I'm not to say it but I know all three sluices and you don't even know which one's third."}
      - You ask which is the third.
      - elver: Well Glutton goes some time before Parson and Widow's never first and Parson's never last it's easy.
    goto: es_barge
  es_slate:
    text:
      - es_bargemaster: Rent, twelve sticks, at twenty-five eels the stick. Paid at Michaelmas, a hundred and sixty eels. Paid at Martinmas, five sticks. Boy's bailing, an eel a day for forty days. The boy adds it up for me. He says the old woman's well short.
      - You go through it again. Grig has paid too much. By how many eels?
    riddle:
      answers: ["25", twenty-five, twenty five, 25 eels, twenty-five eels, twenty five eels, a stick, one stick, 1 stick]
      hints: ["Turn it all into eels. The rent is 300.", "She has paid 160, and 125, and 40."]
      right: es_slate_right
      wrong: es_slate_wrong
      leave: es_barge
  es_slate_wrong:
    text:
      - es_bargemaster: That's not what I get. I don't get anything, but it's not that.
    goto: es_barge
  es_slate_right:
    do: gold += 6
    text:
      - The bargemaster does it again on his crew's fingers. Then he looks down into the bilge.
      - elver: I only carried it wrong a bit because if it's paid I have to go home and they let me hold the tiller Sundays.
      - The barge refunds sixpence, on condition that Gunnora never hears. Grig, told later, says to keep it, it's been near them.
    goto: es_elver_freed
  es_barge_fight:
    text: You go up the mooring rope as the flood swings the barge round. The boy puts the bucket on his head and keeps talking. The bargemaster sends the crew, and goes to look for his oar.
    battle: {encounter: toll_barge, allies: {drover_dog: has_dog}, win: es_barge_won, flee: es_toll}
  es_barge_won:
    text: The bargemaster, from the water, agrees to regard the slate as wiped.
    goto: es_elver_freed
  es_elver_freed:
    place: stairs_quay
    do: [es_elver_home = true, give smoked_eel]
    text:
      - {if: not visited(es_won) and not visited(es_elver), elver: "And I'm not to tell you about sticking a pole in the third sluice under the toll house or that Glutton goes before Parson and Widow's never first and Parson's never last so I won't."}
      - {if: visited(es_won) or visited(es_elver), elver: "Do I have to have a wash because I've been in water the whole time."}
      - You walk him up to the eel shed. Grig looks him over, back and front, calls him a maggot, and holds his head against her apron until he runs out of air.
      - grig: Well, don't stand there. Have an eel. And if it's boats you ever want, we've got them.
    goto: es_grig
