# Putting it to Tripp. The player types the guess, so that no menu gives it away.
vars:
  told_tripp:
    words: [nothing, carry_on, warn]
    help: What the hero told Tripp that they would do, knowing. Read at the roll and on the Chequer stair.
  guess_favour:
    words: [none, taken, forfeited]
    help: Having named the king, the hero had a favour for their people, on a promise not to tell the other two.

scenes:
  guess_tripp:
    text:
      - first: He takes you round behind the pay cart, and turns up a bucket for you to sit on.
        later: The bucket is where you left it.
      - speaker: tripp
        first: Is it the wages? No. You've got the look of a person who's been adding up.
        later: Again? You are thorough. I wish I'd hired a stupider one.
    choices:
      - {text: I know what the roll is for., goto: guess_what}
      - {text: It can wait., goto: guess_over}

  guess_what:
    text:
      - tripp: Do you? Then I'll make you a promise. If you're right I'll say so. One word will do. The people who sign, what will they be, when it's all over?
    riddle:
      answers:
        - traitors
        - traitor
        - treason
        - guilty of treason
        - made traitors
        - they will be traitors
        - they'll be traitors
        - they are traitors
        - attainted
        - hanged
        - hung
        - hang
        - hanged as traitors
        - hanged for treason
        - they will hang
        - they'll hang
        - they will be hanged
        - they'll be hanged
        - dead
        - they will be dead
        - they'll be dead
        - executed
        - killed
        - void
        - owed nothing
        - owed not a thing
      hints:
        - He wants only people who are owed money, and he wants them in writing.
        - Children skip to the law of debt. There is one sort of lender who need never be paid.
      right: guess_right
      wrong: guess_wrong
      leave: guess_over

  guess_wrong:
    text:
      - tripp: That isn't the word I'd use. I can honestly say that. Oh, what a relief. Have a lozenge.
    choices:
      - {text: Then I will use another., goto: guess_what}
      - {text: Take the lozenge., goto: guess_over}

  guess_right:
    do: guessed = true
    text:
      - He gets out his handkerchief, looks at it, and puts it away.
      - tripp: Yes.
      - tripp: Something will happen on Lady Day that makes it treason to have signed. Then their names are read out, and nothing's owed to any of them, and the day after that they're hanged. Three hundred. Half of them have signed already, and they think I'm a dear.
    choices:
      - {text: Why?, goto: guess_why}

  guess_why:
    text:
      - if: hero != yeoman
        tripp: Because there's no money, and if the debt stands it's paid in people. Forty thousand, in the north, and their children, for ever. I've been to the houses. It's the one lot or the other, and this lot's smaller.
      - if: hero == yeoman
        tripp: Because there's no money, and if the debt stands it's paid in people. Forty thousand, and their children, for ever. Ask me which, if you like. I'd tell you.
      - {if: hero == knight, text: "You could break his neck with the hand that is holding your hat. He has seen you think so, and has moved his scarf."}
      - {if: hero == countess, text: "Three hundred into forty thousand goes a hundred and thirty-three times. You had done it before you could stop yourself. Piers is owed more than any of them."}
      - {if: hero == yeoman, text: "So that was the catch. You have the question ready, it is only two words and one of them is Clough. You find that you would sooner hear it from a stranger, off a list."}
    choices:
      - {text: I know whose plan it is., goto: guess_who}
      - text: Whose plan is it?
        reply:
          - tripp: That's not mine to tell. It's the only thing I've got that isn't.
        goto: guess_now

  guess_who:
    text:
      - tripp: You may have one go. I shan't be taken through the peerage.
    riddle:
      answers: [king, Aumery, King Aumery, king himself, his majesty, crown, our king, the king's, it is the king, it's the king's]
      hints:
        - Who owes the money?
      right: guess_king
      wrong: guess_not_king
      leave: guess_now

  guess_king:
    do: guessed_king = true
    text:
      - A horse shifts its feet on the other side of the cart. Tripp listens to it as if it might go on.
      - tripp: I'm not going to answer that.
      - {if: hero == knight, text: "You wait for the rest. It was a foul thing to say, you said it to hear it denied, and besides, the order in your shirt is for the man's own murder. He has only to say no. It is a short word."}
      - {if: hero == countess, text: "He has answered everything else. You think of the letter round your tally, which was so kind, and find that you would like to see some evidence."}
      - {if: hero == yeoman, text: "He would have said no, if it was no. It is not much to hang a king on. You can hear how it would sound in a taproom."}
    choices:
      - {text: Leave that where it is., goto: guess_now}
      - {text: "Then he can spare a thought for {hero == knight ? my six men | {hero == countess ? Saltry's flour | my sisters}}.", if: stake < 6, goto: guess_price}

  guess_price:
    text:
      - tripp: I don't know who you mean. I do write to a friend on Fridays, and things get done. He'd want something for it. He's very anxious that the other two should have a nice winter, and not be told. Any of it.
    choices:
      - text: They shall not hear it from me. (your people will be the better for it)
        do: [guess_favour = taken, stake += 1]
        reply:
          - He has the letter already written. He only needs to put the date.
          - {if: hero == knight, text: "It is an order for six blankets, at the Chequer gaol, and you know how many men can give one. If they come, you will have your answer. You have never before hoped that your men would be cold."}
          - {if: hero == countess, text: "It is ten sacks, out of a royal castle. You asked for evidence, and are to have it baked."}
          - {if: hero == yeoman, text: "It is a quarter's arrears, forgiven. You had not told him which farm."}
        goto: guess_now
      - {text: I will not be paid for that., goto: guess_now}

  guess_not_king:
    text:
      - tripp: No. I'm glad, in a way. It's a shame when people stop having anyone to look up to.
    goto: guess_now

  guess_now:
    text:
      - tripp: The Captain doesn't know, and she won't believe you. {guess_favour == taken ? | The other two might, and I shouldn't care to be there.} You could throw your leaf in the river, and I'd hire a boy, and he'd get every name on my list. So it's only a question of who's holding the pen. What will you do?
    choices:
      - text: Go on with it. It is the smaller number.
        do: told_tripp = carry_on
        reply:
          - tripp: Oh. I thought I'd like it, having company.
          - He shakes your hand. His is as cold as a key.
        goto: guess_terms
      - text: Warn every one that I meet.
        do: told_tripp = warn
        reply:
          - tripp: Every one that you like, you mean. I would too. I did try not liking any, but they will bring me things.
        goto: guess_terms
      - text: I shall not tell you.
        reply:
          - tripp: No, that's sensible. I'd only have to write it down.
        goto: guess_terms

  guess_terms:
    text:
      - tripp: I shan't stop you, whatever it is. Tell them, or scrape them off; it's only sheepskin, and any tavern has a candle. But the sum has to come out. For each that you take off I must go and find another, and it will be one that you've never met. Unless they were to let him off the money, of course. I've never had the face to ask.
    choices:
      - {text: Give him back his bucket., goto: guess_over}

  guess_over:
    return: true
