vars:
  ch_way:
    start: bed
    words: [bed, barge, clerks]
    help: How the hero got into the Yard at dawn.
  ch_marget_asked:
    start: false
    help: The hero spoke to the woman under the mask before the fight.
  ch_felled:
    start: 0
    min: 0
    max: 9
    help: Signers felled in the Yard. Cleared once it has been judged.
  ch_old_man_safe:
    start: false
    help: The hero sent a lost old man to stand by the wall.
  ch_named_aloud:
    start: false
    help: The hero gave their true name to the whole Yard.
  ch_spokesman:
    start: false
    help: The sworn were told that the hero has gone up to ask for them.

scenes:
  ch_night:
    text:
      - {if: hero == knight, text: "You sit on the stairs and go over it as you would a house. If you do nothing, they hang. You can find three other ways out, and you try each to see whether it opens."}
      - {if: hero == countess, text: "You sit on the stairs and take stock, on the back of Tabitha's bill. If you do nothing, Piers hangs with the rest. There are three other things that might be done, and you put down what you have toward each."}
      - {if: hero == yeoman, text: "You sit on the stairs and lay it out in arrows. One for leaving it be, and they hang. That leaves three other shots, and you look down each to see if it is straight."}
      - {if: proof == 3, text: "Exposing the king to the Council takes three proofs, which you have. He would have to come through the morning unhurt."}
      - {if: proof < 3 and not has(ch_wren_die), text: "Exposing the king to the Council takes three proofs. You have {proof}, and the Mint may hold one more."}
      - {if: proof < 3 and has(ch_wren_die), text: "Exposing the king to the Council takes three proofs. You have {proof}, and there are no more to be had."}
      - {if: has(loft_key), text: "Burning the tallies takes the loft key, which you have, and a friend to hold the stair."}
      - {if: not has(loft_key), text: "Burning the tallies takes the loft key, which you have not. Its keeper lodges in Chequer Yard."}
      - {if: signers >= 5, text: "Or the sworn might hand all their claims to one scapegoat whom they trusted. You have {signers} friends among them, so long as you hurt nobody tomorrow and can get the Saltry tally."}
      - {if: signers < 5, text: "Or the sworn might hand all their claims to one scapegoat whom they trusted. It would take five who signed for your sake, and you have too few."}
      - Once you settle how to get into the Yard, the evening is over.
    choices:
      - text: Go in with the host, under Osbert Tench's bed.
        if: visited(ch_jankin)
        locked: Ask the big man with the bed, in Counter Street.
        do: ch_way = bed
        goto: ch_vigil
      - text: Go by the water gate, with the clerks.
        if: visited(ch_sum_right)
        locked: The clerks downstairs do not know you yet.
        do: ch_way = clerks
        goto: ch_vigil
      - text: Go by the water gate, on Gunnora's barge.
        if: gunnora_kept
        do: ch_way = barge
        goto: ch_vigil
      - {text: Not yet., goto: ch_penny}

  ch_dawn:
    place: chequer_yard
    # No shop comes after this, so a hero who has sold everything, or bought nothing, is fitted out here.
    do:
      - health = max_health
      - give brigandine
      - {if: hero == knight, do: give salt_maul}
      - {if: hero == countess, do: give saltry_stilettos}
      - {if: hero == yeoman, do: give horn_bow}
    text:
      - You sleep for two hours, which you had not expected. It is Lady Day.
      - {if: ch_way == bed, text: "You go in under a quilt with a bedpost on your shoulder. Jankin says excuse me, steadily, until the bed is at the very front."}
      - {if: ch_way == bed, jankin: "I'll stop with you, I think. I've tried to join that side. It's only fair to give the other a turn."}
      - {if: ch_way == clerks, text: "Five gowns go in at the water gate, and the porter counts four, as he has every day for nine years."}
      - {if: ch_way == barge, gunnora: "Heads! Stone for the king's wharf! I said I'd come and tell you it's your own fault. It is. Take one of Mother's, she's brought a spear."}
      - A woman with a barrow lends you a brigandine and a dead man's weapon, so that you need not meet the king looking poor.
      - An old man has lost his parish, and is asking everybody if this is the queue.
    choices:
      - text: Wait by the wall, father. You'll be called.
        do: ch_old_man_safe = true
        reply:
          - He asks whether they will know to look for him there. It is four pounds, he says, for peas. He goes, looking back at you in case he has got it wrong.
        goto: ch_dawn_way
      - text: Show him his parish banner
        reply:
          - He is very much obliged. He has been told that the king pays them one at a time, at a table, and he has brought a bag.
        goto: ch_dawn_way

  ch_dawn_way:
    branch:
      - {if: ch_way == clerks, goto: ch_brandy}
      - {goto: ch_captain}

  ch_brandy:
    do: give salve
    text: The eldest clerk slips you some brandy. It is for rubbing; they tried drinking it.
    goto: ch_captain

  ch_captain:
    music: boss
    text:
      - So you are standing on the bottom step of the king's stair when Captain Lammas turns round.
      - The straw mask has been mended for the occasion. Behind it the sworn stand under their parish banners, with their sticks held up like candles.
      - {if: ch_warning == believed, text: "There are gaps. A good many have stayed by the wall, with their hats on."}
      - lammas: We have come through the snow, friends, and through the flood, and here is one stair. Who is this that stands on it?
    choices:
      - text: Give your own name, so that the back can hear
        do: ch_named_aloud = true
        reply:
          - {if: hero == knight, text: "You give it without the office. Up the stair behind you, several of the guard come to attention and are told not to."}
          - {if: hero == countess, text: "You give all of it, with the title. It was made for a smaller room, and your voice goes on the last word."}
          - {if: hero == yeoman, text: "Wat Garlick, you say, of Nether Clough. Somebody asks where that is. Somebody else tells him, and it goes quiet round there."}
        goto: ch_rivals
      - text: You know me. I held the ink for you.
        reply:
          - A woman near the front says that's right, so it is, and waves. She thinks that you have come to show them the way up. Her husband pulls her arm down.
        goto: ch_rivals

  ch_rivals:
    text:
      - {if: hero != knight and not with_hamon, hamon: "He has given an order. It is the last that he will give, and I am going to see it carried out. Please stand aside. I shall aim low."}
      - {if: hero != countess and not with_idony, idony: "There are Saltry people under that banner and I am going wherever they are. You might have been somebody I could ask. I did look."}
      - {if: hero != yeoman and not with_wat, wat: "It's nothing personal. It's two against three hundred, and I know the two."}
      - {if: with_hamon, text: "Hamon tries the step with his heel, finds it sound, and takes your left."}
      - {if: with_idony, text: "Idony has counted her knives twice, and got the same answer."}
      - {if: with_wat, text: "Wat looks north for a moment. Then he wets a finger and holds it up."}
      - {if: hero == knight, text: "It is a door, and you are in front of it. That much you know how to do."}
      - {if: hero == countess and visited(ch_piers), text: "You can see your uncle's hat, in the fourth row. He has put himself behind somebody tall, so as not to influence you."}
      - {if: hero == countess and not visited(ch_piers), text: "That is your uncle's hat, in the fourth row. He has come to answer to his name, and was in the town all last night, and you did not know."}
      - {if: hero == yeoman, text: "Thirty paces, no wind. You could still step off. It is one step, about seven inches."}
    choices:
      - text: Go in at that door and you will all hang.
        reply:
          - lammas: They told us that we should starve, and we are here. They told us that we should be laughed at. Friends, they have sent one of our own to frighten us, and I am sorry to see it.
        goto: ch_lammas_fight
      - text: Marget, who wrote today's page?
        if: knows_marget
        do: ch_marget_asked = true
        reply:
          - The mask does not move. The voice comes from under it, for you only.
          - marget: There wasn't one. It just says "They go in." I can't stop now, they'd go over me. If you want it stopped you'll have to do it where they can see.
        goto: ch_lammas_fight

  ch_lammas_fight:
    text: The banners come forward. They will follow a banner anywhere, and without one they will go and sit down. So cut the banners. Strike down three of the people under them, and the rest will never trust you with anything again.
    battle:
      encounter: lammas
      twists:
        hamon_against: hero != knight and not with_hamon
        idony_against: hero != countess and not with_idony
        wat_against: hero != yeoman and not with_wat
        signers_doubt: ch_warning == believed
        underrated: level < 7
      allies:
        ally_hamon: with_hamon
        ally_idony: with_idony
        ally_wat: with_wat
        drover_dog: has_dog
        neighbour: ch_way == bed
        eeler: ch_way == barge
      names:
        signer:
          - {name: Hawise, sprite: sworn_hawise, if: signed_hawise}
          - {name: Ede, sprite: sworn_ede, if: signed_ede}
          - {name: Perkin, sprite: sworn_perkin, if: signed_perkin}
          - {name: Grig, sprite: sworn_grig, if: signed_grig}
          - {name: Sabeth, sprite: sworn_sabeth, if: signed_sabeth}
          - {name: Oddy, sprite: sworn_oddy, if: signed_oddy}
          - {name: Orabel, sprite: sworn_orabel, if: signed_orabel}
          - {name: Col, sprite: sworn_col, if: signed_col}
      report: {signers_felled: ch_felled}
      win: ch_count_hurt

  ch_count_hurt:
    branch:
      - {if: ch_felled >= 3, goto: ch_bled}
      - {goto: ch_unbled}

  ch_bled:
    do: [signers_bled = true, ch_felled = 0]
    text: They are being laid along the wall, in their best clothes. Alderman Pook's arm is broken. He keeps telling people that there must be some mistake, that he knows you. When you come near, the ones who can walk get in front of the ones who cannot.
    goto: ch_lammas_beaten

  ch_unbled:
    do: ch_felled = 0
    text: The banners are down, and the sworn stand about among them like people after a wedding. They have noticed where you were aiming. One of them brings you back your hat, or somebody's.
    goto: ch_lammas_beaten

  ch_lammas_beaten:
    do: [max_health += 6, health += 6]
    text:
      - {if: ch_old_man_safe, text: "The old man is still by the wall, waiting to be called."}
      - {if: not ch_old_man_safe, text: "The old man's bag is lying on the cobbles, trodden flat."}
      - The Captain is sitting on the bottom step with her boots off. Under the mask she is Marget Dunnock, a hired player, sandy and forty, with straw in her eyebrows.
      - marget: Eight months, and I get to the last scene and dry.
      - {if: ch_marget_asked, marget: "That was you, asking about the page. I've never been put off before, not by a dog or a bishop."}
      - {if: hero == knight, marget: "I promised you a name, carter. I did ask, every Friday. By the look of you, you've had it from somebody else."}
      - {if: hero == countess, marget: "I lifted your siege, didn't I? It's the one thing I said I'd do that I had any say in. I was that pleased, I bought a bun."}
      - {if: hero == yeoman, marget: "No sides, you told me. I used to hold you up to the others, as somebody restful."}
      - marget: Well, go on. What was so important?
    choices:
      - text: Lay the three proofs in her lap.
        if: proof == 3
        locked: She would need all three.
        goto: ch_marget_told
      - text: You know plays, Marget. Why has this one no last page?
        if: knows_marget
        locked: You never learnt enough about her at Tallow Fair.
        goto: ch_marget_told
      - text: Your patron is the king. Keep them down here.
        reply:
          - marget: My patron is a wronged man who has never missed a Friday. I'll keep them down because I can't stand up. Don't you talk to me about him.
          - She picks up the mask, and sits with it on her knees, facing you.
        goto: ch_rivals_beaten

  ch_marget_told:
    do: lammas_told = true
    text:
      - You tell her who her patron is, and what the carpenters have been making. She is a quick study. You watch her go back through the whole part, speech by speech, and find what each was for.
      - marget: I was so good. That's what he was paying for. There's a man named his baby after me.
      - marget: Get up there. I'll hold this stair, and if there's a stick you need I'll have it off whoever's got it. If you want anything said to them, tell me. I'll do it in my own voice, they can't hear that past the third row.
    choices:
      - text: Say that I have gone up to ask for them.
        do: ch_spokesman = true
        reply:
          - She says it. It is passed back, row by row, and people begin calling out their amounts, so that you will have them right.
        goto: ch_rivals_beaten
      - text: Say nothing yet. Only keep them off the stair.
        reply:
          - marget: Good. I don't think I could. My mouth's gone dry, look at my hands. Don't be long, will you?
        goto: ch_rivals_beaten

  ch_rivals_beaten:
    text:
      - {if: hero != knight and not with_hamon, hamon: "You have stopped dropping your guard. I am glad that I mentioned it. He likes the window open a crack, if you should think of it."}
      - {if: hero != countess and not with_idony, idony: "Those are my knives, and I shall want all twelve. Go on, then. If you find an answer up there I shall be extremely annoyed, and please do."}
      - {if: hero != yeoman and not with_wat, wat: "I had you twice, and pulled it. Don't tell our Tib. Whatever you do up there, say their names first."}
      - The sworn sit down on the cobbles to wait. They have had three years' practice.
    goto: ch_stair
