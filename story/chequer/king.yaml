scenes:
  ch_quiet:
    music: ending
    text:
      - A last counter rolls the length of the hall, and lies down.
      - {if: king_alive, text: "The king is still on his feet. He feels himself all over, hopefully."}
      - {if: king_alive, king: "Nothing to speak of. That was very fine and extremely inconvenient. Dace can still kill me at five to twelve, if you decide that way. Sit down, you've come up all those stairs."}
      - if: not king_alive and not guessed
        text: The king is sitting on the step of the throne with his shawl pressed to his side. It is changing colour.
      - if: not king_alive and not guessed
        king: Thank you. No, leave it, it will last till about noon, and it takes my mind off the other thing. Sit down, you've come up all those stairs.
      - if: not king_alive and guessed
        text: The king has got himself to the step of the throne. He has a look under his shawl, and puts it back.
      - if: not king_alive and guessed
        king: Noon, I should think. That's very neatly done, for a person who was trying not to. Do sit.
      - {if: guessed_king, king: "Tripp says you had me by name before the thaw. I was absurdly flattered. One does like to be recognised by one's work."}
      - {if: guessed and not guessed_king, king: "You've known for weeks, Tripp says, all but who. I've felt so much less alone, which was hardly your intention."}
      - {if: visited(ch_crown), text: "He takes off the crown. The lead has left a grey line."}
    branch:
      - {if: hero == knight, goto: ch_king_hamon}
      - {if: hero == countess, goto: ch_king_idony}
      - {goto: ch_king_wat}

  ch_talk:
    text:
      - speaker: king
        cycle:
          - Ask away. We have until the bell.
          - Go on. You're doing better than the archbishop would have.
          - Is there any more? I've been so short of conversation.
          - I'm still listening. I only shut them to rest.
    choices:
      - {text: Do you know who they are?, once: true, goto: ch_names}
      - text: I have had my hand in your roll.
        if: signed_knowing > 0 or warned > 0 or gaps > 0 or forged_dead or forged_jolland
        once: true
        reply:
          - {if: signed_knowing > 0, king: "You took {signed_knowing == 1 ? a name | names}, knowing. Did you find that you were extra nice to them? I did."}
          - {if: warned > 0, king: "You told {warned == 1 ? one | several} of them the truth. I never managed that many."}
          - {if: gaps > 0, king: "And I held it to the candle, and saw who'd been let off, and I thought, yes, I'd have picked those. Then I learnt the new ones. It's just the same, you know, once one has learnt them."}
          - {if: forged_dead, king: "The churchyard was clever. I'm ashamed that I didn't think of it. It wouldn't have stretched to three hundred; I sat up and tried."}
          - {if: forged_jolland, king: "And Jolland never made that J. I've left it. It's the only name there that I could sleep on, and I'm afraid that makes it the only real murder."}
      - text: You never asked the small ones. I did.
        if: forgave_hawise or forgave_perkin or forgave_oddy
        once: true
        reply:
          - You put the pieces on the floor, among his counters.
          - {if: forgave_hawise, king: "That's Crake. That was the jar. She just gave it to you?"}
          - {if: forgave_perkin, king: "Sallow. That's two whole counters, that's Sleddale Head."}
          - {if: forgave_oddy, king: "And what's this? Ash? He cooked with it?"}
          - king: I asked five rich men, by messenger, and called it everybody. I had from June. I could have been carried round in a chair. It wouldn't have come to forty thousand, I'm nearly sure. But I should have had to hang fewer every day.
          - He tries to fit two ends together, with one hand.
          - king: That's the mistake, then. I did ask to be shown it. I'd thought that it would come in time to be some use.
      - text: I guessed you with weeks in hand. Why did you not stop?
        if: guessed_king
        once: true
        reply:
          - king: Tripp sent a man on a horse. I had the Council's bell in my hand. I thought, if one person has seen it, it can be seen, and they'll all come and shout at me, and it will be out of my hands.
          - king: I had the gates left open for a week. I sat here in a clean shirt. {guess_told_hamon or guess_told_idony or guess_told_wat or warned > 0 ? I know that you told people. It turns out that I'm not the sort of thing one can be told. | And you never told a soul. I don't blame you. But I did think, well, that's two of us who can't see another way.}
      - text: Sir Hamon was told, and swore that you would never hang a man.
        if: guess_told_hamon
        once: true
        reply:
          - king: Did he? With it in front of him?
          - {if: with_hamon, hamon: "I did, sire. I undertook to put it to you. I am putting it from the door."}
          - king: Nor I have, you know. I've had to have it arranged for the day after.
      - text: Why must you die for it?
        once: true
        reply:
          - king: Because I'd pardon them. I know myself. Somebody's wife would come with a baby, and I should say oh, very well, and the north would be sold by supper. I have never been able to keep it up. It needs a king who can't be got at, and there's only the one kind.
          - He rubs his bad hand with the good one.
          - king: I'm very frightened, if you want to know. I was sick twice before you came. I keep thinking that it will hurt, and that I shan't see Ela grow up. I don't want to die at all.
      - text: Did you never think to let them see the sum?
        once: true
        reply:
          - king: I sounded five of the largest, last spring. Only by word of mouth, so that they could refuse nicely. Piers of Saltry refused first. They'd borrowed on it, you see, and so had the people they'd borrowed from.
          - {if: hero == countess, king: "He didn't put it in your books? No. I shouldn't have, either."}
          - king: And I had asked them once already, with my hat off, and they gave me everything they had. I found that I could more easily hang them than go back.
      - text: Your daughter says that you are to get up.
        if: visited(ch_ring_given)
        once: true
        reply:
          - You show him how she wears the ring. He is silent while the sun crosses half a square.
          - king: On the thumb? Her mother did that. Oh, that was unfair. Have you any more like that?
      - text: It is murder, however it adds up.
        once: true
        reply:
          - king: I know what it is! Do you think I don't know? They were eating the bark off the trees. They brought the babies to the gate and held them up to me, and I had nothing, and no one else came with anything. Where were you? Where was anybody?
          - It brings on the cough. Dace holds the basin.
          - king: I beg your pardon. Yes, it's murder. The other is forty thousand people, and their children, and it's perfectly legal.
      - text: There was seed corn in the abbey barn. It is safe.
        if: barn_saved
        once: true
        reply:
          - king: There can't have been. We had it written down. How much? But that's a whole shire sown.
          - He moves a counter, and then, reluctantly, moves it back.
          - king: It makes no difference to today. But how nice to have been wrong about something.
      - {text: It is time to choose., goto: ch_decision}

  ch_names:
    text:
      - king: Try me. I say them at night.
      - {if: signed_hawise, king: "Crake, six pounds four, out of a jar. I didn't know about the husband until after."}
      - {if: signed_ede, king: "The Moulds' was oats, wasn't it? They had a remarkable pig."}
      - {if: signed_perkin, king: "Sallow. He said he had kept enough back, and I let myself believe him."}
      - {if: signed_grig, king: "Grig, nine pounds. And the eel, I've carried the eel forward."}
      - {if: signers == 0, king: "None of them are yours, of course. You went all that way, and there isn't one of yours left on it."}
    goto: ch_names_more

  ch_names_more:
    text:
      - {if: signed_sabeth, king: "Noakes runs uphill. Her hand was being held."}
      - {if: signed_oddy, king: "Oddy was a cross on his tally. Then the roll came, and he'd learnt. I had to go and lie down."}
      - {if: signed_orabel, king: "Dame Orabel lent me her funeral, and told me to stand up straight."}
      - {if: signed_col, king: "Brannock ruled a line after himself. He was the only one who smelt it."}
      - king: Pook, sixty. Arkle, two. Tench, forty, the Christmas ale. They are the three hundred most generous people in the country. That's how they were selected.
    goto: ch_talk
