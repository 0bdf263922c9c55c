scenes:
  hf_news:
    text: A Hungerfold drover, going south with nothing to drive, knows you and stops.
    return: true
