# Hamon's own thread: a room got ready for him, and the drafts of his confession.
vars:
  eb_kn_own:
    start: false
    help: Hamon arrested the Cellarer in his own name.
  eb_kn_bolt:
    start: false
    help: Hamon mended the bolt that locked him in.
  eb_kn_spoke:
    start: false
    help: Hamon said a word against the king, to Sim.
  eb_kn_draft:
    start: false
    help: Hamon kept the last draft of his confession.

extend:
  eb_garth:
    - text: Find a wall to stand against.
      if: hero == knight and eb_part != guest and not visited(eb_kn_wall)
      goto: eb_kn_wall
    - text: Finish your round of the doors.
      if: hero == knight and eb_part == guest and not visited(eb_kn_round)
      goto: eb_kn_round

scenes:
  eb_kn_cell:
    place: guest_hall
    text:
      - It is on his hip. Before he goes you ask for your own wage, the name of whoever forged your confession. He says that it is in the house, and perfectly safe.
      - You inspect the guest hall. Walls four feet thick, one door, and a new bolt on the outside of it. You have been locked up by an expert. Then you inspect your bed.
      - It has been moved. You can see the four marks where it used to stand, in the draught. It now faces the door, and there is a second pillow, on the left, where a man would want one for his shoulder.
    choices:
      - text: Brother, who gave orders about this bed?
        reply:
          - hosteller: If I could speak, I'd say it was all in the instructions. No turnips, and let him check the doors or he won't settle. We've had them since the summer.
          - In the summer you had done nothing at all. You suppose that he has muddled his seasons, from not talking.
        goto: eb_kn_post
      - text: The bolt has been put on crooked. See to it.
        do: [gold += 4, eb_kn_bolt = true]
        reply:
          - It takes an hour, with a borrowed awl. The lay brothers gather to watch, and afterwards take up a collection. You try it from both sides. Nobody could get out of here now.
          - You are in bed before you review that.
        goto: eb_kn_post

  eb_kn_post:
    text:
      - if: wrote_home
        text: Under the second pillow is your letter from Tallow Fair. It has been opened, and has been somewhere warm, and there is broth on it. Across the bottom are three words, in the hand that leans backward.
      - if: wrote_home
        text: '"Wrap up warm."'
      - if: wrote_home
        text: So the forger has had it out of the king's very nightshirt, and is laughing at you. It is a phrase that you have heard somewhere. You are too angry to think where.
      - if: not wrote_home
        text: Under the second pillow is a pair of bed socks. They are your own. You last saw them in the palace, in November, in a press under four other things.
      - Ten days. You can be at the Chequer in seven. You will get the name, and the key, and be outside his door by the night before, and he will say that you have been a long time.
    choices:
      - text: Begin by learning the building.
        goto: eb_hall

  eb_kn_june:
    text:
      - The old abbot is in front of you, trailing a hand along the wall. He stops at a small door and remarks, to nobody living, that nobody has swept in there since June.
      - A cot, a stool and a window on the barn. The king always takes the worst room, before anyone can be given it. The grate is full of paper that somebody was too weak to push down into the fire.
      - Every sheet begins, "I, Hamon Pell."
    choices:
      - text: Put them in order.
        goto: eb_kn_drafts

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
    do: defence += 1
    text:
      - So those are your orders. Stay here, keep out of draughts, and be the man who killed him. It is a lawful command from your sovereign, and there is a reason for it, and the reason is asleep under the arch with string round her finger.
      - {if: visited(eb_kn_habit), text: "There is even a habit to wear while you do it, and a pear."}
      - You have never been given an order that you did not carry out. You stand at attention in the little room and wait for it to take effect.
      - After a while you notice that you have tightened your shield strap, and are thinking about the barn door.
    choices:
      - text: The Cellarer has the keys. Begin with that.
        goto: eb_gate

  eb_kn_wall:
    text:
      - You find one with a view of both exits. In time Sim, the northern woman's boy, comes and stands next to you, with his feet the same way.
      - sim: Mam says you know the king. She says he's going to pay for me. Is he paying the eightpence or the whole pound?
    choices:
      - text: Rather more than that.
        reply:
          - sim: He's been done, then. Somebody should tell him. Isn't there somebody whose job it is?
          - You say that there is a man who keeps the door.
          - sim: Well, he wants to go in.
        goto: eb_garth
      - text: He is paying with other people. Stand up straight.
        do: eb_kn_spoke = true
        reply:
          - You have spoken against him, to a member of the public. You listen to it go across the garth. The bees carry on.
          - sim: Are they dear ones?
          - You say that one of them is two pounds, and knits. He works it out, and says that is sixty of him, and goes away looking worried.
        goto: eb_garth

  eb_kn_round:
    text:
      - There are nineteen doors in the abbey and you have tried eighteen. The last is in the infirmary, behind the poppy press. It is a strong room, and it has been lately whitewashed.
      - Inside are a bed, a stool facing the door, and a peg at the height of your shoulder. On the peg is a lay brother's habit, new, cut broad. A slip is pinned to it. "Brother Porter. From 26 March."
      - The Cellarer has come up behind you with an armful of blankets.
      - cellarer: Oh dear. That was to be a surprise. It's only if you should find yourself without a place. There's a very good gate.
    choices:
      - text: I have a place. I am only away.
        reply:
          - cellarer: Yes. Yes, I was told that you'd say that. I was told to say that it has been kept open as long as it could be.
          - You ask who told him. He drops a blanket, and the two of you fold it, walking toward each other and away.
        goto: eb_kn_habit
      - text: Who gave you my measurements?
        reply:
          - cellarer: Someone who had them by eye. He said to allow for the way that you stand when you're being thanked.
          - You go through everybody who has ever thanked you. It does not take long, and you leave out the obvious one, since he is the victim.
        goto: eb_kn_habit

  eb_kn_habit:
    do: gold += 6
    text:
      - When he has gone you try it on, to rule it out. Nothing has ever fitted you so well. There is sixpence in the pocket, for the first week, and a pear, dried, which must have been put by in the autumn.
      - It is a kindly enemy who would ruin a man and then see to his pension. You have had the feeling all winter of being followed by somebody carrying a rug.
    goto: eb_garth

  eb_kn_prisoner:
    text:
      - You beat out his sleeves and go through them. A pen, a crust, and a list of who is to have his sandals.
      - cellarer: I suppose that I'm arrested. Might I ask in whose name? It's only for the record.
      - You have the form of words ready, and have got as far as "In the". There is only the one name that it has ever been done in. The whole court waits, holding its bowls.
    choices:
      - text: In my own. Hamon Pell's.
        do: eb_kn_own = true
        reply:
          - It sounds like a man giving his name at a lodging house.
          - cellarer: I don't think that's an authority. But I'll come quietly. It would be nice to be the first.
        goto: eb_questions
      - text: In the king's. He will thank me when he is himself.
        reply:
          - cellarer: Oh, Sir Hamon. He has never been so much himself in his life.
          - You tell the prisoner to be silent. Then you remember that you have questions.
        goto: eb_questions

  eb_kn_road:
    text:
      - On the second night there is a cowshed, and you lie across the door of it. Alis Threap is inside with the children. About the hour when he generally wakes and asks if it is raining, you are awake, and so is she.
      - alis: You know him. What's he like?
      - You say that he is five feet seven and dislikes mutton. She waits. You say that in the first bad winter he went round the palace at night putting out other people's fires, and then was sorry, and went round lighting them.
      - alis: Will you stop him?
    choices:
      - text: My duty is to keep him alive.
        goto: eb_kn_rain

  eb_kn_rain:
    text:
      - alis: I didn't ask what it was. I asked what you'd do.
      - if: eb_kn_own
        text: You say that you have made one arrest on your own account, and it is too early to tell.
      - if: not eb_kn_own
        text: You say that you are hoping for further orders. You hear how it sounds, in a cowshed.
      - if: eb_kn_spoke
        text: Sim says in his sleep that it is sixty of him. You gave him that to carry, and cannot think how to ask for it back.
      - if: eb_kept
        text: You have Bess Arkle's warrant in your shirt, where you keep things that you mean to do something about. It is getting to be as good as mail.
      - She asks if he has children. One, you say, a girl of six. She says then he ought to know that you do not do them a kindness by going off and dying without a word.
      - It has begun to rain. You say so, not loudly, in the direction of the south.
    choices:
      - {text: Go on in the morning., goto: eb_waving}
