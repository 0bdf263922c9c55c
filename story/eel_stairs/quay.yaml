scenes:
  es_enlisting:
    place: stairs_quay
    text:
      - Master Tripp has set up his table under an upturned boat. Four men are holding a bed in front of it, and he is guiding the hand of the old man inside.
      - tripp: Forty pounds, was it? Just there, where I've made a little cross. Welcome to the army. Next?
      - The next man has to bend to get under the boat.
    goto: es_enlisting_jankin
  es_enlisting_jankin:
    text:
      - jankin: Jankin Straw. I can lift a cow. I don't want paying.
      - tripp: And what does the king owe you, Jankin?
      - Jankin lays down a notched stick, such as the king gave his lenders. It still has a leaf on it.
      - tripp: Oh, my dear man. That's nine million pounds, and it's willow. No. I'm so sorry. Go home and keep warm.
    choices:
      - {text: "Why take the bed and turn away the ox?", goto: es_why}
      - {text: I've come for my wages., goto: es_wages}
  es_why:
    do: clue_owed = true
    text:
      - tripp: Only the wronged, that's our strength. Nobody goes on the roll who isn't owed. I'm very strict about it. I shouldn't like a lad like that mixed up in this for nothing.
      - He blows his nose, and takes some time folding the handkerchief.
    branch:
      - {if: visited(es_wages), goto: es_tripp}
      - goto: es_wages
  es_wages:
    do: gold += 20
    text:
      - tripp: Twenty pence, and you're wet through. Now. The roll's wanted at Tallow Fair, and with the roads drowned that means the river. Only Gunnora at the toll house is the king's woman, and she's put a chain across.
      - tripp: Try asking her nicely. When that's over, there's a boy on the toll barge who knows the sluices. And do see if the miller and Mother Grig would sign. They're both owed.
    choices:
      - text: Has anybody tried asking her yet?
        reply:
          - Jankin has not gone home. He is just outside, holding the boat steady.
          - jankin: There was a man went Monday. With a drum. He said she was to open in the Captain's name. And she said no. So he said it again. And she said no again. I watched it all.
        goto: es_embassy
      - text: What does the king pay her, to be so loyal?
        reply:
          - tripp: Nothing, these three years. She mends the weirs out of the tolls, and lives on what's left. Please don't offer her money. She'd be dreadfully hurt.
        goto: es_embassy
  es_quay:
    place: stairs_quay
    travel: true
    text:
      - {if: not visited(es_won), first: "What with the weirs, everybody here talks a little too loudly. Eels hang in the doorways, twenty-five to a stick. A boy goes by with one, to buy a candle."}
      - if: not visited(es_won)
        cycle:
          - Barges lie three deep above the chain, growing weed.
          - A bargeman's wife has planted onions along the deck.
          - Somebody's hen house comes down the river, with the hens on top. The whole quay turns out with boathooks.
          - It has come on to rain again.
      - {if: visited(es_won), cycle: ["The barges are moving. People stand about on the quay, criticising the steering.", "A bargeman goes by singing, and is asked to stop."]}
      - {if: hero == knight and not visited(es_kn_cage), text: "By the crane, a man in a cage is telling passers-by that he is not Sir Hamon Pell."}
      - {if: hero == countess and not visited(es_co_morning), text: "Your coat is still dripping. There is a smokehouse across the way, with heat coming off its door."}
      - {if: hero == yeoman and not visited(es_ye_carrier), text: "Somewhere behind the sheds a man is swearing, in the accent of home."}
    choices:
      - {text: Sit with Master Tripp, goto: es_tripp}
      - {text: Go aboard Fitch's raft (shop), goto: es_fitch}
      - {text: Duck into Mother Grig's eel shed, goto: es_grig}
      - {text: Go into the Drowned Man, goto: es_inn}
      - {text: Walk out to the mill, goto: es_mill}
      - {text: Go up to the ferry and the towpath, goto: es_ferry}
      - {text: Go down to the toll house, goto: es_toll}
  es_tripp:
    text:
      - {if: not visited(es_won), speaker: tripp, first: "Have the dry end of the bench. No, I insist, I'm past saving.", later: "Any luck? Don't tell me if it's bad, I've just got warm."}
      - {if: visited(es_won) and gunnora_kept, tripp: "Her wrist? Oh, dear. Which one? She's the only officer in the kingdom doing her job, and it's been a great inconvenience."}
      - {if: visited(es_won) and not gunnora_kept, tripp: "In the lock-up? I never meant that. I only wanted the chain down. Has she got a blanket, do you know?"}
    choices:
      - {text: Why did you refuse the thatcher?, if: not clue_owed, goto: es_why}
      - text: What am I to do here, again?
        if: not visited(es_won)
        reply:
          - {if: not es_elver_home, tripp: "Get Gunnora's chain down, so that the roll can go south. There's a boy on the toll barge who can't stop talking, moored by the toll house, and Mother Grig's eel-wives have boats. I only mention it."}
          - {if: es_elver_home, tripp: "Get Gunnora's chain down, so that the roll can go south. You could wade in under the toll house, as little Elver isn't to tell you, or whistle for the eel-wives from the weir."}
      - text: The Captain gave the same speech twice.
        if: es_heard_captain
        once: true
        reply:
          - tripp: Word for word? Oh, good. She's taken such trouble over it.
      - text: Share my supper, Master Tripp?
        once: true
        do: give bread
        reply:
          - tripp: With you, gladly, you're staff. The miller asked me, and I had to have a headache. Here, take my loaf, I can't taste it.
      - text: You promised me a forger's name.
        if: hero == knight
        once: true
        reply:
          - tripp: When the roll's full you shall know whose hand it is. I give you my word. I wish that you'd want something else, you know. I could get you a very nice horse.
      - text: When does the Captain lift the siege?
        if: hero == countess
        once: true
        reply:
          - tripp: Nobody will be outside Saltry by Easter, I can promise that. Your uncle's well. He had a dead seal thrown at us on Friday.
      - text: You talk a bit northern when you're tired.
        if: hero == yeoman
        once: true
        reply:
          - tripp: Do I? It's the cold. Give me that glove, you've gone through the finger.
          - He darns it with his head well down. It is the stitch that your mother used.
      - {text: Leave him to his ink, goto: es_quay}
  es_fitch:
    text:
      - {if: not visited(es_won), speaker: fitch, first: "Psst. You never saw this raft. See that spear? Don't ask where I got it. Go on. Don't."}
      - if: not visited(es_won)
        speaker: fitch
        cycle:
          - Were you followed? Oh. Well, never mind.
          - Act natural. Look at the ducks.
          - If the constable comes by, you don't know me. He does, he's my godfather.
      - {if: visited(es_won), fitch: "They've given me a licence. Twenty years' fair dealing, it says. With a seal. My mother's seen it."}
    choices:
      - {text: See what he has, goto: es_shop}
      - text: Where did you get it?
        once: true
        do: give ale
        reply:
          - fitch: It fell off a barge. Into my arms. After I'd paid.
          - A bundle of receipts slides out of his sleeve, in order of date. He gives you an ale to say nothing.
      - {text: Step back on the quay, goto: es_quay}
  es_shop:
    text:
      - fitch: Ninepence for a fleece, no questions. Those kegs fetch elevenpence at Tallow Fair, if you know a man. Any man, really.
    shop:
      sells: [eel_spear, peat_spade, gutting_knives, eel_hooks, fowling_bow, toll_crossbow, eelskin_jack, pilgrim_badge, card_firepot, bread, ale, smoked_eel, salve, eel_keg]
      buys: [{item: wool, price: 9}, arming_sword, table_knives, hunting_bow, wood_axe, hay_fork, shearing_blades, bodkins, ash_longbow, coney_bow, sheepskin, hobnails]
      leave: es_fitch
