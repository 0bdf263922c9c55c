vars:
  hf_password:
    start: false
    help: Knows what a valuer says at the pound gate.

scenes:
  hf_tup:
    place: tup_inn
    travel: true
    text:
      - if: not visited(hf_won)
        speaker: joan_tupp
        first: Come in, shut the door, sit by the fire, that's free, not that near, that's a farthing. Don't mind the bailiffs. They're on the slate for thirteen shillings, and I've to keep them alive till it's paid.
      - if: not visited(hf_won)
        speaker: joan_tupp
        cycle:
          - Use the mat, the mat's included.
          - There you are. You look perished. Get by the fire, I'm not watching.
          - Mind the bucket, that's the roof, that'll be four shillings.
          - Alan! Feet off! Not you, love.
      - if: visited(hf_won)
        speaker: joan_tupp
        cycle:
          - You missed it. I stood a round. Fourteen ales, one and twopence, I just said it, out loud, I don't know what came over me. Ask anyone. I have.
          - That's where I was standing when I stood the round, just there, you can look, looking's a farthing.
      - if: hero == knight
        first: Hearing that you are a carter, the ostler lets you harness a mule, and people come out to watch. Afterwards you take the stool that faces the door. Two bailiffs have your description on the table between them, and are using it for the bones.
      - if: hero == countess
        first: You wait just inside for someone to take your gloves. After a time a man hangs his hat on you.
      - if: hero == yeoman
        first: It is mutton, and there is barley in it. You stand in the steam with your eyes shut until you are told what that comes to.
      - if: hero == knight
        cycle:
          - Nobody else wants your stool. It is in the draught.
          - The back door has been left on the latch again.
          - A bailiff has left his staff in the corner where anybody could take it. You move it nearer to him.
      - if: hero == countess
        cycle:
          - People keep offering you a seat.
          - The man with the hat apologises again.
          - You count eight drinkers and three drinks.
      - if: hero == yeoman
        cycle:
          - You take note of the level in the pot.
          - The pot has gone down two inches.
          - Somebody has topped up the pot, with water.
      - if: hero != knight and not visited(hf_hob)
        text: In the yard a grey, square man is giving a mule an order.
    choices:
      - text: Take a bed, for twopence.
        if: gold >= 2
        locked: Twopence. The sheep-house on the green is free.
        do: [gold -= 2, health = max_health]
        reply: The bed has a blanket, a bolster and a list of what they would cost to replace. You sleep like a stone.
      - {text: Talk to Joan., goto: hf_joan}
      - {text: Play at Notches., call: dice_table}
      - {text: See who is for hire., goto: hf_hire}
      - text: Go and see about the mule.
        if: hero != knight and not visited(hf_hob)
        goto: hf_hob
      - text: Stay until ten at night, and do your round.
        if: hero == knight and not visited(hf_round)
        goto: hf_round
      - text: A bailiff is looking at your bow. See what he wants.
        if: hero == yeoman and not visited(hf_day_work) and not visited(hf_won)
        goto: hf_day_work
      - text: Ask what you could do in exchange for a bath.
        if: hero == countess and not visited(hf_bath)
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
    choices:
      - text: How does anyone get in at the pound gate?
        if: not visited(hf_won) and not hf_password
        reply:
          - joan_tupp: Valuers go in. There's a thing they say. I couldn't tell you, it'd be a breach of confidence, but that bailiff, Alan, says anything after his third ale, that's threepence.
      - text: Stand Alan the bailiff three ales, for threepence.
        if: gold >= 3 and not hf_password and not visited(hf_won)
        do: [gold -= 3, hf_password = true]
        reply: On the first he shows you where the goose got him. On the second he says that he wanted to be a glazier. On the third he says that the gate asks "What's it worth?" and you say "Less than you think", and that it has begun to affect his marriage.
      - text: Where does the mutton come from, Joan?
        if: not visited(hf_pound)
        once: true
        reply:
          - joan_tupp: Sheep. That one's free, the next is a shilling.
          - She has glanced out of the back door, toward the pound.
      - text: There is a barrow track from the pound to your kitchen.
        if: visited(hf_pound) and not visited(hf_mutton)
        goto: hf_mutton
      - text: Did you see the squire's knight leave?
        if: visited(hf_squire_knight) and not visited(hf_horses)
        goto: hf_horses
      - text: What do they say about the Captain?
        once: true
        reply:
          - joan_tupp: Came from nowhere on the first of August, with tents. New tents, four shillings each if they were a penny. There's some lord behind that, you mark me, wanting the throne warmed. But I went up and heard her, and I cried, I don't mind telling you, I cried all down my front. It's just how it was. She's got it just how it was.
      - text: And about the king?
        once: true
        reply:
          - joan_tupp: He had his dinner at that table, the second winter, going round asking. Ate the same as us and made out he liked it. Left a penny under the bowl. I can't think what's got into him, sending bailiffs. I've still got the penny, it's the only one I never put to work.
      - {text: That will do., goto: hf_tup}

  hf_horses:
    text:
      - joan_tupp: Leave? He sold both horses in my yard, thirty shillings and eighteen, and went off on the wine cart with his feet up. And a letter came for the lad after, a halfpenny to pay. I've not said anything. I put a bit extra in his pottage and charge it to the bailiffs.
    goto: hf_joan

  hf_mutton:
    secret: The Distrainer's mutton
    do: [hf_password = true, give cheese]
    text:
      - She stops wiping, and steers you into the pantry.
      - joan_tupp: It's the mutton. He brings it. Rudd, the Distrainer. Back door, after dark, the ones that die on him. He's sat up with some of them. He can't sell them and he can't write them off, so he tells me whose each was, and I see that family gets the broth, and call it leavings.
      - joan_tupp: Here's a cheese, threepence, for not having heard that.
      - if: not visited(hf_won)
        joan_tupp: If you must go up there, tell the gate "Less than you think", and they'll take you for a valuer. And don't hit him in the chest, he's got a weak one.
    goto: hf_joan
