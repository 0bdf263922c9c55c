# Hamon's own thread: a real carter has been arrested in his place.
vars:
  es_kn_doubts: {start: 0, min: 0, max: 2, help: Doubts that Hamon has put into the constable's head.}
scenes:
  es_kn_notice:
    text:
      - A sack has fallen off the mast. Behind it is a notice. SIR HAMON PELL, TRAITOR, FIVE POUNDS. The red beard has been struck out, and over it is written, Stands very straight.
      - You have posted a good many of these, and never once thought about the man reading it.
      - pepper: It is a poor likeness of whoever it is. Shall I be sick on it? I have the materials.
    choices:
      - text: Let it stay. It was lawfully posted.
        reply:
          - One corner is loose. You have pressed the nail home with your thumb before you know it.
          - leek: Happen sit down, Hob. And sag a bit.
        goto: es_pledge_gate
      - text: Take it down and read the small writing
        reply:
          - He is to be taken unhurt, by the king's particular wish, and kept out of draughts, on account of his shoulder.
          - You have mentioned the shoulder once, in thirty years.
        goto: es_pledge_gate
  es_kn_cage:
    text:
      - An iron eel cage hangs from the crane. In it sits a stout grey man, bolt upright, with frost on him.
      - es_carter: I keep telling them. I'm a carter. Hob Carter. I only sit like this because of my back. Some beggar's been going round Hungerfold using my name, and putting collars on mules upside down.
      - es_constable: Which is the very name the traitor's known to go by. He goes to the Chequer when the ice bears, and I get five pounds.
      - You chose it because you thought that it would not be in use.
    choices:
      - text: Constable, look at his hands.
        once: true
        do: es_kn_doubts += 1
        reply:
          - '"Reins wear the third finger. Thirty years of a sword leave a ridge across the palm, here." You show him where.'
          - es_constable: Just like yours! No, he's not got that. You do know a lot, for a member of the public.
      - text: Prisoner! How many doors to the king's bed?
        do: es_kn_doubts += 1
        reply:
          - es_carter: One?
          - '"Twelve, and the tenth sticks. You have to lift it, so as not to wake him. He is generally awake anyway, and calls out to ask if it is raining."'
          - You find that you have stopped talking, and that both of them are waiting.
        goto: es_kn_oath
      - text: Come back at night and bend the bars
        test: min(strength, 13) + random(1, 12) >= 16
        pass: es_kn_spoon
        fail: es_kn_dropped
  es_kn_oath:
    text:
      - The constable fetches a gospel, swollen to twice its size. You have never sworn to a false thing and doubt that it would come out.
      - es_constable: Do you know Sir Hamon Pell by sight?
      - '"I have shaved him for many years. I was present at his wedding. That is not the man."'
      - es_constable: His barber! Then you won't mind a few questions.
    goto: es_kn_character
  es_kn_character:
    text: He has five children, and has spent the five pounds several times. He asks until the lamps are lit, and leaves the worst to the end. Is Sir Hamon a traitor, would you say?
    choices:
      - text: He has always done as he was told.
        if: es_kn_doubts < 2
        test: min(defence, 11) + random(1, 12) >= 14
        pass: es_kn_believed
        fail: es_kn_seen
      - text: He has always done as he was told. And you have seen this man's hands.
        if: es_kn_doubts == 2
        test: min(defence, 9) + random(1, 12) >= 12
        pass: es_kn_believed
        fail: es_kn_seen
      - text: I used to be certain that he was not. (6 pence, for the constable's disappointment)
        if: gold >= 6
        do: gold -= 6
        reply:
          - He looks for rather a long time at the notice.
          - es_constable: My brother had the king's dole. If you see the gentleman, tell him to stoop.
        goto: es_kn_freed
  es_kn_believed:
    text:
      - es_constable: Has he? Well, this one hasn't. So it's not him. Oh, and I'd told the wife.
    goto: es_kn_freed
  es_kn_seen:
    do: gold = gold - 12
    text:
      - Your voice goes on the word told. The constable looks at your face, and your back, and the notice.
      - es_constable: A shilling, sir, or what you have, and I never saw a barber. I'm ashamed to ask. It's boots, with five.
    goto: es_kn_freed
  es_kn_spoon:
    text: You have written six memoranda on how prisoners escape, and it is instructive to see that the method works. The carter, coming out, steps on your head. You bend the bars back afterwards, since they are public property.
    goto: es_kn_freed
  es_kn_dropped:
    do: health -= 12
    text:
      - The bars hold. The crane does not. The cage comes down on your bad shoulder, rolls across the quay with the carter going round in it, and falls open.
      - es_carter: It was only on the latch. I didn't like to, without being told.
    goto: es_kn_freed
  es_kn_freed:
    text:
      - es_carter: I'm obliged to you. What name shall I say, in my prayers?
      - '"I am between names."'
    choices:
      - {text: Help him to unload, goto: es_kn_cart}
      - {text: Go before he thinks about it, goto: es_quay}
  es_kn_cart:
    text:
      - It is six kegs under the royal stamp. Every Advent the king has Eel Stairs eels, and eats them with his fingers, and makes you sit down and have one.
      - es_carter: Sent back, these, for the poor of the town. He's had nothing but broth since the marshal went. Sends his thanks and he's sure they were lovely.
    choices:
      - text: He is economising. It would be like him.
        reply:
          - es_carter: That'll be it. They've taken his belt in twice.
          - He should be made to eat. You go through the household in your head, door by door, and there is not one left who would dare.
        goto: es_kn_lesson
      - text: He would not send back eels unless he were ill, or ashamed.
        if: guessed_king
        reply:
          - es_carter: What would he have to be ashamed of?
          - You take a keg under each arm, so as to have something to do with your face.
        goto: es_kn_lesson
      - text: Who is checking his doors?
        reply:
          - es_carter: He won't have the post filled. The marshal's only away, he says. Here, sit down a minute, you've gone a bad colour.
        goto: es_kn_lesson
  es_kn_lesson:
    text:
      - He looks at you sidelong over the mare.
      - es_carter: The collar goes on wide end down, if you should ever meet that fellow. He can go on using the name till spring. Only I'd like it back clean.
    goto: es_quay
