# The host's side of the water.
scenes:
  sa_camp:
    place: salt_causeway
    text:
      - if: not visited(sa_piers_down) and days == 29 and not guessed
        text: Tuesday. Eight ladders are finished. Whatever you mean to do on this side, do it before you cross, for it is not easy to get back.
      - if: not visited(sa_piers_down) and days == 29 and guessed
        text: Tuesday. Men are sawing out rungs, eight ladders so far, and you wish that they would not test them by hanging from them. See to this side first, for it is hard to get back.
      - {if: not visited(sa_piers_down) and days == 28, text: "Wednesday. Sixteen ladders. They have started on the orchard."}
      - {if: not visited(sa_piers_down) and days == 27, text: "Thursday. Twenty-four ladders. Men are practising on a haystack, and one has been killed."}
      - {if: not visited(sa_piers_down) and days == 26, text: "Friday. Thirty-two ladders. The smith is putting hooks on them."}
      - {if: not visited(sa_piers_down) and days == 25, text: "Saturday. Forty ladders. There is a queue for the priest."}
      - {if: not visited(sa_piers_down) and days == 24, text: "Sunday, and your last day. The ladders have been carried down to the mud. Behind the barn, Jolland has men digging, on speculation."}
      - {if: not visited(sa_piers_down) and days <= 23, text: "Monday, before light. The host is standing in rows."}
      - {if: visited(sa_piers_down) and not visited(sa_assault), text: "The host is burning its ladders and frying things over them."}
      - {if: visited(sa_piers_down) and visited(sa_assault), text: "The ladders are being used to carry people on."}
    choices:
      - text: Work on the ladders, for a shilling or to spoil them. (a day)
        if: days > 23 and not visited(sa_ladders) and not visited(sa_piers_down)
        do: days -= 1
        goto: sa_ladders
      - text: Talk Gaunt's millers out of sacking the town. (a day)
        if: days > 23 and not sa_millers_quiet and not visited(sa_millers) and not visited(sa_piers_down)
        do: days -= 1
        goto: sa_millers
      - text: Get flour out of Jolland's barn and over to Pantown. (a day)
        if: days > 23 and not visited(sa_barn) and not visited(sa_piers_down)
        do: days -= 1
        goto: sa_barn
      - text: Search Jolland's wagon for something to show Piers. (a day)
        if: days > 23 and not visited(sa_wagon) and not visited(sa_piers_down)
        do: days -= 1
        goto: sa_wagon
      - text: Command the host against Piers's posts, and open the causeway. (a day)
        if: days > 23 and not visited(sa_table_won) and not visited(sa_table_lost) and not visited(sa_piers_down)
        goto: sa_table
      - text: Walk out with the Captain, who wants a word.
        if: days > 23 and not visited(sa_lammas) and not visited(sa_piers_down)
        goto: sa_lammas
      - text: Tell one of the others what the roll is for.
        if: guessed and guess_told_hamon + guess_told_idony + guess_told_wat < 2
        call: guess_tell
      - text: Ask Mistress Dabb about her Ralph.
        if: sa_ransom == unasked and not freed_dabb
        goto: sa_dabb
      - text: Go to Tripp's tent, for drill, sleep or sending money.
        if: not visited(sa_piers_down)
        goto: sa_tent
      - text: Cross to Pantown.
        if: days > 23 and not visited(sa_table_won) and not visited(sa_piers_down)
        goto: sa_crossing
      - text: Cross to Pantown, by your own causeway.
        if: days > 23 and visited(sa_table_won) and not visited(sa_piers_down)
        goto: sa_open_road
      - text: Fall in behind the ladders.
        if: days <= 23 and not visited(sa_piers_down)
        goto: sa_assault
      - {text: Walk back over to Pantown., if: visited(sa_piers_down), goto: sa_town}
      - {text: "Take the roll to Master Tripp, and be done with Saltry.", if: visited(sa_piers_down), goto: sa_tripp_last}

  sa_tent:
    text:
      - tripp: "{Come in, mind the bandages. I've ordered too many, I hope.|Still this side? I don't mean to fuss.}"
    choices:
      - text: Ask Master Tripp for a word in private.
        if: clue_law + clue_distraint + clue_owed + clue_seal + clue_coin + clue_script >= 2 and not guessed
        call: guess_tripp
      - text: "{hero == knight ? Send bread money to the gaol. | {hero == countess ? Pay for a sack on the flour boat. | Send something home for the jar.}} (20 pence)"
        if: not sa_sent and stake < 6 and gold >= 20
        call: sa_send
      - {text: Drill with the storming party. (a day), if: days > 23 and not visited(sa_drill), do: days -= 1, goto: sa_drill}
      - text: Sleep the clock round on the bandages. (a day)
        if: days > 23
        do: [days -= 1, health = max_health]
        reply: You wake mended. A carpenter has measured you in passing, and chalked it on your boot.
        goto: sa_camp
      - {text: Go out., goto: sa_camp}

  sa_send:
    do: [gold -= 20, stake += 1, sa_sent = true]
    text:
      - {if: hero == knight, text: "It goes in six twists of paper. You write each man's name and rank."}
      - {if: hero == countess, text: "Twenty pence is one sack. You used to leave more than that in the pockets of things."}
      - {if: hero == yeoman, text: "It goes north in the toe of a stocking. Tib will want to know where the other stocking is."}
    return: true

  sa_drill:
    text: The instructor was once the back of the horse in a Troy. He has a ladder against a haystack, and a boy on top with a bucket.
    choices:
      - {text: Hold the foot of the ladder. (+1 strength), do: strength += 1, goto: sa_camp}
      - {text: Get up it before the bucket. (+1 speed), do: speed += 1, goto: sa_camp}
      - {text: Pick off the bucket. (+1 accuracy), do: accuracy += 1, goto: sa_camp}
      - {text: Get used to the bucket. (+1 defence), do: defence += 1, goto: sa_camp}

  sa_ladders:
    text:
      - if: not guessed
        sa_carpenter: Rungs a foot apart, and wedge them. A good ladder gets a man right up to where he can be killed. A bad one drops him in the mud at six foot and he goes home.
      - if: guessed
        sa_carpenter: Rungs a foot apart, and wedge them, or they drop a man in the mud at six foot and he goes home. Master Tripp's been asking what I'd charge for uprights. I said, what for? He said never mind, they'd got a woman.
    choices:
      - text: Make good ladders, and take the shilling.
        do: gold += 12
        reply:
          - They are the best in the stack. The carpenter has you put your mark on them.
          - {if: hero == knight, text: "You add the five feet."}
          - {if: hero == countess, text: "You know the height of the wall to an inch, having been forbidden to walk on it."}
          - {if: hero == yeoman, text: "It is nice ash. You try to think of them as being for apples."}
        goto: sa_camp
      - {text: "Saw each sixth rung from behind, too fine to see.", test: "min(accuracy, 12) + random(1, 12) >= 15", pass: sa_ladders_spoilt, fail: sa_ladders_caught}
      - {text: "Try each one across your knee, until it just cracks.", test: "min(strength, 13) + random(1, 12) >= 16", pass: sa_ladders_spoilt, fail: sa_ladders_caught}

  sa_ladders_spoilt:
    text:
      - You go through the whole stack, and rub mud in the places. At dusk the carpenter runs his thumb down one, stops, and runs it down the next.
      - sa_carpenter: I can't pay for these. My sister married a Pantown man. I'll make the rest to match.
    goto: sa_camp

  sa_ladders_caught:
    do: [max_health -= 3]
    text:
      - The fifth comes in half with a noise like a shot, in front of Miller Gaunt. He looks at the other four.
      - They tie you along a sound one and carry it round the camp, and at each street corner they let go of your end. Something in your shoulder does not go back.
      - sa_gaunt: Guard on the stack from now on. Thank you for that.
    goto: sa_camp

  sa_millers:
    text:
      - The committee sits in a cart shed, round a barrel with Jolland's mark on it. Forty of them mean to cross by night, signature or none. Not one has looked at a tide.
      - sa_gaunt: Four months I've sat here, and my wheel rotting. I'll take advice from anybody who can beat me at something.
    choices:
      - text: Show him Jolland's paper.
        if: sa_notes
        reply: There is a line at the bottom. "To G., one barrel. If the town is sacked the pans will go cheaper." He has it read to him twice.
        goto: sa_millers_won
      - text: Match him, mug for mug.
        test: min(defence, 11) + random(1, 12) >= 14
        pass: {text: "At the fourteenth he tells you about his wheel. At the sixteenth he is showing you, with his hands, how it went round.", goto: sa_millers_won}
        fail: sa_millers_lost
      - text: Move that the raid be put off, while he has his face in the mug.
        test: min(speed, 12) + random(1, 12) >= 15
        pass: {text: "It is seconded, carried and minuted before he has swallowed. He has a great respect for minutes.", goto: sa_millers_won}
        fail: sa_millers_lost
      - text: Wager that you can knock the spigot out from the door.
        test: min(accuracy, 13) + random(1, 12) >= 16
        pass: {text: "Jolland's ale goes away across the floor, and a good deal of the policy with it.", goto: sa_millers_won}
        fail: sa_millers_lost
      - text: Put him on his back.
        test: min(strength, 12) + random(1, 12) >= 15
        pass: {text: "He has lifted sacks all his life and has never been one. He lies looking at the rafters.", goto: sa_millers_won}
        fail: sa_millers_lost

  sa_millers_won:
    do: sa_millers_quiet = true
    text:
      - sa_gaunt: I only wanted to bring something home. She'll ask what I've been doing. All right. We'll go when the Captain says, and not before.
    goto: sa_camp

  sa_millers_lost:
    do: [gold = gold - 6, health -= 8]
    text:
      - You come to under the cart. It appears from the minutes that you paid for the next barrel, were elected to the committee, and seconded a motion to take the chapel bell as well.
      - sa_gaunt: Good speech. The young lad with the scythe wasn't coming, till he heard you.
    goto: sa_camp

  sa_barn:
    text:
      - You lie in a ditch until dark. There is a loose board at the back of the barn, and {sa_hat ? both mastiffs are | one mastiff is} on a long chain.
      - {if: visited(sa_sukey), text: "Sukey's boat is in the creek, not being there."}
      - {if: not visited(sa_sukey), text: "Without a boat, the sacks must be floated in on the tide, on a door. Some will spoil."}
      - {if: hero == countess, text: "You know what a sack weighs. You have often written it down."}
    choices:
      - {text: Carry them out two at a time before the dogs wake., if: not sa_hat, test: "min(strength, 12) + random(1, 12) >= 15", pass: sa_barn_done, fail: sa_barn_caught}
      - {text: Carry them out two at a time before the dogs wake., if: sa_hat, test: "min(strength, 13) + random(1, 12) >= 16", pass: sa_barn_done, fail: sa_barn_caught}
      - {text: Run the dogs round their post while the others carry., if: not sa_hat, test: "min(speed, 12) + random(1, 12) >= 15", pass: sa_barn_done, fail: sa_barn_caught}
      - {text: Run the dogs round their post while the others carry., if: sa_hat, test: "min(speed, 13) + random(1, 12) >= 16", pass: sa_barn_done, fail: sa_barn_caught}
      - {text: Lob a dead gull just beyond the end of the chain., test: "min(accuracy, 14) + random(1, 12) >= 17", pass: sa_barn_done, fail: sa_barn_caught}
      - text: Knock, and pay his price. (24 pence)
        if: gold >= 24
        locked: He wants two shillings.
        do: gold -= 24
        reply:
          - jolland: You lay in that ditch five hours, and then you knocked. I had a chair put at the window.
        goto: sa_barn_done

  sa_barn_done:
    do: [sa_sacks += 2, {if: visited(sa_sukey), do: sa_sacks += 1}, {if: hero == countess, do: stake += 1}]
    text:
      - Twelve sacks go out on the flood. A little before dawn a chimney starts to smoke in Pantown, and then the one next to it, and so on down the street.
      - {if: hero == yeoman, text: "The wind is off the sea. You can smell it baking from here, and you have not had any."}
    branch:
      - {if: visited(sa_sukey), goto: sa_last_sack}
      - {goto: sa_camp}

  sa_last_sack:
    text:
      - sukey: There'd be room on the last sack, if a person wanted to be in the town.
    choices:
      - {text: Ride in with her., goto: sa_town}
      - {text: Stay on this side., goto: sa_camp}

  sa_barn_caught:
    do: [sa_sacks += 1, max_health -= 3, health -= 10]
    text:
      - Four sacks are away when the chain turns out to be longer than it looked. The dog has you by the calf, and lies down with it. A lantern comes, in no hurry.
      - jolland: She won't let go until I say. How are you finding the coast? Have you been to see the pans?
      - He keeps up the conversation for a quarter of an hour. You answer every question.
    goto: sa_camp

  sa_wagon:
    text:
      - You watch the wagon all day. At dusk Jolland walks down to see the Pantown women come over, and his clerk goes behind the wheel to unbutton.
      - {if: not sa_hat, text: "You know just where the box is."}
      - {if: sa_hat, text: "There are five boxes, and you do not know which."}
    choices:
      - {text: In and out before the clerk has finished., if: not sa_hat, test: "min(speed, 11) + random(1, 12) >= 14", pass: sa_wagon_done, fail: sa_wagon_caught}
      - {text: In and out before the clerk has finished., if: sa_hat, test: "min(speed, 13) + random(1, 12) >= 16", pass: sa_wagon_done, fail: sa_wagon_caught}
      - {text: Fish through the shutter with an eel hook., if: not sa_hat, test: "min(accuracy, 11) + random(1, 12) >= 14", pass: sa_wagon_done, fail: sa_wagon_caught}
      - {text: Fish through the shutter with an eel hook., if: sa_hat, test: "min(accuracy, 13) + random(1, 12) >= 16", pass: sa_wagon_done, fail: sa_wagon_caught}
      - {text: "Lift the shafts, and let the boxes slide out at the back.", test: "min(strength, 13) + random(1, 12) >= 16", pass: sa_wagon_done, fail: sa_wagon_caught}

  sa_wagon_done:
    do: sa_notes = true
    text:
      - You get one sheet. {hero == yeoman ? Idony reads it out, and then sits down. | It is in a very clean hand.} "My names at Saltry. Abbot, Crane, Fell, Widow Ince. P. not to know until he has collected."
      - It means nothing by itself. The town's books might have the other half.
    goto: sa_camp

  sa_wagon_caught:
    text:
      - The shutter opens from inside. He did not go down to the water after all. He has one sheet ready in his hand.
      - jolland: This is the one you want. You may have it. My clerk left the wagon, so he is to lose his place, and he has four children. You'll tell him. Now, please, where I can hear.
    choices:
      - text: Tell the clerk.
        do: sa_clerk = true
        reply: He is still doing up his buttons. He thanks you, from habit. Jolland has shut his eyes to listen.
        goto: sa_wagon_done
      - text: Keep your paper.
        reply:
          - jolland: Then he stays, and I shall tell Piers one day how little it would have taken.
        goto: sa_camp

  sa_dabb:
    text:
      - sa_dabb: Only prisoner of the whole war, he is. He drew first up the ladder, and next day he went out for samphire and was took. It's forty pence, or he works it off liming Master Jolland's barn roof. I've five. He can't stand on a stool.
    choices:
      - text: Keep your five. I'll look in on him.
        do: sa_ransom = carried
        reply:
          - sa_dabb: He's at the inn. He can't have onion. They'll be giving him onion and he'll not like to say.
        goto: sa_camp
      - text: "[Lie] Five will do. Give it here."
        do: [gold += 5, sa_ransom = settled]
        goto: sa_dabb_cheated

  sa_dabb_cheated:
    text: She thanks you, and takes the drum down to the first stone of the causeway, and sits on it facing the town.
    goto: sa_camp
