# Hamon's own thread: a real carter has been arrested in his place.
vars:
  es_kn_doubts: {start: 0, min: 0, max: 2, help: Doubts that Hamon has put into the constable's head.}
extend:
  es_quay:
    - {text: See who is in the eel cage, if: hero == knight and not visited(es_kn_freed), goto: es_kn_cage}
    - {text: Help the carter load, if: visited(es_kn_freed) and not visited(es_kn_lesson), goto: es_kn_cart}
scenes:
  es_kn_notice:
    text:
      - The scuffle has knocked a sack off the mast. Behind it is a notice. SIR HAMON PELL, TRAITOR, FIVE POUNDS. Somebody on the river has met you, and has struck out the red beard and put, Stands very straight.
      - You have posted a good many of these. You used four nails, always, and never once thought about the man reading it.
      - pepper: It is a poor likeness of whoever it is. Shall I be sick on it? I have the materials.
    choices:
      - text: Let it stay. It was lawfully posted.
        do: give ale
        reply:
          - One corner is loose. You have pressed the nail home with your thumb before you know it.
          - leek: Have my ale, Hob. And happen sit down, and sag a bit.
        goto: es_pledge_gate
      - text: Take it down and read the small writing
        do: health -= 2
        reply:
          - You tear your hand on the nail. At the foot it says that he is to be taken unhurt, by the king's particular wish, and kept out of draughts, on account of his shoulder.
          - You have mentioned the shoulder once, in thirty years.
        goto: es_pledge_gate
  es_kn_cage:
    text:
      - {first: "An iron eel cage hangs from the quay crane. The hasp is on the inside, and could be lifted with a spoon. In it sits a stout grey man, bolt upright, and a card on the bars says SIR HAMON PELL.", later: "The other Sir Hamon has been given a turnip."}
      - {speaker: es_carter, first: "I keep telling them. I'm a carter. Hob Carter. I only sit like this because of my back.", later: "Any news? Only the mare's not been walked."}
      - {speaker: es_constable, first: "Which is the very name the traitor's known to go by. He goes to the Chequer when the water drops, and I get five pounds.", later: "No feeding the traitor."}
    choices:
      - text: How long have you been in there?
        once: true
        reply:
          - es_carter: Since Sunday week. Some beggar's been going round Hungerfold using my name, and putting collars on mules upside down. I've never been to Hungerfold. My wife doesn't know where I am. They won't really hang me, will they? Not without checking?
          - You chose it because you thought that nobody would be using it.
      - text: Constable, look at his hands.
        once: true
        do: es_kn_doubts += 1
        reply:
          - You explain that reins wear the outside of the third finger, whereas thirty years of a sword leave a ridge across the palm, here. You show him where.
          - es_constable: Just like yours! No, he's not got that. You do know a lot, for a member of the public.
      - text: Prisoner! How many doors to the king's bed?
        once: true
        do: es_kn_doubts += 1
        reply:
          - es_carter: One?
          - Eleven, you say, and the ninth sticks. You have to lift it, so as not to wake him. He is generally awake anyway, and calls out to ask if it is raining.
          - You find that you have stopped talking, and that both of them are waiting.
      - text: I will swear that this is not the man.
        if: es_kn_doubts == 2
        locked: The constable needs two reasons to doubt first.
        goto: es_kn_oath
      - text: Come back at night with a spoon
        goto: es_kn_spoon
      - {text: Walk on, goto: es_quay}
  es_kn_oath:
    text:
      - The constable fetches a gospel, swollen to twice its size. You have never sworn to a false thing and doubt that it would come out.
      - es_constable: Do you know Sir Hamon Pell by sight?
      - You swear that you have shaved him for many years, and were present at his wedding.
      - es_constable: His barber! And is he a traitor, would you say?
    goto: es_kn_character
  es_kn_character:
    text: Your hand is still on the book. In your pack is a roll of armed men's names, and you have been carrying it carefully.
    choices:
      - text: He has always done as he was told.
        do: gold += 5
        reply:
          - es_constable: Has he? Well, this one hasn't. So it's not him. Is it? No. Oh, and I'd told the wife about the five pounds. You get fivepence, for witnessing.
        goto: es_kn_freed
      - text: I used to be certain that he was not.
        do: give salve
        reply:
          - The constable looks at your face, and at your back, and for rather a long time at the notice. He has five children.
          - es_constable: My brother had the king's dole. If you see the gentleman, this is for his shoulder. Tell him to stoop.
        goto: es_kn_freed
  es_kn_spoon:
    do: health -= 5
    text:
      - You have written six memoranda on how prisoners escape. It is instructive to see that the method works. The carter, coming out, steps on your head.
      - In the morning you cannot prevent yourself from showing the constable how the hasp ought to be fitted. He is so grateful that he decides it was probably the wrong man.
    goto: es_kn_freed
  es_kn_freed:
    text:
      - es_carter: I'm obliged to you. I've a load waiting at the end of the quay, if you'd like to see it done. What name shall I say, in my prayers?
      - You say that you are between names.
    goto: es_quay
  es_kn_cart:
    text:
      - The load is six kegs under the royal stamp. You know them. Every Advent the king has Eel Stairs eels, and eats them with his fingers, and makes you sit down and have one.
      - es_carter: Going the wrong way, these. I took them to the palace and they've been sent back, for the poor of the town. Cook says he's had nothing but broth since the marshal went. Sends his thanks and he's sure they were lovely.
    choices:
      - text: He is economising. It would be like him.
        do: give bread
        reply:
          - es_carter: That'll be it. Cook says they've taken his belt in twice. They sent his loaf back too, if you want it.
          - Somebody should be making him eat. You go through the household in your head, door by door, and there is nobody left who would dare.
        goto: es_kn_lesson
      - text: Who is checking his doors?
        do: give smoked_eel
        reply:
          - es_carter: Nobody, I heard. He won't have the post filled. Says the marshal's only away. Here, you look as if you'd better have one of these.
          - You eat it with your fingers, standing up.
        goto: es_kn_lesson
  es_kn_lesson:
    do: strength += 1
    text:
      - es_carter: Not with your back, man, that's how I got mine. Knees, and roll it up your thigh. There. And the collar goes on wide end down, if you should ever meet that fellow.
      - By the sixth keg you have it. He looks at you sidelong over the mare.
      - es_carter: He can go on using it till spring, tell him. Only I'd like it back clean.
    goto: es_quay
