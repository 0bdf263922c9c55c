vars:
  hf_told_bess:
    start: false
    help: Idony as good as told Bess Arkle who she is.

scenes:
  hf_slate:
    text:
      - He is too slow to stop you. You have gone a fortnight without a column of figures, and you go down this one like a cat down a wall.
      - It is what the village owes him. Crake, tenpence, carried forward as four. Mould, two shillings, carried forward as ninepence. Every error runs the same way. You tell him that he is being robbed by his own thumb.
      - gammage: I know what it's doing. Keep your voice down. They've got children, some of them. I can't put the right figure. I've tried, and I come over sick.
    choices:
      - text: But you will be bankrupt by February.
        goto: hf_slate_pledge

  hf_slate_pledge:
    text:
      - gammage: March, I make it. Then there's my tally, fifteen pounds. If the king can't pay, I get fifteen of his northerners, for bondsmen. I lie awake. I've the one spare bed. Would they come here, do you think, or would I have to go and pick?
      - You begin to explain that it is a form of words. Fifteen would just about fill this shop. You scale it up to the stick in your coat, and get a line of people, four abreast, from this counter to somewhere beyond the High Folds.
      - gammage: You're in the trade. Did your late husband lend much?
    choices:
      - text: "[Lie] A little. I have not added it up."
        do: gold += 4
        reply:
          - gammage: No. Best not.
          - You rule him a fresh slate, with a column headed Breakages in which mercy can be hidden from anyone. He gives you fourpence. You have handled thousands, on paper, and you look at this on both sides.
        goto: hf_gammage
      - text: More than I have beds for.
        do: give salve
        reply:
          - He looks at how you stand.
          - gammage: That'll rub, whatever it is. Between the shoulders. This is no good, but it's better than nothing.
        goto: hf_gammage

  hf_bath:
    text:
      - joan_tupp: A bath's a dozen buckets, well's over there, that's free, heating's a penny, or you can do the pots after and we'll say no more.
      - You had always understood that hot water came up the stairs. By the sixth bucket your hands have opened. At Saltry you had a bath every day, on the third floor, and it occurs to you that there was a girl called Nan, or Ann, who always stood a little to one side, even without the bucket.
      - joan_tupp: Coat off, then. I'll hang it by the fire.
    choices:
      - text: I shall keep it where I can see it, thank you.
        do: health = max_health
        reply:
          - You stand it in the corner. It stays up by itself, with its arms a little out, like your father waiting for you to finish a sum. Joan looks from it to you.
          - joan_tupp: Good cloth, that. I never ask, asking's extra.
        goto: hf_pots
      - text: Bathe one half at a time, with the coat on.
        do: give bread
        reply:
          - joan_tupp: I had a widow here before who wouldn't take off his hat. It goes, love. It takes about two years. Have a loaf, that's, no, that's nothing.
          - You had forgotten the late Master Pepper. It is your father that you find you are crying about, into somebody else's soap.
        goto: hf_pots

  hf_pots:
    text: Afterwards you do the pots. There are forty. You work out a better order for them and tell Joan, who says that she has known about the better order for twenty years, and it needs a second tub, and a tub is ninepence.
    goto: hf_tup

  hf_evening_countess:
    text:
      - That night they light a fire on the green, and a shepherd makes a speech about the grocer's widow. The last time that you were cheered, it was for being born.
      - Rudd's board is lying by the well. You mean only to glance at it. Six hundred sheep, seven doors, a churn. It is lovely work, every item valued and carried over, and you have gone down two pages with real pleasure before you know whose hand it is like.
      - It is just how you keep the page at Saltry headed Securities, where the northerners are.
    choices:
      - text: Read it out, so that everyone gets their own things back.
        do: give cheese
        reply: It takes until midnight. Each line stands up as you say it, and comes forward, and has a face and an opinion about the churn. You had not known that a list could take so long. Somebody leaves a cheese by your foot.
        goto: hf_green
      - text: Put it on the fire.
        do: give ale
        reply: They cheer that too, and fill your cup. By morning there are three claims to the churn and two families not speaking. Uncle Piers says that you should never burn a paper until you know who was leaning on it. You wonder what he had for supper.
        goto: hf_green

  hf_supper:
    text:
      - After supper the lenders get out their sticks and compare them, like anglers. Bess Arkle has two pounds, and knits. Alderman Pook has sixty, in a case. They make room for you on the log, and do not mind that you stand.
      - The talk comes round to Saltry, as it does every night. Bess has heard that the little countess bathes in milk. The alderman has it on authority that she is simple, and is kept in a tower with an abacus.
      - They ask if you ever saw her, being in groceries.
    choices:
      - text: She is thought to be rather able, as it happens.
        do: gold += 5
        reply:
          - Able to do what, says Bess. The fire burns down a little.
          - Long division, you say. The alderman bets fivepence that nobody can do it in their head, and you take it off him in a rage, with the remainder.
        goto: hf_supper_bess
      - text: A horrid girl. She once sent back an egg for its shape.
        do: give cheese
        reply:
          - It is a great success. You give them the egg, and the riding master, and what she said to the bishop. You had always told these stories with yourself in the right, and it is remarkable how little they need altering.
          - They pass you the cheese, as one of themselves.
        goto: hf_supper_bess

  hf_supper_bess:
    text:
      - Bess Arkle walks you to the edge of the firelight. Her Hal is on the causeway at Saltry, she says, holding a ladder, in all this wet. She does not wish the girl any harm. Only it would be one line of writing, for her, and then Hal could come home.
      - She has been holding her knitting up against your back, to judge the size. She stops, and moves it, and feels the long hard edge under the cloth.
    choices:
      - text: "[Lie] It is a board. For my spine."
        do: gold += 2
        reply: Her sister had one, she says, and it did no good. She gives you twopence to see a proper bonesetter. She is owed two pounds in all the world, and you cannot think of any way of giving it back.
        goto: hf_camp
      - text: She is a ward, Bess. She cannot sign anything.
        do: [health = max_health, hf_told_bess = true]
        reply:
          - Bess is quiet for the length of a row. Then she says that it must be heavy, being a ward, and that she will put an extra inch in across the shoulders.
          - She beds you down in her own tent, on the side away from the alderman, and tells nobody at all.
        goto: hf_camp

  hf_ward:
    text:
      - Nobody has ever brought him one. He takes you into the porch, dusts the bench, and sits on it himself, since you will not.
      - You suppose a girl. You suppose her to own something, a shop, say, and to have an uncle who signs for it. The shop is surrounded. You ask what she can do.
      - father_odo: Under twenty-one? Oh, nothing. It's a beautiful piece of law. She can't sell, swear or borrow. She can be married, but that's done to her. In contemplation of the court she's a sort of parcel.
      - You say that the parcel has kept the books since she was twelve.
    choices:
      - text: Suppose the uncle were cheating her.
        do: give ale
        reply:
          - father_odo: Is he?
          - You had the list ready. He sold your pony. He reads your letters and corrects them. He has had the same boots for six years, and in the bad winter he told you that he had dined already, every night, for a month. You say that it is only a supposing. Father Odo gives you the vestry ale, and looks at the weather until you have finished with your sleeve.
        goto: hf_ward_end
      - text: Suppose she had walked off with the shop.
        do: give bread
        reply:
          - father_odo: Bodily? Oh, I say. Then nobody can collect a farthing without her, and she can't collect it either. She'd be the most important person in the case, and have no standing whatever.
          - You say that she does very little else. He is so pleased with it that he gives you his lunch.
        goto: hf_ward_end

  hf_ward_end:
    text:
      - father_odo: There's one thing that anybody can do, of course, even a parcel. She can be in the wrong. No age limit on that. If she does something bad enough they have to treat her as a person, in order to punish her.
      - You say that you will pass it on. He calls after you that he hopes the shop is relieved, my lady, and then that he calls everybody that.
    goto: hf_people

extend:
  hf_odo:
    - text: I have a case for you, Father. It concerns a friend.
      if: hero == countess and not visited(hf_ward)
      goto: hf_ward
  hf_camp:
    - text: Join the lenders at their fire.
      if: hero == countess and not visited(hf_supper)
      goto: hf_supper
