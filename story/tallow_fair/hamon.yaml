scenes:
  tf_kn_rehearsal:
    text:
      - The play is King Glutton. On a cart, a man stuffed with bolsters is lying on a heap of painted loaves. He wears a paper crown. Widows come on one at a time, and he eats their grain, their hens and, in one case, their hat.
      - tf_dob: More! I am Aumery the Wide! Bring me the north, with mustard!
      - By the door stands a wooden soldier with a bucket on its head. The king wipes his fingers on it and calls it Pell.
    choices:
      - text: Mount the cart and state the facts
        do: health -= 5
        reply:
          - You state that the king has been on dole bread since the first harvest. You state that his belt has had five new holes, and that you made them. You are stating the position as to mustard when the Reeve's men arrive.
          - The stocks are oak, and the left hinge wants oil. After an hour of turnips, somebody sits down beside you and takes out a bolster.
        goto: tf_kn_dob
      - text: Stand still until it is over
        reply:
          - You have stood through ambassadors. You fix your eyes on the cartwheel and count the spokes, and there are twelve, and there go on being twelve. When the widows have gone you find that you have pulled the top rail off the fence.
          - The king climbs down, takes out a bolster, and asks if you are all right.
        goto: tf_kn_dob

  tf_kn_dob:
    text:
      - His name is Dob Lean. Without the stuffing he is the thinnest man you have seen this winter, bar one.
      - tf_dob: You've met him, haven't you? I can always tell when somebody's met them. I've nothing against him, he kept my four alive. Only they throw things, and some of it's food. What's he like? I've never been happy with the walk.
    choices:
      - text: Show him how the king comes to table
        do: tf_gently = true
        reply:
          - You show him. The stop in the doorway, as if he had thought of something, until the pain goes by. The hand pressed under the ribs. The look down the table, lips moving, and then the question.
          - tf_dob: What question?
          - “Has everybody had some?” You had not meant to do the voice.
        goto: tf_kn_bucket
      - text: The king's habits are not for the public.
        reply:
          - tf_dob: No. Quite right. I'll stick with the belch, then.
          - He looks at you a little longer, at your feet and how you keep your back to the wall, and you see him put it away for later.
        goto: tf_kn_bucket

  tf_kn_bucket:
    text:
      - tf_dob: What about the marshal? We only have him as a post. They say he's run off to do a murder, but I can't see it. What would he want? You can't play a man unless he wants something.
    choices:
      - text: He wants to be told what to do.
        do: gold += 6
        reply:
          - tf_dob: Is that all? Oh, the poor man. That's all our dog wants. Here, that's the rate for advice.
          - It is sixpence. You consider the remark for the rest of the day, and can find no error in it.
        goto: tf_yard
      - text: He wants to go home and check the doors.
        do: give salve
        reply:
          - tf_dob: Oh, that's nice. I can't use it, he's a plank. Have this, it's what I put on after the turnips.
          - There are forty-one doors. It is about the time when you would be starting.
        goto: tf_yard

  tf_kn_letter:
    text:
      - Hodge finds you a corner of a table between two sleepers. In thirty years you have never sent the king a letter. He has always been just there.
      - You lay the order for his murder beside the paper, to get the words right. “Let it be done, and quickly.” The letters lean backwards like men on ice. You have tried that hand against every clerk and lord you know.
      - “Sire,” you put. “I have to report that you are to be killed on Lady Day.”
    choices:
      - text: Add full instructions for his safety
        reply:
          - He is to change his room. He is to wear the quilted coat, and admit nobody to the counting hall, and have the bottom bolt seen to. He is to trust no one who has access to his papers, since it is certainly somebody close to him, and clever, and well liked.
          - It comes to nineteen heads. You number them.
        goto: tf_kn_sign
      - text: Add that you did not do it, and will not (1 penny)
        if: gold >= 1
        locked: It will take a second sheet, and that is a penny.
        do: gold -= 1
        reply:
          - The tenses are difficult. “I did not do what I shall be said to have done.” You spoil a sheet. On the next you put, “You will be shown a confession. You know how I spell.”
          - Then, as there is room, you put that you hope the cough is better, and that you are sorry to have left without being dismissed.
        goto: tf_kn_sign
      - {text: Put the pen down, reply: You put the sheet in your boot for later., goto: tf_inn}

  tf_kn_sign:
    text: There is a carrier who takes candles to the palace laundry, and a laundress who will put a paper in a nightshirt. He asks nothing for it, but he would like to know whom it is from. Your name is nailed up in every town on his road.
    choices:
      - text: Sign it Hamon Pell, Marshal
        do: wrote_home = true
        reply: The carrier reads it, looks at you, and puts it in his hat. He says that he was at the dole gate the second winter, and the king held his baby while he tied his sack. He says that he never could read handwriting.
        goto: tf_inn
      - text: Sign it "The door"
        do: [wrote_home = true, tf_warm = true]
        reply: It is what he called you when he was pleased. “Ask the door.” “The door thinks not.” You watch the cart as far as the corner. He will know what to do. He has always been three moves ahead of everyone.
        goto: tf_inn

  tf_kn_play:
    text:
      - They give King Glutton as the afterpiece, on what is left of the stage. You stand at the back, by the way out.
      - if: tf_gently
        text: Dob eats the hens and the hat. Then, on his way to the great pie, he stops in the doorway as if he had thought of something. His hand goes under his ribs. He looks along the widows with his lips moving, and asks whether everybody has had some.
      - if: tf_gently
        text: Nobody throws anything. A woman near you says, “He did say that. He said it to me.” Her husband says that it does not pay for the oats.
      - if: not tf_gently
        text: The belch goes well. But they have taken away the plank, and Dob's eldest plays the marshal. He stands with his back to the wall and his feet just so. When the turnips start he steps in front of the fat king, without any expression, and takes them all.
      - if: not tf_gently
        text: It gets the biggest laugh of the night. The king goes on eating and never looks round.
    goto: tf_kn_after

  tf_kn_after:
    text:
      - Afterwards Dob comes round with his takings in a sack.
      - if: tf_gently
        tf_dob: Two turnips. I've never had such a bad night, nor been so good. Here, that stop in the doorway. My father did that, his last winter. Has anybody had a look at him?
      - if: not tf_gently
        tf_dob: A stone and a half, and a beetroot! I hope you don't mind. The lad wants to know why he does it, when the old pig never thanks him. I said I'd ask.
    choices:
      - text: He is tired. It has been a hard three years.
        if: tf_gently
        do: give bread
        reply: It is what the physician told you, in the same words, looking at the same spot over your shoulder. Dob says that will be it. He gives you one of the less painted loaves, for the road.
        goto: tf_yard
      - text: He does thank him. You have to know the signs.
        if: not tf_gently
        do: give bread
        reply: Asked for an instance, you say that he once had a mat put where you stand, and said that it was for the floor. Dob waits for the rest. Then he gives you one of the less painted loaves, for the road.
        goto: tf_yard
      - text: I have never asked him. It was not my place.
        do: gold += 4
        reply:
          - tf_dob: Thirty years, and not your place. Well, there's fourpence came with the turnips, and you wrote the best bit.
          - You had not told him that it was thirty years. He says that it is in the feet.
        goto: tf_yard
