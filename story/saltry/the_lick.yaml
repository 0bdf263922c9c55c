scenes:
  sa_inn:
    place: lick_inn
    travel: true
    text:
      - if: not visited(sa_piers_down)
        speaker: goody_lick
        first: Come in. You'll not like it. That's a nice pair of boots, they'll have those off you Monday.
        later: Still alive? Well, it's early.
      - if: visited(sa_piers_down)
        goody_lick: It won't last.
      - if: visited(sa_honey_open)
        text: The honey pot stands on the bar, washed, with a twig in it.
    choices:
      - text: You will have heard the good news.
        if: visited(sa_piers_down)
        once: true
        reply:
          - goody_lick: Nobody killed at all, they tell me. And I'd got the trestles out.
      - text: Take a bed, with ale in the morning (2 pence)
        if: gold >= 2
        locked: You have not got twopence.
        do:
          - gold -= 2
          - health = max_health
          - give ale
        goto: sa_sleep
      - text: Sleep in the ash-hole under the pans (free)
        do: health = max_health
        reply:
          - It is warm and dry. You wake rested, and have to be beaten like a mat.
      - text: Sit up by the fire with the other two
        if: not visited(sa_fireside) and not visited(sa_piers_down)
        goto: sa_fireside
      - text: What is the talk?
        reply:
          - speaker: goody_lick
            cycle:
              - Sukey Lugg's lads are offering boat rides at the Brine Gate. Lovely manners. You'll be found at
                Whitsun.
              - Sukey got her lamp signals off a gaming die. Top and bottom, she says, as if that was clever.
                She'll hang.
              - The wardens haven't been paid since harvest. They'd go home for a shilling between them, and catch
                something on the way.
              - Those boys on the gate will kneel down if you frighten them. Then somebody'll hit them anyway,
                you watch.
      - text: What is in the pot on the top shelf?
        if: not visited(sa_honey_open)
        goto: sa_honey
      - text: Ask for the prisoner
        if: sa_ransom == carried
        goto: sa_prisoner
      - text: Hire a companion
        goto: sa_hire
      - text: Play at Notches
        call: dice_table
      - text: Go out
        goto: sa_town

  sa_sleep:
    text:
      - cycle:
          - The sheets are salty. So is the pillow.
          - You dream of a glass of water.
    goto: sa_inn

  sa_hire:
    text:
      - Three out-of-work parties look up from the settle, one of them from under it.
    hire:
      companions:
        - guardian
        - hound
        - cutpurse
      leave: sa_inn

  sa_honey:
    text:
      - goody_lick: Honey. A bee-man left it for his bill, fifteen years back. I've never tasted a sweet thing,
          bar a carrot. I'm keeping it for when things are at their worst, and every time I get it down I think,
          no, there's more to come.
    choices:
      - text: Things will get better. Open it.
        reply:
          - goody_lick: Then I shan't need it, shall I?
      - text: On Monday some soldier will eat it with his fingers.
        if: not visited(sa_piers_down)
        reply:
          - She goes quite pale. It is a calamity that she had not thought of, and she looks at you with respect.
        goto: sa_honey_open
      - text: It has probably gone off by now.
        reply:
          - goody_lick: It will have. Oh, it will. All that time, and it'll be muck. Get me the stool.
        goto: sa_honey_open
      - text: The siege is over. This is as bad as it will get.
        if: visited(sa_piers_down)
        reply:
          - goody_lick: What a horrible thing to say.
          - But she gets the stool.
        goto: sa_honey_open
      - text: Leave it on the shelf
        goto: sa_inn

  sa_honey_open:
    do:
      - gold += 6
      - give 2 bread
    text:
      - It has set hard and white, and for a bad moment looks like salt. She chips some off and puts it in her
        mouth, and stands there. A man asks for ale and is not heard.
      - goody_lick: Well, that's spoilt everything else.
      - if: hero == knight
        text: There was a jar of quinces that Maud put up, her last autumn. It is in your quarters, behind the
          helmet. You have been keeping it for an occasion, and now they will have searched the room.
      - if: hero == yeoman and has(ye_onion)
        text: You have an onion in your pack on much the same terms. You shift it further down, where it won't
          have heard.
      - She spreads two crusts for you, thinly, and gives you the sixpence that she had been keeping under the
        pot for her eyelids.
    goto: sa_inn

  sa_fireside:
    branch:
      - if: hero == knight
        goto: sa_watch
      - if: hero == countess
        goto: sa_arithmetic
      - goto: sa_spelling
