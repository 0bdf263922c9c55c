scenes:
  hf_arrive:
    place: fold_green
    do: dice_rounds = 0
    text:
      - The snow stops, the sun comes out, and there is Hungerfold, as pretty as a floured loaf. It takes a moment to work out what is wrong. This is sheep country, and there is not a sheep in sight.
      - if: hero == knight
        text: You came through once with the king, but in a helmet. Twenty-six houses, most with bailiff's chalk on them. Four roads, none watched. Nobody is armed except a boy by the cross, who is wearing his sword on the wrong side. You give your name as Hob Carter to a passing hen, for practice.
      - if: hero == countess
        text: You price it. Twenty-six roofs, a church, no smoke to speak of. The whole place would go into the top notch under your collar. A woman is breaking the ice on a trough with her heel, and then stands there, having nothing to water.
      - if: hero == yeoman
        text: Good walls, good grazing, and not a dropping on it newer than a fortnight. One chimney is going, and what comes out of it smells like mutton. You would like to know how, in a place with no sheep. You would like it with barley.
      - Then the wind shifts, and you hear them, a long way off, all in one place.
    choices:
      - {text: There is a house with no door. See to it., if: hero == knight, goto: hf_doorway}
      - {text: Ask the woman what has happened here., if: hero == countess, goto: hf_trough}
      - {text: Ask the old man on the wall where his sheep are., if: hero == yeoman, goto: hf_shepherd}

  hf_green:
    place: fold_green
    travel: true
    text:
      - if: not visited(hf_won)
        cycle:
          - The green is trodden into paths between the well, the church, the store and the Tup and Tally.
          - A bailiff crosses the green with somebody's door. The owner follows, holding the latch.
          - Two old men are leaning on an empty pen, from habit, finding fault with where the sheep would be.
      - if: visited(hf_won) and flock_saved
        text: There are sheep on the green, in the porch and halfway into the store. Everybody has to shout.
      - if: visited(hf_won) and not flock_saved
        text: The sheep are home, most of them. People keep counting, in case it comes out differently.
    choices:
      - {text: Talk to people., goto: hf_people}
      - {text: Go to the store., goto: hf_store}
      - {text: Go to the tavern., goto: hf_tup}
      - text: Rest in the empty sheep-house.
        do: health = max_health
        reply:
          - if: visited(hf_won)
            text: It is not empty now. You are walked on until midnight, and after that you are very warm.
          - if: not visited(hf_won)
            cycle:
              - You sleep in the hay-rack. It costs nothing, and you wake mended, with a pattern on one side of your face.
              - The hay-rack again. Somebody has put a sack over you in the night, and taken it back before morning.
      - {text: Leave the village., goto: hf_roads}

  hf_people:
    text:
      - first: A squire stands guard over the market cross. The priest is coming out of church with something long under his gown. A farmer and his wife are looking at a handcart, a woman is talking to a dog, and a child is playing by the well.
        later: Who will you talk to?
    choices:
      - {text: The squire., goto: hf_squire}
      - {text: The priest., goto: hf_odo}
      - {text: The farmer and his wife., goto: hf_moulds}
      - {text: The woman with the dog., goto: hf_hawise}
      - {text: The child playing by the well., goto: hf_mab}
      - {text: Nobody just now., goto: hf_green}

  hf_roads:
    text:
      - first: The fingerpost has been distrained, but someone has drawn it in the snow. The Captain's camp lies beyond the hill, two miles by the east road or five by the west. The road south is shut at the Crown Pound, where the sheep are.
        later: The fingerpost has been drawn in again.
    choices:
      - text: East, by the short road.
        if: not visited(hf_thieves_beaten)
        goto: hf_east
      - {text: "West, by the High Folds.", goto: hf_folds}
      - text: Straight to the Captain's camp.
        if: has(oath_roll) or visited(hf_thieves_beaten)
        goto: hf_camp_way
      - {text: To the Crown Pound and the road south., goto: hf_pound}
      - {text: Stay in the village., goto: hf_green}

  hf_east:
    text:
      - if: hf_warned
        text: The road dips between two banks, just as the squire said. Now that you look, one of the snowdrifts has a hat on.
      - if: not hf_warned
        text: The road dips between two banks. A cheerful man is waiting at the bottom, and offers to carry your things. He says that it is no trouble, and that he has brought friends. You cannot see any.
    choices:
      - {text: Go on down., goto: hf_thieves}
      - {text: Turn back., goto: hf_roads}

  hf_thieves:
    text: The thieves have sewn sheepskins to their backs, and rise out of the snow on both sides. The cheerful man is already carrying your things, up the road, at a run.
    battle:
      encounter: east_road_thieves
      twists: {forewarned: hf_warned}
      win: hf_thieves_beaten
      flee: hf_roads

  hf_thieves_beaten:
    text:
      - Their den is under the bridge. They have been robbing the people of Hungerfold since September, and have got forty-one tally sticks, which they have been trying to sell back.
      - if: hero == knight
        text: You stand the sticks along the parapet in order of size, where the owners will find them, and note that the bridge could be held by two men and a bucket.
      - if: hero == countess
        text: You run a thumb down a few. Two pounds. Nine shillings. One is for fourpence, and has been oiled. You had not known they were cut so small, and you leave them on the parapet with some care.
      - if: hero == yeoman
        text: They had been burning the ones that would not sell. You pull a few out of the ash and leave them on the parapet, and finish a turnip that somebody was roasting.
    choices:
      - {text: Go on to the camp., goto: hf_camp_way}
      - {text: Go back to the village., goto: hf_green}
