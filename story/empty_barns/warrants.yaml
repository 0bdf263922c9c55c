# The night in the scriptorium, first half: what the roll was for.
vars:
  eb_kept:
    start: false
    help: The hero took Bess Arkle's warrant off the cord and kept it.

scenes:
  eb_night:
    place: scriptorium
    music: king
    text:
      - You cross the cloister and try the door behind the scriptorium. The room is strung from wall to wall with cord, and on the cords, pegged like washing, hang small parchments. The three of you have to stoop. They tick against each other in the heat of the candle.
      - A novice is writing at the far end. He does not turn round.
      - novice_kit: Mind the near ones, they're wet. It's a lovely capital, H. There's a lot of them, in Hanged.
    choices:
      - text: Take one down.
        goto: eb_first_warrant

  eb_first_warrant:
    text:
      - if: hero == yeoman
        text: You hold it out, and Idony reads it in the voice that she uses for bills.
      - '"To the sheriff. Whereas the king was slain on Lady Day by persons sworn together, take Bess Arkle, who is on the roll, and let her be Hanged."'
      - Lady Day has not come yet. At the foot somebody has traced her mark from the roll, so that there shall be no mistake. She was at the first camp, in the snow, knitting something for Master Tripp.
      - {if: hero == knight, text: "It is in good form. You have served a dozen like it, at dawn, and always thought it a courtesy to wipe your feet. You look for the defect that would let a sheriff refuse it, and there is none."}
      - {if: hero == countess, text: "You count the pegs on one cord, and the cords. You do it again by the other wall, to get a different answer."}
      - {if: hero == yeoman, text: "It weighs nothing. You had thought that a thing like that would be on thicker stuff. You ask her to try another, in case it is only the one, and she tries four."}
      - if: visited(eb_ruled)
        text: The one beside it has a little double line under the name.
      - novice_kit: There's one for everybody who signed. They're by towns, in the order you went.
    choices:
      - text: Keep hers. Then find the rest of Hungerfold.
        do: eb_kept = true
        goto: eb_line_hungerfold
      - text: Peg it back. Find the rest of Hungerfold.
        goto: eb_line_hungerfold

  eb_line_hungerfold:
    text:
      - Alderman Pook, in the gloves. Tripp got him a little cake when he was sixty.
      - if: signed_hawise
        text: "Hawise Crake. Her mark is a crook, and next to it, traced with great care, is a paw. \"Now they'll have to deal with both of us,\" she said."
      - if: signed_hawise and has_dog
        text: Bishop has sat down under it, because you have stopped. His tail goes twice on the boards.
      - if: signed_ede
        text: EDE MOULD, pressing hard. She said that she would come if she had to be wheeled. Hers has an extra line. "If with child, to be stayed until delivered, and then as above." There is none for Dunstan. He would never have got to the end of his name.
      - if: not signed_hawise
        text: You go along the cord twice for Hawise Crake. She is not there. You never got her to sign, and Master Tripp was so nice about it.
      - if: not signed_ede
        text: There are no Moulds. Their baby will have a mother because you had other things to do.
    choices:
      - text: Find Eel Stairs.
        goto: eb_line_eel_stairs

  eb_line_eel_stairs:
    text:
      - Osbert Tench, who has not left his bed in nine years. "A cart to be sent." He was told that wherever he was, somebody would be sure to come.
      - if: signed_perkin
        text: "Perkin Sallow, the miller. \"It's only asking, isn't it? But if you think it's all right.\" You thought that it was. There is a blot on the S."
      - if: signed_perkin
        novice_kit: I didn't know whether to do the blot. It seemed to be part of it.
      - if: signed_grig
        text: "Mother Grig, who is owed nine pounds and an eel. Her mark looks out at you with its one eye. She would not have done it for the Captain. \"That's for you, you soft lamprey.\""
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
        text: "Sabeth Noakes, large and handsome, running a little uphill from the place where you put her hand. She could not see the page. \"It's nothing that can hurt me?\" she said, and took your word."
      - if: signed_oddy
        text: "Lambert Oddy, with a crimped edge to the O. At Christmas he would have made a cross, and one cross is much like another. But you taught him. \"Anybody could pick that up, that's never met me, and know just who to come for.\""
      - novice_kit: The one by your ear is my mother. She was the ninetieth. I didn't notice until I'd done it, I was thinking about the spacing.
    choices:
      - text: Find Saltry.
        goto: eb_line_saltry

  eb_line_saltry:
    text:
      - if: signed_orabel
        text: Dame Orabel, who lent her burial money, and made you wash before you touched the pen. She was not going to ask him crossly. Hers says, "To be buried at the parish's charge."
      - if: signed_col
        text: "COL BRANNOCK, with a line ruled after it so that nobody can be added. \"Just me, if there's blame comes of it.\" The burial club will be able to do him quite nicely."
      - if: piers_steward
        text: Piers, for the house of Saltry. It is directed to the keep, where you arranged for him to be.
      - if: not piers_steward
        text: Piers, for the house of Saltry. He is on the road somewhere, so there are five of his, one for each port.
      - {if: hero == countess, text: "They have spelt him with two e's. He will point that out. He taught you your letters on the back of a salt bill, and you stand holding the peg, unable to think of anything but that it must be corrected."}
      - {if: hero == knight, text: "Behind you Idony says that there has been a clerical error. She says it twice. You have moved between her and the door, from habit, and there is nothing coming through it that you could hit."}
      - {if: hero == yeoman, text: "Idony stops reading. You have got used to the voice going on, like a beck, and you have to ask whose that one is. She says that it is nobody, it is only her uncle."}
      - if: signers >= 5
        text: "Three hundred, and the ones that you liked best you fetched yourself. \"I find it goes best,\" said Master Tripp, \"if you do them some little kindness first.\""
      - if: signers > 0 and signers < 5
        text: Three hundred. Most signed behind you, once you had opened the road. The ones that you asked yourself are no bigger than the others. You keep being able to see them.
      - if: signers == 0
        text: Three hundred. You never talked a friend into it, and the cords are full all the same. You opened the road to every town, and Master Tripp came along it with the ink.
    choices:
      - text: Who ordered these, Kit?
        reply:
          - novice_kit: It came in June. The form of words, with a gap. I never saw who from.
          - June. There was no Captain Lammas until August. The warrants were drafted before there was a rebellion to join.
        goto: eb_table
      - text: Start tearing them down.
        do: health -= 2
        reply:
          - You have done a cord and a half, and cut your hand on it, before you hear what he is saying.
          - novice_kit: These are the spares. I can do them again, it's no trouble. I've had the form of words since June.
          - June. There was no Captain Lammas until August. The warrants were drafted before there was a rebellion to join.
        goto: eb_table
