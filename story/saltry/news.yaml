scenes:
  sa_news:
    text: A salt carter has come in behind you, with the news from Saltry.
    return: true
