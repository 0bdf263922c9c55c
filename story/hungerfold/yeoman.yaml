vars:
  hf_bed_taken:
    start: false
    help: Old Simkin's bed was taken while Wat stood by.
  hf_first_letter:
    start: false
    help: Mab has shown Wat the letter G.

scenes:
  hf_notice:
    text:
      - It has a red seal with a chip out of it, like the one at home that set Annot off. Only that one went down nearly to the step, in short lines.
      - mab: Course I can. It says, Dear everybody. I have got your sheep. Love from the king. If it's short lines it's names. Short lines is always names.
    choices:
      - text: They'd not put up the names of hens.
        reply:
          - mab: I would.
          - That is true, and Tib does name them. You keep testing it, like a tooth that has stopped hurting.
        goto: hf_mab
      - text: What would Garlick look like? I knew a man called that.
        do: hf_first_letter = true
        reply:
          - mab: I only do the fronts.
          - She draws a sickle with a shelf in it. You saw that on the church door at home, three times running. Well, a lot of things must start with it. Geese.
        goto: hf_mab

  hf_day_work:
    place: fold_green
    text:
      - It is fourpence, and you need only stand behind the bailiff looking like that. Last on his round is the end cottage. Old Simkin lent the king seven shillings, and they have come for the bed. He is in it.
      - hf_simkin: Could you come back Friday? I expect to have finished with it.
      - The bailiff looks round at you, for the effect that he has paid for.
    choices:
      - text: Earn the fourpence. Lift the old man out, gently.
        do: [gold += 4, hf_bed_taken = true]
        reply:
          - hf_simkin: You've good hands. Do you do this for a living?
          - '"Only winters." It is honest money. You keep it in a different pocket from the rest.'
        goto: hf_green
      - text: "[Lie] That bed's got the creeping worm. Look, there's the holes."
        test: min(accuracy, 13) + random(1, 12) >= 16
        pass: hf_worm
        fail: hf_worm_doubted
      - text: Sit down on the bed yourself, and stay sat.
        test: min(defence, 10) + random(1, 12) >= 13
        pass:
          do: health -= 4
          text: He hits you until his arm is tired. "It's the worm," you tell him. "Takes you in the legs." At dusk he writes the bed down as a fixture.
          goto: hf_green
        fail: hf_worm_doubted

  hf_worm:
    text:
      - You have been making them behind your back, with an arrow. By the time you get to what it does to cartwheels, the bailiff is in the lane, brushing his sleeves. He does not pay.
      - '"I wasn''t taking sides," you say.'
      - hf_simkin: No. I could see that.
    choices:
      - {text: Tuck him in., goto: hf_green}

  hf_worm_doubted:
    do: [hf_bed_taken = true, health -= 8]
    text:
      - The bailiff was a joiner, and has a joiner's forearm. He tips the bed, and you and Simkin come out of it together.
      - hf_simkin: Never mind, lad. It's a good floor. I laid it.
      - You give him your father's other shirt to lie on. Tib will ask after that shirt.
    choices:
      - {text: Bank up his fire and go., goto: hf_green}

  hf_own_bounty:
    do: gold += 2
    text:
      - The parish gives twopence for a wolf's ears. You sit down under the wall, with the dog's heart going against your ribs like a mill.
      - She could have gone down any night and been fed. She just put the young ones behind her and stood in the gap. It puts you in mind of a woman with a muck fork.
    choices:
      - text: Get out the having onion, and have it for a bit.
        goto: hf_folds

  hf_evening_yeoman:
    place: fold_green
    text:
      - That night people keep giving you the best bit of things. You end up on a wall beside Alan the bailiff, who bears no grudge.
      - '"Could be worse. My brother''s been sent north, counting. No sheep. They just go to each house and see your teeth."'
    choices:
      - text: Hens haven't got teeth.
        reply: Alan waits to see if there is more. The wind has gone round to the north, and you sit with your back to it.
        goto: hf_green

  hf_old_hands:
    text:
      - After drill you look for the fire where the real soldiers sit. It is one cook, who was at the same siege as you once, on the other side.
      - hf_sprat: I don't like it. Paid Fridays. Boots when you ask. Thirty years in the trade, and the only beast I ever saw kept so well was a pig. I've never dared look in the arms wagon.
    choices:
      - text: Have a look in the arms wagon.
        reply:
          - Six spears, for drill. Under those it is parchment, right down to the axle, and a barrel of ink.
          - hf_sprat: What sort of army needs more ink than arrows?
        goto: hf_send_home
      - text: Never look in a wagon that's paying you.
        goto: hf_drilled

  hf_send_home:
    text:
      - tripp: Looking for something, Master Leek? It's only stationery. How are Isabel and Agnes?
      - Tib and Annot have not been called that since the font. {ye_close ? You told him north, and no more. You are nearly sure. | You gave him the parish, and you suppose that the rest slipped out with it.}
      - tripp: Get me a good lot of names, won't you? It really would be the best thing you could do for them.
    choices:
      - {text: Lace up the wagon and go to bed., goto: hf_drilled}

  hf_cradle:
    text:
      - Under the straw is a cradle, twenty years old and never used, with a rocker off.
      - dunstan: It's only that, if a person had a bit of good waxed, and Ede wasn't to, because she thinks I don't...
      - Annot had this pattern. Your mother lasted four days after her, and you were put to rock. To this day your leg goes when you make an arrow.
    choices:
      - text: Here, have a bowstring. I've spares.
        goto: hf_cradle_end

  hf_cradle_end:
    text:
      - He sets it going with one finger, and you both watch it.
      - dunstan: And it'll be born free, that's the, whatever else. Not like those poor souls up in the, where you...
      - He stops, and this time it seems to be on purpose.
    goto: hf_moulds
