# Idony's own thread: she does the Cellarer's sum for pleasure, and then tries to break it.
vars:
  eb_co_bought:
    start: false
    help: Idony paid Sim eightpence for himself.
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

extend:
  eb_garth:
    - text: Sit on the wall, out of everybody's way.
      if: hero == countess and eb_part != guest and not visited(eb_co_wall)
      goto: eb_co_wall
  eb_scriptorium:
    - text: Ask for a sheet of paper, to write to Piers.
      if: hero == countess and eb_part != guest and not visited(eb_co_letter)
      goto: eb_co_letter
    - text: Glance through the abbey's bills.
      if: hero == countess and eb_part == guest and not visited(eb_co_stores)
      goto: eb_co_stores

scenes:
  eb_co_books:
    text:
      - The others are shown to the guest hall. You have seen a ledger through a doorway, and are shown that.
      - It is the dole, three years of it, every ladle. They are lovely books. He carries his remainders. When you find the one place where he has had to round, he blushes, and gets out a second stool.
      - cellarer: I so seldom have anyone. Might I set you something? Suppose that you owed forty thousand pounds, and had four thousand. You can't borrow, and you can't be late. What would you look at first?
    choices:
      - text: Who holds it. It is never evenly spread.
        reply:
          - cellarer: Oh, well done. That took me a week. No, it isn't. You could get nine tenths of it into three hundred hands, if you took some little ones with the big.
          - You say that in that case it is easy. The four thousand pays off everybody else, exactly, and one has only to think of something for the three hundred.
        goto: eb_co_prize
      - text: Whether I could sell the spoons.
        do: eb_co_spoons = true
        reply:
          - He drops his pen, and stays under the desk for longer than it takes to find one.
          - cellarer: One would, of course. But suppose that nine tenths were in three hundred hands.
          - You say that in that case the four thousand pays off everybody else, exactly, and one has only to think of something for the three hundred.
        goto: eb_co_prize

  eb_co_prize:
    text:
      - cellarer: Yes. That's all one has to do. And what would you think of?
      - You say that you would need to sleep on it. It is the happiest half hour that you have had since November. There is a brazier, and nobody in the question has a face.
      - cellarer: I'm told that the rate is threepence.
    choices:
      - text: Take it. It was a right answer.
        do: [gold += 3, eb_co_proud = true]
        reply: He watches you put it away. He says that he hopes you will remember, later on, how naturally it came.
        goto: eb_hall
      - text: Not until I have finished the problem.
        reply: He leaves the three pennies on the corner of the desk. He says that he is afraid you will, and that there is no need to hurry.
        goto: eb_hall

  eb_co_sum:
    place: guest_hall
    text:
      - One has only to think of something for the three hundred. You said that. You had your feet on his brazier.
      - if: eb_co_proud
        text: You put the threepence down the well on your way in.
      - You take a burnt stick to the guest hall floor. There is a mistake in it somewhere, because there always is, and you have been finding other people's since you were four.
    choices:
      - text: Try paying it off over time.
        once: true
        reply: At what the crown can spare, eighty-one years. The lenders' own creditors will wait until May. You take it as far as the fireplace and come back.
      - text: Try forgiving Saltry's share.
        once: true
        reply: You are a ward, and cannot. If you could, it is mortgaged, and the bank would have the people instead. If it were not, that leaves twenty-six thousand, eight hundred and ninety-three. You had hoped that being ruined would go further.
      - text: Try hanging fewer.
        once: true
        reply: The richest forty would clear two thirds. You have them ranked, with Piers at the top, and are wondering whether a miller could be got in, before you see what you are doing and rub it out with your skirt.
      - text: Divide the one number by the other.
        goto: eb_co_answer

  eb_co_answer:
    do: defence += 1
    text:
      - A hundred and thirty-three, and a third. That is how many go free for each neck. If a factor had brought you such a bargain you would have raised his wages.
      - There is no mistake. It is the most beautiful piece of work that you ever saw.
      - There was no warrant for you. You looked. "For the house of Saltry, and in place of its heir, who was not consulted." Piers wrote that, and you were so angry. He said never to sign for a man who has brought his own ink, and he sat out a winter's siege sooner than do it, and you came home and knocked down his walls and held the pen.
    choices:
      - text: Get up. It is correct, and you will not have it.
        reply: Your knees are black. You had always understood that when a thing came out, that was the end of it. You are evidently going to have to be wrong, on purpose, and you do not know how it is done.
        goto: eb_co_next

  eb_co_next:
    text: One would begin by getting out. The Cellarer has the key, in the great barn, and a book that you should very much like to see produced in court.
    goto: eb_hall

  eb_co_letter:
    text:
      - if: wrote_home
        text: Kit says that there is one for you, as it happens. It has been following you since Candlemas, by smuggler. It is the accounts, sixteen pages, true to the farthing. The silver went for flour. On the last page, under Sundry Assets, is "Niece, one, not drowned," and the column for the value has been left open and ruled off with two lines, as one does when it will not go in.
      - if: not wrote_home
        text: You have never written to him. There was a sheet of paper at Tallow Fair, and you thought that there would be plenty of time to be cutting in person.
      - Kit gives you an offcut. It has a gap in the second line. A pilgrim could have it at the coast in a week, if the gate is ever opened.
    choices:
      - text: Put "Run."
        do: eb_co_run = true
        reply:
          - He will not. He will work out who would be taken in his place, and put on a clean shirt. But he will see that you have used a whole skin for three letters, and know what state you were in.
          - novice_kit: It's a good R. You've gone through, a bit.
        goto: eb_scriptorium
      - text: Put "You were right about the ink."
        reply:
          - He has been waiting fifteen years for you to concede a point, and it will arrive at about the same time as the sheriff.
          - {if: piers_steward and visited(sa_nursery), text: "You add that you are attending to it, and that he is to keep the nursery fire in, as you will be wanting the room."}
          - {if: piers_steward and not visited(sa_nursery), text: "You add that you are attending to it, and that he is to eat something."}
          - {if: not piers_steward, text: "You add that you are attending to it. Then you have to direct it to five ports, as they did the warrant."}
        goto: eb_scriptorium

  eb_co_stores:
    text:
      - The bills are on a spike by the door, and you have never been able to pass a spike.
      - Six hundred sheepskins. Oak gall, nine pounds. Those are for writing something, twice. Then cordage, best hemp, nine hundred yards, delivered to the Chequer and charged here, so as not to show.
      - novice_kit: That's for bells. I asked. He said that I could think of it as being for bells.
    choices:
      - text: How many bells are there at the Chequer?
        reply:
          - novice_kit: One.
          - You try it as well-rope, and as rigging. It is to be supplied ready cut, in three-yard lengths, which is no use for anything. You get as far as dividing, and it comes to three hundred lengths, and you put the bill back on the spike and straighten it.
        goto: eb_co_cord
      - text: They have been overcharged. It is a farthing a yard.
        do: [gold += 6, eb_co_soap = true]
        reply:
          - You draft a stiff note to the ropemaker. You point out that he has charged for cutting it into three-yard lengths, which nobody can have wanted, and that for so large an order he might throw in the soap. The sacrist gives you sixpence for the saving.
          - Kit has put his head down on the desk. You suppose that he has been working too hard.
        goto: eb_co_cord

  eb_co_cord:
    text:
      - At the bottom of the spike, the oldest bill of all, is one for a carrier. "To Saltry, with a letter, and waiting to see if the young lady seemed to be being looked after." It is dated last May.
      - You remember a man in the yard who would not go away. You had him given beer. It is odd that the abbey should keep the king's small bills, but you suppose that somebody has to.
    goto: eb_scriptorium

  eb_co_audit:
    text:
      - When he has done coughing he feels in his hood and brings out one sheet, soft with folding. It is the sum itself, as he first did it, in June. It takes up four lines.
      - cellarer: It's never been audited. The king only checked the adding. I know that you've just knocked me down, my lady, but there's nobody else who could.
      - He holds out a burnt stick. His hand is blistered to the wrist.
    choices:
      - text: Write "Examined, and found correct."
        do: eb_co_signed = true
        reply:
          - It is correct, and you will not tell lies about arithmetic. He reads it, and his face falls in.
          - cellarer: Thank you. I had so hoped that you were cleverer than me.
        goto: eb_questions
      - text: Write "Vouchers not seen."
        reply:
          - You explain that three hundred persons are entered as spent, and that there is no receipt from any of them. You cannot pass it until they have each been asked.
          - cellarer: That's a quibble. That's the merest... Might I keep it?
        goto: eb_questions

  eb_co_road:
    text:
      - On the second night there is a cowshed. You are doing the sum on the wall of it when Alis Threap puts Nan in your lap, without asking, so as to have both hands for the fire.
      - You have never held one. She is hot, and heavier than the figure. You ask what the string on her finger is to remind her of.
      - alis: Her name, and that she's from Scarside. In case we're sold separate.
      - Scarside is on the Saltry tally. You have seen it, between Scaleby and Sedge, with a total. If you save your uncle, this is yours, and you could have her taught to do hair.
    choices:
      - text: I should be a very good owner.
        goto: eb_co_owner

  eb_co_owner:
    text:
      - It is out before you have checked it.
      - alis: I expect you would. Who gets her after you?
      - if: eb_co_signed
        text: Examined, and found correct. You put your name to that, and it is still true.
      - if: not eb_co_signed
        text: Vouchers not seen, you told him, and thought it rather neat. It had not struck you that there are forty thousand more on the other side of the page.
      - if: eb_kept
        text: Something crackles. Nan has found Bess Arkle's warrant in your coat, and is going to sleep on it.
      - {if: eb_co_bought, text: "There is fivepence knotted into her hem. Sim has not told her what it is for."}
      - Your leg goes dead. You leave it where it is until morning.
    choices:
      - {text: Give her back. Go on., goto: eb_waving}

  eb_co_wall:
    text:
      - You have been there a minute when the northern woman's boy comes and stands in front of you, and opens his mouth wide, and turns slowly round.
      - sim: Mam says you're who we go to. I thought you'd want a look. That one's loose, but there's another coming. What'll I be doing?
      - You say that boys generally begin on the pans, raking. He asks if it hurts. You have looked down on the pans every day of your life, and you say that you believe it is mainly the feet.
      - sim: I'm eightpence. Could I pay it off, if I didn't eat?
    choices:
      - text: Here is eightpence. Give it to me on Lady Day.
        if: gold >= 8
        locked: You have thirteen thousand pounds owing, and not eightpence.
        do: [gold -= 8, eb_co_bought = true]
        reply:
          - It is no good in law. He cannot own money, and you cannot sell. He counts it twice, and you wait for him to be pleased.
          - sim: Nan's only five. I could do her and have three over toward Mam.
        goto: eb_garth
      - text: No. It is arranged so that you cannot.
        reply:
          - You show him, with beans. There is his keep, and the interest on his keep. He follows it as far as the second row, and then he starts eating the interest.
          - sim: That's not fair, though. That's not fair. Who said it had to be like that?
          - You say that it was your great-grandmother. There is a window to her.
        goto: eb_garth
