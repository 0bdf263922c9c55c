vars:
  hf_sheep_lost:
    start: 0
    min: 0
    max: 6
    help: Sheep hit in the fight with the Distrainer.
  hf_crept:
    start: false
    help: Came at the Distrainer by the sheep-creep.

scenes:
  hf_pound:
    place: crown_pound
    travel: true
    text:
      - if: not visited(hf_won)
        first: The south road runs up to a gate and stops. Behind nine feet of wall, six hundred sheep are saying the same thing. Under them you can hear a man counting. He gets to four hundred and something, a sheep moves, and he begins again. A barrow track leads from a side door to the back of the tavern.
        later: The counting goes on behind the wall.
      - if: not has(oath_roll)
        text: That quarrel can wait. You came to find Captain Lammas, and her camp is over the hill.
      - if: has(oath_roll) and not visited(hf_witnessed)
        text: The roll will not stand in law until Father Odo has witnessed it. Best see him before you start a fight.
      - if: visited(hf_witnessed) and not visited(hf_won) and not hf_password and not visited(hf_creep_told)
        text: You will need a way in. Try the child at the well, or the landlady of the Tup.
      - if: not visited(hf_won) and health < 30
        text: You are in no state for a fight. The sheep-house on the green is free.
      - if: visited(hf_won)
        text: Both gates stand open, and the road runs through the muck and out at the other side, downhill.
    choices:
      - text: Knock at the gate, as a valuer.
        if: not visited(hf_won) and visited(hf_witnessed) and hf_password
        goto: hf_gate
      - text: Crawl in by Mab's sheep-creep.
        if: not visited(hf_won) and visited(hf_witnessed) and visited(hf_creep_told)
        do: hf_crept = true
        goto: hf_creep
      - text: Knock, and see what happens.
        if: not visited(hf_won) and not hf_password
        reply: A hatch opens and asks, "What's it worth?" Whatever you say, it shuts. There is ale on its breath, the Tup's. Along the foot of the wall runs a line of very small footprints, coming from the direction of the well.
      - text: Take the road south, and leave Hungerfold for good.
        if: visited(hf_won)
        goto: hf_goodbye
      - {text: Go back to the village., goto: hf_green}

  hf_gate:
    do: hf_crept = false
    text:
      - '"What''s it worth?" says the hatch, and you tell it less than it thinks. The bar comes up.'
      - Simeon Rudd, the Distrainer, stands in the middle of the flock like a heron in a pond, a long grey man with a writing board.
      - distrainer: Item, one valuer. Not ordered. Armed, which is unusual in the profession. Condition, fair.
    goto: hf_parley

  hf_creep:
    text:
      - You come out of the wall on your face, among legs. A lamb with a ribbon on looks you over for cheese.
      - Ten feet off, with his back to you, sits Simeon Rudd, the Distrainer. He is a long grey man, and he is holding a sick ewe's head in his lap and writing on a board above it.
      - distrainer: Item, one ewe, Crake's. Condition, poor. Come along, now. Condition, improving. Come along.
    choices:
      - {text: Wait until he has put her down. Then go for him., goto: hf_boss}
      - text: Give up the advantage, and clear your throat.
        do: hf_crept = false
        reply:
          - distrainer: Item, one intruder. Condition, soiled.
        goto: hf_parley

  hf_parley:
    text: He waits, with the pen lifted.
    choices:
      - text: These people are owed more than they owe. Take the sticks.
        once: true
        reply:
          - distrainer: Tallies, not acceptable. Instruction of the ninth of July. I do not say that I follow it. I say that I have it.
      - text: Do you know who I am, Rudd?
        if: hero == knight
        once: true
        reply:
          - distrainer: One marshal, strayed. You passed me in a corridor for sixteen years. But my paper says red beard, and I go by the paper.
      - text: The flock loses a shilling a day in here. It is bad business.
        if: hero == countess
        once: true
        reply:
          - distrainer: One and twopence. I have sent the figures. I have never known the crown so indifferent to being paid. It is as though the annoyance were the object.
      - text: You've foot-rot starting in that corner.
        if: hero == yeoman
        once: true
        reply:
          - distrainer: Cases, fourteen. I have been doing them myself, at night, from a book. Is it the whole hoof that one pares? No. Do not tell me. It would be a gift.
      - text: Open the gates, or I will.
        reply:
          - distrainer: Threat, one. Received.
          - He steps backward into the flock, and it closes over him to the chest.
        goto: hf_boss

  hf_boss:
    text:
      - He will hide behind the sheep. Any that you hit is lost to the village, and each is somebody's winter.
      - if: hero == knight
        text: You have cleared a way through crowds for thirty years without treading on anyone. Wait for him to step out, and be there.
      - if: hero == countess
        text: Two shillings a head, with the fleece. You will have to throw between the figures.
      - if: hero == yeoman
        text: A long thin mark behind a lot of short wide ones, wind from the left. You have had worse, but you were never fond of what was in the way.
      - if: hf_dean == home
        text: Something black and white pours in after you and drops flat. Bishop has come to work.
    battle:
      encounter: distrainer
      twists: {by_surprise: hf_crept, dog_herds: hf_dean == home}
      report: {sheep_lost: hf_sheep_lost}
      win: hf_boss_beaten
      flee: hf_pound

  hf_boss_beaten:
    branch:
      - {if: hf_sheep_lost <= 2, goto: hf_flock_whole}
      - goto: hf_flock_thinned

  hf_flock_whole:
    do: flock_saved = true
    text: He sits down in the muck. You lift the bar, and the flock goes out past you like a river in a dirty mood. The whole village is in the lane, calling names, and nearly every name gets an answer.
    goto: hf_won

  hf_flock_thinned:
    text: He sits down in the muck. You lift the bar and the flock goes out, leaving {hf_sheep_lost} lying where they were hit. They were the bell-ewes, who knew the way to the winter grass. An old man turns one over, looks at her ear, and thanks you anyway.
    goto: hf_won

  hf_won:
    do: [max_health += 6, health = max_health, hf_sheep_lost = 0, hf_crept = false]
    text:
      - distrainer: Sheep, none. Recount, none. It agrees. Oh, thank God, it agrees.
      - The village has stopped calling and begun to gather. Somebody says that he has had their beds and their doors, and that those look like good boots.
    choices:
      - text: Why Hungerfold, Rudd? There are richer places.
        once: true
        reply:
          - distrainer: Instruction. Distrain upon holders of tallies, and no others. There is a grazier at Thorn who lent nothing and has paid no tax in six years, and I am to walk past him.
          - distrainer: Letters asking why, two. Replies, none. I suppose that some clerk has a grudge.
      - text: He keeps his boots. Let him go.
        do: distrainer_spared = true
        reply:
          - There is muttering, until Joan Tupp says loudly that the boots are only worth fivepence.
          - distrainer: Boots, one pair, retained. I shall use them to go south, and ask in person why I was sent. Obligation, one. I do not know what column it goes in.
        goto: hf_evening
      - text: He is yours. Do as you like with him.
        do: gold += 6
        reply:
          - They take the boots, and give you the sixpence that was in the left one. Nobody can think what to do next, so they point at the road.
          - distrainer: Feet, two. Persons present, noted.
          - You can follow his track for a long way. After the first furlong it is pink.
        goto: hf_evening

  hf_evening:
    branch:
      - {if: hero == knight, goto: hf_evening_knight}
      - {if: hero == countess, goto: hf_evening_countess}
      - goto: hf_evening_yeoman

  hf_farewell:
    text:
      - Master Tripp is waiting at the far gate with the mule. He holds your leaf of the roll a long way off, to keep his cold from it.
      - if: signers == 2
        tripp: Hawise Crake. Ede Mould. And is that a paw? Oh, dear. They must have thought a great deal of you.
      - if: signers == 1
        tripp: One. Well, one's somebody. You'll have been kind to her, I expect.
      - if: signers == 0
        tripp: Nobody? Never mind. No, really, never mind. Others have brought in plenty.
      - if: signers == 0
        text: He seems to be in better spirits than you have yet seen him.
      - if: hf_told_bess
        tripp: Bess Arkle says you're to keep your back dry, and that she hasn't said a word. She wouldn't tell me what about.
      - if: visited(hf_supper) and not hf_told_bess
        tripp: Bess Arkle's asking if you've seen the bonesetter. She's been going without her milk, and I can't find out why.
      - tripp: Eightpence, and I'll see you at the ferry.
    do: gold += 8
    choices:
      - {text: Go through the gate., goto: hf_dog}

  hf_dog:
    branch:
      - {if: hf_dean == home, goto: hf_dog_offered}
      - goto: hf_penny

  hf_dog_offered:
    text:
      - Hawise Crake has got herself up the lane on two sticks. She looks at Bishop, and then, with an effort, like someone lifting a full pail, at you.
      - hawise: Dean can manage what I've got. He needs work, and you need looking after. He has his dinner at four. I'll want him back, so you'll have to not get killed.
    choices:
      - text: I will bring him back.
        do: has_dog = true
        reply: Bishop goes round behind you and starts you down the road.
        goto: hf_penny
      - text: He has only just got her home. Let him stay.
        do: give salve
        reply:
          - hawise: Did you hear that, Bishop? Give them the good ointment.
        goto: hf_penny

  hf_penny:
    text:
      - Mab is sitting on the last milestone, with a lamb on a string. She has a penny in one fist and a split twig in the other.
      - mab: You're going a long way and you'll need funds. It's my only one. You can have it till Lady Day. Then I send men.
      - if: hero == countess
        text: You ask what security she requires. She says that she has had a look at you, and you'll do. It is word for word what your father said about the king, on the day that the first carts went out, and you were sent to bed for asking to see it in writing.
    choices:
      - text: Borrow the penny.
        do: [gold += 1, give mabs_tally]
        reply:
          - She gives you the short half of the twig, and puts the long half down her sock.
          - mab: Now I'm a lender. Can I go on your roll?
          - From up the lane, quite sharply, Master Tripp calls out that the roll is full for today.
        goto: hf_depart
      - text: Keep it, Mab. Never lend what you cannot spare.
        reply:
          - mab: Everybody else did.
          - She stays on the milestone with her fist shut, and does not wave.
        goto: hf_depart

  hf_depart:
    text:
      - if: hf_asked_tripp == leaving
        text: You spend the first mile on Tripp, who was asked to do something dreadful. You have never been asked to do anything worse than a door. You wonder what you would have said, and the mile is not long enough.
      - if: hf_asked_tripp == writing
        text: Somebody who had to learn to write all over again, Tripp said. At the first halt you try your own name in the snow, left-handed. It leans backward. You rub it out with your foot.
      - if: hf_first_letter
        text: At the first halt you draw Mab's letter in the snow, the sickle with the shelf. Three of them, one under another. There are three Garlicks. There are a great many more than three hens.
      - if: hero == countess
        text: At the first halt you make up your accounts, on your cuff. Eight weeks of flour left at Saltry, at the most, and you are walking toward it by way of two other towns, in the employ of the people outside. Uncle Piers would ask under what heading. You put it under Sundries.
      - Below the snow line the road turns to mud, and then to puddles, and the puddles begin to join up and move south.
      - A pedlar is coming the other way, wet to the neck, with no pack.
    choices:
      - text: What happened to you?
        reply:
          - He says it was at the ferry. Men in punts, out of the reeds, and they knew just when. They had his pack off him and held him under. It was only ribbon, he says. He tells you twice more that it was only ribbon.
        goto: es_arrive
      - text: There's a fire at the Tup. Take a penny for it.
        if: gold >= 1
        locked: You have not got a penny.
        do: gold -= 1
        reply:
          - His fingers will not close, so you put it in his hat. He says not to wade, at the ferry, whatever you do. It looks shallow and it isn't. Then he asks which way he was going.
        goto: es_arrive
