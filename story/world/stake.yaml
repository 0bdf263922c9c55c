scenes:
  stake_road:
    do:
      - {if: late, do: stake -= 2, else: {if: not early, do: stake -= 1}}
      - early = false
      - late = false
    return: true
