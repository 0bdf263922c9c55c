# Each hero's first try at Gunnora, by asking.
vars:
  es_fair_dealing: {start: false, help: The hero dealt straight with Gunnora at their first meeting.}
scenes:
  es_embassy:
    place: toll_house
    text:
      - Each link of the chain is as long as your arm. On the gallery above it stands a woman in a leather apron, with a ring of keys like a cartwheel.
      - gunnora: Toll's fourpence! Opinions are six! Rebel paper doesn't pass!
    branch:
      - {if: hero == knight, goto: es_kn_embassy}
      - {if: hero == countess, goto: es_co_embassy}
      - goto: es_ye_embassy
  es_kn_embassy:
    text:
      - Her hinges are oiled. Her fire buckets are full, and all face the same way. A properly kept post, at last, and you have come to break into it.
      - gunnora: You! Carter! What's in the packet?
      - Sedition, you reply. Then you notice the shutter on the weir side. Its bar is hanging by one nail.
    choices:
      - text: Keeper, your weir shutter is not fast.
        do: es_fair_dealing = true
        reply:
          - She goes and looks. There is some hammering.
          - gunnora: Obliged! Whose side are you on?
          - You call back that it is under review. Walking up to the quay, you compose a report on a man who was sent to take a fort and improved it.
        goto: es_quay
      - text: Say nothing about the shutter
        do: give smoked_eel
        reply:
          - The unreported fault follows you up the street. An eel-wife asks whether you have been taken ill, and makes you accept something for it.
          - Twice you turn round to go back. The second time you get as far as the pump.
        goto: es_quay
  es_co_embassy:
    text:
      - The tolls are painted on a board, and you have read it before she has drawn breath. Paper is a penny the ream. You call up that you have one sheet, and ask whether she has change for a farthing.
      - gunnora: That's clean paper! What's written on yours?
      - Nobody at Saltry ever asked you a second question. The first answer was considered to be enough.
    choices:
      - text: The names of people who only want paying.
        do: es_fair_dealing = true
        reply:
          - gunnora: He knows their names! He's not forgot, he's skint! What'll they do when he turns his pockets out?
          - You say that there is provision for that in the contract. It is a hard sentence to shout. She makes you repeat it, and by then some children have stopped to listen.
        goto: es_quay
      - text: "[Lie] Grocery orders."
        do: give smoked_eel
        reply:
          - gunnora: Read me one!
          - All that comes to mind is the old man in the bed. Forty pounds, you say, of nutmeg. She asks what he wants it for. You say that he has a very large pudding.
          - She throws part of her dinner at you. You have been hungry for five weeks, and catch it.
        goto: es_quay
  es_ye_embassy:
    text:
      - Forty yards, no wind, and she has hung her lantern right behind her head. You are not thinking of doing anything. You can no more help it than a tailor can help seeing a leg.
      - gunnora: You with the bow! Are you the assault?
      - You say that you are only on by the week. A smoked eel is hanging from her gallery rail, by a string, over a dry bit of the weir.
    choices:
      - text: Shift that lantern, missus. You're lit up.
        do: es_fair_dealing = true
        reply:
          - She looks at the lantern, and along the line from it to you. Then she moves it, without hurrying, to another hook.
          - gunnora: What did you tell me that for?
          - You say that the next man they send might be keen. Tib has always said that you would be rich if you could keep your mouth shut for one whole job.
        goto: es_quay
      - text: Shoot the string
        do: give smoked_eel
        reply:
          - The eel drops. You walk out along the weir and fetch it, and the arrow, in a silence that you can hear over the river.
          - gunnora: That was my supper!
          - You had meant it as a warning, the kind that saves trouble later. It is a small eel, close to. She has cut notches in it, to make it last three days.
        goto: es_quay
