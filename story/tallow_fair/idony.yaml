scenes:
  tf_idony:
    text:
      - A stall in blue and white is selling tickets. If the king does not pay by Lady Day, the northerners he pledged become Saltry's bondsmen, and each ticket is good for one of them. Idony has reached the bottom of the board and begun again.
      - if: hero == yeoman
        text: It is a long list of places, she says, in the north. You say that it is hard on them, wherever they are. She looks at you and does not read it out.
      - idony: He is selling people I have not even got yet. I need his ledger for one minute. I should be obliged if somebody would fall over something.
    choices:
      - text: Fall over his brazier
        do: [trust_idony += 1, health -= 6]
        reply:
          - While you are being put out, she climbs on a barrel and reads from the ledger that he has sold the same blacksmith six times. The six owners take the stall apart.
          - idony: I meant something cold. You have burnt off an eyebrow, for me. Does it hurt? Thank you. Keep still.
        goto: tf_cross
      - text: Tip off the stallholder, for a consideration
        do: [trust_idony -= 1, gold += 6]
        reply:
          - He sits on the ledger and slides you sixpence. She watches it cross the counter.
          - idony: Sixpence. It is useful to have the figure.
        goto: tf_cross
      - text: It's no business of mine.
        reply:
          - idony: No. It appears to be mine.
        goto: tf_cross

  tf_co_stall:
    text:
      - The board says SALTRY BONDSMEN, BUY NOW FOR SPRING. Under it a comfortable man is selling slips of card out of a pudding basin.
      - jolland: The king pledged his northern tenants for the grain, see. When he can't pay, Saltry gets them, and Saltry won't want them all. Fourteen shillings today buys you one that'll be a pound at Lady Day. Have a dip, mistress, looking's free.
      - Yours says, “Joan Ash, High Scar. Nine years. Can card wool. Afraid of geese.”
    choices:
      - text: Why does it say about the geese?
        reply:
          - jolland: The bailiffs put down whatever the mother says. Some of them go on for pages. I leave a bit in, it helps the sale.
          - You have known since you were sixteen how many people are pledged to your house. The number divides by three, seventeen and two hundred and fifty-seven. You were pleased when you found that out.
        goto: tf_co_title
      - text: Saltry has authorised nothing of the kind.
        reply:
          - jolland: Know the family, do you? They say the girl's simple, and kept in a tower.
          - The tally lies along your spine, a yard of hazel. Somewhere about the third notch down is a child who is afraid of geese. It has always dug in at that spot.
        goto: tf_co_title

  tf_co_title:
    text:
      - jolland: It's all sound paper. Somebody in that keep has been borrowing hard, and the list got passed about as security. What he wants with so much ready money, I don't ask. But somebody's paying this Captain, aren't they?
      - He turns to serve a customer. His ledger lies open, upside down, which has never hindered you. There are 13,107 people on your tally. He has sold 15,340.
    choices:
      - text: Get on a barrel and do the subtraction aloud
        do: gold += 6
        reply:
          - Arithmetic draws a crowd, for once. You invite holders to call out their names, and the fourth and the tenth have the same blacksmith. After that it takes about a minute. The awning goes by overhead.
          - Sixpence rolls against your foot. It comes to you, walking away, that they were angry because there were too few people to go round.
        goto: tf_co_ticket
      - text: Show him the error quietly. Refunds, or the barrel.
        do: tf_gently = true
        reply:
          - He checks your figure, and checks the size of his customers. By dusk he has paid back everyone he can find and taken down your colours.
          - jolland: You've a lovely head. But I only sold them, you know. I'm not the one who'll own them. You want to take it up with the girl in the tower.
        goto: tf_co_ticket

  tf_co_ticket:
    text: You are still holding Joan Ash. There is no rubbish heap that seems suitable. In the end you put her in the coat, with the rest.
    goto: tf_cross

  tf_co_letter:
    text:
      - Hodge's ink has a moth in it. Salt smugglers drink here, and one of them will get a letter into the keep for the pleasure of annoying both sides.
      - You have kept two letters in your life. One was from the king, about your father, in writing that fell over backwards. The other was from Piers, when you had measles, and was a list of the rivers you would be examined on.
      - “Uncle,” you put. “I am not drowned.”
    choices:
      - text: Demand to see the accounts
        reply:
          - You require, as his ward and his countess, a statement of all sums raised since Michaelmas, on what security, and where the silver is. You rule a column for his answers. You observe that people are saying he pays for the Captain, and that you have told them he is too mean.
          - It is an excellent letter. It would make anybody glad to be besieged.
        goto: tf_co_close
      - text: Tell him what things cost (1 penny)
        if: gold >= 1
        locked: It will run to a second sheet, and that is a penny.
        do: gold -= 1
        reply:
          - A loaf is twopence. A bed is twopence, with tanners. A woman will gut eels from dark to dark for sevenpence and be thought lucky. You ask whether he knew this, and if so why you were taught the rivers.
          - You ask for the accounts as well, so that he will know it is you.
        goto: tf_co_close
      - {text: Put the pen down, reply: You blot it and keep it. It is accurate so far., goto: tf_inn}

  tf_co_close:
    text: There is an inch left at the bottom. He put two loaves in the boat, that night. You have since learnt what a siege does to a bread bin, and have been wondering whose they were.
    choices:
      - text: Put "Are you eating?"
        do: [wrote_home = true, tf_warm = true]
        reply: It looks naked. You add “(for the accounts)”, and fold it before you can do any more damage. The smuggler says that she is not going that way, and that it will be there as soon as the moon allows.
        goto: tf_inn
      - text: Put all your titles, to fill the space
        do: wrote_home = true
        reply: Countess of Saltry, Lady of the Pans, Warden of the Foreshore and of Wreck. He taught you to spell them, at threepence each. The last runs off the edge, so that it ends “and of”. He will notice that you misjudged the margin, and may be able to work out why.
        goto: tf_inn

  tf_co_widow:
    text:
      - An old woman is standing on the clean patch where the stall was. She holds a card between her wrists, because her fingers will not close.
      - if: tf_gently
        tf_widow: They say he's been giving the money back, but I didn't go. I don't want the money. You're the one who knows about it, aren't you?
      - if: not tf_gently
        tf_widow: They say he's run off, and it was all a cheat, and it was you that found it out. That was my fourteen shillings. But mine might be one of the real ones, mightn't she?
      - tf_widow: I can't do my buttons, you see. I've made up the little bed. I only wanted to ask what they eat, up there.
      - The card says, “Joan Ash, High Scar.” So does the one in your coat.
    choices:
      - text: She has a mother. The mother told them about the geese.
        do: tf_told_widow = true
        reply:
          - tf_widow: I thought they'd be orphans. He never said, but I thought they must be. Who'd let it happen, else?
          - You say that it was done to buy grain, and that the grain was yours, and that it was thought very generous at the time.
          - tf_widow: I got rid of my goose.
        goto: tf_co_buttons
      - text: Oatcake, I believe. But she will not be coming.
        reply:
          - tf_widow: Is that certain?
          - You say that the king will be made to pay, and then nobody will be collected. She asks what happens if he has not got it. You have been to the bottom of that sum several times, at night, and you tell her that it is a technical matter.
        goto: tf_co_buttons

  tf_co_buttons:
    text: Her cloak is done up one hole out, all the way down. It must have taken her most of the morning.
    choices:
      - text: Cut off the buttons and sew on loops
        do: give salve
        reply: It takes you two hours, and is the worst sewing in the county. She can work it with a wrist. She gives you the salve that has done nothing for her hands, and asks whose maid you were. You say Saltry's. She says that they have not trained you.
        goto: tf_cross
      - text: Find her a foundling who wants a little bed
        do: give pie
        reply: The foundling matron has two dozen, and sends for one who is good at buttons. You draw up terms, with wages, and a clause that the girl may leave whenever she likes. Both parties think the clause very odd. You make them initial it, and are paid your first fee, which is a pie.
        goto: tf_cross
