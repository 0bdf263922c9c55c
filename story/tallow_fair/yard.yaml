scenes:
  tf_yard:
    place: pageant_yard
    travel: true
    text:
      - first: Heaven has a wheel off. Next to it stands Hell, a mouth twelve feet high, having its teeth washed. They are getting ready for the Doom, the great play of the fair. God the Father is going round with a tray of pies.
      - if: tf_act == 1
        text: The stage is roped off, and large dancers stand along the rope. The Doom will begin when the Pageant Master is satisfied with the sky.
      - if: tf_act == 2
        text: They are sweeping up the Last Judgement.
    choices:
      - {text: Stop the pieman, goto: tf_oddy}
      - {text: Watch them rehearse King Glutton, if: hero == knight, once: true, goto: tf_kn_rehearsal}
      - {text: See King Glutton performed, if: hero == knight and tf_act == 2 and visited(tf_kn_rehearsal), once: true, goto: tf_kn_play}
      - {text: Find out why Sir Hamon is taking off his gloves, if: hero != knight, once: true, goto: tf_hamon}
      - {text: Look closer at the Empress of Babylon's gown, if: hero == countess, once: true, goto: tf_co_gown}
      - text: Walk up to the rope
        if: tf_act == 1 and not tf_casting and not tf_back_way
        reply: Cast only, say the dancers. The pieman is cast, and the chandler's girl never seems to need the front way.
      - {text: Try out for the part of a damned soul, if: tf_act == 1 and tf_casting, goto: tf_audition}
      - {text: Lift the third plank behind Hell, if: tf_act == 1 and tf_back_way, goto: tf_plank}
      - {text: Speak to the Pageant Master, if: tf_act == 2, goto: tf_crewe}
      - {text: Go back to the Cross, goto: tf_cross}

  tf_oddy:
    text:
      - if: tf_act < 2
        speaker: oddy
        first: I am Alpha and, hot mutton, Omega, mind the gravy. That's as far as I've got. Nine lines, they've given me, all wrote down lovely. It's the beard, it gets in the way of my eyes.
        later: Let there be, two for sevenpence, light. What else can I do you for?
      - if: tf_act == 2
        oddy: A woman's just asked me for a dry April. I said I'd see, hot mutton, what I could do.
      - if: tf_act == 2 and tf_pinch == shod
        text: Pinch squeaks along behind him with the tray.
    choices:
      - {text: Shall we go through your lines?, if: not visited(tf_lines), goto: tf_lines}
      - {text: Will you sign the Captain's roll?, if: visited(tf_lines) and not signed_oddy and tf_act != 1, goto: tf_oddy_signs}
      - text: You can sign when I have the roll back.
        if: visited(tf_lines) and not signed_oddy and tf_act == 1
        once: true
        reply:
          - oddy: I'll keep my hand in. I've done it on, lovely and hot, two dozen lids already.
      - text: How does a person get on that stage?
        if: tf_act == 1
        do: tf_casting = true
        reply:
          - oddy: Get damned. The Pageant Master's a soul short, he's hearing people now, all hot. Only tell him something true. He can't abide acting.
      - {text: Cry his pies round the fair for a share, once: true, goto: tf_crying}
      - {text: Buy a pie (4 pence), if: gold >= 4 and count(pie) < 3, do: [gold -= 4, give pie], reply: He blesses it absently.}
      - {text: Let him go, goto: tf_yard}

  tf_lines:
    text:
      - He takes you behind Heaven and hands over the page. It is soft with carrying, and has never been unfolded.
      - oddy: It's not the beard. I never, nice and hot, I never learnt. They picked me for the voice. They want me again at Easter, and all the little ones from the foundling house come.
      - if: hero == yeoman
        text: You tell him that makes two of you. You get a passing angel to say it over once, and that is enough, since you have never had anywhere else to keep things.
    choices:
      - text: Set the lines to his own street cry
        reply:
          - oddy: Come ye BLESS-ed, all HOT! For I was HUN-gry and ye FED me, two a PEN-ny!
          - He has all nine in a quarter of an hour. It takes until dusk to get the prices out.
        goto: tf_name
      - text: Lay out nine pies, and give each a line
        do: give pie
        reply:
          - He has never forgotten an order. He goes along the row, stern and perfect, and stops at the seventh.
          - oddy: '"I was hungry and ye fed me." Is that what it says? Well, you would, wouldn''t you? You have that one.'
        goto: tf_name

  tf_name:
    text:
      - oddy: While we're here. That queue. I get to the front and there's everybody writing theirselves down, and I don't like to do a cross, not being who I am this week.
      - if: hero != yeoman
        text: You show him in flour, on the tray. A pie, two half pies with a skewer each, and a pastry fork. O, D, D, Y.
      - if: hero == yeoman
        text: It is painted on his tray. You copy it out for him in flour, as you would a hoofprint, and he copies you. A pie, two half pies and a fork. By the tenth go you could write Oddy yourself, should it ever come up.
    goto: tf_oddy

  tf_oddy_signs:
    do: [signed_oddy = true, signers += 1]
    text:
      - It takes him four minutes, with his tongue out. He has never written it in ink before, and the O has a crimped edge.
      - oddy: Thirty-one pounds five. And that's me, that is. Anybody could pick that up, that's never met me, and know just who to come for.
      - He calls two angels over to look.
    goto: tf_yard

  tf_crying:
    text:
      - oddy: Three dozen, and there's a share in it for you. Say what you like so long as it's not a lie. There is mutton in them.
    choices:
      - text: Work the queue, where people cannot get away
        do: gold += 10
        reply:
          - if: hero == knight
            text: “Pies,” you state. “They are adequate. Form a line.” People who are already in a line form another. The tray is empty in ten minutes, and four men pay extra because they thought it was a fine.
          - if: hero == countess
            text: You were not brought up to shout. You go to each person in turn and explain, with figures, why a pie is in their interest. Several buy two so that you will stop.
          - if: hero == yeoman
            text: You stand upwind, break one open, and say nothing at all. It is how you would get a badger out. They come by ones, with their money in front of them.
        goto: tf_yard
      - text: Go round by the foundling house, as he usually does
        do: [gold += 6, give salve]
        reply: Two dozen children are at the gate before you knock. None of them has any money, and it is clear that none has ever been asked. You sell what is left. The matron rubs goose grease where the strap has galled you, and makes you keep the pot.
        goto: tf_yard

  tf_hamon:
    text:
      - On a cart, a man stuffed with bolsters and wearing a paper crown is eating a baby made of bread. The play is called King Glutton. Hamon has folded his gloves and put them in his belt.
      - hamon: That is meant for the king. The king has one egg for his dinner. Latterly he had only the top. I am going up there to correct this.
    choices:
      - text: Go up with him
        do: [trust_hamon += 1, health -= 6]
        reply:
          - He gets as far as the egg. You spend the next two hours side by side in the stocks, and some of the turnips are frozen.
          - hamon: You had no opinion on the egg. You came anyway. Lean left, that boy has the range.
        goto: tf_yard
      - text: Let him go, and sell turnips to the crowd
        do: [trust_hamon -= 1, gold += 5]
        reply:
          - He is in the stocks within a minute. You clear fivepence. He does not duck, and he does not take his eyes off the basket.
          - hamon: You had a good position there. I noted it.
        goto: tf_yard
      - text: Leave him to it
        reply: From the gate you hear a level voice say “egg”, and then a great deal of noise.
        goto: tf_cross
