scenes:
  tf_arrive:
    place: fair_cross
    do: dice_rounds = 0
    text:
      - You smell Tallow Fair a mile off and see it from three. It has no flour, so it has spent everything on light. It is Candlemas, and there are candles on the gate, on the gutters, and on a pig.
      - if: hero == knight
        text: The town has four gates and all are propped open. Everybody is masked. You begin counting those who could have a knife under their ribbons, and give up at the first street corner. A child runs by with a fat straw doll in a paper crown, banging its head along the railings.
      - if: hero == countess
        text: You price it as you walk. Six thousand candles at a farthing, renewed twice nightly, is more than the town can earn by Whitsun. Somebody should tell them. Then, over the heads, you see a stall flying blue and white, which are your colours, and you have not lent them to anyone.
      - if: hero == yeoman
        text: Every flame in the street leans the same way, a finger east of north. Somebody has laid the wind out for you like a dinner. Beyond the roofs somebody is shooting, and shooting short, and a man going by says that it is for a ham. You ask him to say it again.
    choices:
      - text: Ask a candle-lighter what the town is so glad about
        do: tf_flour_rumour = true
        reply:
          - She says that the Captain is coming with forty carts of flour, and there is a sack for everybody who signs. Her sister had it from a carter. She has been up since four, scrubbing out the bin.
        goto: tf_queue
      - text: Hold her ladder while she does the gutter
        do: gold += 1
        reply:
          - She does not like heights, and asks you the whole time whether you have still got it. The guild allows a penny for a holder. She goes and sits on a step.
        goto: tf_queue

  tf_queue:
    text:
      - A queue goes twice round the Market Cross, and everyone in it is holding a tally stick and waiting to sign the Captain's roll. At its head sits Master Tripp, with his feet in a basket of straw.
      - tripp: There you are! Five weeks frozen into a reed bed, and over Christmas. I did worry. These were all here before I was. One lady has brought a chair. Twenty pence, that's you up to Candlemas, and I've put a lozenge in.
      - {if: es_bailed, tripp: "You're wet to the elbows again. Have some of my straw."}
    do: gold += 20
    choices:
      - text: Then let's open the roll.
        goto: tf_absent
      - text: They think that you are giving out flour.
        if: tf_flour_rumour
        once: true
        reply:
          - tripp: Flour? I never said flour. Oh, no. Oh, that's horrible.
          - He goes down the whole queue, telling them that there is none. About a dozen go home. He comes back and asks what you were about to say.

  tf_absent:
    text:
      - tripp: I'd love to. Only the stalls say that our pennies look too good to be true, and nobody will swear to a Captain who can't buy a bun. Would you have yours weighed by Isaac Touch? The one with the wren on. They'll take his word.
      - tripp: And there's two who won't queue, if you've time. Mistress Noakes the chandler, and the pieman. The Captain sends her love, and is stopping outside the walls. She doesn't care for the theatre.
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
        cycle:
          - The queue is still there, keeping its places. Tripp is finding his pens in the gutter.
          - The queue stamps its feet. Hammering comes from the Pageant Yard, where the roll is.
      - if: tf_act == 2
        cycle:
          - Boys are scraping the night's wax off the Cross, to sell back to the chandlers.
          - Stalls are coming down. Tripp has started packing his pens for Saltry.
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
          - tripp: I shouldn't count on it. I'd go home, Wat. Is the rowan still there, by the ford?
          - You say that it is, and that for a southerner he takes a great interest in that tree.
          - tripp: Oh, one sees a lot of maps.
      - text: A man with a cold bought the Captain's speeches.
        if: tf_act == 2
        once: true
        reply:
          - Tripp finishes blowing his nose.
          - tripp: Fourpence a page, and he would put in thunder. Bishops don't write their own sermons either. Was there anything in them that wasn't so?
          - You go through what you can remember. The sticks were cut, and the money is owed.
          - tripp: I was very particular about that.
      - {text: I'm ready for Saltry., if: tf_act == 2, goto: tf_leaving}
      - {text: Leave him to his ink, goto: tf_cross}

  tf_signing:
    text:
      - They sign for three hours. A maltster kisses you. Two sisters who have not spoken since the second harvest share a pen, and a man who lent eleven shillings is carried round the Cross on a door.
    goto: tf_lender

  tf_theft:
    do: [take oath_roll, tf_act = 1]
    text:
      - Then a hobby-horse sits down on the table. You snatch up the roll, and twenty mummers close round you, dancing, oddly quietly. When they open again the roll has gone and you are holding a string of cloth sausages.
      - The crowd applauds. Master Tripp has gone over backwards with his basket.
    choices:
      - text: Stop them! It isn't part of the play!
        reply:
          - This gets a cheer. A man explains to his wife that you are the Fool, that the sausages always come back in the end, and that it was a better Fool last year. You have to shout it four times.
        goto: tf_arrests
      - text: Pick Master Tripp up
        do: tf_helped_tripp = true
        reply:
          - tripp: Is it gone? All of it? All the leaves? Wait. I can't get my breath. Wait.
          - He has hold of your sleeve, and is stronger than he looks.
        goto: tf_arrests

  tf_arrests:
    text:
      - By the time the crowd understands, Reeve Bunce has arrested the three slowest.
      - reeve_bunce: Oyez. The roll's halfway across town. One of these three has the ransom note, and they think it's funny not to say which. I may search one, by charter. I've known them from boys, and just one of the three ever tells the truth.
    goto: tf_three

  tf_three:
    text:
      - “The Doctor has it,” says Saint George. “I haven't got it,” says the Doctor. “I haven't got it,” says the Dragon.
      - Exactly one is telling the truth. Who has the note?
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
      - It is in his tail. The Reeve fines him fivepence and hands it to you as the injured party. The Dragon says bitterly that he was to have been a damned soul in the big play, and now they will be trying out strangers for the part in the Pageant Yard.
    goto: tf_ransom

  tf_three_wrong:
    text: The Reeve finds a flea comb and has to let all three go. From the far side of the square the Dragon pulls a paper out of his tail, wraps it round a turnip and returns it.
    goto: tf_ransom

  tf_ransom:
    text:
      - reeve_bunce: Oyez. "To the person calling herself Lammas. I want my leading player back. Otherwise I shall read your roll from the stage as the List of the Damned. Valentine Crewe, Pageant Master."
      - reeve_bunce: He puts on the Doom, that's the Last Judgement, with fireworks. The whole county comes. I don't know what player he means, but it would get a big laugh.
      - tripp: It mustn't be read out. Not yet. Not like that, I mean, with people laughing.
      - He has gone the colour of the candles. Somebody will have to get on to that stage and take it back.
    choices:
      - text: Why "not yet", Master Tripp?
        reply:
          - tripp: Did I say that? It isn't full. It's to be read at the proper time, by the proper person. Please don't ask me things just now, I can't think.
          - {if: tf_helped_tripp, tripp: "You picked me up, and I never thanked you. I've torn your sleeve. I'll see to it."}
        goto: tf_council
      - text: Reeve, go and arrest the man.
        reply:
          - reeve_bunce: Me? No. No, I don't think I can. He's got the Pageant Yard roped off, and there's such a lot of them, and some aren't from round here. I mostly do short weight. I wish you hadn't asked me in front of people.
        goto: tf_council

  tf_dance:
    text:
      - A big smiling man in ribbons says that they saw everything, and will tell you if you join the dance. Hands are held out on every side. Or you may try to finish their rhyme, by the custom of the fair. Get it right and they pay you; get it wrong and you dance.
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
    text: The square groans. The forfeit is a dance, and you are in the ring before you see the cudgels. Half the dancers are honest, and have not seen them yet.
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
      - {text: Send threepence after her for the bonesetter, if: tf_hurt > 0 and gold >= 3, do: [gold -= 3, tf_hurt = 0, tf_casting = true], reply: "Her brother takes it. She was to be a damned soul in the Doom, he says. They will need another.", goto: tf_cross}
      - {text: Walk on, do: tf_hurt = 0, goto: tf_cross}

  tf_leaving:
    text:
      - tripp: It's a month to the coast, with all the villages to call at, and we shan't be back this way. Have you done everything? Have you written home?
    choices:
      - {text: Not quite everything., goto: tf_cross}
      - text: Take the salt road
        do: tf_act = 3
        reply:
          - Half the town walks you to the gate. They will see you at the Chequer on Lady Day, they say. They are having clothes made.
          - if: signed_sabeth
            text: Sabeth Noakes waves steadily, a little to the left of you.
          - if: tf_sabeth == told
            text: Nobody has come from Wick Lane.
          - if: visited(tf_pig_sworn)
            text: Goodman Farrow holds up the sow's trotter. She has her ribbon on already.
          - if: visited(tf_pig_spared)
            text: Goodman Farrow, who is not going anywhere, turns his back. So does the sow.
        goto: tf_gate

  tf_salt_road:
    text:
      - if: hero == knight and tf_fond
        text: From the first rise you can see the whole town burning away its living. One of those is on a barrel in Wick Lane, and you believe that you can tell which.
      - if: hero == knight and wrote_home and tf_warm
        text: The candle cart is two days ahead of you by now. He will see “The door”, and know that it is still on its hinges.
      - if: hero == knight and wrote_home and not tf_warm
        text: Your name has been freshly nailed to the milestone. The candle cart must have passed it, and has not turned back.
      - if: hero == knight
        text: You look back once. You shut the town gate behind you, and somebody has propped it open again.
      - if: hero == countess and tf_fond
        text: On the wall, the Empress of Babylon turns to go down to his tea, and kicks your mother's train round behind him without looking.
      - if: tf_told_widow
        text: Widow Amory has sent a boy after you with her card. She would like it to go back to the mother.
      - if: hero == countess and wrote_home and tf_warm
        text: You wish that you had not asked Piers whether he was eating. He may answer.
      - if: hero == countess and wrote_home and not tf_warm
        text: There was an inch at the bottom of that letter, and you spent it on the foreshore.
      - if: hero == countess
        text: By the second milestone the wind has salt in it. You have been composing your first remark to your uncle since November, and it no longer seems to cover the ground.
      - if: hero == yeoman and tf_fond
        text: There is a thirteenth arrow in your quiver, grey goose and dead straight. You ask a drover, in a general way, how far it is to Stoke.
      - if: hero == yeoman and wrote_home and tf_warm
        text: You say “notwithstanding” over to yourself, so as to have it ready when Annot puts you right.
      - if: hero == yeoman and wrote_home and not tf_warm
        text: Home by lambing, you told them. You count it up on your fingers, and it will do if nothing happens.
      - if: hero == yeoman
        text: The north road goes off on your left. You stand a moment to see what the weather is doing up there. It is doing the usual.
      - A lad with a scythe falls in beside you.
    choices:
      - text: Are you for the siege?
        reply:
          - He is. His master lent twelve pounds and has a bad chest, so he has been sent instead. He has heard that there will be ladders. He asks whether the people at the top are allowed to push.
        goto: sa_arrive
      - text: Go home, lad. That is for barley.
        do: tf_lad_warned = true
        reply:
          - He says he knows it is. He says that he didn't want to come, and he has been sick twice. He stops in the road, and you leave him standing there.
        goto: sa_arrive
