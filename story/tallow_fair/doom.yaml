scenes:
  tf_dusk:
    place: pageant_yard
    text:
      - if: hero == knight and not guessed
        first: Dusk. The Pageant Yard has two thousand candles and one gate. Heaven has a wheel off; Hell is a mouth twelve feet high, with a hinge that you would not stand under. The company's six wagons are behind, with children at the flaps. The dancers along the rope have been chosen by weight.
      - if: hero == knight and guessed
        first: At dusk the Pageant Yard is full of the sworn, who have paid a halfpenny to see people judged. Hell is a mouth twelve feet high, with the players' six wagons behind it and their children at the flaps. Heavy men are dancing along the rope. You are about to recover a death warrant, from a sense of duty.
      - if: hero == countess and not guessed
        first: At dusk two thousand candles are lit in the Pageant Yard. Heaven, which has a wheel off, is tin. The money has gone on Hell, a mouth twelve feet high. Behind are six wagons, with washing out and children at the flaps, and you realise that the company has no other address. Large dancers line the rope.
      - if: hero == countess and guessed
        first: If he reads it out at dusk, they will laugh, and Tripp will buy more sheepskin. So you attend. Hell is twelve feet high and has all the money in it; the company lives behind, in six wagons, with its washing and its children. Large dancers line the rope.
      - if: hero == yeoman and not guessed
        first: Dusk, and two thousand candles in the Pageant Yard, all leaning east. It is forty paces to Hell, a mouth twelve feet high, and fifty to Heaven, which has a wheel off. Behind them the players' children are being given their tea, in six wagons. Some very big lads are dancing along the rope.
      - if: hero == yeoman and guessed
        first: Dusk. They have built Hell in the Pageant Yard, twelve feet high, and folk who signed this morning are holding up their little ones to see it. The players' own are having tea behind, in six wagons. Some big lads are dancing along the rope.
      - later: The trumpeter is wetting his lips.
    choices:
      - {text: Report as a damned soul, if: tf_casting, locked: You have no friend in the cast., goto: tf_audition}
      - {text: Lift the plank behind Hell, if: tf_back_way, locked: You know of no back way., goto: tf_kennel}
      - {text: "Go in by the front, through the dancers", goto: tf_dance}
      - {text: "Let him read it out, and use the hour for one more errand. You will leave the fair late.", if: not early, goto: tf_cross}

  tf_dance:
    text:
      - A big smiling man in ribbons bars the rope. By the custom of the fair you may cap his rhyme and pass, or else you dance. This year's rhyme is against the king, and Jolland's clerk is standing by to see who finishes it.
      - {if: not tf_marked, text: "To be written down is a shilling in court tonight, and a step nearer the iron. What you cannot pay is had from your own people."}
      - {if: tf_tell, text: "He is jigging on the spot, hung with bells from knee to ankle, in perfect silence."}
    choices:
      - {text: "Cap the rhyme, and be written down for it", goto: tf_couplet}
      - text: Pick him up and put him somewhere else
        test: min(strength, 13) + random(1, 12) >= 16
        pass: {text: "You hang him on Heaven by his ribbons. The rest think it over, and you walk up the steps.", goto: tf_doom}
        fail: {do: health -= 8, text: "He is lined with something. He picks you up instead, and serves you into the ring like a ball.", goto: tf_brawl}
      - {text: Join the ring, reply: "It closes. Some of the dancers have brought cudgels, and the rest have not noticed.", goto: tf_brawl}

  tf_couplet:
    text:
      - '"I lent the king my barley, I lent it by the rick. I went to him for payment, and he handed me a..."'
    riddle:
      answers: [stick, tally stick, hazel stick]
      hints: [Everyone in the queue is holding one., It rhymes with rick.]
      right: tf_capped
      wrong: tf_uncapped

  tf_capped:
    text: The whole yard roars it with you, and he has to lift the rope. Out of four hundred, the clerk takes one name. You climb on stage by the front steps, with every devil in Hell waiting for you.
    do: tf_marked = true
    goto: tf_doom

  tf_uncapped:
    text: The yard groans. You are in the ring before you see the cudgels. Half the dancers are honest, and have not seen them yet.
    goto: tf_brawl

  tf_brawl:
    battle:
      encounter: mummers_brawl
      twists: {knows_tell: tf_tell}
      report: {revellers_hurt: tf_hurt}
      win: tf_brawl_won
      lose: tf_danced
      flee: tf_too_late

  tf_brawl_won:
    text:
      - The big man sits against a wheel, holding his nose.
      - {if: tf_hurt == 0, text: "The honest dancers think it the best figure they have ever been in."}
      - {if: tf_hurt > 0, text: "A girl in a hare mask is being helped away. She keeps asking what she did."}
    choices:
      - {text: Go up the steps, do: tf_hurt = 0, goto: tf_doom}

  tf_danced:
    do: [tf_marked = true, "health = max(health, max_health / 2)"]
    text:
      - They dance you until your feet are not touching, and hold you up by the ears for Jolland's clerk, who writes you down for affray. Then they swing you three times and let go. You land on the stage, at the feet of a small man in white paint.
    goto: tf_doom

  tf_audition:
    text:
      - The Pageant Master, a small man in white paint, is lying down with a cloth over his eyes and four large dancers round him.
      - pageant_master: The new soul? You are about to burn for ever. Tell me what you did, and make it true. I can't abide acting.
    choices:
      - text: I left my post.
        if: hero == knight
        reply:
          - '"There is a sick man behind a door. The bottom bolt sticks unless it is lifted. I ran, and I did not tell anyone about the bolt."'
          - pageant_master: Oh, that's horrid. No expression at all. Keep the bolt.
        goto: tf_cast
      - text: I was glad to get in the boat.
        if: hero == countess
        reply:
          - '"There was a whole town going to be besieged, and one seat in the boat. I argued, for the look of it. And when the oars began I thought, good."'
          - pageant_master: Yes. Chin just so, as if it were our fault. Lovely.
        goto: tf_cast
      - text: I bit the other onion.
        if: hero == yeoman
        reply:
          - '"Our Tib gave me two, one for eating and one for having. She went without for it. And I bit the having one, and I wasn''t even that hungry. I''ve kept it that side down ever since."'
          - pageant_master: I asked for a sin and he gives me a vegetable, and look at me, I'm in floods.
        goto: tf_cast
      - text: I know what your List of the Damned is for, and I have come to fetch it back.
        if: guessed
        reply:
          - pageant_master: No, no. Too quiet, and I don't follow the plot. But do keep that face.
        goto: tf_cast

  tf_cast:
    do: health = max_health
    text:
      - The company put you in a flame-coloured sack, and share their supper with you, thirty people round one pot. Then you are prodded up a ladder.
      - {if: hero == knight, text: "You close up the damned and get them in step. It is thought the most chilling thing in the play."}
      - {if: hero == countess, text: "You go under Avarice. The coat makes you a very square soul, and a woman tells her child that this is what comes of it."}
      - {if: hero == yeoman, text: "You have your bow down the leg of the sack, which gives you a fine tormented walk."}
      - The Pageant Master draws breath for the first name, and finds a damned soul holding the other end of the roll.
      - pageant_master: That is not your mark. Devils!
    goto: tf_doom

  tf_kennel:
    text: The plank lifts. In the dark a great many hired mastiffs are sitting with their collars tied together in threes, to play Cerberus. The knots are not good.
    choices:
      - {text: Bowl a pie to the far end, if: has(pie), locked: You have no pie., do: take pie, reply: Cerberus goes after it in several directions., goto: tf_gullet}
      - {text: Send Bishop in to have a word, if: has_dog, reply: "Bishop lowers his head and looks at them. Presently they are all in one corner, like ewes.", goto: tf_gullet}
      - text: Cross by the beam overhead, at a run
        test: min(speed, 12) + random(1, 12) >= 15
        pass: {text: "They follow you along underneath, three abreast, and are brought up short by a post.", goto: tf_gullet}
        fail: {do: health -= 6, text: "It has been greased, for the Fall of Lucifer. You do the Fall.", goto: tf_mastiffs}
      - {text: Go through them, goto: tf_mastiffs}

  tf_mastiffs:
    battle: {encounter: loose_mastiffs, win: tf_gullet, lose: tf_mauled, flee: tf_dance}

  tf_mauled:
    do: [max_health -= 3, "health = max(health, max_health / 2)"]
    text:
      - One of them gets your calf and keeps some of it. You will know about wet weather for the rest of your life. You go out through Hell's teeth on your hands and knees, with Cerberus attached, to the best round of applause so far.
    goto: tf_doom

  tf_gullet:
    text:
      - first: Inside, Hell is lath and sacking, with a stool for the prompter. Between the teeth you can see the back of the Pageant Master, and the roll in his belt.
        later: The trumpeter stands up.
    choices:
      - {text: Look in the prompt-book, if: not visited(tf_book), call: tf_book}
      - text: Wait for the trumpet, and go out over the tongue
        do: tf_backstage = true
        reply:
          - {if: hero == knight, text: "It is a door of a kind, and you know to the breath when to open one."}
          - {if: hero == countess, text: "You were taught how to enter a room. Chin level, pause on the threshold, and let them come to you."}
          - {if: hero == yeoman, text: "You lie along the tongue as you would for duck. There is a draught from the throat, slightly left to right."}
          - In ninety years of the Doom nobody has ever come out of Hell. Two thousand people scream with joy.
          - pageant_master: Who is that? Who's that in my light?
        goto: tf_doom

  tf_book:
    secret: The Captain's speeches
    do: clue_script = true
    text:
      - {if: hero == yeoman, text: "A small devil reads it to you, for the practice."}
      - After Noah comes a part headed LAMMAS. Here is her famous story of the bailiff who took her bed at Michaelmas, with (PAUSE) after it. The part is marked paid on the ninth of July.
      - if: hero == countess and not guessed
        text: July comes before Michaelmas. Whoever ordered the grievance must have ordered the bailiff too. So this rebellion has been bought, like a bridge, by a person who wants certain people angry and written down, and you have been his clerk. It is still the only thing that will lift the siege. You would very much like to know what he gets.
      - {if: hero != countess and not guessed, text: "Her wrongs were written down three months before she had them."}
      - {if: guessed, text: "So the anger was ordered along with the ink. There is a note in the margin, to leave time for cheering."}
    return: true

  tf_doom:
    do: tf_hours = 9
    battle:
      encounter: pageant_master
      twists: {knows_tell: tf_tell, from_backstage: tf_backstage}
      report: {revellers_hurt: tf_hurt}
      win: tf_curtain
      lose: tf_damned

  tf_curtain:
    do: [tf_act = 2, give oath_roll, max_health += 6, health += 6, fair_unbloodied = tf_hurt <= 1, tf_hurt = 0, tf_backstage = false]
    text:
      - if: not guessed
        text: He falls in three stages, and comes to rest facing the front. You take the roll out of his belt.
      - if: guessed
        text: He dies twice, and lies still. The roll is in his belt, a foot from a lit candle. You give the draught every chance, and then pick it up.
      - {if: visited(tf_lines), text: "High above, Oddy delivers all nine of God's lines without a single price."}
      - {if: not visited(tf_lines), text: "High above, God, who is a pieman, gets as far as Alpha. After a long silence he adds that they are fourpence each. Two dozen foundlings watch him be laughed at."}
      - Hell's upper jaw, which is on fire, begins to come down on the Pageant Master.
    choices:
      - {text: Get your shoulder under it (+1 strength), do: strength += 1, reply: "You hold it until he has crawled clear, and through two bows.", goto: tf_notices}
      - {text: Whisk him out by the heels (+1 speed), do: speed += 1, reply: He waves as he goes., goto: tf_notices}
      - {text: Cut the one rope that will swing it wide (+1 accuracy), do: accuracy += 1, reply: It takes out Purgatory instead., goto: tf_notices}
      - {text: Cover him and take the sparks (+1 defence), do: defence += 1, reply: '"How does it look from the front?" he asks.', goto: tf_notices}

  tf_notices:
    do: give card_smoke
    text:
      - {if: fair_unbloodied, text: "The crowd has seen you pick the hired men out of its midst and leave its aunts standing. It shouts for the Captain."}
      - {if: not fair_unbloodied, text: "The cheering thins as people see who is not getting up. They carry the hurt out on the clouds."}
      - if: not guessed
        pageant_master: Best house I ever had. Take the smoke pot, you've no idea how to make an exit.
      - if: guessed
        pageant_master: List of the Damned, I was going to call it. You needn't look like that, dear, it's only a title. Have the smoke pot.
    goto: tf_crewe

  tf_crewe:
    place: pageant_yard
    text:
      - if: hero == knight
        pageant_master: What a presence you have, dear, and you do nothing with it. I only wanted her back. Your Captain! Twenty years my Noah's wife, until a man with a cold bought a set of speeches, and carted her off to say them.
      - if: hero == countess
        pageant_master: I only wanted her back. Your Captain, dear. Twenty years she was my Noah's wife, at fourpence. Then a man with a cold buys a set of speeches, and her to say them, and never even haggles.
      - if: hero == yeoman
        pageant_master: What an eye, dear! Could you do it twice nightly? I only wanted her back. Your Captain was my Noah's wife for twenty years, till a man with a cold bought some speeches and took her off to say them.
      - Constables are pushing through the crowd. There is time for one question.
    choices:
      - {text: '"We have kept the stick." People weep at that. Who is she?', if: not knows_marget, goto: tf_marget}
      - {text: May I see those speeches?, if: not visited(tf_book), call: tf_book, goto: tf_summons}
      - text: "{guessed_king ? What was he like, the one who sent the orders? | Who was the man with the cold buying for?}"
        reply:
          - pageant_master: Some lord who fancies the throne, one assumes. He sent notes. Rather good ones, damn him. I had a passage calling for the king's blood and it came back marked "No, they must only ask."
          - {if: guessed_king and hero == knight, text: "You ask if there was anything else in the margin. It hoped that the players were getting enough to eat. You had been getting on so well with other theories."}
        goto: tf_summons

  tf_marget:
    do: knows_marget = true
    text:
      - pageant_master: Does she drop her voice for it? I told her to. Marget Dunnock. Bad feet, never late. Her mother starved the first winter, and she went on that night and got her laughs. She's stopped acting it, hasn't she? Tell her she's rushing the end.
    goto: tf_summons

  tf_damned:
    do: [gold /= 2, tf_hurt = 0, tf_backstage = false]
    text:
      - if: hero == knight
        text: The devils fork you into Hell, take what they like from your purse, and mount a guard, on your chest. He reads the roll, with voices. Jolland's clerk has forty names down when the wagon catches fire and the Reeve impounds the script. Each was in your charge.
      - if: hero == countess
        text: The devils fork you into Hell, halve your purse, and sit on you. He reads the roll, doing voices, and gets the amounts wrong. Jolland's clerk has taken down forty names when the wagon catches fire, and the Reeve impounds the script.
      - if: hero == yeoman
        text: The devils fork you into Hell like wet hay, go through your purse, and sit on you. So you hear at last what you have been carrying. He does voices. Jolland's clerk has forty names when the wagon catches fire, and the Reeve takes the script.
      - Jolland's men are at those forty doors before morning, to mention what else is owed.
    goto: tf_ashes

  tf_too_late:
    place: pageant_yard
    do: [late = true, early = false, tf_hours = 9]
    text:
      - You reach the yard at the hundredth name. He does voices. Each lender is pointed out by a devil, and the neighbours howl. Bess Arkle, two pounds, has been hoisted on a fork with her skirt over her head.
      - It is Tripp who stops it. He climbs on the stage in his muffler, and takes hold of the roll, and goes on holding it while the hired men kick him. It gets laughs for quite a long time.
    choices:
      - {text: Get through to him, reply: '"Is it creased?" he says.', goto: tf_ashes}

  tf_ashes:
    do: [tf_act = 2, give oath_roll, max_health += 6, "health = max(health, max_health / 2)"]
    text:
      - The roll is handed back to you, with greasepaint on it. By now the yard has begun pelting those who were read out, and has run out of soft things. Bess Arkle is down by the wheel of Heaven, with her arms over her head.
    choices:
      - {text: Go through them and pick her up (+1 strength), do: strength += 1, goto: tf_summons}
      - {text: Get her under the wagon between volleys (+1 speed), do: speed += 1, goto: tf_summons}
      - {text: "Throw one back, at the man who started it (+1 accuracy)", do: accuracy += 1, goto: tf_summons}
      - {text: Stand over her until they tire (+1 defence), do: defence += 1, goto: tf_summons}

  tf_summons:
    text:
      - if: not hf_retained
        reeve_bunce: Oyez. There's been a theft, so there's to be a court. You three are wanted at the Moot Hall by curfew, as witnesses. Only as witnesses. I asked him, and he smiled.
      - if: hf_retained
        reeve_bunce: Oyez. There's to be a court, about the theft, and you three are witnesses. Moot Hall, by curfew. He says you're to use the servants' door. There isn't one, he's having it knocked through.
      - A bargeman at the gate has been waiting for the noise to stop.
    choices:
      - {text: Ask him for news of the river, call: es_news, goto: tf_river_heard}

  tf_river_heard:
    choices:
      - {text: Go back to the Cross, goto: tf_cross}
