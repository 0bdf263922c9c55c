scenes:
  hf_farewell:
    do: gold += 8 * signers
    text:
      - if: hero == knight
        text: You report to Master Tripp at the far gate, and hand in your leaf. He reads it at arm's length, like a list of the fallen.
      - if: hero == countess
        text: At the far gate Master Tripp takes your leaf. You have ruled it a column for the amounts, and he wishes that you hadn't.
      - if: hero == yeoman
        text: Master Tripp has saved you the heel of a loaf, at the far gate. He waits until your mouth is full to look at your leaf.
      - if: signers == 2
        tripp: Hawise Crake. Ede Mould. And is that a paw? Oh, dear. They must have thought a great deal of you. Sixteen pence.
      - if: signers == 1
        tripp: One. You'll have been kind to her, I expect. Eightpence.
      - if: signers == 0
        tripp: Not one? Never mind. No, really, never mind.
      - if: signers == 0
        text: He seems to be in better spirits than you have yet seen him.
      - if: hf_told_bess
        tripp: Bess Arkle hasn't said a word, I'm to tell you. She wouldn't say what about.
    goto: hf_last_pence

  hf_last_pence:
    text:
      - if: hero == knight and not hf_sent_home
        speaker: tripp
        first: Our rider's just off. Those six men at the Chequer eat what's paid for, and it's a fortnight to the next post.
      - if: hero == countess and not hf_sent_home and hf_flour == none
        speaker: tripp
        first: Our rider's just off. They've gone to two meals at Saltry, and that boat's still empty.
      - if: hero == countess and hf_flour != none
        speaker: tripp
        first: Your sack got in. They've gone to two meals at Saltry, but it's two.
      - if: hero == yeoman and not hf_sent_home
        speaker: tripp
        first: Our rider's just off north. They'll have had the jar down at Nether Clough, and it's a fortnight to the next post.
      - if: not freed_squire
        first: Behind him Jolland's man is putting a dog's collar on Squire Aylwin, who is holding his chin up to help.
    choices:
      - text: "Send {hero == knight ? bread to your men | {hero == countess ? flour to Saltry | something for the jar}}. (20 pence)"
        id: send
        if: not hf_sent_home and hf_flour == none and stake < 6 and gold >= 20
        locked: "{hf_sent_home or hf_flour != none ? Something has gone already from this town. | {stake == 6 ? They have all that money can do. | You have less than twenty pence.}}"
        do: [gold -= 20, stake += 1, hf_sent_home = true]
        reply:
          - if: hero == knight
            text: You put in a slate pencil for Perrin, and a note of how to make an R.
          - if: hero == countess
            text: You have it marked Sundries, so that your uncle will be obliged to open it.
          - if: hero == yeoman
            text: '"Say it''s for the hens." You see him put in a shilling of his own, when he thinks that you are looking at the mule.'
      - text: Pay for the squire. (25 pence)
        if: not freed_squire and gold >= 25
        locked: "{freed_squire ? He is paid for. | You have less than twenty-five pence.}"
        goto: hf_gate_freed
      - text: Go through the gate.
        reply:
          - if: not freed_squire
            squire: Farewell, good traveller! I'm told it's mostly the arms and legs.
        goto: hf_dog

  hf_gate_freed:
    call: {scene: hf_squire_freed, then: hf_last_pence}

  hf_dog:
    branch:
      - {if: hf_dean == home or hf_dean == found, goto: hf_dog_offered}
      - goto: hf_penny

  hf_dog_offered:
    do: hf_dean = home
    text:
      - Hawise Crake has got herself up the lane on two sticks. She looks at Dean, and at Bishop, and then, like a woman lifting a full pail, at you.
      - hawise: He needs work, and you need looking after. He has his dinner at four. I'll want him back, so you'll have to not get killed.
    choices:
      - text: I will bring him back.
        do: has_dog = true
        reply: Bishop goes round behind you and starts you down the road.
        goto: hf_penny
      - text: He has only just got her home. Let him stay.
        reply:
          - hawise: Did you hear that, Bishop? We'll not let on we're glad.
        goto: hf_penny

  hf_penny:
    text:
      - if: flock_to != village
        text: Mab is sitting on the last milestone, with {hf_way == stormed ? her arm in splints and a ribbon round her wrist | a lamb on a string}. She has a penny and a split twig.
      - if: flock_to != village
        mab: You're going a long way and you'll need funds. It's my only one. You can have it till Lady Day. Then I send men.
      - if: flock_to == village
        text: The host goes out chewing nettles, with Mildred Arkle at the back. At the last milestone Mab is charging it to look at {hf_way == stormed ? her splints | her lamb}.
      - if: flock_to == village
        mab: That lot have gone off you. You'll need funds. This is my only penny, and you can have it till Lady Day. Then I send men.
    choices:
      - text: Borrow the penny.
        do: [gold += 1, give mabs_tally]
        reply:
          - mab: Now I'm a lender. Can I go on your roll?
          - tripp: It's full for today!
          - He has called it from forty yards off, quite sharply.
        goto: hf_undone
      - text: Keep it, Mab. Never lend what you cannot spare.
        reply:
          - mab: Everybody else did.
        goto: hf_undone

  hf_undone:
    text:
      - From the first bend you can see the whole village.
      - if: hf_dean != home
        text: Hawise Crake and Bishop are still facing the fell, where the barking has stopped.
      - if: hf_oats != home and hf_oats != got
        text: Dunstan Mould is ploughing, with nothing to put in.
      - if: hf_wood != given and hf_wood != cut
        text: Father Odo is dragging out the front pew, for his sick.
      - if: hf_wood == given
        text: There are two chimneys smoking now.
      - if: hf_way != proved
        text: A wagon is leaving for Thorn, loaded with sticks.
      - if: hf_crossed == bitten
        text: Where the mastiff had you has begun to throb.
      - if: hf_crossed == held or hf_crossed == snatched
        text: Wilkin Sayer is on the wall, waving. His mother, who is a shilling the poorer for you, takes him in.
    choices:
      - {text: Turn south., goto: hf_depart}

  hf_depart:
    do: early = days >= 126 and not late
    text:
      - if: hero == knight and early
        text: With days in hand you turn aside to a magistrate, and swear, as a carter who was passing, that six men were facing a wall. It will get them blankets.
      - if: hero == knight and not early and not late
        text: You pass a magistrate's gate, with no time to go in. It is a fortnight more of gaol for Fulke's chest{hf_sent_home ? , though he will have your bread}.
      - if: hero == knight and late
        text: The breaking of a crown pound is laid to the traitor Pell. His six accomplices are moved to the cellar.
      - if: hero == countess and early
        text: With days in hand you find a mill that Jolland has overlooked, and drive the cart to the creek yourself. The horse knows how.
      - if: hero == countess and not early and not late
        text: You pass two mills, with no time to stop and haggle. On your cuff you take another fortnight off the flour.
      - if: hero == countess and late
        text: After the pound the crown puts a guard on every creek. {hf_flour != none or hf_sent_home ? Yours is the last sack to get in. | The boat is noticed, and stove in.}
      - if: hero == yeoman and early
        text: With days in hand you go ahead and lift turnips, and send it all north. That should keep the jar where it was.
      - if: hero == yeoman and not early and not late
        text: You pass a farm that wants turnips lifted, and cannot stop. {hf_sent_home ? Your twenty pence will just fill the hole that a fortnight makes. | The jar will have to stand another fortnight by itself.}
      - if: hero == yeoman and late
        text: The crown wants the price of a wall, and spreads it over the north. Tib will have had the jar down again.
      - if: hf_asked_tripp == leaving
        text: You spend a mile on Tripp, who was asked to do something dreadful. You have never been asked to do anything worse than a door.
      - if: hf_asked_tripp == writing
        text: At the first halt you try your own name in the snow, left-handed. It leans backward. You rub it out with your foot.
      - if: hf_first_letter
        text: At the first halt you draw Mab's letter in the snow, three times, one under another. There are three Garlicks. There are a great many more than three hens. You rub it out before it can mean anything.
      - Below the snow line the puddles begin to join up and move south.
    choices:
      - {text: Follow them to the river., goto: hf_road}

  hf_road:
    call: {scene: stake_road, then: es_arrive}
