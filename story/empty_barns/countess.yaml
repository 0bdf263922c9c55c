# Idony's own thread: she does the Cellarer's sum for pleasure, and then tries to break it.
vars:
  eb_co_proud:
    start: false
    help: Idony took the Cellarer's threepence.

extend:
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
      - It is the dole, three years of it, every ladle. You have never met such books. He carries his remainders. When you find the one place where he has had to round, he blushes, and gets out a second stool.
      - cellarer: I so seldom have anyone. Might I set you something? Suppose that you owed forty thousand pounds, and had four. You can't borrow, and you can't be late. What would you look at first?
    choices:
      - text: Who holds it. It is never evenly spread.
        reply:
          - cellarer: Oh, well done. That took me a week. No, it isn't. Nine tenths is in three hundred hands.
          - You say that in that case it is easy. The four thousand pays off all the small people, exactly, and one has only to think of something for the three hundred.
        goto: eb_co_prize
      - text: Whether I could sell the spoons.
        reply:
          - He drops his pen, and is some time under the desk.
          - cellarer: One would, of course. But suppose that nine tenths were in three hundred hands.
          - You say that in that case the four thousand pays off all the small people, exactly, and one has only to think of something for the three hundred.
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
        reply: At what the crown can spare, ninety-one years. The lenders' own creditors will wait until May. You take it as far as the fireplace and come back.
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
      - There was no warrant for you. You looked. "For the house of Saltry, and in place of its heir, who was not consulted." You were so angry about that. He said never to sign for a man who has brought his own ink, and he sat out a winter's siege sooner than do it, and you came home and knocked down his walls and held the pen.
    choices:
      - text: Get up. It is correct, and you will not have it.
        reply: Your knees are black. You had always understood that when a thing came out, that was the end of it. You are evidently going to have to be wrong, on purpose, and you do not know how it is done.
        goto: eb_hall

  eb_co_letter:
    text:
      - if: wrote_home
        text: Kit says that there is one for you, as it happens. It has been following you since Candlemas, by smuggler. It is the accounts, eleven pages, true to the farthing. The silver went for flour. On the last page, under Sundry Assets, is "Niece, one, not drowned," and the column for the value has been left open and ruled off with two lines, as one does when it will not go in.
      - if: not wrote_home
        text: You have never written to him. There was a sheet of paper at Tallow Fair, and you thought that there would be plenty of time to be cutting in person.
      - Kit gives you an offcut. It has a gap in the second line. A pilgrim could have it at the coast in a week, if the gate is ever opened.
    choices:
      - text: Put "Run."
        reply:
          - He will not. He will work out who would be taken in his place, and put on a clean shirt. But he will see that you have used a whole skin for three letters, and know what state you were in.
          - novice_kit: It's a good R. You've gone through, a bit.
        goto: eb_scriptorium
      - text: Put "You were right about the ink."
        reply:
          - You have never conceded a point to him. He has been waiting for fifteen years, and it will arrive at about the same time as the sheriff.
          - You add that you are attending to it, and that he is to keep the nursery fire in, as you will be wanting the room.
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
          - You try it as well-rope, and as rigging. It is to be supplied ready cut, in three-yard lengths, which is no use for anything. You get as far as dividing, and the answer is a number that you have heard already today, and you put the bill back on the spike and straighten it.
        goto: eb_co_cord
      - text: They have been overcharged. It is a farthing a yard.
        do: gold += 6
        reply:
          - You draft a stiff note to the ropemaker. You point out that he has charged for cutting it into three-yard lengths, which nobody can have wanted, and that for so large an order he might throw in the soap. The sacrist gives you sixpence for the saving.
          - Kit has put his head down on the desk. You suppose that he has been working too hard.
        goto: eb_co_cord

  eb_co_cord:
    text:
      - At the bottom of the spike, the oldest bill of all, is one for a carrier. "To Saltry, with a letter, and waiting to see if the young lady seemed to be being looked after." It is dated last May.
      - You remember a man in the yard who would not go away. You had him given beer. It is odd that the abbey should keep the king's small bills, but you suppose that somebody has to.
    goto: eb_scriptorium
