# Jolland never says what is on a paper until the hero has answered. A blank record ("nothing") contradicts no answer.
scenes:
  tf_passage:
    place: fair_cross
    heading: The Moot Hall
    do:
      - {if: hero == yeoman, do: tf_backed = trust_hamon >= 1, else: tf_backed = trust_wat >= 1}
      - {if: hero == countess, do: tf_sold = trust_hamon < 2, else: tf_sold = trust_idony < 2}
    text:
      - if: hero == knight
        text: They take your weapon and seat the three of you a yard apart, facing three doors, with no talking. It is correctly done. You used to leave them about an hour.
      - if: hero == countess
        text: A constable takes your knives, and keeps thinking that he has finished. The three of you are put in a passage with three doors, and forbidden to confer.
      - if: hero == yeoman
        text: They take your bow, and stand it by the fire, where it will spoil. The three of you sit in a passage with three doors, a yard apart, and are not to talk.
      - {if: hero != yeoman and tf_backed, text: "Wat is called first. Going by, he treads on your foot, slowly, and leaves it there a moment."}
      - {if: hero != yeoman and not tf_backed, text: 'Wat is called first. "Will this take long?" he asks the constable. "Only I''m just hired, same as them."'}
      - {if: hero == yeoman and tf_backed, text: "Sir Hamon is called first. He stops in front of you and sets your hood straight, as he might for one of his own men."}
      - {if: hero == yeoman and not tf_backed, text: "Sir Hamon is called first. He goes in with his head up, like a man about to make a full report."}
      - {if: hero != countess, text: "Then Idony. The clerk has shown her a price list for flour, and she is still looking at the place where it was."}
      - {if: hero == countess, text: "Then Sir Hamon. The clerk has read him six names off a gaol bill, and he has to be told twice which door."}
      - {if: guess_told_hamon or guess_told_idony or guess_told_wat, text: "What you told of the roll has gone in with them. Jolland would give a barn for it, and has only to ask the right question."}
      - if: not hf_retained
        text: After an hour, the third door opens by itself. A dog has done it.
      - if: hf_retained
        text: After an hour a little bell is rung behind the third door. You are on your feet before you have thought.
    choices:
      - {text: Go in, goto: tf_room}

  tf_room:
    do: {if: tf_marked, do: tf_caught = 1}
    text:
      - if: hero == knight
        text: The door has no handle on this side. There is a brazier, with an iron in it. Jolland has three candles, some papers face down, and a pear. His is the only knife in the room.
      - if: hero == countess
        text: Jolland is eating a pear, in February. Three candles, best wax, show you the backs of some papers. There is an iron in the brazier, and a boy is being paid to keep it hot.
      - if: hero == yeoman
        text: It is the first warm room since Advent, and that is because of the brazier, which has an iron in it. Jolland has three candles and some papers. He is peeling a pear, thickly.
      - if: hero == knight
        jolland: I can't keep your roll, with that queue outside, so this is for myself. I've never had a marshal. They tell me that you can't lie, Hamon, and yet I've all these papers. I'll ask, and we'll see if it's what you said before. It needn't be true.
      - if: hero == countess
        jolland: You may have your roll; there's a queue outside. This is an audit, Idony. I collect what people say, and tonight I'll see whether yours agrees with what was entered at the time. It needn't be true. You of all people know that it only has to balance.
      - if: hero == yeoman
        jolland: I can't keep your roll, with that queue outside. These are things that you've said, Wat. You let them go, and I had them written down. You may look, if it's any help. Now you'll say them again, and I'll see if they match. They needn't be true.
      - if: not hf_retained
        jolland: You may change an old lie for the truth, at eightpence. For any other difference I put out a candle. The first costs a shilling, and the second is the iron. For the third, or a bill you can't meet, I go to your people.
      - if: hf_retained
        jolland: "You can't argue, being mine, so this will be quick. Eightpence to trade an old lie for the truth. Any other difference is a candle: a shilling for the first, the iron for the second. For the third, or a short purse, I take back what I did for your people."
      - {if: tf_marked, text: "He wets his finger and thumb, and puts one out."}
      - {if: tf_marked, jolland: "That's for {visited(tf_capped) ? your rhyme against the king, at the rope | {visited(tf_danced) ? the affray among the dancers | {tf_inked ? Simon's ink, at noon | what you did at my stall}}}."}
      - {if: visited(tf_trounced), text: "What is left of the Fair Glove is under the table, being eaten."}
      - {if: visited(tf_mauled), text: "One of the dogs has found your bandage, and remembers it."}
      - jolland: An easy one. What brought you to the fair?
    choices:
      - {text: "[Lie] The play.", do: tf_slipped = tf_told_gate != play and tf_told_gate != nothing, goto: tf_gate_paper}
      - {text: "[Lie] I wanted a master.", do: tf_slipped = tf_told_gate != hiring and tf_told_gate != nothing, goto: tf_gate_paper}
      - {text: "[Lie] I wanted candles.", do: tf_slipped = tf_told_gate != candles and tf_told_gate != nothing, goto: tf_gate_paper}
      - text: The Captain's business.
        do: {if: tf_told_gate != truth and tf_told_gate != nothing, do: [tf_amended += 1, tf_owned = true]}
        goto: tf_gate_paper

  tf_gate_paper:
    text:
      - He turns over the first paper.
      - {if: tf_slipped, jolland: "\"{tf_told_gate == candles ? To buy candles | {tf_told_gate == hiring ? To find a master | {tf_told_gate == play ? To see the play | To gather names}}}.\" And that was only this morning. Oh, we are going to have a long night."}
      - {if: tf_owned, jolland: "That's new. Eightpence. It's a relief, isn't it? People get a taste for it."}
      - {if: not tf_slipped and not tf_owned, jolland: "Yes. I let everybody have the first."}
    call: {scene: tf_reckon, then: tf_ask_roll}

  tf_ask_roll:
    text:
      - if: told_jolland != wool and not guessed
        text: He cuts a slice of pear and lays it on your knee. The larger mastiff comes and stands over it. She has not been told that she may.
      - if: told_jolland != wool and not guessed
        jolland: No, leave the dog. I want to see what she does. Now, Hungerfold, in the snow. You had a packet under your arm. What is it, this roll?
      - if: told_jolland == wool
        text: A dog lays her head in your lap, heavily, with her teeth just parted. He goes on with his pear.
      - if: told_jolland == wool
        jolland: She likes the smell of a person remembering. Now, Hungerfold, by the well. I asked about your packet, and you answered so nicely. What is it?
      - if: told_jolland != wool and guessed
        text: He moves the candles until he can see both your eyes.
      - if: told_jolland != wool and guessed
        jolland: You've changed since Hungerfold. You used to carry that packet under your arm, and now you hold it away from you, like a full pot. I asked you then what it was. Tell me again.
    choices:
      - {text: "[Lie] Names to be prayed for, at a shrine.", do: tf_slipped = told_jolland != prayers and told_jolland != nothing, goto: tf_roll_paper}
      - {text: "[Lie] Subscribers to a new bridge.", do: tf_slipped = told_jolland != nothing, goto: tf_roll_paper}
      - {text: "[Lie] A list of who has fleeces to sell.", do: tf_slipped = told_jolland != wool and told_jolland != nothing, goto: tf_roll_paper}
      - text: Lenders, sworn to ask the king for their money.
        do: {if: told_jolland != truth and told_jolland != nothing, do: [tf_amended += 1, tf_owned = true]}
        goto: tf_roll_paper

  tf_roll_paper:
    text:
      - {if: guessed, text: "He has no idea what it is. He would pay a good deal more than eightpence, and you keep your eyes on the dog."}
      - {if: tf_slipped, jolland: "In November it was {told_jolland == wool ? fleeces | {told_jolland == prayers ? prayers | lenders. You told me the truth, and you've forgotten}}. I wrote it down that night, before I said my own prayers."}
      - {if: tf_owned, jolland: "It was {told_jolland == wool ? fleeces | prayers}, before. You looked straight at me. I thought, there's one I'll have in a room some day. Eightpence."}
      - {if: not tf_slipped and not tf_owned, text: "He reads the second paper to the bottom, and then the back. A thread of the dog's spit has reached your knee."}
      - {if: not tf_slipped and not tf_owned, jolland: "Well. Nothing against that."}
    call: {scene: tf_reckon, then: tf_ask_own}

  tf_ask_own:
    text:
      - {if: hero == knight, jolland: "There's five pounds on you, Hamon. I'm holding on, I think it'll go up. I bought this one from a woman at a well, in Thorn. She cried afterwards. What happened to the lion on your shield?"}
      - {if: hero == countess, text: "He comes round behind the chair. He does not touch you. The flat of the fruit knife goes down your back, from the collar, ticking over the notches."}
      - {if: hero == countess, jolland: "You sit so nicely, Idony. People do remark on it. What's in the coat?"}
      - {if: hero == yeoman, jolland: "You can't read these, can you, Wat? That must be restful. This is from a clerk who sits by a ford. Now, I know where your sisters sleep, but the court only knows what it's told. What's your parish?"}
    choices:
      - {text: "[Lie] A horse trod on it.", if: hero == knight, do: tf_slipped = true, goto: tf_own_paper}
      - {text: "[Lie] It was like that when I bought it.", if: hero == knight, do: tf_slipped = not kn_lied, goto: tf_own_paper}
      - {text: I cut it off when I left my place., if: hero == knight, do: {if: kn_lied, do: [tf_amended += 1, tf_owned = true]}, goto: tf_own_paper}
      - {text: "[Lie] A yardstick. I deal in cloth.", if: hero == countess, do: tf_slipped = co_spine, goto: tf_own_paper}
      - {text: "[Lie] A board, for my spine.", if: hero == countess, goto: tf_own_paper}
      - {text: "[Lie] Whalebone. It is the fashion.", if: hero == countess, do: tf_slipped = co_spine, goto: tf_own_paper}
      - {text: The Saltry tally., if: hero == countess, do: {if: co_spine, do: [tf_amended += 1, tf_owned = true]}, reply: "The knife stops at about the four thousands, and stays there while he breathes.", goto: tf_own_paper}
      - {text: "[Lie] Stoke.", if: hero == yeoman, do: tf_slipped = ye_thorn, goto: tf_own_paper}
      - {text: "[Lie] Thorn.", if: hero == yeoman, goto: tf_own_paper}
      - {text: "[Lie] Withy.", if: hero == yeoman, do: tf_slipped = ye_thorn, goto: tf_own_paper}
      - {text: Nether Clough., if: hero == yeoman, do: {if: ye_thorn, do: [tf_amended += 1, tf_owned = true]}, reply: "He looks at your arms, then, and at your teeth, and writes down a figure. You have seen it done at a horse fair, and you wish that you did not know why.", goto: tf_own_paper}

  tf_own_paper:
    text:
      - {if: tf_slipped and hero == knight, jolland: "\"{kn_lied ? Like that when I bought it | I have left my place, it was sudden},\" she has. You've no gift for this, Hamon. It's like watching a cow on a stair."}
      - {if: tf_slipped and hero == countess, jolland: "You told my man it was a board, for your spine. He was sorry for you. I stopped it out of his wages."}
      - {if: tf_slipped and hero == yeoman, jolland: "It says Thorn. You had a ticket for it. One word, Wat."}
      - {if: tf_owned, jolland: "There. That's been in you since November, like a splinter. Eightpence."}
      - {if: not tf_slipped and not tf_owned, text: "The third paper is no use to him. He squares it with the others, and a little colour has come up out of his collar."}
    call: {scene: tf_reckon, then: tf_ask_toll}

  tf_ask_toll:
    text:
      - if: not tf_backed
        text: Through the wall a chair goes over. The clerk comes in with a slip, and there is something on his cuff.
      - if: not tf_backed
        jolland: That's {hero == yeoman ? Hamon | Wat}'s answer to this next one. So now you must agree with the toll book at Eel Stairs, and with him. If he's lied for you and you tell the truth, it's his back that pays. What are you three to each other?
      - if: tf_backed
        text: Next door a question is asked several times, with pauses. The answer does not vary. The clerk comes in wiping his cuff.
      - if: tf_backed
        jolland: "{hero == yeoman ? Hamon | Wat} is fond of you. It's taken two men to find out how fond. So agree with the toll book at Eel Stairs, and with him, for if he's lied and you don't, I'll have the skin off his back. What are you three to each other?"
    choices:
      - {text: "[Lie] Strangers. We met on the ferry.", do: tf_slipped = told_toll != strangers or not tf_backed, goto: tf_toll_lie}
      - {text: "[Lie] Pilgrims, under one vow.", do: tf_slipped = true, goto: tf_toll_lie}
      - {text: "[Lie] One family, going to a christening.", do: tf_slipped = told_toll != kin or not tf_backed, goto: tf_toll_lie}
      - text: Three carriers, with one master.
        do:
          - if: told_toll == kin or told_toll == strangers
            do:
              - tf_amended += 1
              - tf_owned = true
              - {if: tf_backed, do: [tf_flogged = true, {if: hero == yeoman, do: trust_hamon -= 1, else: trust_wat -= 1}]}
        goto: tf_toll_truth

  tf_toll_lie:
    text:
      - He opens the slip and reads it out, without the accent.
      - {if: hero != yeoman and tf_backed and told_toll == kin, jolland: "\"She's my wife and he's her dad, and it's a lovely baby. You can do the other ear if you like.\""}
      - {if: hero != yeoman and tf_backed and told_toll == strangers, jolland: "\"Never saw them before the ferry. I'd have remembered. You can do the other ear if you like.\""}
      - {if: hero == yeoman and tf_backed and (told_toll == kin or told_toll == strangers), jolland: "\"The book says {told_toll == kin ? one family | strangers}. The book is,\" and then a long gap, \"correct.\" He was sick afterwards. I believe it's his first."}
      - {if: hero != yeoman and not (tf_backed and (told_toll == kin or told_toll == strangers)), jolland: "\"We all carry for the same fellow. I'm not getting hit for it.\""}
      - {if: hero == yeoman and not (tf_backed and (told_toll == kin or told_toll == strangers)), jolland: "\"Three carriers, one paymaster. I know of no reason to say otherwise.\""}
      - {if: not tf_slipped, text: "He lays the slip beside the toll book, and looks from one to the other. The dog eats the pear. He kicks her, not hard, in a place that he knows."}
    call: {scene: tf_reckon, then: tf_ask_paper}

  tf_toll_truth:
    text:
      - {if: tf_flogged, jolland: "Oh, dear. And he stuck to {told_toll == kin ? the christening | never having met you} through all that. Eightpence. Twelve, please, Simon, and tell him who it's from."}
      - {if: tf_flogged, text: "He holds up a finger for quiet. It is a thin wall. {hero == yeoman ? Sir Hamon counts them aloud, and corrects the man at seven. | Wat makes no noise until the eighth.}"}
      - {if: not tf_flogged and tf_owned, jolland: "It isn't what the book has, so that's eightpence. But it's what he says. He didn't hold out for you at all, and you knew he wouldn't. That's what I'd lie awake over."}
      - {if: not tf_owned, jolland: "So he says. We needn't have hit him, then."}
    call: {scene: tf_reckon, then: tf_ask_paper}

  tf_ask_paper:
    text:
      - The last paper is folded small, and tied with {tf_sold ? red | grey} tape.
      - jolland: "{hero == countess ? Hamon | Idony} has signed this. It says you arranged the theft yourself. I offered {hero == countess ? blankets for six | ten sacks of flour}. If I open it, that's a candle. Or you sign one saying it was {hero == countess ? him, and he | her, and she} gets a night in the cage, and this goes in the fire."
    choices:
      - text: Lean, so as to get the light behind it
        once: true
        test: min(accuracy, 13) + random(1, 12) >= 16
        pass:
          reply:
            - {if: tf_sold, text: "There is writing, close and level, and a name at the foot."}
            - {if: not tf_sold, text: "The light comes through as clean as milk."}
        fail:
          do: health -= 10
          reply:
            - You lean an inch too far, and the dog takes your wrist. She does not close her mouth all the way.
            - jolland: That's what she does. I did wonder.
      - text: Open it.
        do: tf_slipped = tf_sold
        goto: tf_paper_opened
      - text: Give me the pen.
        do: [tf_informed = true, {if: hero == countess, do: trust_hamon -= 2, else: trust_idony -= 2}]
        reply:
          - {if: tf_sold, text: "He drops the paper in the brazier. As it uncurls you see the signature."}
          - {if: not tf_sold, text: "He blots your name. Then he undoes the tape, and shows you both sides of a clean sheet."}
          - {if: not tf_sold, jolland: "An hour I was at it, and got nothing. You took, what, a breath? I'll just pop this next door."}
        goto: tf_verdict

  tf_paper_opened:
    text:
      - {if: tf_sold and hero != countess, text: "It is her writing. She has corrected the clerk's spelling, and got him up to twelve sacks."}
      - {if: tf_sold and hero == countess, text: "It is his writing. He has sworn only that you were near the table and are clever. It is quite enough, and he has specified wool."}
      - {if: not tf_sold, text: "He does not move, so you undo the tape yourself. The sheet is blank."}
      - {if: not tf_sold, jolland: "{hero == countess ? He asked me to repeat the six names, and thanked me, and then he looked at the wall. | She told me what the flour was really worth, and where I might store it.} I don't know what you did to deserve it."}
    call: {scene: tf_reckon, then: tf_verdict}

  tf_reckon:
    do: tf_owned = false
    branch:
      - {if: tf_slipped and tf_caught < 3, goto: tf_slip}
      - goto: {do: tf_slipped = false, return: true}

  tf_slip:
    do: tf_slipped = false
    text:
      - cycle:
          - His hand goes out towards the candle, slowly, to give you time. {not hf_retained ? Arguing is eightpence, if you lose.}
          - He licks his thumb, and waits.
          - He draws the candle towards him by its dish.
      - {if: hf_retained, speaker: jolland, first: "You'd like to argue, and anyone else might. But I have your thumb in my book, from Hungerfold. I did explain."}
    choices:
      - text: Talk, before his hand gets there
        if: not hf_retained
        locked: A servant cannot be heard against his master.
        once: true
        test: min(speed, 13) + random(1, 12) >= 16
        pass:
          text: It is both. One led to the other, there was a cousin involved, and a change in the weather. You hear it coming out of you with dates. The clerk, who has to write it down, begs the court to let it stand.
          goto: tf_spared
        fail:
          do: tf_amended += 1
          text:
            - You begin well. He nods, and goes on nodding, and does not interrupt, until you have said a third thing that fits neither.
            - jolland: No, do finish.
          goto: tf_snuffed
      - text: Say it again, and go on saying it
        if: not hf_retained
        locked: A servant cannot be heard against his master.
        once: true
        test: min(defence, 11) + random(1, 12) >= 14
        pass:
          text: He has the constable hold your palm over the flame, and asks four more times. You give the same words in the same order. By the charter, a thing sworn five times over fire is so. There is a smell of supper.
          do: health -= 5
          goto: tf_spared
        fail:
          do: [tf_amended += 1, health -= 10]
          text: He has the constable hold your palm over the flame. At the third asking you would like to say whatever he wants, and ask him what it is. He has moved his chair so as to see your face.
          goto: tf_snuffed
      - text: Find something wrong with his paper
        if: not hf_retained
        locked: A servant cannot be heard against his master.
        once: true
        test: min(accuracy, 13) + random(1, 12) >= 16
        pass:
          text: '"That''s still wet." One corner shines. It is a fair copy, made tonight, and the court can hear only originals. Jolland looks at his clerk, who begins very quietly to cry.'
          goto: tf_spared
        fail:
          do: tf_amended += 1
          text:
            - '"That''s a different ink." He holds it up for you, and turns it, and brings it nearer. It is the same ink.'
            - jolland: Take your time. Try the seal.
          goto: tf_snuffed
      - text: Cough
        if: visited(tf_ham) and not tf_ham_hush
        once: true
        reply:
          - Reeve Bunce, by the door, is taken with an urge to proclaim. He gives the whole assize of bread. By the time he has been stopped he has sat on the paper, and it cannot be found.
        goto: tf_spared
      - text: Throw down the Fair Glove (you will not get it back)
        if: has(tf_glove)
        do: take tf_glove
        reply:
          - It lands among the papers, palm up. The constable has his hat off before he can think. It is the king's hand, and the court that Jolland bought is the king's court.
          - jolland: Put that on the brazier, Simon. When it has finished being honoured.
        goto: tf_spared
      - {text: Watch him do it, goto: tf_snuffed}

  tf_spared:
    text: The hand goes back.
    return: true

  tf_snuffed:
    do: tf_caught += 1
    text:
      - {if: tf_caught == 1, text: "He pinches it out, and smells his fingers. That is the shilling."}
      - {if: tf_caught == 2, text: "The second goes out. The constable turns the iron over, to do the other side."}
      - {if: tf_caught == 3, text: "The third goes out. He goes on by the light of the brazier, for pleasure."}
    return: true

  tf_verdict:
    do:
      - {if: tf_caught == 3 or gold < 8 * tf_amended + 12 * (tf_caught >= 1), do: [tf_sent_for = true, stake -= 1]}
      - gold = gold - 8 * tf_amended - 12 * (tf_caught >= 1)
      - {if: tf_caught >= 2, do: [tf_branded = true, max_health -= 6]}
    text:
      - {if: tf_caught == 0, text: "Three candles are burning. He looks at them for a while, and wipes the fruit knife."}
      - {if: tf_caught == 0 and not tf_informed, jolland: "I don't often have that. I shall think about you."}
      - {if: tf_caught + tf_amended > 0, text: "The bill is {8 * tf_amended + 12 * (tf_caught >= 1)} pence. He goes through your purse himself."}
      - {if: tf_branded, text: "The iron is an F, for false. It goes on the ball of the thumb, and he counts five, slowly, as one does for an egg. That hand will never close as it did."}
      - {if: tf_sent_for and hero == knight, jolland: "The rest I'll have from your six. It's only a matter of moving them down a floor."}
      - {if: tf_sent_for and hero == countess, jolland: "The rest I'll have from Saltry. A penny on the peck. I'll tell them it's from you."}
      - {if: tf_sent_for and hero == yeoman, jolland: "The rest I'll have from Tib. I'll go myself, I like the drive."}
    choices:
      - {text: Get up to go, goto: tf_blame}

  tf_blame:
    text:
      - if: not guessed
        jolland: Sit down. There's still the theft.
      - if: not guessed
        text: They bring in Pinch. {tf_told_thief == truth ? You gave them his name at noon. | {tf_pinch == shod ? He was under the stage, and would have got away but for the squeak. | The dogs followed his feet.}} The shutters are opened. Below, thirty players stand in the snow by six wagons, and a man with a torch.
      - if: not guessed
        jolland: The hand that took, or the house that received. It's the boy's thumb, or the wagons and all that's in them. There's a baby, but we'd take that out. The injured party chooses, and if you won't, it's both.
      - if: guessed
        jolland: Sit down. There's still the theft.
      - if: guessed
        text: They bring in Pinch, who very nearly saved three hundred lives at noon. Under the window thirty players stand by six wagons, and a man is lighting a torch.
      - if: guessed
        jolland: You don't look like a person who's glad to have it back. Still, you're the injured party, so choose. The boy's thumb, for taking it, or the wagons and all that's in them, for receiving. We'd lift the baby out. If you won't say, it's both.
      - {if: has(tf_glove), jolland: "Not the Glove. That excuses a witness one answer. It pays no bill and stops no sentence."}
      - {if: tf_told_thief == dragon or tf_told_thief == hare, jolland: "You did say a {tf_told_thief == dragon ? dragon | hare}, at noon. You'd only be consistent."}
      - {if: visited(tf_kn_dob), text: "Dob Lean has put his bolsters round his two youngest."}
      - {if: visited(tf_co_gown), text: "Wilf is holding your mother's train out of the slush. You cannot stop costing it. The wagons are sixty pounds, and there is no figure for a thumb."}
      - {if: hero == yeoman, text: "You have seen a winter out of doors go through a family. You have also tried to do a day's work with a bad thumb."}
      - pinch: It's all right. Tell him, it's not me you want. We're friends, us.
    choices:
      - {text: The boy., do: fair_blame = pinch, goto: tf_thumb}
      - {text: The wagons., do: fair_blame = players, goto: tf_wagons}

  tf_thumb:
    text:
      - jolland: Say it to him, please.
      - You say it to him. Pinch thinks that it is part of a plan. He winks, and puts his hand on the block himself, and he is still looking at you to see what the plan is.
      - It is done with the pie-judge's knife, and takes two goes.
      - jolland: Thank the court, Pinch. No, I can wait.
    choices:
      - {text: Carry him to the foundling house, reply: "He weighs about as much as the roll. At the gate he asks to be put down, and will not have it be you that knocks.", goto: tf_sunrise}

  tf_wagons:
    text:
      - jolland: From the window, please. So they can hear.
      - if: hero == knight
        text: You give it in your parade voice, having no other. They may fetch nothing out. Canvas goes first, then ninety years of wings and crowns, then the bedding. The man with the torch looks up to see if he has done it right. An old woman who played Eve has come out in one shoe.
      - if: hero == countess
        text: You call it down, and have to repeat it. They may fetch nothing. The canvas goes, and ninety years of wings and crowns, and then the bedding, which you had left out of the valuation. The Pageant Master gives no notes. An old woman who played Eve is standing in one shoe.
      - if: hero == yeoman
        text: "You call it down. The man lights the upwind wagon, and has no need to do the rest. They are let fetch nothing: ninety years of wings and crowns, the bedding, a pot with tomorrow's dinner in it. An old woman who played Eve has come out in one shoe."
      - pinch: I'd have said me. If you'd asked. I would have.
      - He has both thumbs inside his fists. It is the second of February, and coming on to freeze.
    choices:
      - {text: Go down, reply: "They are standing as close to the fire as they can, while it lasts. They make room for you. They have not worked out whose voice it was.", goto: tf_sunrise}
