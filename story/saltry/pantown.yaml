scenes:
  sa_landfall:
    place: pan_town
    text:
      - Pantown is forty iron pans with fires under them and a street in between. Everything is furred with white,
        including the cat. Nobody has bought salt since the siege, and they go on making it.
      - if: hero != countess
        text: Idony has turned up her collar. All this is hers, and she is counting the doors under her breath.
      - if: hero == countess
        text: You have only ever come through here in a litter, on feast days, when it had been swept. A woman
          goes by with rags tied round her hands. From the litter, you took those for a local costume.
      - if: hero == knight
        text: The town's defence is a cart, pulled across the street, with a notice asking people not to move it.
          Old men have been posted at the upstairs windows with pans of brine. One of them salutes you.
      - if: hero != yeoman
        wat: They're thin, but they're not siege thin. Somebody's feeding them.
      - if: hero == yeoman
        text: They are thin, but you have seen thinner at home in a good year. Four months shut in, and somebody
          is getting dinners past the army.
    goto: sa_town

  sa_town:
    place: pan_town
    travel: true
    text:
      - if: not visited(sa_piers_down)
        cycle:
          - Steam blows down the street. At the top of it the keep has one chimney smoking.
          - Rakes scrape. An old lady sits on an upturned pan, telling a carter to use a handkerchief.
          - A child goes by, licking a stone for the variety.
      - if: visited(sa_piers_down)
        text: The carts are going out again. People stand about at the causeway end, looking at the mainland as
          if it had been rude to them.
    choices:
      - text: The company store
        goto: sa_emmot
      - text: The pan-master, at number one pan
        goto: sa_col
      - text: The old lady with the straight back
        goto: sa_orabel
      - text: The chapel, where the counts are buried
        goto: sa_chapel
      - text: The new huts behind the sea wall
        if: hero == yeoman and not visited(sa_huts_end) and not visited(sa_piers_down)
        goto: sa_huts
      - text: The stoker who has turned his back on you
        if: hero == knight and not visited(sa_blount)
        goto: sa_blount
      - text: Sergeant Blount, who is waiting to report
        if: visited(sa_blount) and visited(sa_piers_down) and not visited(sa_blount_after)
        goto: sa_blount_after
      - text: The woman with rags on her hands
        if: hero == countess and not visited(sa_rags) and not visited(sa_piers_down)
        goto: sa_rags
      - text: The Lick, for a bed and a drink
        goto: sa_inn
      - text: Down to the Brine Gate
        goto: sa_brine
      - text: Up to the keep
        goto: sa_keep_road
      - text: Back over the causeway
        goto: sa_camp

  sa_emmot:
    text:
      - if: not visited(sa_piers_down)
        speaker: emmot
        first: Good morning. We have four hundred and eleven tons of salt and nineteen other things.
        later: We have the same, less what has blown away.
      - if: visited(sa_piers_down)
        emmot: Seven carts out today, and one wheelbarrow.
    choices:
      - text: Is it a weight off, giving up the schedule?
        if: visited(sa_piers_down)
        once: true
        reply:
          - emmot: Thirteen thousand, one hundred and seven. I gave you the paper and it has made no difference.
              I still have them.
      - text: Buy and sell
        goto: sa_store
      - text: What are you muttering?
        if: not visited(sa_names_heard) and not visited(sa_piers_down)
        goto: sa_names
      - text: Is Lord Piers paying for the rebellion?
        once: true
        if: not visited(sa_piers_down)
        reply:
          - emmot: Lord Piers has one shilling and a button. If he is paying for an army, I should
              like to be shown the entry.
      - text: Show me something in Lord Piers's writing.
        if: hero == knight and not visited(sa_hand)
        goto: sa_hand
      - text: Show me the household's page, Emmot.
        if: hero == countess and not visited(sa_books)
        goto: sa_books
      - text: Go out
        goto: sa_town

  sa_store:
    text:
      - speaker: emmot
        first: Prices are as marked. I cannot take a little off; I have been asked, and I do not know how much
          a little is.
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
          price: 8
        - item: eel_keg
          price: 12
        - item: candles
          price: 9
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
      leave: sa_emmot

  sa_names:
    text:
      - emmot: 'The schedule. It came with the tally: the people we get if the king doesn''t pay. I read it through
          to check the total, and it went in. I have never said it to anybody. It takes six hours.'
    choices:
      - text: I have six hours.
        goto: sa_names_heard
      - text: Another time.
        goto: sa_emmot

  sa_names_heard:
    do:
      - gold += 6
      - give smoked_eel
    text:
      - She shuts the shop. It goes by parishes, from Aikrigg. Adam Bell, forty, lame. Joan Bell. A child Bell,
        not yet named. She gives each the same room. Around Hawes Foot you stop hearing a list and begin wondering
        how Adam Bell manages the hill.
      - if: hero == knight
        text: You hear it standing, as you would the names after a battle. Somewhere in the second hour she says
          that there is a stool. You say that you know.
      - if: hero == countess
        text: She has not asked whether you want the totals. You catch yourself keeping one anyway, on your
          fingers, under the counter, and sit on your hand.
      - if: hero != yeoman
        text: At Nab End she looks out of the window, where Wat is showing some boys how to whistle, and asks
          where your friend gets his vowels. You tell her the north. She says that will do for today.
      - if: hero == yeoman
        text: You know some of these places. You have been to a wedding at Mossdale; poor beggars, you say, and
          them so proud of that barn. She looks up at the sound of you. She gets as far as Nab End, which is the
          next valley to yours, and says that her throat is dry.
      - emmot: Three hours and forty minutes, at the rate for an auditor. And an eel.
    goto: sa_town

  sa_col:
    text:
      - if: not visited(sa_piers_down)
        speaker: col
        first: Brine first. Then talk.
        later: Well.
      - if: visited(sa_piers_down)
        col: Pan's drawing nicely.
      - if: not visited(sa_pails_done)
        first: He has a three-gallon pail, a five-gallon pail and a pan that wants exactly four. The boy who used
          to do it is up at the gatehouse with a pike.
    choices:
      - text: Ask Davy what he will do now
        if: visited(sa_piers_down) and sa_davy == home and not sa_levy_bled and not visited(sa_cousins)
        call: sa_cousins
      - text: Does the burial club know where its money went?
        if: visited(sa_piers_down) and sa_baskets
        once: true
        reply:
          - col: Told the club. They took a vote. Seems we lent it.
      - text: Measure four gallons for him
        if: not visited(sa_pails_done)
        goto: sa_pails
      - text: Rake salt for a day (10 pence)
        once: true
        do:
          - gold += 10
          - health -= 5
          - sa_col_talks = true
        reply:
          - You draw the rake toward you, and lift, and find every cut you have had since Martinmas. At dusk Col
            looks at your hands and then puts his own next to them. It appears to be an introduction.
          - if: hero == countess
            text: It is a penny for the bushel. You used to sign for these by the thousand, and once complained
              that it made your wrist ache.
          - if: hero == knight
            text: You ask when the relief comes. He says that he was the relief, when he was seven, and nobody has
              come since.
          - if: hero == yeoman
            text: It is haymaking, with the hay trying to skin you. You fall into the stroke, and the man on the
              next pan starts a song that you know with different sheep in it.
      - text: What does the king owe you, and what do you need?
        if: sa_col_talks and not sa_baskets
        do: sa_baskets = true
        reply:
          - col: Forty-seven pound. Burial club's. I lent it. Never asked them. Three years I've been praying
              nobody dies.
          - if: visited(sa_piers_down) and sa_davy == posted
            col: Davy's another matter. Siege is done and he'll not come down. Nobody's told him to, bar me.
          - if: not visited(sa_piers_down) and sa_davy == posted
            col: Don't need that. Need Davy. Sixteen. They've put him on the gate, where the ladders'll come.
          - if: not visited(sa_piers_down) and sa_davy == posted
            col: Mothers send dinners up, noon. Nobody stops a basket. Take ours.
      - text: Is there another way into the keep?
        if: sa_col_talks and not visited(sa_piers_down)
        do: sa_culvert = true
        reply:
          - col: Brine Gate. Spring tide. Third paddle, lift it, follow the water. Comes up in the cellar.
          - col: Walls are salt block, down there. They'll not like it.
      - text: Davy is home. Will you sign the roll?
        if: sa_davy == home and sa_baskets and not signed_col
        goto: sa_col_signs
      - text: Have Davy's arm set (6 pence)
        if: sa_davy == hurt and gold >= 6
        do:
          - gold -= 6
          - sa_davy = home
        reply:
          - The bonesetter does it on the edge of the pan. Col holds the boy's head against his apron, and looks
            at you over it the whole time.
          - col: Straight, anyhow.
      - text: Work Davy's shifts until his arm is set
        if: sa_davy == hurt
        do:
          - health -= 10
          - sa_davy = home
        reply:
          - Col pays the bonesetter out of what you rake. He does not speak until the last bushel, when he moves
            the water jug to where you can reach it.
      - text: Leave him to it
        goto: sa_town

  sa_pails:
    text:
      - The small pail holds {sa_small} of its three gallons, and the big pail {sa_big} of its five.
    choices:
      - text: Fill the big pail
        if: sa_big < 5
        do: sa_big = 5
        goto: sa_pails_look
      - text: Fill the small pail
        if: sa_small < 3
        do: sa_small = 3
        goto: sa_pails_look
      - text: Pour the big into the small, to the brim
        if: sa_small < 3 and sa_big + sa_small > 3
        do:
          - sa_big = sa_big + sa_small - 3
          - sa_small = 3
        goto: sa_pails_look
      - text: Pour all the big into the small
        if: sa_big > 0 and sa_big + sa_small <= 3
        do:
          - sa_small += sa_big
          - sa_big = 0
        goto: sa_pails_look
      - text: Pour the small into the big, to the brim
        if: sa_big < 5 and sa_big + sa_small > 5
        do:
          - sa_small = sa_big + sa_small - 5
          - sa_big = 5
        goto: sa_pails_look
      - text: Pour all the small into the big
        if: sa_small > 0 and sa_big + sa_small <= 5
        do:
          - sa_big += sa_small
          - sa_small = 0
        goto: sa_pails_look
      - text: Empty the big pail
        if: sa_big > 0
        do: sa_big = 0
        goto: sa_pails_look
      - text: Empty the small pail
        if: sa_small > 0
        do: sa_small = 0
        goto: sa_pails_look
      - text: Look to Col for a hint
        reply:
          - speaker: col
            cycle:
              - Five less three's two. Keep the two.
              - Two in the small pail. Room for one. Fill the big.
      - text: Put the pails down
        do:
          - sa_big = 0
          - sa_small = 0
        goto: sa_col

  sa_pails_look:
    branch:
      - if: sa_big == 4
        goto: sa_pails_done
      - goto: sa_pails

  sa_pails_done:
    do:
      - sa_big = 0
      - sa_small = 0
      - sa_col_talks = true
      - gold += 8
      - strength += 1
    text:
      - col: Four.
      - It is the warmest thing he has said this year. There are thirty-nine more pans, and he lets you do those
        too, and shows you how to lift from the legs.
    goto: sa_col

  sa_col_signs:
    do:
      - signed_col = true
      - signers += 1
    text:
      - He dries his hands, finger by finger. You show him where to put "for the burial club".
      - col: No. Just me. If there's blame comes of it, they never knew.
      - He writes COL BRANNOCK and rules a line through the rest of the space, so that nobody can be added. Behind
        him Davy is doing the pails, and slopping.
    goto: sa_town

  sa_orabel:
    text:
      - if: not visited(sa_piers_down) and hero != countess
        speaker: orabel
        first: We do not stand over people. We say good morning, and then we say what we have come to besiege.
        later: Shoulders.
      - if: not visited(sa_piers_down) and hero != countess
        first: This is Idony's old nurse. Idony has got behind a barrel, and is told that we can be seen.
      - if: not visited(sa_piers_down) and hero == countess
        speaker: orabel
        first: Idony Margery. What have we done to that coat? I put two thousand stitches in that coat, and we
          have been swimming in it.
        later: Hair out of our eyes, please.
      - if: visited(sa_piers_down)
        orabel: Feet wiped, please.
    choices:
      - text: Have you been up to the keep?
        if: visited(sa_piers_down)
        once: true
        reply:
          - if: piers_steward
            orabel: I have been up and put his lordship to bed. He said he was forty-eight. I said that we were
              overtired.
          - if: not piers_steward
            orabel: I have. I turned his bed down before I thought. He has gone on that boat without a vest, and
              I am not going to discuss whose fault it is.
      - text: Why are you sitting out here?
        if: not sa_box_asked
        do: sa_box_asked = true
        reply:
          - orabel: I was dismissed, the morning after the boat went. Forty-nine years. He said I was a mouth.
              He had gone red behind the ears, as he did over the jam, and he had a bed ready aired for me at
              the Lick.
          - orabel: My box is still in the gatehouse, with my shroud in it. I lent the king my burial money, so
              the shroud is all I have put by, and I will not have soldiers sitting on it.
      - text: How does one get past Warden Hake?
        if: not visited(sa_hake_yields) and not visited(sa_piers_down)
        reply:
          - orabel: Little Humphrey Hake? They have all been shouting at him to open in the name of this and that.
              I had him for a summer when he was four. He would stand outside a door all day until somebody said
              the word. What do we say?
      - text: Did he ask after me, Nurse?
        if: hero == countess
        once: true
        do: health += 10
        reply:
          - orabel: We do not fish.
          - She does up your top button, undoes it, and does it up again properly.
          - orabel: He stood on the postern steps until the boat was out of sight, and then until the tide came
              over his shoes. They were his good shoes. Have you been eating? That is not eating, that is eels.
      - text: Give her the box
        if: has(sa_box)
        do: take sa_box
        goto: sa_box_home
      - text: Will you sign the roll, Dame Orabel?
        if: visited(sa_box_home) and not signed_orabel
        do:
          - signed_orabel = true
          - signers += 1
        reply:
          - orabel: Not with those hands.
          - You are sent to the pump, and sent back for the wrists. Only then may you hold the pen out to her.
            She writes a round nursery hand, fourteen pounds, and blows on it.
          - orabel: I shall not ask him crossly. I shall say, we borrowed something, didn't we? And I'm sure he
              will be glad to have it off his mind.
          - if: hero == knight
            text: She asks whether he is a good boy, on the whole. You say that he is the best you ever knew. She
              says those are the ones who hide things in the bed, and you should look when he is out.
          - if: hero == yeoman
            text: She asks who looks after you. Your sister, you say. She turns your cuff back and examines the
              darning, and says that whoever did that did it in a temper, by a bad light, and went over it twice.
      - text: Ask to be excused
        goto: sa_town

  sa_box_home:
    do: give salve
    text:
      - She goes through it on her knees. The shroud is fine linen, and has been let out twice. Under it are two
        twists of paper with milk teeth in them, marked P. and I.
      - if: hero == countess
        text: You had been told that a mouse took yours, and left the farthing. It had struck you as a low offer.
      - orabel: All there. Now we shall have something on that graze.
    goto: sa_orabel

  sa_chapel:
    text:
      - first: Nine counts lie in a row, in salt, with their noses licked off by generations of choirboys. At
          the end is a lady with a slot in her pillow and a verse.
        later: The counts lie as you left them.
    choices:
      - text: Read the lady's verse
        if: not visited(sa_tomb_right)
        goto: sa_tomb
      - text: Go to the newest tomb
        if: hero == countess and not visited(sa_father)
        goto: sa_father
      - text: Go out
        goto: sa_town

  sa_tomb:
    text:
      - '"Stranger, who lies on my left hand? His mother''s mother bore one daughter only, and that daughter bore
        me. Name what he was to me, and have what he never repaid."'
      - The sexton waits with the key. Most people, he says, go for husband.
    riddle:
      answers:
        - brother
        - her brother
        - my brother
        - your brother
        - half brother
        - half-brother
        - sibling
        - a brother
        - he was her brother
        - he was my brother
        - he was your brother
      exact: true
      hints:
        - If his grandmother had only one daughter, who is that daughter to him?
        - The same woman bore them both.
      right: sa_tomb_right
      wrong: sa_tomb_wrong
      leave: sa_chapel

  sa_tomb_wrong:
    text:
      - The sexton sucks his teeth and puts the key back in his hat. Start from the grandmother, he says, and come
        again.
    goto: sa_chapel

  sa_tomb_right:
    do: gold += 12
    text:
      - The sexton unlocks the pillow. She lent her brother a shilling, he says, two hundred years ago, and left
        a fund so that it should go on being mentioned.
      - if: hero == yeoman
        text: You could have told them without the verse. It is just what Tib would do, if she had the stone. You
          still hear about a certain bucket.
      - if: hero != countess
        idony: She is the only one of them I ever liked.
    goto: sa_chapel
