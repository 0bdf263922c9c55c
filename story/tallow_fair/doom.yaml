scenes:
  tf_audition:
    text:
      - A small man in white paint is lying on the stage with a cloth over his eyes.
      - pageant_master: Next. You are about to burn for ever. Tell me what you did, and be heard at the back. If I take you, you go straight on.
    choices:
      - text: Give me the roll, or else.
        once: true
        reply:
          - pageant_master: No, no. You're threatening me. It's all in the throat. Every soul today has done that one. Something of your own, please.
      - text: I left my post.
        if: hero == knight
        reply:
          - You say that there is a sick man behind a door, and that the bottom bolt sticks unless it is lifted, and that you did not tell anyone about the bolt before you ran.
          - pageant_master: Oh, that's horrid. No expression at all. Keep the bolt.
        goto: tf_cast
      - text: I was glad to get in the boat.
        if: hero == countess
        reply:
          - You say that you argued, for the look of it. There was a whole town behind that wall and one seat, and when the oars began you thought, good.
          - pageant_master: Yes. Chin just so, as if it were our fault. Lovely.
        goto: tf_cast
      - text: I bit the other onion.
        if: hero == yeoman
        reply:
          - You say that one was for eating and one for having. Your sister went without so that you could have it. It was the second night, and you were not even very hungry. You have kept it with that side down ever since.
          - pageant_master: I asked for a sin and he gives me a vegetable, and look at me, I'm in floods.
        goto: tf_cast
      - {text: I need to rest and prepare., goto: tf_yard}

  tf_cast:
    text:
      - They put you in a flame-coloured sack. Night falls, the yard fills, and you are prodded up a ladder into the light of two thousand candles.
      - The Pageant Master unrolls the roll, draws breath for the first name, and finds a damned soul holding the other end.
      - pageant_master: That is not your mark. Devils!
    goto: tf_doom

  tf_plank:
    branch:
      - {if: visited(tf_gullet), goto: tf_gullet}
      - goto: tf_kennel

  tf_kennel:
    text: The plank lifts. In the dark beyond it a great many mastiffs are sitting in threes, with their collars tied together. The knots are not good.
    choices:
      - {text: Bowl a pie to the far end, if: has(pie), locked: Oddy sells them in the yard., do: [take pie, gold += 6], reply: "Cerberus goes after it in several directions. In the straw where they lay are six pennies, and part of a purse.", goto: tf_gullet}
      - {text: Send Bishop in to have a word, if: has_dog, do: gold += 6, reply: "Bishop lowers his head and looks at them. Presently they are all in one corner, like ewes. You find sixpence in the straw.", goto: tf_gullet}
      - {text: Go through them, goto: tf_mastiffs}
      - {text: Lower the plank, goto: tf_yard}

  tf_mastiffs:
    battle: {encounter: loose_mastiffs, win: tf_gullet, flee: tf_yard}

  tf_gullet:
    text: Inside, Hell is lath and sacking, with a stool for the prompter. Between the teeth you can see the back of the Pageant Master, and the roll in his belt. The dogs will be no more trouble.
    choices:
      - {text: Look in the prompt-book, if: not visited(tf_book), call: tf_book}
      - text: Wait for the trumpet, and go out over the tongue
        do: tf_backstage = true
        reply:
          - In ninety years of the Doom nobody has ever come out of Hell. Two thousand people scream with joy.
          - pageant_master: Who is that? Who's that in my light?
        goto: tf_doom
      - {text: Slip out and rest first, goto: tf_yard}

  tf_book:
    secret: The Captain's speeches
    text:
      - if: hero == yeoman
        text: One page has a drawing of a straw mask. A small devil, waiting to go on, reads it to you for the practice.
      - After Noah comes a part headed LAMMAS. “They cut a stick and called it bread.” Here is the bailiff who took her bed at Michaelmas, whom the whole queue can tell you about, with (PAUSE) after him.
      - It is marked paid on the ninth of July, eleven weeks before he took the bed.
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
        text: High above, a great warm voice delivers nine lines without a single price.
      - if: not visited(tf_lines)
        text: High above, God says that he is Alpha, and after a long silence that they are fourpence each.
    choices:
      - {text: Get your shoulder under the jaw, do: strength += 1, reply: "You hold it until he has crawled clear, and through two bows.", goto: tf_notices}
      - {text: Cover him and take the sparks, do: defence += 1, reply: "It is mostly sacking. From underneath you he asks how it looks from the front.", goto: tf_notices}

  tf_notices:
    do: give card_smoke
    text:
      - if: fair_unbloodied
        text: The crowd has seen you pick twenty hired men out of its midst and leave its aunts standing. They are shouting the Captain's name, and then somebody finds out yours.
      - if: not fair_unbloodied
        text: The cheering thins as people see who is not getting up. They carry the hurt out on the clouds. The queue will form again tomorrow, but it will not sing.
      - if: hero == knight
        text: You have never been looked at before. People have always looked just past you, at him.
      - if: hero == countess
        text: You find that you have curtsied, to the depth proper for a bishop.
      - if: hero == yeoman
        text: You go round the stage getting your arrows back. This is taken for a comic bit.
      - pageant_master: Best house I ever had. Take the smoke pot, you've no idea how to make an exit.
    goto: tf_crewe

  tf_crewe:
    place: pageant_yard
    text:
      - speaker: pageant_master
        first: I'd never have read it, you know. I only wanted her back. Twenty years my Noah's wife, and a man with a cold takes her off in a cart, and now I hear my own words quoted at me by maltsters. Fourpence a page. Does anybody ask who wrote them?
        later: Come in on the left, it's your better side.
    choices:
      - text: Who is she?
        if: not knows_marget
        reply:
          - pageant_master: I was paid a shilling extra not to say. Nobody has given me a reason to be indiscreet. Nobody has so much as mentioned the writing.
      - {text: '"We have kept the stick." People weep at that.', if: not knows_marget, goto: tf_marget}
      - {text: I've seen the date in your prompt-book., if: visited(tf_book) and not knows_marget, reply: He asks what you thought of the pause. You say that it was the right length., goto: tf_marget}
      - {text: May I see the prompt-book?, if: not visited(tf_book), call: tf_book}
      - text: Who was the man with the cold buying for?
        reply:
          - pageant_master: Some lord who fancies the throne, one assumes. He sent notes. Rather good ones, damn him. I had a passage calling for the king's blood and it came back marked "No, they must only ask."
      - {text: Leave him to his bruises, goto: tf_yard}

  tf_marget:
    do: knows_marget = true
    text:
      - pageant_master: Does she drop her voice for it? She does. I told her to.
      - pageant_master: Marget Dunnock. Bad feet, never late. Her mother starved the first winter, before the loans, and she went on that night and got her laughs. I wrote that part too near the bone. She's stopped acting it, hasn't she? Tell her she's rushing the end.
    goto: tf_yard
