# Each hero meets one lender at the signing, and again at the gate on leaving.
scenes:
  tf_lender:
    branch:
      - {if: hero == knight, goto: tf_kn_eggs}
      - {if: hero == countess, goto: tf_co_dowry}
      - goto: tf_ye_beans

  tf_kn_eggs:
    text:
      - You hold the roll flat and call them forward by ones. It is very like a door, and you keep it beautifully, until a small woman with a basket looks up from the pen.
      - tf_henwife: It's Sir Hamon! No, I shan't shout. Four days I've walked, and the first face I see! I brought the king's egg to the back gate twelve years, and you held every one up to the light.
      - tf_henwife: He had my hen-corn, four pounds' worth, and I do need it. Only I'd not like to do anything against him. But it can't be, can it? Not if you're holding it.
    choices:
      - text: It is a petition. I have read it twice.
        reply:
          - She signs. Then she goes back down the queue, and you watch the news travel with her. Some people by the pump, who had been making up their minds since breakfast, pick up their sticks and join the end.
          - Master Tripp has stopped writing. He says that it is only his nose.
        goto: tf_theft
      - text: I do not know what it is. I was told to hold it.
        do: tf_frank = true
        reply:
          - tf_henwife: You? You always knew what everything was. You sent back a duck's.
          - She lays down the pen and says that she will go and have a think. You have lost the Captain a name, and you report it to Master Tripp. He says never mind, quite warmly.
        goto: tf_theft

  tf_co_dowry:
    text:
      - You read the sticks and write the sums. The total passes six thousand pounds at noon, and you are looking round for somebody to tell when a girl of your own age puts down her tally.
      - tf_nance: Nance Marl, forty pounds. Father said so when he was dying. It's my portion. That's Tom over there, the cooper, with the ears. We're to be married on it.
      - There are two notches. Cut a thumb wide, they would be twenty pounds each. You try your little finger in one, and it fits exactly. She is owed two pounds.
      - if: hf_obliged
        text: You told Alice Garth what she wanted to hear, and she ordered a headstone.
      - if: not hf_obliged
        text: You told Alice Garth the truth, and she sent her daughter away.
    choices:
      - text: It is two pounds. You had better know now.
        do: tf_frank = true
        reply:
          - You show her with your finger, and then, as she does not speak, you show her again.
          - tf_nance: But he said forty. He held my hand and said it. Are you sure, miss? Could you not try another finger? No. No, I see. Thank you.
          - She signs, and walks off the other way from the ears. You were entirely right, and you blot the next three entries.
        goto: tf_theft
      - text: Write two pounds, and keep your sleeve over it
        reply:
          - The roll is accurate. It is no part of a clerk's duty to read it out. She signs beside your cuff and asks whether you think that blue is unlucky for a wedding.
          - You have often wondered how your uncle could look at you across a ledger and talk about the weather. It turns out to be quite easy.
        goto: tf_theft

  tf_ye_beans:
    text:
      - You hold the ink. Several people ask whether they have spelt themselves right, and you tell them that it looks grand. Then comes a stooped man with a sack round his shoulders, and on the sack two rings and a bar.
      - You know that mark. It came up the Cloughs on a sledge, the second winter, when you had started on the thatch. Annot has it across the back of her skirt.
      - tf_hayward: Giffard Hayward, seventeen pounds. Beans. All I had, and the ox went after. I don't even know where they got to. Rotted in some shed, I expect.
    choices:
      - text: We had them. Nether Clough, three of us.
        do: tf_frank = true
        reply:
          - He looks you up and down, as you might a barn that you had paid for. He feels your arm. He asks how they were cooked, and you say boiled, mostly, but the first lot you did not wait.
          - tf_hayward: Well, I'm blowed. And all three lived? They were a good bean.
        goto: tf_theft
      - text: Keep your head down and hold the ink
        reply:
          - It would sound like asking to be let off. You had always thought of it as the king's beans, and a king can spare them. Nobody said that there was an ox in it.
          - You tip the pot for him, so that he gets a good dip, and work out seventeen pounds at your wages. You lose your place somewhere in your forties.
        goto: tf_theft

  tf_gate:
    branch:
      - {if: hero == knight, goto: tf_kn_gate}
      - {if: hero == countess, goto: tf_co_gate}
      - goto: tf_ye_gate

  tf_kn_gate:
    text:
      - The henwife is waiting under the arch, with something wrapped in hay.
      - if: tf_frank
        tf_henwife: I had my think, and I'm not signing. My sister says I'm a fool, and it is four pounds, and there's the hen-house roof. But you looked so worried, sir. I didn't like it. I've not been easy since.
      - if: not tf_frank
        tf_henwife: Seventeen signed on your say-so. I counted. I told them, that man never let a bad one through in his life.
      - tf_henwife: They stopped my order in Advent, you know. Said he couldn't manage it. Who can't manage an egg? You give him this when you see him. It's boiled, so it'll travel.
    choices:
      - text: He shall have it by Lady Day.
        reply: You hold it up to the light, though there is nothing to be seen through a boiled egg, and stow it inside your shirt. You have something to take to him. By the first bend you are marching.
        goto: tf_salt_road
      - text: I am not admitted now, mistress.
        do: health = max_health
        reply:
          - tf_henwife: Not admitted! Who's on the door, then?
          - You do not know. It may be a man who does not lift the bottom bolt. She looks at your face, peels the egg, and stands over you until you have eaten it.
        goto: tf_salt_road

  tf_co_gate:
    text:
      - A young man steps out from behind the gatepost. You know him by the ears. It is Nance Marl's cooper.
      - if: tf_frank
        tf_tom: She's broke it off, miss. Says she won't come to me with two pound. I knew it was two pound! I cut notches all day. I've known a year, and I'd have got her to the church if nobody had been clever.
      - if: not tf_frank
        tf_tom: You had your sleeve over it, miss. I saw. I know it's two pound, I cut notches all day. She's not to find out her father was wrong. I'm putting the rest by, to slip in when the king pays. I've got seven shillings.
      - He turns his cap round. He has evidently come to you as a person who knows what to do about money.
    choices:
      - text: Go and tell her you always knew.
        reply:
          - tf_tom: What, just say it? That I'd have her with nothing?
          - You say that it is unusual, but you believe it is legal. He goes off at a run. There have been five offers for you since you were twelve, and you have seen the letters. Each of them got the figure right.
        goto: tf_salt_road
      - text: Value her for him, in writing (1 penny for paper)
        if: gold >= 1
        locked: Paper is a penny.
        do: gold -= 1
        reply: You put down brewing, mending, poultry and forty years of getting up first, at Tallow Fair rates. It comes to ninety-four pounds, so that he is marrying above himself. You sign it Saltry. He thinks that this is the name of a firm, and carries it off in both hands to show her.
        goto: tf_salt_road

  tf_ye_gate:
    text:
      - if: tf_frank
        text: Giffard Hayward is at the gate with four of his neighbours. He has brought them to look at you. That's my beans, he tells them, that knocked over the Devil. He has you turn round. Then, having bought a harrow and having no ox, he gets into the collar himself. His road is yours for a mile.
      - if: not tf_frank
        text: Outside the gate, Giffard Hayward is setting off home with a harrow that he has bought. Having no ox, he has got into the collar himself. It is five miles, and his road is yours for the first of them.
      - He asks, while he has a northerner by him, what the king put up for all that grain. Land, was it? He never liked to enquire. You say some poor beggars' farms, you believe, further over.
    choices:
      - text: Pull his harrow as far as the turn
        do: health -= 4
        reply: It is a mile, and the collar was made for a different neck. He walks beside you and once, forgetting, clicks his tongue. At the turn you ask what that comes to, off seventeen pounds. He says about a farthing. You say that it is a start.
        goto: tf_salt_road
      - text: I'll see you get your seventeen pounds.
        reply:
          - tf_hayward: Will you? That's handsome. I'd sooner it was the money. I'd not know what to do with the other.
          - You shake hands on it. He goes round his hat, hunting for something to give you on the strength of it, and you get away before he finds it.
        goto: tf_salt_road
