scenes:
  hf_hob:
    text:
      - He has put the collar on upside down and the crupper over the mule's ears. A bailiff has stopped to watch, and has begun feeling in his satchel for a paper about a missing marshal.
      - hob: I am a carter. This is how it is done in the south. The cart is elsewhere.
      - He is standing with his back to the wall and his weight on the balls of his feet. The bailiff asks whether you know this man.
    choices:
      - text: "[Lie] He is my carter. He drinks. Here is for your trouble."
        if: gold >= 2
        locked: The bailiff would want twopence.
        do: [gold -= 2, trust_hamon += 1]
        reply:
          - The bailiff takes the twopence and goes in. The man lets go of something under his cloak.
          - hob: I do not drink. But it was well meant, and promptly done. Hob Carter. I am in your debt, and I have noted it.
        goto: hf_tup
      - text: Say that he is yours, and take the mule's heels yourself.
        do: [health -= 8, trust_hamon += 1]
        reply:
          - You get the crupper to the right end. The mule has been waiting all morning for someone to stand there. The bailiff laughs so much that he forgets the paper.
          - hob: That was meant for me. I have stood in front of a man for many years and never seen it from behind. Thank you.
        goto: hf_tup
      - text: That is no carter. Ask him which end eats.
        do: [gold += 4, trust_hamon -= 1]
        reply:
          - The bailiff gives you fourpence, gets out the paper, and finds that it wants a short man with a red beard. He goes in, disappointed.
          - hob: You were correct. I shall know you again.
        goto: hf_tup
      - text: Never saw him before.
        reply: The bailiff compares him with the paper, which wants a red beard, and gives it up. When you look back the mule has been given the order again, more slowly.
        goto: hf_tup

  hf_pepper:
    text:
      - pepper: I am a grocer's widow, so you need not think that you can impose on me. I will give you a shilling for this loaf and not a penny more.
      - The loaf is twopence. Gammage has shut his eyes. He cannot take it, and he cannot think how to say that anything of his is worth even twopence.
      - She has not eaten today, and is reading your face to see whether a shilling was too little.
    choices:
      - text: Buy the loaf for twopence, slowly, and give her half.
        if: gold >= 2
        locked: You would need twopence.
        do: [gold -= 2, trust_idony += 1]
        reply:
          - She watches the two coins go across. Her ears turn red.
          - pepper: Quite. I was thinking of the wholesale. Mistress Pepper. You might have said that aloud, and I notice that you did not.
        goto: hf_gammage
      - text: Give her your own bread, and murmur the price.
        if: has(bread)
        do: [take bread, trust_idony += 1]
        reply:
          - pepper: Twopence? But then what have I been... There was a man with a turnip.
          - She eats it standing, very straight, in about four bites.
          - pepper: I am obliged to you. I dislike it extremely, but I am.
        goto: hf_gammage
      - text: Take her shilling for it, and settle with Gammage.
        do: [gold += 10, trust_idony -= 1]
        reply:
          - You are tenpence up. She is at the door when a child comes in and buys the next loaf.
          - pepper: Five hundred per cent. I am slow at prices, but I never forget a figure.
        goto: hf_gammage
      - text: Leave them to it.
        reply: Gammage tells her that it is stale, and beats her down to twopence. She leaves feeling that she has been weak.
        goto: hf_gammage

  hf_leek:
    text:
      - leek: Parish gives eightpence a wolf, if you take the ears to the warden's box by the stile. I've sat here two days, and you've done the clever part. So I don't know. It's up to you. I'll not argue.
      - He has an onion in his pocket. He takes it out, looks at it and puts it back.
    choices:
      - text: Half each.
        do: [gold += 4, trust_wat += 1]
        reply:
          - leek: That's handsome. That's fourpence nearer home. I've two sisters, and one of them's expensive, she reads.
          - He shakes hands, and tells you, as a present, that it will snow by three.
        goto: hf_folds
      - text: My wolf, my eightpence.
        do: [gold += 8, trust_wat -= 1]
        reply:
          - leek: Aye, well. That's the law of it.
          - He unstrings his bow and goes off down the fell. He holds the gate for you, which is worse.
        goto: hf_folds
