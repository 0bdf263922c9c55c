scenes:
  es_inn:
    place: drowned_man
    music: tavern
    travel: true
    text:
      - first: The furniture is tied to the walls. Painted lines climb the chimney breast, the top one well above your head.
      - cycle:
          - The floor gives a little, like cake.
          - Two bargemen are playing cards with their feet on the table, and their boots beside their feet.
          - A potboy is sweeping the river out of the front door. It is coming in at the back.
          - The fire has been moved up a shelf.
      - if: not visited(es_won)
        speaker: avice
        cycle:
          - Wipe your feet. No, on the way out.
          - It's up an inch since you were in.
          - Have you seen a tub go by, with washing in? Blue stockings? Oh, I liked those.
      - if: visited(es_won)
        speaker: avice
        cycle:
          - That mark's yours, the wet one. The night the sluices opened. Only ankle high, but I thought I'd have one that was right.
          - Mind the new mark, by your ankle, it's not dry. That's the night you opened the sluices. I'm telling people it was the year of you.
    choices:
      - {text: Talk to Avice, goto: es_avice}
      - text: Take a bed and breakfast (2 pence)
        if: gold >= 2
        locked: A bed is twopence.
        do: [gold -= 2, health = max_health, give bread]
        reply: The bed has a mooring rope and a small anchor. Breakfast is a loaf, which was kept on a high shelf.
      - text: Sleep in the cellar as flood alarm (free)
        do: health = max_health
        reply: You lie on a shelf with one hand hanging down, under orders to scream if it gets wet. It stays dry until nearly morning.
      - {text: Play at Notches, call: dice_table}
      - {text: Look over the stranded bargehands (hire), goto: es_hire}
      - {text: Go out to the quay, goto: es_quay}
  es_hire:
    text: Nobody here has been paid since the chain went up. One has brought a dog, and one has already had a look in your purse and says that you can afford her.
    hire: {companions: [guardian, hound, cutpurse], leave: es_inn}
  es_avice:
    text:
      - {speaker: avice, first: "Seven more pounds and I'm buying a place on a hill. I've been to look at it. It's got dust.", later: "Lift your feet, it's coming in again."}
    choices:
      - text: Tell me about the flood marks.
        reply:
          - avice: Bottom one's the year it got in the cheese. I was born then. Next, the year of the dean, when I married Dunk. Then the pike in the bed, when we got the roof done. Top one's the year the church went by. Dunk went with it.
      - {text: Try her wager for visitors (one guess), if: not visited(es_floods_right) and not visited(es_floods_wrong), goto: es_floods}
      - text: How does one get at Gunnora?
        if: not visited(es_won)
        reply:
          - avice: Not by the door. Nobody's done that since the cheese. Little Elver on the barge knows the sluices. Or the eel-wives could row you, if you'd fetched him home, or got the poachers off their traps by the mill.
      - text: Any news from Hungerfold?
        once: true
        reply:
          - {if: distrainer_spared, avice: "That Distrainer came through, in good boots, going south to ask somebody a question. Left me a list of my own spoons. I'd two more than I thought."}
          - {if: not distrainer_spared, avice: "That Distrainer came through barefoot. I've not seen feet like it since the pike. He sat there saying somebody's description over and over, so as not to lose it. About your height."}
      - text: The paint on that old flood is still wet.
        once: true
        do: give ale
        reply:
          - avice: They go up an inch every spring, when I do the paint. Pilgrims won't stop for a small flood. Drink that and look at something else.
      - {text: Let her get on, goto: es_inn}
  es_floods:
    text:
      - She stands in front of the chimney with her apron spread.
      - avice: Sixpence says you don't listen. Nobody does. What came in on the flood after the one I was married in?
    riddle:
      answers: [pike, a pike, the pike, pike in the bed, the pike in the bed, the year of the pike, fish, a fish]
      hints: [She will go through the marks if you leave this and ask., It was the year they got the roof done. It had teeth.]
      right: es_floods_right
      wrong: es_floods_wrong
      leave: es_avice
  es_floods_right:
    do: gold += 6
    text:
      - avice: A nineteen-pounder, on Dunk's side of the bed. I didn't notice till morning. There's your sixpence, and that's the hill put back a week.
    goto: es_avice
  es_floods_wrong:
    text:
      - avice: The pike. I don't know why I have floods.
    goto: es_avice
