scenes:
  tf_news:
    text:
      - A candle carter has the news from Tallow Fair.
      - {if: tf_sabeth != kept, text: "The blind chandler has lost the minster. She dips rushlights alone, at night, since it is all one to her."}
      - {if: tf_sabeth == kept, text: "The chandler's board now says Noakes and Linnet."}
      - {if: not visited(tf_lines), text: "The pieman has not cried a pie since he dried as God, and the foundlings are on one meal."}
      - {if: visited(tf_lines), text: "People stop the pieman in the street, to ask for a dry April."}
      - {if: not freed_joan and visited(tf_hammer), text: "A goose farmer is building a hutch for a child."}
      - {if: visited(tf_damned) or visited(tf_too_late), text: "Jolland has called on the lenders who were read out. Giffard Hayward sold for seventeen shillings."}
      - {if: tf_branded, text: "The carter sees your thumb, and counts his change again."}
      - {if: tf_flogged, text: "He asks after your friend's back."}
    return: true
