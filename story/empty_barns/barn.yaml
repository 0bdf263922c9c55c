# The Cellarer, and what is left of the barn.
vars:
  eb_told_corn:
    start: false
    help: The hero told the Cellarer of the seed corn before the fight.
  eb_argued:
    start: false
    help: The hero told the Cellarer that the lenders might have been asked.
  eb_forestalled:
    start: false
    help: The hero shook the Cellarer, with the king's name or a broken tally.
  eb_bays:
    start: 0
    min: 0
    max: 4
    help: Bays of the great barn burnt.
  eb_margin:
    start: 1
    min: 0
    max: 3
    help: How many bays can burn before the roof goes.

scenes:
  eb_barn_door:
    place: great_barn
    text:
      - if: hero == knight
        text: The doors are barred within. Through the crack you can see him setting out lanterns in the chaff, and he has left himself no way out.
      - if: hero == countess
        text: Through the crack of the doors you watch him set out lanterns in the chaff. He trims each wick first, so as not to waste oil.
      - if: hero == yeoman
        text: The crack of the doors is drawing like a flue. A long way in, he is standing lanterns in chaff that has been drying for three years.
      - if: hero == knight
        cellarer: This is the only account of who paid whom, Sir Hamon, and I'm to burn it. I find I can't leave a correct book to go alone. You'd stay with a post, I think. The key's iron. You'll find it about the twenty-seventh.
      - if: hero == countess
        cellarer: It's the only account of who paid whom, my lady, and it came out first time. Could you put that in a fire and walk away? No. So I thought I'd stay with it. The key's iron; you'll find it about the twenty-seventh.
      - if: hero == yeoman
        cellarer: You needn't do anything, Master Garlick, that's the beauty of it. It's the only account of who paid whom, and it's correct, so I thought I'd stay with it. The key's iron. You'll find it with a rake, about the twenty-seventh.
    choices:
      - text: "{eb_stair ? Go in by the abbot's stair. | {visited(eb_flooded) ? Go in by the drain. | Go in through the thatch, and drop twenty feet. (10 health)}}"
        do: {if: not eb_stair and not visited(eb_flooded), do: health -= 10}
        goto: eb_face
      - {text: Go back and get ready., goto: eb_hall}

  eb_face:
    text:
      - if: not guessed
        text: He has the book on his knee and a lit lantern in each hand. He looks glad to see you.
      - if: guessed
        text: "He sits among the lanterns with the book on his knee. He has been looking forward to you since Tripp's letter: an outsider, who got the same answer."
      - {if: hero == knight, text: "He is the king's officer, carrying out the king's wishes. You had not realised how tired they look, from this side."}
      - {if: hero == countess, text: "He has set the lanterns in a quincunx, to get the most fire for the oil. It is how you would have done it."}
      - {if: hero == yeoman, text: "No wind. Thirteen yards. He is the best friend your sisters ever had, and you are looking for somewhere to hit him."}
      - if: hero == knight
        cellarer: Forty thousand, and their children. Against three hundred, once, and one man who is dying anyway. Oh. Had you not been given that in so many words? I'm sorry. Take me through it; I should so like to be wrong.
      - if: hero == countess
        cellarer: Forty thousand, and their children, compounding. Against three hundred, once, and one man who is dying anyway. I've wanted you to see it since June. You're the only person who might find the slip, and I should so like there to be one.
      - if: hero == yeoman
        cellarer: Forty thousand, and their children, and theirs. Against three hundred, once, and one man who is dying anyway. You're the first I've met from the larger figure. If you tell me it's wrong I shall have to listen, and I should so like to.
    choices:
      - text: They trusted him. They lent when he asked.
        once: true
        reply:
          - cellarer: Yes. It's the best people in the country, that's what makes it such a short list. The ones who hid their corn are perfectly safe. I did notice that. I couldn't find where to put it in.
      - text: They might have forgiven the debt, if they had been asked.
        if: not (forgave_hawise or forgave_perkin or forgave_oddy)
        do: eb_argued = true
        once: true
        reply:
          - cellarer: He sounded five or six of the largest, last spring. Only by word of mouth. Saltry was the politest no.
          - {if: hero == countess and not sa_piers_asked and not visited(sa_piers_sees), text: "\"I keep Saltry's books. There was no such thing.\""}
          - {if: hero == countess and not sa_piers_asked and not visited(sa_piers_sees), cellarer: "It wouldn't be in the books, my lady. Your uncle saw the man in the garden."}
          - cellarer: The small ones might. I put it at one in nine. Would you stake that child at the gate on one in nine? I'm really asking.
      - text: I asked them to forgive it, and I have heard a stick break. Where is that in your book?
        if: (forgave_hawise or forgave_perkin or forgave_oddy) and not eb_forestalled
        do: eb_forestalled = true
        reply:
          - cellarer: I thought that it was Tripp's cold. I'd put the small ones at one in nine, and never tried any. Out of how many? But then I've an estimate in a column of facts. It isn't a correct book at all.
          - He sets down a lantern, to look for the page, and forgets to pick it up.
      - text: There is seed corn under the end bay. Ninety sacks.
        do: eb_told_corn = true
        if: eb_drain
        once: true
        reply:
          - cellarer: No. There's nothing in this barn, I have it written down. If there were ninety sacks, there would be a thousand people at the hatch, and I should have to... It's empty. Please. It has been such a rest.
          - But he has moved, without seeming to know it, to the other end.
      - text: I had the king's name without your book. So will others. You are burning for nothing.
        if: guessed_king and not eb_forestalled
        do: eb_forestalled = true
        reply:
          - cellarer: Master Tripp did write. I'd put it at one in four thousand, so I rounded it off. If it's as high as one in three...
          - He sets down a lantern, to have the use of his fingers, and forgets to pick it up.
      - text: I cannot fault it. Give me the book anyway.
        reply:
          - if: hero == knight
            cellarer: He thought you'd stay where you were put. It's the only thing I ever knew him get wrong.
          - if: hero == countess
            cellarer: But you saw it quicker than I did, my lady. I'd been thinking of you as company.
          - if: hero == yeoman
            cellarer: You, Master Garlick? I had you down as the one I needn't lock in.
        goto: eb_boss

  eb_boss:
    do: eb_margin = 1 + eb_told_corn + (visited(eb_kn_round) or visited(eb_co_stores) or visited(eb_ye_news)) + eb_forestalled - (eb_caught == 2)
    text:
      - {if: eb_caught == 2, text: "The posts are dark with oil. You have your own prying to thank for that."}
      - {if: visited(eb_kn_round), text: "Outside, the fire hooks and buckets are where you put them."}
      - {if: visited(eb_co_stores), text: "His lanterns are half empty, since you stopped the order."}
      - {if: visited(eb_ye_news), text: "You whistle, and hear Ormerod getting the queue to the pond."}
      - if: not guessed
        text: He sighs, and drops the first lantern. If {eb_margin == 0 ? even one bay burns | more than {eb_margin == 1 ? one bay burns | {eb_margin} bays burn}}, the roof will go, and the book with it. So it will if you fall.
      - if: guessed
        text: He says that he quite understands, and lets a lantern roll off his knee. The roof can spare {eb_margin == 0 ? no bay at all | {eb_margin == 1 ? one bay | {eb_margin} bays}}. Past that, or if you fall, the book burns, and you are back to being a person with a theory.
    battle:
      encounter: cellarer
      twists: {floor_wetted: visited(eb_flooded), lanterns_hidden: visited(eb_lanterns) or visited(eb_lantern_falls)}
      allies: {drover_dog: has_dog}
      report: {bays_burnt: eb_bays}
      win: eb_won
      lose: eb_lost

  eb_won:
    do: [eb_part = after, max_health += 6, proof = 1]
    text:
      - if: signers < 3
        text: You get him by the hood and drag him out into the court, with his sleeves smoking. He weighs about as much as the habit.
      - if: signers >= 3
        text: You haul him out by the hood, harder than you need. He helped you to every one of those names, and he weighs nothing at all.
    branch:
      - {if: eb_bays <= eb_margin, goto: eb_barn_stands}
      - goto: eb_barn_burnt

  eb_lost:
    do: [eb_part = after, max_health += 6, proof = 1, "health = max(health, max_health / 2)"]
    text:
      - You hold the fire off for as long as you can stand. Then a beam lays you on your face, and the lanterns that you had been stopping roll where they like. The next that you know, you are going over the cobbles by one foot, with your hair gone. It is the Cellarer who is pulling.
      - if: hero == knight
        cellarer: He was most particular that you weren't to be hurt. It's the only thing he underlined. Now I've come out, and I don't think I can go back.
      - if: hero == countess
        cellarer: I couldn't let it have you. You'd have followed the working. And now I've come out, and I don't think I can go back.
      - if: hero == yeoman
        cellarer: You're one of the forty thousand, near enough. I couldn't have it come out one short. Now I'm outside, and I don't think I can go back.
    choices:
      - {text: Turn over and look., goto: eb_barn_burnt}

  eb_barn_stands:
    do: [barn_saved = true, proof += 1]
    text:
      - if: not guessed
        text: The queue has made a chain from the pond, with its dole bowls. The roof holds. The book has lost one corner, and shows on every page who paid for Captain Lammas. You put it in your pack.
      - if: guessed
        text: The roof holds, thanks to a chain of dole bowls from the pond. You open the book on your knee. There it all is in columns, who paid for Captain Lammas and when, and you need never again ask anyone to take your word. It goes in your pack.
      - Under the end bay are ninety sacks of seed corn, which Brother Giles, who rings the dole bell, has gleaned from the chaff.
      - cellarer: "{eb_told_corn ? I thought that it was a tactic. | That's not in the figures.} A grain at a time? But that isn't a method."
    goto: eb_court

  eb_barn_burnt:
    do: {if: visited(eb_leaf), do: proof += 1}
    text:
      - "{visited(eb_lost) ? {eb_bays == 0 ? Not a bay caught while you stood. | It took hold after you fell.} With no one to stop the lanterns it has all gone together, | The fire has got into the roof,} and the only accounts of the rebellion come down over the garth in flakes. {visited(eb_leaf) ? All but one page, which is in your boot. Go back a letter, and BVNFSZ is the king.}"
      - Then there is a smell of new bread. Brother Giles, who rings the dole bell, had ninety sacks of seed corn hidden under the end bay. All along the queue, people lift their faces.
      - brother_giles: Good news, it's... Wait. I'll have it in a minute. It won't come up now it's been hot. Will it?
    goto: eb_court

  eb_court:
    text: "{barn_saved ? Giles wants his corn out of the smoke, and is trying to lift a sack. | Giles has started walking toward the fire, with his scoop.}"
    choices:
      - {text: "{barn_saved ? Carry it, and him on top. | Pick him up.} (+1 strength)", do: strength += 1, goto: eb_prisoner}
      - {text: "{barn_saved ? Race the smoke for the rest. | Get to the door before he does.} (+1 speed)", do: speed += 1, goto: eb_prisoner}
      - {text: "{barn_saved ? Pick the sparks out of it. | Find him one grain that is not burnt.} (+1 accuracy)", do: accuracy += 1, goto: eb_prisoner}
      - {text: "{barn_saved ? Go in for the farthest. | Stand between him and the heat.} (+1 defence)", do: defence += 1, goto: eb_prisoner}

  eb_prisoner:
    branch:
      - {if: hero == knight, goto: eb_kn_prisoner}
      - {if: hero == countess, goto: eb_co_audit}
      - goto: eb_ye_parish

  eb_questions:
    text:
      - if: hero == knight
        cellarer: There's the key. At dawn on Lady Day they go up the stair, and the guard does it. Your guard; he wanted it done by people you'd trained. The roll is read at the noon bell, and until then it's only paper. Ask me anything.
      - if: hero == countess
        cellarer: There's the key. They go up the stair at dawn on Lady Day, and his own guard does it. But nothing's posted until the roll is read, at the noon bell. Until then it's a draft. Do ask. I've had no one to show the working to.
      - if: hero == yeoman
        cellarer: There's the key. Dawn on Lady Day, up the stair, and his own guard does it. At the noon bell the roll is read, and your sisters are free by about ten past. Until the bell it's only paper. Ask me anything.
    choices:
      - text: Whose idea was it?
        once: true
        reply:
          - cellarer: I said it as a curiosity. We were walking round in there, last June, and I said, isn't it odd, sire, only three hundred, and if they were traitors it would all come out. I believe I laughed.
          - cellarer: He was quiet for a day. Then he ordered timber.
      - text: Bess Arkle lent two pounds. Why must she hang?
        once: true
        reply:
          - cellarer: It's all one bond. A penny short, and the whole north is forfeit. Forty big names would have done most of it, but wool merchants won't march by themselves, they'd look greedy. They came because the widows had. I'm so sorry.
      - text: Does the Captain know?
        once: true
        reply:
          - cellarer: She thinks she's leading a rebellion. She's become very good. Hers was the first that Kit did. Master Tripp asked to be the one to go round. He thought they ought to be met.
      - text: There must be another way.
        once: true
        reply:
          - cellarer: Oh, there are others. Each has a different set of people at the bottom. You'd have to be at the Chequer the night before, with every scrap of his handwriting you can keep together, and some friends. I never had any, so I left those out.
          - {if: eb_argued, cellarer: "I've been over your idea of asking them. I make it one in eight. You'll pass them on the road. You might try the ones who like you."}
      - text: Did he say anything about me?
        once: true
        reply:
          - if: hero == knight
            cellarer: That you'd be hurt, and would call it a draught. He wondered if you had liked the work. I'd never met you. He said no, but one could ask anybody, at that hour of the night.
          - if: hero == countess
            cellarer: That it was a mercy you were under age. He had the statute fetched twice. He wrote that letter the week he lost his hand, and it took him all day. He didn't know yet that he'd be needing your uncle.
          - if: hero == yeoman
            cellarer: You were Master Tripp's idea. He wanted one person in it who was getting something. I don't believe he gave you that wrapper by mistake, you know. He doesn't make mistakes.
      - {text: Go and unlock the gate., goto: eb_jolland}
      - {text: Get your breath in the guest hall first., goto: eb_hall}
