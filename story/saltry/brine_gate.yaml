scenes:
  sa_brine:
    place: brine_gate
    travel: true
    text:
      - first: Five oak paddles hold the sea out of Saltry's cellars. Off the end of the staithe a boat with no
          name on it winks a lantern, and somebody on shore winks back.
        later: The sea leans on the paddles.
    choices:
      - text: Hail the pleasant young men on the staithe
        if: not visited(sa_sukey) and not visited(sa_piers_down)
        goto: sa_lift
      - text: Go aboard Sukey's boat
        if: visited(sa_sukey) or visited(sa_piers_down)
        goto: sa_sukey
      - text: Lift the third paddle and follow the water in
        if: sa_culvert and not visited(sa_piers_down)
        goto: sa_drain
      - text: Try the paddles
        if: not sa_culvert and not visited(sa_piers_down)
        reply:
          - They are all alike, and four of them would drown the town. The pan-master would know which, or whoever
            owns that boat.
      - text: Watch the girl throwing stones at gulls
        if: hero == yeoman and not visited(sa_gulls) and not visited(sa_piers_down)
        goto: sa_gulls
      - text: Look for Dot
        if: visited(sa_gulls) and visited(sa_piers_down) and not visited(sa_dot_after)
        goto: sa_dot_after
      - text: Back up to Pantown
        goto: sa_town

  sa_lift:
    text:
      - They would be delighted to run you out to the boat. No charge. One dusts the thwart for you. While you
        wait the boat shows one flash, and they answer six; later it shows three, and they answer four.
      - Well out from shore they ship the oars and hand you the lantern. Any friend of Sukey's, they say, will
        know what to do.
    choices:
      - text: Take the lantern
        goto: sa_lamp
      - text: Stand up and draw
        goto: sa_smugglers

  sa_lamp:
    text:
      - One flash was answered with six, and three with four. Now the boat shows five. How many flashes do you give?
    riddle:
      answers:
        - '2'
        - two
        - twice
        - two flashes
        - 2 flashes
      exact: true
      hints:
        - Add each signal to its answer.
        - They always come to seven, like the top and bottom of a die.
      right: sa_lamp_right
      wrong: sa_smugglers

  sa_lamp_right:
    do: gold += 10
    text:
      - The young men put away several things that you had not seen them get out. One of them returns your purse,
        which is heavier than it was; he has muddled it with somebody else's and is too ashamed to say.
    goto: sa_sukey

  sa_smugglers:
    text:
      - They are sorry about this. They run the skiff on to a sandbank, where a good many more of them are waiting
        among the sacks. It is your only way back, and they have brought a mallet.
    battle:
      encounter: salt_smugglers
      win: sa_smugglers_won
      flee: sa_brine

  sa_smugglers_won:
    text:
      - A broad woman in a man's hat wades over from the boat and looks at what is left of her staff.
      - sukey: If those were mine, I'd be docking them. You'd better not come aboard. Mind the step.
    goto: sa_sukey

  sa_sukey:
    text:
      - if: not visited(sa_piers_down)
        speaker: sukey
        first: If there was a boat, you'd be on it, and if there was a Sukey Lugg she'd be asking what you wanted.
        later: Suppose you were back.
      - if: visited(sa_piers_down)
        sukey: It's a boat. There.
    choices:
      - text: How is the peace suiting you?
        if: visited(sa_piers_down)
        once: true
        reply:
          - sukey: One more week, and a person might have had a new sail. Now I'm to be a carrier. With a list
              of charges. Painted up.
      - text: Suppose a person wanted to get into the keep.
        if: not visited(sa_piers_down)
        do: sa_culvert = true
        reply:
          - sukey: She'd never tell you it was the third paddle. She'd not mention the spring tide, nor what a
              foot of brine does to a wall made of salt.
      - text: What does she charge the town for this flour?
        once: true
        if: not visited(sa_sukey_secret)
        do: sa_flour = true
        reply:
          - sukey: A farthing a stone, if she existed. Daylight robbery.
          - Flour is fourpence a stone on the mainland. There is a locker under your seat, with the corner of
            something blue shut in the lid.
      - text: Nobody smuggles at a loss. Open the locker.
        if: sa_flour and not visited(sa_sukey_secret)
        goto: sa_sukey_secret
      - text: Go ashore
        goto: sa_brine

  sa_sukey_secret:
    secret: Who pays Sukey
    text:
      - It is a man's court gown, blue, with the pearls half picked off. There is a note of how many sacks each
        sleeve should fetch.
      - sukey: Say a lord wanted his town fed. Say they'd not take charity off him, being proud, and sore about
          the wages. But they'd take it off a criminal, and enjoy it.
      - sukey: He'd be down to the one shirt by now. If you told anyone, I'd lose my bad name.
      - if: hero == knight
        text: You announced this gown, once, at a Christmas court. You have come all this way to arrest the richest
          traitor in the country, and he has been eating his clothes. You fold it properly before you shut the
          lid.
      - if: hero == countess
        text: He wore it to your father's funeral. You hid your face in that sleeve, and the pearls left dents.
    goto: sa_sukey

  sa_drain:
    place: saltry_keep
    do: sa_flooded = true
    text:
      - first: The paddle comes up with a groan, and the spring tide goes in ahead of you. You follow
          it on hands and knees. In the cellar the walls have begun to tick and run.
        later: You crawl up the culvert again. The cellar is noticeably rounder.
      - if: hero == countess
        first: You were always told that a bear lived down here. You find that you are still keeping to the left,
          away from it.
      - if: hero == knight
        first: No grating, and no sentry. You will have to speak to someone about this afterwards.
      - if: hero == yeoman
        first: You go up it with the bow in your teeth. You have sent a ferret into better places, and you take
          back some things you said to it.
    goto: sa_landing
