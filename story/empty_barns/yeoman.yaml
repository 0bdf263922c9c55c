# Wat's own thread: he finds that he need only do nothing.
vars:
  eb_ye_names:
    start: false
    help: Wat learnt his parish by heart from the Cellarer.
  eb_ye_asked:
    start: false
    help: Wat wrote to ask what his sisters would want.
  eb_ye_promised:
    start: false
    help: Wat told the queue that it would be all right.
  eb_ye_glad:
    start: false
    help: Wat admitted to Alis that he was glad.

scenes:
  eb_ye_rows:
    text:
      - '"That pound I''m promised. With that and my boots I might get to two, and buy my sisters off."'
      - cellarer: Tib and Annot. Thirty-one and fifteen. I have all of them, I go through a parish a night. I shouldn't sell your boots, Master Garlick. If you'll just stop here and eat what's put in front of you, no one is going to come for your sisters at all.
    choices:
      - text: Say that again, slower.
        if: not guessed
        reply: He does. You have been lied to by eight employers and you know what it looks like, and this is the other thing. Your legs go.
        goto: eb_ye_easy
      - text: What's the catch? There's always one, about the hock.
        if: not guessed
        reply:
          - cellarer: None for you. You've already done it, you see. You did it very nicely.
        goto: eb_ye_easy
      - text: I know what it's costing.
        if: guessed
        reply:
          - cellarer: Then you're the only northerner who does. I'm so sorry. The rest will just have a nice surprise.
          - You have done it every night since Saltry, two of yours against three hundred of theirs, and it comes out different according to whether you have eaten.
        goto: eb_post

  eb_ye_easy:
    place: guest_hall
    text:
      - It will be the roll that has done it. The king will see all those names and be ashamed, and find the money down the back of something. You catch yourself whistling.
      - It is only that the bolt is on the outside of the door. You have kept pigs, and you know how well they are treated, toward the end of the year.
    choices:
      - {text: See whether there is any post., goto: eb_post}

  eb_ye_post:
    text:
      - There is a bag from Nether Clough, with two onions in it and a paper. A pilgrim reads it out.
      - {if: stake >= 4, text: '"Tib says, rent met, cow well, hens counted. Stop where you are. One is for eating."'}
      - {if: stake >= 2 and stake < 4, text: '"Tib says, a man has been to look at the cow, but only out of interest. He also looked at the door."'}
      - {if: stake < 2, text: '"Tib says, all well. Annot has been offered a place, with dogs. We have till quarter-day to think how lucky that is."'}
      - {if: wrote_home and tf_asked_tib, text: '"To your question, no, and who have you been talking to."'}
      - {if: wrote_home, text: 'Then it goes smaller. "She thinks I am putting love from both. Wat, we are pledged, I read it on the door. Do not do anything wicked about it. I should have to be grateful all my life, and I should find out."'}
    choices:
      - {text: Send back "It's being seen to.", reply: It is what you say about the top wall., goto: eb_carter}
      - text: Send back "What would you want, if it cost somebody?"
        do: eb_ye_asked = true
        reply: It is a fortnight there and back. But they will have been asked.
        goto: eb_carter

  eb_ye_pond:
    place: abbey_garth
    text:
      - You go and look at the fishpond. Wind westerly. No breakfast.
      - {if: not guessed, text: "The thing is that you got there first. The others were still on the hanging, and you had run on ahead like a dog and come to Tib, at the gate, with no one coming up the road for her, ever. And something in your chest went up like a lark."}
      - {if: guessed, text: "The thing is that you had been afraid it might not work. Then you saw those cords, so neat, and that he means to die to make sure of it. And something in your chest went up like a lark."}
      - The woman from the gate comes down with a pan to fill.
      - alis: You're a Garlick. You've the ears. So you've two in it.
    choices:
      - text: I was glad. Before I was anything else.
        do: eb_ye_glad = true
        reply:
          - alis: I'm glad now. But I never had my dinner with them. It's a mucky trick, to get a man to fetch the rope and then tell him it's for pulling his sisters out.
        goto: eb_ye_nothing
      - text: I only carried it. Carrying's hardly even an act.
        reply:
          - alis: I had three when I set out. I carried our Robin from Scarside to Thorn, and buried him there. I thought it was quite a lot like doing something.
        goto: eb_ye_nothing

  eb_ye_nothing:
    text:
      - You have only to stop here. There is a feather bed, and in a week Annot can read what she likes and marry a fool. It is the job that you have been looking for all your life.
      - You get out the bow, just to see if the damp has got at it. Half of them signed because you had the sort of face, and you will have to wash it every morning.
    choices:
      - {text: String it. You can always do nothing later., goto: eb_hall}

  eb_ye_news:
    place: abbey_gate
    text:
      - You know the vowels of every one. Old Ormerod is there, from the ford. He got over at the fourth try, without the bed, and without Mistress Ormerod, who went back for it. By evening you have patched six bowls, and they would follow you into a pond.
      - '"You''re in with these monks," he says. "Is anybody coming for us, or not?"'
    choices:
      - text: It's going to be all right.
        do: eb_ye_promised = true
        reply:
          - It is all round the arch in a minute. A man gets out a whistle pipe that he has carried two hundred miles without playing.
          - '"Who''s paying?" says Ormerod. "Only I got a cow for nothing once, and it turned out to be a neighbour''s."'
        goto: eb_ye_bed
      - text: I couldn't say. How's home?
        reply: The top wall is down. Tib has been seen on the roof, in February, thatching a house that she will be leaving in March. She would not have it said.
        goto: eb_ye_bed

  eb_ye_bed:
    text:
      - He admires your boots, so you explain the work, and how you go in at a door and mend something and they put their mark.
      - '"Like the man who came about the hens," says Ormerod. "He was pleasant, too. He fixed our latch."'
    goto: eb_evening

  eb_ye_parish:
    text:
      - You dip your hat in the trough and put it on the Cellarer's hands. He is muttering, and you take it for prayers until you hear your own aunt go by.
      - cellarer: I'm sorry. It's Nether Clough tonight. I had them all safe, you see, until you came in. I don't know who'll say them now.
    choices:
      - text: Say them to me. I can carry a parish.
        do: eb_ye_names = true
        reply: There are sixty-two. You knew them all already, but it had never struck you that they make a tune.
        goto: eb_questions
      - text: You say them. You're not let off.
        reply: He goes back to the beginning. You stand over him until he has got past the Garlicks, and hold the hat on.
        goto: eb_questions

  eb_ye_road:
    text:
      - Left is the Chequer. Right goes round by the hills, and a man who took it would get home in time to be told the good news. Alis stops too.
      - alis: "{jolland_got == sim ? You've spent one of mine on them. You'll not go home now. | I'll not say which I'd like.}"
    choices:
      - {text: I'm only going for a look. I might do nothing at all., goto: eb_ye_fork}

  eb_ye_fork:
    text:
      - alis: You could do nothing from here.
      - '"It''s not the same, at a distance."'
      - {if: eb_ye_glad, alis: "You were glad, by that pond. I'm holding you to it."}
      - {if: eb_ye_names, text: "You have been saying the parish as you walk, one to a stride. Bess Arkle keeps getting in among them, and she is not even from there."}
      - {if: eb_kept, text: "You have been keeping your bowstrings in Bess Arkle's warrant. It is good skin, and you cannot seem to put it down anywhere."}
      - Wind southerly, in your face. You eat half of tomorrow's dinner, to lighten the load.
    choices:
      - {text: Go left., goto: eb_waving}
