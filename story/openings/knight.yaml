vars:
  kn_door:
    start: silent
    words: [silent, called, forced]
    help: What Hamon did at the king's door.
  kn_covered:
    start: false
    help: Hamon told his people to say which way he went.
  kn_key:
    start: false
    help: Hamon kept the marshal's key, and Fulke answered for it.
  kn_lied:
    start: false
    help: Hamon tried a lie on the woman at Thorn.
  kn_carter:
    start: false
    help: Hamon told the man on the milestone that he carts goods.

journal:
  kn_goal_north:
    under: Goal
    if: hero == knight
    done: visited(hf_arrive)
    text: Get out of the palace, and go north to Hungerfold.
  kn_goal:
    if: hero == knight
    done: proof >= 1
    text: "{guessed_king ? Get the name of whoever wrote your confession, in writing. Any name but the one that you said to Tripp. | Find out who wrote your confession, before it comes true.}"

scenes:
  knight_start:
    place: muniment_room
    text:
      - It is a good confession. It has your name at the top and your way of putting things, and it says that you killed the king.
      - You are Sir Hamon Pell, his marshal, and you saw him to bed two hours ago. He was well enough to ask for an egg.
      - wymond: Sir, first I found the chest open, and then I fetched you, and now there's men on the stairs with a chain.
    choices:
      - text: Put your back to the door, and read on.
        test: min(strength, 11) + random(1, 12) >= 14
        pass:
          text: They arrive. You feel them arrive. You turn the page.
          goto: kn_order
        fail:
          do: health -= 8
          text: The door comes in a foot, by way of your ribs, and a hand comes round it. Wymond bites the hand. You get the bar down, and they have seen his face.
          goto: kn_order
      - text: Put out the candle, and get behind the press.
        test: min(speed, 10) + random(1, 12) >= 13
        pass:
          text: Eight boots come in, and go on through to the laundry. You finish your reading by the window.
          goto: kn_order
        fail:
          do: health -= 8
          text: The press was built for a thinner marshal. It goes over, with you under it and eleven reigns of accounts against the door. You read on, lying down.
          goto: kn_order

  kn_order:
    do: give murder_order
    text:
      - Pinned behind is the order for the murder, unsigned, in a hand that leans backward. You know every hand in this house, and have never seen this one.
      - '"On Lady Day, when the sworn are in the hall, let it be done, and quickly."'
      - The sworn are the king's unpaid lenders. A masked woman, Captain Lammas, is collecting their names on a roll.
    choices:
      - text: Wymond, listen at the door. I am going through these dates.
        goto: kn_dates

  kn_dates:
    text:
      - Tonight is Martinmas, in November of the king's thirtieth year.
      - '"I took the king''s keys at Whitsun in his first year. I buried my wife Maud at Candlemas in his twenty-second. At Lady Day in his thirty-first I did this, for Captain Lammas and those on the roll, having had no quiet since Michaelmas in his twenty-ninth."'
      - One of those dates cannot be confessed to. Which?
    riddle:
      options: [Whitsun, Candlemas, Lady Day, Michaelmas]
      answers: [Lady Day]
      hints:
        - Set each year beside this one.
        - This is the thirtieth year. A man can only confess to what has happened.
      right: kn_dates_right
      wrong: kn_dates_wrong

  kn_dates_right:
    text: Lady Day is next March. The king is to be killed in a hundred and thirty-four days, and you are to have done it. You go up the back stair with a minute in hand.
    goto: kn_kings_door

  kn_dates_wrong:
    text:
      - wymond: Sir, first it's this year, and then it's the thirty-first. We haven't had that one.
      - Lady Day, next March. The king is still to be killed, and you are to have done it. You take the back stair with the chain close behind you.
    goto: kn_kings_door

  kn_kings_door:
    text: Two men are on the king's door and you did not post them. It has always hung an inch open; you have reported it. Through the inch you can see King Aumery sitting up in a shawl, moving counters about on the quilt.
    choices:
      - text: Sire! There is a plot against your life!
        do: kn_door = called
        reply: The counters stop. He does not turn his head. He has been a little deaf since the summer, on and off.
        goto: kn_kings_voice
      - text: Take the halberds away from them.
        do: [kn_door = forced, health -= 6]
        reply: It costs you a split eyebrow. Then you are holding two halberds, outside the king's bedroom, with a confession in your shirt, and you hear how it will sound. You hand them back.
        goto: kn_kings_voice
      - text: Spend your minute looking at him.
        if: visited(kn_dates_right)
        reply: His rings have gone. He has left the egg after all, and hidden it behind the candlestick so that you would think he had eaten it.
        goto: kn_kings_voice

  kn_kings_voice:
    text:
      - king: They tell me it's snowing at Hungerfold already. That's where this Captain is, isn't it? I do hope that anyone going up there will wrap up warm.
      - The door is shut from inside. It shuts perfectly well. Locked up, you cannot guard him, and the Captain may know who has been using her name.
    choices:
      - text: Run for the stable yard.
        goto: kn_yard

  kn_yard:
    do: give 2 bread
    text:
      - Your night watch is drawn up across the yard with orders to stop you. Gamel, Long Hugh, the two Dickons, old Fulke with his cough. All are facing the wall, except the boy Perrin, who is holding out your cloak and two loaves.
      - kn_fulke: Very dark tonight, sir. Can't see a thing. They'll want the marshal's key off me, though, sir, or know why.
    choices:
      - text: Give Fulke the key. "You fought me for it. Tell them I went north."
        do: kn_covered = true
        reply:
          - kn_fulke: Did I win, sir?
          - It opens every crown lock in the country. Your neck feels cold without it.
        goto: kn_gate
      - text: Keep it. It opens every crown lock in the country.
        do: kn_key = true
        reply:
          - kn_fulke: Quite right, sir. I expect I dropped it. It's only a dozen strokes, for dropping things.
        goto: kn_gate

  kn_gate:
    text:
      - kn_perrin: Will you be back for Thursday, sir? We'd got as far as the second R.
      - The dung gate is unbarred, and its hinges have been oiled. From the first hedge you hear the chain go on, six times. You take a knife to the king's badge on your shield, and get through the crown and one lion.
    choices:
      - text: Walk north. (3 days)
        do: days = 131
        goto: kn_road

  kn_road:
    place: drove_road
    text:
      - if: kn_covered
        text: Riders pass you, looking carefully at the other side of the road.
      - Every village has a dole gate, where the king's borrowed grain is ladled out. At Thorn a woman looks up from the well.
      - '"What have you done to that poor lion?"'
    choices:
      - text: "[Lie] It was like that when I bought it."
        do: kn_lied = true
        reply: '"Then they should be reported." You have given her the name of the proper officer before you recall that it is you.'
        goto: kn_milestone
      - text: I have left my place, mistress. It was sudden.
        reply: '"My father was turned off, after thirty years. He used to go and stand outside."'
        goto: kn_milestone

  kn_milestone:
    text:
      - On the third evening a man is sitting on a milestone with a cudgel across his knees, and the ditch behind him is breathing.
      - kn_hedger: Who are you, and what have you got?
    choices:
      - text: "[Lie] I am a carter. I cart goods."
        do: kn_carter = true
        reply: He looks up the road, and down it. "The cart is elsewhere," you say. The ditch stands up.
        goto: kn_fight
      - text: Your left flank is in a puddle. I can hear him.
        reply: A youth gets out of the puddle, says "I told you," and goes home. The rest come out of the hedge.
        goto: kn_fight

  kn_fight:
    text: You have drilled with this sword every morning for thirty years, and last used it on a bear. Shield up. Get close.
    battle: {encounter: first_blood, win: kn_after, lose: kn_beaten}

  kn_beaten:
    do: [gold = 0, take 2 bread, health = max_health / 2]
    text:
      - You wake in the ditch, without your purse or Perrin's loaves. The man from the milestone has the confession out, upside down.
      - kn_hedger: Is it worth anything?
      - '"Five pounds, I should think," you say. He takes it for cheek, and stuffs it back in your shirt. Six men are in irons so that you could get this far.'
    choices:
      - {text: Get up., goto: kn_alias}

  kn_after:
    text:
      - They go off over the plough, carrying each other. The man from the milestone stays, because you are standing on his coat.
      - kn_hedger: You're from the south. How's the king keeping? My children lived on his barley, the second winter. It came with his own bed-curtains over it, against the wet.
    choices:
      - text: He asked for an egg.
        if: kn_door != silent
        goto: kn_name
      - text: He is hiding his food.
        if: kn_door == silent
        reply:
          - kn_hedger: My mother did that, near the end. So as not to be a worry.
        goto: kn_name

  kn_name:
    text:
      - You get off his coat. That night, lying across the doorway of a roofless chapel, you read the confession again, for evidence.
      - '"I was never asked what I thought, and I do not complain of it. I was fond of him." You did not say that even to Maud. Whoever wrote this has stood very near you, for a long time, and paid attention.'
    choices:
      - text: Fold it along its own creases, and go on.
        goto: kn_alias

  kn_alias:
    text:
      - At the last dole gate a wet paper offers five pounds for Sir Hamon Pell, five feet tall, with a red beard.
      - if: kn_door == forced
        text: It is right about the eyebrow.
      - if: kn_door == called
        text: He was heard shouting about the king's death.
      - if: kn_lied
        text: He was seen at Thorn, telling a woman where to complain.
      - His six accomplices are held until he is found. The crown does not feed its prisoners; their friends do. You will be Hob Carter, and you will need wages.
    choices:
      - text: Go down into Hungerfold.
        goto: hf_arrive
