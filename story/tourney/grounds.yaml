# The grounds of the tourney. docs/tourney.md says what each letter stands for.
grounds:
  castle_yard:
    name: The Castle Yard
    hint: A stone keep and a timber stable, with open ground between them.
    plan: |
      TT##########TT##########TT
      T....Y......,,...h.hh....T
      #.SSWSSDSS..,,...........#
      #.S___S__S..,,..HHDHHWHH.#
      #.S_S_S_tW.i,,i.H__H___H.#
      #.D_S____S..,,..W__H_H_D.#
      #.S_SSSS_S,,,,,,H_HH_H_H.#
      #.W_t_S__D,,,,,,D____H_W.#
      T.S___S_SS,,O,,,HHH_HH_H.T
      T.SSS___S.,,,,,,..H____H.T
      #...SSDWS.,,,,,c..HHWDHH.#
      #.b...,,,,,,,,,cc....,...#
      #.HHWHHH....,,,,,,,,,,.Y.#
      #.H__c_D,,,,,,...ffff....#
      #.D_H__H..h.,,.........P.#
      #.HHHWHH..h.,,.c..P......#
      T.........Y.,,.........b.T
      TT#########T##T#########TT

  cloister:
    name: The Cloister
    hint: Narrow walks round a garden. The windows are quicker than the doors.
    music: empty_barns
    plan: |
      TT######TT######TT######TT
      T.Y....,,,,,,,,,,,,....Y.T
      #..SSWSDSSSWSSSSSSDSWSS..#
      #..S____S_______S_____S..#
      #,,D_SS___SSSSS___SSS_W..#
      #..S_tSSDSSWSWSSSWS___S.b#
      #..W__S...........S_SSS..#
      #h.SS_W..ff.,.ff..D___W..#
      T..S__S.Y..,,,....S_t_S..T
      T..S_SS....,O,..Y.SS__S..T
      #..W__D..ff.,.ff..W__SS.h#
      #..S_cS...........S___D,,#
      #b.S__SSWSSSDSSWSSS_S_S..#
      #..SS____S_____S____S_W..#
      #..S__SS___SSS___SS___S..#
      #..SDSSSWSSSSSSDSSSSWSS..#
      T.i,,,,,,,,,,,,,,,,,,,.i.T
      TT######TT######TT######TT

  butts_field:
    name: The Lists at Tallow
    hint: The old bailey on fair day. A tilt runs down the middle, between the brewhouse and the candle store.
    music: tallow_fair
    rival: easy
    rival_hires: 3
    plan: |
      TT#######TT####TT#######TT
      T..P...P....,,....P...P..T
      #...........,,...........#
      #.HHWHHDHH..,,..h...Y..h.#
      #.H___H__H.,,,,,.........#
      #.D_H_H_cW.,f,,,.HHDHWHH.#
      #.H_H____H.,f,,,.H__H__H.#
      #.W_HHH_HH.,f,,,.W_cH__D.#
      T.H___t_D,,,,,,,,H__HH_H.T
      T.HHDHHWH..,,,f,,D_____W.T
      #...,......,,,f,.HHH_H_H.#
      #.b.,..hh..,,,f,...H_H_H.#
      #...,,,,,,,,,,,,.c.W___H.#
      #.Y....c....,,...c.HHDHH.#
      #...P..cc.i.,,.i.....,...#
      #...........,,,,,,,,,,.b.#
      T.h...P.....,,....P......T
      TT#########T##T#########TT
    # Each of the three is worth about 34 points. The hero costs that, and a friend half.
    twists:
      in_person:
        note: You fight in person. A friend who joins you costs half the price of a stranger.
        points: -17
      hamon:
        joins: {name: Hamon, look: helm, health: 28, speed: 20, strength: 30, defence: 32}
        points: -17
      idony:
        joins: {name: Idony, look: circlet, health: 22, speed: 32, strength: 20, defence: 36}
        points: -17
      wat:
        joins: {name: Wat, look: hood, health: 27, speed: 30, strength: 32, defence: 20}
        points: -17
      simon:
        note: Jolland has entered three draymen, and his clerk.
        rivals: {name: Simon, look: cap, health: 1, speed: 1, strength: 1, defence: 1}
