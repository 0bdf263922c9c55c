vars:
  eb_alis_loaf:
    start: false
    help: The hero gave Alis a loaf.
  eb_part:
    start: guest
    words: [guest, knowing, after]
    help: Before the night in the scriptorium, after it, and after the Cellarer.

scenes:
  eb_arrive:
    place: abbey_gate
    do: dice_rounds = 0
    text:
      - The roll is full and Master Tripp has it. He said that every promise would be kept at the abbey, on the fifteenth of March, and here the three of you are, walking a little apart.
      - if: hero != knight and great_tally == hamon
        text: Hamon carries the Saltry tally at the slope, like a halberd.
      - if: hero != yeoman and great_tally == wat
        text: Wat has the Saltry tally in his quiver, and sleeps on it.
      - if: hero != countess and great_tally == idony
        text: Idony wears the Saltry tally where people can see it.
      - A thin monk with chaff in his eyebrows has the gate open before you can knock.
      - cellarer: Sir Hamon. My lady. Master Garlick. I had you down for four o'clock, and you've been quick. I'm Brother Anselm, the cellarer. Do come in out of the wind.
    choices:
      - text: Master Tripp said that promises are kept here.
        reply:
          - cellarer: And so they are. There's twenty pence each to be going on with, and the rest on the twenty-sixth. You have only to stay and be comfortable.
        do: gold += 20
        goto: eb_locked_in
      - text: We have walked from Saltry. Is there dinner?
        reply:
          - cellarer: There's a cheese. And twenty pence each, and the rest on the twenty-sixth. I worked out what you'd have eaten on the road, and I'm afraid that it wasn't enough.
        do: [gold += 20, give cheese]
        goto: eb_locked_in

  eb_locked_in:
    text:
      - You point out that Lady Day is the twenty-fifth. Everybody who signed will be at the Chequer, asking the king for their money, and you will have missed it.
      - cellarer: Yes. You've done so much, we thought that you might be spared the crowds. One winter, and three hundred names, and every one of them willing. I never thought that it could be done by kindness.
      - He locks the gate behind you, on account of the draught.
    choices:
      - {text: Note where he keeps the key., if: hero == knight, goto: eb_kn_cell}
      - {text: Follow him in., if: hero == countess, goto: eb_co_books}
      - {text: Catch his sleeve., if: hero == yeoman, goto: eb_ye_rows}

  eb_gate:
    place: abbey_gate
    travel: true
    text:
      - if: eb_part == guest
        first: The gate has a dole hatch in it, worn pale by three years of wrists. Inside, under the arch, the people who have nowhere else to queue have been let in to do it out of the rain.
        later: The queue under the arch has not moved. It does not expect to.
      - if: eb_part == knowing
        text: The gate is still locked. The queue makes room for you, as it would for anyone who looked like that. The key is in the great barn, on the Cellarer's hip.
      - if: eb_part == after
        text: The gate stands open, with a brick against it. The Chequer is seven days south.
    choices:
      - {text: Talk to the monk with the bell., goto: eb_giles}
      - {text: Talk to the woman from the north., goto: eb_alis}
      - text: That man on the bench is the Distrainer.
        if: eb_part == guest and not visited(eb_rudd)
        goto: eb_rudd
      - text: The king's couriers are saddling. Stop them.
        if: eb_part == knowing and not visited(eb_couriers_gone)
        goto: eb_couriers
      - {text: Go to the guest hall., goto: eb_hall}
      - {text: Go to the garth., goto: eb_garth}
      - {text: Go to the great barn., goto: eb_barn}
      - text: Take the road to the Chequer.
        if: eb_part == after
        goto: eb_leaving

  eb_leaving:
    branch:
      - if: visited(eb_hamon_decides) + visited(eb_idony_decides) + visited(eb_wat_decides) == 2
        goto: eb_parting
      - goto: eb_unfinished

  eb_unfinished:
    text: You hold one of the three papers, and it proves nothing alone. You go back to the guest hall, to learn what the others mean to do with theirs.
    goto: eb_hall

  eb_rudd:
    text:
      - distrainer: Offices applied to, six. Referred onward, six. The last said that my instruction was drafted here, so I have been on this bench since February. I ask why at ten and at three.
      - if: distrainer_spared
        distrainer: They let me do the locks, to keep me quiet. Item, guest hall, door behind the woodbox. I have a poor memory for that one. Obligation, one, and I think that I have found the column.
      - if: not distrainer_spared
        distrainer: Toes, eight. I do not sleep much, with them, so I am made night watchman. Persons out of bed will be noted. I should enjoy that.
    goto: eb_gate

  eb_alis:
    text:
      - if: eb_part == guest
        speaker: alis
        first: Alis Threap. Scarside. We're not begging, we're only being somewhere else on the twenty-fifth. That's Nan, under the shawl. Sim's on the beans.
        later: We're still here. There's no need to keep looking.
      - if: eb_part == knowing
        alis: I've not told the children there's a chance. So you needn't think of that.
      - if: eb_part == after
        alis: I'm coming to the Chequer. I'll not get in your way. I'd just like to be where you can see me.
    choices:
      - text: Will it help, being somewhere else?
        once: true
        reply:
          - alis: No. We're on a list. But they'll have to fetch us, and that might take till June. Nan's birthday is in May.
      - text: You have three pairs of clogs on that string.
        once: true
        reply:
          - alis: Yes.
          - She goes on picking over the shawl.
          - alis: Robin. At Thorn, in January. It was only a cough. He was seven, and he liked ducks. If we'd stopped at home he'd have been warm. I don't know why I'm carrying them, they don't fit Sim.
      - text: Give her a loaf.
        if: has(bread)
        once: true
        do: [take bread, eb_alis_loaf = true]
        reply:
          - She breaks it in two and puts both halves away.
          - alis: That's a loaf. I'll not have it be anything else.
      - {text: Leave her be., goto: eb_gate}

  eb_couriers:
    text:
      - The long court is full of riders in the royal livery, strapping on satchels, and of their dogs. The carriage gate will be opened for them, for as long as it takes to gallop through, with crossbows on either side.
      - {if: hero == knight, text: "You picked the sergeant yourself, six years ago, for never asking what was in things. He looks straight at you, finds no red beard, and goes on with his girth. The third horse has a loose shoe. It takes everything that you have not to mention it."}
      - eb_courier: Sheriffs' post. Stand clear. No, I don't know what's in it. It's generally about bridges.
    choices:
      - text: Those satchels are not leaving.
        goto: eb_couriers_fight
      - text: Are those the fair copies? I ruled them myself.
        if: visited(eb_ruled)
        do: gold += 10
        reply:
          - eb_courier: You'll be the one I'm to pay for the spares, then. Tenpence. These are only the seconds, in case of rain. The firsts went with the roll, the day before you came. Little man with a cold. He'd been crying, or it may have been the cold.
        goto: eb_couriers_gone
      - text: Stand clear, and let them go.
        reply: The last man calls out to ask why they are hurrying, when these are only copies and the roll went on ahead. The sergeant says that it is good for the horses.
        goto: eb_couriers_gone
      - {text: Not yet., goto: eb_gate}

  eb_couriers_fight:
    text: He looks pleased. It has been bridges ever since he joined. Three satchels go out at the gate at a gallop, and you go after them.
    battle:
      encounter: kings_couriers
      allies: {drover_dog: has_dog}
      win: eb_couriers_beaten
      flee: eb_gate

  eb_couriers_beaten:
    do: give salve
    text:
      - You slit the satchels and stamp the warrants into the nearest ditch until the ink comes off in clouds. You have not enjoyed anything so much since you came.
      - {if: hero == knight, text: "Robbing the king's post is a hanging matter. At last you are wanted for something that you did, and you stack the satchels afterwards."}
      - eb_courier: Those are the copies. The roll went the day before you came, with the firsts. Have the horse liniment, you've opened your hand.
    goto: eb_couriers_gone

  eb_couriers_gone:
    text: So the roll has two days' start, on a good horse, and there is no catching it. Somebody shuts the carriage gate.
    goto: eb_gate
