# Telling the other two heroes what Tripp has owned to. No paper is shown: the three are first laid together in the Barns.
vars:
  guess_told_hamon:
    start: false
    help: Hamon was told that the sworn are to hang. Never true of the player's own hero.
  guess_told_idony:
    start: false
    help: Idony was told that the sworn are to hang. Never true of the player's own hero.
  guess_told_wat:
    start: false
    help: Wat was told that the sworn are to hang. Never true of the player's own hero.
  guess_named_king:
    start: false
    help: The player told Hamon to his face that it is the king's plan.
  guess_wat_paid:
    start: false
    help: The player made up Wat's eightpences, and he takes no more names.

scenes:
  guess_tell:
    text:
      - first: It had better be one at a time. You have nothing in writing about a hanging, and once they know, they will do something about it.
      - {if: guess_favour == taken, text: "You gave Tripp your word that you would not. What he sent to your people can be sent for again."}
    choices:
      - {text: Tell Hamon. He will want to report it., if: hero != knight and not guess_told_hamon, goto: guess_hamon}
      - {text: Tell Idony. She will want to check it., if: hero != countess and not guess_told_idony, goto: guess_idony}
      - {text: Tell Wat. He lives on those eightpences., if: hero != yeoman and not guess_told_wat, goto: guess_wat}
      - {text: Keep it to yourself for now., goto: guess_over}

  guess_hamon:
    do: guess_told_hamon = true
    text:
      - He hears it at attention. At the words "Lady Day" his hand goes to the front of his shirt, and stays there.
      - hamon: The king has never hanged a man. He would pardon them by dinner. He would have to be... Some person at court has thought of that. I shall give myself up to the nearest constable, and ask to be taken to him.
      - He has his hat on. There is five pounds on the head under it.
    choices:
      - text: Get between him and the door, and stay there.
        test: min(defence, 9) + random(1, 12) >= 12
        pass: guess_hamon_kept
        fail: guess_hamon_gone
      - text: Be at the constable's first, and meet him on the step.
        test: min(speed, 11) + random(1, 12) >= 14
        pass: guess_hamon_kept
        fail: guess_hamon_gone
      - text: Pin his sleeve to the doorpost.
        test: min(accuracy, 12) + random(1, 12) >= 15
        pass: guess_hamon_kept
        fail: guess_hamon_gone
      - text: Report it to whom? It is the king's own plan.
        if: guessed_king
        do: [guess_named_king = true, trust_hamon -= 1]
        reply:
          - He takes his hat off again, and looks into it.
          - hamon: Did Tripp say so? No. You will not repeat that. I have stood outside his door while he was sick for those people.
          - He does not go. When you look back he is trying the latch of a door that is already shut, over and over.
        goto: guess_told

  guess_hamon_kept:
    do: trust_hamon += 1
    text:
      - '"They would put you in a cellar until April, and who would be in the hall?"'
      - hamon: That is correct. I was about to leave my post. It is the second time.
      - He sits down by stages.
      - hamon: I told a woman yesterday that it was a petition. I spelt it for her. You might have kept this to yourself, and slept. I am obliged to you.
    goto: guess_told

  guess_hamon_gone:
    do: gold /= 2
    text:
      - He goes by you like a wardrobe on a stair. When you catch up he is spelling his name to a constable, and has got as far as the second L.
      - It takes half your purse to establish that he is your uncle, and has been the Queen of Sheba twice since Advent.
      - hamon: I made a true report, and was given a bun. I shall not try that again. Nor, if you please, will you tell me anything else.
    goto: guess_told

  guess_idony:
    do: guess_told_idony = true
    text:
      - She has done the sum before you have finished the sentence. You see it come out.
      - idony: It balances. That is no evidence, any number of horrible things balance. My uncle is owed more than any of them, so it had better not be true. What were the man's exact words? No, from the beginning. If you vary them I shall go and ask a responsible person.
    choices:
      - text: Give it to her word for word, with the sniffs.
        test: min(accuracy, 11) + random(1, 12) >= 14
        pass: guess_idony_sure
        fail: guess_idony_asks
      - text: Be cross-examined for as long as she likes.
        test: min(defence, 10) + random(1, 12) >= 13
        pass: guess_idony_sure
        fail: guess_idony_asks

  guess_idony_sure:
    do: trust_idony += 1
    text:
      - She tries it forward and backward, and cannot get it to differ by a farthing.
      - idony: I cannot take "a clerk said so, on a bucket" to Piers. He would give me threepence and send me to bed. I must have it in writing, and a thing that size is written down somewhere.
      - idony: You came to me with an unsupported figure, knowing what I am like. Stay there a minute. I do not want anything, only stay there.
    goto: guess_told

  guess_idony_asks:
    do: stake -= 1
    text:
      - The fourth time through you say "afterwards" for "the day after". She is out of the door like a prisoner reprieved, and puts it to Alderman Pook, as a thing that a friend has heard.
      - Pook has read about croakers. Within the hour you are posted as one, and the host's riders have thrown your parcel for {hero == knight ? the gaol | Nether Clough} in a ditch.
      - idony: He laughed. I had so hoped that it would help, if he laughed. I am sorry about the parcel.
    goto: guess_told

  guess_wat:
    do: guess_told_wat = true
    text:
      - He goes on waxing a bowstring. He does not ask if you are sure.
      - wat: Aye, that'll be it. I knew we were being fed too well.
      - {if: not visited(sa_clough_heard), wat: "And it's them or the north. Which bit of the north, did he say? No, don't. I've been taking a hen down to a man every Michaelmas, and lately I've been wondering what for."}
      - {if: visited(sa_clough_heard), wat: "So every one I get is a bit of our Annot. I wish you'd told me last week, when I'd have been properly sick."}
      - wat: I've two more promised. A saddler, and a woman with a goat. That's sixteen pence, and it's spent, it's gone north. What would you have me do?
    choices:
      - text: Leave them be. I will make it up to you. (16 pence)
        if: gold >= 16
        locked: You have not got sixteen pence.
        do: [gold -= 16, guess_wat_paid = true, trust_wat += 1]
        reply:
          - wat: He'll only send another lad.
          - '"Yes."'
          - wat: But it'll not be me. It's a lot to pay, for that. I'll not forget who did.
        goto: guess_told
      - text: I cannot tell you. I only thought that you should know.
        do: trust_wat -= 1
        reply:
          - He is not gone long. He comes back with two names, and goat hair on his sleeve.
          - wat: She gave me a drink of milk. I could have done that this morning and whistled. What did you tell me for, if you'd nowt to go with it?
        goto: guess_told

  guess_told:
    branch:
      - {if: guess_favour == taken, goto: guess_forfeit}
      - goto: guess_tell_more

  guess_forfeit:
    do: [guess_favour = forfeited, stake -= 1]
    text: There is a note in your hat, in Tripp's writing. "I quite understand. But I said that I'd stop it, and I never tell lies."
    goto: guess_tell_more

  guess_tell_more:
    choices:
      - {text: That leaves one who does not know., if: guess_told_hamon + guess_told_idony + guess_told_wat < 2, goto: guess_tell}
      - {text: Go and get some air., goto: guess_over}
