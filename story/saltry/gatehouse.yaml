# The way up to Piers. The day is paid at `sa_keep`, and there is no turning back.
scenes:
  sa_keep:
    place: saltry_keep
    text:
      - if: not visited(sa_piers_down) and not guessed
        text: The keep is grey to the height of a man and white above, where it has been mended with what there was. Once you go in, the siege ends one way or another, and whatever is undone stays so.
      - if: not visited(sa_piers_down) and guessed
        text: Piers is behind that patched wall, and as long as he stays there he cannot be hanged. But the town cannot eat until you have got him out. Once you go in, whatever is undone stays so.
      - {if: visited(sa_piers_down), text: "Both gates stand open."}
    choices:
      - {text: Go in by the street and the gates. (a day), if: not visited(sa_piers_down), do: days -= 1, goto: sa_keep_road}
      - {text: Go in by the third paddle of the Brine Gate. (a day), if: sa_culvert and not visited(sa_piers_down), do: days -= 1, goto: sa_drain}
      - {text: Find the other two., if: visited(sa_piers_down), goto: sa_others}
      - {text: "Go up on the roof, alone.", if: visited(sa_piers_down) and hero == knight and not visited(sa_leads), goto: sa_leads}
      - {text: "Go to the gate, where the town is waiting.", if: visited(sa_piers_down) and hero == countess and not visited(sa_audience), goto: sa_audience}
      - {text: Walk down to the sheds built for the pledged., if: visited(sa_piers_down) and hero == yeoman and not visited(sa_salting), goto: sa_salting}
      - {text: Ask Davy Brannock what he is writing., if: levy_spared and sa_baskets and not visited(sa_cousins), call: sa_cousins}
      - {text: Go down to Pantown., goto: sa_town}
      - {text: Take the roll over to Master Tripp., if: visited(sa_piers_down), goto: sa_tripp_last}

  sa_keep_road:
    branch:
      - {if: not sa_wardens_gone, goto: sa_wardens}
      - {if: not visited(sa_hake_yields), goto: sa_hake}
      - {goto: sa_gate_way}

  sa_wardens:
    text:
      - The pan wardens have a rope across the street. Their boots are tied on with more of it.
      - warden_hake: Halt. Standing Order Four, none shall pass. Standing Order Twelve, wardens shall be paid monthly. Last observed at harvest.
    choices:
      - {text: "{hero == knight ? Let Blount stand them easy. | Let Bet and the women go first.}", if: sa_escort, reply: "The rope is lowered, and then held down for you to step over.", goto: sa_wardens_past}
      - text: Pay them something on account. (12 pence)
        if: gold >= 12
        locked: It would take twelve pence.
        do: gold -= 12
        reply:
          - warden_hake: Standing Order Twenty. Men in receipt of pay shall be allowed one hour to spend it.
        goto: sa_wardens_past
      - text: "{hero == countess ? Put back your hood. | Ask Idony to show her face.}"
        if: (hero == countess and sa_war_plan != boats) or (hero != countess and trust_idony >= 2)
        reply: '"She''s got thin," says the oldest warden, in a voice of outrage. They go through their pockets for something to give her, and the rope is forgotten.'
        goto: sa_wardens_past
      - text: Take hold of the rope and pull.
        test: min(strength, 13) + random(1, 12) >= 16
        pass: {text: "There are twenty on the other end, and they have had a slice a day since Advent. You feel ashamed of how easily they come.", goto: sa_wardens_past}
        fail: {do: health -= 8, text: "You pull magnificently. They let go.", goto: sa_wardens_fight}
      - {text: Go through them., goto: sa_wardens_fight}

  sa_wardens_fight:
    text:
      - warden_hake: Standing Order Five. I am sorry, men.
    battle: {encounter: pan_wardens, win: sa_wardens_won, lose: sa_wardens_lost}

  sa_wardens_won:
    do: give card_caltrops
    text: The wardens sit down along the gutter, in order of seniority. You take a bag of caltrops that they had not the heart to scatter, the town being barefoot.
    goto: sa_wardens_past

  sa_wardens_lost:
    do: [gold = 0, "health = max(health, max_health / 2 + 1)"]
    text:
      - warden_hake: Standing Order Thirty. The goods of a prisoner go to arrears of pay.
      - He empties your purse on the cobbles and deals it out, to the last farthing. The men go off to look for something to spend it on. There is then no guard to hold you, and he writes himself up for it.
    goto: sa_wardens_past

  sa_wardens_past:
    do: sa_wardens_gone = true
    goto: sa_keep_road

  sa_hake:
    text:
      - Warden Hake has fallen back on the outer gate.
      - if: sa_war_plan != boats and sa_war_plan != gate
        warden_hake: I have been summoned to open this in the name of the Captain, the People and Saint Osyth. Standing Order One says it shall be opened to any person who asks properly. I have been here since October.
      - if: sa_war_plan == boats
        warden_hake: Excuse my sitting down. It is the boats. Standing Order One says that this gate shall be opened to any person who asks properly, and I have been summoned in the name of the Captain, the People and Saint Osyth. I should so like to go home.
      - if: sa_war_plan != boats and sa_war_plan == gate
        warden_hake: I understand that it is to be my gate, on Monday. There is no need. Under Standing Order One it opens to any person who asks properly. I have had heralds here since October, and not one was brought up right.
      - '"Open the gate," you say. He leans a little forward, as if there might be one word more.'
    riddle:
      answers: [please, if you please, open the gate please, please open the gate, pretty please, open please, please open, please open it, please let us in, please let me in, would you please open the gate, will you please open the gate, could you please open the gate, say please, prithee]
      hints:
        - Dame Orabel brought him up. She would ask you what we say.
        - It is what a child must say to get the jam.
      right: sa_hake_yields
      wrong: sa_hake_no
      leave: sa_hake_no

  sa_hake_no:
    do: health -= 6
    text:
      - warden_hake: That has been tried.
      - You go over the wall instead, by a patch that comes away in your hands. He rings the alarm, sadly, and every crossbow in the keep is wound.
    goto: sa_gate_way

  sa_hake_yields:
    text:
      - warden_hake: Certainly. Not at all. It is no trouble.
      - He has kept the key oiled. Word goes round the walls that he has been asked nicely, and here and there a crossbow is unwound.
      - {if: hero == knight, text: "He asks, one doorkeeper to another, if he has done right. You never once opened a door because you wanted to, and cannot tell him."}
    goto: sa_gate_way

  sa_gate_way:
    branch:
      - {if: sa_levy_passed, goto: sa_landing}
      - {goto: sa_levy}

  sa_levy:
    text:
      - The town levy holds the inner arch, with hired men behind to keep it there. It is mostly under seventeen.
      - {if: sa_davy == posted, davy: "Halt! Is it Monday?"}
    choices:
      - text: "{sa_baskets ? Hold up the Brannocks' dinner basket. | Let your escort speak to them.}"
        if: sa_baskets or sa_escort
        do: sa_levy_passed = true
        reply: The mothers have come up behind you. One at a time the pikes are leaned against the wall, and their owners told to stand still while their faces are wiped.
        goto: sa_landing
      - text: Duck under the pikes before they can agree to lower them.
        test: min(speed, 12) + random(1, 12) >= 15
        pass: {do: sa_levy_passed = true, text: "They all turn to follow you, holding sixteen feet of ash apiece, in an arch. They will be some time.", goto: sa_landing}
        fail: sa_levy_lost
      - text: Walk slowly on to the points, with your hands open.
        test: min(defence, 12) + random(1, 12) >= 15
        pass: {do: sa_levy_passed = true, text: "One goes through your coat and a little way into you. You keep walking. The boy on the other end drops it and is sick, and the rest make room for him.", goto: sa_landing}
        fail: sa_levy_lost
      - {text: Force the arch., goto: sa_levy_fight}

  sa_levy_fight:
    text:
      - {if: hero == knight, text: "You have trained boys like these. They will kneel if they are given a moment to think of it."}
      - {if: hero == countess, text: "You have handed every one of them an apple at Christmas. They will kneel, if you give them time."}
      - {if: hero == yeoman, text: "It would be like shooting calves. They'll drop to their knees if you let them, and you had better be looking."}
    battle: {encounter: gatehouse_levy, win: sa_levy_count, lose: sa_levy_lost, report: {levies_spared: sa_spared}}

  sa_levy_count:
    do: sa_levy_passed = true
    branch:
      - if: sa_spared >= 4
        goto: sa_levy_kind
      - goto: sa_levy_hard

  sa_levy_kind:
    do: sa_spared = 0
    text: The boys get up off their knees and feel themselves over. One of them thanks you, and is told by the others that you don't.
    goto: sa_landing

  sa_levy_hard:
    do: [sa_spared = 0, sa_levy_bled = true, {if: sa_davy == posted, do: sa_davy = hurt}]
    text:
      - It does not take long. The mothers come up with a door and carry them down on it, in turns.
      - {if: sa_davy == hurt, text: "The one who asked if it was Monday has his arm bent in a new place, and keeps saying that his dad will go spare."}
    goto: sa_landing

  sa_levy_lost:
    do: [sa_levy_passed = true, max_health -= 4, "health = max(health, max_health / 2 + 1)"]
    text:
      - The smallest shuts his eyes and pushes. It goes into your thigh as far as the rivet, and you will feel it on stairs for life.
      - He had not known that it would go in. They tie you up with their stockings, all crying, and carry you inside to find a grown-up.
    goto: sa_landing

  sa_cousins:
    text:
      - davy: It's to my cousins in the king's guard. I'm putting that you could've gone through us and you never. How do you spell {hero}?
      - {if: hero == yeoman, text: "You would be interested to know."}
    return: true
