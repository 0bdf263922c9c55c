story: {title: Drill, id: drill, undo: true, hired_for: region}
heroes:
  ann:
    start: yard
    gold: 30
    strength: 7
    style: {skill: lunge, learns: {whirl: 2}}
    talents: [{level: 3, pick: [nerve, wind]}, {level: 2, pick: [riposte, cleave]}]
talents:
  riposte: {name: Riposte, description: Shots that you parry fly back., when: block, do: {reflect: 0.5}}
  cleave: {name: Cleave, when: fell, every: 2, rest: 1.5, do: {burst: 0.5, stamina: 10}}
  nerve: {when: close_call, do: {might: 2}}
  wind: {when: hurt, do: {stamina: 20}}
regions: {north: The North, south: The South}
places:
  yard: {name: Yard, region: north}
  fold: {name: Fold, region: north}
  port: {name: Port, region: south}
companions: {hound: {name: Hound}}
enemies:
  wolf: {health: 5}
  sheep: {role: bystander}
encounters:
  raid:
    waves: [{wolf: 2, sheep: 2}]
    outcomes: {lost: {max: 2, of: sheep, order: {ask: Mind the sheep?, spare: Mind them., harm: Never mind them.}}}
scenes:
  yard:
    place: yard
    text: Mud.
    choices:
      - {text: Train, do: strength += 2}
      - {text: Idle, do: strength -= 2}
      - {text: Hire, goto: bench}
      - {text: Fight, goto: raid}
      - {text: Sail, goto: port}
      - {text: Drill, goto: drill}
  drill: {text: You march., goto: drilled}
  drilled: {do: strength += 2, text: You ache., goto: yard}
  bench: {hire: {companions: [hound], leave: yard}}
  raid: {place: fold, battle: {encounter: raid, win: yard, flee: yard}}
  port: {place: port, text: Gulls., choices: [{text: Back, goto: yard}, {text: Stay, goto: end}]}
  end: {ending: Done}
