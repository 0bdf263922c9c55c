vars:
  hf_wood:
    start: none
    words: [none, asked, cut, given]
    help: The firewood for Father Odo's sick.

scenes:
  hf_odo:
    text:
      - speaker: father_odo
        first: Ah! Suppose a man. No, sit down, it's a short man. Suppose he is seen leaving a church with a pew. Need we infer anything?
        later: Ah, good. I had just been agreeing with myself, and it's no life.
    choices:
      - text: Will you witness the Captain's roll?
        if: has(oath_roll) and not visited(hf_witnessed)
        goto: hf_case_put
      - text: Where are you taking that pew, Father?
        if: hf_wood == none
        do: hf_wood = asked
        reply:
          - father_odo: Suppose nine people with the lung fever, in a vestry. Suppose the woodpile distrained. I started from the back, where they only sleep, and I am two rows from my own mother. There's an ash down on the fell, if one had the shoulders.
      - text: I will bring in the ash. (a day)
        if: hf_wood == asked and visited(hf_hired) and days > 124
        do: days -= 1
        goto: hf_ash
      - text: What happens at Lady Day if the king cannot pay?
        reply:
          - if: hero == yeoman
            father_odo: Then the pledge is forfeit. The northern demesne, cum sequela, per capita, forty thousand at a pound apiece. It's a dreadful thing, when you put it plainly like that.
          - if: hero != yeoman
            father_odo: Then the lender takes the pledge. The crown's tenants in the far north become his bondsmen. Forty thousand of them, a head for a pound. We're freeholders here, thank God, and only stand to own people. They'd rather have their oats.
          - if: hero == yeoman
            text: You know no Latin, but you know "northern". You had been going to ask how far north, and find that you have asked about the pew.
          - if: hero == countess
            text: You have made a noise. "It is the coat," you say.
          - if: hero == knight
            text: You fetched the wax when that was sealed. The king was sick afterwards, and blamed a lamprey.
      - text: You are owed too. Will you not sign?
        if: visited(hf_witnessed)
        once: true
        reply:
          - father_odo: I've had the pen in my hand twice. It's like a stair that isn't there, in the dark. I can find nothing wrong with the document. Who do you suppose they got, up here, to draw it so well?
      - {text: "Good day, Father.", goto: hf_people}

  hf_case_put:
    text:
      - if: not hf_retained
        father_odo: Gladly. My fee is one case. I had a year of law, you know, before they found out.
      - if: hf_retained
        father_odo: Is that Jolland's ink? Well, I witnessed a pig's will once. My fee is one case. I had a year of law before they found out.
      - The child at the well is skipping. "Owe a lord, pay in gold. Owe a priest, pay twofold. Owe a widow, pay by spring. Owe a traitor, not a thing."
    goto: hf_case

  hf_case:
    text:
      - father_odo: A man owes his neighbour a cow. He doesn't pay. He isn't forgiven. Nobody dies, the cow included. Yet he wakes one morning owing nothing. What has his neighbour become?
    riddle:
      answers: [traitor, a traitor, treason, traitorous, attainted, he is a traitor, he has become a traitor, guilty of treason]
      hints:
        - The child is skipping to the law of debt.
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
    do: clue_law = true
    text:
      - father_odo: A traitor! A debt owed to a traitor is void. Twenty years I've been putting that, and the nearest I've had is "a cow".
    goto: hf_witnessed

  hf_case_told:
    text:
      - father_odo: A traitor. The debt just goes, like a hiccup. No, well, they never get it.
    goto: hf_witnessed

  hf_witnessed:
    text:
      - He reads the oath twice, and signs in the margin.
      - father_odo: No danger of that here. It's only treason if the king is struck, and who'd strike Aumery? He pardoned the man who stole his horse. He sent the saddle on.
      - if: hero == knight
        text: According to the paper in your shirt, you would.
    choices:
      - text: Must the pound be opened by force?
        goto: hf_odo_counsel

  hf_odo_counsel:
    text:
      - if: hf_retained
        father_odo: What's that on your thumb? Oh, dear. Rudd the Distrainer would have opened it for a page of Jolland's book, but he can't take it from Jolland's servant. It will have to be hitting him. The child knows a way in.
      - if: not hf_retained
        father_odo: Simeon Rudd, the Distrainer? He'd open it himself, if he were shown to be in error. You'd want his orders, and he only talks at night, when he wheels out the dead ewes. And then the facts, which are in Jolland's book at Thorn. Three days, the pair. Or there's hitting him, which is quicker. The child knows a way in.
    choices:
      - {text: See who is waiting at the well., if: days > 124, goto: hf_errands}
      - {text: Go back to the green., goto: hf_green}

  hf_ash:
    place: high_folds
    text:
      - The ash is forty feet long and frozen to the fell. Down in the vestry nine people are coughing round the last pew but two.
      - if: hero == countess
        text: At Saltry, firewood is a line that says "Firewood".
    choices:
      - text: Drag the whole butt down on a hurdle.
        test: min(strength, 11) + random(1, 12) >= 14
        pass: {text: "It comes out of the ground with a noise like a cow, and follows you home.", goto: hf_wood_home}
        fail: hf_ash_runs
      - text: Find the shakes in the grain, and wedge it apart.
        test: min(accuracy, 11) + random(1, 12) >= 14
        pass: {text: "You walk round it for an hour and tap it in three places. It falls open like a book.", goto: hf_wood_home}
        fail: hf_ash_runs
      - text: Run it down by the armful, as many trips as there is light for.
        test: min(speed, 11) + random(1, 12) >= 14
        pass: {text: "Twenty-two trips. By the last, the old men at the pen are laying bets.", goto: hf_wood_home}
        fail: hf_ash_runs

  hf_ash_runs:
    do: health -= 8
    text: You disturb the wrong branch. The ash turns over, thinks for a moment, and sets off down the fell with your sleeve in it. It drops you at the second wall and goes on into the tarn. You gather what broke off. It will last about half the winter.
    goto: hf_wood_home

  hf_wood_home:
    place: fold_green
    do: hf_wood = given
    text:
      - Father Odo opens his mouth, and no case comes. In the vestry the coughing stops, and a voice wants to know what the nice smell is.
      - father_odo: That would be wood that has never been sat on.
    choices:
      - {text: "I have a case for you, Father. It concerns a friend.", if: hero == countess and not visited(hf_ward), goto: hf_ward}
      - {text: Go back to the green., goto: hf_green}
