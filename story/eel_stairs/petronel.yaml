extend:
  es_ferry:
    - {text: Speak to the nun at the towpath gate, if: not visited(es_shrine), goto: es_petronel}
scenes:
  es_petronel:
    text:
      - {first: "A square old woman is greasing her feet. Ten pewter badges are sewn to her hat.", later: "Sister Petronel has got to the other foot."}
      - {speaker: petronel, first: "Saint Wendreda's Well, two miles. I'm told it's a fair cure and a poor breakfast. I should have been there Monday, but there's a party on the path who go in thirty pilgrims and come out with thirty-one purses. I want an escort.", later: "Well? The saint won't keep. They never do, in this damp."}
      - {if: visited(es_won), petronel: "And now that the river's open I'm wanted at the abbey by Lent. Big barns, I hear, and nothing in them."}
    choices:
      - {text: How do you tell a false pilgrim?, if: not visited(es_knees), goto: es_knees}
      - text: Which shrine was best?
        once: true
        reply:
          - petronel: Saint Osyth, good relic, damp beds. Saint Bride, two heads, both hers. Avoid Saint Ninian. You queue four hours and it's a sandal.
      - {text: Walk her down the towpath, goto: es_towpath}
      - {text: Not today, goto: es_ferry}
  es_knees:
    text:
      - petronel: Knees. There's a wayside cross every half mile, and it's December. No true pilgrim has clean knees.
      - Hers are like two loaves.
    goto: es_petronel
  es_towpath:
    text:
      - {first: "A mile on, a company in grey is singing round a fire. Some are caked to the thigh. The one who gets up is spotless, with the kindest face that you have seen in weeks.", later: "The company in grey is back round its fire. The spotless one bears you no grudge."}
      - es_palmer: Friends! Put down those heavy things and have some broth. We'll mind them for you.
    choices:
      - {text: "Gladly. Let us all kneel for grace first.", if: visited(es_knees), goto: es_grace}
      - {text: Sit down to the broth, do: health += 8, reply: "It is good broth. Halfway down it you feel a hand in your pack, and the singing stops.", goto: es_pilgrim_fight}
      - {text: Keep hold of your weapon, reply: "He sighs, and shakes something out of his sleeve.", goto: es_pilgrim_fight}
      - {text: Walk on by way of the ditch, do: health -= 6, reply: "It is half a mile of ice and brambles. Petronel rates it above Saint Ninian.", goto: es_shrine}
  es_grace:
    do: gold += 6
    text:
      - The muddy ones drop where they stand. The rest look about for somewhere dry, and one, going down, is stabbed in the thigh by his own sleeve.
      - The true pilgrims have walked three hundred miles and carry ash staves. It is soon over. They vote you sixpence from the recovered purses.
    goto: es_shrine
  es_pilgrim_fight:
    text: Grey cloaks scatter in all directions, and some of them are only frightened.
    battle:
      encounter: false_pilgrims
      twists: {knows_tell: visited(es_knees)}
      allies: {drover_dog: has_dog}
      win: es_shrine
      flee: es_ferry
  es_shrine:
    do: speed += 1
    text:
      - At the well she kneels, reads five names off her cuff, and is up again before you have your hat off.
      - petronel: Clients. A shilling each, and they stay in bed. No, I don't believe a word of it, since you're wondering. But one's a girl with a bad hip, so I do the kneeling properly, in case.
      - {if: hero == knight, text: "She asks if there is anyone you want mentioned, no charge. You say Aumery, as if it might be any Aumery, and she says that she has three clients paying for that one already."}
      - {if: hero == countess, text: "She offers to put in your father, at cost. You ask for a receipt, and then stand a little way off while it is done."}
      - {if: hero == yeoman, text: "She has a minute over, so you give her Tib and Annot. She asks what is wrong with them. Nothing, you say, and she says that those are the dear ones."}
      - She pays you by correcting your walk. Shorter steps, from the hip. It takes ten minutes off the way back.
    goto: es_ferry
