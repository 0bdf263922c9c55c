# The two ways in, Gunnora, the true names and the way south.
vars:
  es_bailed: {start: false, help: The hero bailed the boat on the way to Tallow Fair.}
scenes:
  es_toll:
    place: toll_house
    travel: true
    text:
      - {if: not visited(es_won) and not es_elver_home, text: "The chain hums in the current. Below it the toll barge is being bailed by somebody very short."}
      - {if: not visited(es_won) and es_elver_home, text: "The chain hums in the current. The toll barge is lower in the water than it was, and the bargemaster has the scoop."}
      - {if: not visited(es_won), speaker: gunnora, cycle: ["Still no!", "I can see you!", "Get off that coping, it's loose!"]}
      - {if: visited(es_won) and gunnora_kept, gunnora: "Keep left! Your other left! Fourpence!"}
      - {if: visited(es_won) and not gunnora_kept, text: "A committee is working the sluices. From the lock-up window a hoarse voice tells them which one they should have drawn."}
      - {if: visited(es_won) and es_elver_home, elver: "I'm doing the gates I'm allowed I've got a hat."}
    choices:
      - text: Why hold the river for a king who won't pay?
        if: not visited(es_won)
        once: true
        reply:
          - gunnora: Second famine year! Ninety barges came through here, his corn, going north! I counted them! Nobody else sent any!
          - {if: hero == knight, text: "You stood behind his chair when he signed for them. It is what you would have said, at a lower volume."}
          - {if: hero == countess, text: "Thirty of them were Saltry's. You ruled the columns yourself, and were given a pear."}
          - {if: hero == yeoman, text: "One of them got as far as Nether Clough, in sacks. Annot was down to five stone by then."}
      - text: Wade in under the sluices
        if: (visited(es_elver) or es_elver_home) and not visited(es_jammed) and not visited(es_won)
        goto: es_sluices
      - {text: Climb the sluice ladder and face her, if: visited(es_jammed) and not visited(es_won), goto: es_by_ladder}
      - text: Whistle for the eel-wives and attack by night
        if: (es_elver_home or visited(es_weir_settled)) and not visited(es_won)
        goto: es_by_boat
      - text: Try the door
        if: not visited(es_won)
        once: true
        do: health -= 2
        reply:
          - Half a ton of river comes out of a spout over the lintel.
          - {if: not es_elver_home, text: "When you can hear again, a small boy on the barge is explaining how it works."}
      - {text: Look through the toll-keeper's desk, if: visited(es_won) and not visited(es_order), goto: es_order}
      - {text: Take the boat south, if: visited(es_won), goto: es_leaving}
      - {text: Go back up to the quay, goto: es_quay}
  es_sluices:
    text:
      - Three gates stand in the dark under the house, carved with a fat man, a priest and a woman in a hood. You have one pole, and it must go in the gate that opens last.
      - By Elver's account, Glutton is drawn some time before Parson. Widow is never first, and Parson is never last. In what order do they go?
    riddle:
      options: ["Parson, Glutton, Widow", "Glutton, Widow, Parson", "Widow, Glutton, Parson", "Glutton, Parson, Widow", "Parson, Widow, Glutton"]
      answers: ["Glutton, Parson, Widow"]
      hints: [Parson comes after somebody and is not last. That leaves him one place.]
      right: es_jammed
      wrong: es_flushed
      leave: es_toll
  es_flushed:
    do: health -= 6
    text: The gate that you are leaning on goes up. You leave the building at about the speed of a horse, and are handed ashore by a washerwoman.
    goto: es_toll
  es_jammed:
    text: Glutton lifts, then Parson. You ram the pole into Widow's rack, and she rises two inches and sticks. Behind her an iron ladder goes up to a trapdoor. She will have only half a river to throw at you. The ladder will keep, if you want to sleep and eat first.
    goto: es_toll
  es_by_ladder:
    text:
      - You come up through the floor. Gunnora is hauling on the third windlass with one foot against the wall.
      - {speaker: gunnora, first: "That's a pole! Who told you about the pole? That gate's two hundred years old!", later: "You again! Wipe your feet!"}
    choices:
      - {text: Lower the chain or be moved., goto: es_boss}
      - {text: Drop back down the ladder, goto: es_toll}
  es_by_boat:
    text:
      - The boats come without lights, rowed by grandmothers. They put you on the weir under the very window, and two climb out after you with spears. A shutter bangs open.
      - {speaker: gunnora, first: "I know that rowing! You've a chest, you wicked old woman, go home!", later: "In or out! You're letting the night in!"}
    choices:
      - {text: Go over the sill, goto: es_boss_boats}
      - {text: Have them row you back, goto: es_toll}
  es_boss:
    text: She takes a spear from the rack and kicks the pin out of the first windlass.
    battle:
      encounter: gunnora
      twists: {sluice_jammed: visited(es_jammed)}
      allies: {drover_dog: has_dog}
      win: es_won
  es_boss_boats:
    text: She hangs up her lantern where it will not get broken, and lets in the river.
    battle:
      encounter: gunnora
      twists: {sluice_jammed: visited(es_jammed), eelers_help: es_elver_home or visited(es_weir_settled)}
      allies: {drover_dog: has_dog}
      win: es_won
  es_won:
    do: [max_health += 6, defence += 1, health = max_health]
    text:
      - The chain runs out with a noise that wakes the town. Gunnora sits against the windlass, holding her wrist. Your two fellow passengers come along the weir at a run, too late to help.
      - {if: hero == knight and es_fair_dealing, text: "The weir shutter held, she says. It was the only thing that did."}
      - {if: hero == knight and not es_fair_dealing, text: "The weir shutter has come off in the fight. She says that anybody who knew shutters would have seen that coming, and looks at you."}
      - {if: hero == countess and es_fair_dealing, text: "She asks whether there was provision for this in the contract."}
      - {if: hero == countess and not es_fair_dealing, text: "She asks after the pudding."}
      - {if: hero == yeoman and es_fair_dealing, text: "The lantern is still on the hook that you recommended. It cost you six arrows."}
      - {if: hero == yeoman and not es_fair_dealing, text: "She says that she might have done better on a full stomach."}
      - gunnora: All three. Good. Saves shouting twice. I've had a hue-and-cry a fortnight, with three descriptions and three real names, and it's my duty to read it.
      - She feels in her apron for the paper. There is just time to say it yourself.
    choices:
      - text: I am Hamon Pell. I have never had a cart.
        if: hero == knight
        do: gave_name = true
        reply:
          - It comes out in the voice that you use for announcing ambassadors.
          - leek: We'd wondered. You salute the mule.
          - pepper: You might have let her say it, and denied it. I should have. I shall remember that you did not.
        goto: es_names
      - text: I am Idony of Saltry. There was no grocer.
        if: hero == countess
        do: gave_name = true
        reply:
          - leek: I'm glad. I'd been feeling sorry for him.
          - hob: That name is worth a ransom, madam, and you have handed it to two armed strangers. It will be kept safe.
        goto: es_names
      - text: It's Garlick. Wat. I panicked at the vegetable.
        if: hero == yeoman
        do: gave_name = true
        reply:
          - pepper: You had the whole language to choose from.
          - hob: He went first, madam. You and I were waiting to be caught.
        goto: es_names
      - {text: Let her read, reply: "All three of you take an interest in the ceiling.", goto: es_names}
  es_names:
    text:
      - gunnora: Sir Hamon Pell, marshal, for treason! Idony, Countess of Saltry, strayed! Wat Garlick, a hare, two years ago!
      - {if: hero != yeoman, wat: "A marshal and a countess. And I've been telling them to budge up."}
      - {if: hero != countess, idony: "Strayed. Like a heifer."}
      - {if: hero != knight, hamon: "I did not do it. It has not been done yet. It is difficult to explain."}
      - {if: hero == yeoman, text: "The other two have the grace to look impressed about the hare."}
      - {if: hero == knight and es_confided, idony: "And to think that they named the horse after you."}
      - {if: hero == countess and es_confided, text: "Sir Hamon, who has known since supper, does his best to look astonished. It is like watching a barn try."}
      - {if: hero == yeoman and es_confided, text: "She has the paper on her knee. Halfway down it, upside down, you can see your two valleys."}
      - gunnora: You're all arrested. There. That's done.
      - With the sluices roaring, nobody else has heard a word.
    goto: es_keys
  es_keys:
    text:
      - Soon half the town is on the weir, bargemen in front, wanting her locked up and the toll chest shared out. She holds up the keys without looking at you.
      - gunnora: Chest's got thirty shillings in. Rest went on stone. Crown's sent nothing in three years. Third weir's hollow, whoever has these. It wants watching every night it rains.
    choices:
      - text: Keep them. Run the river for the town.
        do: gunnora_kept = true
        reply:
          - The bargemen groan. She has the ring back on her belt before they have finished.
          - gunnora: I'm still the king's officer. You're still a rebel. If you're ever in trouble on water, send word. I'll come and tell you it's your own fault.
          - {if: visited(es_mother), text: "At the back, a small old woman hits a groaning bargeman with an eel."}
        goto: es_vigil
      - text: Give the town the keys, and share the chest
        do: gold += 12
        reply:
          - They cheer you, and your share is twelve pence. She walks to the lock-up by herself, stopping once to look at a crack.
          - gunnora: Every night it rains. Somebody write that down.
          - Nobody has a pen.
        goto: es_vigil
  es_order:
    secret: The order to let the roll pass
    text:
      - Under three years of masons' bills is one sheet of good parchment, in a clerk's hand, with the privy seal. The keeper at Eel Stairs is to let pass certain persons carrying a roll, and not to wet it.
      - Across it is written FORGED, and under that, HE WOULD NEVER.
      - {if: hero == knight, text: "You know the chip in that seal. It is genuine, and it never leaves the king's neck. So your forger is let into the bedchamber."}
      - {if: hero == countess, text: "That is a shilling's worth of wax. Somebody at court is a traitor, and does not buy his own stationery."}
      - {if: hero == yeoman, text: "You have it read to you by the countess, who says that there must be a traitor at court. It seems a lot of trouble, having a fight when there was a note."}
    goto: es_toll
  es_leaving:
    text:
      - Noll has brought a boat down through all seven locks and is holding it against the steps. With this current there will be no coming back.
      - {if: not signed_perkin or not signed_grig, text: "There is still room on the Eel Stairs leaf of the roll."}
    choices:
      - {text: Get in, goto: es_gone}
      - {text: I have things to finish here., goto: es_toll}
  es_gone:
    do: take es_nolls_tally
    text:
      - {if: not visited(es_rag), noll: "That red rag was a signal. It was me fetched them punts down on you, for they had my tally in pawn. So there's no fare."}
      - {if: visited(es_redeemed) and not visited(es_noll_free), text: "You remember to give Noll his tally. He says that it will only get wet, and puts it inside his shirt."}
      - {if: signed_grig, text: "As you pass the last steps something hits you in the back. It is an eel, wrapped in a clean cloth and still warm."}
      - {if: visited(es_stood), text: "You can hear the mill for two miles."}
      - {if: visited(es_wheel) and not visited(es_stood), text: "They are still sitting in the mill lane. Perkin asked you to stay."}
      - {if: es_lied_to_noll, noll: "I've crossed out them names you gave me. Coroner'll be sorry, he likes a short one."}
      - {if: not es_lied_to_noll, noll: "You never did give me a name yourself. I've put you down as cargo."}
      - {if: hero == knight and es_weir_answer, text: "Gunnora has sent down a note. If you find who means to kill him, she has a spare chain."}
      - {if: hero == knight and not es_weir_answer, text: "Gunnora has sent down a milking stool, without a message. You stand beside it as far as the first bend."}
      - {if: hero == countess and es_weir_answer, text: "Gunnora has promised to send word up the locks that the stray is found, and is eating. You told her to put that you had never been lost."}
      - {if: hero == countess and not es_weir_answer, text: "Gunnora has let you keep the hue-and-cry. You have no use for it, and have put it where it will stay dry."}
      - {if: hero == yeoman and es_weir_answer, text: "A voice comes down the river after you, offering twenty-one."}
      - {if: hero == yeoman and not es_weir_answer, text: "A log keeps pace with the boat for a mile or so. You watch to see which bank it will fetch up on."}
      - {if: hero == countess and not visited(es_co_morning), text: "The tally never was dried. You lie on it in the bottom of the boat, all day, to keep it straight, and say that you are looking at clouds."}
      - {if: visited(es_co_settled) and es_co_struck, text: "The smokehouse door is shut. Tansy is in bed, at night, at the expense of a roof in Saltry."}
      - {if: visited(es_co_settled) and not es_co_struck, text: "There is a light in the smokehouse. It is one of Tansy's nights."}
      - Water is coming in.
    choices:
      - text: Take the bailer
        do: es_bailed = true
        reply: You keep just ahead of it.
        goto: es_downriver
      - text: Is it meant to do that, Noll?
        reply:
          - noll: No. I knocked her, in the fifth lock.
        goto: es_downriver
  es_downriver:
    text:
      - {if: hero == knight, text: "The countess asks what she is to call you. You say that Hamon will do. Nobody has used it bare since your wife, except the king."}
      - {if: hero == countess, text: "Wat asks whether he should be kneeling. You say not in a boat. Sir Hamon has silently moved to sit between you and the spray."}
      - {if: hero == yeoman, text: "You beg an onion off Noll, since yours is for having, and show a countess how to eat it."}
      - {if: visited(es_kn_price) and es_owned_up, text: "Wat keeps one boot up on the thwart, out of the wet, on account of the five pounds in it."}
      - {if: visited(es_kn_price) and not es_owned_up, text: "You doze off at dusk, and wake cold. The blanket is folded on the thwart beside him."}
      - {if: visited(es_co_yard) and es_owned_up, text: "By the second bend he has forgotten himself, and tells you to shift your feet."}
      - {if: visited(es_co_yard) and not es_owned_up, text: "He has taken the far end of the boat, and waits to be told when to eat."}
      - {if: visited(es_ye_court) and es_owned_up, text: "They have put their purses in your charge, without being asked. The marshal wants a receipt."}
      - {if: visited(es_ye_court) and not es_owned_up, text: "Their denunciation is in your shirt. They are careful not to look at the place."}
      - {if: es_ye_sent, text: "By now your sixpence will be halfway to Nether Clough, rattling round a kettle."}
      - noll: Twenty foot. Sit still, all of you, please.
    goto: tf_arrive
