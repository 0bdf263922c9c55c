# The four ends of the siege: Piers talked round, beaten, victorious, or stormed.
scenes:
  sa_landing:
    text:
      - if: not guessed
        first: The stair is bare, with pale squares where things used to hang. Halfway up, under a low door with a duck painted on it, there is a line of firelight.
        later: Above you, blocks are being dragged across a floor.
      - if: guessed
        first: You carry the roll up a bare stair, and it has never seemed so short a climb. There is firelight under a low door with a duck painted on it.
        later: Above you, blocks are being dragged across a floor.
    choices:
      - {text: Try the low door., if: not visited(sa_nursery), call: sa_nursery}
      - {text: Go up to the hall., goto: sa_hall}

  sa_nursery:
    secret: The nursery
    text:
      - It is the only fire in the keep. He has been feeding it with the dining chairs. There is a narrow bed,
        turned down, and an abacus, and a nightgown hung on the guard to air.
      - if: hero != countess
        idony: It gets damp. He knows I get a chest. It is simply cheaper than a doctor.
      - if: hero != countess
        text: She stays facing the wall, reading a sampler that has only the alphabet on it.
      - if: hero == countess
        text: The beads stand where you left them in November, in the middle of a sum. They have been dusted,
          and to dust an abacus without moving the beads takes a long time.
      - if: hero == countess
        text: On the sill is a row of chalk strokes, one for each night. After Candlemas, where the sill runs
          out, they go on up the wall.
    return: true

  sa_hall:
    text:
      - if: hero == knight and not guessed
        text: Salt block is stacked to the rafters, leaving one lane, and a crossbow covers it. The man behind the crossbow is in a cap and shirt, doing accounts. It is wound.
      - if: hero == knight and guessed
        text: One lane through the stacked salt, and a wound crossbow at the end of it, held by a man in his shirt. You would advise him to shoot, if he asked.
      - if: hero == countess and not guessed
        text: The hall is stacked to the rafters with unsold salt. Where the high table was, your uncle sits in his cap and shirt, with a crossbow on his knees, doing the accounts. They used to be your job.
      - if: hero == countess and guessed
        text: He is at the end of the hall, among the unsold salt, with a crossbow and the accounts. He has cut himself shaving. You had not expected to look straight at his neck.
      - if: hero == yeoman and not guessed
        text: It is the biggest room that you were ever in, and it is full of salt, with nothing to put it on. In the middle a man in his shirt is doing sums, over a crossbow.
      - if: hero == yeoman and guessed
        text: The hall is full of salt, and a man in his shirt is doing sums in it, over a crossbow. You had been hoping for a fat one, with rings on.
      - {if: hero != countess, piers: "I sent her away to be out of this, and you've brought her back. Wait on the stair, Idony. Well? I'm told I am plotting for the throne."}
      - {if: hero == countess, piers: "You've grown. No, you've only got thinner. I put you in a boat, Idony; it was the one thing I did all year that I was pleased with."}
      - {if: hero == countess and co_parting == sharp, piers: "You'll have come about my stealing your house. I'm afraid I have burnt a good deal of it."}
      - {if: hero == countess and wrote_home, text: "Your letter is propped against the inkwell. He has had to mend the fold with paste."}
      - {if: visited(sa_glove), piers: "Your glove is on the hob. I was ill for an hour, and then I got to the postscript. I shan't be taking your word for anything."}
      - {if: visited(sa_plan_given), piers: "I have heard your name cried under my wall, Pell, so don't trouble to be reasonable."}
      - {if: visited(sa_arrow_taken), piers: "And you are the sixpence. I have sat at that window every night, to get it over."}
      - {if: guess_told_idony, piers: "She has just hissed at me not to sign, and has no figures. A bare assertion, from Idony. What have you been feeding her?"}
      - if: hero == knight
        piers: You've held doors, Pell, so you'll follow. I need only hold this one until Lady Day. Then I collect thirteen thousand northerners, and my six hundred go on eating. It's filthy, and I have checked it several times.
      - if: hero == countess
        piers: I need only sit here until Lady Day, and collect thirteen thousand northerners, and our six hundred go on eating. It's a filthy thing to do. I've checked it several times, and I kept wishing I had you to check it.
      - if: hero == yeoman
        piers: I need only stay here until Lady Day. Then I collect thirteen thousand northerners, and my six hundred go on eating. It's filthy, and I have checked it several times. I had hoped not to hear what they sound like.
    choices:
      - text: Lay Jolland's paper beside the notes from Emmot's books.
        if: sa_notes and sa_ledger and not sa_pact
        locked: "{sa_pact ? He will not listen to you. | You would need both Jolland's paper and Emmot's notes.}"
        goto: sa_shown
      - text: The town has eaten, and Nurse is on the stair.
        if: visited(sa_box_home) and not sa_shroud_spoilt and visited(sa_barn_done) and not sa_pact
        locked: "{sa_pact ? He will not listen to her either. | You would need Jolland's flour in the town and Dame Orabel behind you.}"
        goto: sa_nursed
      - text: It was I who commanded on the marsh.
        if: visited(sa_table_won) or visited(sa_table_lost)
        once: true
        reply:
          - {if: visited(sa_table_won), piers: "With a spoon, I'm told. I watched from the roof. Several of my archers have been unwell ever since, and lie where I shan't find them."}
          - {if: visited(sa_table_lost), piers: "Twenty-six, I made it. I had my men stop shooting at two. It was the tide that wouldn't."}
      - text: Did the king never ask you to forgive the debt?
        once: true
        do: sa_piers_asked = true
        reply:
          - piers: Last spring. He sent a man to sound me, with nothing in writing. I had just buried my brother and seen the books. I said no before he had his gloves off.
          - {if: hero == countess, text: "\"You never told me.\""}
          - {if: hero != countess, idony: "You never told me."}
          - piers: You might have said yes. I have wondered since what he thought of next.
      - text: Why did you send me away?
        if: hero == countess
        once: true
        reply:
          - piers: One of us has to stand at the gate and count them in. I thought, if she's abroad when it's done, she can come home and be horrified. It would give the reign a good start.
      - text: Before you answer, the roll is a list for the hangman.
        if: guessed and not sa_piers_warned
        do: sa_piers_warned = true
        reply:
          - piers: Ah. Owe a traitor. Yes, that's very good; I ought to have seen it. And if I don't sign, they storm the town? So it is my neck in March or theirs on Monday. {guessed_king and not sa_ledger ? If you had been through my books, you might have tempted me.} You can't prove it, so {hero == countess ? we shall say no more about it | don't go frightening Idony}.
      - text: (Low.) I know whose list it is, and I have seen your books. (He will sign, knowing that it hangs him.)
        if: guessed_king and sa_piers_warned and sa_ledger and not sa_pact
        goto: sa_piers_sees
      - text: They come with ladders on Monday. Sign.
        reply:
          - if: not guessed
            piers: My creditors would say I'd given it away. If it's taken from me, that's another matter. You will have to do it properly, I'm afraid. I shall.
          - if: guessed
            piers: You say that as if you hoped I wouldn't. Well, I can't give it away, I have creditors. It must be taken from me, and I'm afraid that I shall be trying.
        goto: sa_boss

  sa_shown:
    text:
      - He reads them, and lays a ruler under the line.
      - piers: So I have borrowed from Jolland to buy flour from Jolland. And when I have collected all those people, he calls in the notes and has them from me. I thought I was at least being wicked on behalf of the town.
      - He unwinds the crossbow, and looks about for somewhere to put it.
    goto: sa_piers_down

  sa_piers_sees:
    text:
      - You say it into his ear. It is two syllables, with the article.
      - piers: He asked me to forgive it, you know, and I said no. So this is what he thought of next.
      - He pulls the accounts toward him, and strikes out one line, and runs the pen down what is left.
      - piers: If I hang, I collect no one, and my four creditors can whistle. I needn't stand at that gate and count them in. Do you know, I had been dreading it more than I thought?
      - {if: hero == countess, text: "You had only meant to frighten him. You have shown your uncle a way to make it balance, and he has never in his life been able to leave one alone."}
      - He lets down the crossbow.
    goto: sa_piers_down

  sa_nursed:
    text:
      - orabel: Piers Anthony. What is that in our lap?
      - piers: Nurse, I am holding a fortress.
      - orabel: This person has been out all night getting flour for our people, from the other side, and we have been sitting up here in our shirt. Have we said thank you?
      - He has gone red behind the ears. He looks out at the chimneys, and counts the ones that are smoking, and his face goes. She has the crossbow off him like a wet sock.
    goto: sa_piers_down

  sa_boss:
    text: He blots the page, and kicks out a wedge. The stacks of salt begin to slide in from the walls.
    battle:
      encounter: piers
      win: sa_piers_beaten
      lose: sa_piers_holds
      twists:
        brine_let_in: sa_flooded
        garrison_doubts: visited(sa_hake_yields) or sa_war_plan == boats or visited(sa_table_won)

  sa_piers_beaten:
    text:
      - if: signers < 3
        text: You dig him out by the cap. He sits in the drift with blood in his beard, and holds out a hand for the roll.
      - if: signers >= 3
        text: You have the roll open at the place before he is dug out. He notices that, and wipes the blood from his beard so as not to drip on it.
    goto: sa_piers_down

  sa_piers_holds:
    do: [days = 23, gold /= 2]
    text:
      - He digs you out himself, and locks you in the cellar. Half your purse goes to Jolland, for flour. You lie and listen to the town getting quieter.
      - On Monday at dawn he comes down with a candle. He has been on the roof, counting ladders.
      - if: hero == knight
        piers: I beat the king's marshal, you know. I should like that minuted. Give me the thing.
      - if: hero == countess
        piers: I won, Idony. You were dropping your elbow. Give me the thing, and take this blanket.
      - if: hero == yeoman
        piers: I won, you know. You might mention it in the north. Give me the thing.
    goto: sa_piers_down

  sa_assault:
    do:
      - late = true
      - {if: sa_war_plan == sea_wall, do: sa_slain = 60, else: {if: sa_war_plan == boats, do: sa_slain = 90, else: sa_slain = 200}}
      - {if: visited(sa_table_won), do: sa_slain /= 2}
      - {if: visited(sa_ladders_spoilt), do: sa_slain /= 5}
    text:
      - The Captain says the page, and they go in{visited(sa_table_won) ? , down your causeway, without losing a man before the wall}.
      - {if: sa_war_plan == sea_wall, text: "They come over the sea wall, where the almshouses were, and straight into people's kitchens."}
      - {if: sa_war_plan == boats, text: "The men on the wall are too weak to push a ladder off. They drop things instead."}
      - {if: sa_war_plan != boats and sa_war_plan != sea_wall, text: "They go uphill to the front gate with the sun in their eyes, just as the spoon did."}
      - {if: visited(sa_ladders_spoilt), text: "Ladder after ladder breaks at the sixth rung. Most of the host is sitting in the mud, alive and swearing, when the gate gives."}
      - {if: not visited(sa_ladders_spoilt), text: "The ladders hold beautifully."}
      - {if: not sa_millers_quiet, text: "Gaunt's millers have got into the street with torches."}
      - Warden Hake, who keeps the gate, is standing in front of it with the key in his hand, waiting to be asked nicely. {sa_davy == posted ? Above him Davy Brannock, the pan-master's boy, has the wrong end of his pike. | The lad with the scythe is at the front, being pushed.} You can reach one of them, perhaps.
      - {if: hero == countess and sa_scruple, text: "You were going to burn the roll if this happened. It is the only thing that will stop them."}
    choices:
      - text: Shove through to the boy.
        test: min(strength, 12) + random(1, 12) >= 15
        pass: {do: sa_boy_saved = true, text: "You get him by the belt and lie on him. A great many people walk over you both.", goto: sa_stormed}
        fail: {text: "You are a yard away, with your arms pinned by the crowd, and have a very good view.", goto: sa_stormed}
      - text: Run along the top of the wall to him.
        test: min(speed, 12) + random(1, 12) >= 15
        pass: {do: sa_boy_saved = true, text: "You take him off the edge with you, into a salt heap. He asks if that was it.", goto: sa_stormed}
        fail: {text: "He sees you coming, and turns round to ask you something.", goto: sa_stormed}
      - {text: "Get to Hake, and say please.", do: sa_hake_saved = true, reply: "\"Certainly,\" he says, and you pull him in behind the gate as it opens. Over his shoulder you see the boy go under.", goto: sa_stormed}

  sa_stormed:
    do:
      - {if: not sa_millers_quiet, do: sa_slain += 12}
      - {if: sa_davy == posted and not sa_boy_saved, do: sa_davy = dead}
    text:
      - It is over by ten. {sa_hake_saved ? Hake | Hake is found under the gate, which was not locked. The sexton} makes the count {sa_slain}, of both sides. They bring Piers down the stairs by the feet.
    goto: sa_piers_down

  sa_piers_down:
    place: saltry_keep
    do:
      - max_health += 6
      - health = max_health
      - {if: not sa_levy_bled and not visited(sa_assault), do: levy_spared = true}
      - {if: days + sa_sacks == 27, do: sa_starved = 6}
      - {if: days + sa_sacks == 26, do: sa_starved = 14}
      - {if: days + sa_sacks == 25, do: sa_starved = 27}
      - {if: days + sa_sacks <= 24, do: sa_starved = 41}
      - {if: hero == countess, do: {if: stake >= 4, do: sa_starved = 0, else: {if: stake >= 2, do: sa_starved = 14, else: sa_starved = 41}}}
    text:
      - if: not guessed
        text: He reads every name, and uses his own ink. "Piers, for the house of Saltry, and in place of its heir, who was not consulted."
      - if: guessed
        text: He is maddeningly slow. He mends the pen. Then he writes "Piers, for the house of Saltry, and in place of its heir, who was not consulted," and it is a very legible hand.
      - {if: guessed and sa_piers_warned, text: "He underlines the last four words, and looks at you."}
      - {if: guessed and not sa_piers_warned, text: "You know what he has signed. You hold the corner flat for him."}
      - {if: hero == knight, text: "The hand is small and upright, and nothing like the one that ordered the king's murder."}
      - piers: There. What's to be done with me?
      - {if: hero != countess, idony: "Don't look at me. I should either hang him or cry. You say."}
      - {if: hero == countess, text: "He asks it as he used to ask for seven eights."}
    choices:
      - text: Stay on as steward.
        do: piers_steward = true
        reply:
          - piers: The host won't care for it. Still, I know where everything was.
          - {if: hero == countess, text: "He puts his hand on top of your head, briefly, as if seeing whether a loaf were done."}
        goto: sa_after_piers
      - text: You meant to own people. There is a boat at six.
        reply:
          - piers: Yes. That's correct. The fire on the half-landing wants a log about midnight.
          - {if: hero == countess, text: "You stand on the postern steps until your shoes are full of water."}
        goto: sa_after_piers

  sa_after_piers:
    text: That evening Emmot, the book-keeper, brings the schedule of the northerners who are pledged to Saltry. She has a finger in one place.
    branch:
      - {if: hero == yeoman, goto: sa_clough}
      - {goto: sa_clough_heard}
