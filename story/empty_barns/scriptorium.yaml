vars:
  eb_room:
    start: false
    help: Has heard of the locked room behind the scriptorium.

scenes:
  eb_scriptorium:
    place: scriptorium
    travel: true
    text:
      - if: eb_part == guest
        speaker: novice_kit
        first: Oh. You're them. You're the ones who got all the... I've seen your thumbmarks, on the edges. I'm Kit. I only copy. It's only copying, isn't it, if somebody else has thought of the words?
        later: I'm doing a capital. Please don't jog me. Please don't be nice to me, either, it makes it wobble.
      - if: eb_part == knowing
        text: The door of the drying room stands open. Kit is sitting on his hands.
      - if: eb_part == after
        novice_kit: I'm going to the Chequer, to swear to what I wrote. I've never been anywhere. I've done my own name on my bundle, quite badly, on purpose.
    choices:
      - text: What is behind that door?
        if: eb_part == guest
        do: eb_room = true
        reply:
          - novice_kit: Drying. It's where things dry. It's only open at night, after you've had your supper and been... after you've had your supper.
      - text: Is there any paid work?
        if: eb_part == guest and not visited(eb_ruled)
        goto: eb_ruling
      - text: You could have stopped, Kit.
        if: eb_part != guest
        once: true
        reply:
          - novice_kit: Brother Paul would have done them. He runs his letters together. I thought that if she had to have one, it ought to be nice.
          - Then his face goes, all at once, like a much smaller boy's.
          - novice_kit: I want my mother. She sends me stockings. She doesn't know, she thinks I'm doing psalms. What am I going to do?
      - {text: Go to the guest hall., goto: eb_hall}
      - {text: Go to the garth., goto: eb_garth}

  eb_ruling:
    text:
      - novice_kit: There's ruling. Tenpence for the last thirty. Six lines a skin, and you leave a gap in the second, about as long as a name.
      - if: hero == knight
        text: It is a size of parchment that you have seen before, handed in at doors. You cannot place it.
      - if: hero == countess
        text: It is too short for a lease and too good for a bill. Receipts, you suppose, for when everyone is paid.
      - if: hero == yeoman
        text: Straight lines you can do. You will be able to tell Annot that you helped with a book.
    choices:
      - {text: Rule them., goto: eb_ruled}
      - {text: Not now., goto: eb_scriptorium}

  eb_ruled:
    do: gold += 10
    text: You get quite good. On the last few you put a little double line under the gap, to set the name off. Kit looks at that, and asks to be excused.
    goto: eb_scriptorium
