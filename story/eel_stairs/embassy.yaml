# Each hero's first try at Gunnora, by asking.
vars:
  es_fair_dealing: {start: false, help: The hero dealt straight with Gunnora at their first meeting.}
scenes:
  es_embassy:
    place: toll_house
    text:
      - if: not hf_retained and signers < 2
        text: Each link of the chain is as long as your arm. On the gallery above it stands a woman in a leather apron, with a ring of keys like a cartwheel.
      - if: not hf_retained and signers >= 2
        text: You have two names to get down this river, and a chain is across it, with links as long as your arm. The keys are up on the gallery, on a woman in a leather apron.
      - if: hf_retained
        text: The chain has links as long as your arm. A woman in a leather apron looks down from the gallery, through a ring of keys like a cartwheel. She has a list of Jolland's people nailed to the rail, and the last line is still black.
      - gunnora: Toll's fourpence! Opinions are six! Rebel paper doesn't pass!
    branch:
      - {if: hero == knight, goto: es_kn_embassy}
      - {if: hero == countess, goto: es_co_embassy}
      - goto: es_ye_embassy
  es_kn_embassy:
    text:
      - Her fire buckets are full, and all face the same way. A properly kept post, at last, and you have come to break into it.
      - gunnora: You! Carter! What's in the packet?
      - '"Sedition." Then you notice the shutter on the weir side. Its bar is hanging by one nail.'
    choices:
      - text: Keeper, your weir shutter is not fast.
        do: es_fair_dealing = true
        reply:
          - She goes and looks. There is some hammering.
          - gunnora: Obliged! Whose side are you on?
          - '"It is under review!"'
        goto: es_quay
      - text: Say nothing. It would be a way in.
        reply: The unreported fault follows you up the street. Twice you turn round to go back. The second time you get as far as the pump.
        goto: es_quay
  es_co_embassy:
    text:
      - The tolls are painted on a board. Paper is a penny the ream. "I have one sheet," you call. "Have you change for a farthing?"
      - gunnora: That's clean paper! What's written on yours?
      - At Saltry you were never asked a second question. The first answer was considered to be enough.
    choices:
      - text: The names of people who only want paying.
        do: es_fair_dealing = true
        reply:
          - gunnora: He knows their names! He's not forgot, he's skint! What'll they do when he turns his pockets out?
          - '"There is provision for that in the contract!" It is a hard sentence to shout. She makes you repeat it, and some children stop to listen.'
        goto: es_quay
      - text: "[Lie] Grocery orders. I could deliver to your back door."
        reply:
          - gunnora: Read me one!
          - '"Forty pounds. Of nutmeg."'
          - gunnora: What's he want that for?
          - '"He has a very large pudding." She does not believe you, but at the words back door she has glanced at it.'
        goto: es_quay
  es_ye_embassy:
    text:
      - Forty yards, no wind, and she has hung her lantern right behind her head. You are not thinking of doing anything. You can no more help it than a tailor can help seeing a leg.
      - gunnora: You with the bow! Are you the assault?
      - '"I''m only on by the week!"'
    choices:
      - text: Shift that lantern, missus. You're lit up.
        do: es_fair_dealing = true
        reply:
          - She looks along the line from it to you, and moves it, without hurrying, to another hook.
          - gunnora: What did you tell me that for?
          - '"Next man they send might be keen." Tib has always held that you would be rich if you could keep your mouth shut for one whole job.'
        goto: es_quay
      - text: Mark the hook that it hangs on, for later
        reply: You pace the distance going away, as if thinking about something else. She is having her supper up there. It is a small eel, and she has cut notches in it, to make it last three days.
        goto: es_quay
