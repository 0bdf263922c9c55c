# A short errand of each hero's own, remembered on the salt road.
scenes:
  tf_kn_candle:
    text:
      - Every Candlemas for eight years there has been a candle in the palace chapel with your wife's name on a ticket. You supposed that the chaplain saw to it. This year it will have to be you. You give the apprentice the name.
      - linnet: Pell. That's paid for. It went up with the palace order.
      - She turns the book round. The entry comes every year, in the almoner's writing. “One, best wax, from the king. He is not to be told.”
    choices:
      - {text: There is more. Move your thumb., goto: tf_kn_years}
      - text: Then I have not been told. Shut the book.
        do: give candles
        reply:
          - She shuts it. He always kept you late on Candlemas night, with some question about hinges, and then said that he felt like walking back by way of the chapel. You used to think it inconsiderate.
          - linnet: You've gone a bad colour. Have these, they're seconds. It's the fumes, people find.
        goto: tf_lane

  tf_kn_years:
    text:
      - linnet: He changed the order last June. Paid forty years ahead. We said there was no need, he could send each winter as usual, and the almoner said the king would sooner have it off his mind.
      - You are fifty-one. He has allowed for you to reach ninety-one, and he has never been out in a sum. It is odd that he should pay in advance, when he owes so much to everybody else.
      - You ask if there have been any other changes to the palace order.
      - linnet: More night-lights. And nothing at all after Easter. I expect they've found somebody cheaper.
    choices:
      - text: I expect so. I shall speak to the almoner.
        reply: You make a note of it. You have a list now of things to take up when you get back, and it is a comfort to see how long it is.
        goto: tf_lane
      - text: I will have one anyway, from me. (1 penny)
        if: gold >= 1
        locked: The smallest is a penny.
        do: [gold -= 1, tf_fond = true]
        reply: You stand it on a barrel in the lane. Not knowing what is usual, you give her the state of things, briefly, under heads. She always said that you were married to that man and only lodged with her, and she always sent him the first of the plums.
        goto: tf_lane

  tf_co_gown:
    text:
      - The Empress of Babylon is a carter called Wilf. He is having his dinner on the steps of Heaven, in grey velvet with a border of small white shells. You know without looking that the third shell from the left is sewn on upside down. You did it yourself, aged six, with your mother holding the cloth.
      - tf_wilf: Lovely, isn't she? Came out of Saltry by night, before Christmas. There was a whole chest. Somebody in that keep's selling everything that isn't nailed down.
    choices:
      - text: Who sold it? What did he want the money for?
        reply:
          - tf_wilf: Long dry gentleman, the boatman said. Haggled an hour over the rest. This one he put in and took out again three times, and then he said to take it quickly.
          - That is Piers. You have been picturing him counting out wages for the Captain's army, and had got him very clear. The three times will not go into the picture anywhere.
        goto: tf_co_hem
      - text: You are getting gravy on it.
        reply:
          - tf_wilf: Am I? Oh, blast. Does it come out, gravy? I've been that careful, too. I've never had anything so nice on.
          - It lay in lavender for ten years, and you were allowed to look on your birthday. You had been saving it until you were the sort of person who could wear it. It fits him rather well.
        goto: tf_co_hem

  tf_co_hem:
    text:
      - tf_wilf: Only I can't get on with the train. I go over it every time I curse the saints. There must be a knack, if a lady did it.
      - There is. She used to kick it round behind her, without looking, in the middle of a sentence. You had thought that you could not remember her at all from the waist down, or very much above.
    choices:
      - text: Show him the kick
        do: tf_fond = true
        reply: Your foot knows it perfectly. You go up and down behind Heaven together until he has it, and then he goes once by himself, away from you, with the light on the shells. You ask him to do that again. You say that it was not quite right.
        goto: tf_yard
      - text: Take the train off at the knee, and sell the velvet
        do: gold += 6
        reply: It is the practical course, and you have knives. He can run in it now, and is delighted. A hatter gives you sixpence for the piece. You are halfway across the yard before you think which end had the upside-down shell, and the hatter has gone.
        goto: tf_yard

  tf_ye_fletcher:
    text:
      - The woman on the fourth stair has goose down in her eyebrows. She has drawn an arrow out of your quiver as you went by, and is looking along it.
      - tf_bet: Who made this? It's hen. You've fletched it with hen. And you hit things?
      - You say that it pulls a bit left, so you allow for it. She tries another. You say that one drops. She goes through all twelve, and you give her the character of each.
      - tf_bet: You know you could just have straight ones.
    choices:
      - text: I'd miss. I'm used to these.
        reply:
          - tf_bet: Oh, you daft lump. Give it here. Budge up.
          - She does one over again in grey goose, on her knee, biting the thread. It takes a quarter of an hour, and neither of you says anything. It is the best talk you have had since you left home.
        goto: tf_ye_stool
      - text: Straight ones are a penny. Hens are free.
        reply:
          - She asks where the wages go, then, and you tell her. There is Tib's roof, and Annot's chest in winter, and the goat. She asks what you get for yourself. You think about it honestly, and say that you had a hot bun at Eel Stairs.
          - tf_bet: One bun. Well, you'd be cheap to keep.
        goto: tf_ye_stool

  tf_ye_stool:
    text:
      - tf_bet: Bet Quill. I've a shop at Stoke, two rooms and a pear tree. I want somebody to shoot the new stock and tell me what's wrong with it. It's indoors, mostly. I'm only saying what there is.
      - You have been offered work before, and it did not make your ears hot. You had always taken it that you would see Tib settled, and then Annot, and that by then it would be time to die.
    choices:
      - text: What sort of pear?
        do: tf_fond = true
        reply:
          - tf_bet: Warden. Hard as a brick till February, and then you'd be surprised.
          - You say that you have a job on until Lady Day, and then lambing. She says that the tree is not going anywhere. Somebody on the fifth stair asks if you would both mind either getting on with it or going to sleep.
          - She slips something into your quiver as you get up, and you let her think that you have not noticed.
        goto: tf_inn
      - text: I've two sisters. I couldn't be spared.
        do: give pie
        reply: She nods, and puts your arrows back one at a time, the right way up. She gives you the pie that she was saving, and says that it is for you, mind, and not to be sent anywhere. You get as far as the door before you start wondering if it would keep.
        goto: tf_inn
