vars:
  ch_tripp_told:
    start: false
    help: Tripp told one who had named the king how to read the counters.

scenes:
  ch_stair:
    text:
      - if: not guessed
        first: There are forty steps, and the household guard is drawn up on the upper twenty. Halfway, on the landing, a small round man is sitting with a long roll across his knees.
        later: The guard have dressed their ranks. Tripp has not moved.
      - if: guessed
        first: Forty steps, with the household guard on the upper twenty. Tripp is on the landing with the roll across his knees. He has brought a bucket, and turned it up for you.
        later: The guard have dressed their ranks. Tripp has not moved.
    choices:
      - {text: Climb to the landing., goto: ch_tripp}

  ch_tripp:
    do: health = max_health
    text:
      - if: not guessed
        speaker: tripp
        first: Oh, look at you. Sit down, I've brought lint. I did try to have you stopped at the gate.
        later: I said that they were very good. Hold still.
      - if: guessed
        speaker: tripp
        first: I said you'd get in. I told them, that one adds up. Sit down, I've brought lint.
        later: I said that they were very good. Hold still.
      - if: hero == knight
        first: It is Master Tripp. He dresses your cuts, worst first, and gives you his breakfast. His cold has gone, and left a northern voice. It was a disguise, and you passed it daily.
      - if: hero == countess
        first: It is Master Tripp, who does your cuts and gives you his breakfast. His cold has gone. Without it he sounds like the people on your schedule.
      - if: hero == yeoman
        first: It is Master Tripp. He does your cuts and gives you his breakfast. His cold has gone, and he is from four miles up your own beck.
      - {if: told_tripp == carry_on and warned == 0 and gaps == 0, speaker: tripp, first: "You said that you'd go on with it, and you did. I used to look across at you, at signings. It wasn't the comfort I'd hoped."}
      - {if: told_tripp == carry_on and warned + gaps > 0, speaker: tripp, first: "You said that you'd go on with it, and then I kept finding you hadn't. I was so pleased, and it made such a lot of work."}
      - {if: told_tripp == warn and warned > 0, speaker: tripp, first: "You said that you'd warn them, and you did. I've never known anyone do what they said on a bucket."}
      - {if: told_tripp == warn and warned == 0, speaker: tripp, first: "You were going to warn every one. No, I know. They give you the good chair, and then it's hard to bring up."}
      - {if: guessed and told_tripp == nothing, speaker: tripp, first: "You wouldn't tell me what you'd do, that day on the bucket. I've thought about it ever since. It's been like having a letter."}
      - {if: ch_named_aloud, speaker: tripp, first: "You gave your name, with the guard listening. I do wish you hadn't."}
      - {if: ch_spokesman, speaker: tripp, first: "I could hear them calling out their amounts. They had every one right."}
    goto: ch_tripp_talk

  ch_tripp_talk:
    text:
      - first: He waits, with his hands folded on the roll.
        later: He winds up the lint.
    choices:
      - text: Why, Tripp?
        once: true
        reply:
          - tripp: I made the schedule. Forty thousand, with ages. I went to the houses, you know, I had to ask them to stand the children in a row. And then he showed me how it could be three hundred, and asked did I think it was wicked. I said yes. He said so did he, and would I do the wages. And I said I would. I could have said no. I keep going back to it. It was a Tuesday, and I said I would.
      - text: Osmund Tripp, of Over Clough. To be fetched back.
        if: visited(ch_schedule)
        once: true
        reply:
          - tripp: That's why I can't tell, you see. Whether it's right. I've been over and over it, and Mother's always in the way. I'd have liked somebody to look at it who didn't stand to gain.
          - {if: hero == yeoman, tripp: "And then I went and got you. I think I wanted company."}
      - text: I held a door for you once.
        if: hero == knight
        once: true
        reply:
          - tripp: It was the schedule that I had my arms full of. You said, that looks heavy, and I said it was only paper. I've often thought, if you'd let it swing, I'd have dropped the lot in the drain.
          - '"I could not have let it swing."'
          - tripp: No. That's what he said, when we were choosing.
      - text: You left off the receipt what the roll was for.
        if: hero == countess and visited(sa_roll_taken)
        once: true
        reply:
          - tripp: I've done you another. It took both sides.
          - It is all there, with the rope, and he has signed it. It would hang him in any court in the world. You check it, and find that he has put himself down under Materials.
      - text: You never gave me that wrapper by mistake.
        if: hero == yeoman
        once: true
        reply:
          - tripp: I gave it to the one man in the army who couldn't read it. I thought, there, I've told somebody. I was quite light-headed for a day or two.
          - '"It kept the strings nice and dry." He has to borrow your sleeve.'
      - text: Who did you find, for the ones I took off?
        if: gaps > 0
        once: true
        reply:
          - tripp: Edith Sparrow was the first. She'd a copper on, and I said it wouldn't take a minute. Her birthday's in June. I'm not reproaching you. I only thought that one of us should have met her, and it was me.
      - text: You would not say his name. Will you tell me how to get past him?
        if: guessed_king and not ch_tripp_told
        do: ch_tripp_told = true
        reply:
          - tripp: I promised not to give him away, and I never did; you took him. So I suppose I can gossip. The guard strike where he lays the counters, and he always touches a square before he covers it. Watch the hand. Oh, it is nice to talk about him.
      - text: You remembered their birthdays.
        once: true
        reply:
          - tripp: I thought that if I was going to do it, I oughtn't to be let off knowing them. There's four in April. I've got the presents, I couldn't seem not to.
      - {text: Give me the roll., if: not has(oath_roll), goto: ch_roll_back}
      - {text: I am going to try again., if: has(oath_roll), goto: ch_roll_back}

  ch_roll_back:
    do: give oath_roll
    text:
      - if: signers < 3
        speaker: tripp
        first: It has to be in the hall by noon, and I find that I can't do the other twenty steps. You carried it all that way. Mind, it's dry.
        later: Have you got the roll? I keep feeling for it.
      - if: signers >= 3
        speaker: tripp
        first: You'd better take it up, it's more yours than mine. All the ones I can't bear to look at, you got. It has to be in the hall by noon.
        later: Have you got the roll? I keep feeling for it.
      - if: hero == knight and not guessed
        speaker: tripp
        first: You've stopped them going in, but if he's struck by whoever carries the roll, the law counts it as all of them. So he'll walk into your blows. He knows them all, he's watched you from the window for years. Failing that there's Captain Dace, at five to twelve.
      - if: hero == knight and guessed
        speaker: tripp
        first: Here's the last thing that I didn't tell you on the bucket. A blow from whoever carries the roll counts as a blow from them all. He means to get in the way of one, and he's watched you drill for years. If he can't, there's Captain Dace, at five to twelve.
      - if: hero == countess and not guessed
        speaker: tripp
        first: You've stopped them going in, but there's a clause. If he's struck by whoever carries the roll, it counts as all of them, jointly and severally. So he'll try to walk into your knives. Failing that, Captain Dace does it for you at five to twelve.
      - if: hero == countess and guessed
        speaker: tripp
        first: You got all of it but the small print, my lady. Whoever carries the roll strikes for everyone on it. He's been practising walking into things. And if you should miss him every time, Captain Dace won't, at five to twelve.
      - if: hero == yeoman and not guessed
        speaker: tripp
        first: You've stopped them going in, lad, but it's not done. If he's hit by whoever carries the roll, the law counts it as all of them. So he'll step in front of your arrows. He's been asking me how much you lead. Failing that there's Captain Dace, at five to twelve.
      - if: hero == yeoman and guessed
        speaker: tripp
        first: I'll save you guessing this one. Carry the roll in there, and any arrow of yours is an arrow of all three hundred. He'll do his best to catch one. If he's still on his feet at five to twelve, it's Captain Dace.
    choices:
      - text: Go round by the princess's door, behind the woodpile.
        if: visited(ch_ring_given)
        locked: The princess is six, and will not open to anyone who has not brought a present.
        reply: It has been unbolted, and propped with a doll. On the ladder you pass a dead moth, laid in state.
        goto: ch_door
      - text: Here is the Saltry tally. You promised me a door.
        if: hero == knight and guessed_king and great_tally == hamon
        reply:
          - tripp: So I did. No, keep it, I only had to see that you would.
          - He holds up the privy seal's chipped print, and twenty men whom you trained turn and face the wall. You go up between their backs. It has cost a town its pans, and it takes about half a minute.
        goto: ch_door
      - {text: Go up through the guard., goto: ch_stair_fight}

  ch_stair_fight:
    text:
      - if: not guessed
        text: They have turned out the cooks and the man who does the candles. All that they know is that you are coming to hurt the king, and they will kill you if they can.
      - if: guessed
        text: They have turned out the cooks and the man who does the candles. Not one has been told a thing, and you remember what that was like. They will kill you if they can.
    battle:
      encounter: stair_guard
      allies: {ally_hamon: with_hamon, ally_idony: with_idony, ally_wat: with_wat, drover_dog: has_dog}
      win: ch_door
      flee: ch_stair

  ch_door:
    place: counting_hall
    do: health = max_health
    text:
      - The last door is held by a page, asleep against it. He has a jug and a basin ready, and a chair.
      - {if: hero == knight, wymond: "Sir. First he gave me the pear, sir. Then he opened the chest, and then he said go and tell Sir Hamon. I said it in the wrong order. I've never done that before, and I've not felt well since."}
      - {if: hero == knight, text: "\"A good report, Wymond. You are relieved.\""}
      - {if: visited(sa_blount_after), text: "You pass on Sergeant Blount's message, about the third board. He has been treading on it on purpose, every hour, to hear if the king still wakes."}
      - {if: hero != knight, wymond: "First you're to get your breath, and then you're to go in, and then I'm to go to my aunt's and not listen."}
      - {if: with_hamon or with_idony or with_wat or has_dog, text: "Those who came with you stay to keep the door. It had better be one pair of hands in there."}
    choices:
      - {text: Go in., goto: ch_hall}

  ch_hall:
    music: king
    text:
      - if: hero == knight
        text: So this is how it looks to a visitor. The chequered floor has been sanded, for footing. Among the guard a man in a shawl is getting up, a piece at a time, and you have started forward to give him your arm.
      - if: hero == countess
        text: The floor is a counting board, black and white, and the ceiling is the other half of everybody's money. In the middle of his guard a man in a shawl is getting up, by instalments.
      - if: hero == yeoman
        text: The floor is black and white, and overhead are more sticks than a rookery. In among the guard a man in a shawl is getting up, back end first, like an old cow.
      - if: hero == knight
        king: Hamon. You were to be at the abbey, in the warm. And I'd ordered three hundred. Never mind, you've got the roll. Dace, make it look well, and don't get between me and anything sharp.
      - if: hero == countess
        king: Only you? I had ordered three hundred. Never mind, that's the roll. Dace, make it look well, and don't get between me and the knives.
      - if: hero == yeoman
        king: Only you? I had ordered three hundred. Master Garlick, isn't it? I'm told you never miss, which is such a comfort. Dace, he's got the roll, so don't get between me and anything sharp.
      - {if: hero == knight, text: "You trained every man in that line. The left is weak, as you have often told them, and they have put him in front of it."}
      - {if: hero == countess, text: "You had expected somebody larger. He has ink on his lip, in the place where you get it, and he has been up all night over the same sum."}
      - {if: hero == yeoman, text: "Eighteen paces, no wind, and a target that wants hitting. It will take some missing."}
      - {if: levy_spared, text: "Four of the guard are Pantown boys, who have had a letter from their cousin Davy. They ground their pikes and go and look out of the window."}
      - {if: ch_bray_off, text: "There is a gap in the line, twelve men wide."}
    goto: ch_king_fight

  ch_king_fight:
    text:
      - if: hero == knight
        text: Beat the guard, and he must listen. Wound him badly and he dies by noon, before the Council can question him. So strike round him. They are in earnest, as you taught them, and losing is death.
      - if: hero == countess
        text: If you beat the guard, he must listen. If you wound him badly he dies by noon, and the Council cannot question him. So throw round him. The guard are in earnest, and losing is death.
      - if: hero == yeoman
        text: Beat the guard, and he will have to listen. Hit him badly and he is dead by noon, too soon for the Council's questions. So shoot round him, and he will jink. The guard mean it, and losing is death.
    battle:
      encounter: king
      twists: {guard_thinned: levy_spared or ch_bray_off, knows_counters: visited(ch_sum_right) or ch_tripp_told, underrated: level < 7}
      report: {king_spared: king_alive}
      win: ch_quiet
