# Idony's own thread: a wet tally, and the price of salt.
extend:
  es_quay:
    - {text: Find somewhere private to dry the coat, if: hero == countess and not visited(es_co_morning), goto: es_co_smokehouse}
    - {text: Call at the Saltry salt office, if: visited(es_co_morning) and not visited(es_co_settled), goto: es_co_office}
vars:
  es_co_struck: {start: false, help: Idony struck out her own rise in the price of salt.}
  es_co_admitted: {start: false, help: Idony told Tansy plainly what a notch stands for.}
scenes:
  es_co_overboard:
    text:
      - The river is brown, and then black. You get one hand on the rope. The coat drinks a hundredweight of water and begins to leave without you, and the tally holds your spine as straight as a lesson in deportment.
      - noll: Slip the coat, missus! Fourteen foot!
      - The tally is sewn into the coat, and the coat has three buttons. That is four thousand, three hundred and sixty-nine pounds a button.
    choices:
      - text: No, thank you.
        do: health -= 6
        reply:
          - You go under, saying it. Then the carter has you by the collar, and the archer has the carter by the belt. On deck, the back of the coat stands up by itself.
          - hob: Whalebone. My wife had the same. We need not discuss it.
        goto: es_notice_gate
      - text: Let your purse go, and climb
        if: gold >= 4
        do: gold -= 4
        reply:
          - Fourpence gets away. You come up the rope hand over hand, using words that you learnt from the grooms, and sit down on deck with a wooden click.
          - leek: That's a fond widow. Was it his coat?
        goto: es_notice_gate
  es_co_smokehouse:
    text:
      - Wet hazel warps, and a tally that no longer matches the king's half is firewood. You can feel it beginning to curve.
      - The smokehouse has one door and no window. A girl of your own age, kippered to the elbows, is turning four hundred eels.
      - es_tansy: You can't be in here. Is that a stick in your coat? You want that weighted flat and dried slow, or it'll go like a dog's leg.
    choices:
      - text: It is a stay. I have a weak back.
        reply:
          - es_tansy: It's got notches, your back. Give it here. I've nobody to tell but eels.
        goto: es_co_night
      - text: It is all that my family has. Please.
        do: give smoked_eel
        reply:
          - You have not had much occasion for the last word, and it comes out like an order. She looks at you, and hands you an eel to hold while she gets the bricks.
        goto: es_co_night
  es_co_night:
    text:
      - She lays the coat on the rack, seam and all, under six bricks. It must be turned every hour. You sit up together in the smoke.
      - es_tansy: I do nights since the salt went up. Twopence on the block, in June. That was my wage, so now I do two wages. It's that Countess of Saltry. They say she has a bath in it.
    choices:
      - text: I expect that she had her reasons.
        reply:
          - es_tansy: I expect she did. I don't know. I fell asleep on the rack on Sunday and burnt all my arm, look. I'm just that tired.
          - You remember June. Piers brought some papers in at breakfast, and you corrected his addition and were pleased with yourself all day.
        goto: es_co_notches
      - text: Go to sleep. I shall turn the eels.
        do: [health -= 4, gold += 1]
        reply:
          - She is gone before you finish the sentence. Four hundred eels, hourly, is twenty-eight hundred turns by dawn. You blister at about the nine hundredth. She makes you take the penny, since you did the work, and you ask where the rest is. That is all of it.
        goto: es_co_notches
  es_co_notches:
    text:
      - Towards dawn she runs a thumb down the seam, feeling for a bend.
      - es_tansy: What's a big notch stand for? A hundred pounds? Never. And they're a pound a head, up north, aren't they? So that's a village, that one. That's my thumb on a village.
    choices:
      - text: It is a security. It won't be called upon.
        reply:
          - It is what Piers said. She says oh, that's all right then, and believes you. She moves her thumb anyway.
        goto: es_co_morning
      - text: Yes. A hundred people.
        do: es_co_admitted = true
        reply:
          - es_tansy: I don't know a hundred people. Do they know they're in here? Ought we to have had them so near the fire?
        goto: es_co_morning
  es_co_morning:
    text:
      - The tally comes out straight. The coat will smell of breakfast for the rest of its life.
      - {if: es_co_admitted, text: "Tansy brings it to you level, across both arms, and minds the doorpost."}
      - es_tansy: I've to go and get today's salt. Sixpence it was, then eight in June, and ten since Martinmas. It's the office on the quay, with the crest.
      - You did not sign anything at Martinmas. You were in a boat.
    goto: es_quay
  es_co_office:
    text:
      - {first: "Your own arms hang over the door, with the seal painted to look like a dog. The factor has never seen you. Behind him is the June order, framed, with your signature and the flourish that you were trying out that summer. Piers's, which is the one that counts, is hidden by the frame.", later: "The factor is warming his feet on a Saltry brazier."}
      - es_factor: Tenpence, my good woman, by her ladyship's command. I have it from her own lips. We are very close.
    choices:
      - text: What is she like?
        once: true
        reply:
          - es_factor: Tall. Golden. No head for figures, poor lamb, she leaves all that to me.
          - You had been prepared to be lenient.
      - {text: "Show me your book. I am a grocer.", goto: es_co_book}
      - {text: Leave before you say something, goto: es_quay}
  es_co_book:
    text:
      - You read it upside down while he is refusing. He has sold sixty blocks since Martinmas at tenpence, and entered them at eight. You tell him the total, and which rock the last such factor was left on, and at what state of the tide.
      - He puts ten shillings on the counter, to go back to the smokehouses. That leaves the June twopence, which is lawful, and yours, and is feeding a besieged town. His pen is by your hand.
    choices:
      - text: Strike out June, and sign it properly
        reply:
          - You leave off the flourish. He looks from the paper to the frame, and from the frame to you, and slides slowly out of sight behind the counter. A ward's signature is worth nothing, but he is not in a position to raise the point.
          - It will cost Saltry five pounds a year. You know which roof that was going to mend, and who sleeps under it. The news reaches the smokehouse before you do.
          - es_tansy: Sixpence! They say she came in person. I hope she didn't hear about the bath. Here, that's off the top rack.
        do: [es_co_struck = true, give 2 smoked_eel]
        goto: es_co_settled
      - text: Let June stand, and charge him for the audit
        do: gold += 8
        reply:
          - Eightpence is the correct price. You check it twice more on the way to the smokehouse, and it goes on being correct.
          - es_tansy: Eight! That's every other night in bed. You're a marvel, Mistress Pepper. I wish that countess could meet you.
        goto: es_co_settled
  es_co_settled:
    do: speed += 1
    text:
      - Before you go she has the coat off you again, and moves the tally two inches to the left with a sail needle. You still cannot bend, but you can take a whole stride.
      - es_tansy: There, try that. Oh, that's better! Isn't it better? Lovely little stitches, whoever did it. Come back and see me, won't you, if you're ever by?
    goto: es_quay
