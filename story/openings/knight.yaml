vars:
  kn_door:
    start: silent
    words: [silent, called, forced]
    help: What Hamon did at the king's door.
  kn_covered:
    start: false
    help: Hamon gave Wymond a way to keep out of it.
  kn_lied:
    start: false
    help: Hamon tried a lie on the woman at Thorn.

journal:
  kn_goal:
    under: Goal
    if: hero == knight
    done: visited(hf_arrive)
    text: Find out who wrote your confession, before it comes true.

scenes:
  knight_start:
    place: muniment_room
    text:
      - It is a good confession. It has your name at the top and your way of putting things, and it says that you killed the king.
      - You are Sir Hamon Pell, his marshal, and you have guarded his door for thirty years. You saw him to bed two hours ago. He was well enough to ask for an egg.
      - Wymond, the page, found it in an open chest. There is one key to that chest, and it is round your neck.
    choices:
      - text: Wymond. Tell me again how you found it.
        once: true
        reply:
          - He is asleep on his feet, with the candle leaning.
          - wymond: First it was shut, sir, and then I had a pear, and then it wasn't. And then I went and said so.
          - Pears have been a shilling each since August. You mean to come back to that, and never do.
      - text: Examine the lock.
        once: true
        reply: No scratches. No wax in the wards. Whoever did this laid the papers on top of the laundry accounts, squared to the corner, in the first place you look on your round. Somebody knows your round.
      - text: Read the paper that is pinned behind it.
        goto: kn_order

  kn_order:
    do: give murder_order
    text:
      - It is the order for the murder. One line, unsigned, in a hand that leans backward like a man walking downhill. You know the writing of everyone in this house. You have never seen this.
      - '"On Lady Day, when the sworn are in the hall, let it be done, and quickly."'
      - The sworn are the rebels. The king borrowed their grain to feed the country through three bad harvests, and cannot pay, and a masked woman called Captain Lammas is collecting their names on a roll.
      - wymond: Is it a bad one, sir? You've gone like you did when the bear got in.
    choices:
      - text: Hold the candle still. I am going through that confession.
        goto: kn_dates

  kn_dates:
    text:
      - Tonight is Martinmas, in November of the king's thirtieth year. You wrote it in the door-book at dusk. The confession is just as particular.
      - '"I took the king''s keys at Whitsun in his first year. I buried my wife Maud at Candlemas in his twenty-second. At Lady Day in his thirty-first I did this, for Captain Lammas and those on the roll, having had no quiet since Michaelmas in his twenty-ninth."'
      - One of those dates cannot be confessed to. Which?
    riddle:
      options: [Whitsun, Candlemas, Lady Day, Michaelmas]
      answers: [Lady Day]
      hints:
        - Set each year beside the one in the door-book.
        - This is the thirtieth year. A man can only confess to what has happened.
      right: kn_dates_right
      wrong: kn_dates_wrong

  kn_dates_right:
    do: give salve
    text:
      - Lady Day is next March. The king is to be killed in a hundred and thirty-four days, and you are to have done it. You have never before had notice from a murderer.
      - You have a minute in hand, and use it on the guardroom shelf, where the salve is. Then you go up the back stair.
    goto: kn_kings_door

  kn_dates_wrong:
    text:
      - No, that one is true. Whoever wrote this has looked you up.
      - wymond: Sir, first it's this year, and then it's the thirty-first. We haven't had that one.
      - Lady Day, next March. The murder has not happened yet, and you are to have done it. You take the back stair three at a time.
    goto: kn_kings_door

  kn_kings_door:
    text:
      - Two men are on the king's door and you did not post them. Their halberds cross. One says that the marshal is relieved, by order, and is to be held at the midnight bell for tampering with a chest.
      - The door has always hung an inch open; you have reported it. Through the inch you can see King Aumery sitting up in a shawl, moving counters about on the quilt.
    choices:
      - text: Sire! There is a plot against your life!
        do: kn_door = called
        reply:
          - The counters stop. He does not turn his head. He has been a little deaf since the summer, on and off.
        goto: kn_kings_voice
      - text: Take the halberds away from them.
        do: [kn_door = forced, health -= 6]
        reply:
          - It costs you a split eyebrow. Then you are holding two halberds, outside the king's bedroom, at night, with a confession in your shirt, and you hear how it will sound. You hand them back.
        goto: kn_kings_voice
      - text: Stand still, and look at him while you can.
        reply:
          - His rings have gone; you suppose they no longer stay on. He has left the egg after all, and hidden it behind the candlestick so that you would think he had eaten it.
        goto: kn_kings_voice

  kn_kings_voice:
    text:
      - The king speaks, to nobody, or to the doctor.
      - king: They tell me it's snowing at Hungerfold already. That's where this Captain is, isn't it? I do hope that anyone going up there will wrap up warm.
      - Someone inside shuts the door. It shuts perfectly well.
      - In a quarter of an hour you will be arrested, and locked up you can guard nobody. The confession says that you did it for Captain Lammas. She may know who wrote it, and now you know where she is.
    choices:
      - text: Go down to the stable yard.
        goto: kn_yard

  kn_yard:
    do: give 2 bread
    text:
      - Wymond is there before you with your winter cloak, which was in a press under four other things.
      - wymond: First there's this, sir, and then there's two loaves, and then they'll ask me which way you went.
      - He is twelve. They will ask him all night.
    choices:
      - text: Tell them north. Tell them at once, then go to bed.
        do: kn_covered = true
        reply:
          - wymond: But it is north, sir.
          - You explain that this is what will make it easy to remember.
        goto: kn_gate
      - text: Say nothing until the morning. That is an order.
        reply:
          - wymond: Yes, sir. First nothing, and then morning.
          - He sits down on the mounting block and takes hold of it with both hands.
        goto: kn_gate

  kn_gate:
    text:
      - The dung gate is unbarred, and its hinges have been oiled. You have been asking for that since Easter. You go through it composing a report on how easily a traitor could get out of this palace.
      - Behind the first hedge you take a knife to the king's badge on your shield. You get through the crown and one lion, and find that you have stopped.
    choices:
      - text: Walk north.
        goto: kn_road

  kn_road:
    place: drove_road
    text:
      - if: kn_covered
        text: Riders pass you on the second day, looking carefully at the other side of the road. You spend that night in a culvert anyway.
      - if: not kn_covered
        text: Nobody comes after you at all. The boy must have held out. You think about the mounting block for ninety miles.
      - Every village has a dole gate, where the king's borrowed grain is ladled out, and a path worn to it. Every tenth house has a bailiff's chalk on the door. You have ridden this road three times at the king's stirrup, and took it for a series of places where a man might hide with a crossbow.
      - At Thorn a woman at a well asks what you have done to the poor lion on your shield.
    choices:
      - text: "[Lie] It was like that when I bought it."
        do: kn_lied = true
        reply: She says that it is a shame, and that they should be reported. You agree, and have given her the name of the proper officer before you recall that it is you.
        goto: kn_milestone
      - text: I have left my place, mistress. It was sudden.
        do: give ale
        reply: She asks how long you were there. You tell her. She says that her father was turned off after thirty years, and used to go and stand outside, and she fills your bottle without being asked.
        goto: kn_milestone

  kn_milestone:
    text:
      - On the sixth evening a man is sitting on a milestone with a cudgel across his knees, and the ditch behind him is breathing.
      - He asks who you are and what you carry.
    choices:
      - text: "[Lie] I am a carter."
        do: health -= 3
        reply:
          - He looks up the road, and down it. You tell him that the cart is elsewhere. He asks what you cart, and you say goods.
          - You are still thinking what sort of goods when a stone out of the ditch takes you on the ear.
        goto: kn_fight
      - text: Your left flank is in a puddle. I can hear him.
        do: gold += 2
        reply:
          - A youth stands up out of the puddle, says that he told them so, and goes home. He leaves his stake in the enterprise on the bank, twopence. The rest come out of the hedge.
        goto: kn_fight

  kn_fight:
    text: You have drilled with this sword every morning for thirty years, and last used it on the bear. Shield up. Get close.
    battle: {encounter: first_blood, win: kn_after}

  kn_after:
    text:
      - They go off over the plough, carrying each other. The man from the milestone stays, because you are standing on his coat.
      - He was a hedger, he says, until nobody could pay for hedges. He tried to join the Captain, but they would not have him. Then he asks if you have heard how the king is keeping. His children lived on the king's barley, the second winter. It came on a cart with the royal bed-curtains over it, against the wet.
    choices:
      - text: He is eating well.
        if: kn_door != silent
        reply: So far as you know it is true. The hedger says that he is glad, and could he have his coat.
        goto: kn_name
      - text: He is hiding his food.
        if: kn_door == silent
        reply: The hedger nods. His mother did that, he says, near the end, so as not to be a worry. You get off his coat.
        goto: kn_name
      - text: Give him twopence, and tell him to find a hedge.
        if: gold >= 2
        do: [gold -= 2, health += 20]
        reply: He looks at the money, then at your cuts, and binds them with moss and a strip of the coat. He lays a bandage as he would a thorn, at a slant.
        goto: kn_name

  kn_name:
    text:
      - You sleep in a roofless chapel, across the doorway. Before the light goes you take out the confession and read it again, for evidence.
      - '"I was never asked what I thought," it says, near the end, "and I do not complain of it. I was fond of him." You have not said that to a living soul. You did not say it to Maud. Whoever wrote this has stood very near you, for a long time, and paid attention, and you cannot think of anyone who has.'
    choices:
      - text: Fold it along its own creases, and go on.
        goto: kn_alias

  kn_alias:
    text:
      - At the last dole gate before the hills there is a paper, still wet with paste, offering five pounds for Sir Hamon Pell.
      - if: kn_door == forced
        text: It mentions the eyebrow.
      - if: kn_door == called
        text: It says that he was heard shouting about the king's death.
      - if: kn_lied
        text: A postscript adds that he was seen at Thorn, telling a woman where to complain.
      - It gives him a red beard and makes him five feet tall. The office has grown careless in a week.
      - You will need another name. You will be Hob Carter, a carter. You practise it uphill, into the snow, until you can say it without coming to attention.
    choices:
      - text: Go down into Hungerfold.
        goto: hf_arrive
