# The guest hall: the three days, the monks' eye, and getting out at night.
vars:
  eb_caught:
    start: 0
    min: 0
    max: 2
    show: Suspicion
    show_if: visited(eb_locked_in) and eb_part == guest
    names: [none, watched, alarmed]
    help: Times caught prying. Once, and a minder spoils the finger-talk; twice, and the Cellarer oils the barn.
  eb_room:
    start: false
    help: Has heard of the locked room behind the scriptorium.
  eb_sent:
    start: false
    help: Twenty pence went home from the abbey.

scenes:
  eb_hall:
    place: guest_hall
    travel: true
    text:
      - if: eb_part == guest and not guessed
        first: There is a light all night behind the scriptorium, and you are bolted in from supper. The sooner you break out, the more time for {hero == knight ? your men in gaol | {hero == countess ? Pantown's flour | the jar at home}}; but you will have only what you have found by then.
        later: "{days == 10 ? It is still the first day. | {days == 9 ? The second day. | The last day. Spend it, and you will be late on the road, and some other soul will have to risk letting you out.}}"
      - if: eb_part == guest and guessed
        first: You can guess what is being written, all night, behind the scriptorium, and you need the other two to see it. The hall is bolted from supper. Each day that you give to getting ready is one less for {hero == knight ? your men in gaol | {hero == countess ? Pantown's flour | the jar at home}}.
        later: "{days == 10 ? It is still the first day. | {days == 9 ? The second day. | The last day. Spend it, and you will be late on the road, and some other soul will have to risk letting you out.}}"
      - {if: eb_part == guest and days == 9, text: "There are six dogs outside the grating now, and a man putting up a tent."}
      - {if: eb_part == guest and days == 8, text: "The lanterns have stopped going into the barn, there being no more. Outside the grating a folding chair has been set up, with a cloth over it against the dew."}
      - {if: eb_part == knowing, text: "The hall has not been locked this morning. The other two sit at opposite ends of it. The gate key is in the great barn, with the Cellarer."}
      - if: eb_part == after and visited(eb_hamon_decides) + visited(eb_idony_decides) + visited(eb_wat_decides) == 0
        text: The other two are packing, slowly. Each has a third of the proof, and neither has said whose side it is going to be on.
      - if: eb_part == after and visited(eb_hamon_decides) + visited(eb_idony_decides) + visited(eb_wat_decides) == 2
        text: It has all been said, and the beds have been stripped.
    choices:
      - text: Get a page out of the Cellarer's account book. (a day; you may be caught)
        if: eb_part == guest and not visited(eb_office)
        do: days -= 1
        goto: eb_office
      - text: Find a way to get water into that barn. (a day, or a fight)
        if: eb_part == guest and not visited(eb_flooded) and not visited(eb_drain_shut) and not visited(eb_rats_lost)
        goto: eb_drain_mouth
      - text: Walk the old abbot round. He knows every stair, and the law of sanctuary. (a day)
        if: eb_part == guest and not visited(eb_walk)
        do: days -= 1
        goto: eb_walk
      - text: Take over the dole from Brother Giles, who can hardly stand. (a day)
        if: eb_part == guest and not visited(eb_dole) and not visited(eb_giles_fed)
        do: days -= 1
        goto: eb_dole
      - text: Save the beans for the infirmarer, who sends physic to the palace. (a day, or a fight)
        if: eb_part == guest and not visited(eb_beans_saved) and not visited(eb_beans_lost)
        goto: eb_beans
      - text: Rule skins for the novice who copies the names. (a day; earns 12 pence)
        if: eb_part == guest and not visited(eb_ruled)
        do: days -= 1
        goto: eb_ruled
      - text: Make a round of the doors, and see what they have against fire. (a day)
        if: hero == knight and eb_part == guest and not visited(eb_kn_round)
        do: days -= 1
        goto: eb_kn_round
      - text: Go through the abbey's bills, and see about all that lamp oil. (a day)
        if: hero == countess and eb_part == guest and not visited(eb_co_stores)
        do: days -= 1
        goto: eb_co_stores
      - text: Sit with the northerners in the queue. You may need hands. (a day)
        if: hero == yeoman and eb_part == guest and not visited(eb_ye_news)
        do: days -= 1
        goto: eb_ye_news
      - {text: "Wait for supper, and break out tonight.", if: eb_part == guest, goto: eb_supper}
      - {text: Go to the great barn., if: eb_part == knowing, goto: eb_barn_door}
      - {text: There are dogs at the gate., if: eb_part == after and jolland_got == undecided, goto: eb_jolland}
      - text: Have it out with Hamon.
        if: eb_part == after and hero != knight and not visited(eb_hamon_decides)
        goto: eb_hamon_talk
      - text: Have it out with Idony.
        if: eb_part == after and hero != countess and not visited(eb_idony_decides)
        goto: eb_idony_talk
      - text: Have it out with Wat.
        if: eb_part == after and hero != yeoman and not visited(eb_wat_decides)
        goto: eb_wat_talk
      - {text: Find Kit. His mother could still be got abroad. (45 pence), if: eb_part == after and not freed_kits_mother, goto: eb_kit_mother}
      - text: Write to Piers.
        if: hero == countess and eb_part == after and not visited(eb_co_letter)
        goto: eb_co_letter
      - text: The king's couriers have good horses. (a fight, to win back time)
        if: eb_part == after and not early and not visited(eb_couriers_gone) and not visited(eb_couriers_fight)
        goto: eb_couriers
      - text: Leave the abbey.
        if: eb_part == after and jolland_got != undecided and visited(eb_hamon_decides) + visited(eb_idony_decides) + visited(eb_wat_decides) == 2
        goto: eb_left_undone
      - {text: "Go to the hatch, for stores, a bed or the post.", goto: eb_hatch}
      - {text: Look round the garth., if: eb_part == guest, goto: eb_garth}
      - {text: Look in at the gate., if: eb_part == guest, goto: eb_gate}

  eb_evening:
    branch:
      - {if: eb_part != guest, goto: eb_hall}
      - {if: days <= 7, goto: eb_last_supper}
      - goto: eb_hall

  eb_found_out:
    do: eb_caught += 1
    text:
      - {if: eb_caught == 1, text: "From now on you have Brother Barnabas, who is six and a half feet high, in case you should want anything."}
      - {if: eb_caught == 2, text: "That evening the Cellarer looks at you for a while, and has a barrel of oil rolled into the barn."}
    goto: eb_evening

  eb_hatch:
    place: guest_hall
    text:
      - first: Brother Hosteller is under a vow of silence, and has a slate. Chalk is short. By the fire old Corrody Pegg, who bought his bed for life in the last reign and is winning, shuffles forty-seven cards at you.
      - if: eb_part != after
        speaker: hosteller
        first: LENT. EELS 13d. CANDLES 10d. DICE NOT MINE.
        later: YES?
      - {if: eb_part == after, text: "He has been let off his vow this morning. He opens his mouth, thinks, and picks up the slate."}
    choices:
      - {text: Buy and sell., goto: eb_shop}
      - text: Have a feather bed and a hot dish. (6 pence)
        if: gold >= 6 and health < max_health
        locked: It takes sixpence, and something to mend.
        do: [gold -= 6, health = max_health]
        reply: It has your name over it, and is exactly your length.
      - text: Lie up in the straw. (a day)
        if: eb_part == guest and health < max_health
        do: [days -= 1, health = max_health]
        reply: The pilgrim in it has been to Saint Ninian's, and goes through it again in his sleep.
        goto: eb_evening
      - text: Send money {hero == knight ? to the gaol | home} by the carrier. (20 pence)
        if: not eb_sent and stake < 6 and gold >= 20
        locked: Twenty pence, once, if it is needed.
        do: [gold -= 20, stake += 1, eb_sent = true]
        reply:
          - hosteller: "{hero == knight ? BREAD FOR 6. WILL MARK IT NOT FOR GAOLER. | {hero == countess ? 1 SACK. WILL NOT SAY WHO FROM. OH. WILL SAY WHO FROM. | FOR JAR. ANY MESSAGE? SHORTER.}}"
      - text: What goes on here, brother?
        if: eb_part == guest and not eb_room
        do: eb_room = true
        reply:
          - hosteller: 600 SKINS BOUGHT. NO PSALMS. NOVICE CRIES.
          - He wipes it with his sleeve, looks both ways, and spends a whole new stick.
          - hosteller: CELLARER TO BURN HIS BOOK THIS WEEK. HAS GIVEN AWAY HIS SANDALS.
      - {text: Play at Notches., call: dice_table}
      - {text: Play cards with Corrody Pegg., call: cards_pegg}
      - {text: See who is for hire., goto: eb_hire}
      - {text: Step away., goto: eb_hall}

  eb_shop:
    text: The shelves hold what pilgrims have left behind, and what the bees could spare.
    shop:
      sells: [card_bell, bread, cheese, ale, salve]
      buys:
        - {item: eel_keg, price: 13}
        - {item: candles, price: 10}
        - {item: salt, price: 8}
        - wood_axe
        - hay_fork
        - shearing_blades
        - bodkins
        - ash_longbow
        - coney_bow
        - eel_spear
        - peat_spade
        - gutting_knives
        - eel_hooks
        - fowling_bow
        - toll_crossbow
        - sheepskin
        - eelskin_jack
        - hobnails
        - dancing_shoes
        - pilgrim_badge
        - hawk_bell
      leave: eb_hatch

  eb_hire:
    text: Three have claimed sanctuary and are tired of it. The large one stood in front of the wrong man, and the girl is here about a candlestick. The hound will not discuss it.
    hire: {companions: [guardian, hound, cutpurse], leave: eb_hatch}

  eb_supper:
    place: guest_hall
    text:
      - if: not guessed
        text: Supper is brought by lay brothers, smiling, more and more of them, to carry three bowls. They have sleeves like hams, and one is holding the bolt. You will get one try.
      - if: guessed
        text: The Cellarer has been told that you are clever, and sends eight lay brothers with the soup. They stand along the wall, smiling, with the bolt ready. You will get one try.
      - {if: hero == knight, text: "The small one is behind you, where you would have put him. There are no turnips in yours."}
      - {if: hero == countess, text: "It is white bread, in Lent. You have been a ward long enough to know what it means when the food improves."}
      - {if: hero == yeoman, text: "It is the best supper you have had since harvest. You get as far as the second spoonful."}
    choices:
      - text: Go to bed, and leave by the Distrainer's door behind the woodbox.
        if: distrainer_spared and visited(eb_rudd)
        reply: It has been oiled. A note on the sill says "Boots, in respect of."
        goto: eb_night
      - text: "{guess_told_hamon ? Look at Hamon | {guess_told_idony ? Look at Idony | Look at Wat}}, who was told what this house is for."
        if: guess_told_hamon or guess_told_idony or guess_told_wat
        reply:
          - {if: guess_told_hamon, hamon: "I did not believe you. But I took the screws out of that bolt on the first evening, as one would with any report."}
          - {if: guess_told_idony and not guess_told_hamon, idony: "I asked you for a document, and it is evidently down that passage. There has been a spoon in the bolt since Vespers. Do finish your soup."}
          - {if: guess_told_wat and not guess_told_hamon and not guess_told_idony, wat: "I've had a bowstring round that bolt since we came. I wasn't going to say. I'd as soon not see it, with what I stand to get. Go on, before I think."}
        goto: eb_night
      - text: Try them in their own finger-talk.
        if: eb_caught == 0
        locked: Brother Barnabas has told them about you.
        goto: eb_signs
      - text: Wait until they have gone, and lift the door off its pins.
        test: min(strength, 13) + random(1, 12) >= 16
        pass: {text: "It comes up like a calf. You lean it on the wall, still bolted.", goto: eb_night}
        fail: eb_door_drops
      - text: Go out among the empty bowls, under the big one's arm.
        test: min(speed, 13) + random(1, 12) >= 16
        pass: {text: "You are behind the water butt before he has finished bowing. When the passage is dark you go back and draw the bolt for the others.", goto: eb_night}
        fail: eb_bowls_drop
      - {text: Put down the spoon and pick up the bench., goto: eb_brothers}
      - {text: Not tonight., goto: eb_hall}

  eb_door_drops:
    do: health -= 12
    text: It comes off the top pin only, and turns over on you like a page. You lie under it and listen to forty men getting out of bed without a word. They lift it off you very tenderly, and stand in the gap.
    goto: eb_brothers

  eb_bowls_drop:
    do: eb_caught += 1
    text: You get as far as the passage, which is also full of monk. You are handed back in over their heads, with a bowl. One of them trots off toward the Cellarer's lamp, and the rest put down what they are carrying.
    goto: eb_brothers

  eb_signs:
    text:
      - You have been watching them since you came. One patted his hip, crooked a finger and waggled a hand, and a fish was taken to the Cellarer. One stroked his chin, crooked a finger and wiped his feet, and two pilgrims were shown to the abbot. When a brother shuts his eyes, the rest tiptoe.
      - They would let you out if he sent for you. How do you say that the Cellarer wants the guests?
    riddle:
      options:
        - Stroke chin, crook finger, wipe feet
        - Pat hip, crook finger, wipe feet
        - Wipe feet, crook finger, waggle hand
        - Pat hip, shut eyes, wipe feet
      answers: ["Pat hip, crook finger, wipe feet"]
      hints:
        - Both messages had a crooked finger, and in both something was wanted.
        - The Cellarer wears his keys on his hip. Guests wipe their feet.
      right: eb_signs_right
      wrong: eb_signs_wrong
      leave: eb_supper

  eb_signs_right:
    text:
      - They bow, and stand aside.
      - if: not distrainer_spared
        text: In the cloister something shuffles. You last saw the abbey's night watchman in Hungerfold, barefoot. "Persons out of bed," screams the Distrainer, "three!" You go over the wash-house roof, and come down through it.
    branch:
      - {if: distrainer_spared, goto: eb_night}
      - goto: eb_roof

  eb_roof:
    do: health -= 10
    text: You lie in the wet habits until the lanterns have gone by.
    goto: eb_night

  eb_signs_wrong:
    text: They confer. Whatever you have said, it has hurt the big one's feelings. He sets down the bread and takes a lantern off its hook.
    goto: eb_brothers

  eb_brothers:
    text: The brothers roll up their sleeves, making the sign for sorry. If they win, you will be kept in bed until it is too late.
    battle:
      encounter: lay_brothers
      allies: {drover_dog: has_dog}
      win: eb_brothers_beaten
      lose: eb_tucked_in

  eb_brothers_beaten:
    text: You bolt them into the guest hall. It is a very good bolt. They have not made a sound from first to last, except for one who said "Ow" and will have to confess it.
    goto: eb_night

  eb_tucked_in:
    do: [days = 7, eb_caught = 2, "health = max(health, max_health / 2)"]
    text: They put you to bed, and tuck in the sheet so that you cannot move your arms. You are fed with a spoon. Through the window you watch oil being rolled to the barn, and what is left of your three days going over.
    goto: eb_last_supper

  eb_last_supper:
    place: guest_hall
    text: The third night. There are two bolts on the door now, and it has come on to sleet. A long while after Compline, something begins scratching at the lower one.
    choices:
      - {text: Who is there?, goto: eb_third_night}

  eb_third_night:
    do: late = true
    text:
      - It takes him most of an hour. It is the abbot, who is ninety, in his nightshirt. He has crossed the great court barefoot so as not to be heard, and fallen in it twice.
      - abbot: I kept thinking that you would manage it yourselves. Behind the scriptorium. No, leave me the wall, I shall be quite all right when I can feel it.
    choices:
      - {text: Put him in your bed and go., reply: His breath sounds like a saw in wet wood., goto: eb_night}
