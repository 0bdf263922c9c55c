# Each hero meets one lender at the signing, and hears of them again at the gate.
scenes:
  tf_signing:
    text:
      - A maltster kisses you. Two sisters who have not spoken since the second harvest share a pen. A man who lent eleven shillings is told, very kindly, that it is not enough, and goes away in tears with his neck washed.
      - {if: guessed, text: "He will be alive in April. You call the next."}
    branch:
      - {if: hero == knight, goto: tf_kn_eggs}
      - {if: hero == countess, goto: tf_co_dowry}
      - goto: tf_ye_beans

  tf_kn_eggs:
    text:
      - tf_henwife: It's Sir Hamon! No, I shan't shout. I brought the king's egg to the back gate twelve years, and you held every one up to the light.
      - tf_henwife: He had four pounds' worth of my hen-corn. Only I'd not like to do anything against him. But it can't be, can it? Not if you're holding it.
    choices:
      - text: "{guessed ? [Lie]} It is a petition. I have read it twice."
        reply: She signs, and takes the news back down the queue. Some people by the pump, who had been making up their minds since breakfast, join the end. Tripp has stopped writing. It is only his nose.
        goto: tf_table
      - text: "{guessed ? Go home, mistress. I do not pass this one. | I do not know what it is. I was told to hold it.}"
        do: tf_frank = true
        reply:
          - tf_henwife: Well! You were right about the duck's.
          - She lays down the pen. You have lost the Captain a name, and you report it.
          - tripp: Never mind. Oh, never mind.
        goto: tf_table

  tf_co_dowry:
    text:
      - tf_nance: Nance Marl, forty pounds. Father said so when he was dying. That's Tom over there, the cooper, with the ears. We're to be married on it.
      - There are two notches. Cut a thumb wide, they would be twenty pounds each. You try your little finger in one, and it fits exactly.
      - {if: guessed, text: "A shilling less, and Tripp would have sent her home. She has signed while you were measuring."}
    choices:
      - text: It is two pounds. You had better know now.
        do: tf_frank = true
        reply:
          - tf_nance: But he held my hand and said it. Could you not try another finger, miss? No. No, I see. Thank you.
          - She walks off the other way from the ears. You were entirely right, and you blot the next three entries.
        goto: tf_table
      - text: Write two pounds, and keep your sleeve over it
        reply:
          - tf_nance: Is blue unlucky for a wedding, do you think?
          - You have often wondered how your uncle could look at you across a ledger and talk about the weather. It turns out to be quite easy.
        goto: tf_table

  tf_ye_beans:
    text:
      - Then comes a stooped man with a sack round his shoulders, marked with two rings and a bar. That mark came up the Cloughs on a sledge, the second winter, when you had started on the thatch.
      - tf_hayward: Giffard Hayward, seventeen pounds. Beans. All I had, and the ox went after. Rotted in some shed, I expect.
      - {if: guessed, text: "His name is down before you can get the ink away."}
    choices:
      - text: We had them. Nether Clough, three of us.
        do: tf_frank = true
        reply:
          - He looks you up and down, as you might a barn that you had paid for. He feels your arm.
          - tf_hayward: Well, I'm blowed. And all three lived? They were a good bean.
        goto: tf_table
      - text: Keep your head down
        reply: You had always thought of it as the king's beans, and a king can spare them. You never heard there was an ox in it. You work out seventeen pounds at your wages, and lose your place somewhere in your forties.
        goto: tf_table

  tf_table:
    choices:
      - text: "Keep your hand on the roll until noon{tf_hours < 3 ? , which is {tf_hours == 2 ? an hour | {3 - tf_hours} hours} more}"
        do: [tf_hours = 3, tf_at_table = true]
        goto: tf_clock
      - {text: Leave it with Tripp, if: tf_hours < 3, goto: tf_clock}
