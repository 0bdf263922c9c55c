scenes:
  sa_gulls:
    text:
      - She is about eight, with a good arm and no notion. She throws at where the gull is. You stand it for as
        long as you can.
      - sa_dot: It's for tea. I'm Dot. I've nearly hit one since Christmas.
    choices:
      - text: Throw at where he's going, and a hand into the wind.
        reply:
          - You have her wet a finger, and watch the smoke, and count two. The eleventh stone and the gull arrive
            at the same place, to the surprise of both. She takes it by one leg and you by the sleeve.
        goto: sa_gull_supper
      - text: Shoot one for her, and sell her mother the feathers
        do: gold += 2
        reply:
          - It drops at her feet. She says that she was just going to get that one. Her mother finds twopence for
            the feathers, and will not hear of your going without a bite.
        goto: sa_gull_supper

  sa_gull_supper:
    do: health += 15
    text:
      - It tastes of rope. There are six of them round it, and they give you the breast and watch you eat it, as
        your mother used to with the priest. The father cannot close his hands, and has his cut up for him.
      - sa_dot: I was to start on the pans at Easter, only now I needn't, because the pledged are coming. We're
          getting one to do Dad's raking. I'm going to learn my letters and have a ribbon.
      - The mother asks if you have met any, being from up there. She hopes that they will like it. She has put a
        bit of curtain by.
    choices:
      - text: They'll be folk like you, I should think.
        reply:
          - The father says that he has been trying not to think so. Then he asks if you would like the neck.
        goto: sa_gull_home
      - text: They're hardy, up there. They'll not feel it.
        do: give bread
        reply:
          - It is what they were hoping to hear, and it is no trouble to say. You tell them about your Tib, who
            once carried a ram over the top in a blizzard. That's the sort, says the mother; we could do with one
            like that. She wraps you a crust for the road.
        goto: sa_gull_home

  sa_gull_home:
    text:
      - Dot walks you back to the sluice, aiming at things. They are the nicest people you have met since
        Martinmas, and you hope that they get a good one.
    goto: sa_brine

  sa_dot_after:
    text:
      - if: great_tally != idony
        text: She is on the staithe with a rake twice her height, being shown how to hold it. Somebody has already
          tied the rags on, ready.
      - if: great_tally != idony
        sa_dot: Mam says the pledged mightn't come now, and we've to get what salt out we can. Somebody's had the
          stick off her ladyship. If I find out who, I'll aim at where he's going.
      - if: great_tally == idony
        text: She is on the staithe with a slate, and has got as far as D.
      - if: great_tally == idony
        sa_dot: They're coming after Lady Day, it's settled. I've asked for one that reads, so she can help me. Do
          you think there's any that read?
      - if: great_tally == idony
        text: You say that you know of one. You say that she is strict.
      - You cut her a sling out of the tongue of your boot. It gives you something to look at while she talks.
    goto: sa_brine
