heroes: {ann: {start: gate}}
enemies: {thief: {health: 5}}
encounters: {lane: {waves: [{thief: 1}]}}
scenes:
  gate: {text: A gate., choices: [{text: Go in, goto: hall}, {text: Jump, goto: pit}]}
  hall: {text: A hall., choices: [{text: Sit, goto: end}, {text: Go out, goto: gate}]}
  pit: {text: A pit., choices: [{text: Wait, goto: pit}]}
  end: {text: Home., ending: Home}
