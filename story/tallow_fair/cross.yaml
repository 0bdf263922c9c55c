scenes:
  tf_arrive:
    place: fair_cross
    do: dice_rounds = 0
    text:
      - You smell Tallow Fair a mile off and see it from three. It has no flour, so it has spent everything on light. There are candles on the gate, on the gutters, and on a pig.
      - if: hero == knight
        text: The town has four gates and all are propped open. Everybody is masked. You begin counting those who could have a knife under their ribbons, and give up at the first street corner. A child runs by with a fat straw doll in a paper crown, banging its head along the railings.
      - if: hero == countess
        text: You price it as you walk. Six thousand candles at a farthing, renewed twice nightly, is more than the town can earn by Whitsun. Somebody should tell them. Then, over the heads, you see a stall flying blue and white, which are your colours, and you have not lent them to anyone.
      - if: hero == yeoman
        text: Every flame in the street leans the same way, a finger east of north. You have never had the wind laid out so plainly. Beyond the roofs somebody is shooting, and shooting short, and a man going by says that it is for a ham. You ask him to say it again.
    goto: tf_queue

  tf_queue:
    text:
      - A queue goes twice round the Market Cross, and everyone in it is holding a stick. At its head sits Master Tripp, with his feet in a basket of straw.
      - tripp: They were here before I was. One lady has brought a chair. Twenty pence, that's you up to Candlemas, and I've put a lozenge in.
    do: gold += 20
    choices:
      - text: Then let's open the roll.
        reply:
          - tripp: I'd love to. Only the stalls say our pennies look too good to be true, and nobody will swear to a Captain who can't buy a bun. Would you show yours to Isaac Touch, with the scales? They'll take his word.
        goto: tf_absent
      - text: Is this everyone who's owed?
        reply:
          - tripp: All but two. Mistress Noakes in Wick Lane is too busy, and the pieman gets to the front and remembers something in the oven. But do show your wren penny to Isaac Touch first. The stalls think our coin's too good to be true.
        goto: tf_absent

  tf_absent:
    text:
      - tripp: The Captain sends her love, and won't be coming in. She doesn't care for the theatre.
    goto: tf_cross

  tf_cross:
    place: fair_cross
    travel: true
    text:
      - if: tf_act == 0
        cycle:
          - The queue is singing. Somebody is selling straw masks like the Captain's, in three sizes.
          - A man in the queue is showing his son which notch was the cow.
      - if: tf_act == 1
        text: The queue is still there, keeping its places. Tripp is picking his pens out of the gutter.
      - if: tf_act == 2
        text: Boys are scraping the night's wax off the Cross, to sell back to the chandlers.
      - if: flock_saved
        first: One stall is heaped with Hungerfold fleeces. The woman says that they were rescued from a bailiff, and charges for it.
      - if: not flock_saved
        first: The Hungerfold wool stall has its sign up and nothing under it. A juggler is using the trestle.
    choices:
      - {text: Go to Tripp's table, goto: tf_tripp}
      - {text: Visit Isaac Touch and his scales, goto: tf_isaac}
      - {text: Catch the small hand that is in your purse, if: tf_pinch == unmet, goto: tf_pinch_caught}
      - {text: Look at the blue and white stall, if: hero == countess, once: true, goto: tf_co_stall}
      - {text: See what Idony is staring at, if: hero != countess, once: true, goto: tf_idony}
      - {text: Speak to the old woman where the stall was, if: hero == countess and tf_act == 2 and visited(tf_co_stall), once: true, goto: tf_co_widow}
      - {text: Ask the friendly dancers what they saw, if: tf_act == 1, once: true, goto: tf_dance}
      - {text: Go into the Snuffers, goto: tf_inn}
      - {text: Go down Wick Lane, goto: tf_lane}
      - {text: Walk out to the Butts, goto: tf_butts}
      - {text: Go to the Pageant Yard, goto: tf_yard}

  tf_tripp:
    text:
      - if: tf_act == 0
        text: Tripp has laid out six pens and is warming the ink in his armpit.
      - if: tf_act == 1
        tripp: I'm not hurt. It's only that I'd ruled all the lines.
      - if: tf_act == 2
        text: Somebody in the queue has brought Tripp a dumpling. He has thanked her twice and put it under the table.
    choices:
      - text: Open the roll to the queue
        if: tf_act == 0 and visited(tf_assay)
        goto: tf_signing
      - text: What is it you need from Isaac?
        if: not visited(tf_assay)
        reply:
          - tripp: Just to weigh your wren penny where people can see. Then we can begin.
      - text: How do I get at this Pageant Master?
        if: tf_act == 1
        reply:
          - tripp: I'd best not be seen there. The chandler's girl is always hanging round the wagons, and the pieman's in the cast. And do buy Cissy Pardon something hot, at the Snuffers.
      - text: You promised me the forger's name.
        if: hero == knight
        once: true
        reply:
          - tripp: For a full roll, Sir Hamon. What will you do when you have it?
          - You say that you will report him to the king.
          - tripp: Yes. Yes, of course you will. Give me that glove, it's going at the thumb.
          - He takes a long time threading the needle.
      - text: When does the siege of my house lift?
        if: hero == countess
        once: true
        reply:
          - tripp: We go there next, my lady, and it'll be over by Lady Day. I can promise that. You turned nineteen the week the siege began, and I don't suppose anyone noticed. I've got you a pencil.
          - It is a good pencil. You had not noticed yourself, until the Thursday.
      - text: Is there work in this after Lady Day?
        if: hero == yeoman
        once: true
        reply:
          - tripp: I shouldn't count on it. I'd go home, Wat. Is the rowan still there, at the turn for the Cloughs?
          - You say that it is, and ask how he comes to know it.
          - tripp: Oh, one sees a lot of maps.
      - text: A man with a cold bought the Captain's speeches.
        if: tf_act == 2
        once: true
        reply:
          - tripp: Fourpence a page, and he would put in thunder. Bishops don't write their own sermons either. Was there anything in them that wasn't so?
          - You go through what you can remember. The sticks were cut, and the money is owed.
          - tripp: I was very particular about that.
      - {text: I'm ready for Saltry., if: tf_act == 2, goto: tf_leaving}
      - {text: Leave him to his ink, goto: tf_cross}

  tf_signing:
    text:
      - They sign for three hours. A maltster kisses you. Two sisters who have not spoken since the second harvest share a pen, and a man who lent eleven shillings is carried round the Cross on a door.
      - if: hero == knight
        text: You hold the roll flat and call them forward by ones. It is the first door you have kept since November, and you keep it beautifully.
      - if: hero == countess
        text: You keep the running total in your head. It passes six thousand pounds at noon, and you look round for somebody to tell.
      - if: hero == yeoman
        text: You hold the ink. Several people ask whether they have spelt themselves right, and you tell them that it looks grand.
      - Then a hobby-horse sits down on the table.
    goto: tf_theft

  tf_theft:
    do: [take oath_roll, tf_act = 1]
    text:
      - Twenty mummers close round you, dancing, oddly quietly. When they open again you are holding a string of cloth sausages.
      - The crowd applauds. By the time it understands, Reeve Bunce has arrested the three slowest.
      - reeve_bunce: Oyez. One of these has a message for you and they think it's funny not to say which. I may search one, by charter. I've known them from boys, and just one of the three ever tells the truth.
    goto: tf_three

  tf_three:
    text:
      - Saint George says that the Doctor has it. The Doctor says that he has not. The Dragon says that he has not got it either, and has no pockets.
      - Exactly one is telling the truth. Who has the message?
    riddle:
      options: [Saint George, The Doctor, The Dragon]
      answers: [The Dragon]
      hints:
        - George and the Doctor contradict each other, so one of those two is the honest one.
        - That leaves the third lying.
      right: tf_three_right
      wrong: tf_three_wrong

  tf_three_right:
    do: [gold += 5, tf_casting = true]
    text:
      - It is in his tail. The Reeve fines him fivepence and hands it to you as the injured party. The Dragon says bitterly that he was down to double as a damned soul, and now they will have to hear people for the part.
    goto: tf_ransom

  tf_three_wrong:
    text: The Reeve finds a flea comb and has to let all three go. From the far side of the square the Dragon pulls a paper out of his tail, wraps it round a turnip and returns it.
    goto: tf_ransom

  tf_ransom:
    text:
      - reeve_bunce: Oyez. "To the person calling herself Lammas. Return my leading player, or at tonight's Doom I read your roll from the stage as the List of the Damned. Valentine Crewe." It's only his fun. It would get a big laugh.
      - tripp: It mustn't be read out. Not yet. Not like that, I mean, with people laughing.
      - He has gone the colour of the candles.
    goto: tf_council

  tf_dance:
    text:
      - A big smiling man in ribbons says that they saw everything, and will tell you in the ring. A dozen hands are held out. Or there is the custom of the fair, he says. Cap their rhyme and they pay the forfeit.
      - if: tf_tell
        text: He is jigging on the spot, hung with bells from knee to ankle, in perfect silence.
    choices:
      - {text: Join the ring, reply: "It closes. Some of the dancers have brought cudgels, and the rest have not noticed.", goto: tf_brawl}
      - {text: Let's hear the rhyme., goto: tf_couplet}
      - {text: I don't dance., reply: "His smile goes out. As they skip away, something heavy drops from a sleeve and is picked up again.", goto: tf_cross}

  tf_couplet:
    text:
      - “I lent the king my barley, I lent it by the rick. I went to him for payment, and he handed me a...”
    riddle:
      answers: [stick, tally stick, hazel stick]
      hints: [Everyone in the queue is holding one., It rhymes with rick.]
      right: tf_capped
      wrong: tf_uncapped

  tf_capped:
    do: [gold += 10, tf_casting = true]
    text: The whole square roars it with you. With four hundred people watching, the big man has to pass his own hat round his own friends. Tenpence. He says that with a mouth like yours you should try for the Doom, which is a damned soul short.
    goto: tf_cross

  tf_uncapped:
    text: The square groans. The forfeit is a dance, and you are in the ring before you see the cudgels. Half the dancers have not seen them yet.
    goto: tf_brawl

  tf_brawl:
    battle:
      encounter: mummers_brawl
      twists: {knows_tell: tf_tell}
      report: {revellers_hurt: tf_hurt}
      win: tf_brawl_won
      flee: tf_cross

  tf_brawl_won:
    text:
      - The big man sits against the Cross, holding his nose. He was paid twopence to keep you busy until dark.
      - if: tf_hurt == 0
        text: The honest dancers think it the best figure they have ever been in, and press a pie on you.
      - if: tf_hurt > 0
        text: A girl in a hare mask is being helped away. She keeps asking what she did.
    choices:
      - {text: Take the pie, if: tf_hurt == 0, do: give pie, goto: tf_cross}
      - {text: Send threepence after her for the bonesetter, if: tf_hurt > 0 and gold >= 3, do: [gold -= 3, tf_hurt = 0, tf_casting = true], reply: "Her brother takes it. She was to be a damned soul tonight, he says. They will need another.", goto: tf_cross}
      - {text: Walk on, do: tf_hurt = 0, goto: tf_cross}

  tf_leaving:
    text:
      - tripp: It's six days to the coast and we shan't be back this way. Have you done everything? Have you written home?
    choices:
      - {text: Not quite everything., goto: tf_cross}
      - text: Take the salt road
        do: tf_act = 3
        reply:
          - Half the town walks you to the gate. They will see you at the Chequer on Lady Day, they say. They are having clothes made.
          - if: signed_sabeth
            text: Sabeth Noakes waves steadily, a little to the left of you.
          - if: hero == knight
            text: You are last through, and take the prop from the gate and shut it behind you. Somebody opens it again.
          - if: hero == countess
            text: By the second milestone the wind has salt in it. You have been composing your first remark to your uncle since November, and it no longer seems to cover the ground.
          - if: hero == yeoman
            text: The north road goes off at the first milestone. You stand a moment to see what the weather is doing up there. It is doing the usual.
        goto: sa_arrive
