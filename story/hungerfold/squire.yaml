vars:
  hf_warned:
    start: false
    help: The squire has told of the thieves on the east road.

journal:
  hf_lead_thieves:
    if: hf_warned
    done: visited(hf_thieves_beaten) or has(oath_roll) or visited(hf_won)
    text: Thieves hold the east road. Arm at the store, or go west by the High Folds.
  hf_lead_knight:
    if: visited(hf_squire_knight)
    done: visited(hf_horses) or visited(hf_depart)
    text: The squire's knight went for help in August. Ask at the tavern, where they see everyone who leaves.
  hf_lead_horses:
    if: visited(hf_horses)
    done: visited(hf_letter) or visited(hf_depart)
    text: Sir Baldwin is not coming back. Somebody should tell the squire.

scenes:
  hf_squire:
    text:
      - if: not visited(hf_won)
        first: He is about seventeen. He has polished everything that he owns, and he watches you come with terrible hope.
        later: The squire comes to attention, a piece at a time.
      - if: visited(hf_won)
        speaker: squire
        cycle:
          - I am Keeper of the Pound, good traveller! Nobody told me to. I just went and stood in it, and people began asking me things.
          - I hold the cross in the mornings now, and keep the pound after dinner. It's a lot, but the pound is empty.
      - if: visited(hf_won) and visited(hf_letter)
        squire: I lit the brazier with a letter I had by me. It drew very well.
    choices:
      - text: Good morning. Is it always this fair in these parts?
        goto: hf_warning
      - text: Where would one find Captain Lammas?
        if: not visited(hf_camp_first)
        reply:
          - squire: Yonder, over the hill. Yonder is the one for things you can't see, isn't it? Two roads go there, and I wish you would ask me about the weather first, because I have something prepared.
      - text: Whose squire are you?
        if: not visited(hf_squire_knight)
        goto: hf_squire_knight
      - text: Sir Baldwin sold the horses, Aylwin.
        if: visited(hf_horses) and not visited(hf_letter)
        goto: hf_letter
      - text: Your sword is on the wrong side. Come here.
        if: hero == knight and not visited(hf_drill)
        goto: hf_drill
      - {text: Good day to you., goto: hf_people}

  hf_warning:
    do: hf_warned = true
    text:
      - if: not visited(hf_thieves_beaten)
        squire: No. It used to be, good traveller, but lately thieves have beset the outskirts of the town to the east, and it is unsafe for travellers to pass. Beset is right, isn't it?
      - if: not visited(hf_thieves_beaten)
        squire: They lie up in the dip, dressed as snow. One might get better arms and armour at the store, and so prevail. Or there's the west road, which is longer, and one would just not meet them.
      - if: visited(hf_thieves_beaten)
        squire: It is now! There were thieves to the east, but somebody has unbeset it.
    choices:
      - text: Then I had better arm. Go to the store.
        if: not visited(hf_thieves_beaten)
        goto: hf_store
      - text: Then I shall go west, and avoid them.
        if: not visited(hf_thieves_beaten)
        goto: hf_folds
      - text: I will take the east road as I am.
        if: not visited(hf_thieves_beaten)
        goto: hf_east
      - {text: Ask him something else., goto: hf_squire}

  hf_squire_knight:
    text:
      - squire: Sir Baldwin de Wace's. He rode for help in August, with both horses, so as to go faster. He said to hold the cross until relieved.
      - You ask if there has been any word.
      - squire: None whatever.
      - His hand has gone to the breast of his jerkin, which crackles.
    goto: hf_squire

  hf_letter:
    secret: The squire's letter
    text:
      - He takes it out. It has been folded so often that it has gone like cloth. He does not need to look at it.
      - squire: '"Aylwin, have gone into wine. Keep the helmet." It came in September. I thought, if I hadn''t had it, I should still be holding the cross. And people do like to see somebody holding it.'
      - squire: Only I don't know what one does when there's nobody to say.
    choices:
      - text: You are relieved. Go and get warm.
        do: gold += 5
        reply:
          - His knees go. When he can, he fetches the helmet, and shakes out of its lining the fivepence that was for his vigil.
          - squire: It's customary, for the relief. I might stay on a bit, in a private capacity.
        goto: hf_people
      - text: New orders. Hold the cross, and warn everyone you can.
        do: give salve
        reply:
          - squire: Everyone! Yes. Until when? No, don't say, it's better without.
          - He presses on you the pot of salve that he has been saving for Sir Baldwin's wounds.
        goto: hf_people
