# The night in the scriptorium, second half: who, and why.
scenes:
  eb_table:
    text:
      - if: hero != knight
        hamon: Somebody knew in June that the king would be killed. I have been carrying his order since Martinmas. I do not know the hand. I should have shown it, but it has my name pinned to it.
      - if: hero == knight
        text: Somebody knew in June that the king would be killed. You have had his order in your shirt since Martinmas, and have shown it to nobody, because of what is pinned to it.
      - The paper goes down on Kit's desk, under the candle. One line, leaning backward like a man walking downhill.
      - '"On Lady Day, when the sworn are in the hall, let it be done, and quickly."'
    choices:
      - {text: Look at Wat. He has gone very still., if: hero != yeoman, goto: eb_second_paper}
      - {text: You cannot read it. But you have seen it before., if: hero == yeoman, goto: eb_second_paper}

  eb_second_paper:
    text:
      - if: hero != yeoman
        wat: I can't read, so I've only ever looked at it. But that's fletched the same as mine. It came round my first week's pay. If it says I was overpaid, I've spent it.
      - if: hero == yeoman
        text: Everybody else's writing leans into the wind. You have only ever seen one lot that leans away. You unwrap your bowstrings, and say that if it turns out you were overpaid, you have spent it.
      - It is smoothed out beside the first. Kit bends over them.
      - novice_kit: '"For the Captain''s people, weekly, out of the spoons." Oh, that''s the same man. That''s a right-handed man using his left. He''s had about a year at it. He''s been trying so hard.'
      - So whoever ordered the murder has been paying for the rebellion.
    choices:
      - {text: Idony? What is it?, if: hero != countess, goto: eb_third_paper}
      - {text: Take out the paper that was round the tally., if: hero == countess, goto: eb_third_paper}

  eb_third_paper:
    text:
      - if: hero != countess
        idony: It is nothing. It is a letter that I had when my father died. A great many people must write like that. It is probably taught.
      - if: hero != countess
        text: She lays it next to the others, and keeps her thumb over the name.
      - if: hero == countess
        text: You had it by heart in May. You have known since the first paper touched the desk, and have been waiting to have made a mistake. You lay it down with your thumb over the name.
      - '"Your father lent me all his barley and never once mentioned it, which I found very trying. It kept three shires alive. I would come myself, but they do not like me to travel. Do keep warm. Forgive the pen. I am learning to do without things."'
      - Three papers, all leaning the same way.
    goto: eb_who

  eb_who:
    text: One man pays the Captain, and has ordered the king's death, and wrote that letter. Somebody has to say it. Who?
    riddle:
      answers: [the king, king, Aumery, King Aumery, the king himself, king himself, himself, his majesty, it is the king, its the king, it was the king, the king did, he did it himself, Aumery himself]
      hints:
        - He borrowed barley from Saltry. He has spoons enough to pay an army, and the use of the Mint.
        - You have been looking for the king's worst enemy. Who is the one person that you never thought to suspect of killing him?
      right: eb_said
      wrong: eb_who_wrong
      leave: eb_told

  eb_who_wrong:
    text:
      - It would be a comfort. You try it against the letter, and it will not lie flat. Who borrowed the barley?
    choices:
      - {text: Look at the three papers again., goto: eb_who_again}
      - {text: Let somebody else say it., goto: eb_told}

  eb_who_again:
    text:
      - '"Let it be done, and quickly." "Weekly, out of the spoons." "Your father lent me all his barley."'
    goto: eb_who

  eb_said:
    text: It comes out at an ordinary volume. The thumb moves.
    goto: eb_signed

  eb_told:
    text:
      - if: hero != yeoman
        wat: It's him, isn't it? It's the king.
      - if: hero == yeoman
        idony: It is the king. Would somebody please tell me that it is not.
      - The thumb moves.
    goto: eb_signed

  eb_signed:
    text:
      - '"Aumery."'
      - if: hero != knight
        hamon: No. I know his hand. He has not signed anything in front of me since last spring, he has had a stiff... He has been keeping it under the shawl.
      - if: hero != knight
        text: He looks round for the door, and for the first time since you have known him he has to look.
      - if: hero == knight
        text: One key to that chest, and you never counted his. The oiled hinges. The red beard on the notice. Somebody who knew your round, and had stood very near you for a long time, and paid attention.
      - if: hero == knight
        text: '"And quickly." He has always been afraid of being hurt. He has to be talked to while they cut his nails.'
      - if: hero == countess
        text: It was the only one of the letters that you kept.
      - if: hero == yeoman
        text: Four pennies with edges on. You have been in the king's service since November, and you told everybody that you took no sides.
    choices:
      - text: Why would a man raise a rebellion against himself?
        goto: eb_why

  eb_why:
    text:
      - novice_kit: There's a thing that I put on the back. What each one's owed, and then a word, in Brother Anselm's alphabet. He just uses the next letter along, he thinks that it's fiendish. I've tried not to work it out.
      - if: hero == yeoman
        text: He says the letters over for you, and then the whole alphabet, and you keep the place on your fingers.
      - You turn over Bess Arkle. "Two pounds. WPJE."
    riddle:
      answers: [void]
      exact: true
      hints:
        - Each letter stands for the one before it. W is V.
        - P is O, and J is I. Father Odo used the word.
      right: eb_why_right
      wrong: eb_why_wrong
      leave: eb_why_told

  eb_why_wrong:
    text:
      - novice_kit: No, go back one from each. I'm sorry. I did work it out.
    choices:
      - {text: Try again., goto: eb_why}
      - {text: Then say it., goto: eb_why_told}

  eb_why_told:
    text:
      - novice_kit: Void.
    goto: eb_law

  eb_why_right:
    text: Void. You turn over the next, and the next. Forty pounds, void. Thirteen thousand, one hundred and seven.
    goto: eb_law

  eb_law:
    text:
      - A man owes his neighbour a cow. He doesn't pay. He isn't forgiven. Yet he wakes one morning owing nothing.
      - if: clue_law
        text: You got that one. You were given fourpence out of the poor box.
      - if: not clue_law
        text: Nobody ever gets it, Father Odo said. It just goes, like a hiccup.
      - It is only treason if somebody strikes him, and who would strike Aumery? He would pardon them. He pardoned the man who stole his horse. There is just one way for him to be sure that he will not.
      - There was a child skipping outside the whole time. Owe a widow, pay by spring.
    choices:
      - text: Owe a traitor, not a thing.
        goto: eb_clues

  eb_clues:
    text:
      - if: clue_owed
        text: You asked Tripp why he turned away Jankin Straw, with two good legs, and took a man in a bed. He told you. I shouldn't like a lad like that mixed up in this for nothing. There would be no saving in hanging Jankin.
      - if: not clue_owed
        text: Jankin Straw, with two good legs, turned away for a man in a bed. You thought that it was funny. There would be no saving in hanging Jankin.
      - if: clue_coin
        text: You get out the wren penny. Somebody's eating off wood tonight, Isaac said, and he has a friend at the Mint. You went looking for a lord, with the man's face in your pocket.
      - if: not clue_coin
        text: You get out the wren penny, that was too good for a forger. It has had his face on it all along.
      - Bailiffs sent only to lenders, until they were angry enough. And three people who could knock at a door and be asked in.
      - He has called together everybody that he cannot pay, and he is going to have himself killed as they come through the door.
      - It'll all be read out on the day, said Master Tripp. Every name, nice and clear. He never told you a single lie.
    choices:
      - text: Get to the gate. They have to be warned.
        goto: eb_dawn

  eb_dawn:
    place: abbey_gate
    text:
      - It is getting light. The gate is locked, and you have all three been shouting under the arch for some time, about who knew what, before you notice that the queue is awake.
      - A woman with a child under her shawl has been following closely.
      - alis: I'm from Scarside. We're pledged. I only want to be sure I've got it. If these people hang, the king owes nothing. And if he owes nothing, there's no pledge.
      - Nobody answers.
      - alis: So Nan wouldn't be anybody's.
    choices:
      - text: They are three hundred people who did no wrong.
        reply:
          - alis: Three hundred. And you know their names. That's nice for them.
          - alis: We're forty thousand. I don't know them all myself.
        goto: eb_alis_asks
      - text: The lenders are decent. They would never collect.
        reply:
          - alis: They're in debt themselves, aren't they? So they'll be sorry, and sell us to somebody who isn't. I daresay you know their names, all three hundred. That's nice for them.
        goto: eb_alis_asks
      - text: No. She would not be anybody's.
        reply:
          - She shuts her eyes for about as long as it takes to lift a bucket.
          - alis: And he'd die for that. For us. I've been cursing him since Thorn. And you know the three hundred, I suppose, by name. That's nice for them.
        goto: eb_alis_asks

  eb_alis_asks:
    do: eb_part = knowing
    text:
      - alis: I'm not asking you for anything. I'd just like you to have seen her, before you go and warn people.
      - She turns back the shawl. Nan is five, and asleep, with a piece of string round her finger to remind her of something.
      - Across the court the Cellarer has been listening too. He nods, as at a correct answer, and walks to the great barn with the keys on his hip and a book under his arm. You hear the bar go down.
    branch:
      - {if: hero == knight, goto: eb_kn_june}
      - {if: hero == countess, goto: eb_co_sum}
      - goto: eb_ye_pond
