# The town's side of the water.
scenes:
  sa_landfall:
    place: pan_town
    text:
      - if: hero == knight
        first: Pantown is one street, between forty iron pans, all furred white. The bread ration is being cut up with a thread.
      - if: hero == countess
        first: Pantown is your forty iron pans, and a street, furred white. They are dividing the day's bread with a thread.
      - if: hero == yeoman
        first: Pantown is forty iron pans and a street, under a frost that tastes. They are cutting the day's bread with a thread.
      - {if: hero == countess, first: "From your litter, you used to take the rags on their hands for a local costume. One woman's are wet through, and not with brine."}
      - {if: hero == knight, first: "The town's defence is a cart, with a notice asking people not to move it."}
      - {if: hero == yeoman, first: "They watch your pack go by as dogs watch a plate."}
      - {if: sa_hat, first: "Your hat is hanging on a gatepost, brushed."}
      - if: hero == knight
        first: Col Brannock, the pan-master, watches the keep, where his son has been issued a pike. Piers's old nurse, Orabel, turned out without her box, is dressing the bread queue. Warden Hake reads it the standing orders.
      - if: hero == countess
        first: Col Brannock, your pan-master, rakes facing the keep, where his son has a pike. Dame Orabel, put out of the nursery without her box, is making the queue stand straight. Warden Hake reads it standing orders.
      - if: hero == yeoman
        first: Col Brannock, the pan-master, is raking badly; his lad is at the keep, with a pike. Piers's old nurse, Orabel, put out without her box, straightens the bread queue. All that it gets from Warden Hake is standing orders.
      - {if: hero == knight, first: "A stoker takes one look at you, and turns his back. It is a drilled back."}
      - {if: hero == yeoman, first: "On the sluice a small girl is throwing stones at gulls, for the pot."}
    goto: sa_town

  sa_town:
    place: pan_town
    travel: true
    text:
      - {if: not visited(sa_piers_down) and days > 23 and days + sa_sacks >= 31, text: "There is bread for {days + sa_sacks - 28} days. {A child goes by, licking a stone for the variety.|The thread is being washed for tomorrow.}"}
      - {if: not visited(sa_piers_down) and days > 23 and days + sa_sacks == 30, text: "Two days' bread. The baker is sweeping his rafters into the dough."}
      - {if: not visited(sa_piers_down) and days > 23 and days + sa_sacks == 29, text: "One day's bread. The cat is not on its wall."}
      - {if: not visited(sa_piers_down) and days > 23 and days + sa_sacks == 28, text: "The last loaf has been cut. The queue stays where it is."}
      - {if: not visited(sa_piers_down) and days > 23 and days + sa_sacks == 27, text: "No bread. They are boiling the rake straps. The old people have taken to their beds."}
      - {if: not visited(sa_piers_down) and days > 23 and days + sa_sacks <= 26, text: "No bread. {hero == countess and stake >= 4 ? Your boat is overdue. | The handcart goes round in the mornings now.} The children have stopped crying, and sit."}
      - {if: not visited(sa_piers_down) and days == 24, text: "It is Sunday. Go to Piers today, or the ladders come."}
      - {if: not visited(sa_piers_down) and days <= 23, text: "Monday, before light. Across the water a drum has started."}
      - {if: visited(sa_piers_down) and not visited(sa_assault), text: "The carts are coming in. People stand at the causeway end, looking at the mainland as if it had been rude to them."}
      - {if: visited(sa_piers_down) and visited(sa_assault), text: "The street has been sanded. People are going from door to door with things that are not theirs, trying to find whose they were."}
    choices:
      - {text: Give Dame Orabel her box., if: has(sa_box), do: take sa_box, goto: sa_box_home}
      - text: Speak to Dame Orabel about the roll.
        if: visited(sa_box_home) and not warned_orabel and not struck_orabel and (guessed or not signed_orabel)
        goto: sa_orabel_asked
      - text: Speak to Col about the roll.
        if: sa_davy == home and sa_baskets and not warned_col and not struck_col and (guessed or not signed_col)
        goto: sa_col_asked
      - text: Help Col, the pan-master, get his son off the gate. (a day)
        if: days > 23 and sa_davy == posted and not visited(sa_raking) and not visited(sa_piers_down)
        do: days -= 1
        goto: sa_raking
      - text: Get the old nurse's box out of the keep. Piers still minds her. (a day)
        if: days > 23 and not has(sa_box) and not visited(sa_box_home) and not visited(sa_piers_down)
        do: days -= 1
        goto: sa_nurse
      - text: Go through the town's books, to learn why Piers holds out. (a day)
        if: days > 23 and not visited(sa_ledgers) and not visited(sa_piers_down)
        do: days -= 1
        goto: sa_ledgers
      - text: Go out with the smugglers, who have flour and know the drains. (a day)
        if: days > 23 and not visited(sa_lift) and not visited(sa_sukey) and not visited(sa_piers_down)
        do: days -= 1
        goto: sa_lift
      - text: Take a shift with the stoker who has turned his back on you. (a day)
        if: hero == knight and days > 23 and not visited(sa_blount) and not visited(sa_piers_down)
        do: days -= 1
        goto: sa_blount
      - text: Rake beside the woman with the worst hands, and hear what they think of you. (a day)
        if: hero == countess and days > 23 and not visited(sa_rags) and not visited(sa_piers_down)
        do: days -= 1
        goto: sa_rags
      - text: Go after gulls with the sluiceman's girl, and feed a few. (a day)
        if: hero == yeoman and days > 23 and not visited(sa_gulls) and not visited(sa_piers_down)
        do: days -= 1
        goto: sa_gulls
      - {text: "Hear Sergeant Blount, who is waiting to report.", if: visited(sa_blount) and visited(sa_piers_down) and not visited(sa_blount_after), goto: sa_blount_after}
      - {text: Look for Dot., if: visited(sa_gulls) and visited(sa_piers_down) and not visited(sa_dot_after), goto: sa_dot_after}
      - {text: "Go in to the Lick, for a bed, the store and the talk.", goto: sa_inn}
      - {text: Go up to the keep., if: days > 23 or visited(sa_piers_down), goto: sa_keep}
      - {text: Cross back to the camp., if: days > 23 and not visited(sa_table_won) and not visited(sa_piers_down), goto: sa_way_back}
      - {text: Go up on the wall and watch them come., if: days <= 23 and not visited(sa_piers_down), goto: sa_assault}
      - {text: Walk over to the camp., if: visited(sa_piers_down) or (visited(sa_table_won) and days > 23), goto: sa_camp}

  # Col and Davy
  sa_raking:
    text:
      - col: Brine first. Then talk.
      - He hands you his son's rake. You draw it toward you, and lift, and find every cut you have had since Martinmas. The men on either side are doing it on a slice a day.
      - {if: hero == knight, text: "You ask when the relief comes. Col was the relief, when he was seven."}
      - {if: hero == countess, text: "It is a penny the bushel. You used to sign for these by the thousand, and complained of your wrist."}
      - {if: hero == yeoman, text: "It is haymaking, with the hay trying to skin you."}
    choices:
      - text: Keep the stroke until the noon bell.
        test: min(defence, 10) + random(1, 12) >= 13
        pass:
          do: sa_culvert = true
          reply:
            - He looks at your hands, and puts his own next to them. It appears to be an introduction.
            - col: Brine Gate. Third paddle. Comes up in the keep cellar. Never told you.
        fail:
          do: health -= 10
          reply:
            - The pan comes up to meet you. Col has you out by the belt before you have more than blanched, and a morning's salt has to be thrown away.
            - col: Had something to tell you. Can't trust you near water.
        goto: sa_basket
      - {text: Own that you cannot keep up., reply: "He takes back the rake, and does both pans.", goto: sa_basket}

  sa_basket:
    do: sa_baskets = true
    text:
      - col: King owes me forty-seven pound. Burial club's. Never asked them. Don't need that. Need Davy. Sixteen, and they've put him where the ladders'll come. Won't be fetched. Proud.
      - The mothers go up at noon, and a dinner basket is never stopped. This one has a crust in it. At the gate is a pike, with a helmet tied on behind it by a stocking.
      - davy: Halt! Who goes there? Is it Monday? Is it true they pour things on you? Or is that us?
    choices:
      - text: Davy, your father wants you home.
        reply:
          - davy: Say it louder, there's a lad on the roof didn't hear. I'm not being fetched. I'd sooner have the ladders.
          - Col sees you come down the street alone, and goes on raking. He lets you keep the basket.
        goto: sa_town
      - text: I need an armed escort to number one pan.
        do: sa_davy = home
        reply:
          - davy: What, official? Through the street?
          - He marches you there, and reports that he has orders to remain and guard the pails. Col says, "Best had, then," and has to go and see to something behind the pan.
        goto: sa_col_asked
      - text: Put him over your shoulder.
        test: min(strength, 12) + random(1, 12) >= 15
        pass: {do: sa_davy = home, text: "He weighs nothing at all. He calls you things the whole way down, in front of girls. Col sits on him.", goto: sa_col_asked}
        fail: {text: "He gets both arms through the portcullis, and the levy cheers him. By evening they have made him a corporal, and corporals stand in front.", goto: sa_town}

  sa_col_asked:
    text:
      - {if: visited(sa_assault), col: "Lad next to Davy's place got it. Monday. Would've been him."}
      - {if: not signed_col, col: "That paper of yours. Gets the club its money, does it? No harm in it?"}
      - {if: signed_col, col: "Signed, didn't I? Well?"}
    choices:
      - {text: "Sign, and come and ask for it.", if: not guessed and not signed_col, goto: sa_col_signs}
      - {text: "[Lie] No harm at all.", if: guessed and not signed_col, do: signed_knowing += 1, goto: sa_col_signs}
      - text: Everyone on it will be hanged, Col.
        if: guessed
        do:
          - warned_col = true
          - warned += 1
          - gaps += 1
          - {if: signed_col, do: [signed_col = false, struck_col = true, signers -= 1]}
        reply:
          - He rakes the pan from end to end.
          - {if: struck_col, text: "Then he wets his thumb in the brine and rubs until there is a hole."}
          - col: Club couldn't afford to bury me. No, then.
          - col: They'll want the number made up. Who gets my place?
        goto: sa_town
      - {text: Leave the roll in your pack., goto: sa_town}

  sa_col_signs:
    do: [signed_col = true, signers += 1]
    text:
      - He dries his hands, finger by finger. You show him where to put "for the burial club".
      - col: No. Just me. If there's blame comes of it, they never knew.
      - He writes COL BRANNOCK and rules a line through the rest of the space. Behind him Davy is doing the pails, and slopping.
      - {if: guessed, col: "Fetched my lad back. Shan't forget who it was."}
    goto: sa_town

  # Dame Orabel
  sa_nurse:
    do: sa_box_asked = true
    text:
      - {if: hero != countess, orabel: "We do not stand over people. We say good morning, and then we say what we have come to besiege. Idony, we can be seen behind that barrel."}
      - {if: hero == countess, orabel: "Idony Margery. I put two thousand stitches in that coat, and we have been swimming in it."}
      - orabel: Forty-nine years, and he called me a mouth and put me out. He had gone red behind the ears, as he did over the jam. My box is in the gatehouse with my shroud in it, and soldiers are sitting on it.
      - The guardroom window is twenty feet up, over number forty pan.
    choices:
      - {text: "Throw a line over the hoist, and lower it out.", test: "min(accuracy, 12) + random(1, 12) >= 15", pass: sa_box_got, fail: sa_box_dropped}
      - {text: Be up the wall and down again while the guard changes., test: "min(speed, 12) + random(1, 12) >= 15", pass: sa_box_got, fail: sa_box_dropped}
      - {text: "Try the sexton, who knows a stair from the chapel.", if: not visited(sa_tomb_wrong), goto: sa_tomb}

  sa_tomb:
    text:
      - The counts lie in a row, in salt, with their noses licked off by choirboys. The stair is under a lady, and the sexton opens it only to those who can answer her. One try. Most people go for husband.
      - '"Who lies on my left hand? His mother''s mother bore one daughter only, and that daughter bore me. Name what he was to me."'
    riddle:
      answers: [brother, her brother, my brother, your brother, half brother, half-brother, sibling, a brother, he was her brother, he was my brother, he was your brother]
      exact: true
      hints:
        - If his grandmother had only one daughter, who is that daughter to him?
        - The same woman bore them both.
      right: sa_tomb_right
      wrong: sa_tomb_wrong
      leave: sa_nurse

  sa_tomb_wrong:
    text: The sexton puts the key back in his hat. It will have to be the window.
    goto: sa_nurse

  sa_tomb_right:
    text:
      - She lent him a shilling, two hundred years ago, and left a fund so that it should go on being mentioned. The stair comes up behind the guardroom chimney.
      - {if: hero == yeoman, text: "It is just what Tib would do, if she had the stone."}
      - {if: hero == countess, text: "On the way back you pass your father. The carver ran out of money at the knees. He asked you to look over the figures, the day he lent everything, and you read \"tenants, with their issue\", and corrected the spelling."}
    goto: sa_box_got

  sa_box_got:
    do: {if: not visited(sa_box_home), do: give sa_box}
    text: It is labelled ORABEL, HER BOX, PUT IT DOWN.
    goto: sa_town

  sa_box_dropped:
    do: [give sa_box, sa_shroud_spoilt = true]
    text: You have it on the sill when a sentry says "Bless you" to another. It turns over once, and goes into number forty pan, which is on the boil. The rakers get it out in ten minutes. All their caps are off.
    goto: sa_town

  sa_box_home:
    text:
      - She goes through it on her knees. At the bottom are two twists of paper with milk teeth in them, marked P. and I.
      - {if: hero == countess, text: "You had been told that a mouse took yours, and left the farthing. It had struck you as a low offer."}
      - {if: not sa_shroud_spoilt and not visited(sa_piers_down), orabel: "All there. When you go up, I shall come and have a word with his lordship. He won't hear me, mind, unless that Jolland's flour has been got in. And Humphrey Hake only wants to be asked nicely."}
      - {if: sa_shroud_spoilt, text: "The shroud has shrunk to fit a child of six, and stands up by itself."}
      - {if: sa_shroud_spoilt and not visited(sa_piers_down), orabel: "We did our best. I had meant to go up and speak to his lordship, but I think I shall sit down."}
      - {if: visited(sa_assault), orabel: "We have been a long time bringing it. They fetched him down those stairs by the feet, and I have been laying out boys since Monday that I used to bath. I might have stopped it, with my own apron on."}
      - {if: visited(sa_piers_down) and not visited(sa_assault), orabel: "I had meant to go up and speak to his lordship, but I hear that he has been spoken to."}
    goto: sa_orabel_asked

  sa_orabel_asked:
    text:
      - {if: not signed_orabel, orabel: "I lent the king my burial money. Fourteen pounds. I understand that there is a list."}
      - {if: signed_orabel, orabel: "We have something on our mind. Out with it."}
    choices:
      - {text: "Will you sign it, Dame Orabel?", if: not guessed and not signed_orabel, goto: sa_orabel_signs}
      - {text: "[Lie] It is only a petition.", if: guessed and not signed_orabel, do: signed_knowing += 1, goto: sa_orabel_signs}
      - text: It is a list of people to be hanged.
        if: guessed
        do: [warned_orabel = true, warned += 1, {if: not signed_orabel, do: [signed_orabel = true, signers += 1]}]
        reply:
          - orabel: "{visited(sa_piers_down) ? And Piers is on it? | Is Piers to be on it?}"
          - You nod.
          - orabel: Then he will want someone with him. He has never been good at waiting his turn. Go and wash, and we shall see that my name is nice and clear.
          - You are sent back for the wrists. She blows on the page, and her breath is not quite steady.
        goto: sa_town
      - {text: Ask to be excused., goto: sa_town}

  sa_orabel_signs:
    do: [signed_orabel = true, signers += 1]
    text:
      - orabel: Not with those hands.
      - You are sent to the pump, and sent back for the wrists. She writes a round nursery hand, and blows on it.
      - {if: not guessed, orabel: "I shall not ask him crossly. I shall say, we borrowed something, didn't we?"}
      - {if: guessed, orabel: "We have gone red behind the ears. I expect it is the pump."}
    goto: sa_town

  # Emmot's books
  sa_ledgers:
    text:
      - emmot: Lord Piers has one shilling and a button. If he is paying for an army I should like to be shown the entry. He has borrowed nine thousand pounds to feed us, against the people he is to collect. There are two hundred and six notes.
      - {if: hero == knight, text: "You had come to see his handwriting. \"Candles for the keep, none. Tell them I prefer it. P.\" It leans, if anything, forward. You had been counting on him."}
      - {if: hero == countess, text: "You only ever asked for the totals. Here is your own page. You had white bread until the second Christmas, sent up under a cloth, and you remember calling it dry."}
      - {if: hero == yeoman, text: "It might as well be hens' feet. But a seal is a kind of track, and you can read those."}
    choices:
      - {text: Lay the notes side by side and look for what matches., test: "min(accuracy, 12) + random(1, 12) >= 15", pass: sa_ledgers_done, fail: sa_ledgers_blind}
      - {text: "Have her read out every one, and stay awake.", test: "min(defence, 11) + random(1, 12) >= 14", pass: sa_ledgers_done, fail: sa_ledgers_blind}
      - {text: Race her down the columns. You were brought up to it., if: hero == countess, test: "min(speed, 11) + random(1, 12) >= 14", pass: sa_ledgers_done, fail: sa_ledgers_blind}
      - {text: Look up the names on Jolland's paper., if: sa_notes, goto: sa_ledgers_done}

  sa_ledgers_done:
    do: sa_ledger = true
    text:
      - Abbot, Crane, Fell and Widow Ince hold every note between them. They use the same words, and one seal with a nick in it.
      - emmot: Four creditors are one creditor. I have been adding him up separately.
      - {if: sa_notes, text: "You put Jolland's paper beside them. Piers will have to listen to this."}
      - {if: not sa_notes, emmot: "His lordship will want to know who, in writing. Their letters all come from across the water, with the flour."}
    choices:
      - {text: What is it that you keep muttering?, goto: sa_names}
      - {text: Take the notes and go., goto: sa_town}

  sa_ledgers_blind:
    text: You wake with a note stuck to your cheek. You have put your elbow through the order that they were in, and Emmot is on the floor, beginning again from the first bad harvest. She is not reproaching you. She is muttering something else.
    choices:
      - {text: Get down beside her and do it properly. (a day), if: days > 23, do: days -= 1, goto: sa_ledgers_done}
      - {text: "Give it up, and listen.", goto: sa_names}

  sa_names:
    text:
      - emmot: The schedule. The people we get if the king doesn't pay. I read it once to check the total, and it went in.
      - It goes by parishes, from Aikrigg. Adam Bell, forty, lame. Joan Bell. A child Bell, not yet named. She gives each the same room, far into the night.
      - {if: hero != yeoman, text: "At Nab End she asks where your friend Wat gets his vowels, and then she will not go on."}
      - {if: visited(sa_wat_told), text: "You can hear it coming, valley by valley, like rain. At Nab End you ask her to stop, and she marks the place."}
      - {if: hero == yeoman and not visited(sa_wat_told), text: "\"Mossdale,\" you say, \"poor beggars, and them so proud of that barn.\" She looks up at the sound of you. She gets as far as Nab End, the next valley to yours, and finds that her throat is dry."}
    goto: sa_town
