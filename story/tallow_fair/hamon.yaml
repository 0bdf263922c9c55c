scenes:
  tf_kn_rehearsal:
    place: pageant_yard
    text:
      - The play is King Glutton. A man stuffed with bolsters lies on a heap of painted loaves, eating widows' hens.
      - tf_dob: More! I am Aumery the Wide! Bring me the north, with mustard!
      - By the door stands a wooden soldier with a bucket on its head. The king wipes his fingers on it and calls it Pell.
    choices:
      - text: Mount the cart and state the facts
        do: health -= 8
        reply: You state that the king's belt has had five new holes, and that you made them. You are stating the position as to mustard when the constables arrive. The stocks are oak, and the left hinge wants oil. After the turnips, the king sits down beside you and takes out a bolster.
        goto: tf_kn_dob
      - text: Stand still until it is over
        test: min(defence, 11) + random(1, 12) >= 14
        pass: {reply: "You have stood through ambassadors. You count the spokes of the cartwheel, and there go on being twelve. Afterwards the king climbs down and takes out a bolster."}
        fail:
          do: gold = gold - 4
          reply: You believe that you are doing well until you find the top rail of the fence in your hands, and then the post. It is fourpence. The king climbs down to see if you are hurt.
        goto: tf_kn_dob

  tf_kn_dob:
    text:
      - Without the stuffing, Dob Lean is the thinnest man you have seen this winter, bar one.
      - tf_dob: You've met him, haven't you? I've nothing against him, he kept my four alive. That's them, under the wagon, that's our house. Only people throw things, and some of it's food. I've never been happy with the walk.
    choices:
      - text: Show him how the king comes to table
        do: tf_gently = true
        reply:
          - The stop in the doorway, as if he had thought of something, until the pain goes by. The hand under the ribs. The look down the table, and then the question.
          - tf_dob: What question?
          - '"Has everybody had some?" You had not meant to do the voice.'
        goto: tf_clock
      - text: The king's habits are not for the public.
        reply:
          - tf_dob: Quite right. What about the marshal, then? You can't play a man unless he wants something.
          - '"He wants to be told what to do."'
          - tf_dob: Oh, the poor man. That's all our dog wants.
          - You consider the remark for the rest of the day, and can find no error in it.
        goto: tf_clock

  tf_kn_play:
    text:
      - They give it as the afterpiece, on what is left of the stage.
      - if: tf_gently
        text: Dob eats the hens. Then, on his way to the great pie, he stops in the doorway. His hand goes under his ribs. He looks along the widows. "Has everybody had some?" Not a turnip is thrown.
      - {if: tf_gently, tf_dob: "I've never had such a bad night, nor been so good. Here, that stop in the doorway. My father did that, his last winter. Has anybody had a look at him?"}
      - if: not tf_gently
        text: They have taken away the plank, and Dob's eldest plays the marshal. When the turnips start he steps in front of the fat king, without any expression, and takes them all. The king goes on eating and never looks round. It gets the biggest laugh of the night.
      - {if: not tf_gently, tf_dob: "The lad wants to know why he does it, when the old pig never thanks him."}
      - {if: not tf_gently, text: '"He once had a mat put where I stand." Dob waits for the rest.'}
    goto: tf_cross

  tf_kn_maud:
    text:
      - Every Candlemas for eight years there has been a candle in the palace chapel with Maud's name on it. You supposed that the chaplain saw to it.
      - linnet: Pell. That's paid for. "One, best wax, from the king. He is not to be told." Last June he paid forty years ahead. And there's nothing on the palace order after Easter. I expect they've found it cheaper.
      - {if: guessed_king, text: "Last June, and nothing after Easter. A man does that when he is putting his desk in order."}
    choices:
      - text: Then I have not been told. Shut the book.
        reply: He always kept you late on Candlemas night, with some question about hinges, and then felt like walking back by way of the chapel. You used to think it inconsiderate.
        goto: tf_sacristan
      - text: I will have one anyway, from me. (1 penny)
        if: gold >= 1
        do: [gold -= 1, tf_fond = true]
        reply: You stand it on a barrel in the lane. Not knowing what is usual, you give her the state of things, briefly, under heads.
        goto: tf_sacristan

  tf_kn_devils:
    text:
      - Twelve devils are rehearsing in the inn yard, and carrying their forks like washing. You bear it for a minute. Then you have them fall in by height of horn.
      - They are tanners, and have never been shouted at by a man who was interested. The smallest drops his fork just as the boy Perrin does, and you call him Perrin twice.
    choices:
      - {text: Take all twelve at push of pike (+1 strength), do: strength += 1, reply: "By the end they can move you a yard. It is the best post you have had since November.", goto: tf_clock}
      - {text: Let them practise on you (+1 defence), do: defence += 1, reply: '"Again," you say, from the ground. "The damned will not wait for you to apologise."', goto: tf_clock}

  tf_kn_letter:
    text:
      - In thirty years you have never sent the king a letter. He has always been just there.
      - '"Sire," you put. "I have to report that you are to be killed on Lady Day." He is to change his room, and have the bottom bolt seen to. It comes to nineteen heads.'
      - {if: not guessed_king, text: "He is to trust no one who has access to his papers, since it is certainly a person close to him, and clever, and well liked."}
      - {if: guessed_king, text: "You begin a twentieth, about the roll. You have never asked him to explain an order, and do not know how it is set out."}
      - The candle carrier knows a laundress who will put it in a nightshirt. Your name is nailed up in every town on his road.
    choices:
      - text: Sign it Hamon Pell, Marshal
        do: wrote_home = true
        reply: The carrier reads it, looks at you, and puts it in his hat. "He held my baby once, at the dole gate, while I tied my sack. I never could read handwriting."
        goto: tf_clock
      - text: Sign it "The door"
        do: [wrote_home = true, tf_warm = true]
        reply: It is what he called you when he was pleased. "Ask the door." "The door thinks not." You watch the cart as far as the corner.
        goto: tf_clock
