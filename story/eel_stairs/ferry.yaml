# The crossing: three false names, an ambush, and one chance with each of the other heroes.
vars:
  es_lied_to_noll: {start: false, help: The hero gave Noll a false name in so many words.}
  es_heard_captain: {start: false, help: The hero stayed on the bank for the end of the speech.}
scenes:
  es_arrive:
    place: ferry_landing
    do: dice_rounds = 0
    text:
      - The south road goes down a bank and under the river. A milestone sticks out, some way off, with a duck on it.
      - {if: hero == knight, text: "One rope, one boat, no rail. Reeds on both sides tall enough to hide forty men. You would not have let the king within a mile of it."}
      - {if: hero == countess, text: "A board says that the fare is a halfpenny. You have the coin ready a quarter of a mile early, and have checked it against the board twice."}
      - {if: hero == yeoman, text: "Wind south-west and wet. Ninety yards to the far side, where somebody is frying something."}
      - noll: Road's shut till Candlemas. Your fare's paid, by a man with a cold. Ferry's out on that sandbank, and we go when I've skiffed this woman's livestock over to it. I've been looking at it since Tuesday.
    choices:
      - {text: What's wrong with the livestock?, goto: es_cargo}
      - {text: Wade out and wait aboard, do: health -= 2, reply: It comes up to the ribs. The duck watches you go by., goto: es_aboard}
  es_cargo:
    text:
      - noll: Tame otter, tub of eels, basket of ducklings. Skiff takes me and one. Turn my back and the otter has the eels, or the eels have the ducklings. Otter don't care for duck. Counting every trip, out or back, what's the fewest I can do it in?
    riddle:
      answers: ["7", seven, seven trips, 7 trips, seven crossings, 7 crossings, seven times, 7 times]
      hints: [Only the eels can go first. Nothing says that they must stay there., "Eels out, back empty, otter out, eels back. Carry on, and count."]
      right: es_cargo_right
      wrong: es_cargo_wrong
      leave: es_cargo_wrong
  es_cargo_right:
    do: gold += 4
    text:
      - noll: Bring the eels back again. Well, that's a miserable idea. That'll work.
      - The owner of the ducklings gives you fourpence.
    goto: es_aboard
  es_cargo_wrong:
    text: Noll sighs and takes the lot in one trip. The otter arrives noticeably heavier and goes to sleep on your foot.
    goto: es_aboard
  es_aboard:
    text:
      - Besides the duckling woman there are two passengers, whom Master Tripp also hired in Hungerfold. Each carries a leaf of the Captain's oath-roll in an oilskin packet like yours, and is sitting on it.
      - {if: hero == knight, text: "One is a girl in a blue coat, who does not bend in the middle. The other has a bow, and has chosen the seat from which he could use it. You would have had them both searched."}
      - {if: hero == countess, text: "One is a grey, square man in a carter's smock and four pounds' worth of boots. The other is an archer, whose entire outfit you put at ninepence, including the onion."}
      - {if: hero == yeoman, text: "One is an old soldier got up as a carter. The other is a lass in a great stiff coat, waiting for somebody to dust the bench. Neither has brought anything to eat."}
      - noll: Names and trades. It's for the coroner.
      - {if: hero != knight, hob: "Hob Carter. I am a carter. The cart is elsewhere."}
      - {if: hero != countess, pepper: "Mistress Pepper, widow of a grocer. He died of groceries."}
      - {if: hero != yeoman, leek: "Walter Leek. Same as last time, I think."}
    choices:
      - text: "[Lie] Hob Carter. I cart."
        do: es_lied_to_noll = true
        if: hero == knight
        reply:
          - pepper: And what do you cart?
          - You say loads. She says that she has heard there is a future in them.
        goto: es_rope
      - text: Say nothing, and stand as a carter might
        if: hero == knight
        do: gold += 1
        reply:
          - leek: He's Hob Carter. He's not on guard, it's just how his back goes.
          - The duckling woman asks you to watch her basket, and tips you a penny.
        goto: es_rope
      - text: "[Lie] Mistress Pepper. I am in groceries."
        do: es_lied_to_noll = true
        if: hero == countess
        reply:
          - leek: What's onions fetching, mistress?
          - You say that it depends on the vintage. He thinks about that for a good way across.
        goto: es_rope
      - text: I do not give my name to boats.
        if: hero == countess
        reply:
          - noll: I'll put Pepper, like on your bundle. Woman, small, haughty. They like something to go on.
        goto: es_rope
      - text: "[Lie] Walter Leek. Of the, er, Leeks."
        do: es_lied_to_noll = true
        if: hero == yeoman
        reply:
          - pepper: A Pepper and a Leek. If the carter were a Bacon we should be soup.
          - hob: I considered Bacon.
        goto: es_rope
      - text: Put what you like, I can't read it.
        if: hero == yeoman
        reply:
          - hob: He is Walter Leek. I was told so in Hungerfold. It took him two attempts.
        goto: es_rope
  es_rope:
    text:
      - {if: hero != knight and trust_hamon > 0, text: "The carter remembers the mule. He has given you the dry end of the bench, and stands between you and the wind."}
      - {if: hero != knight and trust_hamon < 0, text: "The carter said at the Tup that he would know you again, and he does. He moves his packet to the other side."}
      - {if: hero != countess and trust_idony > 0, pepper: "We met over a loaf. I have since bought another, for twopence. I thought that you would like to know."}
      - {if: hero != countess and trust_idony < 0, pepper: "We have met. You owe me tenpence."}
      - {if: hero != yeoman and trust_wat > 0, leek: "Now then, it's my half a wolf. Did the dog pull through?"}
      - {if: hero != yeoman and trust_wat < 0, text: "The archer asks if you got your eightpence all right. He has made a new hole in his belt since the High Folds."}
      - noll: Nine foot here. Had a dean go in here. Thirty-four years I've hauled this rope and not one soul's offered to take a turn. Twelve foot.
      - {if: has_dog, text: "At the word dean, Bishop looks over the side."}
      - He hangs a red rag on the stern post. To dry, he says. It is raining.
    choices:
      - text: Take a turn on the rope
        goto: es_hauled
      - text: Watch the reeds
        do: give smoked_eel
        reply:
          - Punts slide out of them, one behind another. You have time to warn the others, and to catch a smoked eel as the duckling woman throws her lunch in the air.
        goto: es_ambush
  es_hauled:
    text:
      - Noll looks at his empty hands. Then he looks at the rag, and makes a grab to get it down.
      - noll: Oh, why'd you have to go and be the one?
      - A string of punts is already out of the reeds.
    goto: es_ambush
  es_ambush:
    text:
      - A boathook bites into the deck. The man on the other end would like everybody's purses, and those nice packets, and will hold on to one of the passengers until he gets them.
      - {if: hero != knight, hob: "Two ranks. Archer behind me. Close up, there! As we say in carting."}
      - {if: hero != countess, text: "The grocer's widow has produced four knives."}
      - {if: hero != yeoman, leek: "Could you all stand a bit more still? Not you lot, you're grand."}
    battle:
      encounter: ferry_ambush
      allies: {ally_hamon: hero != knight, ally_idony: hero != countess, ally_wat: hero != yeoman}
      win: es_ambush_won
  es_ambush_won:
    do: give card_net
    text: The punts make off, leaving a good casting net. The last man out kicks the ferry, and the deck stands on its edge.
    branch:
      - {if: hero == countess, goto: es_co_overboard}
      - goto: es_overboard
  es_overboard:
    text:
      - Mistress Pepper goes in without a sound. She comes up holding the rope, with her great coat filling and dragging her under it.
      - noll: Slip the coat, missus! Fourteen foot!
      - pepper: No, thank you.
    choices:
      - text: Go in after her, coat and all
        do: [trust_idony += 1, health -= 8]
        reply:
          - It is like rescuing a wardrobe. Something a yard long and hard as a poker runs down the back seam and cracks you on the jaw. On deck she waits for the question. You wring out your hat.
          - pepper: You have not asked. I notice that. I shall go on noticing it.
        goto: es_notice_gate
      - text: Tell me what's in the coat, and I'll pull.
        do: [trust_idony -= 1, gold += 5]
        reply:
          - pepper: A stick. It is worth more than this river. Here is fivepence to forget it, and I hope that you buy something that disagrees with you.
          - You pull. She sits as far off as the ferry allows.
        goto: es_notice_gate
      - text: Hold the ferry steady for Noll's boathook
        reply: He lands her by the collar at the third try. She thanks the boathook.
        goto: es_notice_gate
  es_notice_gate:
    branch:
      - {if: hero == knight, goto: es_kn_notice}
      - goto: es_notice
  es_notice:
    text:
      - The scuffle has knocked a sack off the mast. Under it is a drawing of a man like a gatepost, and some writing, which Noll has by heart.
      - noll: Sir Hamon Pell, traitor. Five pounds. Red beard, only that's been crossed out. Stands very straight.
      - Hob Carter tries to slouch. On the landing ahead, a toll-man is checking faces.
      - hob: Traitor. They have spelt it correctly.
    choices:
      - text: Tear it down, and pay the fine (3 pence)
        if: gold >= 3
        locked: The fine is threepence.
        do: [trust_hamon += 1, gold -= 3]
        reply:
          - You tell the toll-man that you needed something to be sick in.
          - hob: That was crown property. I am obliged to you. I expect that the man is, too, wherever he is.
        goto: es_pledge_gate
      - text: Tear it down, and take a beating instead
        do: [trust_hamon += 1, health -= 5]
        reply:
          - The toll-man says that it is a threepenny fine or the stick, and is put out to have to find the stick.
          - hob: Three strokes. I counted. They were properly mine.
        goto: es_pledge_gate
      - text: Five pounds, Hob. What's my silence worth?
        do: [trust_hamon -= 1, gold += 6]
        reply:
          - He counts sixpence into your hand. It leaves him a button.
          - hob: I shall remember the rate.
        goto: es_pledge_gate
      - text: Look at the scenery
        reply: He goes ashore behind the eel tub, carrying it at the height of his face.
        goto: es_pledge_gate
  es_pledge_gate:
    branch:
      - {if: hero == yeoman, goto: es_ye_pledged}
      - goto: es_pledged
  es_pledged:
    text:
      - While Noll ties up, the duckling woman remarks that she would not be pledged for anything, poor souls. Walter Leek hangs back, coiling a bowstring.
      - leek: You've had schooling. Folk keep saying pledged, and then they hear how I talk and go on about the weather. What is it?
      - Up the bank, the last hot dinners of the day are being sold.
    choices:
      - text: Stay and explain it, all of it
        do: [trust_wat += 1, health -= 4]
        reply:
          - It takes until the dinners are gone. The crown's northern tenants stand security for the king's debt. If he does not pay at Lady Day, they belong to the lenders.
          - leek: Belong. Like a cow does? Well, thank God we own ours. Poor beggars, though. You're the first that's not gone on about the weather.
          - {if: hero == countess, text: "You have given him the law very clearly, and left out only that a third of them would come to you."}
          - {if: hero == knight, text: "You kept the door while it was signed. It had seemed to be chiefly about corn."}
        goto: es_landed
      - text: Laugh, and tell the landing what he asked
        do: [trust_wat -= 1, give ale]
        reply:
          - It goes down so well that somebody stands you an ale.
          - leek: Aye, it's a good one. I'll ask a cleverer man, when I meet one.
        goto: es_landed
      - text: It's law. Ask a lawyer.
        do: health += 6
        reply: You get the last dinner. He stays on the ferry, looking at the writing on things.
        goto: es_landed
  es_landed:
    text:
      - Torches move along the ridge. The rebel host is going round by the hills, and the Captain's voice carries over the water.
      - lammas: They told us, wait for the harvest, and we waited. They told us, wait for the spring. Friends, we have got so good at waiting that we shall do it on his doorstep.
      - {if: hero == knight, text: "You know that doorstep. It is worn on the left, where he stands to feed the sparrows. You count the torches, get four hundred, and begin working out how you would hold it against them before you recollect that they are your side."}
      - {if: hero == countess, text: "That voice has only to say six words, and nine hundred people would get off your causeway. You have promised her the other towns if she will say them. It is annoying that she should be so good."}
      - {if: hero == yeoman, text: "Grand lungs. It is nothing to do with you, who are owed nowt and only carry the paper. But that is a lot of torches, at a farthing each, for folk who say they have been ruined."}
    choices:
      - text: Stay and hear her out
        do: es_heard_captain = true
        reply:
          - She has got as far as the widows when the wind drops a piece of it. When it comes back she is giving the same speech again, to the rear of the column, with the catch in her voice at the same word.
        goto: es_enlisting
      - text: What does the town make of her, Noll?
        reply:
          - noll: I don't follow it. They say she's seven foot and was a nun. Them that's owed are for her, and the toll house is against. I wish they'd not carry fire so near the ricks.
        goto: es_enlisting
  es_ferry:
    place: ferry_landing
    travel: true
    text:
      - {first: "The ferry nudges the bank. Downstream a towpath runs off between willows, just clear of the flood.", later: "Noll is looking into the river, as at an account overdue."}
    choices:
      - {text: Talk to Noll, goto: es_noll}
      - {text: Walk down to the quay, goto: es_quay}
