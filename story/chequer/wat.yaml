vars:
  ch_job:
    start: none
    words: [none, taken, refused]
    help: What Wat said to the hangman.
  ch_no_right:
    start: false
    help: Wat told the king that he had no right to pledge the north.
  ch_own_say:
    start: false
    help: Wat told the king that he wanted to be the one who says.
  ch_sixpence:
    start: false
    help: Wat has Matty's sixpence for Tib.

extend:
  ch_yard:
    - {text: A man with a coil of rope is hiring., if: hero == yeoman and not visited(ch_hangman), goto: ch_hangman}
  ch_gate_inside:
    - {text: "That is old Matty, who taught you to shoot.", if: hero == yeoman and not visited(ch_matty), goto: ch_matty}

scenes:
  ch_hangman:
    text:
      - He is the hangman, a worried little man who generally does four a year. He needs somebody for the twenty-sixth, the morning after the names are read, with an eye for weight and distance. Too short and it takes a quarter of an hour. He says that it would be a kindness, really, and it is a penny a head.
      - Three hundred pence. You have done it before you can help it. That is Tib, and a quarter of Annot.
    choices:
      - text: How do you reckon it?
        reply: He shows you, with a knotted string. He points out a tall, stooping man going past the gate, and you say ten stone four, six foot of line. He says that you are a natural. The man sees you looking, and waves.
        goto: ch_hangman_offer
      - text: I know some of them.
        reply: He says that is a great advantage. They go easier for somebody they know. They will very often put their own heads through, so as not to make it awkward.
        goto: ch_hangman_offer

  ch_hangman_offer:
    text: He has a shilling ready, for earnest. It is indoor work, he says, in a manner of speaking, and nobody could call it taking sides.
    choices:
      - text: If it's to be done, I'll not leave it to a bungler.
        do: [ch_job = taken, gold += 12]
        reply: You take the shilling. If you are going to have your sisters out of this, you may as well see what they cost. It sits in your pocket next to the onion, and you keep moving one away from the other.
        goto: ch_yard
      - text: I've done my share of that job. I did the fetching.
        do: [ch_job = refused, health = max_health]
        reply: So that is how work is turned down. You go and sit behind the woodpile until your legs come back, and drop off there, and have the best hour's sleep since Saltry.
        goto: ch_yard

  ch_matty:
    text:
      - He came over the tops in the snow, and in at the gate under a load of oak. He is down on the schedule at fourpence. He has come to ask the king to let him off, as he is seventy-seven and it is hardly worth the ink.
      - He saw your Tib at Christmas.
    choices:
      - text: How was she?
        reply: Liming the top field, he says. He asked what for, when it would all be some lord's by spring. She said that it would still want liming. And the little one has been going round the parish teaching everybody to read their own name, so they can see if it has been spelt right.
        goto: ch_matty_asks
      - text: Did she say anything about me?
        reply: She said that you were doing well in the south and would not be coming back. She said it to everybody, very loud, especially the bailiff. He says that she still puts out three bowls, and then uses one for the peelings, as if she had meant to.
        goto: ch_matty_asks

  ch_matty_asks:
    text: He has heard a tale that it is all going to be let off tomorrow, the whole north, by some trick of law. He does not follow how. He asks if you know anything, being in with them.
    choices:
      - text: It's true. It's that lot at the trestles who pay.
        do: give cheese
        reply: He watches them for a bit. One of them gave him a sausage, he says. Then he says, God forgive him, it was not that good a sausage. He makes you take a cheese, and holds on to your sleeve a while after you have got it.
        goto: ch_gate_inside
      - text: "[Lie] I only carry things."
        do: [gold += 6, ch_sixpence = true]
        reply: He says that is the best way. He gives you sixpence to take to Tib, that he has owed her since the tup sale. He would like to be straight before he belongs to anybody.
        goto: ch_gate_inside

  ch_king_wat:
    text:
      - king: And you're the one I didn't choose. Tripp found you on a moor. I was very cross when I looked you up. Nether Clough, two sisters, one hen.
      - You have never met a king. He is about eight stone, and there is egg on his shawl.
      - {if: ch_job == taken, king: "I hear you've been taken on for the twenty-sixth. I'm glad it's someone careful."}
      - {if: ch_job == refused, king: "I hear you've turned down the twenty-sixth. I wish I'd known that one could."}
    choices:
      - text: You'd no right to put them up. They weren't yours.
        do: ch_no_right = true
        reply:
          - king: They were, you know. That's what is the matter with it. I went through everything I had that anybody would lend on, and I got to the end of the forests and there you all were. I thought it would be for one year. I thought, it can't rain three summers running.
        goto: ch_king_wat_why
      - text: We had your barley, the second winter. It was all right.
        reply:
          - king: Thank you. It was bought with your sisters. I have wondered whether people would have eaten it, if I'd put that on the sack.
          - You say that Tib would have. She would have said something, but she would have eaten it.
        goto: ch_king_wat_why

  ch_king_wat_why:
    text:
      - king: What I can't get to come out is you. It's for them, all this. You had only to stay in bed. And you have fought your way up my stairs to stop it. Why?
    choices:
      - text: I went to their houses. They gave me my dinner.
        reply:
          - king: Yes. They gave me mine. I hoped it might be different if one sent somebody.
        goto: ch_king_wat_book
      - text: I've not said I'm stopping it. I want it to be me that says.
        do: ch_own_say = true
        reply:
          - king: Oh, you don't. I've had it for thirty years. But I do see that you can't be told.
        goto: ch_king_wat_book

  ch_king_wat_book:
    text:
      - king: The younger one reads. It's on the schedule; it puts her up by a shilling. Give her this, whoever she belongs to. It's only what I practised in, but I copied out everything I could remember liking.
      - It is a fat little book, all leaning backward. You turn to the last page, and it stops in the middle of a line. Annot would never pay for a book that did that, and you tell him so.
      - king: Quite right. Now come and look at these.
    goto: ch_sum_laid
