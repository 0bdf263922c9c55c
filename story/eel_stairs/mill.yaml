# Perkin's wheel, and the poachers on his weir.
vars:
  es_perkin_told: {start: false, help: Perkin was asked to tell the truth about the wedge.}
scenes:
  es_mill:
    place: sallow_mill
    travel: true
    text:
      - {if: not visited(es_wheel), first: "A whole flood is going past the wheel, and it stands so still that a moorhen has nested in it. The miller is sweeping a perfectly clean floor.", later: "The wheel drips. Perkin has moved on to dusting the hopper."}
      - {if: visited(es_stood), text: "The whole building thumps like a heart. The moorhen has gone round twice and is looking at other properties."}
      - {if: visited(es_wheel) and not visited(es_stood), text: "The crowd is still sitting in the lane. One of Perkin's eyes is at the shutter."}
      - {if: visited(es_stood) and es_perkin_told, text: "Mistress Pask has brought her three to sit by the warm bearings. She has not forgiven him, and comes every day to say so."}
      - {if: visited(es_stood) and not es_perkin_told, text: "Perkin has told four more people that it was not a log."}
      - {if: visited(es_won) and visited(es_stood), perkin: "It's acorns all day now. I'm not charging. It's horrible, sorry, they can't get enough of it."}
      - {if: visited(es_won) and not visited(es_wheel), perkin: "There'll be grain barges now, won't there? Stopping. And looking at me."}
    choices:
      - text: Why doesn't the wheel turn?
        if: not visited(es_wheel)
        reply:
          - {if: not visited(es_pit), perkin: "Something's caught underneath. Sorry."}
          - perkin: It stopped the week I lent the king my corn, all of it, two hundred and twelve pounds' worth. He wrote to ask if I'd kept enough back, and I didn't like to say. I've one sack left. I would like to hear it go through.
      - {text: Climb down into the wheel pit, if: not visited(es_wheel), goto: es_pit}
      - {text: Go and face the crowd with Perkin, if: visited(es_wheel) and not visited(es_stood), goto: es_crowd}
      - {text: "Will you sign the Captain's roll?", if: visited(es_stood) and not signed_perkin, goto: es_perkin_signs}
      - {text: See who is moving about on the weir, if: not visited(es_weir_settled), goto: es_weir}
      - {text: Walk back to the quay, goto: es_quay}
  es_pit:
    text:
      - {first: "An oak wedge has been driven between wheel and wall. It is planed, chamfered and stamped P.S. The miller's face appears overhead.", later: "The wedge is still there, and so is the miller's face."}
      - {speaker: perkin, first: "Sorry. I put it there. When it turned they could hear it in the town, and they came with their bowls. The Pask children came every day. I'd nothing, I'd lent it. I thought, if it was broken, it wouldn't be me saying no.", later: "Sorry. It's still me."}
    choices:
      - {text: Knock the wedge out, goto: es_wheel}
      - text: Hand him up the mallet
        do: gold += 2
        reply: He comes down the ladder, begs its pardon and hits it once, very accurately. Behind it is twopence that he dropped three years ago. He says that you had better have it.
        goto: es_wheel
      - {text: Leave it where it is for now, goto: es_mill}
  es_wheel:
    text:
      - The wheel groans and goes over. Perkin pours in the sack and stands with his eyes shut and one hand in the flour. It lasts about four minutes.
      - When he opens them, sixty people are coming up the lane with bowls.
      - perkin: Oh, no. Would you stay? You needn't do anything. Sorry, that's my foot you're on. Sorry.
    goto: es_crowd
  es_crowd:
    text:
      - {first: "The woman in front says that it mended very suddenly. She says that her name is Pask, that she used to have four children to feed, and that she would like to know what was wrong with it.", later: "Mistress Pask gets to her feet. She would still like to know what was wrong with the wheel."}
    choices:
      - text: Tell her, Perkin. I'm not going anywhere.
        do: [es_perkin_told = true, health -= 4]
        reply:
          - He tells her. He gets to the end without once saying sorry. Somebody throws a bowl, and you are standing where it lands.
          - Mistress Pask says that they all knew there was no corn, you stupid man. They came because it was warm.
        goto: es_stood
      - text: "[Lie] A log. I've just pulled it out."
        reply:
          - {if: hero == knight, text: "You add that it was a large log, of wood. Nobody can look at you."}
          - perkin: It wasn't. That's kind, but it was me.
          - He shows them the wedge. Mistress Pask turns it over, says that it is beautifully made, and puts it in her apron to burn. Then she holds out her bowl.
        goto: es_stood
      - {text: Slip out by the back, reply: "Perkin bolts the door. The crowd sits down in the lane to wait.", goto: es_mill}
  es_stood:
    do: [gold += 8, give bread]
    text:
      - The sack comes to a cupful each. An old man asks whether the stones would take acorns, and Perkin starts to say that they would be ruined, and then that he could try.
      - Afterwards he presses eightpence on you, and the first loaf.
    goto: es_mill
  es_perkin_signs:
    do: [signed_perkin = true, signers += 1]
    text:
      - perkin: It's only asking, isn't it? I shouldn't want him to feel got at. But if you think it's all right. You stayed.
      - He writes Perkin Sallow, 212 pounds, and a drop falls off the pen on to the S.
      - perkin: Sorry.
      - He says it to the roll.
      - {if: hero == knight, text: "You have taken oaths from four hundred guardsmen, and always told them what they were letting themselves in for. You sand the blot and put the leaf away."}
      - {if: hero == countess, text: "Two hundred and twelve. You carry it to the running total before you can stop yourself, and it is a good day's work, and he has flour in his eyebrows."}
      - {if: hero == yeoman, text: "You could pick that name out again, because of the blot. You tell him so, and he is pleased to have been of use."}
      - {if: hero == yeoman and es_confided, text: "And there on the end of him is a little W. You had not known that other people were allowed it."}
    goto: es_mill
  es_weir:
    text:
      - {first: "A whole hamlet is out lifting the eel-wives' traps. They have nets, cudgels and wrists like rake handles. One is eating an eel without having killed it.", later: "The poachers are still at the traps."}
      - es_poacher: We'd six farms till the flood, and they're under there. We know they're not our traps. The little ones have had nothing since Sunday. If you've food, we'd be glad of it. If you come any nearer without, we'll have to hit you.
      - {if: hero == knight, text: "They have posted a sentry, aged about six. She is facing the right way."}
      - {if: hero == countess, text: "The woman has a door key round her neck, a good one. It will have gone with a house worth eight or nine pounds."}
      - {if: hero == yeoman, text: "You know that way of standing, with the knees locked. Tib stood like that, the February she fell over."}
    choices:
      - {text: Share a loaf with them, if: has(bread), locked: You have no bread., do: take bread, goto: es_weir_fed}
      - {text: Share a smoked eel, if: has(smoked_eel), do: take smoked_eel, goto: es_weir_fed}
      - {text: Share a cheese, if: has(cheese), do: take cheese, goto: es_weir_fed}
      - {text: The miller is grinding. Take him acorns., if: visited(es_stood), goto: es_weir_fed}
      - {text: Drive them off the traps, goto: es_weir_fight}
      - {text: Walk on, goto: es_mill}
  es_weir_fed:
    do: gold += 7
    text:
      - She sees the children fed first, and then sits down on the weir as if her strings had been cut.
      - es_poacher: We don't even know how to work the traps. We've mostly been mending them.
      - The eel-wives come to look at the mending, and take on the lot of them. They give you the sevenpence that they had put by for a man with a club.
    goto: es_weir_settled
  es_weir_fight:
    text: The first net is in the air before you have found your footing.
    battle: {encounter: weir_poachers, allies: {drover_dog: has_dog}, win: es_weir_won, flee: es_mill}
  es_weir_won:
    text: They go off along the bank, carrying the ones who cannot walk. They leave a cooking pot with a boot in it, partly eaten.
    goto: es_weir_settled
  es_weir_settled:
    text:
      - Word comes from Mother Grig that you are less of a flounder than you look.
      - {if: not visited(es_won), text: "If you want rowing to the toll house some night, you are to whistle from the weir there."}
    goto: es_mill
