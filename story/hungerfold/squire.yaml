vars:
  hf_warned:
    start: false
    help: The hero has been told of the thieves on the east road.

scenes:
  hf_squire:
    text:
      - first: He is about seventeen. He has polished everything that he owns, and he watches you come with terrible hope.
        later: The squire comes to attention, a piece at a time.
      - if: visited(hf_jolland) and not freed_squire
        text: There is a chalk J on his breastplate. He has polished round it.
    choices:
      - text: Good morning. Is it always this fair in these parts?
        goto: hf_warning
      - text: Whose squire are you?
        if: not visited(hf_squire_knight)
        goto: hf_squire_knight
      - text: Sir Baldwin sold the horses, Aylwin.
        if: visited(hf_horses) and not visited(hf_letter)
        goto: hf_letter
      - text: What does Jolland want with you?
        if: visited(hf_jolland) and not freed_squire
        once: true
        reply:
          - squire: Sir Baldwin borrowed two shillings and a penny, and put me down as the security. It's rather an honour. The Factor needs a person to wear the padded suit, for training the dogs. The last one has left it to me.
      - text: Pay off Jolland's claim on him. (25 pence)
        if: visited(hf_jolland) and not freed_squire and gold >= 25
        call: hf_squire_freed
      - text: Your sword is on the wrong side. Come here.
        if: hero == knight and not visited(hf_drill)
        goto: hf_drill
      - {text: Good day to you., goto: hf_people}

  hf_warning:
    do: hf_warned = true
    text:
      - if: not visited(hf_thieves_beaten)
        squire: No. It used to be, good traveller, but lately thieves have been wandering the outskirts of this town to the east, making it unsafe for travellers to pass. I had "beset", but I wasn't sure of it.
      - if: not visited(hf_thieves_beaten) and not visited(hf_hired)
        squire: They lie up in the dip, dressed as snow. One might get better arms and armour at the store, and so prevail. Or there's the west road, which is longer, and one would just not meet them.
      - if: visited(hf_thieves_beaten)
        squire: It is now! There were thieves to the east, but it has been unbeset.
    choices:
      - text: Then I had better arm. Go to the store.
        if: not visited(hf_thieves_beaten) and not visited(hf_hired)
        goto: hf_store
      - text: Then I shall go west, and avoid them. (a day)
        if: not visited(hf_thieves_beaten) and not visited(hf_hired) and not visited(hf_folds)
        do: days -= 1
        goto: hf_folds
      - text: I will take the east road as I am.
        if: not visited(hf_thieves_beaten) and not visited(hf_hired)
        goto: hf_east
      - {text: Ask him something else., goto: hf_squire}

  hf_squire_knight:
    text:
      - squire: Sir Baldwin de Wace's. He rode for help in August, with both horses, so as to go faster. I'm to hold the cross until relieved. There has been no word whatever.
      - His hand has gone to the breast of his jerkin, which crackles.
    goto: hf_squire

  hf_letter:
    secret: The squire's letter
    text:
      - He takes it out. It has been folded so often that it has gone like cloth.
      - squire: '"Aylwin, have gone into wine. Keep the helmet." It came in September. I thought, if I hadn''t had it, I should still be holding the cross. And people do like to see it held. Only I don''t know what one does when there''s nobody to say.'
    choices:
      - text: One gets warm. Sit down a minute.
        reply:
          - squire: Is one allowed?
          - He tries the step of the cross, gingerly. Nothing attacks the village.
        goto: hf_people

  hf_squire_freed:
    do: [gold -= 25, freed_squire = true]
    text:
      - Jolland's man counts it twice, and rubs out the chalk with his elbow.
      - squire: Am I yours now? No. Then whose... oh. Oh, I say. I might go and keep the pound, when it's empty. Nobody has told me to.
      - if: hero == knight
        text: It would have fed six men in gaol for a fortnight. You return his salute.
      - if: hero == countess
        text: It is the first person that you have bought. It would have been a sack and a quarter of flour.
      - if: hero == yeoman
        text: That was a leg of the cow, near enough. You will tell Tib that you were robbed.
    return: true
