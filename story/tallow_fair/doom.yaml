scenes:
  tf_audition:
    text:
      - The Pageant Master, a small man in white paint, is lying on the stage with a cloth over his eyes and four large dancers round him. The roll is nowhere in sight. He will have it with him in the play.
      - pageant_master: Next. You are about to burn for ever. Tell me what you did, and be heard at the back. If I take you, you go straight on.
    choices:
      - text: Give me the roll, or else.
        once: true
        reply:
          - pageant_master: No, no. You're threatening me. It's all in the throat. Every soul today has done that one. Something of your own, please.
      - text: I left my post.
        if: hero == knight
        reply:
          - “There is a sick man behind a door,” you say. “The bottom bolt sticks unless it is lifted. I ran, and I did not tell anyone about the bolt.”
          - pageant_master: Oh, that's horrid. No expression at all. Keep the bolt.
        goto: tf_cast
      - text: I was glad to get in the boat.
        if: hero == countess
        reply:
          - “I argued, for the look of it. There was a whole town going to be besieged, and one seat in the boat. And when the oars began I thought, good.”
          - pageant_master: Yes. Chin just so, as if it were our fault. Lovely.
        goto: tf_cast
      - text: I bit the other onion.
        if: hero == yeoman
        reply:
          - “Our Tib gave me two, one for eating and one for having. She went without for it. And I bit the having one, second night out, and I wasn't even that hungry. I've kept it that side down ever since.”
          - pageant_master: I asked for a sin and he gives me a vegetable, and look at me, I'm in floods.
        goto: tf_cast
      - {text: I need to rest and prepare., goto: tf_yard}

  tf_cast:
    text:
      - They put you in a flame-coloured sack. Night falls, the yard fills, and you are prodded up a ladder into the light of two thousand candles.
      - if: hero == knight
        text: You are fourth in a line of the damned, behind a usurer. You close them up and get them in step. It is thought the most chilling thing in the play.
      - if: hero == countess
        text: You are to go under Avarice. You have not taken off the coat, so you make a very square soul, and a woman in front tells her child that this is what comes of it.
      - if: hero == yeoman
        text: You have your bow down the leg of the sack, which gives you a fine tormented walk. You are warm right through, after four months, and a devil has to tell you to stop smiling.
      - The Pageant Master unrolls the roll, draws breath for the first name, and finds a damned soul holding the other end.
      - pageant_master: That is not your mark. Devils!
    goto: tf_doom

  tf_plank:
    branch:
      - {if: visited(tf_gullet), goto: tf_gullet}
      - goto: tf_kennel

  tf_kennel:
    text: The plank lifts. In the dark beyond it a great many mastiffs are sitting with their collars tied together in threes, to play Cerberus. The knots are not good.
    choices:
      - {text: Bowl a pie to the far end, if: has(pie), locked: Oddy sells them in the yard., do: [take pie, gold += 6], reply: "Cerberus goes after it in several directions. In the straw where they lay are six pennies, and part of a purse.", goto: tf_gullet}
      - {text: Send Bishop in to have a word, if: has_dog, do: gold += 6, reply: "Bishop lowers his head and looks at them. Presently they are all in one corner, like ewes. You find sixpence in the straw.", goto: tf_gullet}
      - {text: Go through them, goto: tf_mastiffs}
      - {text: Lower the plank, goto: tf_yard}

  tf_mastiffs:
    battle: {encounter: loose_mastiffs, win: tf_gullet, flee: tf_yard}

  tf_gullet:
    text: Inside, Hell is lath and sacking, with a stool for the prompter. Between the teeth you can see the back of the Pageant Master, and the roll in his belt.
    choices:
      - {text: Look in the prompt-book, if: not visited(tf_book), call: tf_book}
      - text: Wait for the trumpet, and go out over the tongue
        do: tf_backstage = true
        reply:
          - if: hero == knight
            text: You wait behind the teeth with your back to the wall. It is a door of a kind, and you know to the breath when to open one.
          - if: hero == countess
            text: You were taught how to enter a room by a woman who had seen it done at court. Chin level, pause on the threshold, and let them come to you.
          - if: hero == yeoman
            text: You lie along the tongue as you would for duck, and let your eyes get used to the light. There is a draught from the throat, slightly left to right.
          - In ninety years of the Doom nobody has ever come out of Hell. Two thousand people scream with joy.
          - pageant_master: Who is that? Who's that in my light?
        goto: tf_doom
      - {text: Slip out and rest first, goto: tf_yard}

  tf_book:
    secret: The Captain's speeches
    text:
      - if: hero == yeoman
        text: One page has a drawing of a straw mask. A small devil, waiting to go on, reads it to you for the practice.
      - After Noah comes a part headed LAMMAS. It is the Captain's speeches, word for word. “They cut a stick and called it bread.” Here is her famous story of the bailiff who took her bed at Michaelmas, with (PAUSE) after it.
      - The part is marked paid on the ninth of July. That is nearly three months before Michaelmas. Somebody wrote down her wrongs before she had them.
    return: true

  tf_doom:
    battle:
      encounter: pageant_master
      twists: {knows_tell: tf_tell, from_backstage: tf_backstage}
      report: {revellers_hurt: tf_hurt}
      win: tf_curtain

  tf_curtain:
    do: [tf_act = 2, give oath_roll, max_health += 6, health += 6, fair_unbloodied = tf_hurt <= 1, tf_hurt = 0, tf_backstage = false]
    text:
      - He falls in three stages, and comes to rest facing the front. You take the roll out of his belt. Hell's upper jaw, which has been on fire for some time, begins to come down on him.
      - if: visited(tf_lines)
        text: High above, Oddy the pieman delivers all nine of God's lines without a single price.
      - if: not visited(tf_lines)
        text: High above, God, who is played by a pieman, says that he is Alpha, and after a long silence that they are fourpence each.
    choices:
      - {text: Get your shoulder under the jaw (strength), do: strength += 1, reply: "You hold it until he has crawled clear, and through two bows.", goto: tf_notices}
      - {text: Cover him and take the sparks (defence), do: defence += 1, reply: "It is mostly sacking. From underneath you he asks how it looks from the front.", goto: tf_notices}

  tf_notices:
    do: give card_smoke
    text:
      - if: fair_unbloodied
        text: The crowd has seen you pick twenty hired men out of its midst and leave its aunts standing. They are shouting the Captain's name, and then somebody finds out yours.
      - if: not fair_unbloodied
        text: The cheering thins as people see who is not getting up. They carry the hurt out on the clouds. The queue will form again tomorrow, but it will not sing.
      - if: hero == knight
        text: You have stood before bigger crowds than this, but they were always looking just past you, at the king. You take a step to the side, to give them a clear view of him, and the eyes come with you.
      - if: hero == countess
        text: You find that you have curtsied, to the depth proper for a bishop. Then you sit down on a cloud and count the names, twice, with the yard still roaring. None of them is scorched.
      - if: hero == yeoman
        text: You go round the stage getting your arrows back, and apologise to a devil who is sitting on one. This is taken for a comic bit. Somebody throws a bun, and you go round again in case there are more.
      - pageant_master: Best house I ever had. Take the smoke pot, you've no idea how to make an exit.
    goto: tf_crewe

  tf_crewe:
    place: pageant_yard
    text:
      - speaker: pageant_master
        first: I'd never have read it, you know. I only wanted her back. Your Captain, dear, who did you think? Twenty years she played Noah's wife for me. Then a man with a cold buys a set of speeches at fourpence a page, and takes her off in a cart to say them. Does anybody ask who wrote them?
        later: Come in on the left, it's your better side.
    choices:
      - text: What is the Captain's real name?
        if: not knows_marget
        once: true
        reply:
          - pageant_master: I was paid a shilling extra not to say. Nobody has given me a reason to be indiscreet. Nobody has so much as mentioned the writing.
      - {text: '"We have kept the stick." People weep at that.', if: not knows_marget, goto: tf_marget}
      - {text: I've seen the date in your prompt-book., if: visited(tf_book) and not knows_marget, reply: He asks what you thought of the pause. You say that it was the right length., goto: tf_marget}
      - {text: May I see the prompt-book?, if: not visited(tf_book), call: tf_book}
      - text: Who was the man with the cold buying for?
        once: true
        reply:
          - pageant_master: Some lord who fancies the throne, one assumes. He sent notes. Rather good ones, damn him. I had a passage calling for the king's blood and it came back marked "No, they must only ask."
      - {text: Leave him to his bruises, goto: tf_yard}

  tf_marget:
    do: knows_marget = true
    text:
      - pageant_master: Does she drop her voice for it? She does. I told her to. Oh, you may as well have it, you're the only one who's noticed.
      - pageant_master: Her name's Marget Dunnock. Bad feet, never late. Her mother starved the first winter, before the loans, and she went on that night and got her laughs. I wrote that part too near the bone. She's stopped acting it, hasn't she? Tell her she's rushing the end.
    goto: tf_yard
