scenes:
  hf_hob:
    text:
      - He has put the crupper over the mule's ears. A bailiff has stopped to watch, and is feeling in his satchel for a paper about a missing marshal.
      - hob: I am a carter. This is how it is done in the south. The cart is elsewhere.
      - The bailiff turns to you. "Know him?"
    choices:
      - text: "[Lie] He is my carter. He drinks. Here is for your trouble. (2 pence)"
        if: gold >= 2
        locked: The bailiff would want twopence.
        do: [gold -= 2, trust_hamon += 1]
        reply:
          - The bailiff goes in. The man lets go of something under his cloak.
          - hob: I do not drink. But it was promptly done. Hob Carter. I am in your debt, and I have noted it.
        goto: hf_tup
      - text: Claim him, and take the mule's heels yourself.
        do: [health -= 8, trust_hamon += 1]
        reply:
          - The mule has been waiting all morning for a person to stand there. The bailiff laughs so much that he forgets the paper.
          - hob: That was meant for me. I have stood in front of a man for many years and never seen it from behind. Thank you.
        goto: hf_tup
      - text: That is no carter. And what do I get for saying so?
        do: [hf_password = true, trust_hamon -= 1]
        reply:
          - '"Tell the pound gate ''Less than you think'', and help yourself." But his paper wants a red beard, and he goes in disappointed.'
          - hob: You were correct. I shall know you again.
        goto: hf_tup
      - text: Never saw him before.
        reply: The paper wants a red beard, and the bailiff gives it up. The mule is given the order again, more slowly.
        goto: hf_tup

  hf_pepper:
    text:
      - pepper: I am a grocer's widow, so you need not think that you can impose on me. I will give you a shilling for this loaf and not a penny more.
      - The loaf is twopence. Gammage has shut his eyes. She has not eaten today, and is reading your face to see whether a shilling was too little.
    choices:
      - text: Buy the loaf, slowly, and give her half. (2 pence)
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
      - text: Get it for her at sixpence, as a favour, and settle with Gammage.
        do: [gold += 4, trust_idony -= 1]
        reply:
          - You are fourpence up. She is at the door when a child comes in and buys the next loaf.
          - pepper: Two hundred per cent. I am slow at prices, but I never forget a figure.
        goto: hf_gammage
      - text: Leave them to it.
        reply: Gammage beats her down to twopence. She leaves feeling that she has been weak.
        goto: hf_gammage

  hf_leek:
    text:
      - leek: Parish gives twopence a wolf. I've sat here two days for that one, but you did the going in. So I don't know. I'll not argue.
      - He has an onion in his pocket. He takes it out, looks at it and puts it back.
    choices:
      - text: It is your wolf.
        do: trust_wat += 1
        reply:
          - leek: That's handsome. That's twopence nearer home. I've two sisters, and one of them's expensive, she reads.
        goto: hf_folds
      - text: My wolf, my twopence.
        do: [gold += 2, trust_wat -= 1]
        reply:
          - leek: Aye, well. That's the law of it.
          - He holds the gate for you, which is worse.
        goto: hf_folds
