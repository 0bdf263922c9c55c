scenes:
  ch_yard:
    place: chequer_yard
    travel: true
    text:
      - first: The Yard is open until curfew. At the far end a stair goes up to the counting hall, where one window is lit. Down both sides stand tall shapes under sailcloth, with bunting on them.
        later: Another shape has gone up under the sailcloth. The window is still lit.
    choices:
      - {text: Talk to the master carpenter., goto: ch_wright}
      - {text: Knock at the tally-keeper's lodge., goto: ch_nym}
      - {text: Speak to the child on the steps., goto: ch_ela}
      - {text: Join the one-man queue at the Council's door., goto: ch_orde}
      - {text: Go back to Counter Street., goto: ch_street}

  ch_wright:
    text:
      - if: not visited(ch_wright_told)
        speaker: wright
        first: Mind your head. Thirty frames, ten hooks to a frame, to bear twelve stone a hook. I said, is it for beans? Nobody'll tell me. You can't do your best work if you don't know the load.
        later: Twenty-eight up. I still say it's over-built, for beans.
      - {if: hero == knight and not visited(ch_wright_told), first: "You have lifted a corner of the sailcloth. You know a gallows when you see one, and you have never seen one with a handrail. He will have lain awake over that."}
      - {if: hero == countess and not visited(ch_wright_told), first: "You have looked under the sailcloth. Thirty gallows, at about nine shillings each. You are glad to have got the price so quickly, because for a moment there was nothing else in your head at all."}
      - {if: hero == yeoman and not visited(ch_wright_told), first: "You have had a look under the sheet. It is gallows, all down both sides, and better joinery than any house that you were ever in. There is enough oak in one of them to roof Nether Clough."}
      - {if: visited(ch_wright_told), text: "She is sitting on a trestle, pushing the same peg in and out of its hole."}
    choices:
      - text: When was the order placed?
        once: true
        reply:
          - wright: Last June, so the oak could be got in. Two months before anybody'd heard of that Captain. He came down himself, and asked could I make the steps shallow, as a lot of them would be getting on.
      - text: Is there an hour's paid work?
        if: not visited(ch_wright_told)
        once: true
        do: [gold += 10, strength += 1, health -= 8]
        reply: Tenpence, for walking a crossbeam up a ladder. She shows you how to take a weight on the bone, and you will always have the knack. It drops into its mortises as sweetly as a lid. You have built a thirtieth of it.
      - {text: It is for people., if: not visited(ch_wright_told), goto: ch_wright_told}
      - {text: Leave her., goto: ch_yard}

  ch_wright_told:
    do: give card_barricade
    text:
      - wright: I know it's for people. I'm not daft, I've known since the steps. But I've nineteen men, and they've all got children, and there's been no other work, none, not a shelf. What was I to tell them? You tell me what I was to tell them.
      - wright: It's all pegged, no nails. Thirty frames is three good barns, if anybody was to change the order. Take that trestle, it's stopped worse than arrows. And tell Bray at the gate. She thinks it's a grandstand.
    goto: ch_yard

  ch_nym:
    text:
      - speaker: nym
        first: Hush. They're just overhead. The king's half of every tally in the land. Foils, we call them. Three years seasoned. Hungerfold, third rafter, behind the owl. Saltry, ridge beam, by itself. Nobody ever comes to see.
        later: Softly. It's all settled for the night.
      - {if: hero == countess, first: "By itself. All winter you have thought of your stick as a whole thing, and it has had another half the entire time, lying up there in the dark with the same knot in it. You ask if it is kept dusted, and are annoyed to find that you care."}
    choices:
      - {text: How do you ever find anything?, if: not visited(ch_square_right), goto: ch_square}
      - text: What if a foil were lost?
        reply:
          - nym: If a lender loses his half, it can be cut again. If we lose ours, that's the end of it. No debt, no pledge, nothing. Nobody would ever lend the crown a bean again, of course. We don't have candles upstairs. We don't even have warm thoughts.
          - And nothing to hang anybody for.
      - {text: Do you keep the schedule for the Cloughs?, if: not visited(ch_schedule), goto: ch_schedule}
      - {text: Tiptoe out., goto: ch_yard}

  ch_square:
    text:
      - He goes pink.
      - nym: Nine bays, three by three, marked one to nine. Every row makes fifteen, and every column, and both ways across. North row, two, seven, six. Five in the middle, with the owl. So the south row, left to right, must be?
    riddle:
      answers: ["4 3 8", "438", four three eight, four three and eight, 4 3 and 8]
      exact: true
      hints:
        - Any line through the middle has five in it, so its two ends make ten.
        - Opposite the six is the left corner. Opposite the seven is the middle, and opposite the two is the right.
      right: ch_square_right
      wrong: ch_square_wrong
      leave: ch_nym

  ch_square_wrong:
    text:
      - nym: Oh, no. That would put the abbeys in with the brewers.
    goto: ch_nym

  ch_square_right:
    do: [give loft_key, give card_firepot]
    text:
      - nym: You see it. Nineteen years, and somebody sees it. May I tell you something? I dream that it's on fire. It starts in bay four and goes through the whole system in order. And I wake up so rested.
      - He puts the loft key on the table, and beside it a small clay pot with a wick, which he has been keeping just to look at. Then he turns to the wall.
    goto: ch_yard

  ch_schedule:
    secret: Tripp's own name
    text:
      - nym: Bay seven, under the slates. I've a copy, it's so often asked for. Always by the same gentleman.
      - It falls open by itself, a page after Nether Clough, where the paper has been thumbed soft. "Over Clough. Tripp, Widow, eighty, blind. Tripp, Osmund, her son, gone for a clerk. To be fetched back."
      - {if: hero == yeoman, text: "You have to have it read to you. Over Clough is a mile and a half from your bed. You have had plums off that old woman."}
    goto: ch_nym

  ch_ela:
    text:
      - speaker: ela
        first: We are the Princess Ela and we are in bed. You may sit on the next step down.
        later: We are still in bed.
    choices:
      - text: How is your father?
        once: true
        reply:
          - ela: He won't get up. He has been teaching us to do our name, and how to say "I shall consider it". He says that when we're queen we shan't owe anybody anything, and it's a present. I asked for a rabbit.
      - {text: Is there another way up to the hall?, goto: ch_ela_way}
      - {text: This was your mother's., if: has(ch_queens_ring), goto: ch_ring_given}
      - {text: Bow and withdraw., goto: ch_yard}

  ch_ela_way:
    text:
      - ela: There's a door behind the woodpile, and a ladder, and you come out behind his chair. It goes on up to the sticks. We are not allowed up there. I go on Tuesdays.
      - {if: not visited(ch_ring_given), ela: "But we keep it bolted, and only undo it for people who have brought us something. We used to have Mama's ring to hold, but it went out one day with him and didn't come back."}
    goto: ch_ela

  ch_ring_given:
    do: [take ch_queens_ring, give loft_key, gold += 24]
    text:
      - She tries it on every finger, and it stays on the thumb.
      - ela: He said it was being cleaned. I knew it wasn't, because he said it to the wall.
      - ela: You may have our key to the loft where the sticks are, and our tooth money. And I'll undo the door behind the woodpile, so you needn't go past the soldiers. If you see him, tell him to get up.
    goto: ch_yard
