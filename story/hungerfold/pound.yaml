vars:
  hf_sheep_lost:
    start: 0
    min: 0
    max: 6
    help: Sheep hit in the fight with the Distrainer.
  hf_crept:
    start: false
    help: Came at the Distrainer unheard.
  hf_valuer:
    start: false
    help: Passed the pound gate as a crown valuer.
  hf_way:
    words: [fought, proved, lost, stormed]
    help: How the pound came to be opened.

scenes:
  hf_pound:
    place: crown_pound
    travel: true
    text:
      - if: hero == knight and not visited(hf_won)
        first: The Crown Pound is built across the south road, to the crown's pattern, with the gate hung to open outward. Inside, a man is counting six hundred sheep. At four hundred and something one of them moves, and he begins again. You would have put him on nights.
      - if: hero == countess and not visited(hf_won)
        first: The south road stops at a gate, in a wall that cost more than the village. Behind it a man is counting six hundred sheep. At four hundred and something a sheep moves, and he begins again. He has only to run them through a gap. You nearly call out.
      - if: hero == yeoman and not visited(hf_won)
        first: So that is where the sheep went. They are walled in across the south road, six hundred by the sound, and they have had no hay since yesterday. A man is counting them, in plain numbers. He gets past four hundred, a sheep moves, and he starts afresh.
      - if: not visited(hf_won)
        later: The counting goes on behind the wall.
      - if: not has(oath_roll)
        text: That quarrel can wait. You came to find Captain Lammas.
      - if: has(oath_roll) and not visited(hf_witnessed)
        text: Father Odo must witness the roll first. He is on the green.
      - if: visited(hf_witnessed) and not visited(hf_won) and days > 124 and health < 30
        text: You are in no state for a fight. The Tup has beds.
      - if: visited(hf_won)
        text: The road runs through the muck and out at the other side, downhill. {days >= 126 ? Go now, and you will have days in hand for your own people.}
    choices:
      - text: Settle with the Distrainer. (a day)
        if: not visited(hf_won) and visited(hf_witnessed) and days > 124 and not visited(hf_wall)
        do: days -= 1
        goto: hf_wall
      - text: Try the wall again.
        if: not visited(hf_won) and visited(hf_wall)
        goto: hf_wall
      - text: There is no time left. Stand aside for the host.
        if: not visited(hf_won) and visited(hf_witnessed) and days <= 124
        goto: hf_stormed
      - text: Take the road south, and leave Hungerfold for good. (14 days)
        if: visited(hf_won)
        goto: hf_goodbye
      - {text: Go back to the village., goto: hf_green}

  hf_wall:
    do: hf_crept = false
    text: One gate with a hatch in it, one side door with a crown lock, and the wall. If you could get in unheard you would have the first blow.
    choices:
      - text: Knock, and ask to report an error in the accounts.
        if: visited(hf_mutton) and visited(hf_thorn_page) and not hf_retained
        goto: hf_proved
      - text: Open the side door with the marshal's key.
        if: kn_key
        reply: It turns as sweetly as ever. Fulke always kept it oiled.
        goto: hf_creep
      - text: Crawl in by Mab's sheep-creep.
        if: visited(hf_creep_told)
        reply: You come out of the wall on your face. A lamb with a ribbon on looks you over for cheese.
        goto: hf_creep
      - text: "[Lie] Give the password, as a crown valuer."
        if: hf_password
        goto: hf_gate
      - text: Go up the wall at a run.
        if: not co_scorched and not visited(hf_wall_fall)
        locked: "{co_scorched ? Not with that hand. | Once was enough.}"
        test: min(speed, 12) + random(1, 12) >= 15
        pass: {text: "You come down on sheep, which makes no noise that they were not making already.", goto: hf_creep}
        fail: hf_wall_fall
      - text: Lift the side door off its pins.
        if: not visited(hf_wall_fall)
        test: min(strength, 12) + random(1, 12) >= 15
        pass: {text: You lean it against the wall with the others., goto: hf_creep}
        fail: hf_wall_fall
      - text: Hammer on the gate, and tell him why you have come.
        reply: The bar comes up. Simeon Rudd stands in the middle of the flock like a heron in a pond.
        goto: hf_parley

  hf_wall_fall:
    do: health -= 10
    text:
      - The parish built this pound, and did not put its heart into it. A yard of coping comes away, and you go in with it, underneath.
      - distrainer: Item, one intruder. Item, wall, some. Condition of both, poor.
    goto: hf_parley

  hf_gate:
    do: [hf_crept = true, hf_valuer = true]
    text:
      - '"What''s it worth?" says the hatch. "Less than you think." The bar comes up. Simeon Rudd stands in the middle of the flock like a heron in a pond.'
      - distrainer: Item, one valuer. Armed, which is unusual in the profession. Begin with the tups.
      - He turns his back to show you.
    choices:
      - {text: Go for him., goto: hf_boss}

  hf_creep:
    do: hf_crept = true
    text:
      - Ten feet off, with his back to you, the Distrainer is holding a sick ewe's head in his lap and writing on a board above it.
      - distrainer: Item, one ewe. Condition, poor. Come along, now. Condition, improving. Come along.
    choices:
      - {text: Wait until he has put her down. Then go for him., goto: hf_boss}
      - text: Give up the advantage, and clear your throat.
        do: hf_crept = false
        goto: hf_parley

  hf_parley:
    text: He waits, with the pen lifted.
    choices:
      - text: These people are owed more than they owe. Take the sticks.
        once: true
        reply:
          - distrainer: Tallies, not acceptable. I do not say that I follow it. I say that I have it.
      - text: Do you know who I am, Rudd?
        if: hero == knight
        once: true
        reply:
          - distrainer: One marshal, strayed. You passed me in a corridor for sixteen years. But my paper says red beard, and I go by the paper.
      - text: The flock loses a shilling a day in here. It is bad business.
        if: hero == countess
        once: true
        reply:
          - distrainer: One and twopence. I have sent the figures. I have never known the crown so indifferent to being paid.
      - text: You've foot-rot starting in that corner.
        if: hero == yeoman
        once: true
        reply:
          - distrainer: Cases, fourteen. I have been doing them myself, from a book. Is it the whole hoof that one pares? No. Do not tell me. It would be a gift.
      - text: Open the gates, or I will.
        reply:
          - distrainer: Threat, one. Received.
        goto: hf_boss

  hf_boss:
    text:
      - He steps back into the flock, and it closes over him to the chest. Any sheep that you hit is a family's winter. If he beats you, he will impound you and all you have.
      - if: hero == knight
        text: You have cleared crowds for thirty years without treading on anyone. Wait for him to step out, and be there.
      - if: hero == countess
        text: Two shillings a head. You will have to throw between the figures.
      - if: hero == yeoman
        text: A long thin mark behind a lot of short wide ones, wind from the left.
      - if: hf_dean == home
        text: Something black and white pours in after you and drops flat. Bishop has come to work.
    battle:
      encounter: distrainer
      twists: {by_surprise: hf_crept, dog_herds: hf_dean == home}
      report: {sheep_lost: hf_sheep_lost}
      win: hf_boss_beaten
      lose: hf_impounded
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

  hf_proved:
    text:
      - The gate is open before you have finished the word.
      - distrainer: An error. Where? I have been over it forty times.
    choices:
      - text: You are to distrain on holders of tallies. Here is who holds them.
        goto: hf_proved_read

  hf_proved_read:
    do: [hf_way = proved, flock_saved = true]
    text:
      - He reads Jolland's page down, and then up. A little colour comes into his ears.
      - distrainer: Sheep, six hundred, taken from the wrong party. Correct party, one, with a barn.
      - He lifts the bar himself. By evening Jolland has paid the whole parish's tax, out of one glove. He sends you his compliments, and would like to know how you spell your name.
    choices:
      - {text: Stand clear of the sheep., goto: hf_won}

  hf_impounded:
    do: [hf_way = lost, gold = 0, days = 124, health = max_health / 2]
    text:
      - distrainer: Item, one rebel. Purse, forfeit. Pen four.
      - You are in pen four until the day the host marches. That morning the crown holds a sale, and there is one bidder. He takes the best two hundred, which clears the tax, and strolls over to look at the other lots.
      - if: hero == knight
        jolland: And a farthing for the old carter. No, don't rope it. Tell it to stay, and it will. I'd like it to know what it cost.
      - if: hero == countess
        jolland: And a farthing for the widow. No, don't rope it. It has a head for figures, and I'd like it to go about with that one.
      - if: hero == yeoman
        jolland: And a farthing for that. No, don't rope it. I only want it to start off the set. It can go about knowing what it cost.
    choices:
      - {text: Walk out behind what is left of the flock., goto: hf_won}

  hf_stormed:
    do: [hf_way = stormed, late = true]
    text:
      - Nine score people with a roof beam cannot find the gate. They hit the north wall, behind the thorn, and it goes in on the third swing. Six hundred sheep come out over the top of them.
      - It is the hour when Mab, the child from the well, visits her lamb. They dig her out of the sheep-creep with her arm bent the wrong way. She had got on top of the lamb, and it was no use.
    choices:
      - {text: Carry her to the priest., goto: hf_won}

  hf_won:
    do: [max_health += 6, health = max_health, hf_sheep_lost = 0, hf_crept = false]
    text:
      - distrainer: Sheep, none. Recount, none. It agrees. Oh, thank God, it agrees.
      - The village has begun to gather round him. He has had their beds and their doors, and those look like good boots.
    choices:
      - text: Why Hungerfold, Rudd? There are richer places.
        if: not clue_distraint and hf_way == fought
        do: clue_distraint = true
        reply:
          - distrainer: Instruction. Distrain upon holders of tallies, and no others. Letters asking why, two. Replies, none. I suppose that some clerk has a grudge.
      - text: He keeps his boots. Let him go.
        do: distrainer_spared = true
        reply:
          - distrainer: Boots, one pair, retained. I shall go south in them, and ask why I was sent. Obligation, one. I do not know what column it goes in.
        goto: hf_ewes
      - text: He is yours. Do as you like with him.
        goto: hf_rudd_barefoot

  hf_rudd_barefoot:
    text: They take the boots, and point at the road. You can follow his track for a long way. After the first furlong it is pink.
    goto: hf_ewes

  hf_ewes:
    text:
      - if: hero == knight
        text: Sixty of the Moulds' ewes, all in lamb, break left into the Captain's lines, and her cooks shut the hurdles. Both sides look round for an officer. So do you.
      - if: hero == countess
        text: The Captain's cooks have shut the hurdles on sixty ewes in lamb, which bolted. They are the Moulds' whole capital. You say so, clearly, and find that you have been made the judge.
      - if: hero == yeoman
        text: Sixty of the Moulds' ewes bolt into the Captain's lines, and the cooks shut them in. They are in lamb; you can see it from here. Being on neither side, you are asked.
      - if: not hf_retained
        hf_bess: It's a fortnight to the river, and we've nothing but nettles. I can do it. My sister Mildred can't, not without meat. Feel her arm. Go on, feel it.
      - if: hf_retained
        hf_bess: You were quick enough to look after your own, by the well. Mildred's mine. It's a fortnight to the river on nettles, and she'll not get there without meat. Feel her arm.
      - if: not signed_ede
        ede: That's next year's lambs, and the mortgage. Take those and we're off the farm by Candlemas, and me with a... never mind what.
      - if: signed_ede
        ede: I put my name to your roll, and it's had my sheep before the ink's dry. That's next year's lambs, and the mortgage. We'll be off the farm by Candlemas.
    choices:
      - text: Could they not take half?
        once: true
        reply:
          - tripp: I've done it both ways. Thirty doesn't save the farm, and it doesn't get nine score past the sixth day. I'm so sorry. It's just how the number is.
      - text: The ewes go home. The host marches hungry.
        do: flock_to = village
        reply:
          - Mildred Arkle pulls her sleeve down. She is a little deaf, and wants to know what was decided.
          - hf_bess: It's all arranged, dear. There'll be something at the next place.
        goto: hf_settled
      - text: The host keeps them. The Moulds must lose the farm.
        do: flock_to = host
        reply:
          - The cooks go for their knives. Tripp cuts a tally for sixty ewes and holds it out.
          - dunstan: Another stick.
          - It is a whole sentence. Ede takes his arm and turns him round.
        goto: hf_settled

  hf_settled:
    text:
      - if: flock_to != village
        text: Sixty ewes have then to be got {flock_to == host ? behind the wagons | over the hurdles and home}, by the person who said so. They have heard the decision, and are against it.
      - if: flock_to == village
        text: The cooks fold their arms. If the ewes are going home, then whoever said so can take them, all sixty, over the hurdles and uphill.
    choices:
      - {text: Carry them. (+1 strength), do: strength += 1, reply: "You can feel the lamb in each, kicking you in the ear.", goto: hf_evening}
      - {text: Head them off. (+1 speed), do: speed += 1, reply: "It comes to about twelve miles, all in one field.", goto: hf_evening}
      - {text: Pick out the one that the rest follow. (+1 accuracy), do: accuracy += 1, reply: "She has a torn ear. She looks at you, and goes, and they all go.", goto: hf_evening}
      - {text: Be the gatepost. (+1 defence), do: defence += 1, reply: "All sixty try you.", goto: hf_evening}

  hf_evening:
    branch:
      - {if: hf_way == lost or hf_way == stormed or flock_to == host, goto: hf_green}
      - {if: hero == knight, goto: hf_evening_knight}
      - {if: hero == countess, goto: hf_evening_countess}
      - goto: hf_evening_yeoman
