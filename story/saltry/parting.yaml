scenes:
  sa_tripp_last:
    place: salt_causeway
    do:
      - {if: not sa_paid, do: [sa_paid = true, gold += 8 * (signed_orabel and not warned_orabel) + 8 * signed_col]}
    text:
      - if: not guessed and signers < 3
        first: Tripp's tent is packed, all but the table. He has put out a clean cloth for the roll to lie on.
      - if: not guessed and signers < 3
        tripp: "{Once I have it, I have it, you know. If there's anything you were meaning to do.|There's no hurry at all.}"
      - if: guessed
        first: Tripp has packed everything but the table, a candle and a small sharp knife, of the kind used for scraping sheepskin. He is looking out at the sea.
      - if: guessed
        tripp: "{I shall be looking at this for some minutes. After that I have it, and there's no more altering.|It's a very interesting sea.}"
      - if: not guessed and signers >= 3
        first: There is a clean cloth on Tripp's table, and a bun. He has been told that it is usual to give something to one's best worker.
      - if: not guessed and signers >= 3
        tripp: "{You've been so good at it. I never dreamed. Is there anything you meant to do, before I take it?|It'll keep. It's that sort of bun.}"
      - {if: signed_col or (signed_orabel and not warned_orabel), first: "Your money is on the corner, eightpence a name. His lordship's comes under the siege."}
    choices:
      - text: Before you go, call Jolland's four false names at the Cross, to his face.
        if: sa_notes and sa_ledger and not visited(sa_four_names)
        goto: sa_four_names
      - text: Ask Master Tripp for a word in private.
        if: clue_law + clue_distraint + clue_owed + clue_seal + clue_coin + clue_script >= 2 and not guessed
        call: guess_tripp
      - text: Tell one of the others what the roll is for.
        if: guessed and guess_told_hamon + guess_told_idony + guess_told_wat < 2
        call: guess_tell
      - {text: Ransom Ralph Dabb before Jolland takes him. (40 pence), if: gold >= 40 and sa_ransom != settled and not freed_dabb, call: sa_ransomed}
      - text: "{hero == knight ? Send bread money to the gaol. | {hero == countess ? Leave money for Pantown's flour. | Send something home for the jar.}} (20 pence)"
        if: not sa_sent and stake < 6 and gold >= 20
        call: sa_send
      - {text: Go round the lenders whom you have helped and ask them to forgive the debt., if: guessed, call: forgive_ask}
      - {text: Borrow his knife and candle. It is the last chance to alter the roll., if: guessed and has(oath_roll), call: roll_desk}
      - {text: Not yet. Go back to the town., goto: sa_town}
      - {text: Hand over the roll., goto: sa_roll_given}

  sa_roll_given:
    do: [take oath_roll, {if: days >= 25, do: early = true}]
    branch:
      - {if: guessed, goto: sa_roll_known}
      - {goto: sa_roll_taken}

  sa_roll_taken:
    text:
      - if: hero == knight
        text: He unrolls it as far as his arms go. You have kept it from everything but mutton fat, river and wax. He addresses your second button.
      - if: hero == countess
        text: He unrolls it as far as his arms go, through the mutton fat and the river and the wax. He does not add it up. He always adds things up.
      - if: hero == yeoman
        text: "He unrolls it as far as his arms go. You can read it, in your way: that is Hungerfold mutton, that is the river, that is wax. He talks to your collar."
      - {if: signed_orabel, tripp: "What a nice clear hand the nurse writes. I wish she didn't."}
      - {if: signed_hawise and not signed_orabel, tripp: "There's the paw still. I did hope it might have rubbed off."}
      - {if: hero == knight and great_tally == hamon, text: "You lay the tally beside it and ask for the name. He pushes it back with one finger. You are to carry it a little further."}
      - {if: hero == knight and great_tally != hamon, text: "\"I have not got the tally. It was my own decision.\" For a moment he looks almost well."}
      - {if: hero == countess, text: "You ask for a receipt. He writes it beautifully, and leaves off what the roll is for. There wasn't room."}
      - {if: hero == yeoman, tripp: "Yes, Wat, I knew about Nether Clough. I've done what I could for them, and I'd rather not be thanked."}
      - if: hero == knight
        tripp: The abbey, on the fifteenth, all three of you. All that was promised will be seen to. Bring your warm things, Sir Hamon. I should, all of them.
      - if: hero == countess
        tripp: All accounts will be settled at the abbey, on the fifteenth. All three of you, please. You'll like the Cellarer, my lady. I'm afraid you will.
      - if: hero == yeoman
        tripp: The abbey, on the fifteenth, the three of you, and all that was promised will be seen to. They do a very good bean.
    choices:
      - text: You'll dine with us first?
        reply:
          - tripp: I won't, thank you. I've had something.
        goto: sa_leaving
      - text: Look after that cold, Master Tripp.
        reply: He makes a noise that might be the cold.
        goto: sa_leaving

  sa_roll_known:
    text:
      - He sends the other two to see about a mule. Then he goes down it with one finger, and does not pretend to be checking the spelling.
      - {if: struck_hawise or struck_ede or struck_perkin or struck_grig or struck_sabeth or struck_oddy or struck_orabel or struck_col, tripp: "It's been scraped. You want pumice for that, a knife always shows. I'm glad. I liked them too."}
      - {if: guess_told_hamon or guess_told_idony or guess_told_wat, tripp: "You've told. I could see it in how they took the mule. {guess_told_wat ? Wat said good morning to me as if I were weather.}"}
      - {if: forgave_hawise or forgave_perkin or forgave_oddy, tripp: "You only asked? I went to every one of those doors."}
      - {if: gaps > 0, tripp: "I'm {gaps} short. I shall find them on the road. They'll be people you haven't met, if that's any help."}
      - {if: forged_dead, tripp: "Some of these have been dead since the old king. I have a shocking cold, and my eyes run. I shan't notice."}
      - {if: forged_jolland, text: "At Jolland's name the finger stops. He looks across at the barn. Then he takes his own pen, and improves the J."}
      - {if: signed_knowing > 0, tripp: "And you went on getting them, after. I thought it would be a comfort, there being two of us."}
      - {if: signed_knowing == 0 and gaps == 0 and not forged_dead and not forged_jolland and not (forgave_hawise or forgave_perkin or forgave_oddy), tripp: "You've kept it dry. I did think you might drop it in the sea. I lay awake hoping, and then I lay awake in case."}
      - tripp: The abbey, on the fifteenth. {hero == knight and not guessed_king ? You'll have your name there, Sir Hamon, stick or no stick. | You'll have the rest of it there.} {hero == knight and guessed_king and great_tally == hamon ? Keep the stick by you. I haven't forgotten your door.}
    choices:
      - text: Keep hold of your end.
        reply:
          - tripp: There are nine hundred outside who saw it signed, and they'd only sign again. And it's forty thousand, the other way. Please. You're creasing it.
          - He does not pull. He waits, with his nose running, until your fingers open.
        goto: sa_leaving
      - text: I am going to stop this, Master Tripp.
        reply:
          - tripp: Oh, do. Only you'll need something else for the forty thousand, and I've looked everywhere.
        goto: sa_leaving

  sa_leaving:
    # Nothing done since the quarrel makes up for the tally.
    do:
      - {if: visited(sa_no_idony) and trust_idony > 0 and sa_war_plan != undecided, do: trust_idony = 0}
      - {if: visited(sa_no_wat) and trust_wat > 0 and sa_war_plan != undecided, do: trust_wat = 0}
    text:
      - {if: not freed_dabb and sa_war_plan != undecided, text: "High on Jolland's barn a man with a lime bucket is lying flat along the ridge. It is Ralph Dabb, the war's only prisoner, whom he bought from the garrison. Jolland has had the ladder taken away, and a chair brought."}
      - {if: freed_dabb, text: "Ralph Dabb marches out with the host, at the lowest part of the road, showing people where the rats bit him."}
      - {if: not visited(sa_box_home) and not has(sa_box), text: "Piers's old nurse is going through the ashes of the guardroom fire, where the levy burnt her box for warmth. Her shroud was in it."}
      - {if: has(sa_box), text: "You still have Dame Orabel's box. You leave it with a sentry, who sits on it."}
      - {if: hero == knight and visited(sa_landfall) and not visited(sa_blount), text: "On the town wall the stoker who turned his back is standing at attention. It is Blount, whom you dismissed from the king's door, and it is too late to ask how he has lived."}
      - {if: hero == countess and not visited(sa_rags), text: "The rakers see you off with their bandaged hands. You never did find out why they are bandaged."}
      - {if: hero == yeoman and visited(sa_landfall) and not visited(sa_gulls), text: "On the sluice the small girl is still throwing stones at where the gulls have been."}
      - {if: hero == knight and early, text: "With the days in hand you find a magistrate, and swear six times that your watch knew nothing."}
      - {if: hero == countess and early, text: "With the days in hand you find a mill that Jolland has missed, and drive the cart to Pantown yourself, mostly on the road."}
      - {if: hero == yeoman and early, text: "With the days in hand you dig a dyke for a widow, and send the money north."}
      - {if: hero == knight and late, text: "The storming will be laid to you, and the gaoler will take it out of your six."}
      - {if: hero == countess and late, text: "The host has eaten what flour there was{sa_sent ? , all but the sack that you paid for}, and broken the ovens. It is a long way to harvest."}
      - {if: hero == yeoman and late, text: "The northern carrier would not wait for a battle. {sa_sent ? Your twenty pence has gone by a slower one, and the rent man will be there first. | Tib will have nothing to show the rent man.}"}
      - {if: not early and not late, text: "There is no day left over for {hero == knight ? your men in gaol | {hero == countess ? finding Pantown its summer's flour | earning anything for the jar}}."}
    choices:
      - {text: Take the abbey road. (13 days), call: stake_road, goto: eb_arrive}
