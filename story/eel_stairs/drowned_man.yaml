# The tavern: bed, work and drill, Avice's floods, and the two recruits.
vars:
  es_jankin_trade: {start: none, words: [none, thatch, rope], help: What Jankin has been found to do.}
scenes:
  es_inn:
    place: drowned_man
    music: tavern
    travel: true
    text:
      - first: The furniture is tied to the walls. Painted lines climb the chimney breast. Widow Loach is playing cards against herself, with a pack so swollen that she deals it like slices of loaf.
      - {if: days > 107, speaker: avice, first: "Lob, leave that broom and get by the fire. It's only a cough. He had a worse the year of the pike.", later: "Wipe your feet. No, on the way out."}
      - {if: days <= 107, speaker: avice, first: "Quietly, if you would. I've got Lob up in the loft with the others. There's a sister at Withy infirmary who can turn this fever, if it's caught.", later: "He took a spoonful at noon."}
    choices:
      - text: "Take a bed{not visited(es_supper) and not visited(es_won) ? , and supper with the other two} (6 pence)"
        if: gold >= 6
        locked: A bed is sixpence.
        do: [gold -= 6, health = max_health]
        goto: es_bed
      - text: Lie up in the cellar, as flood alarm (a day)
        if: days > 105 and not visited(es_won)
        do: [days -= 1, health = max_health]
        reply: You lie on a shelf with one hand hanging down, under orders to scream if it gets wet. By morning it is resting on something hard.
        goto: es_quay
      - {text: "Gut eels, for eightpence (a day)", if: days > 105 and not visited(es_won) and not visited(es_gutting), do: [days -= 1, gold += 8], goto: es_gutting}
      - {text: "Drill with Jankin Straw, for a point of your choosing (a day)", if: days > 105 and not visited(es_won) and not visited(es_drill), do: days -= 1, goto: es_drill}
      - {text: See what the countess is adding up, if: hero == knight and visited(es_won) and not visited(es_kn_price), goto: es_kn_price}
      - {text: Find out why Wat is eating in the yard, if: hero == countess and visited(es_won) and not visited(es_co_yard), goto: es_co_yard}
      - {text: Answer Sir Hamon's summons to the settle, if: hero == yeoman and visited(es_won) and not visited(es_ye_court), goto: es_ye_court}
      - {text: Talk to Avice, if: not visited(es_won), goto: es_avice}
      - {text: Call on the recruit in the bed, if: not visited(es_recruit), goto: es_recruit}
      - text: Find the other two, and tell them.
        if: guessed and visited(es_won) and guess_told_hamon + guess_told_idony + guess_told_wat < 2
        call: guess_tell
      - {text: Take the roll to a corner table, if: guessed and has(oath_roll), call: roll_desk}
      - {text: Play at Notches, call: dice_table}
      - {text: Play cards with Widow Loach, call: cards_loach}
      - {text: Look over the stranded bargehands (hire), if: not visited(es_won), goto: es_hire}
      - {text: Go out to the quay, goto: es_quay}
  es_bed:
    branch:
      - {if: not visited(es_supper) and not visited(es_won), goto: es_supper}
      - goto: es_moored
  es_moored:
    text: The bed has a mooring rope and a small anchor. You are where you left yourself when you wake.
    goto: es_inn
  es_hire:
    text: They have not been paid since the chain went up. One has brought a dog, and one has already had a look in your purse.
    hire: {companions: [guardian, hound, cutpurse], leave: es_inn}
  es_avice:
    text:
      - {speaker: avice, first: "Seven more pounds and me and Lob are buying a place on a hill. We've been to look at it. It's got dust. He wrote his name in it.", later: "Lift your feet, it's coming in again."}
    choices:
      - {text: Tell me about the flood marks., if: not visited(es_marks), goto: es_marks}
      - text: Did the Distrainer come this way?
        once: true
        reply:
          - {if: distrainer_spared, avice: "In good boots, going south to ask a question. Left me a list of my own spoons. I'd two more than I thought."}
          - {if: not distrainer_spared, avice: "Barefoot. I've not seen feet like it since the pike. He sat there saying a description over and over, so as not to lose it. About your height."}
      - {text: Let her get on, goto: es_inn}
  es_marks:
    text:
      - avice: Bottom one's the year it got in the cheese. I was born then. Next, the year of the dean, when I married Dunk. Then the pike in the bed, when we got the roof done. Top one's the year the church went by. Dunk went with it.
      - The paint on the oldest is still wet. She moves in front of it, with her apron spread.
      - avice: You weren't listening. They never do. Prove it, and I'll tell you where the dean came out.
    choices:
      - {text: Try me. (one guess), goto: es_floods}
      - {text: Let him rest., goto: es_avice}
  es_floods:
    text:
      - avice: What came in on the flood after the one I was married in?
    riddle:
      answers: [pike, a pike, the pike, pike in the bed, the pike in the bed, the year of the pike, fish, a fish]
      hints: [It was the year they got the roof done. It had teeth.]
      right: es_floods_right
      wrong: es_floods_wrong
      leave: es_avice
  es_floods_right:
    text:
      - avice: A twenty-pounder, on Dunk's side. I didn't notice till morning. Well, he came out under the toll house, by the wash-house drain. It runs warm. It'll get you to the sluices a day after they freeze, if you're no fatter than a dean.
    goto: es_avice
  es_floods_wrong:
    text:
      - avice: The pike. I don't know why I have floods.
    goto: es_avice
  es_gutting:
    text:
      - grig: One day, and then I never want to see you near a fish.
      - {if: hero == knight, text: "You lay yours out in ranks, by height."}
      - {if: hero == countess, text: "You had understood eels to be a sort of jelly."}
      - {if: hero == yeoman, text: "It is much like a rabbit, if a rabbit went on longer."}
      - By dusk you have done two hundred, and cats are following you with a sort of reverence.
    goto: es_quay
  es_drill:
    text:
      - jankin: They took a man with one leg. I don't grudge it him. But I've got the two. I ate the king's dole three winters, and it was these people's corn. So it's me that owes. I thought there'd be a list for that.
      - {if: guessed, text: "He is the only man you have met this week who is safe, and he is trying so hard."}
      - {if: hero == knight and not guessed, text: "He is the best recruit that you have ever seen turned down. What sort of army can spare him?"}
      - {if: hero == countess and not guessed, text: "Tripp preferred a man who needs four to carry him. You have tried it several ways and cannot make it a saving."}
      - {if: hero == yeoman and not guessed, text: "They took you, and you are owed nothing either. But then you were never asked to sign. You had put that down to tact."}
      - jankin: I could be the enemy, if that's not joining.
    choices:
      - {text: Try to move him (+1 strength), do: strength += 1, reply: "Towards evening he takes a step back, and congratulates you.", goto: es_jankin}
      - {text: Try to get past him (+1 speed), do: speed += 1, reply: "It is like getting round a barn that has been told your plans.", goto: es_jankin}
      - {text: Knock turnips off his head (+1 accuracy), do: accuracy += 1, reply: "He calls the misses, fairly, and shows you where they landed.", goto: es_jankin}
      - {text: Let him hit you (+1 defence), do: defence += 1, reply: "He starts with a straw, and works up through the day to a rafter.", goto: es_jankin}
  es_jankin:
    text:
      - jankin: What'll I do tomorrow?
    choices:
      - text: The lenders' roofs leak. Start there.
        do: es_jankin_trade = thatch
        reply:
          - jankin: That old man in the bed had a drip on him. I saw it and thought, that wants doing, and went on queueing.
        goto: es_quay
      - text: Noll could use a hand on the rope.
        do: es_jankin_trade = rope
        reply:
          - jankin: Would there be rebels on the ferry? Then I'd be moving troops. That's fair.
        goto: es_quay
  es_recruit:
    text:
      - He has a saucepan on the pillow beside him, for a helmet.
      - es_osbert: Osbert Tench, maltster, of the Captain's foot. Nine years I've been in this bed, and never been wanted for anything but turning. I said, shan't I be needed on the day? He said they'd send a cart. Wherever I was, he said, somebody would be sure to come.
      - {if: guessed, text: "They will have to build the frame lower, or lift him."}
    choices:
      - text: Inspect him
        reply:
          - {if: hero == knight, text: "You do it thoroughly, down one side of the bed and up the other, and find fault with a button. He goes pink with joy."}
          - {if: hero == countess, text: '"Any complaints about the food?" you say, as your father did, and do not wait for the answer. He goes pink with joy.'}
          - {if: hero == yeoman, text: '"Soldiering''s mainly lying in the damp, waiting. You''ve a long start on the rest."'}
          - es_osbert: If the king's short on the day, tell him I can wait. I only wanted to be asked along.
        goto: es_recruit_done
      - {text: "As you were, Tench.", goto: es_inn}
  es_recruit_done:
    text: When you look back he has got the saucepan on.
    goto: es_inn
