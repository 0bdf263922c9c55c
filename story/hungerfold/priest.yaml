vars:
  hf_wood:
    start: none
    words: [none, asked, cut, given]
    help: The firewood for Father Odo's sick.

journal:
  hf_lead_wood:
    if: hf_wood != none
    done: hf_wood == given or visited(hf_depart)
    text: Father Odo is burning the pews. Cut up the fallen ash at the High Folds, and take it to him.

scenes:
  hf_odo:
    text:
      - if: not visited(hf_won)
        speaker: father_odo
        first: Ah! A stranger. Suppose a man. No, sit down, it's a short man. Suppose he is seen leaving a church with a plank. Need we infer anything?
        later: Ah, good. I had just been agreeing with myself, and it's no life.
      - if: visited(hf_won)
        father_odo: A famous victory. And quite possibly legal, if the sheep are regarded as having left.
    choices:
      - text: Will you witness the Captain's roll?
        if: has(oath_roll) and not visited(hf_witnessed)
        goto: hf_case_put
      - text: Where are you taking that pew, Father?
        if: hf_wood == none
        do: hf_wood = asked
        reply:
          - father_odo: Suppose nine people with the lung fever, in a vestry. Suppose the woodpile distrained. I started from the back, where they only sleep, and I've told the parish that it's a drive to sit nearer God.
          - father_odo: I am two rows from my own mother. There's an ash down at the High Folds, if one had the shoulders.
      - text: Your firewood is at the vestry door.
        if: hf_wood == cut
        do: [hf_wood = given, strength += 1]
        reply:
          - He looks at it and opens his mouth, and no case comes. In the vestry somebody stops coughing long enough to ask what the nice smell is.
          - father_odo: That would be wood that nobody has sat on.
          - You split and stack the rest. Your arms are the better for it, from about Thursday.
      - text: What happens at Lady Day if the king cannot pay?
        reply:
          - if: hero == yeoman
            father_odo: Then the pledge is forfeit. The northern demesne, cum sequela, per capita, forty thousand at a pound apiece. It's a dreadful thing, when you put it plainly like that.
          - if: hero != yeoman
            father_odo: Then the lender takes the pledge. The crown's tenants in the far north become his bondsmen. Forty thousand of them, a head for a pound. We're freeholders here, thank God, and only stand to own people. Nobody wants to. They'd like their oats.
          - if: hero == yeoman
            text: You say that it does sound it. A pound apiece is a good price, whatever they are. Cattle, probably.
          - if: hero == countess
            text: He glances at you, for you have made a noise. You say that it is the coat.
          - if: hero == knight
            text: You fetched the wax when that was sealed. The king was sick afterwards, and blamed a lamprey.
      - text: You are owed too. Will you not sign?
        if: visited(hf_won)
        reply:
          - father_odo: Eight pounds, for the lead off the roof. I've had the pen in my hand twice. It's like a stair that isn't there, in the dark. I can find nothing wrong with the document. It is beautifully drawn. Who do you suppose they got, up here, to draw it so well?
      - {text: "Good day, Father.", goto: hf_people}

  hf_case_put:
    text:
      - father_odo: Gladly. My fee is one case. I had a year of law, you know, before they found out.
      - Outside, the child at the well is skipping, and has been all morning. "Owe a lord, pay in gold. Owe a priest, pay twofold. Owe a widow, pay by spring. Owe a traitor, not a thing."
      - father_odo: I do wish she'd stop, I can't hear myself suppose.
    goto: hf_case

  hf_case:
    text:
      - father_odo: A man owes his neighbour a cow. He doesn't pay. He isn't forgiven. Nobody dies, the cow included. Yet he wakes one morning owing nothing, and any court will say so. What has his neighbour become?
    riddle:
      answers: [traitor, a traitor, treason, traitorous, attainted, he is a traitor, he has become a traitor, guilty of treason]
      hints:
        - The child outside is skipping to the law of debt.
        - Owe a lord, pay in gold. Owe a widow, pay by spring. Who is owed not a thing?
      right: hf_case_right
      wrong: hf_case_wrong
      leave: hf_case_told

  hf_case_wrong:
    text:
      - father_odo: Oh, that's good. That's quite wrong. I shall enjoy that for days. Again?
    choices:
      - {text: Put it again., goto: hf_case}
      - {text: "I give up, Father.", goto: hf_case_told}

  hf_case_right:
    do: [clue_law = true, gold += 4]
    text:
      - father_odo: A traitor! A debt owed to a traitor is void. Twenty years I've been putting that, and the nearest I've had is "a cow". Take fourpence. It's the poor box, but you look poor.
    goto: hf_witnessed

  hf_case_told:
    text:
      - father_odo: A traitor. A debt owed to a traitor is void, you see. It just goes, like a hiccup. No, well, nobody ever gets it.
    goto: hf_witnessed

  hf_witnessed:
    do: speed += 1
    text:
      - He unrolls the roll on the font and reads the oath twice.
      - father_odo: No danger of that here. Swearing against the king is a mere misdemeanour, six and eightpence. It's only treason if somebody strikes him, and who'd strike Aumery? He pardoned the man who stole his horse. He sent the saddle on.
      - if: hero == knight
        text: According to the paper in your shirt, you would. So you have only to stop one blow, and these people are safe as well. It seems all the more reason to get on.
      - if: hero == countess
        text: You think that six and eightpence sounds very reasonable, for an army.
      - if: hero == yeoman
        text: You ask if it is a misdemeanour to carry it. He says that carrying is hardly even an act. You have had employers who felt the same.
      - The ink freezes twice. You run it to the Tup's fire and back, faster the second time, and he signs with a flourish.
    goto: hf_people
