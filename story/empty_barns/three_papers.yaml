# The night in the scriptorium, second half: who, and why.
vars:
  eb_told_alis:
    start: innocent
    words: [innocent, decent, free]
    help: What the hero answered when Alis asked about Nan.

scenes:
  # For one who has named the king, the papers come in the other order, and the last is the blow.
  eb_hand:
    text:
      - {if: hero != knight, hamon: "{guess_named_king ? I told you not to repeat that.} You will prove it, or you will step outside."}
      - Kit clears his desk. {hero == countess ? You put down | Idony puts down} the king's letter of condolence, leaning backward like a man walking downhill. "Forgive the pen. I am learning to do without things. Aumery." {hero == yeoman ? You unwrap your bowstrings from | Wat, who has gone very still, takes out} the paper that came round the first week's pay.
      - novice_kit: '"For the Captain''s people, weekly, out of the spoons." Yes, that''s the same man. Right-handed, using his left.'
      - So you were right. A king has bought a rebellion, to hang his creditors.
    choices:
      - {text: "There is your master, Sir Hamon.", if: hero != knight, goto: eb_own_order}
      - {text: No. You have one thing left that clears him., if: hero == knight, goto: eb_own_order}

  eb_own_order:
    text:
      - {if: hero != knight, hamon: "I have not looked, and I need not. It cannot be he, because he is the victim. I have had the order for his murder in my shirt since Martinmas. There. That is the hand of his enemy."}
      - {if: hero == knight, text: "You have seen how they lean. It is a common fault. Ever since Tripp, you have gone to sleep on this: whoever made the plan ordered the king's murder, and the order is in your shirt, in his enemy's hand. You undo the lace and put it down between the others."}
      - '"On Lady Day, when the sworn are in the hall, let it be done, and quickly."'
      - It leans backward.
      - novice_kit: He's gone over "quickly" twice. The pen didn't need it.
    choices:
      - text: He is not going to live on.
        reply:
          - {if: hero != knight, hamon: "He has to be talked to while they cut his nails."}
          - {if: hero != knight, text: "He looks round for the door, and he has to look. You have been hating the king for weeks, and it has kept you warm."}
          - {if: hero == knight, text: "He has always been afraid of being hurt. He has to be talked to while they cut his nails. You were the one who talked, and he has sent you away."}
        goto: eb_plan

  eb_table:
    text:
      - if: hero != knight
        hamon: I have had the order for it in my shirt since Martinmas. I do not know the hand. I should have shown it, but there is a confession pinned to it, and the confession is mine. I did not write it.
      - if: hero == knight
        text: You have had the order for it in your shirt since Martinmas, and have never shown it, because your confession is pinned to it. You undo the lace.
      - One line, leaning backward like a man walking downhill.
      - '"On Lady Day, when the sworn are in the hall, let it be done, and quickly."'
    choices:
      - {text: Look at Wat. He has gone very still., if: hero != yeoman, goto: eb_second_paper}
      - {text: You cannot read it. But you have seen it before., if: hero == yeoman, goto: eb_second_paper}

  eb_second_paper:
    text:
      - if: hero != yeoman
        wat: I can't read, so I've only ever looked at it. But that's fletched the same as mine. It came round my first week's pay. If it says I was overpaid, I've spent it.
      - if: hero == yeoman
        text: Everybody else's writing leans into the wind. You have only ever seen one lot that leans away. You unwrap your bowstrings. "If it says I was overpaid, I've spent it."
      - novice_kit: '"For the Captain''s people, weekly, out of the spoons." Oh, and it''s the same man. That''s a right-handed man using his left. He''s been trying so hard.'
      - {if: eb_co_spoons, text: "The spoons. No wonder that the Cellarer dropped his pen."}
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
    text: One man pays the Captain, and has ordered the king's death, and wrote that letter. It has to be said. Who?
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
        text: He looks round for the door, and he has to look.
      - if: hero == knight
        text: There was one key to that chest, you said, and you never counted his. He gave you a red beard on the notice, so that you should not be caught.
      - if: hero == knight
        text: '"And quickly." He has always been afraid of being hurt. He has to be talked to while they cut his nails.'
      - if: hero == countess
        text: Sixty people wrote when your father died, and his was the only one that you kept. You have been thinking of him all winter as the one grown person in the country who would be sorry if he knew. You had been going to tell him.
      - if: hero == yeoman
        text: You have been in the king's service since November, and told everybody that you took no sides. Your mother would have been that proud. She always hoped that you would get in with a big house.
    choices:
      - {text: Why would a man raise a rebellion against himself?, if: not guessed, goto: eb_why}
      - {text: You knew what it was for. But he has ordered his own death., if: guessed, goto: eb_plan}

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
      - "{clue_law ? Father Odo put it to you in Hungerfold, and you were pleased to get it. | Father Odo had a case, in Hungerfold.} A man owes his neighbour a cow. He doesn't pay, he isn't forgiven, and one morning he owes nothing. What has the neighbour become?"
      - There was a child skipping outside the whole time. "Owe a widow, pay by spring."
    choices:
      - {text: '"Owe a traitor, not a thing."', goto: eb_plan}

  eb_plan:
    text:
      - {if: not guessed, text: "The king cannot pay them. So he has hired a Captain, and had them swear to follow her, and he will be killed as they come through the door. Then they are traitors, and he owes them nothing."}
      - {if: guessed, text: "A scratch would make them traitors. You had never asked yourself what would keep them so."}
      - if: hero == knight
        text: He need not die for it. You put that as an objection, and thirty years answer it. Alive, he would pardon them. He pardoned the man who stole his horse. He has looked over the plan for its weak point, as you taught him, and found that it was himself, and posted a man there.
      - if: hero == countess
        text: A living king can pardon, and this one pardoned the man who stole his horse. He would spoil it before dinner. So he has entered himself as an expense. You see the whole thing at once, like a column that comes out, and for one breath it is a pleasure.
      - {if: hero == yeoman, text: "You knew a man at Thorn who owed the smith, and burnt down the smithy. But he did not get in it first. \"Why's he to be dead?\""}
      - {if: hero == yeoman, hamon: "Because he would let them all off. He pardoned the man who stole his horse. He cannot trust himself alive."}
    choices:
      - {text: Tripp knew. He has known since the first camp., if: not guessed, goto: eb_clues}
      - {text: Get to the gate., if: guessed, goto: eb_dawn}

  eb_clues:
    text:
      - if: hero == knight
        text: You watched him refuse Jankin Straw, who was owed nothing, and swear in a man in a bed. {clue_owed ? You queried it, and were given a lozenge. | You put it down to his being a civilian.} He never took one who was owed under two pounds. It would not cover the rope. You have signed for rope, and it is dearer than people think.
      - if: hero == countess
        text: Jankin Straw, owed nothing, refused. A man in a bed, forty pounds, sworn. {clue_owed ? You asked why, and accepted a lozenge. | You thought it sentimental.} And never a soul under two pounds. You had noticed that, and admired it, as tidy. It is the point at which a person covers the cost of the rope.
      - if: hero == yeoman
        text: He sent Jankin Straw home, that could lift a cow and was owed nothing, and took a man in a bed. {clue_owed ? You asked why, and got a lozenge. | You have been telling it as a funny story.} Never a one under two pounds, for they would not pay for the rope. He was putting the little ones back.
      - {if: clue_coin, text: "You went looking for a great lord with a friend at the Mint, and had the man's face in your pocket."}
      - if: hero == knight
        text: They needed a man at the doors whom no one could take for a liar. It is the only thing that you have ever been vain of.
      - if: hero == countess
        text: They needed a great name going on ahead, so that small people would think it safe. You had supposed that it was your arguments.
      - if: hero == yeoman
        text: When you take sheep to market you send a quiet old wether up the plank first, and the rest follow. He is got out again at the top. He often lasts for years.
      - '"It''ll all be read out on the day," said Master Tripp. "Every name, nice and clear." He never told you a single lie.'
    choices:
      - {text: Get to the gate. They have to be warned., goto: eb_dawn}

  eb_dawn:
    place: abbey_gate
    text:
      - if: hero == knight and not guessed
        text: It is getting light. You have tried the gate with your shoulder, and then all three of you have tried shouting, before you think to look behind you. The queue is awake. Sim's mother, with a child under her shawl, has heard the whole report.
      - if: hero == knight and guessed
        text: At first light you are at the locked gate, with three papers and two witnesses, giving the report that you have carried for weeks. It is a relief, and you give it at parade strength. Behind you the dole queue has woken. Sim's mother is standing up.
      - if: hero == countess and not guessed
        text: By first light you are under the arch, explaining to a locked gate, at the top of your voice, exactly why it must open. You have always been clear. The queue has woken, and Sim's mother, with a child under her shawl, has followed every step.
      - if: hero == countess and guessed
        text: It is such a luxury to be believed that you go through it all again at dawn, under the arch, while Hamon tries the gate. You have forgotten who sleeps there. Sim's mother has sat up, with a child under her shawl.
      - if: hero == yeoman and not guessed
        text: It is getting light, and the gate is locked. The other two are shouting at it, and you have been shouting a bit less. Then you see the queue, awake. Sim's mother has a child under her shawl, and the look that you have been keeping off your own face.
      - if: hero == yeoman and guessed
        text: By daybreak the other two are doing the shouting, at a locked gate. You did yours some time back, in a field. So it is you that sees Sim's mother get up out of the queue and come over, with a child under her shawl.
      - if: not guessed and signers < 3
        alis: We're pledged, me and Nan here and Sim. I only want to be sure I've got it. If these people hang, the king owes nothing. And if he owes nothing, there's no pledge.
      - if: guessed
        alis: You've known a while. I saw it when you came in, you wouldn't look at the children. We're pledged, me and Nan and Sim. So you'll have had time to check it. If those people hang, there's no debt, and no pledge?
      - if: not guessed and signers >= 3
        alis: They say you got the names. Went in their kitchens and all. We're pledged, me and Nan and Sim, and I'd like to be sure what I'm thanking you for. If they hang, there's no debt. And no debt, no pledge.
      - alis: So Nan wouldn't be anybody's.
    choices:
      - text: They are three hundred people who did no wrong.
        reply:
          - alis: Three hundred. And you know their names. That's nice for them. We're forty thousand. I don't know them all myself.
        goto: eb_alis_asks
      - text: The lenders are decent. They would never collect.
        do: eb_told_alis = decent
        reply:
          - alis: They're in debt themselves, aren't they? So they'll be sorry, and sell us to one who isn't.
        goto: eb_alis_asks
      - text: No. She would not be anybody's.
        do: eb_told_alis = free
        reply:
          - She shuts her eyes for about as long as it takes to lift a bucket.
          - alis: Oh, thank God. I'm sorry. I've cursed him every step of the way down.
        goto: eb_alis_asks

  eb_alis_asks:
    do: eb_part = knowing
    text:
      - if: eb_told_alis != innocent
        alis: I'm not asking you for anything. I'd just like you to have seen her.
      - if: eb_told_alis != innocent
        text: Nan is five, and asleep, with a piece of string round her finger to remind her of something.
      - if: eb_told_alis != innocent
        text: Across the court the Cellarer nods, as at a correct answer, and walks to the great barn with the gate key and the account book. You hear the bar go down.
      - if: eb_told_alis == innocent
        text: Alis turns back the shawl. Nan is five, and asleep, with string round her finger to remind her of something. She has done no wrong either, and her mother does not mention it.
      - if: eb_told_alis == innocent
        text: The Cellarer has heard you from across the court. He sighs, as at a good pupil's slip, and carries the gate key and the account book into the great barn. The bar goes down.
    choices:
      - {text: Find an empty room., if: hero == knight, goto: eb_kn_june}
      - {text: Go and check his figures., if: hero == countess, goto: eb_co_sum}
      - {text: Get away from the other two., if: hero == yeoman, goto: eb_ye_pond}
      - {text: Go straight after him., goto: eb_barn_door}
