scenes:
  guess_tripp:
    do: guessed = true
    return: true
