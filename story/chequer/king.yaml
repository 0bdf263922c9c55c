scenes:
  ch_quiet:
    music: ending
    text:
      - A last counter rolls the length of the hall, and lies down.
      - {if: king_alive, text: "The king is still on his feet. He feels himself all over, hopefully."}
      - {if: king_alive, king: "Nothing to speak of. That was very fine and extremely inconvenient. Dace can still do it at five to twelve. Sit down, you've come up all those stairs."}
      - {if: not king_alive, text: "The king is sitting on the step of the throne with his shawl pressed to his side. It is changing colour."}
      - {if: not king_alive, king: "Thank you. No, leave it, it will last till about noon, and it takes my mind off the other thing. Sit down, you've come up all those stairs."}
      - {if: visited(ch_crown), text: "He takes off the crown. It has left a grey line."}
    branch:
      - {if: hero == knight, goto: ch_king_hamon}
      - {if: hero == countess, goto: ch_king_idony}
      - {goto: ch_king_wat}

  ch_talk:
    text:
      - first: He has it laid out on the floor. On a white square, three counters. On the black one next to it, four hundred, in stacks. The sun has got as far as the second row.
      - speaker: king
        cycle:
          - Each is a hundred people. I have been hoping since June that somebody would come and tell me where it's wrong.
          - Go on. You're doing better than the archbishop would have.
          - The sun's on the fifth row. Noon is the eighth.
          - I'm still listening. I only shut them to rest.
    choices:
      - {text: Do you know who they are?, once: true, goto: ch_names}
      - text: Why must you die for it?
        once: true
        reply:
          - king: Because I'd pardon them. I know myself. Somebody's wife would come with a baby, and I should say oh, very well, and the north would be sold by supper. I have never been able to keep it up. It needs a king who can't be got at, and there's only the one kind.
      - text: Did you never think to let them see the sum?
        once: true
        reply:
          - king: That sounds like Ursel. I did ask, last spring. I wrote to the twenty largest, and would they forgive it. They were all so sorry. They'd borrowed on it, you see, and so had the people they'd borrowed from. Nobody would be first.
          - king: And I had asked them once already, with my hat off, and they gave me everything they had. I found that I could more easily hang them than go back.
      - text: Your daughter says that you are to get up.
        if: visited(ch_ring_given)
        once: true
        reply:
          - You tell him about the ring. He does not say anything for a row and a half of sunlight.
          - king: On the thumb? Her mother did that. Oh, that was unfair. Have you any more like that?
      - text: It is murder, however it adds up.
        once: true
        reply:
          - king: Yes. I don't want you to think I've got it down as anything else. The other is forty thousand people, and their children, and theirs, and nobody murdered at all. It would be perfectly legal. I should be buried with an effigy.
      - text: There was seed corn in the abbey barn. It is safe.
        if: barn_saved
        once: true
        reply:
          - king: There can't have been. We had it written down. How much? But that's a whole shire sown.
          - He moves a counter, and then, reluctantly, moves it back.
          - king: It makes no difference to today. But how nice to have been wrong about something.
      - {text: What else could be done?, goto: ch_ways}
      - {text: I have decided., goto: ch_decision}

  ch_names:
    text:
      - king: Try me. I say them at night.
      - {if: signed_hawise, king: "Crake, six pounds four, out of a jar. I didn't know about the husband until after."}
      - {if: signed_ede, king: "The Moulds' was oats, wasn't it? They had a remarkable pig."}
      - {if: signed_perkin, king: "Sallow. He said he had kept enough back, and I let myself believe him."}
      - {if: signed_grig, king: "Grig, nine pounds. And the eel, I've carried the eel forward."}
      - {if: signers == 0, king: "None of them are yours, of course. You went all that way being kind to people and never once got out the pen. I did wonder if you'd guessed."}
    goto: ch_names_more

  ch_names_more:
    text:
      - {if: signed_sabeth, king: "Noakes runs uphill. Somebody was holding her hand."}
      - {if: signed_oddy, king: "Oddy was a cross on his tally. Then the roll came, and he'd learnt. I had to go and lie down."}
      - {if: signed_orabel, king: "Dame Orabel lent me her funeral, and told me to stand up straight."}
      - {if: signed_col, king: "Brannock ruled a line after himself. He was the only one who smelt it."}
      - king: Pook, sixty. Arkle, two. Tench, forty, the Christmas ale. They are the three hundred most generous people in the country. That's how they were selected.
    goto: ch_talk

  ch_ways:
    text:
      - speaker: king
        first: I have found two others, and disliked them more. You look as if you had a third.
        later: Take them in any order.
    choices:
      - text: I could tell the Council what you did.
        reply:
          - king: Then there's no treason, and they all go home and are paid in people. They won't want to take them. Their creditors will insist. It would be a great relief to me to be hated, so you must discount that.
          - {if: not king_alive, king: "But Orde would have to examine me, and she takes three days. I'm afraid that you have shut that door, or I walked into it."}
          - {if: king_alive and proof < 3, king: "But you'd need three proofs, and I make it {proof}. I should deny it, you know. I'd be very convincing."}
      - text: I could burn every foil in that loft.
        reply:
          - king: Nobody hanged, nobody owned. I've stood under it with a candle. But the harvest fails one year in seven, and Ela will go round with her hat off, and they'll all remember what a stick is worth. I can't tell you how many. It's the only figure I couldn't get.
          - {if: not has(loft_key), king: "In any case it's an iron door, and you haven't the key."}
          - {if: has(loft_key) and not (with_hamon or with_idony or with_wat or lammas_told or gunnora_kept), king: "And there are sixty men with buckets downstairs. You'd need a friend to hold them off, and you seem to have come without."}
      - {text: Suppose that it were all owed to one traitor., goto: ch_one}
      - {text: Let me think., goto: ch_talk}

  ch_one:
    text:
      - He reaches out and takes the three counters off the white square. He looks about for something small enough to put there, and uses a crumb.
      - king: They would have to give it to you. All they have, for nothing, knowing. Then it's a gift, and the crown has cheated nobody, and people might lend again. They'd be beggars. You would be dead, or as good as.
      - king: Anselm left it out as fanciful. There was nobody that they all knew. And then I went and sent somebody round to every door.
    goto: ch_one_count

  ch_one_count:
    text:
      - {if: signers_bled, king: "They might have, at breakfast. But I was at the window, and I saw them carried to the wall. They won't give you the time of day."}
      - {if: not signers_bled and signers < 5, king: "It would need five or so to go first, who had signed for your sake. You have {signers}. It's odd. If you had done me more harm, you could have undone it."}
      - if: not lammas_told and ((great_tally == hamon and hero != knight and not with_hamon) or (great_tally == idony and hero != countess and not with_idony) or (great_tally == wat and hero != yeoman and not with_wat))
        king: And it's no good without the Saltry stick, which is downstairs with somebody who has just been trying to kill you.
      - {if: not signers_bled and signers >= 5, king: "You have {signers} down there who signed because it was you. I don't ask it. I want that understood. I have asked for enough."}
    goto: ch_ways

  ch_decision:
    text:
      - The sun is on the seventh row. Across the Yard a man has gone into the bell tower, and you can hear him climbing.
      - {if: hero == knight, king: "Well, Hamon? What do you think?"}
      - {if: hero == countess, king: "Well, Saltry? What do you make it?"}
      - {if: hero == yeoman, king: "Well, Master Garlick? I'm afraid it's a side, whichever you take."}
    choices:
      - text: Let it happen. The sworn hang; the north is free.
        goto: end_hanging
      - text: Expose the king. The sworn live; the north is theirs.
        if: proof == 3 and king_alive
        locked: It takes three proofs, and a king who will live to be questioned.
        goto: end_bondage
      - text: Burn the tallies. Nobody pays, and nobody lends again.
        if: has(loft_key) and (with_hamon or with_idony or with_wat or lammas_told or gunnora_kept)
        locked: It takes the loft key, and a friend to hold the stair.
        goto: end_fire
      - text: Take every claim on yourself, and rebel alone.
        if: signers >= 5 and not signers_bled and (lammas_told or (great_tally == hamon and (hero == knight or with_hamon)) or (great_tally == idony and (hero == countess or with_idony)) or (great_tally == wat and (hero == yeoman or with_wat)))
        locked: It takes five who signed for you, the Yard unbloodied, and the Saltry tally in friendly hands.
        goto: end_alone
      - {text: Wait. Go through it once more., goto: ch_talk}
