# Each hero hears what is wrong in Hungerfold from a different villager, and meets them again on the way out.
vars:
  hf_obliged:
    start: false
    help: The hero gave the first villager they met what that villager hoped for.

scenes:
  hf_first_met:
    branch:
      - {if: hero == knight, goto: hf_doorway}
      - {if: hero == countess, goto: hf_trough}
      - goto: hf_shepherd

  hf_doorway:
    text:
      - The first house has no door. A woman sits in the gap with a bread knife.
      - hf_doorless: The Distrainer had it. We lent the king our corn, so we'd nothing for the tax, and he won't take the king's own tally sticks. He's got every sheep we own in the Crown Pound. I've three children in there and I've not lain down since Sunday.
    choices:
      - text: Go to bed, mistress. I will be the door.
        do: [hf_obliged = true, health -= 5]
        reply: You stand for three hours with the thatch dripping down your neck. You have not been so comfortable since the chest.
        goto: hf_green
      - text: Put a hurdle across, and hang a pan on it.
        reply:
          - hf_doorless: You know a lot about getting into houses, for a carter.
          - '"It is a sideline."'
        goto: hf_green

  hf_trough:
    text:
      - A woman is breaking the ice on a trough, with nothing to water.
      - hf_alice: The Distrainer's got them, in the Crown Pound. We lent the king our corn, so we'd nothing for the tax. But I'll be all right. My husband left me a tally for twenty-one pounds. Feel, you look educated.
      - One cut, a little finger wide. The twenty is a knot.
    choices:
      - text: That is a knot. I am sorry. It is one pound.
        reply:
          - She feels it for herself, several times.
          - hf_alice: I did wonder where he'd got twenty pounds' worth of anything.
        goto: hf_green
      - text: "[Lie] Twenty-one. Keep it dry."
        do: hf_obliged = true
        reply: So this is what it is not to have the heart. Uncle Piers kept it up for years, and you wonder what else he has been counting for you.
        goto: hf_green

  hf_shepherd:
    text:
      - An old man points with his chin at a high wall across the south road.
      - hf_old_shepherd: In the Crown Pound, all of them. We lent the king our corn, so we'd nothing for the tax, and the Distrainer won't take tally sticks. My old ewe's used to a lick of salt of a morning. I can't throw that far.
      - He is looking at your bow.
    choices:
      - text: Tie it on. What does she look like?
        do: hf_obliged = true
        reply:
          - hf_old_shepherd: Like a sheep, but sarcastic.
          - You give it plenty of sky. A long way off a dry voice says, "Item, one arrow, salted." It is not taking sides. It is only delivering.
        goto: hf_green
      - text: That's the king's wall, and I'm only here for my dinner.
        reply: He nods. When you look back he has got the salt out again and is judging the distance.
        goto: hf_green

  hf_goodbye:
    branch:
      - {if: hero == knight, goto: hf_goodbye_knight}
      - {if: hero == countess, goto: hf_goodbye_countess}
      - goto: hf_goodbye_yeoman

  hf_goodbye_knight:
    text:
      - The woman with the bread knife is going through a stack of doors for hers. You take the other end.
      - if: hf_obliged
        hf_doorless: My youngest liked the other door better. It said good afternoon.
      - if: not hf_obliged
        hf_doorless: That pan went off on Tuesday. I laid out a bailiff with it, and I've slept beautifully since.
      - if: not visited(hf_round)
        hf_doorless: They had the sticks out of five more houses this week. It only wanted one man awake.
      - hf_doorless: If you're ever carting the king's way, tell him I'd have given him the door if he'd asked.
    choices:
      - {text: "Repeat it back, to be sure of the wording.", goto: hf_farewell}

  hf_goodbye_countess:
    text:
      - The woman from the trough is in the empty pound, picking wool off the wall.
      - if: hf_obliged
        hf_alice: I've ordered his headstone, with a lamb on. Three pounds, at Lady Day. I told the mason a lady in groceries had been over the figures.
      - if: not hf_obliged
        hf_alice: I've stopped the headstone, and put my girl to service at Thorn. It's as well I knew in time.
      - if: not visited(hf_slate)
        hf_alice: And it's the Factor we owe for our groceries now. He's bought Gammage's slate off him, and added it up right.
      - You have always liked figures for being the same whoever they happened to.
    choices:
      - {text: Cross to the far gate., goto: hf_farewell}

  hf_goodbye_yeoman:
    text:
      - The old shepherd is in the pound with a ewe who looks as if she has heard it all before. {hf_obliged ? | His arm is in a sling; he got the salt over on the ninth try.}
      - if: hf_obliged
        hf_old_shepherd: Here's your arrow. Rudd went round all six hundred with that salt till he found which one expected it.
      - if: hf_bed_taken or not visited(hf_day_work)
        hf_old_shepherd: Old Simkin in the end cottage died Friday. They'd had his bed, so it was on the floor.
      - if: visited(hf_day_work) and not hf_bed_taken
        hf_old_shepherd: Old Simkin died Friday, in his bed. He asked to be remembered to the worm.
      - hf_old_shepherd: It began with counting, here. Who've you got at home to stand in the gate?
    choices:
      - {text: "My sisters. They're big strong girls.", goto: hf_farewell}
