scenes:
  sa_huts:
    text:
      - Behind the sea wall stand rows of long sheds, new, with no windows. A joiner looks you up and down and
        asks if you are northern, and whether that is the usual size. He will give you threepence to lie on a
        shelf.
    choices:
      - text: Threepence is threepence.
        do: gold += 3
        goto: sa_huts_shelf
      - text: Who are they for?
        reply:
          - The pledged, he says, if they come. He has only been given numbers. He was hoping to see one, to get
            the shelves right.
        goto: sa_huts_end

  sa_huts_shelf:
    text:
      - It is the easiest money you ever made. He chalks along your head and heels, then takes off four inches,
        since a lot of them will be women. There is another shelf a hand above your nose.
      - These are for the pledged, he says. You say that you have heard of them. You tell him a woman of your
        Tib's height would want more room at the knee, and he thanks you, and gives it an inch.
    goto: sa_huts_end

  sa_huts_end:
    text:
      - Each shed has a parish painted over the door, ready. You walk down the row, and the letters go by like
        hedges. At the ninth the joiner asks where you are from, and you tell him, and he drops his chalk and
        is a long time under the bench looking for it.
      - The bolts, you notice, are very well made. They are on the outside.
    goto: sa_town

  sa_spelling:
    text:
      - Hamon goes to look at the back door. Idony has spilt the salt, there being nowhere here to spill anything
        else, and is drawing sums in it.
      - idony: It is absurd that you can hit a wren at ninety yards and cannot read. I could teach you one word
          before that log burns through. Choose.
    choices:
      - text: Garlick. I'd like to see what it looks like.
        do: sa_confided = true
        reply:
          - It starts with a sort of sickle, and ends with a man kicking. You go over it with a finger until you
            can do it with your eyes shut. It is longer than you would have thought, for the amount of land.
          - 'You tell her about the place: nine acres, and a rowan. Tib does the accounts with knots and Annot
            corrects the knots. It''s not much, you say, but nobody can turn you off it.'
          - idony: Who do you pay your rent to?
          - It's hardly rent, you say. Just a hen, to the king's man, for old times' sake. Her finger stops in
            the salt.
        goto: sa_inn
      - text: Dinner.
        do: give smoked_eel
        reply:
          - She writes it. You carry the board across to Goody Lick, keeping it level, and show her, and she brings
            an eel.
          - You had always taken reading for a way of getting bad news from further off. You ask Idony whether
            it works with other foods.
        goto: sa_inn
