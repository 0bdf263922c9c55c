vars:
  eb_told_corn:
    start: false
    help: The hero told the Cellarer of the seed corn before the fight.
  eb_argued:
    start: false
    help: The hero told the Cellarer that the lenders might have been asked.
  eb_bays:
    start: 0
    min: 0
    max: 4
    help: Bays of the great barn burnt.

scenes:
  eb_barn:
    place: great_barn
    travel: true
    text:
      - if: eb_part == guest
        first: Eleven bays, ankle deep in chaff, and the dust hanging gold in the air. The Cellarer sits at the far end with a book. It takes some time to walk to him.
        later: The Cellarer looks up, and keeps his place with a finger.
      - if: eb_part == knowing and not visited(eb_drain_way) and not visited(eb_lanterns)
        text: The doors are barred and would stop a ram. Through the crack you can see the Cellarer, a long way off, setting out lanterns in the chaff, evenly. He means to burn the book, and the barn, and he has not left himself a way out.
      - if: eb_part == knowing and (visited(eb_drain_way) or visited(eb_lanterns))
        text: The doors are still barred. Through the crack, he has begun another row of lanterns.
      - if: eb_part == after
        text: The Cellarer is sitting where you left him. Somebody has put a blanket round him, and he has folded it and put it by for someone who needs it.
    choices:
      - text: What do you do here, with nothing to keep?
        if: eb_part == guest
        once: true
        reply:
          - cellarer: I sit where the heap was. The first winter, before the loans, I had enough for one in three, and a hatch. I did it by weight, in the end. The lightest weren't going to live in any case. You'll have seen the garth.
          - cellarer: It was quite the best method. I've checked it a great many times.
          - {if: hero == countess, text: "You look for a better one, out of politeness, and then in earnest. By age is worse. By lot wastes a third. He watches you try each door and find it locked, and when you get to weight he moves up, so that you can sit down."}
      - text: Why are we locked in?
        if: eb_part == guest
        reply:
          - cellarer: Because you aren't owed anything, and so there's no need for you to be there. Somebody was most particular about it. Do try the honey.
      - text: Brother Anselm! Open the door!
        if: eb_part == knowing
        reply:
          - cellarer: I'd rather not, thank you. This is the only account of who paid whom, and it ought to have been burnt last week. I find that I can't put a correct book in the fire and walk away. So I thought I'd stay with it.
          - cellarer: The gate key is iron. You'll find it quite easily afterwards. About the twenty-seventh, when it's cooled.
      - text: Go round to the fishpond drain.
        if: eb_part == knowing and not visited(eb_flooded)
        goto: eb_drain_way
      - text: Go up by the abbot's night stair.
        if: eb_part == knowing and eb_stair and not visited(eb_lanterns)
        goto: eb_lanterns
      - text: Go in to him.
        if: eb_part == knowing and (visited(eb_flooded) or visited(eb_lanterns))
        goto: eb_face
      - text: Ask your questions.
        if: eb_part == after
        goto: eb_questions
      - {text: Go to the garth., goto: eb_garth}
      - {text: Go to the gate., goto: eb_gate}

  eb_drain_way:
    branch:
      - {if: eb_drain, goto: eb_drain_mouth}
      - goto: eb_drain_lost

  eb_drain_lost:
    text: A barn this size must drain somewhere, but the bank is all nettles. It would take somebody who has been over every inch of the place on his knees, looking for things to eat.
    goto: eb_barn

  eb_drain_mouth:
    text: The board is thirty feet in. Between you and it are all the rats that used to live on a county's harvest. They have been down here since it ran out, thinking.
    choices:
      - text: Bishop, would you have a word?
        if: has_dog
        do: gold += 6
        reply: He has been moving sheep all his life and has never been allowed to bite one. It takes four minutes. He comes back with a purse that somebody dropped in the old king's time, and an expression that you will not mention to Hawise.
        goto: eb_flooded
      - text: Bowl a cheese down the side channel.
        if: has(cheese)
        locked: They sell cheese at the hatch.
        do: [take cheese, gold += 6]
        reply: The floor of the drain gets up and goes after it. Where it was, there is sixpence.
        goto: eb_flooded
      - {text: Go in on your hands and knees., goto: eb_rats}
      - {text: Back out., goto: eb_barn}

  eb_rats:
    text: The drain opens into an undercroft, and the undercroft turns round to look at you. You kick the board askew. The pond will do the rest, if you are still here.
    battle: {encounter: granary_rats, win: eb_flooded, flee: eb_barn}

  eb_flooded:
    text: The board comes out like a tooth. Half the fishpond goes past you and spreads away under the chaff, with a carp in it. Overhead is a grating that will lift whenever you are ready.
    goto: eb_barn

  eb_lanterns:
    text:
      - The stair goes up behind the abbot's bed. Halfway along is a cupboard with two dozen lanterns in it, trimmed and filled. You hand them down to the abbot, who puts them in the bed and gets in with them.
      - abbot: If anybody asks, I think that they are my sisters.
      - The loft door is on the latch, whenever you are ready.
    goto: eb_barn

  eb_face:
    text:
      - first: He has the book on his knee and a lit lantern in each hand. The dust is so thick that the flames have haloes. He looks glad to see you.
        later: He has not put down the lanterns, and his arms have begun to shake.
      - if: hero == knight
        first: Forty feet, no cover, and he has barred his own retreat. He is the king's officer, carrying out the king's wishes. From this side, you had not realised how tired they look.
      - if: hero == countess
        first: He has set the lanterns out in a quincunx, to get the most fire for the oil. It is how you would have done it. You have been afraid of several people this winter, and this is the first that you might have grown up to be.
      - if: hero == yeoman
        first: No wind. Thirteen yards. He says your sisters' names over at night, and you are looking for somewhere to hit him.
      - speaker: cellarer
        first: Forty thousand, and their children, and theirs. Against three hundred, once, and one man who is dying anyway. Take me through it. I should so like to be wrong.
        later: Have you thought of anything?
    choices:
      - text: They trusted him. They lent when he asked.
        once: true
        reply:
          - cellarer: Yes. It's the best people in the country, that's what makes it such a short list. The ones who hid their corn are perfectly safe. I did notice that. I couldn't find where to put it in.
      - text: Nobody asked them. They might have forgiven the debt.
        do: eb_argued = true
        once: true
        reply:
          - cellarer: Two hundred might. And then the rest would know, and wouldn't sign, and we'd have nothing. I put the chance at one in nine. Would you stake that child at the gate on one in nine? I'm really asking. I had nobody to ask.
      - text: There is seed corn under the end bay. Ninety sacks.
        do: eb_told_corn = true
        if: eb_drain
        once: true
        reply:
          - cellarer: No. No, there's nothing in this barn, I have it written down. If there were ninety sacks, there would be a thousand people at the hatch, and somebody would have to...
          - The lanterns have begun to rattle.
          - cellarer: It's empty. Please. It has been such a rest.
      - text: I cannot fault it. Give me the book anyway.
        reply:
          - if: hero == knight
            cellarer: He said that you'd stay where you were put. It's the only thing that I ever knew him to get wrong.
          - if: hero == countess
            cellarer: But you saw it, my lady. You saw it quicker than I did. I'd been thinking of you as company.
          - if: hero == yeoman
            cellarer: You, Master Garlick? I had you down as the one that I needn't lock in.
        goto: eb_boss
      - {text: Back away for now., goto: eb_barn}

  eb_boss:
    text: He sighs, and drops the first lantern. If more than one bay burns, the roof will go, and the book with it.
    battle:
      encounter: cellarer
      twists: {floor_wetted: visited(eb_flooded), lanterns_hidden: visited(eb_lanterns)}
      allies: {drover_dog: has_dog}
      report: {bays_burnt: eb_bays}
      win: eb_won

  eb_won:
    do: [eb_part = after, max_health += 6, proof = 1]
    text: You get him by the hood and drag him out into the court, with his sleeves smoking. He weighs about as much as the habit.
    branch:
      - {if: eb_bays <= 1, goto: eb_barn_stands}
      - goto: eb_barn_burnt

  eb_barn_stands:
    do: [barn_saved = true, proof += 1, gold += 10]
    text:
      - The queue has made a chain from the pond, with its dole bowls. The roof holds. The book has lost one corner, and says on every page, in a clear round hand, who paid for Captain Lammas. You put it in your pack. The tenpence that was marking his place falls out.
      - Brother Giles, who rings the dole bell, has the boards up in the end bay. Under them are ninety sacks of seed corn that he has gleaned from the chaff.
      - if: not eb_told_corn
        cellarer: That's not in the figures. Where did he... A grain at a time? But that isn't a method.
      - if: eb_told_corn
        cellarer: You did tell me. I thought that it was a tactic. A grain at a time? But that isn't a method.
    choices:
      - text: Who is the corn for, Brother Giles?
        reply:
          - brother_giles: I hadn't thought. I just kept seeing them on the floor. Anybody with a field, I suppose. Is it a lot? I can't do big numbers. I'm not in trouble, am I?
        goto: eb_court
      - text: Will the Council believe this book?
        reply:
          - cellarer: Yes. They know my hand, they've had it on every dole return for three years. It wouldn't be enough by itself. I'm sorry, could somebody... It has started to hurt.
        goto: eb_court

  eb_barn_burnt:
    text:
      - The fire has got into the roof. The book is in there, and goes up with the rest, and the only accounts of the rebellion come down over the garth in flakes.
      - Then there is a smell of new bread. It comes from under the end bay, where Brother Giles had hidden ninety sacks of seed corn. All along the queue, people lift their faces.
      - if: not eb_told_corn
        cellarer: But it was empty. I had it written down.
      - if: eb_told_corn
        cellarer: You told me. You told me, and I had it written down as empty, and I preferred that.
    choices:
      - text: Go and stand by Brother Giles
        reply:
          - brother_giles: Good news, it's... Wait. I'll have it in a minute. It was for sowing, you see. It won't come up now it's been hot. Will it? Does anybody know?
          - Nobody in the queue will tell him. You go back to your prisoner.
        goto: eb_court
      - text: Was there a copy of that book?
        reply:
          - cellarer: No. Only the one. You'll have to go to the Council with what you've got, and it isn't much. I can't stop shaking. Is that usual?
        goto: eb_court

  eb_court:
    branch:
      - {if: hero == knight, goto: eb_kn_prisoner}
      - {if: hero == countess, goto: eb_co_audit}
      - goto: eb_ye_parish

  eb_questions:
    text:
      - speaker: cellarer
        first: There's the gate key. Ask me whatever you like. Nobody has, and I've had all the answers ready for so long.
        later: Yes. Do go on.
    choices:
      - text: Whose idea was it?
        once: true
        reply:
          - cellarer: I said it as a curiosity. We were walking round in here, last June, and I said, isn't it odd, sire, only three hundred, and if they were traitors it would all come out. I believe that I laughed.
          - cellarer: He was quiet for a day. Then he ordered timber.
      - text: What happens on Lady Day?
        reply:
          - cellarer: At dawn the Captain leads them up the stair, to ask. When they're in the hall his own guard will do it. At the noon bell the roll is read, and from that moment they're traitors, and he isn't there to forgive them. Until the bell it's only paper.
      - text: Bess Arkle lent two pounds. Why must she hang?
        once: true
        reply:
          - cellarer: We have four thousand, and it's all one bond. If he is a penny short on the day, the whole north is forfeit. So thirty-six thousand had to be got on the roll, and it didn't matter whose.
          - cellarer: Forty big names would have done most of it. But wool merchants won't march by themselves, they'd look greedy. They came because the widows had. She signed, and somebody who stayed at home will be paid with her two pounds. That's all it is. I'm so sorry.
      - text: What did you want with the Saltry tally?
        once: true
        reply:
          - cellarer: Only to have it locked up here. The counting hall opens at six, you see, and the roll isn't read until noon. If anybody had handed it in before breakfast, that's thirteen thousand gone to the bank and no getting them back. We thought that Sir Hamon would be the likeliest to bring it.
      - text: Why must he die for it?
        once: true
        reply:
          - cellarer: A scratch would do, in law. But they'd bring him the first warrant, and it would be somebody's oats, and he'd pardon the lot. He knows himself. And he'll be dead by Easter in any case. He said it was the first thing he'd had to spend in years that was his own.
      - text: Does the Captain know? Does Tripp?
        once: true
        reply:
          - cellarer: She thinks that she's leading a rebellion. She's become very good. Hers was the first that Kit did. Master Tripp knows everything, and asked to be the one to go round. He thought that somebody should meet them.
      - text: What if I showed the king's Council these papers?
        reply:
          - cellarer: What the king commands is no treason. They'd want three proofs, and him alive to be asked. There are your three papers, if you can keep them together. Then nobody hangs. But the debt stands, and the north is collected that afternoon.
          - {if: barn_saved, cellarer: "My book would count as one. It's very clearly set out."}
          - cellarer: And it's no use only burning the roll. There'll be a yard full of witnesses.
      - text: Is there no other way at all?
        reply:
          - cellarer: The crown's half of every tally is in a loft over the counting hall. Burn those, and no debt can be proved. But nobody would ever lend to a king again, and there will be another wet summer.
          - cellarer: Or the lenders could all make over their claims to one person. Then one traitor would do, instead of three hundred. They'd be ruined, of course, and so would the person.
          - cellarer: I left that out as fanciful. I couldn't think of anybody that they would all know, and trust.
          - {if: eb_argued, cellarer: "You did say that they might be asked. I've been over it since, and I make it one in eight."}
      - text: Did he say anything about me?
        once: true
        reply:
          - if: hero == knight
            cellarer: He said that you'd be hurt, and that you would call it a draught. He asked me whether I thought you had liked the work. I said that I'd never met you. He said no, but one could ask anybody, at that hour of the night.
          - if: hero == countess
            cellarer: That it was a mercy you were under age. He had the statute fetched, twice, to be sure that you couldn't swear. He wrote that letter the same week he lost the use of his hand, and it took him all day. He didn't know yet that he'd be needing your uncle.
          - if: hero == yeoman
            cellarer: He'd never heard of you until November. You were Master Tripp's idea. Tripp wanted there to be one person in it who was getting something. I don't believe that he gave you that wrapper by mistake, you know. He doesn't make mistakes.
      - {text: That is enough., goto: eb_barn}
