# Wat's own thread: he finds that he need only do nothing.
vars:
  eb_ye_mark:
    start: false
    help: Wat asked Kit to write his own name in a spare warrant.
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

extend:
  eb_garth:
    - text: The novice is behind the hives. See what ails him.
      if: hero == yeoman and eb_part != guest and not visited(eb_ye_kit)
      goto: eb_ye_kit
  eb_scriptorium:
    - text: Ask Kit if there is anything from the north.
      if: hero == yeoman and eb_part != guest and not visited(eb_ye_post)
      goto: eb_ye_post
  eb_gate:
    - text: You know that cough. Look along the queue.
      if: hero == yeoman and eb_part == guest and not visited(eb_ye_news)
      goto: eb_ye_news

scenes:
  eb_ye_rows:
    text:
      - You ask him about the pound that you were promised at the end. You have been thinking that with that, and the bow, and your boots, you might get to two, and buy both your sisters off.
      - cellarer: For Tib and Annot. Thirty-one and fifteen. Master Garlick, I shouldn't sell your boots.
      - You ask how he comes to have their names.
      - cellarer: I have all of them. I go through a parish a night. I can't tell you why, but if you'll just stop here and eat what's put in front of you, I don't think that anybody is going to come for your sisters at all.
    choices:
      - text: Say that again, slower.
        reply:
          - He does. He looks you in the eye while he says it. You have been lied to by eight employers and you know what it looks like, and this is the other thing.
          - Your legs go. You sit down on a mounting block, and a lay brother brings you a drink of water.
        goto: eb_ye_easy
      - text: What's the catch? There's always one, about the hock.
        do: give bread
        reply:
          - cellarer: None for you. You've already done it, you see. You did it very nicely.
          - He gives you a loaf out of his sleeve. You go over the bargain twice, from the nose to the tail, and cannot find where it is lame.
        goto: eb_ye_easy

  eb_ye_easy:
    place: guest_hall
    text:
      - It will be the roll that has done it. The king will see all those names and be ashamed, and find the money down the back of something. So it was worth the walk. You think of everybody who signed, and would like to go round again and shake their hands.
      - You unstring the bow for the first time since Saltry. You catch yourself whistling.
      - It is only that the bolt is on the outside of the door. You have kept pigs, and you know how well they are treated, toward the end of the year, and that it is never the pig that the fuss is for.
    choices:
      - text: No harm in having a look round.
        goto: eb_hall

  eb_ye_pond:
    place: abbey_garth
    text:
      - You go and look at the fishpond. Wind westerly. No breakfast.
      - The thing is that you got there before the others. Back in that room, when the word was turned over. They were still on the hanging, and you had run on ahead like a dog and come to Tib, at the gate, with nobody coming up the road for her, ever. And something in your chest went up like a lark.
      - You had Bess Arkle in your hand at the time.
      - The woman from the gate comes down with a pan to fill.
      - alis: You're a Garlick. You've the ears. So you've two in it.
    choices:
      - text: I was glad. Before I was anything else.
        do: eb_ye_glad = true
        reply:
          - alis: I'm glad now. I'm going to go on being. But I never had my dinner with them.
          - She lets the pan fill.
          - alis: It's a mucky trick, to get a man to fetch the rope and then tell him it's for pulling his sisters out.
        goto: eb_ye_nothing
      - text: I only carried it. Carrying's hardly even an act.
        reply:
          - alis: Who told you that?
          - You say that it was a priest.
          - alis: I had three when I set out. I carried our Robin from Scarside to Thorn, and buried him there. I thought it was quite a lot like doing something.
        goto: eb_ye_nothing

  eb_ye_nothing:
    do: defence += 1
    text:
      - She goes back up. You have only to stop here. There is a feather bed. You need not lie to anyone or lift a finger, and in ten days Annot can read what she likes and marry a fool. It is the job that you have been looking for all your life.
      - You get out the bow, just to see if the damp has got at it. You are thinking about Osbert Tench in his bed, who only wanted to be asked along.
      - Half of them signed because you had the sort of face. It is still on the front of your head, and you will have to wash it every morning. The gate key is in the great barn, with the Cellarer.
    choices:
      - text: String it. You can always do nothing later.
        goto: eb_garth

  eb_ye_post:
    text:
      - if: wrote_home
        text: There is a bag, that has been to Saltry and back. It has two onions in it and a paper. Kit reads it out.
      - if: wrote_home and tf_asked_tib
        novice_kit: '"To your question Tib says no, and who have you been talking to."'
      - if: wrote_home
        novice_kit: '"Tib says, all well, goat well, hens counted. Stop where you are. One is for eating." Then it goes smaller. "She thinks that I am putting love from both. Wat, we are pledged, I read it on the door. I am not telling you so that you will come. I am telling you because it is incorrect that you should not know."'
      - if: wrote_home
        novice_kit: '"Do not do anything wicked about it. I should have to be grateful all my life, and I should find out." She makes a lovely G.'
      - if: not wrote_home
        text: There is nothing. You never wrote, so they do not know where to send. Kit says that he could do you one now, to go when the gate opens. He has plenty of offcuts.
      - He waits with the pen. He asks if there is anything that you would like to say.
    choices:
      - text: Put, "It's being seen to."
        reply:
          - It is what you say about the top wall. Tib will know exactly what it is worth, and will sleep better anyway, and be annoyed that she has.
          - Kit asks who is seeing to it. You say to leave a gap. He says that he would rather not, if it is all the same to you.
        goto: eb_scriptorium
      - text: Put, "What would you want, if it cost somebody?"
        do: eb_ye_asked = true
        reply:
          - novice_kit: It's a fortnight there and back. You won't have the answer in time.
          - You know that. You know the answer as well. Tib would say that she wanted it whoever it cost, and be lying, and Annot would say that she didn't, and be lying too. You have him send it, so that they will have been asked.
        goto: eb_scriptorium

  eb_ye_news:
    text:
      - There are forty or fifty under the arch, and you know the vowels of every one. Old Ormerod is there, from the ford. He got over at the fourth try, without the bed, and without Mistress Ormerod, who went back for it.
      - He asks if you are still from Thorn.
      - You have had it from the Cellarer, as good as, that nobody is coming for anybody. It is burning a hole in you like a wage.
    choices:
      - text: Tell him that it is going to be all right.
        do: eb_ye_promised = true
        reply:
          - You keep your voice down, and it is all round the arch in a minute. A woman kisses your sleeve. Somebody gets out a whistle pipe that he has carried two hundred miles without playing.
          - Ormerod asks who is paying. You say that you did not like to ask. He says no, you wouldn't, and that when he got a cow for nothing once it turned out to be somebody's.
        goto: eb_ye_bed
      - text: Keep it to yourself, and ask after home.
        do: give cheese
        reply:
          - The top wall is down. Tib has been seen on the roof, in February, thatching a house that she will be leaving in March. She told the bailiff that she would not have it said.
          - He gives you a heel of cheese from his hat. It is Clough cheese, and tastes of the shelf that it was kept on, and you have to go and look at the hinges for a bit.
        goto: eb_ye_bed

  eb_ye_bed:
    text:
      - Before you go he asks what you have been doing all winter, to get such boots. You tell him about the roll, and how you go in at a door and mend something and they put their mark.
      - He says that it sounds like the man who came about the hens. He was a pleasant fellow too. He fixed their latch.
    goto: eb_gate

  eb_ye_parish:
    text:
      - You dip your hat in the trough and put it on his hands. He is muttering, and you take it for prayers until you hear your own aunt go by.
      - cellarer: I'm sorry. It's Nether Clough tonight, and I don't like to miss. I had them all safe, you see, until you came in. I don't know who'll say them now.
      - You have just shot the best friend that your sisters ever had. It was a good shot, too, in that smoke.
    choices:
      - text: Say them to me. I can carry a parish.
        do: eb_ye_names = true
        reply:
          - There are sixty-two. You knew them all already, but never in order, and it had never struck you that they make a tune.
          - cellarer: That's one parish. Thank you. It's surprising how much lighter.
        goto: eb_questions
      - text: You say them. You're not let off.
        reply:
          - cellarer: No. No, I didn't think that I was.
          - He goes back to the beginning. You stand over him until he has got past the Garlicks, and hold the hat on.
        goto: eb_questions

  eb_ye_road:
    text:
      - On the second day the road forks, at a cowshed. Left is the Chequer. Right goes round by the hills and home, and a man who took it would get there in time to be told the good news.
      - You stand and look up the right-hand road. Alis Threap stops too, ten yards back.
      - alis: I'll not say which I'd like.
    choices:
      - text: I'm only going for a look. I might do nothing at all.
        goto: eb_ye_fork

  eb_ye_fork:
    text:
      - alis: You could do nothing from here.
      - You say that it is not the same, at a distance. You like to see what you are missing.
      - if: eb_ye_names
        text: You have been saying the parish as you walk, one to a stride. Bess Arkle keeps getting in among them, and she is not even from there.
      - if: not eb_ye_names
        text: Back at the abbey he will have got to the next parish by now. It is a rotten thing, to know that you are being prayed for by the other side.
      - if: eb_kept
        text: You have been keeping your bowstrings in Bess Arkle's warrant. It is good skin, and you cannot seem to put it down anywhere.
      - {if: eb_ye_mark, text: "You get out the warrant with your own name in it, and have another look at it. It is company for the others."}
      - Sim asks if this is the way. You say that it is one of them. He says that his feet are worth less than when he started.
      - Wind southerly, in your face. You eat half of tomorrow's dinner, to lighten the load.
    choices:
      - {text: Go left., goto: eb_waving}

  eb_ye_kit:
    text:
      - He has been sick in the borage. You hold his hood back until he has finished, as you would for anyone after a fair.
      - novice_kit: You can't read, can you? It must be so restful. You carried it all winter and it was just a pattern. So it isn't your fault at all. I've been trying to get it to come out like that for me.
      - You had been trying that one yourself. But you knew that it paid on time, and that nothing honest does, and you took good care not to ask what the job was. There was no reading in that.
      - novice_kit: I've one blank left. I keep thinking that I ought to put somebody in it who did something.
    choices:
      - text: Put me. I'd like to see how it looks.
        do: eb_ye_mark = true
        reply:
          - {if: not sa_confided, text: "He does it on his knee. In that company it looks longer than it is, with a thing like a fish-hook near the end."}
          - {if: sa_confided, text: "He does it on his knee. There is the sickle, and the man kicking, as Idony showed you. He looks as if he had more to kick about."}
          - novice_kit: It isn't valid. You aren't owed anything.
          - You say that there is a pound, as it happens.
        goto: eb_garth
      - text: Give it here. It will patch a boot.
        do: health += 6
        reply:
          - You cut it to shape, writing downward, and stamp about. Your left foot has been wet since the ferry, and now it is dry. Kit watches his best capital go into the mud, over and over, and begins to get some colour back.
        goto: eb_garth
