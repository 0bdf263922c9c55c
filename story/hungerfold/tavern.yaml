vars:
  hf_password:
    start: false
    help: Knows what a valuer says at the pound gate.

scenes:
  hf_tup:
    place: tup_inn
    travel: true
    text:
      - speaker: joan_tupp
        first: Come in, shut the door, sit by the fire, that's free, not that near, that's a farthing. Don't mind the bailiffs. They're on the slate for thirteen shillings, and I've to keep them alive till it's paid.
        later: "{&Use the mat, the mat's included.|Mind the bucket, that's the roof, that'll be four shillings.|Alan! Feet off! Not you, love.}"
      - if: visited(hf_won) and flock_to != host
        joan_tupp: You missed it. I stood a round. One and twopence, I just said it, out loud.
      - if: hero == knight
        first: Two bailiffs have your description on the table between them, and are using it for the bones.
      - if: hero == countess
        first: You wait just inside for your gloves to be taken. After a time a man hangs his hat on you.
      - if: hero == yeoman
        first: It is mutton, and there is barley in it. You stand in the steam until you are told what that comes to.
      - first: In the corner Daft Peter is shuffling a pack of cards. He has never been known to lose.
      - if: hero != knight and not visited(hf_hob)
        text: In the yard a grey, square man is giving a mule an order.
    choices:
      - text: Take a bed, with supper. (6 pence)
        if: gold >= 6
        locked: Sixpence. The sheep-house on the green costs a day.
        do: [gold -= 6, health = max_health]
        reply: The bed has a blanket, a bolster and a list of what they would cost to replace. You are up before the bailiffs, mended.
      - {text: Talk to Joan., goto: hf_joan}
      - {text: Play at Notches., call: dice_table}
      - {text: Play cards with Daft Peter., call: cards_peter}
      - {text: See who is for hire., goto: hf_hire}
      - text: Go and see about the mule.
        if: hero != knight and not visited(hf_hob)
        goto: hf_hob
      - text: Have a bath. (a penny)
        if: hero == countess and not visited(hf_bath) and gold >= 1
        do: gold -= 1
        goto: hf_bath
      - {text: Go out to the green., goto: hf_green}

  hf_hire:
    text: Three are waiting on the cold bench, which is free. There is a shepherd with nothing to stand in front of, a hound whose master was distrained, and a girl who hands you back your purse as a reference.
    hire: {companions: [guardian, hound, cutpurse], leave: hf_tup}

  hf_joan:
    text:
      - speaker: joan_tupp
        cycle:
          - Talk's free up to a point, I'll tell you when.
          - Go on, I can listen and wipe.
      - if: not visited(hf_won) and not hf_password and not visited(hf_alan_wins)
        speaker: joan_tupp
        first: If it's the pound, there's a thing valuers say at the gate. Alan there says anything after his third ale.
    choices:
      - text: Stand Alan the bailiff three ales. (3 pence)
        if: gold >= 3 and not hf_password and not visited(hf_won)
        do: gold -= 3
        goto: hf_alan
      - text: Match Alan cup for cup, loser to pay.
        if: not hf_password and not visited(hf_won) and not visited(hf_alan_wins)
        test: min(defence, 10) + random(1, 12) >= 13
        pass: hf_alan
        fail: hf_alan_wins
      - text: Where does the mutton come from, Joan?
        if: not visited(hf_mutton)
        once: true
        reply:
          - joan_tupp: Sheep. That one's free, the next is a shilling.
          - She has glanced out of the back door, where a barrow track runs up to the pound.
      - text: Did you see the squire's knight leave?
        if: visited(hf_squire_knight) and not visited(hf_horses)
        goto: hf_horses
      - text: What do they say about the Captain?
        once: true
        reply:
          - joan_tupp: Came from nowhere on the first of August, with new tents, four shillings each if they were a penny. There's some lord behind that. But I went up and heard her, and I cried all down my front. She's got it just how it was.
      - {text: That will do., goto: hf_tup}

  hf_alan:
    do: hf_password = true
    text: On the first he shows you where the goose got him. On the second he wanted to be a glazier. On the third he takes your sleeve. "The gate goes, what's it worth? And you go, less than you think. All day. It's begun to affect my marriage."
    goto: hf_tup

  hf_alan_wins:
    do: [gold = gold - 6, health -= 4]
    text:
      - He tells you on the third, you are nearly sure. You wake under the settle with the whole secret gone, and a tune in its place.
      - joan_tupp: Sixpence, or what you had, I've been through you. You sang. You gave two different names.
    goto: hf_tup

  hf_horses:
    text:
      - joan_tupp: Leave? He sold both horses in my yard, thirty shillings and eighteen, and went off on the wine cart with his feet up. A letter came for the lad after, a halfpenny to pay. I put a bit extra in his pottage and charge it to the bailiffs.
    goto: hf_joan

  hf_barrow:
    place: crown_pound
    text: The side door of the pound is in full view for a quarter of a mile, and there is a bailiff on the wall with a crossbow. The barrow comes out some time between midnight and dawn. It is freezing hard.
    choices:
      - text: Lie out in the ditch by the door until it comes.
        test: min(defence, 10) + random(1, 12) >= 13
        pass: {text: "It comes at four. You get up in one piece, like a plank, and fall in beside it.", goto: hf_mutton}
        fail: hf_barrow_ride
      - text: Wait in the warm, and cross the open when the cloud does.
        test: min(speed, 12) + random(1, 12) >= 15
        pass: {text: "You and the shadow arrive together.", goto: hf_mutton}
        fail: hf_barrow_ride
      - text: Read the old tracks, and find where he stops to rest.
        test: min(accuracy, 11) + random(1, 12) >= 14
        pass: {text: "Two dents by the stile, every night, and the print of a thin man sitting. You are there before him.", goto: hf_mutton}
        fail: hf_barrow_ride

  hf_barrow_ride:
    do: [health -= 12, gold = gold - 4]
    text:
      - The night goes wrong, and then goes white. You come round in the barrow, on top of a dead ewe, with a ticket on your ear.
      - distrainer: Item, one stray. Condition, blue. Poundage, fourpence, which I have taken so far as it was there. Do not sit up, you are keeping her warm.
    choices:
      - {text: Where are we going?, goto: hf_mutton}

  hf_mutton:
    secret: The Distrainer's mutton
    do: clue_distraint = true
    text:
      - Simeon Rudd is a long grey man, and wheels badly. He is going to the back door of the Tup.
      - distrainer: Ewes, deceased, one. Crake's. I cannot sell her and I cannot write her off, so Mistress Tupp sees that Crake gets the broth. I sat up with her. That is not an item.
    choices:
      - text: Why Hungerfold, Rudd? There are richer places.
        goto: hf_instruction

  hf_instruction:
    text:
      - distrainer: Instruction. Distrain upon holders of the king's tallies, and no others. There is a grazier who lent nothing and has paid no tax in six years, and I am to walk past him. Letters asking why, two. Replies, none. Some clerk has made a slip.
      - if: hero == knight
        text: The king reads every instruction that goes out. He reads the laundry accounts.
      - if: hero == countess
        text: If you wished to make your own creditors hate you, you could not draft it better.
      - if: hero == yeoman
        text: It is how you would go about it if you wanted a wasps' nest up and flying.
    choices:
      - {text: Take a handle of the barrow., goto: hf_tup}
