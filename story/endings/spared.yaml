# Of those whom the hero warned off or struck, the one that an ending speaks of.
vars:
  end_spared:
    words:
      no_one: no one
      hawise: Hawise Crake
      ede: Ede Mould
      perkin: Perkin Sallow
      grig: Mother Grig
      sabeth: Sabeth Noakes
      oddy: Lambert Oddy
      orabel: Dame Orabel
      col: Col Brannock
    help: Who was kept off the roll. The last row of `end_find_spared` that holds decides.

scenes:
  end_find_spared:
    do:
      - {if: struck_hawise, do: end_spared = hawise}
      - {if: (struck_perkin or warned_perkin) and not forgave_perkin, do: end_spared = perkin}
      - {if: struck_col or warned_col, do: end_spared = col}
      - {if: (struck_oddy or warned_oddy) and not forgave_oddy, do: end_spared = oddy}
      - {if: struck_ede, do: end_spared = ede}
      - {if: struck_sabeth or warned_sabeth, do: end_spared = sabeth}
      - {if: struck_grig, do: end_spared = grig}
      - {if: struck_orabel, do: end_spared = orabel}
    return: true
