# The night in the scriptorium, first half: what the roll was for.
scenes:
  eb_night:
    place: scriptorium
    music: king
    text:
      - The inner room is strung from wall to wall with cord, and on the cords, pegged like washing, hang small parchments. The three of you have to stoop. They tick against each other in the heat of the candle.
      - Kit does not turn round.
      - novice_kit: Mind the near ones, they're wet. It's a lovely capital, H. There's a lot of them, in Hanged.
    choices:
      - text: Take one down.
        goto: eb_first_warrant

  eb_first_warrant:
    text:
      - if: hero == yeoman
        text: You hold it out, and Idony reads it in the voice that she uses for bills.
      - '"To the sheriff. Whereas the king was slain on Lady Day by persons sworn together, take Bess Arkle, who is on the roll, and let her be Hanged."'
      - Lady Day is nine days off. At the foot somebody has traced her mark, so that there shall be no mistake. She was at the first camp, in the snow, knitting something for Master Tripp.
      - if: visited(eb_ruled)
        text: The one beside it has a little double line under the name.
      - novice_kit: They're by towns. In the order you went.
    choices:
      - text: Find Hungerfold.
        goto: eb_line_hungerfold

  eb_line_hungerfold:
    text:
      - Alderman Pook, in the gloves. Tripp got him a little cake when he was sixty.
      - if: signed_hawise
        text: Hawise Crake. A crook, and next to it, traced with great care, a paw. Now they'll have to deal with both of us.
      - if: signed_hawise and has_dog
        text: Bishop has sat down under it, because you have stopped. His tail goes twice on the boards.
      - if: signed_ede
        text: EDE MOULD, pressing hard. She would come if she had to be wheeled. Hers has an extra line. "If with child, to be stayed until delivered, and then as above." There is none for Dunstan. He would never have got to the end of it.
      - if: not signed_hawise
        text: You go along the cord twice for Hawise Crake. She is not there. You never got her name, and had thought of it as a failure.
      - if: not signed_ede
        text: There are no Moulds.
    choices:
      - text: Find Eel Stairs.
        goto: eb_line_eel_stairs

  eb_line_eel_stairs:
    text:
      - Osbert Tench, who has not left his bed in nine years. "A cart to be sent." He was told that wherever he was, somebody would be sure to come.
      - if: signed_perkin
        text: Perkin Sallow. It's only asking, isn't it? But if you think it's all right. There is a blot on the S.
      - if: signed_perkin
        novice_kit: I didn't know whether to do the blot. It seemed to be part of it.
      - if: signed_grig
        text: Mother Grig, nine pounds and an eel. The eel has been put. Her mark looks out at you with its one eye. She would not have done it for the Captain. That's for you, you soft lamprey.
      - if: not signed_perkin and not signed_grig
        text: Neither the miller nor Mother Grig. Forty of their neighbours, who saw you open the river and thought that it must be a good cause.
    choices:
      - text: Find Tallow Fair.
        goto: eb_line_tallow_fair

  eb_line_tallow_fair:
    text:
      - Tallow Fair takes three cords. They queued.
      - if: hero == knight
        text: You kept that queue in order. You sent a man to the back for pushing, and he only just got on before dark.
      - if: hero == countess
        text: It was your best day. You had them in two lines, by amount, and got it down to a minute each.
      - if: hero == yeoman
        text: They all look alike to you, like sheep to a townsman. You have to have each one said, and then it has a face, and generally it gave you something to eat.
      - if: signed_sabeth
        text: Sabeth Noakes. Large and handsome, running a little uphill, from the place where you put her hand. It's nothing that can hurt me? You told her what it said. She would not have done it for the one with the cold.
      - if: signed_oddy
        text: Lambert Oddy, with a crimped edge to the O. At Christmas he would have made a cross, and one cross is much like another. But you taught him. Anybody could pick that up, that's never met me, and know just who to come for.
      - novice_kit: The one by your ear is my mother. She was the ninetieth. I didn't notice until I'd done it, I was thinking about the spacing.
    choices:
      - text: Find Saltry.
        goto: eb_line_saltry

  eb_line_saltry:
    text:
      - if: signed_orabel
        text: Dame Orabel, who lent her burial money, and made you wash before you touched the pen. She was not going to ask him crossly. Hers says, "To be buried at the parish's charge."
      - if: signed_col
        text: COL BRANNOCK, with a line ruled after it so that nobody can be added. Just me, if there's blame comes of it. The burial club will be able to do him quite nicely.
      - if: piers_steward
        text: Piers, for the house of Saltry. It is directed to the keep, where you arranged for him to be.
      - if: not piers_steward
        text: Piers, for the house of Saltry. There are five of his, one for each port.
      - if: signers >= 5
        text: Three hundred, and you did the best of them by hand. I find it goes best, said Master Tripp, if you do them some little kindness first.
      - if: signers > 0 and signers < 5
        text: Three hundred. Most signed behind you, once you had opened the road. The ones that you asked yourself are no bigger than the others. You keep being able to see them.
      - if: signers == 0
        text: Three hundred. You never asked one of your friends, and it has made no difference to the length of the cord. The rest signed behind you, once you had opened the road.
    choices:
      - text: Who ordered these, Kit?
        reply:
          - novice_kit: It came in June. The form of words, with a gap. I never saw who from.
          - June. There was no Captain Lammas until August.
        goto: eb_table
      - text: Start tearing them down.
        do: health -= 2
        reply:
          - You have done a cord and a half, and cut your hand on it, before you hear what he is saying.
          - novice_kit: These are the spares. I can do them again, it's no trouble. I've had the form of words since June.
          - June. There was no Captain Lammas until August.
        goto: eb_table
