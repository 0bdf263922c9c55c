# Hamon's own thread: a room got ready for him, and the drafts of his confession.
vars:
  eb_kn_own:
    start: false
    help: Hamon arrested the Cellarer in his own name.
  eb_kn_bolt:
    start: false
    help: Hamon mended the bolt that locked him in.
  eb_kn_draft:
    start: false
    help: Hamon kept the last draft of his confession.

scenes:
  eb_kn_cell:
    place: guest_hall
    text:
      - {if: not guessed_king, cellarer: "It's in the house, Sir Hamon, and perfectly safe."}
      - {if: guessed_king, cellarer: "I'd do almost anything else for you. Have you had your dinner?"}
      - {if: guessed_king, text: "That is two men who could have said no."}
      - You inspect the guest hall. Walls four feet thick, and a new bolt on the outside of the door. Your bed has been moved out of the draught. It faces the door, and there is a second pillow, on the left, where a man would want one for his shoulder.
    choices:
      - text: Brother, who gave orders about this bed?
        reply:
          - The hosteller turns over a slate. It has been kept a long time.
          - hosteller: NO TURNIPS. LET HIM CHECK DOORS OR HE WON'T SETTLE. RECD. JULY.
          - "{guessed_king ? One man living knows about the turnips. You decline to draw the inference. | In July you had done nothing at all.}"
        goto: eb_kn_post
      - text: The bolt has been put on crooked. See to it.
        do: eb_kn_bolt = true
        reply:
          - It takes an hour, with a borrowed awl. You try it from both sides. No man could get out of here now.
          - You have put away the awl before you review that.
        goto: eb_kn_post

  eb_kn_post:
    text:
      - There is a letter from the gaol, in the boy Perrin's capitals.
      - {if: stake >= 4, text: '"SIR. ALL SIX WELL. FULKE SAYS WIPE YOUR FEET. I CAN DO R NOW."'}
      - {if: stake >= 2 and stake < 4, text: '"SIR. FULKE IS LYING DOWN A LOT. HE SAYS HE HAS HAD HIS. WE DO NOT THINK HE HAS. IS IT MUCH LONGER."'}
      - {if: stake < 2, text: '"SIR. FULKE DOES NOT KNOW US. THEY HAVE A PAPER ABOUT YOU. I HAVE NOT YET. EXCUSE WRITING IT IS THE OTHER HAND."'}
      - if: wrote_home
        text: Under it is the warning that you sent the king from Tallow Fair. There is broth on it, and three words across the bottom, in the hand that leans backward. "Wrap up warm."
      - if: wrote_home
        text: "{guessed_king ? The forger has got at his letters, then. That is what it must be. | So the forger has had it out of the king's very nightshirt. You have heard the phrase somewhere, and are too angry to think where.}"
    choices:
      - {text: Put it in your shirt., goto: eb_carter}

  eb_kn_june:
    text:
      - You try a small door that has not been swept behind since June. A cot, a stool and a window on the barn. The king always takes the worst room, before anyone can be given it. The grate is full of paper that he was too weak to push down into the fire.
      - Every sheet begins, "I, Hamon Pell."
    choices:
      - {text: Put them in order., goto: eb_kn_drafts}

  eb_kn_drafts:
    text:
      - There are eleven. In the first he has you do it for money, and has written "No" in the margin. In the fourth you have a grievance. "Hasn't any. Ought to."
      - The seventh is all sums. Somebody must be blamed for the blow, or the guard will hang for it, and it must be somebody who will not contradict the king. "Would go and stand where he was put," it says. "Get him well away first. They can't hang what's in an abbey."
      - The last is the one that you know. "I was never asked what I thought, and I do not complain of it. I was fond of him." Beside that, very small, he has put a query.
    choices:
      - text: Find a pen, and strike out the query.
        do: eb_kn_draft = true
        reply:
          - You do it with a ruler. You initial the correction. Then you fold the sheet and put it in your shirt with the other, and have three tries at doing up the lace.
        goto: eb_kn_orders
      - text: Push them all down into the grate, and light it.
        reply:
          - He had only to open the door. It hung an inch ajar for thirty years and you were on the other side of it. He could have asked without raising his voice.
          - They burn well. You stay until it is safe to leave the fire.
        goto: eb_kn_orders

  eb_kn_orders:
    text:
      - So those are your orders. Stay here, keep out of draughts, and be the man who killed him.
      - {if: visited(eb_kn_habit), text: "There is even a habit to wear while you do it, and a pear."}
      - You stand at attention in the little room and wait for it to take effect. After a while you notice that you have tightened your shield strap, and are thinking about the barn door.
    choices:
      - {text: The Cellarer has the keys. Begin with that., goto: eb_hall}

  eb_kn_round:
    text:
      - The fire hooks are under the apple store and the buckets have hens in them. You have it all put right by three, and go on to the doors. The nineteenth is a small room, lately whitewashed. On a peg hangs a lay brother's habit, new, cut broad. "Brother Porter. From 26 March."
      - cellarer: Oh dear. That was to be a surprise. It's only if you should find yourself without a place. There's a very good gate.
    choices:
      - text: I have a place. I am only away.
        reply:
          - cellarer: Yes. I was to say that it has been kept open as long as it could be.
          - He drops a blanket, and the two of you fold it, walking toward each other and away.
        goto: eb_kn_habit
      - text: Who gave you my measurements?
        reply:
          - cellarer: Someone who had them by eye. I was to allow for the way you stand when you're being thanked.
          - "{guessed_king ? You do not ask again. He might answer. | You go through everybody who has ever thanked you, leaving out the obvious one, since he is the victim.}"
        goto: eb_kn_habit

  eb_kn_habit:
    text:
      - When he has gone you try it on, to rule it out. Nothing has ever fitted you so well. In the pocket is a dried pear, which must have been put by in the autumn. You have had the feeling all winter of being followed by a man carrying a rug.
    goto: eb_evening

  eb_kn_prisoner:
    text:
      - cellarer: I suppose I'm arrested. Might I ask in whose name? It's only for the record.
      - You have got as far as "In the". There is only the one name that it has ever been done in. The whole court waits, holding its bowls.
    choices:
      - text: In my own. Hamon Pell's.
        do: eb_kn_own = true
        reply:
          - It sounds like a man giving his name at a lodging house.
          - cellarer: I don't think that's an authority. But it would be nice to be the first.
        goto: eb_questions
      - text: In the king's. He will thank me when he is himself.
        reply:
          - cellarer: Oh, Sir Hamon. He has never been so much himself in his life.
        goto: eb_questions

  eb_kn_road:
    text:
      - You lie across the door. About the hour when he generally wakes and asks if it is raining, you are awake, and so is she.
      - alis: You know him. What's he like?
      - '"Five feet seven. He dislikes mutton." She waits. "In the first bad winter he went round the palace at night putting out other people''s fires. Then he was sorry, and went round lighting them."'
      - alis: Will you stop him?
    choices:
      - {text: My duty is to keep him alive., goto: eb_kn_rain}

  eb_kn_rain:
    text:
      - alis: I didn't ask what it was. I asked what you'd do.
      - {if: eb_kn_own, text: '"I have made one arrest on my own account. It is too early to tell."'}
      - {if: not eb_kn_own, text: '"I am hoping for further orders." You hear how it sounds, in a cowshed.'}
      - {if: jolland_got == sim, alis: "You were quick enough at the gate. He'll not sleep, you know, with dogs."}
      - {if: eb_kept, text: "You have Bess Arkle's warrant in your shirt, where you keep things that you mean to do something about. It is getting to be as good as mail."}
      - It has begun to rain. You say so, not loudly, in the direction of the south.
    choices:
      - {text: Go on in the morning., goto: eb_waving}
