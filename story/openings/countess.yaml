vars:
  co_parting:
    start: cold
    words: [cold, kind, sharp]
    help: What Idony last said to Piers.
  co_paid:
    start: false
    help: Idony paid the boatman what he asked.
  co_spine:
    start: false
    help: Idony told Jolland's gate-man that the tally is a board for her spine.
  co_scorched:
    start: false
    help: Idony put the tally in the kiln, and burnt her left hand.

journal:
  co_goal:
    under: Goal
    if: hero == countess
    done: visited(hf_arrive)
    text: Get the coat clear of Saltry, and reach Hungerfold.

scenes:
  countess_start:
    place: saltry_postern
    text:
      - A ladder hits your bedroom window at two in the morning. Your uncle is already buttoning you into your old blue coat, and you cannot bend. Something a yard long has been sewn down the back.
      - piers: You're wearing thirteen thousand pounds, Idony. Those are Captain Lammas's rebels, and they want a word with the Countess of Saltry.
      - The shutter splits. An arm comes in, and finds your hair.
    choices:
      - text: Twist out of it, and run.
        test: min(speed, 11) + random(1, 12) >= 14
        pass:
          text: He is left holding a ribbon. Going through the dining hall you have time to take the table knives, all twelve.
          goto: co_postern
        fail:
          do: health -= 6
          text: You are halfway over the sill when your uncle saws through the plait with a table knife. He gives you the knife to hold, and on the way down, the rest of the set.
          goto: co_postern
      - text: Throw the knife from your supper tray.
        test: min(accuracy, 10) + random(1, 12) >= 13
        pass:
          text: It pins his cuff to the shutter. "Sorry, miss," he says. You take it back, and collect the other eleven on the way down.
          goto: co_postern
        fail:
          do: health -= 6
          text: It hits the ceiling. Your uncle shuts the window on the arm until it lets go, with some of your hair. He gives you the rest of the knives on the stairs, to practise.
          goto: co_postern

  co_postern:
    do: [give saltry_tally, give kings_letter]
    text:
      - The postern stands open on black water. He puts your hand up under your own collar. A notched hazel stick, with paper round it.
      - piers: The Saltry tally. The king had our barley for three bad harvests, and that's our whole receipt. A cut a palm wide is a hundred pounds, a thumb twenty, a little finger one. The thousands are down by your kidneys. Read me the top.
    goto: co_notches

  co_notches:
    text: One cut as wide as a palm. A knot in the wood, as broad as a thumb. Seven cuts that just take a little finger. How many pounds?
    riddle:
      answers: ["107", one hundred and seven, a hundred and seven, one hundred seven, 107 pounds]
      hints:
        - A palm is a hundred, a thumb twenty, a little finger one. Only cuts count.
        - The knot was not cut. Add a hundred and seven ones.
      right: co_notches_right
      wrong: co_notches_wrong

  co_notches_right:
    text:
      - piers: Thirteen thousand, one hundred and seven. Your father always counted the knot, and I hadn't the heart. I owe you threepence. Have this instead. A boatman's fare is a halfpenny, whatever he tells you.
    goto: co_boat

  co_notches_wrong:
    text:
      - piers: A hundred and seven. Leave the knot; the tree did that for nothing.
      - He has paid threepence for every right answer since you were four. You hear it go back in his purse.
    goto: co_boat

  co_boat:
    do: give 2 bread
    text:
      - He drops two loaves into a boat. Cook's little girl has brought them down, and watches them go.
      - piers: You'll go to your aunt's convent and be bored until April. Whatever is done here on Lady Day, you were away.
    choices:
      - text: What is the paper round it?
        once: true
        reply:
          - piers: The king's letter about your father. It was the right width.
          - You have it by heart. It is in his own writing, all tipped over backward. "Forgive the pen. I am learning to do without things. Aumery."
      - text: And if the king cannot pay?
        once: true
        reply:
          - piers: Then we take what he pledged. His tenants in the north become our bondsmen, a head for a pound. It's a form of words. Mind the step, it's green.
      - text: Come with me, Uncle.
        do: co_parting = kind
        reply:
          - piers: There are six hundred at the salt pans who eat on Fridays because I sign something on Thursdays.
          - He does up your top button, which is already done up.
        goto: co_afloat
      - text: You are stealing my house.
        do: co_parting = sharp
        reply:
          - piers: Good. Say that. Say it to as many people as you can.
        goto: co_afloat
      - text: Get into the boat without a word.
        reply: You cannot sit, so you are laid in it at a slope, like an oar.
        goto: co_afloat

  co_afloat:
    text:
      - if: co_parting == kind
        text: The postern stays open long after it is safe.
      - if: co_parting == sharp
        text: The postern shuts at once. Then, very faintly, it is kicked.
      - if: co_parting == cold
        text: He unshutters the lantern, in full view of the army, to light you past the rocks.
      - You do the sum. Eleven weeks of flour, and nineteen to Lady Day. Those loaves were the child's. He taught you arithmetic himself, and he must have hoped that just once you would not check.
    choices:
      - text: Boatman, who can call off a siege?
        goto: co_fare

  co_fare:
    text:
      - co_boatman: The Captain, and she's north, at Hungerfold. I've been paid for south. To be paid for south and go north, that'd be fourpence.
      - You have never bought anything. It may be an outrage.
    choices:
      - text: The fare is a halfpenny, and you have had it. North. (3 days)
        if: visited(co_notches_right)
        do: days = 131
        reply:
          - co_boatman: You're his niece all right.
        goto: co_road
      - text: Pay him. (4 pence, 3 days)
        do: [gold -= 4, co_paid = true, days = 131]
        reply: He is so shaken that he gives you his hat.
        goto: co_road
      - text: Put me out here, then. I shall wade. (3 days)
        do: [health -= 5, days = 131]
        reply: The north bank is four hundred yards wide and made of mud. It keeps a shoe.
        goto: co_road

  co_road:
    place: drove_road
    text:
      - You walk north{co_paid ? , in a boatman's hat}, sleeping upright in barns. At a dole gate you are swept into the line and handed a bowl. The sack has the Saltry mark on it. You had always pictured it as a column of figures, and it is grey.
      - A man raps on your back, like a door.
      - co_gateman: Factor Jolland pays cash for sticks. What's that you've got?
    choices:
      - text: "[Lie] It is a board. For my spine."
        do: co_spine = true
        reply: He writes that down, and looks at you, and writes some more.
        goto: co_ambush
      - text: It is none of your business.
        do: health -= 3
        reply: He knocks the bowl out of your hands, and has a word with a woman at the back of the line.
        goto: co_ambush

  co_ambush:
    text:
      - On the last afternoon a motherly woman falls in beside you.
      - co_mother: All alone, dear? Don't you carry yourself nicely. I'll have the coat.
      - Her family are getting over the wall. It is a large family, with lodgers.
    choices:
      - text: Madam, I have twelve knives and no governess.
        goto: co_fight

  co_fight:
    text: There is a portrait of your great-grandfather at Saltry, and on wet days since you were eight you have been putting the cutlery in his left eye. Keep moving. Keep throwing.
    battle: {encounter: first_blood, win: co_after, lose: co_beaten}

  co_beaten:
    do: [gold = 0, take 2 bread, health = max_health / 2]
    text:
      - They cannot get the coat off. It would mean bending you. They try for a while, with a foot on your neck, and settle for the purse and the child's two loaves.
      - co_mother: Leave her the knives, they've got crests on. I sold pepper once, dear. I had a stool. Don't look at me like that.
    choices:
      - {text: Get up by way of the wall., goto: co_name}

  co_after:
    text:
      - Great-grandfather never screamed. You are sick, tidily, over the wall. Then you collect the knives, because it is a set. The last is through the woman's sleeve and into a gatepost.
      - co_mother: There was no call for that. We had a shop, till the second harvest. Pepper, and soap, and a nice line in string.
    choices:
      - {text: Pull out the knife and walk on., goto: co_name}

  co_name:
    text:
      - That night, beside a lime kiln, you work the tally out of its seam. The fire-hole is just the right size.
      - Burn it, and there is nothing at Saltry worth a ladder. The siege could be over in a week, with flour to spare. There would also be nothing, ever again, to pay six hundred salt-boilers with.
    choices:
      - text: Put it in the fire.
        do: co_scorched = true
        goto: co_kiln
      - text: Sew it back in. They will have to be hungry a while longer.
        do: health = max_health
        reply: You make it eight weeks of nothing, for a child of five. You sleep very well, against the warm bricks, and hold that against yourself.
        goto: co_alias

  co_kiln:
    text: You keep back the king's letter, and feed in the top end. It hisses; it has been three days in a wet coat. The seven small notches turn brown. Seven pounds is a pan-man's wage for three years, and you know which pan-man.
    choices:
      - text: Get it out!
        test: min(speed, 12) + random(1, 12) >= 15
        pass:
          do: health -= 4
          text: You have it out and under you in the snow. Every notch can still be read. So can three of them on your left palm, backward, for life.
          goto: co_alias
        fail:
          do: [max_health -= 2, health -= 10]
          text: It rolls further in, and you follow it to the elbow. Every notch can still be read. Your left hand will not close properly again.
          goto: co_alias
      - text: Hold it there.
        do: [max_health -= 2, health -= 6]
        reply: You hold it there until your left sleeve is alight. Then the lime-burner hauls you off by the collar, stick and all, and calls you a number of things. Thirteen thousand pounds is black at one end and perfectly legible. But you know now that you would.
        goto: co_alias

  co_alias:
    text: You cannot go among rebels as Idony of Saltry. You will be a Mistress Pepper, in groceries, and a widow, since widows are allowed to know what they want. It begins to snow, and the thirteen thousand pounds lets it in at the neck.
    choices:
      - text: Go down into Hungerfold.
        goto: hf_arrive
