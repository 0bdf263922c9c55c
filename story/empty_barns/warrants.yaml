# The night in the scriptorium, first half: what the roll was for.
vars:
  eb_kept:
    start: false
    help: The hero took Bess Arkle's warrant off the cord and kept it.
  eb_denied:
    start: false
    help: A hero who had guessed denied it to the other two, and was found out.

scenes:
  eb_night:
    place: scriptorium
    music: king
    do: {if: days >= 9, do: early = true}
    text:
      - if: hero == knight
        text: The room behind the scriptorium has no window, and a new lock. Cords run from wall to wall, hung with small parchments. You know that size. It is cut to go in a sheriff's glove.
      - if: hero == countess
        text: Behind the scriptorium is a room strung with cord, and pegged all along with small parchments, like a wash of handkerchiefs. It is the best skin, and has been cut without waste. They tick in the candle's heat.
      - if: hero == yeoman
        text: The room behind the scriptorium is strung with cord, and small skins are pegged along it, ticking in the heat of the candle. A keeper at home does that with moles, to show that he has been working.
      - if: not guessed
        text: A novice is writing at the far end. He does not turn round.
      - if: not guessed
        novice_kit: Mind the near ones, they're wet. It's a lovely capital, H. There's a lot of them, in Hanged.
      - if: guessed
        text: You had thought of it as one long sheet. It had not occurred to you that each would need their own.
      - if: guessed
        novice_kit: Are you the one who knows? Oh, good. I've had no one to show. Mind the near ones, they're wet, and do look at the H in Hanged.
    choices:
      - {text: Take one down., if: not guessed, goto: eb_first_warrant}
      - {text: Stop at the door. You know what they are., if: guessed, goto: eb_first_warrant}

  eb_first_warrant:
    text:
      - {if: guessed, text: "{hero == countess ? Hamon | Idony} takes one down, and reads it aloud."}
      - {if: hero == yeoman and not guessed, text: "You hold it out, and Idony reads it in the voice that she uses for bills."}
      - '"To the sheriff. Whereas the king was slain on Lady Day by persons sworn together, take Bess Arkle, who is on the roll, and let her be Hanged."'
      - if: hero == knight and not guessed
        text: It is dated for a day that has not come. Her mark has been traced from the roll, which you kept dry. She was at the first camp, knitting for Master Tripp, and called you young man.
      - if: hero == knight and guessed
        text: Bess Arkle asked you to look out for her sister, at the first camp. You have since had opportunities to speak to her, and have discussed the state of the road.
      - if: hero == countess and not guessed
        text: Lady Day has not come yet. They have traced her mark from the roll, to prevent error. She was at the first camp, and asked you to look out for her sister.
      - if: hero == countess and guessed
        text: You wanted evidence. It is Bess Arkle, who was knitting for Master Tripp, and it is beautifully spaced.
      - if: hero == yeoman and not guessed
        text: But Lady Day has not come. You know the mark, which they have traced from the roll. She was at the first camp, and asked you to look out for her sister.
      - if: hero == yeoman and guessed
        text: You had hoped that it would be a name you did not know, to start on. She asked you to look out for her sister, at the first camp.
      - {if: guessed and hero != knight, text: "Slain. Something will happen, was all that Tripp said."}
      - {if: guessed and hero == knight, text: "Slain. Something will happen, Tripp said, and you took care not to ask if it was the thing in your shirt."}
      - {if: hero == knight and not guessed, text: "It is in good form. You have served a dozen like it, at dawn, and always wiped your feet."}
      - {if: hero == countess and not guessed, text: "You count the pegs on one cord, and the cords. You do it again by the other wall, to get a different answer."}
      - {if: hero == yeoman and not guessed, text: "You ask her to try another, in case it is only the one, and she tries four."}
      - {if: visited(eb_ruled), text: "You ruled the one beside it."}
      - if: signers < 3 and not guessed
        novice_kit: There's one for everybody who signed. They're by towns, in the order you went.
      - if: signers >= 3
        novice_kit: You're the one who got the difficult ones! I've put them by towns, in the order you went. I feel I know you.
      - if: signers < 3 and guessed
        novice_kit: They're by towns, as you went. You'll want to see who's there. Master Tripp did, he came and stood.
    choices:
      - {text: Keep hers. Then find the rest of Hungerfold., do: eb_kept = true, goto: eb_line_hungerfold}
      - {text: Leave it on its peg. Find the rest of Hungerfold., goto: eb_line_hungerfold}

  eb_line_hungerfold:
    text:
      - if: not guessed
        text: Alderman Pook, in the gloves. Tripp got him a little cake when he was sixty.
      - if: guessed
        text: Alderman Pook, sixty pounds. Tripp got him a little cake for his birthday, knowing about this.
      - if: signed_hawise
        text: "Hawise Crake. Her mark is a crook, and next to it, traced with great care, is a paw."
      - if: signed_hawise and has_dog
        text: Bishop has sat down under it, because you have stopped. His tail goes twice on the boards.
      - if: signed_ede
        text: EDE MOULD, who would come if she had to be wheeled. Hers has an extra line. "If with child, to be stayed until delivered, and then as above."
      - {if: struck_hawise, novice_kit: "There was a scraped place here, with a bit of paw left. I didn't do one for the paw."}
      - {if: forgave_hawise, novice_kit: "I had Crake all ruled, and then a bit of stick came, with tooth marks. There's no one instead. I had the afternoon off."}
      - {if: struck_ede, text: "An empty peg, where Ede Mould would have come. You still have some of her under your thumbnail."}
      - if: not signed_hawise and not struck_hawise and not forgave_hawise
        text: There was a drover on your Hungerfold list, Hawise Crake, and you go along the cord twice. You never got her to sign, and Master Tripp was so nice about it.
      - if: not signed_ede and not struck_ede
        text: There are no Moulds. Their baby will have a mother because you had other things to do.
    choices:
      - {text: Find Eel Stairs., goto: eb_line_eel_stairs}

  eb_line_eel_stairs:
    text:
      - if: not guessed
        text: Osbert Tench, who has not left his bed in nine years. "A cart to be sent."
      - if: guessed
        text: Osbert Tench, the maltster. You had wondered how they would manage about the bed. "A cart to be sent."
      - {if: visited(es_recruit), text: "He was promised that wherever he was, somebody would be sure to come."}
      - {if: signed_perkin, text: "Perkin Sallow, the miller. \"It's only asking, isn't it? But if you think it's all right.\" There is a blot on the S."}
      - {if: signed_perkin, novice_kit: "I didn't know whether to do the blot. It seemed to be part of it."}
      - {if: signed_grig and not warned_grig, text: "Mother Grig, who is owed nine pounds and an eel. Her mark looks out at you with its one eye. \"That's for you, you soft lamprey.\""}
      - {if: signed_grig and warned_grig, text: "Mother Grig, who was told, and drew her eel anyway. They would want somebody there who could swear."}
      - {if: warned_perkin and not signed_perkin and not forgave_perkin, text: "No Perkin Sallow. You told him, and he is at home, being sorry."}
      - {if: struck_perkin and not warned_perkin, text: "No Perkin Sallow. The roll had a hole there, that you could see a candle by."}
      - {if: forgave_perkin, text: "On Perkin Sallow's peg there is half a tally, and a label. \"Forgiven. Is there a form for this?\""}
      - {if: struck_grig, text: "No eel. You took it off from the tail upward."}
      - if: not signed_perkin and not signed_grig
        text: Forty from the Stairs, who saw the river opened and thought that it must be a good cause.
    choices:
      - {text: Find Tallow Fair., goto: eb_line_tallow_fair}

  eb_line_tallow_fair:
    text:
      - Tallow Fair takes three cords. They queued.
      - {if: hero == yeoman, text: "They all look alike to you, like sheep to a townsman. You have each one said, and then it has a face, and generally it gave you something to eat."}
      - {if: signed_sabeth, text: "Sabeth Noakes, large and handsome, running a little uphill from the place where you put her hand. She could not see the page. \"It's nothing that can hurt me?\" she said{sabeth_lied ? . You knew, and you told her no, and she made you stand by the vat and get warm. | , and took your word.}"}
      - {if: signed_oddy, text: "Lambert Oddy, with a crimped edge to the O. One cross is much like another, but you taught him to write. \"Anybody could pick that up, that's never met me, and know just who to come for.\""}
      - {if: warned_sabeth, text: "No Sabeth Noakes. She had it from you with her thumb on your pulse."}
      - {if: struck_sabeth and not warned_sabeth, text: "No Sabeth Noakes. The man above her has lost the tail of his y, and will hang without it."}
      - {if: forgave_oddy, text: "Where Lambert Oddy would have hung, Kit has pegged up his quittance, grease and all."}
      - {if: (warned_oddy or struck_oddy) and not forgave_oddy, text: "No Lambert Oddy. He would have liked to see it on something that kept."}
      - if: not guessed
        novice_kit: The one by your ear is my mother. She was the ninetieth. I didn't notice until I'd done it, I was thinking about the spacing.
      - if: guessed
        novice_kit: That one's my mother. She signed at the fair, about eleven. You were there, weren't you? I don't suppose you'd have noticed her. She'd have had a stool.
    choices:
      - {text: Find Saltry., goto: eb_line_saltry}

  eb_line_saltry:
    text:
      - {if: signed_orabel, text: "Dame Orabel, who lent her burial money, and {warned_orabel ? knew, and signed so that Piers should have company | made you wash before you touched the pen}. \"To be buried at the parish's charge.\""}
      - {if: signed_col, text: "COL BRANNOCK, with a line ruled after it. \"Just me, if there's blame comes of it.\""}
      - {if: struck_orabel, text: "No Dame Orabel. You wiped your hands, and scraped."}
      - {if: warned_col or struck_col, text: "No Col Brannock. The club could not have afforded it."}
      - if: not guessed
        text: Piers, for the house of Saltry. {piers_steward ? It is directed to the keep, where you arranged for him to be. | He is at sea, so there are five of his, one for each port.}
      - if: guessed
        text: Piers, for the house of Saltry, with all that about the heir copied fair. You have been expecting this one, and it is no help.{piers_steward ? | There are five, one for each port.}
      - {if: hero == countess, text: "They have spelt him with two e's. He taught you your letters on the back of a salt bill, and you stand holding the peg, unable to think of anything but that it must be corrected."}
      - {if: hero != countess, idony: "There has been a clerical error. There has been a clerical error."}
      - if: signers >= 5
        text: "Three hundred, and the ones that you liked best you fetched yourself. \"I find it goes best,\" said Master Tripp, \"if you do them some little kindness first.\""
      - if: signers > 0 and signers < 5
        text: Three hundred. The ones that you asked yourself are no bigger than the others. You keep being able to see them.
      - if: signers == 0
        text: Three hundred, and not a friend of yours among them. You only opened the road to every town, and Master Tripp came along it with the ink.
    choices:
      - {text: "Who ordered these, Kit?", if: not guessed, goto: eb_june}
      - text: Start tearing them down.
        if: not guessed
        do: health -= 2
        reply:
          - You have done a cord and a half, and cut your hand on it, before you hear him.
          - novice_kit: These are the spares. I can do them again, it's no trouble.
        goto: eb_june
      - {text: There is one more cord. It is short., if: guessed and (gaps > 0 or forged_dead or forged_jolland), goto: eb_line_late}
      - {text: The other two have stopped reading., if: guessed and gaps == 0 and not forged_dead and not forged_jolland, goto: eb_known}

  eb_june:
    text:
      - novice_kit: The form of words came in June, with a gap. I never saw who from.
      - There was no Captain Lammas until August. The warrants were drafted before there was a rebellion to join.
    choices:
      - {text: Then who knew in June that the king would be killed?, goto: eb_table}

  eb_line_late:
    text:
      - {if: gaps > 0, novice_kit: "That's instead of the ones who came off. Master Tripp sent a note with each. I don't know why, there's no gap for it."}
      - {if: gaps >= 1, text: "*Edith Sparrow, laundress. Dried her hands on her hair before she took the pen.*"}
      - {if: gaps >= 2, text: "*Hodge Pardy, cooper. Is to be married at Easter, and has made the bed himself.*"}
      - {if: gaps >= 3, text: "*Amice Loam, widow. Keeps a blind pony, which will not eat for anyone else.*"}
      - {if: gaps >= 4, text: "*Ranulf Teal, reed-cutter. Signed in a whisper, having just got the baby off.*"}
      - {if: gaps >= 5, text: "*Sibley Crouch, alewife. Has taught a starling half the Creed.*"}
      - {if: gaps >= 6, text: "*Noy Fuller, seventy. Has never been past the bridge, and is looking forward to it.*"}
      - {if: gaps >= 7, text: "*Peter Lovell, glover. A twin.*"}
      - {if: gaps >= 8, text: "*Christian Webb. Had the tally from her mother on Tuesday. Gave me a pear.*"}
      - {if: forged_dead, novice_kit: "Those are all one person's writing, and I think off gravestones. You can't get that R with a pen. I did them anyway. They were a rest."}
      - {if: forged_jolland, novice_kit: "And that's never Factor Jolland's own. Two people have been at the J. I took a lot of trouble over his."}
      - {if: forged_dead or forged_jolland, novice_kit: "If the Council ask me, I'll have to say. I'm sorry. I can't lie about lettering."}
    choices:
      - {text: The other two have stopped reading., goto: eb_known}

  eb_known:
    text:
      - They are looking at you.
      - {if: guess_told_idony, idony: "I asked you for a document. I did not mean three hundred."}
      - {if: guess_told_hamon, hamon: "I told you that he had never hanged a man. These are in his form of words."}
      - {if: guess_told_wat, wat: "It's just as you said. I'd not pictured pegs."}
      - {if: hero != countess and not guess_told_idony, idony: "You have not asked one question. You went along those cords like a person checking a delivery."}
      - {if: hero == countess and not guess_told_wat, wat: "You've not counted them, my lady. You count everything. You counted my dinner."}
      - {if: hero != knight and not guess_told_hamon, hamon: "You stopped at the door. It is where one stands when one knows what is in the room."}
      - {if: hero == knight and not guess_told_wat, wat: "He's not looked for the way out. How long, Sir Hamon?"}
    choices:
      - text: "{guess_told_hamon + guess_told_idony + guess_told_wat == 2 ? I would have given a good deal to be wrong. | Since before I gave up the roll. I asked Tripp, and he told me.}"
        do:
          - {if: hero != knight, do: {if: signed_knowing > 0, do: trust_hamon -= 1, else: {if: guess_told_hamon, do: trust_hamon += 1}}}
          - {if: hero != countess, do: {if: signed_knowing > 0, do: trust_idony -= 1, else: {if: guess_told_idony, do: trust_idony += 1}}}
          - {if: hero != yeoman, do: {if: gaps > 0, do: trust_wat -= 1, else: {if: guess_wat_paid, do: trust_wat += 1}}}
        goto: eb_how_long
      - text: "[Lie] I am as shocked as you are."
        if: not guess_told_hamon and not guess_told_idony and not guess_told_wat
        do:
          - eb_denied = true
          - {if: hero != knight, do: trust_hamon -= 1}
          - {if: hero != countess, do: trust_idony -= 1}
          - {if: hero != yeoman, do: trust_wat -= 1}
        reply:
          - novice_kit: Oh, but it's in Master Tripp's letter. "{Hero} knows, and has had it all alone. Give that one the bed by the wall."
        goto: eb_how_long

  eb_how_long:
    text:
      - You give them{guess_told_hamon + guess_told_idony + guess_told_wat == 2 ? , again,} the bucket behind the pay cart, and the one word, and the forty thousand. It takes about a minute. You had thought that it was longer.
      - {if: signed_knowing > 0 and hero != knight, hamon: "And you took {signed_knowing == 1 ? a name | {signed_knowing} names} after that. I stood guard while you did it. I thought that you had a way with people."}
      - {if: signed_knowing > 0 and hero == knight, idony: "And took {signed_knowing == 1 ? a name | {signed_knowing} names} afterwards. You, who cannot lie. I have been telling people that you cannot."}
      - {if: gaps > 0 and hero != yeoman, wat: "So you got your own off, and that laundress can swing. I'd have done the same. I'd not have liked me, though."}
      - {if: gaps > 0 and hero == yeoman, hamon: "You took off those you were fond of, Garlick, and a laundress was posted in their place."}
      - {if: warned > 0 and not guess_told_hamon and not guess_told_idony and not guess_told_wat, text: "You told {warned == 1 ? one signer | {warned} signers}, and not these two. You watch them both arrive at that."}
      - {if: hero != countess and not guess_told_idony, idony: "Thirteen days from Saltry. I told you what I should say to Piers when this was over. You let me do the voices."}
      - {if: hero == countess and not guess_told_wat, wat: "I sat up crying over our Tib, all the way from Saltry, and you knew she was as good as free, and who was paying. You passed me the cheese."}
      - {if: guess_told_hamon + guess_told_idony + guess_told_wat == 1, text: "One of them was told and one was not, and they have moved a little apart."}
      - {if: guess_told_idony and signed_knowing == 0, idony: "You told me, and I would not have it because it was not in writing. I shall not ask you for vouchers again."}
      - {if: guess_wat_paid and gaps == 0, wat: "There's none on these cords that I fetched knowing. That's your sixteen pence. I've not forgot it, whatever else I've not forgot."}
      - {if: guess_told_wat and not guess_wat_paid, wat: "I'm looking for a woman with a goat. You might have stopped me, you know. I did ask."}
    choices:
      - {text: It is the king's plan. I said so to Tripp and he did not deny it., if: guessed_king, goto: eb_hand}
      - {text: He would not tell me whose plan it is. But it has the king's murder in it., if: not guessed_king, goto: eb_table}
