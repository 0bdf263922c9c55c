scenes:
  tf_news:
    text:
      - A candle cart has come in from Tallow Fair, and the carter has the news.
      - {if: tf_sabeth != kept, text: "Sabeth Noakes has lost the minster, and her vats are cold."}
      - {if: not freed_joan, text: "Jolland has sold out of northern children."}
    return: true
