# Idony's own thread: she does the Cellarer's sum for pleasure, and then tries to break it.
vars:
  eb_co_signed:
    start: false
    help: Idony passed the Cellarer's sum as correct.
  eb_co_spoons:
    start: false
    help: Idony made the Cellarer drop his pen.
  eb_co_soap:
    start: false
    help: Idony beat down the price of the rope.
  eb_co_run:
    start: false
    help: Idony wrote to Piers to run.
  eb_co_proud:
    start: false
    help: Idony took the Cellarer's threepence.

scenes:
  eb_co_books:
    text:
      - You are shown the dole books, three years of them, every ladle. He carries his remainders. When you find the one place where he has had to round, he blushes, and gets out a second stool.
      - cellarer: I so seldom have anyone. Might I set you something? Suppose you owed forty thousand pounds, and had four. You can't borrow, and you can't be late. What would you look at first?
    choices:
      - text: Who holds it. It is never evenly spread.
        reply:
          - cellarer: Oh, well done. That took me a week. Nine tenths is in three hundred hands.
        goto: eb_co_prize
      - text: Whether I could sell the spoons.
        do: eb_co_spoons = true
        reply:
          - He drops his pen, and stays under the desk for longer than it takes to find one.
          - cellarer: One would, of course. But suppose nine tenths were in three hundred hands.
        goto: eb_co_prize

  eb_co_prize:
    text:
      - '"Then it is easy. The four thousand pays off all the rest, and one has only to think of something for the three hundred."'
      - It is the happiest half hour that you have had since November. There is a brazier, and no one in the question has a face.
      - cellarer: Yes. That's all one has to do. I'm told that the rate is threepence.
    choices:
      - text: Take it. It was a right answer.
        do: [gold += 3, eb_co_proud = true]
        reply:
          - cellarer: I hope you'll remember, later on, how naturally it came.
        goto: eb_post
      - text: Not until I have finished the problem.
        reply:
          - cellarer: I'm afraid you will. There's no need to hurry.
        goto: eb_post

  eb_co_knows:
    text:
      - He gets out a second stool. You have had thirteen days to find the hole in it, and you have brought a list.
      - He has an answer to each, and has generally thought of a better form of the objection. About the sixth you notice that you have your feet on his brazier and are enjoying yourself.
      - cellarer: It's such a relief to do it with someone. You've left your uncle till last, I see. I did that with the novice's mother.
    choices:
      - {text: Take your feet down., goto: eb_post}

  eb_co_post:
    text:
      - There is a letter from Emmot Reckoner, about Pantown's bread.
      - {if: stake >= 4, text: '"Flour in hand, 151 days. To harvest, 149. I have checked it, as I do not care for good news."'}
      - {if: stake >= 2 and stake < 4, text: '"Flour in hand, 88 days. To harvest, 149. The old people have asked me to work it without them. It comes out."'}
      - {if: stake < 2, text: '"Flour in hand, 19 days. To harvest, 149. They are boiling the thongs off the rakes. Please advise which children."'}
      - if: wrote_home
        text: Under it is Piers's answer to yours from the fair, which has been following you by smuggler. It is the accounts, sixteen pages. Under Sundry Assets is "Niece, one, not drowned," and the column for the value has been ruled off with two lines, as one does when it will not go in.
    choices:
      - {text: File it., goto: eb_carter}

  eb_co_sum:
    place: guest_hall
    text:
      - {if: visited(eb_co_books), text: "One has only to think of something for the three hundred. You said that, by his brazier."}
      - {if: eb_co_proud, text: "You put the threepence down the well on your way in."}
      - You take a burnt stick to the guest hall floor. There is a mistake in it somewhere, because there always is, and you have been finding other people's since you were four.
    choices:
      - text: Try paying it off over time.
        once: true
        reply: At what the crown can spare, eighty-one years. The lenders' own creditors will wait until May. You take it as far as the fireplace and come back.
      - text: Try forgiving Saltry's share.
        once: true
        reply: You are a ward, and cannot. If you could, that leaves twenty-six thousand, eight hundred and ninety-three. You had hoped that being ruined would go further.
      - text: Try hanging fewer.
        once: true
        reply: The richest forty would clear two thirds. You have them ranked, with Piers at the top, and are wondering whether a miller could be got in, before you see what you are doing and rub it out with your skirt.
      - {text: Divide the one number by the other., goto: eb_co_answer}

  eb_co_answer:
    text:
      - A hundred and thirty-three go free for each neck, and a third. There is no mistake.
      - There was no warrant for you. You looked. Piers sat out a winter's siege sooner than sign for a man who had brought his own ink, and you came home and held the pen.
    choices:
      - text: Get up. It is correct, and you will not have it.
        reply: Your knees are black. You are evidently going to have to be wrong, on purpose, and you do not know how it is done.
        goto: eb_hall

  eb_co_letter:
    text: Kit gives you an offcut. It has a gap in the second line.
    choices:
      - text: Put "Run."
        do: eb_co_run = true
        reply:
          - He will not. He will work out who would be taken in his place, and put on a clean shirt. But he will see that you have used a whole skin for three letters, and know what state you were in.
          - novice_kit: It's a good R. You've gone through, a bit.
        goto: eb_hall
      - text: Put "You were right about the ink."
        reply: He has been waiting fifteen years for you to concede a point, and it will arrive at about the same time as the sheriff.
        goto: eb_hall

  eb_co_stores:
    text:
      - The bills are on a spike, and you have never been able to pass a spike. Forty gallons of lamp oil, for an empty barn, still to be delivered. You cancel thirty. Then cordage, best hemp, nine hundred yards, in three-yard lengths, sent to the Chequer and charged here so as not to show.
      - novice_kit: That's for bells. I was told I could think of it as being for bells.
    choices:
      - text: How many bells are there at the Chequer?
        reply:
          - novice_kit: One.
          - "{guessed ? You knew, but you had not thought of its being bought, by the yard, from a man with a shop. | You get as far as dividing, and it comes to three hundred, and you put the bill back on the spike and straighten it.}"
        goto: eb_co_cord
      - text: They have been overcharged. It is a farthing a yard.
        if: not guessed
        do: eb_co_soap = true
        reply:
          - You draft a stiff note to the ropemaker. For so large an order he might throw in the soap.
          - Kit has put his head down on the desk. You suppose that he has been working too hard.
        goto: eb_co_cord

  eb_co_cord:
    text:
      - The oldest bill of all is a carrier's, from last May. "To Saltry, with a letter, and waiting to see if the young lady seemed to be being looked after."
      - You remember a man in the yard who would not go away. You had him given beer. {guessed_king ? You would much rather not have found that. | It is odd that the abbey should keep the king's small bills.}
    goto: eb_evening

  eb_co_audit:
    text:
      - The Cellarer feels in his hood and brings out one sheet, soft with folding. It is the sum itself, and takes up four lines.
      - cellarer: It's never been audited. The king only checked the adding. I know it's an awkward moment, my lady, but there's no one else who could.
    choices:
      - text: Write "Examined, and found correct."
        do: eb_co_signed = true
        reply:
          - You will not tell lies about arithmetic. He reads it, and his face falls in.
          - cellarer: Thank you. I had so hoped that you were cleverer than me.
        goto: eb_questions
      - text: Write "Vouchers not seen."
        reply:
          - '"Three hundred persons are entered as spent, and there is no receipt from any of them."'
          - cellarer: That's a quibble. That's the merest... Might I keep it?
        goto: eb_questions

  eb_co_road:
    text:
      - Alis puts Nan in your lap, without asking, so as to have both hands for the fire. You have never held one. She is hot, and heavier than the figure. "What is the string to remind her of?"
      - alis: Her name, and that she's from Scarside. In case we're sold separate. {jolland_got == sim ? I never did one for Sim. I thought he'd remember.}
      - Scarside is on the Saltry tally. If you save your uncle, this is yours, and you could have her taught to do hair.
    choices:
      - {text: I should be a very good owner., goto: eb_co_owner}

  eb_co_owner:
    text:
      - It is out before you have checked it.
      - alis: I expect you would. Who gets her after you?
      - {if: eb_co_signed, text: "Examined, and found correct. You put your name to that, and it is still true."}
      - {if: not eb_co_signed, text: "Vouchers not seen, you told him, and thought it rather neat. There are forty thousand more on the other side of the page."}
      - {if: eb_kept, text: "Something crackles. Nan has found Bess Arkle's warrant in your coat, and is going to sleep on it."}
      - Your leg goes dead. You leave it where it is until morning.
    choices:
      - {text: Give her back. Go on., goto: eb_waving}
