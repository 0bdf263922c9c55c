# The night in the scriptorium, second half: who, and why.
vars:
  eb_told_alis:
    start: innocent
    words: [innocent, decent, free]
    help: What the hero answered when Alis asked about Nan.

scenes:
  eb_table:
    text:
      - if: hero != knight
        hamon: Somebody knew in June that the king would be killed. I have had that person's order in my shirt since Martinmas. I do not know the hand. I should have shown it, but there is a confession pinned to it, and the confession is mine. I did not write it.
      - if: hero == knight
        text: Somebody knew in June that the king would be killed. You have had that person's order in your shirt since Martinmas, and have shown it to nobody, because your confession is pinned to it. You undo the lace.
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
      - novice_kit: '"For the Captain''s people, weekly, out of the spoons." Melted down for pennies, that''ll be. Oh, and it''s the same man. That''s a right-handed man using his left. He''s had about a year at it. He''s been trying so hard.'
      - {if: eb_co_spoons, text: "The spoons. No wonder that he dropped his pen."}
      - So whoever ordered the murder has been paying for the rebellion.
    choices:
      - {text: Idony? What is it?, if: hero != countess, goto: eb_third_paper}
      - {text: Take out the paper that was round the tally., if: hero == countess, goto: eb_third_paper}

  eb_third_paper:
    text:
      - if: hero != countess
        idony: It is nothing. It is a letter that I had when my father died. A great many people must write like that. It is probably taught.
      - if: hero == knight
        text: She is looking at you, and it is the look that surgeons have. You would give a year's pay to be sent on an errand.
      - if: hero == yeoman
        text: She has stopped blinking. You have seen a hare sit like that, when it has made up its mind that it is a stone.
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
      answers: [the king, king, Aumery, King Aumery, the king himself, king himself, himself, his majesty, it is the king, its the king, it was the king, the king did, he did it himself, Aumery himself, Aumery did, it is Aumery, its Aumery, it was Aumery, it must be the king, it is the king himself, the king wrote them, the king wrote it, king Aumery himself, our king]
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
        text: There was one key to that chest, you said, and you never counted his. He had the gate oiled for you to escape by. He gave you a red beard on the notice, so that you should not be caught. All winter you have been hunting somebody who had stood very near you for a long time, and paid attention.
      - if: hero == knight
        text: '"And quickly." He has always been afraid of being hurt. He has to be talked to while they cut his nails.'
      - if: hero == countess
        text: Sixty people wrote when your father died, and his was the only one that you kept. You have been thinking of him all winter as the one grown person in the country who would be sorry if he knew. You had been going to tell him.
      - if: hero == yeoman
        text: Four new pennies, with edges on, and you never asked whose. You have been in the king's service since November, and told everybody that you took no sides. Your mother would have been that proud. She always hoped that you would get in with a big house.
    choices:
      - text: Why would a man raise a rebellion against himself?
        goto: eb_why

  eb_why:
    text:
      - novice_kit: There's a thing that I put on the back. What each one's owed, and then a word, in Brother Anselm's alphabet. He just puts the next letter along, B for A. He thinks that it's fiendish. I've tried not to work it out.
      - if: hero == yeoman
        text: He says the letters over for you, and then the whole alphabet, and you keep the place on your fingers.
      - On the back of Bess Arkle is "Two pounds. WPJE." What is the word?
    riddle:
      answers: [void, it says void, it is void, its void, two pounds void, v o i d, null and void, voided]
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
    text: Void. You turn over the next, and the next. Forty pounds, void. Saltry, thirteen thousand, one hundred and seven pounds, void.
    goto: eb_law

  eb_law:
    text:
      - Father Odo put it to you in Hungerfold, when the ink was hardly dry on the oath. A man owes his neighbour a cow. He doesn't pay, and he isn't forgiven, and one morning he owes nothing. What has the neighbour become?
      - if: clue_law
        text: You got that one. You were given fourpence out of the poor box.
      - if: not clue_law
        text: Nobody ever gets it, he said.
      - There was a child skipping outside the whole time. "Owe a widow, pay by spring."
    choices:
      - text: '"Owe a traitor, not a thing."'
        goto: eb_plan

  eb_plan:
    text:
      - The king cannot pay them. So he has hired a Captain, and had those who are owed nine tenths of it swear to follow her, and he will be killed as they come through the door. Then they are traitors, and a debt to a traitor is void.
      - if: hero == knight
        text: He need not die for it. A scratch is treason. You put that to yourself as an objection, and thirty years answer it. He would pardon them. He pardoned the man who stole his horse. He has looked over the plan for its weak point, as you taught him, and found that it was himself, and posted a man there.
      - if: hero == countess
        text: Thirty-six thousand pounds, struck out in a morning, for the price of some spoons. But a living king can pardon, and this one pardoned the man who stole his horse. He would spoil it before dinner. So he has entered himself as an expense. You see the whole thing at once, like a column that comes out, and for one breath it is a pleasure.
      - if: hero == yeoman
        text: You knew a man at Thorn who owed the smith, and burnt down the smithy. But he did not get in it first. You ask why the king has to be dead, and Hamon says, with his back to you, that otherwise he would let them all off. He pardoned the man who stole his horse. He cannot trust himself alive.
    choices:
      - text: Tripp knew. He has known since the first camp.
        goto: eb_clues

  eb_clues:
    text:
      - if: clue_owed
        text: You asked him why he turned away Jankin Straw, the thatcher, who had two good legs and was owed nothing. "I shouldn't like a lad like that mixed up in this for nothing." There would be no saving in hanging Jankin.
      - if: not clue_owed
        text: At Eel Stairs he turned away Jankin Straw, who had two good legs and was owed nothing, and swore in a man in a bed. It was funny at the time. There would be no saving in hanging Jankin.
      - if: clue_coin
        text: You get out the wren penny that he paid you. Some great lord, Isaac said, with a friend at the Mint. You went looking for a lord, with the man's face in your pocket.
      - if: not clue_coin
        text: You get out the wren penny that he paid you, too good for any forger. It has had the right face on it all along.
      - if: hero == knight
        text: They needed somebody at the doors whom nobody could take for a liar. It is the only thing that you have ever been vain of.
      - if: hero == countess
        text: They needed a great name going on ahead, so that small people would think it safe. You had supposed that it was your arguments.
      - if: hero == yeoman
        text: When you take a beast to market you send a quiet old wether up the plank first, and the rest follow. He is got out again at the top. He often lasts for years.
      - '"It''ll all be read out on the day," said Master Tripp. "Every name, nice and clear." He never told you a single lie.'
    choices:
      - text: Get to the gate. They have to be warned.
        goto: eb_dawn

  eb_dawn:
    place: abbey_gate
    text:
      - It is getting light. The gate is locked, and you have all three been shouting under the arch, about who knew what, before you notice that the queue is awake.
      - A woman with a child under her shawl has been following closely.
      - alis: We're from the north, me and Nan here and Sim. We're pledged. If the king doesn't pay, we belong to the lenders. I only want to be sure I've got it. If these people hang, the king owes nothing. And if he owes nothing, there's no pledge.
      - Nobody answers.
      - alis: So Nan wouldn't be anybody's.
    choices:
      - text: They are three hundred people who did no wrong.
        reply:
          - alis: Three hundred. And you know their names. That's nice for them.
          - alis: We're forty thousand. I don't know them all myself.
        goto: eb_alis_asks
      - text: The lenders are decent. They would never collect.
        do: eb_told_alis = decent
        reply:
          - alis: They're in debt themselves, aren't they? So they'll be sorry, and sell us to somebody who isn't. I daresay you know their names, all three hundred. That's nice for them.
        goto: eb_alis_asks
      - text: No. She would not be anybody's.
        do: eb_told_alis = free
        reply:
          - She shuts her eyes for about as long as it takes to lift a bucket.
          - alis: Oh, God. Oh, thank God. I'm sorry. I've cursed him every step of the way down. And you know the three hundred, I suppose, by name. That's nice for them.
        goto: eb_alis_asks

  eb_alis_asks:
    do: eb_part = knowing
    text:
      - alis: I'm not asking you for anything. I'd just like you to have seen her, before you go and warn people.
      - She turns back the shawl. Nan is five, and asleep, with a piece of string round her finger to remind her of something.
      - Across the court the Cellarer has been listening too. He nods, as at a correct answer, and walks to the great barn with the gate key on his hip and the rebellion's account book under his arm. You hear the bar go down.
    choices:
      - {text: Find somewhere with nobody in it., if: hero == knight, goto: eb_kn_june}
      - {text: Go and check his figures., if: hero == countess, goto: eb_co_sum}
      - {text: Get away from the other two., if: hero == yeoman, goto: eb_ye_pond}
