vars:
  dice_mine: {start: 0, min: 0, max: 11, help: Notches on the player's stick. Eleven is a split.}
  dice_house: {start: 0, min: 0, max: 11, help: Notches on the house's stick. Eleven is a split.}

scenes:
  dice_opening:
    chance:
      - {do: dice_house = 1, goto: dice_opened}
      - {do: dice_house = 2, goto: dice_opened}
      - {do: dice_house = 3, goto: dice_opened}
      - {do: dice_house = 4, goto: dice_opened}
      - {do: dice_house = 5, goto: dice_opened}
      - {do: dice_house = 6, goto: dice_opened}

  dice_opened:
    text: The house throws a {dice_house}, cuts that many notches in its stick, and passes you the cup.
    goto: dice_die

  dice_die:
    chance:
      - {do: dice_mine += 1, goto: dice_cut}
      - {do: dice_mine += 2, goto: dice_cut}
      - {do: dice_mine += 3, goto: dice_cut}
      - {do: dice_mine += 4, goto: dice_cut}
      - {do: dice_mine += 5, goto: dice_cut}
      - {do: dice_mine += 6, goto: dice_cut}

  dice_cut:
    branch:
      - {if: dice_mine == 11, goto: dice_split}
      - {if: dice_mine == 10, goto: dice_stand}
      - {goto: dice_turn}

  dice_turn:
    text:
      - cycle:
          - The die fetches up against a mug. Your stick has {dice_mine} and the house's has {dice_house}.
          - You throw, and cut. That makes {dice_mine}, to the house's {dice_house}.
          - It rolls off the table and is read where it lies, under a dog. You have {dice_mine}, against {dice_house}.
      - if: dice_mine == 7
        text: Seven. Somebody behind you sucks a tooth.
      - if: dice_mine == 8
        text: The hazel has begun to creak.
      - if: dice_mine == 9
        text: A hair of a crack runs out from the last cut. The house studies the ceiling.
    choices:
      - {text: "Throw the die: one to six.", goto: dice_die}
      - {text: "Throw the knucklebone: one to three, then stand.", goto: dice_bone}
      - {text: "Stand on {dice_mine}.", if: dice_mine > dice_house, locked: You must be ahead of the house to stand., goto: dice_stand}
      - {text: "Cry off, and keep half the stake.", goto: dice_cried_off}

  dice_bone:
    chance:
      - {do: dice_mine += 1, goto: dice_bone_cut}
      - {do: dice_mine += 2, goto: dice_bone_cut}
      - {do: dice_mine += 3, goto: dice_bone_cut}

  dice_bone_cut:
    branch:
      - {if: dice_mine == 11, goto: dice_split}
      - {goto: dice_stand}

  dice_stand:
    text:
      - if: dice_mine == 10
        text: Ten, a full stick. You lay it down as you would a sleeping baby. The house can still match it, and says so.
      - if: dice_mine < 10
        text: You lay your stick down at {dice_mine}, and the house takes back the cup.
    goto: dice_compare

  dice_compare:
    branch:
      - {if: dice_house == 11, goto: dice_won}
      - {if: dice_house >= dice_mine, goto: dice_beaten}
      - {goto: dice_house_turn}

  dice_house_turn:
    text:
      - cycle:
          - The house has {dice_house}, and throws.
          - On {dice_house}, the house breathes into the cup and throws.
          - "{dice_house} will not do. The house throws."
    chance:
      - {do: dice_house += 1, goto: dice_compare}
      - {do: dice_house += 2, goto: dice_compare}
      - {do: dice_house += 3, goto: dice_compare}
      - {do: dice_house += 4, goto: dice_compare}
      - {do: dice_house += 5, goto: dice_compare}
      - {do: dice_house += 6, goto: dice_compare}

  dice_split:
    text:
      - cycle:
          - Too many. Your stick opens from end to end with a small, final noise. The house takes the stake, and the halves for kindling.
          - Over. You cut very gently, and it splits very gently. Three people tell you that they would have stood.
          - Split. The house says that it is a shame, that it was a lovely stick, and moves your money out of sight to spare your feelings.
    goto: dice_settled

  dice_beaten:
    text:
      - if: dice_house == dice_mine
        text: "{dice_house} each. The house points to the wall, where the rule about ties has been carved, gone over in ink, and at some time attacked with a stool."
      - if: dice_house > dice_mine
        cycle:
          - "{dice_house}, to your {dice_mine}. Your stake goes across the table under a flat hand."
          - The house finds that {dice_house} beats {dice_mine}, and is as surprised as it is every night.
    goto: dice_settled

  dice_won:
    text:
      - cycle:
          - Crack. The house looks at the two halves of its stick, and blames the wood.
          - The house splits. A cheer goes up from people who have been waiting all week to see it.
          - Over ten. The house cuts on with great care, in the hope of a miracle, and gets a splinter.
      - if: hero == knight
        first: You begin to see what the sentries saw in it.
      - if: hero == countess
        first: You know perfectly well that this proves nothing. You wonder whether it would prove nothing twice.
      - if: hero == yeoman
        first: That is dinner, and you did not have to stand in a field for it.
    branch:
      - {if: dice_high, goto: dice_paid_high}
      - {goto: dice_paid_low}

  dice_paid_high:
    do: gold += 8
    text: Eightpence, counted out one at a time, like teeth.
    goto: dice_settled

  dice_paid_low:
    do: gold += 4
    text: Fourpence comes back to you, somewhat sticky.
    goto: dice_settled

  dice_cried_off:
    text: You put your stick behind your ear, which is how it is done. The house pushes back half the stake, and says that you would very likely have won.
    branch:
      - {if: dice_high, goto: dice_half_high}
      - {goto: dice_half_low}

  dice_half_high:
    do: gold += 2
    goto: dice_settled

  dice_half_low:
    do: gold += 1
    goto: dice_settled

  dice_settled:
    do: [dice_mine = 0, dice_house = 0, dice_high = false]
    goto: dice_next
