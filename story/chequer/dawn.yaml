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
    text: At dawn the Yard is for the sworn and their bearers only. You will have to be on the king's stair before them.
    choices:
      - text: Go in under a corner of Osbert Tench's bed, with Jankin.
        do: ch_way = bed
        goto: ch_vigil
      - text: Go by the water gate, with the clerks.
        if: visited(ch_sum_right)
        do: ch_way = clerks
        goto: ch_vigil
      - text: Go by the water gate, on Gunnora's barge.
        if: gunnora_kept
        do: ch_way = barge
        goto: ch_vigil
      - {text: Not yet., goto: ch_street}

  ch_dawn:
    place: chequer_yard
    # No shop comes after this, so the poor are lent river-town gear. Whatever is dearer stays worn.
    do:
      - days = 0
      - health = max_health
      - give eelskin_jack
      - {if: hero == knight, do: give eel_spear}
      - {if: hero == countess, do: give gutting_knives}
      - {if: hero == yeoman, do: give fowling_bow}
      - {if: ch_way == clerks, do: give salve}
    text:
      - if: not sworn_sounded and not has(loft_key)
        text: It is Lady Day. A woman with a barrow is lending out a drowned man's things, to any who have nothing better to meet the king in.
      - if: sworn_sounded
        text: Lady Day comes up grey, and you have no voice left. A woman with a barrow is lending out a drowned man's things, to meet the king in.
      - if: not sworn_sounded and has(loft_key)
        text: It is Lady Day, and the rain has stopped, which is good for a fire. A barrow is going round with a drowned man's things, for any who have nothing better.
      - {if: ch_way == bed, text: "You go in under a quilt with a bedpost on your shoulder. Jankin says excuse me, steadily, until the bed is at the very front."}
      - {if: ch_way == bed, jankin: "I'll stop with you, I think. I've tried to join that side. It's only fair to give the other a turn."}
      - {if: ch_way == clerks, text: "Five gowns go in at the water gate, and the porter counts four, as he does every day. There is a pot of salve in the pocket of yours."}
      - {if: ch_way == barge, gunnora: "Heads! Stone for the king's wharf! I said I'd come and tell you it's your own fault. It is. Take one of Mother's, she's brought a spear."}
      - Jolland has a window{ch_jolland == marked ? , and a bandage. So has the boy who holds his cushion | {ch_jolland == burnt ? , and a new day-book | {ch_jolland == robbed ? , and a new purse | , and a cushion}}}.
      - {if: ch_nym_told, text: "Nym Foil is crossing the Yard with something under his gown, which hoots."}
      - An old man has lost his parish, and is asking everybody if this is the queue.
    choices:
      - text: Wait by the wall, father. You'll be called.
        do: ch_old_man_safe = true
        reply: It is four pounds, for peas. He goes, looking back at you in case he has got it wrong.
        goto: ch_captain
      - text: Show him his parish banner.
        reply: He is very much obliged. It is four pounds, for peas, and he has brought a bag.
        goto: ch_captain

  ch_captain:
    music: boss
    text:
      - if: not guessed
        text: So you are standing on the bottom step of the king's stair when Captain Lammas turns round.
      - if: guessed
        text: You have had since the winter to think of something better than standing in the way. You get up on the bottom step of the king's stair, and Captain Lammas turns round.
      - if: hero == knight
        text: The straw mask has been mended. Behind it the sworn are drawn up by parishes, holding their sticks like candles. They have dressed their line. It is very nearly straight.
      - if: hero == countess
        text: The mask has been mended, with new straw. Behind it stand the sworn with their sticks held up, under parish banners that were, until last week, their wives' best sheets.
      - if: hero == yeoman
        text: She has had the mask thatched. Behind her the parish banners hang dead straight, and under them the sworn hold up their sticks, with the breath going up from them like cattle.
      - {if: ch_warning == believed, text: "A good many have stayed by the wall, with their hats on."}
      - {if: ch_warning == none, text: "None of them has been told. The cake for the king is in the second row."}
      - {if: gaps == 0 and not forged_dead and (struck_hawise or struck_ede or struck_perkin or struck_grig or struck_sabeth or struck_oddy or struck_orabel or struck_col), text: "Outside the rope, a clerk is explaining to one of yours that there is only a rough place on the roll."}
      - {if: gaps > 0, text: "In front, where you made room, is a laundress with wet hair. {gaps > 1 ? Next to her is a cooper, who is to be married at Easter.}"}
      - {if: forged_dead, text: "One banner has no one under it. It is for the churchyard."}
      - {if: warned_grig and signed_grig and not sabeth_lied, text: "Mother Grig, who knows, has brought a stool."}
      - {if: sabeth_lied and signed_sabeth, text: "Sabeth Noakes has turned her face to your step. {ch_owned_lie ? She turns it away again. | She smiles.}"}
      - if: signers < 3 and not guessed
        lammas: We have come through the snow, friends, and through the flood, and here is one stair. Who is this that stands on it?
      - if: signers >= 3
        lammas: Here is one stair, friends, at the end of all our road, and look who has run ahead to hold the door! Who brought you in from your farms? Who is this?
      - if: signers < 3 and guessed
        lammas: There is one in every march, friends, who walks at the back with a long face. I have felt it on my neck since the marshes. Let it give its name!
    choices:
      - text: Give your own name, so that the back can hear.
        do: ch_named_aloud = true
        reply:
          - {if: hero == knight, text: "You give it without the office. Up the stair behind you, several of the guard come to attention and are told not to."}
          - {if: hero == countess, text: "You give all of it, with the title. It was made for a smaller room, and your voice goes on the last word."}
          - {if: hero == yeoman, text: "Wat Garlick, of Nether Clough. A man asks his neighbour where that is, and is told, and it goes quiet round there."}
        goto: ch_rivals
      - text: You know me. I held the ink for you.
        reply:
          - A woman near the front waves. Her husband pulls her arm down.
        goto: ch_rivals

  ch_rivals:
    text:
      - {if: hero != knight and not with_hamon, hamon: "He has given an order. It is the last that he will give, and I am going to see it carried out. Please stand aside. I shall aim low."}
      - {if: hero != knight and not with_hamon and guess_told_hamon, hamon: "You told me first, and I have put it in my report. It makes this worse. I thought that you would wish to know."}
      - {if: hero != countess and not with_idony, idony: "There are Saltry people under that banner and I am going wherever they are. You might have been a person I could ask. I did look."}
      - {if: hero != yeoman and not with_wat, wat: "It's nothing personal. It's two against three hundred, and I know the two."}
      - {if: hero != yeoman and not with_wat and guess_told_wat, wat: "And it was you that showed me it'd work. I'd never have dared hope it, on my own."}
      - {if: with_hamon, text: "Hamon tries the step with his heel, finds it sound, and takes your left."}
      - {if: with_idony, text: "Idony has counted her knives twice, and got the same answer."}
      - {if: with_wat, text: "Wat looks north for a moment. Then he wets a finger and holds it up."}
      - {if: hero == knight, text: "It is a door, and you are in front of it. That much you know how to do."}
      - {if: hero == countess and visited(ch_piers), text: "You can see your uncle's hat, in the fourth row. He has put himself behind a tall man, so as not to influence you."}
      - {if: hero == countess and not visited(ch_piers), text: "That is your uncle's hat, in the fourth row. He has come to answer to his name, and ate his supper by himself."}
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
    text:
      - if: hero == knight
        text: "The banners advance. These are not soldiers: take away their colours and they will go and sit down. So cut the banners. Strike down three of the people under them, and the rest will never trust you again. The archers are another matter. They can shoot, and if you lose, you die."
      - if: hero == countess
        text: The banners come forward. People will follow a banner anywhere, and without one they will sit down, so it is only a question of cutting cloth. Strike down three of those beneath, and you will never have credit with the rest again. The Captain's archers are professionals, and if you lose, you die.
      - if: hero == yeoman
        text: "On come the banners. It is bell-wethers again: drop the banner, and its flock will stand. So shoot high. Bring down three of the folk underneath, and the rest will never come to your hand again. You have shared a pot with the Captain's archers, and they are good. If you lose, you die."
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
    text: They are being laid along the wall, in their best clothes. Alderman Pook's arm is broken. There must be some mistake, he keeps saying; he knows you. When you come near, the ones who can walk get in front of the ones who cannot.
    goto: ch_lammas_beaten

  ch_unbled:
    do: ch_felled = 0
    text:
      - if: not sworn_sounded
        text: The banners are down, and the sworn stand about among them like people after a wedding. They have noticed where you were aiming. One of them brings you back your hat, or a hat.
      - if: sworn_sounded
        text: The banners are down, and not a head under them is broken. People who gave you their hands in the night are telling their neighbours that they said so.
    goto: ch_lammas_beaten

  ch_lammas_beaten:
    do: [max_health += 6, health = max_health]
    text:
      - {if: ch_old_man_safe, text: "The old man is still by the wall, waiting to be called."}
      - {if: not ch_old_man_safe, text: "The old man's bag is lying on the cobbles, trodden flat."}
      - if: hero == knight
        text: The enemy commander is on the bottom step, with her boots off. She surrenders the mask. She is Marget Dunnock, a hired player, sandy and forty, with straw in her eyebrows.
      - if: hero == countess
        text: The Captain sits on the bottom step and pulls off the four-times-soled boots, and then the mask. You have been treating with Marget Dunnock, a hired player, sandy and forty.
      - if: hero == yeoman
        text: The Captain gets her boots off first, on the bottom step, and then the mask. She is Marget Dunnock, a hired player, sandy and forty. You would have known the feet anywhere.
      - marget: Eight months, and I get to the last scene and dry.
      - {if: ch_marget_asked, marget: "That was you, asking about the page. I've never been put off before, not by a dog or a bishop."}
      - {if: hero == knight, marget: "I promised you a name, carter. I did ask, every Friday. By the look of you, you've had it from somebody else."}
      - {if: hero == countess, marget: "I lifted your siege, didn't I? It's the one thing I said I'd do that I had any say in. I was that pleased, I bought a bun."}
      - {if: hero == yeoman, marget: "No sides, you told me. I used to hold you up to the others, as restful."}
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
      - She is a quick study. You watch her go back through the whole part, speech by speech, and find what each was for.
      - marget: I was so good. That's what he was paying for. There's a man named his baby after me.
      - marget: Get up there. I'll hold this stair. If you want anything said to them, tell me. I'll do it in my own voice, they can't hear that past the third row.
    choices:
      - text: Tell them I have gone up to ask for them.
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
      - if: signers < 3
        text: The sworn sit down on the cobbles to wait. They have had three years' practice. You have a minute, and the wreck of a rebellion to pick over.
      - if: signers >= 3
        text: The sworn sit down on the cobbles. One of yours calls out to ask if you are hurt. You have a minute, and the wreck of a rebellion to pick over.
    choices:
      - {text: Bind your wrists with a banner. (+1 strength), do: strength += 1, goto: ch_stair}
      - {text: Leave your wet cloak on the step. (+1 speed), do: speed += 1, goto: ch_stair}
      - {text: Wash the straw out of your eyes. (+1 accuracy), do: accuracy += 1, goto: ch_stair}
      - {text: Put the lid of the cake box down your shirt. (+1 defence), do: defence += 1, goto: ch_stair}
