vars:
  eb_stair:
    start: false
    help: The abbot has told of his night stair.

scenes:
  eb_garth:
    place: abbey_garth
    travel: true
    text:
      - first: Most of the graves are short. They are from the first bad winter, before the king began borrowing, and there are none from the second or third. In the church wall is a slot with an eye in it.
        later: The bees are out. The eye in the wall follows you round.
    choices:
      - {text: Talk to the eye., goto: eb_ursel}
      - text: Read the one long gravestone.
        if: not visited(eb_knuckle) and not visited(eb_stung)
        goto: eb_grave
      - {text: Go back to the guest hall., goto: eb_hall}

  eb_walk:
    place: abbey_garth
    text:
      - abbot: Ah, Brother Luke. You look worse than when we buried you. Give me your arm.
      - He goes at the pace of a shadow, in a north wind, and stops under every open window to be confused. By afternoon you have overheard the whole abbey and cannot feel your feet.
      - abbot: They tell me that everything is going on nicely. They have told me so every day since June. Is it, Luke?
    choices:
      - text: I am not Luke, Father, and it is not.
        reply:
          - {if: guessed, text: "You tell him what Tripp told you. It is the first hearing that it has had out of doors. He does not wander once."}
          - {if: guessed, abbot: "Thank you. I had it all but the number."}
          - {if: not guessed, abbot: "No. Thank you. I do not know what it is, but the little one comes out of that room and is sick."}
          - abbot: I gave Anselm the keys because I could not bear the hatch, and went off and was old. Come and see my stair.
        goto: eb_stairhead
      - text: "[Lie] Very nicely. Be Luke until dark, and see where he leads."
        test: min(defence, 12) + random(1, 12) >= 15
        pass: {text: "He takes you twice more round the graves, to see if you will give up. Then he sighs, and opens a door behind his bed.", goto: eb_stairhead}
        fail: eb_luke_sneezes

  eb_luke_sneezes:
    do: health -= 8
    text:
      - At your own grave, you sneeze.
      - abbot: The dead do not, as a rule. What a pity. I had hoped that you were going to be the one who did not humour me.
      - He lets go of your arm, and calls in a high, lost voice that a stranger has been asking him about stairs.
    goto: eb_found_out

  eb_stairhead:
    do: eb_stair = true
    text:
      - abbot: I have seen those dogs. I cannot keep the child, but no bond made on one who has slept here can run past seven years. If you must give him up, say seven, and I shall be at your elbow. {sa_notes ? Your paper from the wagon would get the same, and the two together no better.}
      - The stair goes up to the barn loft. Halfway is a cupboard with two dozen lanterns in it, trimmed and filled. Underneath, a brother is sweeping.
    choices:
      - text: Lower them past him on a cord, one by one.
        test: min(accuracy, 11) + random(1, 12) >= 14
        pass: eb_lanterns
        fail: eb_lantern_falls
      - text: Take them down two at a time, whenever he turns his back.
        test: min(speed, 12) + random(1, 12) >= 15
        pass: eb_lanterns
        fail: eb_lantern_falls
      - text: Carry the whole cupboard.
        test: min(strength, 12) + random(1, 12) >= 15
        pass: eb_lanterns
        fail: eb_lantern_falls

  eb_lantern_falls:
    text:
      - One gets away. It takes every step separately, and rolls to the sweeper's foot. By the time he has come up, the abbot has the rest under his blankets and is introducing them as his sisters. He is let keep them. You are asked what you were doing on the stair.
    goto: eb_found_out

  eb_lanterns:
    text:
      - The abbot puts them in his bed, and gets in with them.
      - abbot: If anybody asks, I think that they are my sisters.
    goto: eb_evening

  eb_grave:
    text:
      - Here lies Luke, who had the saint in charge.
      - In the hungry year we sold the shrine for meal.
      - Vainly the dealers asked him for the bone.
      - Enquire of those who work and do not tell.
      - Where did he put it?
    riddle:
      answers: [hive, hives, beehive, beehives, bee hive, in the hive, in a hive, in the hives, in the beehive, bees, the bees, with the bees, ask the bees, skep, in the beehives, in a beehive, honeycomb]
      hints:
        - The mason has cut the start of each line deeper than the rest.
        - Read the four first letters downward.
      right: eb_hives
      wrong: eb_grave_wrong
      leave: eb_garth

  eb_grave_wrong:
    text: You have a look, and find an earwig.
    goto: eb_garth

  eb_hives:
    text: There are seven hives, all awake, in full view of the cloister.
    choices:
      - text: Put your arm in each, and make no noise. (you may be caught)
        test: min(defence, 13) + random(1, 12) >= 16
        pass: eb_knuckle
        fail: eb_stung
      - text: Smoke them properly, as a favour to the house. (a day)
        if: eb_part == guest
        do: days -= 1
        goto: eb_knuckle
      - {text: Let the saint lie., goto: eb_garth}

  eb_knuckle:
    secret: The saint's knuckle
    do: give saints_knuckle
    text:
      - It is in the fourth hive, sealed up in wax like any other intruder.
      - brother_mede: Keep it. Apply to the affected party. There are thirteen more in the diocese.
    goto: eb_evening

  eb_stung:
    do: health -= 10
    text: You are silent for two hives. What you say at the third is heard in choir, where it is taken for a response. They find you in the fishpond, with a hand like a loaf, and the hives are carried indoors.
    goto: eb_found_out

  eb_ursel:
    text:
      - speaker: dame_ursel
        first: Are you new? Have you been anywhere? Do you know that I was walled up in here twenty-two years ago to be free of the world, and haven't been told a thing since Tuesday?
        later: Well? What else?
    choices:
      - text: Tell her the whole winter, and be questioned on it. (a day; +1 accuracy)
        if: eb_part == guest and not visited(eb_drill)
        do: days -= 1
        goto: eb_drill
      - text: Some great lord is behind all this. Which?
        if: eb_part == guest and not guessed_king
        once: true
        reply:
          - dame_ursel: Wasn't it to be Piers? And it wasn't? Then why do you keep asking who gains if the Captain wins? Has she the look of someone who is meant to?
      - text: Did you ever know the king?
        once: true
        reply:
          - dame_ursel: Didn't we share a nurse? And when there were five cakes and six children, who do you suppose had always just eaten? Was he ever once asked to? Do you know how hard it is to enjoy a cake, with that going on?
          - {if: hero == yeoman, text: "Tib has always just eaten, too. You are twenty-seven, and it has only this minute struck you."}
      - {text: That is all the news., goto: eb_garth}

  eb_drill:
    do: accuracy += 1
    text:
      - "{has_dog ? She has Bishop held up to the slot. | She makes you do the voices.}"
      - dame_ursel: And which hand was it in? Why weren't you looking at his feet? Do you never notice anything until it has hit you?
      - {if: hero == knight, dame_ursel: "And thirty years outside one door, and you never wondered what he was doing in there? Did you think he went out, like a candle?"}
      - {if: hero == countess, dame_ursel: "And what colour were the miller's eyes? You can tell me what he lent, can't you? How do you expect to hit people?"}
      - {if: hero == yeoman, dame_ursel: "Do you know that you've told me thirty dinners and left out a siege? What was going on behind the pie?"}
    goto: eb_evening

  eb_beans:
    place: abbey_garth
    text:
      - The beans are the queue's summer, and the crows are having them. Sim has been put on them with a broken clapper, and is making the noise with his mouth.
      - sim: I'm eightpence, you know. Our Nan's only fivepence, but she's little. The man said I'd be a shilling if I didn't answer back, so I've been answering back. What are you?
    choices:
      - text: Mend the clapper, and run the rows with him. (a day)
        do: days -= 1
        test: min(speed, 11) + random(1, 12) >= 14
        pass: {text: "He shows you how to turn without slowing. By dusk the crows have left for another county.", goto: eb_beans_saved}
        fail: eb_clapper
      - {text: Stand back. I will see to them now. (a fight), goto: eb_crows}
      - {text: Leave him to it., goto: eb_hall}

  eb_clapper:
    do: health -= 12
    text:
      - You are always at the end where the crows have just been. At last you fall over a hive, and the bees, who cannot tell one large black nuisance from another, clear the garth of both of you.
      - sim: That's a good way. Does it have to be you every time?
    goto: eb_beans_saved

  eb_crows:
    text: They have had a tenth of everything for three years, and regard it as a right.
    battle:
      encounter: tithe_crows
      allies: {drover_dog: has_dog}
      win: eb_beans_saved
      lose: eb_beans_lost
      flee: eb_hall

  eb_beans_lost:
    text:
      - When you have finished, the crows have had half the beans and you have trodden on the rest. The infirmarer looks at the rows, and goes in, and shuts his door.
      - sim: I got a crust a day for that. It's all right. I'll be cheaper thin.
    goto: eb_evening

  eb_beans_saved:
    text:
      - sim: If I've got to be anybody's, I'd sooner it was a person I'd met. I'm only saying.
      - Brother Mede, the infirmarer, has come out to count the rows, with a bottle in his hand. It has a palace label.
    choices:
      - {text: Who is that for?, goto: eb_poppy}

  eb_poppy:
    secret: The poppy
    text:
      - brother_mede: Male, fifty-eight. I name no patients. Four drops of poppy last spring, when the right hand went. Twenty by harvest. Sixty now, nightly, and he returns half, wanting a clear head for his figures. Easter at the latest. Keep warm, avoid stairs.
      - {if: hero == knight, text: "The king has been leaving his dinner since harvest. You put it down to the cook. A bee walks the whole way across your hand."}
      - {if: hero != knight, text: "There is one man of fifty-eight at the palace who does figures. You think of Hamon, who blames the cook, and decide to pick your moment."}
    goto: eb_evening
