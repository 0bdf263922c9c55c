# Perkin's wheel.
vars:
  es_perkin_told: {start: false, help: Perkin was asked to tell the truth about the wedge.}
scenes:
  es_pit:
    place: sallow_mill
    text:
      - You chip ice off the wheel all morning, and at the bottom find an oak wedge. It is planed, chamfered and stamped P.S. The miller's face appears overhead.
      - perkin: Sorry. I put it there. I'd lent the king all my corn, and when the wheel turned they heard it in the town, and came with their bowls. Mistress Pask's old bargemen came every day. I thought, if it was broken, it wouldn't be me saying no.
      - perkin: I've one sack left. I would like to hear it go through.
    choices:
      - text: Take the wheel's weight on your back, and let him draw the wedge
        test: min(strength, 12) + random(1, 12) >= 15
        pass: {text: "He begs its pardon, and it comes out like a tooth.", goto: es_wheel}
        fail: es_spilt
      - text: One blow with the mallet, in just the right place
        test: min(accuracy, 11) + random(1, 12) >= 14
        pass: {text: "It is so well made that it leaves in one piece, across the river.", goto: es_wheel}
        fail: es_spilt
      - text: Kick it out, and beat the wheel to the ladder
        test: min(speed, 13) + random(1, 12) >= 16
        pass: {text: "A paddle takes the mud off your heel.", goto: es_wheel}
        fail: es_spilt
  es_spilt:
    do: health -= 10
    text:
      - The wedge goes before you are ready, and the wheel takes you round with it. You see the moorhen's nest, the sky, and the miller, who has a sack in his arms and lets go of it to catch you.
      - He gets about half of it back out of the race.
      - perkin: No, it was the right choice. I did think about it, sorry.
    goto: es_wheel
  es_wheel:
    text:
      - Perkin pours in the corn and stands with his eyes shut and one hand in the flour. It lasts about {visited(es_spilt) ? two | four} minutes. When he opens them, sixty people are coming up the lane with bowls.
      - perkin: Oh, no. Would you stay? Sorry, that's my foot you're on. Sorry.
    goto: es_crowd
  es_crowd:
    text:
      - es_pask: That mended very suddenly. I used to have four to feed, Master Sallow, and now it's three. I'd like to know what was wrong with it.
      - The men behind her have picked up stones.
    choices:
      - text: Tell her, Perkin. I'll stand in front.
        test: min(defence, 11) + random(1, 12) >= 14
        do: es_perkin_told = true
        pass:
          do: health -= 3
          reply:
            - He gets to the end without once saying sorry. The first stone takes you in the chest. You go on standing there, and the second is put down again.
            - es_pask: We all knew there was no corn, you stupid man. We came because it was warm.
        fail:
          do: health -= 14
          reply:
            - You miss the middle of it, because of a stone. When you can see again he is standing over you with the flour shovel, still confessing, and has lost two teeth.
            - es_pask: Put that down, all of you. We knew there was no corn, you stupid man. We came because it was warm.
        goto: es_stood
      - text: "[Lie] A log. I've just pulled it out."
        reply:
          - {if: hero == knight, text: '"It was a large log," you add. "Of wood."'}
          - The stones are dropped. Perkin opens his mouth, and lets it be a log. Mistress Pask looks about for it, and then at him, and takes her old men home with their bowls empty.
        goto: es_stood
  es_stood:
    text: The sack comes to a {visited(es_spilt) ? spoonful | cupful} each. An old man has brought acorns, on the chance. They would ruin the stones, and Perkin tips them in.
    goto: es_mill
  es_mill:
    place: sallow_mill
    text:
      - {first: "The whole building thumps like a heart.", later: "The moorhen has gone round twice and is looking at other properties."}
    choices:
      - text: Will you sign the Captain's roll? (Tripp pays 8 pence)
        if: visited(es_stood) and not guessed and not signed_perkin
        goto: es_perkin_signs
      - text: "[Lie] Sign this, Perkin. It's only asking. (Tripp pays 8 pence)"
        if: visited(es_stood) and guessed and not signed_perkin and not warned_perkin and not struck_perkin
        do: signed_knowing += 1
        goto: es_perkin_signs
      - text: Stay off the roll, Perkin. It's for hanging. (A stranger will take his place.)
        if: visited(es_stood) and guessed and not warned_perkin and not struck_perkin
        goto: es_perkin_warned
      - {text: Walk back to the quay, goto: es_quay}
  es_perkin_signs:
    do: [signed_perkin = true, signers += 1, gold += 8]
    text:
      - perkin: It's only asking, isn't it? I shouldn't want him to feel got at. But if you think it's all right. You stayed.
      - He writes Perkin Sallow, 212 pounds, and a drop falls off the pen on to the S.
      - perkin: Sorry.
      - He says it to the roll.
      - {if: guessed, text: "That is two hundred and twelve people in the north. He has a long neck, with flour in the creases, and he bends it to blow on the ink for you."}
      - {if: hero == knight and not guessed, text: "You have taken oaths from four hundred guardsmen, and always told them what they were letting themselves in for. You sand the blot."}
      - {if: hero == countess and not guessed and not clue_seal, text: "You carry it to the running total before you can stop yourself. It is a good day's work, and he has flour in his eyebrows."}
      - {if: hero == countess and not guessed and clue_seal, text: "You do not know that it is all right. You have seen that seal, and would not put your own name to this. You think of the causeway at Saltry, and sand it."}
      - {if: hero == yeoman and not guessed, text: "You could pick that name out again, because of the blot. He is pleased to have been of use."}
    goto: es_mill
  es_perkin_warned:
    do:
      - warned_perkin = true
      - warned += 1
      - gaps += 1
      - {if: signed_perkin, do: [signed_perkin = false, struck_perkin = true, signers -= 1]}
    text:
      - You have to shout it, over the stones. He sits down on the empty sack.
      - {if: struck_perkin, text: "You scrape him off with his own flour knife. He holds the leaf steady."}
      - perkin: Thank you. I don't want to be hanged, sorry. Only it's two hundred and twelve pounds. He'll have to get that from another person, won't he? Or a lot of small ones.
      - He looks at the wheel pit.
      - perkin: So it wouldn't be me saying no.
    goto: es_mill
