story:
  title: Rebellion
  id: rebellion
  format: 1
  subtitle: Payable at Lady Day
  picture: splash_title
  music: title
  money: pence
  coin: penny
  hired_for: region
