vars:
  hf_bed_taken:
    start: false
    help: Wat helped the bailiff to take old Simkin's bed.
  hf_sent_home:
    start: false
    help: Wat sent fourpence home by Tripp's rider.
  hf_first_letter:
    start: false
    help: Mab has shown Wat the letter G.

scenes:
  hf_notice:
    text:
      - It has a red seal with a chip out of it. You noticed because there is one just the same on the door at home, the one that set Annot off. Only this is a short paper, and that went down nearly to the step, in two columns, like a list.
      - mab: Course I can. It says, Dear everybody. I have got your sheep. Love from the king.
      - You ask what it would be if it were longer, with a lot of short lines.
      - mab: Names. Short lines is always names.
    choices:
      - text: They'd not put up the names of hens.
        reply:
          - mab: I would.
          - That is true, and Tib does name them. It is a weight off your mind. You notice that you go on thinking about it, the way you keep testing a tooth that has stopped hurting.
        goto: hf_mab
      - text: What would Garlick look like? I knew a man called that.
        do: hf_first_letter = true
        reply:
          - mab: I only do the fronts. It starts with this one.
          - She draws it in the snow, a sickle with a shelf in it. You have seen that lately. You saw it on the church door at home, three times running, one under another.
          - Well, a lot of things must start with it. Geese.
        goto: hf_mab

  hf_day_work:
    text:
      - The bailiff says that it is fourpence for an hour, and you need only stand behind him looking like that. You take no sides, so you go.
      - It is the end cottage. An old man called Simkin lent the king seven shillings, and they have come for the bed. He is in it. He asks if they could come back on Friday, when he expects to have finished with it.
      - The bailiff looks round at you, for the effect that he has paid for.
    choices:
      - text: Earn the fourpence. Lift the old man out, gently.
        do: [gold += 4, hf_bed_taken = true]
        reply:
          - You put him by the hearth in your father's other shirt. He says that you have good hands and asks if you do this for a living. You say only winters.
          - It is honest money. You keep it in a different pocket from the rest.
        goto: hf_tup
      - text: That bed's got the creeping worm. It'll be all through your cart.
        do: give cheese
        reply:
          - There is no such thing, but you describe it. By the time you get to what it does to wheels, the bailiff is in the lane, brushing his sleeves. He does not pay.
          - Simkin tells you to feel under the bolster, where there is a cheese that he had been saving for the wake. You explain that you were not taking sides. He says no, he could see that.
        goto: hf_tup

  hf_own_bounty:
    text:
      - The parish gives eightpence for a wolf's ears. You take them off, and sit down in the lee of the wall, with the dog's heart going against your ribs like a mill.
      - Twelve days, and nobody told her to. She could have gone down any night and been fed. She just put the young ones behind her and stood in the gap, and looked as if it were all perfectly ordinary.
      - It puts you in mind of somebody with a muck fork. You cannot think why.
    choices:
      - text: Claim the eightpence. It's for home.
        do: gold += 8
        reply: The warden's box is by the stile, and pays on trust. You get out the having onion and have it for a bit, and put it back.
        goto: hf_folds
      - text: Claim it, and leave half for hay for the lambs.
        do: [gold += 4, health = max_health]
        reply: The warden's boy brings up the hay, and his mother sends a can of broth for the fool who paid for it. You drink it to the bottom. Tib would skin you.
        goto: hf_folds

  hf_evening_yeoman:
    text:
      - That night there is a fire on the green, and people keep giving you the best bit of things. You tell them that it was only wages. They say yes, yes, and give you another.
      - You end up on a wall beside a bailiff called Alan, who is out of work and bears no grudge. He says that it could be worse. His brother has been sent north, with a different lot, counting. No sheep, he says. They just go to each house and count, and see your teeth.
    choices:
      - text: Hens haven't got teeth.
        do: give ale
        reply: Alan agrees that they have not. He waits to see if there is more. You say that it will be the crown farms, further over, poor devils, and he says very likely, and gives you the rest of his ale. The wind has gone round to the north. You sit with your back to it.
        goto: hf_green
      - text: Go and see if there's any more of that mutton.
        do: give bread
        reply: There is only bread, but you stay by the pot, where it is noisy. Later you count your money, and work out how soon you could send some home, and then count it again, though you have never been wrong.
        goto: hf_green

  hf_old_hands:
    text:
      - Every army has a fire where the real soldiers sit, and you walk round this one twice looking for it. You find a cooper, two widows and an alderman. In the end you find one other hired man, a cook called Sprat, who was at the same siege as you once, on the other side.
      - He says that he does not like it. Paid Fridays. Boots when you ask. No one flogged. He has been thirty years in the trade, and the only beast he ever saw kept so well was a pig.
      - He has a bet on with himself, he says, about what is in the arms wagon. He has never dared look.
    choices:
      - text: Have a look in the arms wagon.
        do: gold += 5
        reply:
          - Six spears, for drill. Under those it is parchment, right down to the axle, and a barrel of ink.
          - Sprat had bet on turnips, and pays you the fivepence, since he cannot pay himself. He asks what sort of army needs more ink than arrows. You say one that means to keep its wages straight.
        goto: hf_send_home
      - text: Never look in a wagon that's paying you.
        do: give cheese
        reply:
          - Sprat says that is sound, and that he had a friend who looked in a wagon. He cuts you a piece off the officers' cheese. There are no officers, so it has been building up.
        goto: hf_send_home

  hf_send_home:
    text:
      - On the way back you pass the pay table, and ask whether a man could send a bit home.
      - tripp: To Nether Clough? Of course. We've a rider going north most weeks. Isabel and Agnes, isn't it?
      - Nobody has called Tib and Annot that since the font.
      - if: ye_close
        text: You told him north, and no more. You are nearly sure. But you do run on when you have been fed.
      - if: not ye_close
        text: You gave him the parish, and you suppose that the rest slipped out with it.
    choices:
      - text: Send fourpence. Say it's for the hens.
        if: gold >= 4
        locked: You have not got fourpence.
        do: [gold -= 4, give salve, hf_sent_home = true]
        reply:
          - He wraps it up. You see him put in a shilling of his own, when he thinks that you are looking at the mule, and then, after a moment, another.
          - tripp: Carriage is free. And take this for your drawing fingers. You'll get me a good lot of names, won't you? It really would be the best thing that you could do for them.
        goto: hf_camp
      - text: I'll keep it by me, and take it home in a lump.
        reply:
          - tripp: At Lady Day. Yes. That'll be nice.
          - He rules a line, and then rules it again, so that it is rather thick.
          - tripp: Get me a good lot of names, Master Leek. Think of it as being for them.
        goto: hf_camp

  hf_cradle:
    text:
      - He gets you round the back of the barn by a series of nods. Under the straw is a cradle, twenty years old and never used, with a rocker off. The bailiffs have had his glue.
      - dunstan: It's only that, if a person had a bit of good waxed, and Ede wasn't to, because she thinks I don't...
      - You wait. It turns out that if nobody finishes them for him, they just stay like that.
      - You know this pattern. Annot had one. Your mother lasted four days after her, and Tib, who was sixteen, got up from the burying and asked who had let the fire out. You were put to rock. You did it with your foot, for a year, while you learnt to fletch, and to this day your leg goes when you make an arrow.
    choices:
      - text: Here, have a bowstring. I've spares.
        do: give ale
        reply: You slip one out of the pay paper, keeping the writing to your chest, and whip the rocker on as you would a split stave. It will see out six children. Dunstan tries to say something, and in the end goes and gets you a bottle.
        goto: hf_cradle_end
      - text: You want a peg in that. Hold it steady.
        do: [health -= 2, give cheese]
        reply: You whittle one from a hurdle, and he holds it steady, and hits your thumb. Neither of you can shout, because of Ede. You walk round the barn together in silence until it goes off, and he gives you the cheese out of his hat.
        goto: hf_cradle_end

  hf_cradle_end:
    text:
      - He sets it going with one finger, and you both watch it.
      - dunstan: And it'll be born free, that's the, whatever else. Not like those poor souls up in the, where you...
      - He stops, and this time it seems to be on purpose. You tell him that the Garlicks have their own land. He says that he's sure, he's sure, and puts the straw back.
    goto: hf_people

extend:
  hf_moulds:
    - text: The farmer keeps jerking his head at the barn. Go and see.
      if: hero == yeoman and not visited(hf_cradle) and not visited(hf_won)
      goto: hf_cradle
  hf_camp:
    - text: Find where the real soldiers sit.
      if: hero == yeoman and not visited(hf_old_hands)
      goto: hf_old_hands
