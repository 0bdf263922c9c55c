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
  ch_small:
    - {text: "A man with a coil of rope is hiring, at a shilling down. (a watch)", if: hero == yeoman and not visited(ch_hangman) and ch_watches >= 1, do: ch_watches -= 1, goto: ch_hangman}
    - {text: "Find old Matty, who has come from home with news of Tib. (a watch)", if: hero == yeoman and not visited(ch_matty) and ch_watches >= 1, do: ch_watches -= 1, goto: ch_matty}

scenes:
  ch_hangman:
    text:
      - He is the hangman, a worried little man who generally does four a year.
      - ch_hangman: It's the twenty-sixth. I need an eye for weight and distance. Too short and it takes a quarter of an hour, so it'd be a kindness, really. Penny a head.
      - Three hundred pence. You have done it before you can help it. That is Tib, and a quarter of Annot.
    choices:
      - text: How do you reckon it?
        reply:
          - He shows you, with a knotted string, and points out a tall, stooping man going past the gate. Ten stone four; six foot of line.
          - ch_hangman: You're a natural.
          - The man sees you looking, and waves.
        goto: ch_hangman_offer
      - text: I know some of them.
        reply:
          - ch_hangman: That's a great advantage. They go easier for a face they know. They'll very often put their own heads through, so as not to make it awkward.
        goto: ch_hangman_offer

  ch_hangman_offer:
    text:
      - ch_hangman: There's a shilling, for earnest. And you couldn't call it taking sides.
    choices:
      - text: If it's to be done, I'll not leave it to a bungler.
        do: [ch_job = taken, gold += 12]
        reply: You take the shilling. If you are going to have your sisters out of this, you may as well see what they cost. It sits in your pocket next to the onion, and you keep moving one away from the other.
        goto: ch_turn
      - text: I've done my share of that job. I did the fetching.
        do: [ch_job = refused, health = max_health]
        reply: So that is how work is turned down. You go and sit behind the woodpile until your legs come back, and drop off there, and have the best hour's sleep since Saltry.
        goto: ch_turn

  ch_matty:
    text:
      - He taught you to build a wall. He came over the tops in the snow, and is down on the schedule at fourpence.
      - ch_matty: I've come to ask him to let me off. I'm seventy-seven, it's hardly worth the ink. I saw your Tib at Christmas.
    choices:
      - text: How was she?
        reply:
          - ch_matty: Liming the top field. I said what for, it'll all be some lord's by spring. It'll still want liming, she says. And the little one was going round teaching folk to read their own names, so they can see they're spelt right.
        goto: ch_matty_asks
      - text: Did she say anything about me?
        reply:
          - ch_matty: Doing well in the south and not coming back. She tells everybody, very loud, specially the bailiff. She still puts out three bowls. Then she uses one for the peelings, as if she'd meant to.
        goto: ch_matty_asks

  ch_matty_asks:
    text:
      - ch_matty: There's a tale it's all to be let off tomorrow, the whole north, by some trick of law. You're in with them. Is there owt in it?
    choices:
      - text: It's true. It's that lot at the trestles who pay.
        reply:
          - He watches them for a bit.
          - ch_matty: One of them gave me a sausage. God forgive me, it wasn't that good a sausage.
          - He holds on to your sleeve until the watch is rung.
        goto: ch_turn
      - text: "[Lie] I only carry things."
        do: ch_sixpence = true
        reply:
          - ch_matty: That's the best way. Carry this, then. I've owed Tib sixpence since the tup sale, and I'd like to be straight before I belong to anybody.
        goto: ch_turn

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
          - Tib would have. She would have said something, but she would have eaten it.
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
      - It is a fat little book, all leaning backward. You turn to the last page, and it stops in the middle of a line.
      - '"She''ll not pay for one that does that."'
      - king: Quite right. Now come and look at these.
    goto: ch_sum_laid
