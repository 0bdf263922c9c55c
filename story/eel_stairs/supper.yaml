# An evening with the other two, while all three are still lying.
vars:
  es_confided: {start: false, help: The hero let something private out after supper.}
  es_ye_itch: {start: false, help: Wat told the taproom that the other two have the itch.}
scenes:
  es_supper:
    text: There is one dry table, and one eel pie. The three of you sit round it with your packets on your knees.
    branch:
      - {if: hero == knight, goto: es_kn_supper}
      - {if: hero == countess, goto: es_co_supper}
      - goto: es_ye_supper
  es_kn_supper:
    text:
      - You have taken the stool that faces the door. Before the others can start, you cut a corner from the pie, eat it, and count to sixty with your hand raised.
      - leek: Is that a carting thing?
      - At the next table a bargeman has the king dining on swans, off gold, and laughing about the tallies.
    choices:
      - text: He does not care for swan.
        reply:
          - '"He ate the dole loaf for three years, weighed, and broke a tooth on it. That is widely known. Among carters."'
          - pepper: Which tooth?
          - You have pointed to it before you see the trap.
        goto: es_kn_supper_late
      - text: Hold on to the table and say nothing
        reply:
          - The bargeman does the king's walk. He does the way that he says "Oh, dear" at petitions. He has it rather well. When he has finished, a piece of the table has come away in your hand.
          - leek: Rotten, this wood. Hold the loaf instead, Hob.
        goto: es_kn_supper_late
  es_kn_supper_late:
    text:
      - At ten you get up, without having decided to, and try the street door, the yard door and the shutters. You are outside the best bedroom with your hand flat on the panel when the widow comes up with her candle.
      - pepper: That is mine. What do you say, when you have done them all? You looked about to say something.
    choices:
      - text: All fast, sir. Then he says, thank you, Hamon.
        do: es_confided = true
        reply:
          - There is a pause. "Hamon is the horse."
          - pepper: Of course. My father used to do the doors. They have not been done since the spring, and I find that I lie and listen for it. You may do mine, if you are passing.
          - You are passing twice more before dawn.
        goto: es_inn
      - text: Nothing, madam. Your top hinge wants oil.
        reply:
          - You see to it with eel grease, and then to every other in the house. Afterwards you sit on the stairs, since it is the hour when he likes to be told what the weather is doing, and notice that it is sleet.
        goto: es_inn
  es_co_supper:
    text:
      - You wait for it to be served. After a time you see that the carter is waiting for you, and the archer is waiting for a chance.
      - leek: We've a rule at home. One cuts, and the others pick. Our Tib can halve a pea.
      - You cut three pieces so exactly equal that he walks round the table to look from the other side.
    choices:
      - text: Who is Tib? Is she your steward?
        reply:
          - leek: She'd like that. Sister. There's her and Annot, and nine acres, mostly upright. Third winter she told us she'd been eating while she cooked. We believed it till February, when she fell over.
          - In the third winter you gave up sugar, and mentioned it a good deal. He sees that you have stopped eating, and stands over you until you finish.
        goto: es_co_supper_late
      - text: Give him your crust, as if tired of it
        reply:
          - He is not deceived, and he eats it. Then he pushes his ale across, as if tired of that.
          - leek: It were Saltry corn that got us through, up north. Our Annot read it off the sacks. I'd like to meet them some day and say thanks. Fancy giving all that, and wanting nowt back.
          - The tally has found a place between two ribs.
        goto: es_co_supper_late
  es_co_supper_late:
    text:
      - Going up to bed, you find the carter trying the latch of your door. He addresses the wall beside your head.
      - hob: I once carted for the late Count of Saltry, at court. He had a child with him, who told the Treasurer that he had carried a four wrongly. She had a way of lifting her chin. I was sorry to hear of his death. I mention it as general conversation.
      - You lower your chin.
    choices:
      - text: What did the Count do, when she said it?
        do: es_confided = true
        reply:
          - hob: He apologised, and took her out. I was on the door. In the passage he put her on his shoulders and ran the whole length of it, twice, without making a sound.
          - You had remembered the ceiling going by, and never known what it was. "An interesting anecdote," you say, and get the door shut in time.
        goto: es_inn
      - text: "[Lie] We did not supply the family."
        reply:
          - hob: No, madam. I beg your pardon.
          - It is the correct answer, and Piers would be proud of it. You lie on your face, because of the tally, thinking of all the things that you might have asked. In the morning your boots are outside the door, greased, exactly square to the sill.
        goto: es_inn
  es_ye_supper:
    text:
      - The carter tastes the pie and waits to see if he dies. The widow is looking about for a fork, a thing that you have heard of. They are such poor liars that you feel you ought to be helping.
      - avice: You two. There's a man here from the Carters' Guild, and a grocer. I've said you'd love a chat.
      - Your two companions have gone the colour of lard.
    choices:
      - text: "[Lie] Best not. They've both got the itch."
        do: es_ye_itch = true
        reply:
          - You go into where it came out. The room moves a yard further off.
          - pepper: That was revolting. How did you think of it so quickly?
          - hob: He looked at her while he said it. I have been looking at the ceiling. I believe that is where I go wrong.
        goto: es_ye_supper_late
      - text: Do the talking for both of them
        reply:
          - You give them twenty minutes on axle grease and the price of dried peas, saying "as Hob always tells me" and "Mistress Pepper's too modest". The grocer takes notes.
          - hob: I had no idea that I knew so much. Is it true, about the grease?
        goto: es_ye_supper_late
  es_ye_supper_late:
    text:
      - Afterwards you get out your spare strings to dry, keeping a hand over the paper that they live in. The widow has not got the knack of minding her own business.
      - pepper: There is writing on that. I could read it to you. Or I could show you your letters, and then you need not be obliged to anyone.
    choices:
      - text: Not that. It might say I was overpaid.
        reply:
          - It goes back in your hat. A man who has been paid on time twice running does not go turning it over to see what is underneath. You have the last of the pie, and sleep like a dog in a bakehouse.
        goto: es_inn
      - text: Show me one. The one I start with.
        do: es_confided = true
        reply:
          - She draws it in spilt ale. It is two valleys side by side, like Over Clough and Nether Clough, and you say so.
          - pepper: It is a W. It is not like anything.
          - But she looks at it again. Going up to bed you see one on a barrel, and another on the notice by the door, in among the rest. It gives you a turn. They must have been there all the time.
        goto: es_inn
