scenes:
  tf_news:
    text:
      - A candle carter has the news from Tallow Fair.
      - {if: tf_sabeth != kept, text: "Sabeth Noakes, the chandler, turns out to be blind, and has lost the minster. She dips rushlights alone, at night, since it is all one to her."}
      - {if: tf_sabeth == kept, text: "The chandler's board now says Noakes and Linnet."}
      - {if: not visited(tf_lines), text: "Oddy the pieman has not cried a pie since he dried as God, and the foundlings are on one meal."}
      - {if: visited(tf_lines), text: "People stop the pieman in the street, to ask for a dry April."}
      - {if: not freed_joan and visited(tf_hammer), text: "The goose farmer who bought Joan Ash's ticket is building a hutch."}
      - {if: visited(tf_damned) or visited(tf_too_late), text: "Jolland has called on the lenders who were read out. One old bean farmer sold him seventeen pounds for seventeen shillings."}
      - {if: tf_branded, text: "The carter sees your thumb, and counts his change again."}
      - {if: tf_flogged, text: "He asks after your friend's back."}
    return: true
