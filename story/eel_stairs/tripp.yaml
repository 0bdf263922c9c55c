# Master Tripp: the enlisting, the week's orders, and a bench where he can always be found.
vars:
  es_sent_home: {start: false, help: Twenty pence went home from Eel Stairs.}
  es_heard_captain: {start: false, help: The hero heard the Captain give one speech twice.}
scenes:
  es_enlisting:
    place: stairs_quay
    text:
      - if: hero == knight
        text: Master Tripp is recruiting, under an upturned boat. The recruit has been brought in his bed, by four men, any one of whom you would have taken. Tripp is guiding his hand.
      - if: hero == countess
        text: Under an upturned boat Master Tripp is helping an old man to sign, in bed. Four men are holding the bed. They have carried it from the next parish, and are not asked their names.
      - if: hero == yeoman
        text: Master Tripp has found the one spot out of the wind, under an upturned boat. You take the bed in front of it for a funeral, and have your hat off, until the old man in it is given a pen.
      - if: signers < 2
        tripp: Forty pounds, was it? Just there, where I've made a little cross. Welcome to the army. Next?
      - if: signers >= 2
        tripp: Forty pounds? By the little cross, and welcome to the army. Oh, here's my best carrier, I'll be with you directly. I've been showing people the paw. Next?
    goto: es_enlisting_jankin
  es_enlisting_jankin:
    text:
      - jankin: Jankin Straw. I can lift a cow. I don't want paying.
      - tripp: And what does the king owe you, Jankin?
      - Jankin lays down a notched stick. It still has a leaf on it.
      - tripp: Oh, my dear man. That's nine million pounds, and it's willow. No. I'm so sorry. Go home and keep warm.
    choices:
      - {text: "Why take the bed and turn away the ox?", goto: es_why}
      - {text: I've come for my wages., goto: es_wages}
  es_why:
    do: clue_owed = true
    text:
      - {if: not guessed, tripp: "Only the wronged, that's our strength. Nobody goes on the roll who isn't owed. I shouldn't like a lad like that mixed up in this for nothing."}
      - {if: guessed, tripp: "You know why. He isn't owed anything. I shouldn't like a lad like that mixed up in this for nothing."}
      - He takes some time folding his handkerchief.
    branch:
      - {if: visited(es_wages), goto: es_tripp}
      - goto: es_wages
  es_wages:
    do: gold += 12
    text:
      - if: hero == knight
        tripp: Your shilling, and eightpence for the miller's name or Mother Grig's. Now, you won't like this. The roll must go south by water, and Gunnora at the toll house has chained the river, out of loyalty. You'd get on. You've five days. Shifting her takes one, and then the boat goes, whatever's left undone.
      - if: hero == countess
        tripp: Your shilling. Do count it, I like to see it done well. Eightpence for the miller's name, or Mother Grig's. The roll must go south by water, and Gunnora at the toll house has chained it for the king. No, she hasn't a price. You've five days; she takes one, and then the boat goes, ready or not.
      - if: hero == yeoman
        tripp: "Your shilling, in halfpence, since you like it to feel more. Eightpence for the miller or Mother Grig. We must go south by water, and Gunnora at the toll house is the king's woman and has a chain across. Five days. Hold up your hand: the thumb's for shifting her, and once that's down the boat goes."
      - if: hero == knight
        tripp: Manage it by the third day and you'll have two in hand for your men, who'll slip otherwise. After the fifth, Alderman Pook takes command, with a raft. He's been reading Caesar. Anything for the post? It goes right past the gaol.
      - if: hero == countess
        tripp: Finish by the third day, and that's two to carry forward for Saltry's flour, which will slip otherwise. After the fifth, Alderman Pook has an idea with a raft. He's asked me for tar, and I've been losing the chit. Anything for the post?
      - if: hero == yeoman
        tripp: If you've two fingers left over you can earn something for the jar, which will go down otherwise. Run out, and Alderman Pook has an idea with a raft. Anything for the post? It should get through, they've only had the first snow on Clough Head.
    choices:
      - text: Send twenty pence {hero == knight ? to the gaol | {hero == countess ? for Saltry's flour | home to Tib}} (20 pence)
        id: send
        if: gold >= 20 and stake < 6
        locked: "{stake == 6 ? They have all that money can do. | You have not got twenty pence to send.}"
        do: [gold -= 20, stake += 1, es_sent_home = true]
        reply: It goes in the bag. He directs you to the toll house, to try asking nicely.
        goto: es_embassy
      - text: Not yet. Has she been asked nicely?
        reply:
          - jankin: There was a man went with a drum. And she said no. So he did the drum again. And she said no again. I watched it all.
        goto: es_embassy
  es_tripp:
    place: stairs_quay
    text:
      - {if: not visited(es_won) and not guessed, speaker: tripp, first: "Have the dry end of the bench. No, I insist, I'm past saving. They've all gone to their dinners, so it's only us.", later: "Any luck? Don't tell me if it's bad, I've just got warm."}
      - {if: guessed, text: "He moves up to make room, a little further than he needs to."}
      - {if: visited(es_won) and gunnora_kept, tripp: "She's the only officer in the kingdom doing her job, and it's been a great inconvenience. I'm glad that you left her the keys."}
      - {if: visited(es_won) and not gunnora_kept, tripp: "I never meant that, you know. I only wanted the chain down. Has she got a blanket?"}
    choices:
      - text: Ask Master Tripp for a word in private.
        if: clue_law + clue_distraint + clue_owed + clue_seal + clue_coin + clue_script >= 2 and not guessed
        call: guess_tripp
      - text: Where are the other two? They ought to know.
        if: guessed and not visited(es_won)
        once: true
        reply:
          - tripp: Out at the farms all day, being kind to people. And they're still telling you that they're called something else, so I'd wait till the chain's down. You'll have an hour before the boat.
      - {text: Why did you refuse the thatcher?, if: not clue_owed, goto: es_why}
      - {text: Who sends a pass for rebels under the privy seal?, if: clue_seal and not visited(es_tripp_seal), goto: es_tripp_seal}
      - text: Send twenty pence {hero == knight ? to the gaol | {hero == countess ? for Saltry's flour | home to Tib}} (20 pence)
        id: send
        if: gold >= 20 and stake < 6 and not es_sent_home
        do: [gold -= 20, stake += 1, es_sent_home = true]
        reply:
          - {if: hero == knight, tripp: "From a well-wisher, shall I put? That's bread for six until Christmas. I'll see that it gets past the victualler."}
          - {if: hero == countess, tripp: "There's a boat that the Captain doesn't notice. I arrange for her not to. It's a good deal of work."}
          - {if: hero == yeoman, tripp: "I'll do it up in a stocking, so that it doesn't chink. No, I know the way. I mean that the rider will."}
      - text: The Captain gave the same speech twice.
        if: es_heard_captain
        once: true
        reply:
          - tripp: Word for word? Oh, good. She's taken such trouble over it.
      - text: You promised me a forger's name.
        if: hero == knight and not guessed_king
        once: true
        reply:
          - tripp: When the roll's full you shall know whose hand it is. I wish that you'd want something else, you know. I could get you a very nice horse.
      - text: I still require that name. In writing.
        if: hero == knight and guessed_king
        once: true
        reply:
          - tripp: I thought that you'd had a go at it.
          - '"That was a supposition. A man may have been imposed on. He may have been made to." You have thought of six such men since the bucket, and all of them were in a shawl.'
          - tripp: When the roll's full, then. I do hope it's a surprise.
      - text: When does the Captain lift the siege?
        if: hero == countess
        once: true
        reply:
          - tripp: There'll be no army outside Saltry by Easter, I can promise that. Your uncle's well. He had a dead seal thrown at us last week.
      - text: You talk a bit northern when you're tired.
        if: hero == yeoman
        once: true
        reply:
          - tripp: Do I? It's the cold. Give me that glove, you've gone through the finger.
          - He darns it with his head well down. It is the stitch that your mother used.
      - {text: Leave him to his ink, goto: es_quay}
  es_tripp_seal:
    place: stairs_quay
    text:
      - {if: not guessed, tripp: "A person very near the king, who wants the roll filled. That's as true as I can make it. I did say that she'd never believe it."}
      - {if: guessed, tripp: "The same person. I did say that she'd never believe it. She thinks too well of people."}
      - {if: hero == countess and not guessed, text: '"Then I am collecting signatures for a principal whom I do not know, for a purpose that I have not been told. I should dismiss a clerk for that."'}
      - {if: hero == countess and not guessed, tripp: "So should I. You can stop, my lady, and the siege won't. Or if you ever work it out, come and tell me."}
    goto: es_tripp
