scenes:
  tf_idony:
    text:
      - Jolland's stall flies Saltry's blue and white. He is selling the pledged northerners on tickets, out of a pudding basin.
      - {if: hero == yeoman, text: "There is a long list of places. One of them is about the length of Nether Clough. She looks at you and does not read it out, and you do not ask her to."}
      - idony: He is selling people I have not even got yet. I need his ledger for one minute. I should be obliged if you would fall over something.
    choices:
      - text: Fall over the brazier, and stay there
        test: min(defence, 11) + random(1, 12) >= 14
        do: trust_idony += 1
        pass:
          reply:
            - While you are being put out, she reads from a barrel that he has sold the same blacksmith six times. The six owners take the stall apart.
            - idony: I meant something cold. You have burnt off an eyebrow, for me. Keep still.
        fail:
          do: tf_marked = true
          reply:
            - You are off it in a second, screaming, and the clerk looks round too soon. She has only half a page when they take it from her. You give your name as the one who planned it.
            - idony: That was untrue and badly done, and I shall not forget it.
        goto: tf_clock
      - text: Hook the ledger off the counter with a candle-snuffer
        test: min(accuracy, 12) + random(1, 12) >= 15
        do: trust_idony += 1
        pass:
          reply:
            - It comes up like a trout. She finds the same blacksmith sold six times, and introduces the owners. The awning goes by overhead.
            - idony: I had allowed for you to be useless. I shall have to do the whole sum again.
        fail:
          do: tf_marked = true
          reply:
            - You hook a mastiff's collar. Jolland lets it hold you by the forearm while the clerk takes your particulars. You leave her out of them.
            - idony: You might have said that it was my idea. Why didn't you? Show me that arm.
        goto: tf_clock
      - text: Tip off the clerk (gain 3 pence)
        do: [trust_idony -= 1, gold += 3]
        reply:
          - He sits on the ledger and slides you a coin. She watches it cross the counter.
          - idony: Threepence. It is useful to have the figure.
        goto: tf_clock

  tf_co_stall:
    text:
      - The board says SALTRY BONDSMEN, BUY NOW FOR SPRING. Each ticket has a line from the mother. "Sings." "Not to be given eggs."
      - jolland: Your uncle's been borrowing on them, Idony, and the list got passed about. Have a dip. They're yours.
      - You have known since you were sixteen how many are pledged to your house. It divides by three, seventeen and two hundred and fifty-seven, and you were pleased when you found that out. His ledger is upside down, which has never hindered you. You have 13,107. He has sold 15,340.
    choices:
      - text: Get on a barrel and do the subtraction aloud, before the dogs are up
        test: min(speed, 13) + random(1, 12) >= 16
        pass: {reply: "The fourth and the tenth holder have the same blacksmith. After that it takes about a minute. It comes to you, walking away, that they were angry because there were too few people to go round."}
        fail:
          do: tf_marked = true
          reply:
            - It is hard to mount a barrel without bending. A mastiff takes the hem of the coat, and you hear a stitch go, and you get down. The crowd has had only the first figure, but it is enough to start them comparing tickets.
            - jolland: That's slander of goods. We'll add it to tonight.
        goto: tf_clock
      - text: Show him the error quietly. Refunds, or the barrel.
        do: tf_gently = true
        reply:
          - He looks at the size of his customers, and sends the clerk round with a bag.
          - jolland: You've a lovely head. Now they're all sound paper, every one, and you've audited them. May I put that on the board?
        goto: tf_clock

  tf_co_widow:
    text:
      - She holds a ticket between her wrists, because her fingers will not close.
      - {if: tf_gently, tf_widow: "They've been giving the money back, but I didn't go. I don't want the money."}
      - {if: not tf_gently, tf_widow: "They say it was all a cheat. But mine might be one of the real ones, mightn't she?"}
      - tf_widow: I can't do my buttons, you see. I've made up the little bed. I only wanted to ask what they eat, up there.
    choices:
      - text: She has a mother. That is who said she sings.
        do: tf_told_widow = true
        reply:
          - tf_widow: I thought they'd be orphans. Who'd let it happen, else?
          - '"It was done to buy grain. It was my grain. It was thought very generous at the time."'
        goto: tf_cross
      - text: Oatcake, I believe.
        reply: She says it over, to keep it. Her cloak is done up one hole out, all the way down, and you do it again for her before you go.
        goto: tf_cross

  tf_co_gown:
    text:
      - The Empress of Babylon is a carter called Wilf, in blue silk with a border of white shells. The third shell is sewn on upside down. You did it yourself, aged six, with your mother holding the cloth.
      - tf_wilf: Came out of Saltry by night. Long dry gentleman selling. He put this one in and took it out again three times. Only I go over the train whenever I curse the saints.
    choices:
      - text: Show him how she kicked it round (+1 speed)
        do: [speed += 1, tf_fond = true]
        reply: You had thought that you could not remember her, but your foot does. You go up and down the inn yard until he has it, and then he goes once by himself, away from you, with the light on the shells. "Again," you say. "That was not quite right."
        goto: tf_clock
      - text: Take it off at the knee, with thrown knives (+1 accuracy)
        do: accuracy += 1
        reply: It is the practical course, and he stands very well for it. A hatter goes off with the piece. You are indoors before you think which end had the upside-down shell.
        goto: tf_clock

  tf_co_letter:
    text:
      - A salt smuggler will get a letter into the keep, for the pleasure of annoying both sides.
      - '"Uncle," you put. "I am not drowned." You require the accounts. You inform him that a loaf is twopence, and that a woman will gut eels from dark to dark for sevenpence, and ask why you were taught the rivers.'
      - There is an inch left. He put two loaves in the boat, that night, and you have been wondering whose they were.
    choices:
      - text: Put "Are you eating?"
        do: [wrote_home = true, tf_warm = true]
        reply: It looks naked. You add "(for the accounts)", and fold it before you can do any more damage.
        goto: tf_clock
      - text: Put all your titles, to fill the space
        do: wrote_home = true
        reply: Countess of Saltry, Lady of the Pans, Warden of the Foreshore and of Wreck. He taught you to spell them, at threepence each. The last runs off the edge, so that it ends "and of".
        goto: tf_clock
