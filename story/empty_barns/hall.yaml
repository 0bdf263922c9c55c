scenes:
  eb_hall:
    place: guest_hall
    travel: true
    text:
      - if: eb_part != after
        speaker: hosteller
        first: Were I permitted to speak, I'd say welcome, and that the straw's free and a feather bed is twopence, and that I hear everything. As it is, you must guess.
        later: You'd be welcome back, if I could mention it.
      - if: eb_part == after
        text: Brother Hosteller, whom the abbot has released from his vow, opens his mouth, thinks, and nods.
      - if: eb_part == knowing
        text: Nobody has locked the hall this morning. The other two sit at opposite ends of it.
      - if: eb_part == after and visited(eb_hamon_decides) + visited(eb_idony_decides) + visited(eb_wat_decides) == 0
        text: The other two are packing, slowly. Each has a third of the proof, and neither has said whose side it is going to be on.
      - if: eb_part == after and visited(eb_hamon_decides) + visited(eb_idony_decides) + visited(eb_wat_decides) == 2
        text: It has all been said. The road begins at the gate.
    choices:
      - {text: Rest., goto: eb_rest}
      - {text: Go to the hatch for stores and gossip., goto: eb_hatch}
      - text: Sit with Sister Petronel.
        if: eb_part != after
        goto: eb_petronel
      - text: Wait for supper, and get out tonight.
        if: eb_part == guest and eb_room
        goto: eb_supper
      - text: Have it out with Hamon.
        if: eb_part == after and hero != knight and not visited(eb_hamon_decides)
        goto: eb_hamon_talk
      - text: Have it out with Idony.
        if: eb_part == after and hero != countess and not visited(eb_idony_decides)
        goto: eb_idony_talk
      - text: Have it out with Wat.
        if: eb_part == after and hero != yeoman and not visited(eb_wat_decides)
        goto: eb_wat_talk
      - {text: Go to the scriptorium., goto: eb_scriptorium}
      - {text: Go to the garth., goto: eb_garth}
      - {text: Go to the gate., goto: eb_gate}

  eb_rest:
    text: There are three feather beds, with your names over them, and a heap of straw with a pilgrim in it.
    choices:
      - text: Take a feather bed, for twopence.
        if: gold >= 2
        locked: Twopence. The straw is free.
        do: [gold -= 2, health = max_health]
        reply:
          - if: eb_part == guest
            text: It is exactly your length. Somebody has been told what that is.
          - if: eb_part != guest
            text: It is a disgrace how well you sleep.
        goto: eb_hall
      - text: Share the straw.
        do: health = max_health
        reply: The pilgrim has been to Saint Ninian's, and goes through it again in his sleep.
        goto: eb_hall
      - {text: Stay up., goto: eb_hall}

  eb_hatch:
    text:
      - if: eb_part != after
        speaker: hosteller
        first: If I could, I'd mention that it's Lent, and we'd give fifteen pence for a keg of eels. And twelve for candles, the way that they're burning them upstairs. The dice were left by a guest.
        later: I'd ask if there was anything else.
      - if: eb_part == after
        text: He points at things.
    choices:
      - {text: Buy and sell., goto: eb_shop}
      - {text: Play at Notches., call: dice_table}
      - {text: See who is for hire., goto: eb_hire}
      - text: What would you tell me, if you could?
        if: eb_part == guest
        do: eb_room = true
        reply:
          - hosteller: Wild horses wouldn't get it out of me that there's a room behind the scriptorium with a light in it all night. Or that we've bought six hundred sheepskins, and not a psalm to show. Or that you're locked in after supper. It's a great trial, knowing so little.
      - text: Has anyone of note stayed here?
        if: eb_part == guest
        once: true
        reply:
          - hosteller: I'd be bursting to tell you we had the king, last June, for the air. He walked round the barn with Brother Anselm and then he didn't come down to dinner. He left a penny under the bowl.
      - {text: Step away., goto: eb_hall}

  eb_shop:
    text: The shelves hold what pilgrims have left behind, and what the bees could spare.
    shop:
      sells: [card_bell, bread, cheese, ale, salve]
      buys:
        - {item: eel_keg, price: 15}
        - {item: candles, price: 12}
        - {item: salt, price: 9}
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
    text: Three have claimed sanctuary and are tired of it. The large one stood in front of the wrong man, and the girl is here about a candlestick. Nobody knows what the hound did.
    hire: {companions: [guardian, hound, cutpurse], leave: eb_hatch}

  eb_petronel:
    text:
      - if: eb_part == guest
        speaker: petronel
        first: Dry beds, civil staff, no relic. They had Saint Botolph's knuckle, and the sacrist put it somewhere safe and died. I'm told that his gravestone is worth a look, if you read it downward. And I mark them down for the bolts. I've stayed at twelve houses and never had them on the outside.
        later: I'd put it above Saint Bride, if one could leave.
      - if: eb_part == knowing
        petronel: I don't know what you've heard in the night, and I don't want it. But I've a space on my cuff. How many? No. I haven't that much cuff. Go and look at the sacrist's gravestone, it reads downward. I find that a relic is steadying.
    goto: eb_hall

  eb_supper:
    text:
      - Supper is brought by lay brothers, smiling, more and more of them, to carry three bowls. They stay while you eat. They have sleeves like hams, and one is holding the bolt.
      - if: hero == knight
        text: Six on the door, a passage full behind them, and the small one behind you, where you would have put him. There are no turnips in yours.
      - if: hero == countess
        text: It is white bread, in Lent, in a house that gives out warm water. You have been somebody's ward for long enough to know what it means when the food improves.
      - if: hero == yeoman
        text: It is the best supper that you have had since harvest, and there is more in the pot. You could just have it, and go to bed. You get as far as the second spoonful.
      - if: distrainer_spared and visited(eb_rudd)
        text: There is a draught from behind the woodbox.
    choices:
      - text: Go to bed, and leave by the door behind the woodbox.
        if: distrainer_spared and visited(eb_rudd)
        do: gold += 8
        reply: It is unlocked, and has been oiled. On the sill are eight pence and a note, which says "Boots, hire of."
        goto: eb_night
      - {text: Try them in their own finger-talk., goto: eb_signs}
      - {text: Put down the spoon and pick up the bench., goto: eb_brothers}
      - {text: Eat up. Another night will do., goto: eb_hall}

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
        - Both messages had a crooked finger, and in both somebody wanted something.
        - The Cellarer wears his keys on his hip. Guests wipe their feet.
      right: eb_signs_right
      wrong: eb_signs_wrong
      leave: eb_supper

  eb_signs_right:
    do: gold += 8
    text:
      - They bow, and stand aside, and one gives you eightpence to take to him, for the fish.
      - if: not distrainer_spared
        text: In the cloister something shuffles. The abbey has a night watchman, and you last saw him in Hungerfold, barefoot. "Persons out of bed," screams the Distrainer, "three!" You have to go over the wash-house roof, and come down through it.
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
    text: Your companions get their backs to the wall. The brothers roll up their sleeves, making the sign for sorry.
    battle:
      encounter: lay_brothers
      allies: {drover_dog: has_dog}
      win: eb_brothers_beaten
      flee: eb_hall

  eb_brothers_beaten:
    text: You bolt them into the guest hall. It is a very good bolt. They have not made a sound from first to last, except for one who said "Ow" and will have to confess it.
    goto: eb_night
