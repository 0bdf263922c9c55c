story: {title: The inn}
heroes: {ann: {start: inn}}
card_players: {nan: {house: bell}}
scenes:
  inn: {cards: {against: nan, win: home, lose: inn, leave: home}}
  home: {ending: Home}
