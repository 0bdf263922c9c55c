scenes:
  end_hanging:
    text: It is Lady Day.
    ending: {title: Paid in Full, picture: ending_hanging}
  end_bondage:
    text: It is Lady Day.
    ending: {title: The Letter of the Law, picture: ending_bondage}
  end_fire:
    text: It is Lady Day.
    ending: {title: Kindling, picture: ending_fire}
  end_alone:
    text: It is Lady Day.
    ending: {title: Sole Creditor, picture: ending_alone}
