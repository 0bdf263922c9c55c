scenes:
  sa_inn:
    place: lick_inn
    travel: true
    text:
      - if: not visited(sa_piers_down)
        speaker: goody_lick
        first: Come in. You'll not like it. That's a nice pair of boots, they'll have those off you Monday.
        later: Still alive? Well, it's early.
      - {if: visited(sa_piers_down), goody_lick: "It won't last."}
      - first: In the corner Gaffer Samphire deals a soft grey pack of cards to three empty stools. He is owed eighty dinners by people who have stopped coming.
    choices:
      - text: Take a bed, with what is called supper. (6 pence)
        if: gold >= 6
        locked: You have not got sixpence.
        do: [gold -= 6, health = max_health]
        goto: sa_sleep
      - text: Lie up in the ash-hole under the pans. (a day)
        if: days > 23 and not visited(sa_piers_down)
        do: [days -= 1, health = max_health]
        reply: It is warm and dry. You wake rested, and have to be beaten like a mat.
        goto: sa_town
      - {text: Step through to the company store., goto: sa_store}
      - {text: Ask to see the prisoner., if: not freed_dabb and sa_ransom != settled, goto: sa_prisoner}
      - {text: What is in the pot on the top shelf?, if: not visited(sa_honey_open), goto: sa_honey}
      - text: What is the talk?
        if: not visited(sa_piers_down)
        reply:
          - speaker: goody_lick
            cycle:
              - His lordship won't sign without a fight. Not unless he's shown in writing who he's in debt to. Or the town's fed and his old nurse gets at him. So that's a fight.
              - Sukey got her lamp signals off a gaming die. Top and bottom. She'll hang.
              - Those boys on the gate will kneel if you frighten them. Then they'll get hit anyway, you watch.
      - text: Tell one of the others what the roll is for.
        if: guessed and guess_told_hamon + guess_told_idony + guess_told_wat < 2
        call: guess_tell
      - {text: Take a candle to the back table and open the roll., if: guessed and has(oath_roll), call: roll_desk}
      - {text: Hire a companion., goto: sa_hire}
      - {text: Play at Notches., call: dice_table}
      - {text: Play cards with Gaffer Samphire., call: cards_samphire}
      - {text: Go out., goto: sa_town}

  sa_sleep:
    branch:
      - {if: not visited(sa_fireside) and not visited(sa_piers_down), goto: sa_fireside}
      - goto: {text: "{&The sheets are salty. So is the pillow.|You dream of a glass of water.}", goto: sa_inn}

  sa_hire:
    text:
      - Three out-of-work parties look up from the settle, one of them from under it.
    hire:
      companions:
        - guardian
        - hound
        - cutpurse
      leave: sa_inn

  sa_store:
    text:
      - speaker: emmot
        first: We have four hundred and eleven tons of salt and nineteen other things. The food is Factor Jolland's, on commission, and no one here can afford it.
    shop:
      sells:
        - bread
        - ale
        - smoked_eel
        - salve
        - salt
        - salt_maul
        - wardens_pike
        - saltry_stilettos
        - salt_shards
        - horn_bow
        - double_bow
        - brigandine
        - card_caltrops
      buys:
        - item: wool
          price: 7
        - item: eel_keg
          price: 11
        - item: candles
          price: 8
        - arming_sword
        - wood_axe
        - hay_fork
        - eel_spear
        - peat_spade
        - table_knives
        - shearing_blades
        - bodkins
        - gutting_knives
        - eel_hooks
        - hunting_bow
        - ash_longbow
        - coney_bow
        - fowling_bow
        - toll_crossbow
        - sheepskin
        - eelskin_jack
        - hobnails
      leave: sa_inn

  sa_prisoner:
    text:
      - first: The dungeon is the scullery. The prisoner is drying a jug, and the key is on his side of the door.
      - speaker: sa_ralph
        first: I had to walk up and down two hours before anyone would capture me. I can't go up a ladder. And now Master Jolland's bought my ransom, and if it's not paid when the host goes I'm to lime his barn roof. It's forty foot. He asked if I minded heights, and I told him. I shouldn't have told him.
        later: He's had the ladder brought round where I can see it.
    choices:
      - {text: Pay Jolland's man the ransom. (40 pence), if: gold >= 40, locked: It is forty pence., call: sa_ransomed, goto: sa_inn}
      - {text: "I haven't got it to spare, Ralph.", do: sa_ransom = found, reply: "He quite understands. He has dried the same jug right through the pattern.", goto: sa_inn}

  sa_ransomed:
    do: [gold -= 40, freed_dabb = true, sa_ransom = settled]
    text:
      - Jolland's man counts it twice, and looks as if he would rather not be the one to tell his master.
      - sa_ralph: When you see the wife, could there have been rats? She thinks I was overpowered.
      - She has always known. She does the thatch.
    return: true

  sa_honey:
    text:
      - goody_lick: Honey. Fifteen years I've had it, and never tasted a sweet thing bar a carrot. I'm keeping it for when things are at their worst, and every time I get it down I think, no, there's more to come.
    choices:
      - text: Things will get better. Open it.
        once: true
        reply:
          - goody_lick: Then I shan't need it, shall I?
      - text: It has probably gone off by now.
        reply:
          - goody_lick: It will have. Oh, it will. Get me the stool.
        goto: sa_honey_open
      - {text: Leave it on the shelf., goto: sa_inn}

  sa_honey_open:
    text:
      - She chips some off and puts it in her mouth, and stands there.
      - goody_lick: Well, that's spoilt everything else.
      - She takes the pot out to the children in the street, and warns them about their teeth.
      - {if: hero == knight, text: "Maud put up a jar of quinces, her last autumn. You were keeping it for an occasion, and now they will have searched the room."}
      - {if: hero == yeoman and has(ye_onion), text: "You have an onion in your pack on much the same terms. You shift it further down, where it won't have heard."}
    goto: sa_inn

  sa_fireside:
    branch:
      - if: hero == knight
        goto: sa_watch
      - if: hero == countess
        goto: sa_arithmetic
      - goto: sa_spelling

  sa_watch:
    text:
      - Wat goes up early. Idony explains the salt tax, and falls asleep in the middle
        of a fraction.
      - The coat has dropped open. The seam is a foot from your hand, and there is a knife on the table,
        with cheese on it. One door, unbarred. 
      - if: sa_scruple
        text: You told Tripp that you did not rob girls. You notice that you have nevertheless counted the stitches.
    choices:
      - text: Move the knife away and sit by the door.
        goto: sa_watch_door
      - text: Wake her, and tell her what Tripp wants.
        goto: sa_watch_told
      - text: Try one stitch.
        goto: sa_watch_stitch

  sa_watch_door:
    text:
      - For thirty years there was someone asleep behind you, and you never had to wonder if it was the right person. He used to call through the wood, about three, to ask if you wanted a blanket.
      - About three, Goody Lick puts one on you, so as to have something to carry you out in.
    goto: sa_inn

  sa_watch_told:
    do: sa_confided = true
    text:
      - You give it as a report, with the position of the knife.
      - idony: And you woke me up to say that you might rob me.
      - '"It seemed irregular not to."'
      - idony: "{guessed_king ? What do you want with him, that is worth my stick? | What will you do with the name, when you have it?}"
      - '"{guessed_king ? To be told that I have been a fool. I have been looking forward to it. | Take it to the king. He will tell me what to do.}" She opens her mouth, looks at you, and for once shuts it.'
    goto: sa_inn

  sa_watch_stitch:
    do: sa_stitch = true
    text:
      - It is very good sewing. The one stitch takes as long as a sermon, and parts with a noise that you would
        have heard through an oak door.
      - She mutters, "Carry the four," and pulls the coat round her. Her wrist is about as thick as a spear shaft.
        You put down the knife, and then, as there seems to be nothing else you are fit for, you wash it.
    goto: sa_inn

  sa_arithmetic:
    text:
      - Hamon is oiling the Lick's hinges, unasked. Wat has got hold of a turnip and is cutting it in three with
        great fairness.
      - wat: So if the king pays up, you're rich. And if he doesn't?
      - '"Then the house receives the security."'
      - wat: And what's that when it's at home?
    choices:
      - text: People. Thirteen thousand of them.
        do: sa_confided = true
        reply:
          - He chews for a while.
          - wat: What would you do with them all?
          - '"They would be put to the pans, I suppose, and housed." You hear yourself say "housed".'
          - wat: Well, you'd be better than some. You'd get their names right.
          - You could not name enough of them to fill a pew. He gives you the big piece of turnip.
        goto: sa_inn
      - text: Assets in the north. It's technical.
        do: sa_stitch = true
        reply:
          - wat: I'm from the north. I never saw any.
          - Widely scattered, you explain. Across the room the hinge has stopped squeaking, and Hamon
            goes on oiling it. You sit very straight, and the stick presses where it has pressed since November,
            on a place that has gone quite numb.
        goto: sa_inn

  sa_spelling:
    text:
      - Hamon goes to look at the back door. Idony has spilt the salt, there being nowhere here to spill anything
        else, and is drawing sums in it.
      - idony: It is absurd that you can hit a wren at ninety yards and cannot read. I could teach you one word
          before that log burns through. Choose.
    choices:
      - text: Garlick. I'd like to see what it looks like.
        do: sa_confided = true
        reply:
          - It starts with a sort of sickle, and ends with a man kicking. You go over it with a finger until you
            can do it with your eyes shut. It is longer than you would have thought, for the amount of land.
          - {if: not visited(sa_wat_told), text: "You tell her about the place, nine acres and a rowan. It's not much, but there's none can turn you off it."}
          - {if: not visited(sa_wat_told), idony: "Who do you pay your rent to?"}
          - {if: not visited(sa_wat_told), text: "\"It's hardly rent. Just a hen, to the king's man, for old times' sake.\" Her finger stops in the salt."}
          - {if: visited(sa_wat_told), idony: "Why that one? You might have had something useful."}
          - {if: visited(sa_wat_told), text: "\"I'm expecting to see it on a list.\" She is leaning forward, so that you can see the shape of the stick through her coat, and about where your parish comes."}
        goto: sa_inn
      - text: Dinner.
        reply:
          - She writes it. You carry the board across to Goody Lick, keeping it level, and show her, and she laughs until she has to sit down.
          - You had always taken reading for a way of getting bad news from further off. 
        goto: sa_inn
