vars:
  hf_robbed:
    start: false
    help: The thieves of the east road had the hero's purse.

scenes:
  hf_arrive:
    place: fold_green
    do: [dice_rounds = 0, days = 131, leave_on = 124, health = max_health]
    text:
      - There is Hungerfold, as pretty as a floured loaf. This is sheep country, and there is not a sheep in sight.
      - if: hero == knight
        text: Twenty-six houses, four roads, none watched. You give your name as Hob Carter to a passing hen, for practice.
      - if: hero == countess
        text: You price it. The whole place would go into the top notch under your collar.
      - if: hero == yeoman
        text: Good walls, and not a dropping newer than a fortnight. Yet the one chimney smells of mutton.
      - Behind you a chock cracks. A bailiff's cart, stacked with people's doors, starts down the ice by itself. At the bottom of the street is a well, and a child with her back turned.
    choices:
      - {text: Catch the tailboard and dig in. (+1 strength), do: strength += 1, reply: "You plough two furrows the length of the street. It stops with the shaft in her hair.", goto: hf_well}
      - {text: Get to her first. (+1 speed), do: speed += 1, reply: "You go over the trough with her under your arm. Fourteen doors go into the well-head, all knocking.", goto: hf_well}
      - {text: Put a fence rail through the spokes. (+1 accuracy), do: accuracy += 1, reply: "The cart turns left, and delivers a door to nearly every house that it came from.", goto: hf_well}
      - {text: Stand over her and take what comes. (+1 defence), do: defence += 1, reply: "The cart hits the trough. The doors come on without it, and you answer each one.", goto: hf_well}

  hf_well:
    text:
      - mab: I'm Mab. I was going to move. I'm not paying for that, I didn't order it.
      - The bailiff comes down, and counts the doors before he looks at the child.
    choices:
      - {text: Ask at the nearest house what is going on., goto: hf_first_met}

  hf_green:
    place: fold_green
    travel: true
    text:
      - first: Over the hill a drum is going. The Captain's host marches south in seven days, with you or without. Talk is free here; anything that takes a day will say so.
      - if: not visited(hf_won) and days > 125 and visits(hf_green) > 1
        cycle:
          - Two old men are leaning on an empty pen, finding fault with where the sheep would be.
          - Snow slides off the church.
          - A bailiff crosses the green with a door. The owner follows, holding the latch.
          - The rope creaks at the well.
      - if: not visited(hf_won) and days == 125
        text: They are greasing the wagons over the hill. One day is left, and the pound would take all of it.
      - if: not visited(hf_won) and days <= 124
        text: The tents are down. The host is going to the Crown Pound this morning{visited(hf_witnessed) ? . | , as soon as the roll is witnessed.}
      - if: visited(hf_won)
        text: "{flock_to == host ? The green smells of roast mutton, and the shutters are closed. | There are sheep on the green and in the porch.} The road south is open."
    choices:
      - {text: Talk to people., goto: hf_people}
      - text: See who is waiting at the well with work for you.
        if: visited(hf_hired) and days > 124
        goto: hf_errands
      - {text: Go to the store., goto: hf_store}
      - {text: Go to the tavern., goto: hf_tup}
      - text: Rest in the empty sheep-house. (a day)
        if: days > 125 or (days > 124 and visited(hf_hired))
        locked: There is no day to spare. The Tup has beds.
        do: [days -= 1, health = max_health]
        reply:
          - cycle:
              - You sleep the clock round in the hay-rack, and wake mended, with a pattern on one side of your face.
              - The hay-rack again. A sack is put over you in the night, and taken back before morning.
      - {text: Leave the village., goto: hf_roads}

  hf_people:
    text:
      - first: A squire stands guard over the market cross. The priest is coming out of church with something long under his gown. A farmer and his wife are looking at a handcart, a woman is talking to a dog, and a child is playing by the well.
        later: Who will you talk to?
    choices:
      - {text: The squire., goto: hf_squire}
      - {text: The priest., goto: hf_odo}
      - {text: The farmer and his wife., goto: hf_moulds}
      - {text: The woman with the dog., goto: hf_hawise}
      - {text: The child playing by the well., goto: hf_mab}
      - {text: Go back to the green., goto: hf_green}

  hf_roads:
    text:
      - first: The fingerpost has been distrained, but it has been drawn in the snow. The Captain's camp is two miles by the east road, or a day's climb by the west. The road south is shut at the Crown Pound.
        later: The fingerpost has been drawn in again.
    choices:
      - text: East to the camp, by the short road.
        if: not visited(hf_hired) and not visited(hf_thieves_beaten)
        goto: hf_east
      - text: West to the camp, by the High Folds. (a day)
        if: not visited(hf_hired) and not visited(hf_folds)
        do: days -= 1
        goto: hf_folds
      - text: Back to the camp, by the way you know.
        if: visited(hf_hired) or visited(hf_folds) or visited(hf_thieves_beaten)
        goto: hf_camp_way
      - {text: To the Crown Pound and the road south., goto: hf_pound}
      - {text: Stay in the village., goto: hf_green}

  hf_errands:
    text:
      - if: not hf_retained
        first: They have formed a queue, from habit. It is longer than the week, and whoever is left in it will stay left.
      - if: hf_retained
        first: They have formed a queue, though they leave a yard of snow between it and you. It is longer than the week, and whoever is left in it will stay left.
      - "You have {days - 124} {days == 125 ? day | days}{visited(hf_won) ? . | , and the pound will take one.}"
      - if: days + visited(hf_won) >= 127 and not late
        text: "{days + visited(hf_won) == 127 ? One more errand will use up the two days that | Keep two in hand, and} you could spend {days + visited(hf_won) == 127 ? | them} on the road for {hero == knight ? your men in gaol | {hero == countess ? Saltry's flour | the jar at home}}."
    choices:
      - text: Fetch Widow Crake's dog off the fell, before the wolves do. She might sign. (a day)
        if: days > 124 and not visited(hf_dean_found)
        do: days -= 1
        goto: hf_pen
      - text: Catch the cart with the Moulds' seed oats, or they sow nothing. {flock_to != host ? They might sign.} (a day)
        if: days > 124 and (hf_oats == none or hf_oats == asked) and not visited(hf_oats_lost)
        do: days -= 1
        goto: hf_cart
      - text: Cut firewood for the nine sick in the vestry. (a day)
        if: days > 124 and (hf_wood == none or hf_wood == asked)
        do: days -= 1
        goto: hf_ash
      - text: Follow the barrow that leaves the pound at night, and learn the Distrainer's orders. (a day)
        if: days > 124 and not visited(hf_mutton) and not visited(hf_won)
        do: days -= 1
        goto: hf_barrow
      - text: Walk to Thorn for a page of Jolland's book. With the Distrainer's orders, it would open the pound without a fight. (2 days)
        if: days + visited(hf_mutton) > 127 and not visited(hf_thorn) and not visited(hf_won) and not hf_retained
        do: days -= 2
        goto: hf_thorn
      - text: Stand the night watch. The houses with no doors are being robbed. (a day)
        if: hero == knight and days > 124 and not visited(hf_round)
        do: days -= 1
        goto: hf_own_errand
      - text: Go through the storekeeper's slate, before Jolland buys the debts on it. (a day)
        if: hero == countess and days > 124 and not visited(hf_slate)
        do: days -= 1
        goto: hf_own_errand
      - text: Go with the bailiff who is after old Simkin's bed. He is hiring. (a day)
        if: hero == yeoman and days > 124 and not visited(hf_day_work)
        do: days -= 1
        goto: hf_own_errand
      - text: Dig out the parish hurdles, for 8 pence. (a day)
        if: days > 124 and not visited(hf_hurdles)
        do: days -= 1
        goto: hf_hurdles
      - text: Drill with the host, for a point in any attribute. (a day)
        if: days > 124 and not visited(hf_muster) and not visited(hf_supper) and not visited(hf_old_hands)
        do: days -= 1
        goto: hf_camp_day
      - {text: None of these just now., goto: hf_green}

  hf_own_errand:
    branch:
      - {if: hero == knight, goto: hf_round}
      - {if: hero == countess, goto: hf_slate}
      - goto: hf_day_work

  hf_east:
    text:
      - if: hf_warned
        text: The road dips between two banks. Now that you know to look, one of the snowdrifts has a hat on.
      - if: not hf_warned
        text: The road dips between two banks. A man is waiting at the bottom, all alone, among some drifts.
      - hf_cheerful: Carry your things for you? It's no trouble. I've brought friends.
    choices:
      - {text: Go down and fight them., goto: hf_thieves}
      - text: Run the dip before they can get up.
        test: min(speed, 12) + random(1, 12) >= 15
        pass: hf_east_run
        fail: hf_east_tripped
      - text: Pick up the nearest snowdrift, and ask it to let you by.
        test: min(strength, 13) + random(1, 12) >= 16
        pass: hf_east_lifted
        fail: hf_east_drift
      - {text: Turn back., goto: hf_roads}

  hf_east_run:
    text: They have been lying there since dawn, and their legs have gone to sleep. You tread on two. Behind you the whole hollow rises up and falls over.
    choices:
      - {text: Keep running as far as the tents., goto: hf_camp_way}

  hf_east_tripped:
    do: [gold = gold / 2, health -= 6, hf_robbed = true]
    text:
      - There is a rope. You go the rest of the way on your chin, with your purse bursting ahead of you, and get up with half of it while they are diving for the other half.
      - hf_cheerful: There, that's lighter, isn't it?
    choices:
      - {text: Limp on to the tents., goto: hf_camp_way}

  hf_east_lifted:
    text:
      - It is a youth in a sheepskin. You hold him out over the bridge by the belt.
      - hf_cheerful: That's my sister's boy. Do you know, I think you can manage your own things.
    choices:
      - {text: Put him down on the far side., goto: hf_camp_way}

  hf_east_drift:
    do: health -= 8
    text: You have picked the one that is a snowdrift. You are in it to the shoulders, heaving, when the others come and hit you.
    goto: hf_thieves

  hf_thieves:
    text: The thieves have sewn sheepskins to their backs, and rise on both sides. The cheerful man is already carrying your things, up the road, at a run.
    battle:
      encounter: east_road_thieves
      twists: {forewarned: hf_warned}
      win: hf_thieves_beaten
      lose: hf_thieves_won
      flee: hf_east_fled

  hf_east_fled:
    do: [gold = gold / 2, hf_robbed = true]
    text: You get out of the dip at the far end. Half your money stays in it.
    choices:
      - {text: Go on to the tents., goto: hf_camp_way}

  hf_thieves_won:
    do: [gold = 0, hf_robbed = true, "days = max(124, days - 1)", health = max_health / 2]
    text:
      - hf_cheerful: No stick? None we can find? The Factor only pays for sticks. We'll take the money, then, so it's not a wasted morning.
      - They leave you under the bridge in a sheepskin, dressed as snow. It is a very good disguise, and the Captain's pickets take a day to find you.
    choices:
      - {text: Be carried into camp., goto: hf_camp_way}

  hf_thieves_beaten:
    text:
      - Their den is under the bridge. There is no loot to speak of, only a lead token stamped with a J.
      - hf_cheerful: That gets you in at Factor Jolland's, at Thorn. Forty-one tally sticks we've taken him since September. He tells us which houses.
      - if: hero == knight
        text: You take his statement, and note that the bridge could be held by two men and a bucket.
      - if: hero == countess
        text: '"At what rate?" It is a penny a stick. You are shocked on behalf of the thieves.'
      - if: hero == yeoman
        text: You pocket the token, and finish a turnip that they were roasting.
    choices:
      - {text: Go on to the camp., goto: hf_camp_way}

  hf_hurdles:
    do: gold += 8
    text:
      - The drift is chest high, and there are forty hurdles in it. The churchwarden pays in advance and goes indoors.
      - if: hero == knight
        text: You have organised this sort of thing many times, and look round for the men.
      - if: hero == countess
        text: You have authorised this sort of thing many times. The spade is a surprise. It has no good end.
      - if: hero == yeoman
        text: At last, something that makes sense.
    choices:
      - text: Keep at it, whatever your hands say.
        test: min(defence, 10) + random(1, 12) >= 13
        pass:
          text: The fortieth is frozen to a gate that has been missing since the old king's time. The churchwarden had only expected thirty, and puts the rest back.
          goto: hf_green
        fail:
          do: health -= 10
          text: About three o'clock it turns pleasantly warm, and you sit down. They find you by the spade. The churchwarden rubs you with snow until you scream, and is relieved; most years he does not get his parishioners back until April.
          goto: hf_green
      - text: Run along the top and flick them out, before the crust knows.
        test: min(speed, 12) + random(1, 12) >= 15
        pass:
          text: You are on each for less time than it takes to go through. The churchwarden, at his window, crosses himself.
          goto: hf_green
        fail:
          do: health -= 8
          text: The crust knows. You do the rest from underneath, handing them up to a boy.
          goto: hf_green
      - text: Get hold of the bottom one, and heave.
        test: min(strength, 11) + random(1, 12) >= 14
        pass:
          text: They come up all together, like a set of teeth. You spend the afternoon looking as if it had taken longer.
          goto: hf_green
        fail:
          do: gold -= 3
          text: The bottom one comes out by itself, in two pieces, and the drift sits down on the rest. You dig until moonrise. The churchwarden takes back threepence for the hurdle.
          goto: hf_green
