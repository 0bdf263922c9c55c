scenes:
  roll_desk:
    return: true
