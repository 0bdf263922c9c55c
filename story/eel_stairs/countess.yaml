# Idony's own thread: a wet tally, and the price of salt.
vars:
  es_co_struck: {start: false, help: Idony struck out her own rise in the price of salt.}
  es_co_admitted: {start: false, help: Idony told Tansy plainly what a notch stands for.}
scenes:
  es_co_overboard:
    text:
      - The river is brown, and then black. The coat drinks a hundredweight of it and begins to leave without you.
      - noll: Slip the coat, missus! Fourteen foot!
      - The tally is sewn into the coat, and the coat has three buttons. That is four thousand, three hundred and sixty-nine pounds a button.
    choices:
      - text: No, thank you. Catch the stern as it swings.
        test: min(speed, 13) + random(1, 12) >= 16
        pass:
          reply:
            - You come up it using words that you learnt from the grooms, and sit down on deck with a wooden click.
            - leek: That's a fond widow. Was it his coat?
        fail:
          do: health -= 10
          reply:
            - You go under, saying it. Then the carter has you by the collar, and the archer has the carter by the belt. On deck, the back of the coat stands up by itself.
            - hob: Whalebone. My wife had the same. We need not discuss it.
        goto: es_notice_gate
      - text: Empty your pockets, and float (4 pence)
        if: gold >= 4
        do: gold -= 4
        reply: It is the first thing that you have ever bought at exactly the right price. Noll lands you with the boathook.
        goto: es_notice_gate
  es_co_smokehouse:
    text:
      - The smokehouse has one door and no window. A girl of your own age, kippered to the elbows, is turning four hundred eels.
      - es_tansy: Is that a stick in your coat? You want that weighted flat and dried slow, or it'll go like a dog's leg. Give it here. I've only eels to tell.
    goto: es_co_night
  es_co_night:
    text:
      - She lays it on the rack, under six bricks.
      - es_tansy: I do nights as well, since the salt went up. Twopence on the block, in June, and twopence more at Martinmas. It's that Countess of Saltry. They say she has a bath in it.
      - You remember June. Piers brought some papers in at breakfast, and you corrected his addition. At Martinmas you were in a boat.
    choices:
      - text: Go to sleep. I shall turn the eels.
        test: min(defence, 9) + random(1, 12) >= 12
        pass:
          reply: She is gone before you finish the sentence. Four hundred eels, hourly, is twenty-eight hundred turns by dawn. The wage for it is a penny. You ask where the rest is, and that is all of it.
        fail:
          do: [health -= 6, gold = gold - 8]
          reply:
            - You shut your eyes at the twelve hundredth, to check the figure. You wake with your sleeve alight and the bottom rack like charcoal. It comes to eightpence, out of her wages unless you have it.
            - es_tansy: Never mind. I had four hours. It was like being a lady.
        goto: es_co_notches
      - text: I expect that she had her reasons.
        reply:
          - es_tansy: I expect she did. I fell asleep on the rack on Sunday and burnt all my arm, look. I'm just that tired.
        goto: es_co_notches
  es_co_notches:
    text:
      - Towards dawn she runs a thumb down the seam, feeling for a bend.
      - es_tansy: What's a big notch stand for? A hundred pounds? And they're a pound a head, up north, aren't they? So that's a village, that one. That's my thumb on a village.
    choices:
      - text: It is a security. It won't be called upon.
        reply: It is what Piers said, and she believes you. She moves her thumb anyway.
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
    choices:
      - {text: Call at the salt office about Martinmas, goto: es_co_office}
      - {text: "Leave it. A grocer's widow would.", goto: es_quay}
  es_co_office:
    text:
      - Your own arms hang over the door, with the seal painted to look like a dog. The June order is framed, with the flourish that you were trying out that summer.
      - es_factor: Tenpence, my good woman, by her ladyship's command. We are very close. Tall, golden, no head for figures, poor lamb.
      - You had been prepared to be lenient.
    choices:
      - text: Read his book upside down while he talks
        test: min(accuracy, 10) + random(1, 12) >= 13
        pass: es_co_book
        fail: es_co_caught
      - text: Have it off the counter, and read it on the run
        test: min(speed, 13) + random(1, 12) >= 16
        pass: {text: "Twice round the salt bin is enough.", goto: es_co_book}
        fail: es_co_caught
  es_co_caught:
    do: health -= 5
    text:
      - He shuts it on your fingers. You are put into the street by your own porter, in your own livery, whose wages you raised.
      - es_factor: Elevenpence from today. Tell them whom they have to thank.
    goto: es_quay
  es_co_book:
    text:
      - '"Sixty blocks sold at tenpence, and entered at eight. The last factor who did that was left on the Gull Rock, at half tide."'
      - He puts ten shillings on the counter, to go back to the smokehouses. That leaves the June twopence, which is lawful, and yours, and mends the roofs of a besieged town. His pen is by your hand.
    choices:
      - text: Strike out June, and sign it properly
        do: es_co_struck = true
        reply:
          - You leave off the flourish. He looks from the paper to the frame, and from the frame to you, and slides slowly out of sight behind the counter. You know which roof it was going to mend, and who sleeps under it.
          - es_tansy: Sixpence! They say she came in person. I hope she didn't hear about the bath.
        goto: es_co_settled
      - text: Let June stand
        reply:
          - Eightpence is the correct price. You check it twice more on the way to the smokehouse, and it goes on being correct.
          - es_tansy: Eight! That's every other night in bed. You're a marvel, Mistress Pepper. I wish that countess could meet you.
        goto: es_co_settled
  es_co_settled:
    text: She stands at the door to see you go, asleep.
    goto: es_quay
