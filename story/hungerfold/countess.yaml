vars:
  hf_told_bess:
    start: false
    help: Idony as good as told Bess Arkle who she is.
  hf_slate_sold:
    start: false
    help: Idony's false slate was seen through.

scenes:
  hf_slate:
    place: fold_green
    text:
      - You have gone days without a column of figures, and you go down this one like a cat down a wall. Crake, tenpence, carried forward as four. Mould, two shillings, carried forward as ninepence. Every error runs the same way.
      - gammage: I know. I can't put the right figure, I come over sick. But the Factor's coming to buy it, and he'll find out what they really owe.
    choices:
      - text: You will be bankrupt by February.
        goto: hf_slate_pledge

  hf_slate_pledge:
    text:
      - gammage: March, I make it. Then there's my tally, fifteen pounds. If the king can't pay, I get fifteen of his northerners. I've the one spare bed. Would they come here, or would I have to go and pick?
      - Fifteen would just fill this shop. You scale it up to the stick in your coat, and get a line four abreast from this counter to the High Folds. You take up the chalk.
    choices:
      - text: Forge a slate on which the village owes nothing worth buying.
        test: min(accuracy, 10) + random(1, 12) >= 13
        pass: hf_slate_passed
        fail: hf_slate_seen
      - text: Total it aloud for the Factor, faster than he can follow.
        test: min(speed, 13) + random(1, 12) >= 16
        pass: hf_slate_passed
        fail: hf_slate_seen

  hf_slate_passed:
    text:
      - You lose eleven shillings in a column headed Breakages. Jolland goes over it once, and puts on his gloves.
      - jolland: Not worth the carriage. What a well-taught widow. I must find out who by.
      - It is the first false account that you ever kept, and much the best thing that you have done with arithmetic.
    choices:
      - {text: Wash the chalk off., goto: hf_green}

  hf_slate_seen:
    do: hf_slate_sold = true
    text:
      - It is perfect, except that you cannot bear to leave it not balancing. Jolland puts a clean finger on the place where you made it come right.
      - jolland: The village can keep its debts. I'll have the shop, Gammage, for the fraud, or else you can both go before the justice. Thank the lady.
      - gammage: It was never much of a shop. I'm to stay on, behind the counter.
    choices:
      - {text: Put down the chalk., goto: hf_green}

  hf_bath:
    text:
      - joan_tupp: That's the heating. It's a dozen buckets, well's over there, that's free.
      - You had always understood that hot water came up the stairs. By the sixth bucket it occurs to you that there was a girl at Saltry called Nan, or Ann, who always stood a little to one side, even without the bucket.
      - joan_tupp: Coat off, then.
    choices:
      - text: I shall keep it where I can see it, thank you.
        goto: hf_pots

  hf_pots:
    text:
      - You stand it in the corner. It stays up by itself, with its arms a little out, like your father waiting for you to finish a sum.
      - joan_tupp: Good cloth, that. I never ask, asking's extra.
    goto: hf_tup

  hf_evening_countess:
    place: fold_green
    text:
      - That night a shepherd makes a speech about the grocer's widow. The last time that you were cheered, it was for being born.
      - Rudd's board is lying by the well. It is lovely work, every item valued and carried over, and you have gone down two pages with real pleasure before you know what it is like. It is just how you keep the page at Saltry where the northerners are.
    choices:
      - text: Read it out, so that everyone gets their own things back.
        reply: It takes until midnight. Each line stands up as you say it, and has a face, and an opinion about the churn.
        goto: hf_green

  hf_supper:
    text:
      - You drill all day, and are praised for your posture. After supper the lenders get out their sticks and compare them, like anglers, and the talk comes round to Saltry.
      - hf_pook: The little countess is simple, you know. They keep her in a tower with an abacus. Did you ever see her, being in groceries?
    choices:
      - text: A horrid girl. She once sent back an egg for its shape.
        reply: It is a great success. You had always told these stories with yourself in the right, and it is remarkable how little they need altering.
        goto: hf_supper_bess

  hf_supper_bess:
    text:
      - hf_bess: My Hal's on that causeway, holding a ladder, in all this wet. I don't wish the girl harm. Only it'd be one line of writing, for her, and he could come home.
      - She has been holding her knitting up against your back, to judge the size. She stops, and feels the long hard edge under the cloth.
    choices:
      - text: "[Lie] It is a board. For my spine."
        reply:
          - hf_bess: Mildred had one. You want a proper bonesetter. I'll put a bit by for you, out of my milk.
        goto: hf_drilled
      - text: She is a ward, Bess. She cannot sign anything.
        do: hf_told_bess = true
        reply:
          - Bess is quiet for the length of a row.
          - hf_bess: It must be heavy, being a ward. I'll put an extra inch in across the shoulders.
        goto: hf_drilled

  hf_ward:
    text:
      - He has never been brought one before. You suppose a girl, with a shop, and an uncle who signs for it. The shop is surrounded. What can she do?
      - father_odo: Under twenty-one? Oh, nothing. It's a beautiful piece of law. She can be married, but that's done to her. In contemplation of the court she's a sort of parcel.
    choices:
      - text: Suppose the parcel had walked off with the shop.
        goto: hf_ward_end

  hf_ward_end:
    text:
      - father_odo: Bodily? Oh, I say. Then she could be in the wrong. There's no age limit on that. If she does something bad enough they have to treat her as a person, in order to punish her. I do hope the shop is relieved, my lady. I call everybody that.
    goto: hf_green
