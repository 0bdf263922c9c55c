scenes:
  sa_keep_road:
    branch:
      - if: visited(sa_piers_down)
        goto: sa_keep
      - if: sa_wardens_gone
        goto: sa_keep
      - goto: sa_wardens

  sa_wardens:
    text:
      - The pan wardens have a rope across the street. Their boots are tied on with more of it.
      - warden_hake: Halt. Standing Order Four, nobody passes. I am not at liberty to add that these men have
          had no pay since harvest.
      - if: hero == knight
        first: They are properly spaced, and the spears have been sanded. You have seen the household turn out
          worse on full pay. You would like to tell him so.
    choices:
      - text: Pay them something on account (12 pence)
        if: gold >= 12
        locked: It would take twelve pence.
        do:
          - gold -= 12
          - sa_wardens_gone = true
          - give card_caltrops
        reply:
          - warden_hake: Standing Order Twenty. Men in receipt of pay shall be allowed one hour to spend it.
          - The rope is still falling when the door of the Lick bangs. Hake writes a receipt, issues you a bag
            of caltrops as change, and withdraws to the gate.
        goto: sa_keep
      - text: Put back your hood
        if: hero == countess
        do:
          - sa_wardens_gone = true
          - give card_caltrops
          - gold += 6
        reply:
          - You had prepared some remarks. But the oldest warden says, "She's got thin," in a voice of outrage,
            and then they are all going through their pockets. They have sixpence among them, and a bag of caltrops,
            and it is no use your saying anything.
          - warden_hake: I have no orders covering this. I shall go and stand by the gate.
        goto: sa_keep
      - text: Ask Idony to show her face
        if: hero != countess and trust_idony >= 1
        do:
          - sa_wardens_gone = true
          - give card_caltrops
        reply:
          - idony: I had hoped to come home with a better hat. Very well. For you.
          - She pushes back her hood and asks each man, by name, after his mother. The rope sinks. They give her
            their caltrops to hold, and she gives them to you, and Hake retires in good order to the gate.
        goto: sa_keep
      - text: Go through them
        goto: sa_wardens_fight
      - text: Turn back
        goto: sa_town

  sa_wardens_fight:
    text:
      - warden_hake: Standing Order Five. I am sorry, men.
    battle:
      encounter: pan_wardens
      win: sa_wardens_won
      flee: sa_town

  sa_wardens_won:
    do:
      - sa_wardens_gone = true
      - give card_caltrops
    text:
      - The wardens sit down along the gutter, in order of seniority. They leave you a bag of caltrops that nobody
        had the heart to scatter, the town being barefoot. Hake notes the time and falls back on the gate.
    goto: sa_keep

  sa_keep:
    place: saltry_keep
    travel: true
    text:
      - if: not visited(sa_piers_down)
        first: The keep is grey to the height of a man and white above, where it has been mended with what there
          was. Hake stands before the outer gate. Behind it, somebody drops a pike.
        later: The gate, and Hake.
      - if: visited(sa_piers_down)
        text: Both gates stand open, and hens are going in.
    choices:
      - text: Accept Warden Hake's surrender
        if: visited(sa_piers_down)
        once: true
        reply:
          - warden_hake: My surrender. This copy is yours, this is mine, and this is in case we fall out.
      - text: Speak to Warden Hake
        if: not visited(sa_piers_down) and not visited(sa_hake_yields)
        goto: sa_hake
      - text: Go in to the gatehouse
        if: visited(sa_piers_down) or visited(sa_hake_yields)
        goto: sa_gate_way
      - text: Look for Piers
        if: visited(sa_piers_down) and piers_steward
        once: true
        reply:
          - He is in the counting room in a nightshirt, with orders not to get out of bed.
          - piers: I slept the clock round. I can't recommend it; one wakes up able to think. Your paymaster sent
              me a pot of liniment for the bruises. What does he want? He has had the signature.
      - text: Climb to the room with the smoking chimney
        if: visited(sa_piers_down) and not visited(sa_nursery)
        call: sa_nursery
      - text: Find the other two
        if: visited(sa_piers_down)
        goto: sa_others
      - text: Go up on the roof, alone
        if: visited(sa_piers_down) and hero == knight and not visited(sa_leads)
        goto: sa_leads
      - text: Go to the gate, where the town is waiting
        if: visited(sa_piers_down) and hero == countess and not visited(sa_audience)
        goto: sa_audience
      - text: Walk down to the sheds built for the pledged
        if: visited(sa_piers_down) and hero == yeoman and not visited(sa_salting)
        goto: sa_salting
      - text: Down to Pantown
        goto: sa_town

  sa_hake:
    text:
      - speaker: warden_hake
        first: I have been summoned to open this gate in the name of the Captain, the People and Saint Osyth.
          Standing Order One says that it shall be opened to any person who asks properly. I am not at liberty
          to say that I have been waiting since October.
        later: Standing Order One remains in force.
      - Open the gate, you say, and he leans a little forward, as if there might be one word more.
    riddle:
      answers:
        - please
        - if you please
        - open the gate please
        - please open the gate
        - pretty please
        - open please
        - please open
        - please open it
        - please let us in
        - please let me in
        - would you please open the gate
        - will you please open the gate
        - could you please open the gate
        - say please
        - prithee
      hints:
        - Dame Orabel brought him up. She would ask you what we say.
        - It is what a child must say to get the jam.
      right: sa_hake_yields
      wrong: sa_hake_no
      leave: sa_keep

  sa_hake_no:
    text:
      - warden_hake: That has been tried. I am not at liberty to direct you to the old lady in the street.
    goto: sa_keep

  sa_hake_yields:
    do: gold += 8
    text:
      - His chin trembles.
      - warden_hake: Certainly. Not at all. It is no trouble.
      - He has kept the key oiled. He also hands over eightpence, lodged by the founder for the first civil visitor,
        and sends word round the walls that he has been asked nicely. Here and there a crossbow is unwound.
      - if: hero == knight
        text: As you pass he asks, one doorkeeper to another, whether he has done right. You say that you never
          once opened a door because you wanted to, and could not tell him. He says it is a draughty sort of
          feeling.
      - warden_hake: The inner gate is held by the town levy. They are not under my orders. They are mostly under
          seventeen.
    goto: sa_gate_way

  sa_gate_way:
    branch:
      - if: visited(sa_piers_down) or sa_levy_passed
        goto: sa_gatehouse
      - goto: sa_levy

  sa_levy:
    text:
      - A row of pikes wavers across the inner arch, with ranks of hired men behind to keep it there.
      - davy: Halt! Who goes there? Is it Monday?
      - if: hero == yeoman
        first: The one talking has his helmet tied on with a stocking. He is about Annot's age, and stands as she
          does when she has been told to hold something and not to read it.
    choices:
      - text: Hold up the dinner basket
        if: sa_baskets
        locked: The pan-master might know what gets past these boys.
        do: sa_levy_passed = true
        reply:
          - davy: Is that our mam's? Has she put the crust in?
          - Behind you come all the mothers who have seen the outer gate open. The line of pikes is leaned against
            the wall, one at a time, and told to stand still while its face is wiped. The crossbowmen are given
            a dumpling each.
        goto: sa_gatehouse
      - text: Force the arch
        goto: sa_levy_fight
      - text: Draw back
        goto: sa_keep

  sa_levy_fight:
    text:
      - if: hero == knight
        text: You have trained boys like these. They will kneel if they are given a moment to think of it.
      - if: hero == countess
        text: You have handed every one of them an apple at Christmas. They will kneel, if you give them time.
      - if: hero == yeoman
        text: It would be like shooting calves. They'll drop to their knees if you let them, and you had better
          be looking.
    battle:
      encounter: gatehouse_levy
      win: sa_levy_count
      flee: sa_keep
      report:
        levies_spared: sa_spared

  sa_levy_count:
    do: sa_levy_passed = true
    branch:
      - if: sa_spared >= 4
        goto: sa_levy_kind
      - goto: sa_levy_hard

  sa_levy_kind:
    do: sa_spared = 0
    text:
      - The boys get up off their knees and feel themselves over. One of them thanks you, and is told by the others
        that you don't.
    goto: sa_gatehouse

  sa_levy_hard:
    do:
      - sa_spared = 0
      - sa_levy_bled = true
      - sa_davy = hurt
    text:
      - It does not take long. The mothers come up with a door and carry them down on it, in turns. The one who
        asked if it was Monday has his arm bent in a new place, and keeps saying that his dad will go spare.
    goto: sa_gatehouse

  sa_gatehouse:
    text:
      - first: The guardroom smells of feet. The levy have been using a small corded box to eat off.
        later: The guardroom.
      - if: sa_davy == posted
        speaker: davy
        first: Halt. Sorry. Is it true they pour things on you? Or is that us? I was sick in the night, thinking about it. You've not seen my dad, have you? Number one
          pan? Don't say I asked.
    choices:
      - text: Take Dame Orabel's box
        once: true
        do: give sa_box
        reply:
          - It is labelled ORABEL, HER BOX, PUT IT DOWN.
      - text: Davy, your father wants you home.
        if: sa_davy == posted and sa_baskets
        once: true
        reply:
          - davy: Say it louder, there's a lad on the roof didn't hear. I'm not being fetched. I'd sooner have
              the ladders.
      - text: I need an armed escort to number one pan.
        if: sa_davy == posted and sa_baskets
        do: sa_davy = home
        reply:
          - davy: What, official? Through the street?
          - He marches you there with the pike at the slope, and reports to his father that he has orders to remain
            and guard the pails. Col says, "Best had, then," and has to go and see to something behind the pan.
            You walk back up.
      - text: Show Davy how to hold that pike
        if: hero == knight and sa_davy == posted
        once: true
        do: give salve
        reply:
          - He has it like a hay fork. You move his left hand and kick his back foot out, and there for a moment
            is a soldier, whom somebody will be entitled to kill.
          - 'So you teach him the rest, which you have never taught anyone: how to drop it so that the other man
            sees it drop, and where to put his hands. You make him do it six times.'
          - davy: Is that in the drill, sir? I've two cousins in the king's guard and they never said.
          - It is now, you tell him. He gives you his mam's goose grease.
      - text: Ask Davy what he will do now
        if: visited(sa_piers_down) and sa_davy == posted and not visited(sa_cousins)
        call: sa_cousins
      - text: Go up into the keep
        if: not visited(sa_piers_down)
        goto: sa_landing
      - text: Go back out
        goto: sa_keep

  sa_cousins:
    text:
      - davy: Write to my cousins in the king's guard. I'm putting that you could've gone through us and you
          never. How do you spell {hero}?
      - if: hero == yeoman
        text: You say that you would be interested to know.
    return: true
