# A quiet story with no fighting: rebellion play --story examples/lost_property

story:
  title: Lost Property
  subtitle: Twenty minutes at the end of the line
  format: 1
  picture: tram
  money: tokens
  coin: token
  undo: true
  colours: {background: "#12162b", text: "#dfe3f0", accent: "#f4d35e", voice: "#9db8ff"}

heroes:
  noor:
    name: Noor
    title: The night clerk
    description: Three nights into the job, with an anatomy exam in the morning.
    strengths: [People tell her things]
    weaknesses: [Cannot see under the shelves]
    start: shutter
    gold: 2
  mop:
    name: MOP-4
    title: The floor polisher
    description: Left in charge of the counter by an error in the rota.
    strengths: [Knows what is under everything]
    weaknesses: [Has eleven phrases]
    start: shutter

vars:
  manner: [stiff, easy]
  knows_habit: {start: false, help: The ledger has shown who hands the thing in.}
  heard_tape: false

items:
  tea: {name: Tea, description: The button says tea., price: 2, max: 1}
  cassette: {name: Small cassette, description: From an answering machine. The label is worn blank., max: 1}

places:
  office: {name: The counter, description: 'Terminus of the number 9, twenty to midnight.', picture: tram}
  store: {name: The back room, description: Everything the city has put down for a moment.}

speakers:
  voss:
    name: Mr Voss
    about: Eighty or so. His tie is perfect and his coat is buttoned one hole out.
  tape: The tape

achievements:
  claimed: {name: Rightful owner, description: Get something back to whoever lost it.}
  dry: {name: Quack, description: Send him home dry., hidden: true}

# Saves made in scenes that are now written in place go on from the back room.
renamed:
  scenes: {stuck: shelves, opened: shelves}

journal:
  find: {under: Goal, text: Find what Mr Voss has lost., done: has(cassette)}
  locker: {text: Locker 12 opens to a tram and a time., if: knows_habit, done: has(cassette)}

scenes:
  shutter:
    heading: Thursday, 23.40
    place: office
    text:
      - You have the shutter half down when an old man stoops and looks in under it.
      - voss: I've lost something. I was hoping you could tell me *what*.
    goto: counter

  counter:
    place: office
    text:
      - first: He lays his hat on the counter and waits, as if at a doctor's.
      - >-
        {manner == easy ? He has both hands round the cup and is humming. |
        {&Rain ticks on the skylight.|He reads the notice about bicycles.|The last tram's driver unwraps a sandwich.}}
    choices:
      - text: Ask how big it was
        once: true
        reply:
          - {if: hero == mop, text: '"PLEASE DESCRIBE THE SPILL," you say. It is the nearest you have.'}
          - He shows you a matchbox between finger and thumb. Then he frowns, and opens his arms as wide as they go.
          - voss: Somewhere between the two.
      - text: Ask which tram he came on
        reply:
          - voss: The number 9, the ten forty. We always get the ten forty.
          - He shows you two tickets, both punched. {He seems surprised by the second.|He is surprised again.}
      - text: Give him the tea
        if: has(tea) and manner == stiff
        do: [take tea, manner = easy]
        reply:
          - voss: Two sugars. How did you know? Ilse says I'll rot.
          - The machine gives everyone two sugars.
      - text: Put the cassette on the counter
        if: has(cassette)
        goto: found
      - text: Try the drinks machine
        goto: machine
      - text: Tell him to come back in office hours
        goto: closed
      - text: Look in the back room
        goto: shelves

  machine:
    text: It offers nine drinks and has {has(tea) or manner == easy ? none | one}.
    shop: {sells: [{item: tea, stock: 1}], leave: counter}

  shelves:
    place: store
    text:
      - first: Four hundred umbrellas, a tuba, a wedding dress, a jar of keys sorted by nobody. One steel locker.
        later: The strip light stutters and catches.
    choices:
      - text: Read the ledger
        once: true
        do: knows_habit = true
        reply:
          - Last Monday, in the day clerk's writing. *One cassette, left on seat. Handed in by a Mr Voss.*
          - Last Thursday. *One cassette. Claimed by a Mr Voss.* The week before is the same. So is all of March.
          - And in the margin, *Locker 12. Code is his tram, then his time.* **Act surprised.**
      - text: Sweep under the shelves
        if: hero == mop
        once: true
        do: gold += 2
        reply: Two tokens and a milk tooth. You have known about them for a year and had no reason until now.
      - text: Open the locker
        if: knows_habit and not has(cassette)
        goto: locker
      - text: Play the cassette on a lost answering machine
        if: has(cassette)
        call: message
      - text: Go back to the counter
        goto: counter

  locker:
    text: The lock has five wheels.
    riddle:
      answers: [91040, 9 1040, "9 10:40", 9 10 40]
      hints: [Ask him which tram he came on., 'The number of the tram, then the hour, then the minutes.']
      right: {do: give cassette, text: "It lies alone on the shelf, on a folded tea towel.", goto: shelves}
      wrong:
        text: The handle does not move. Somewhere among the umbrellas, {one|another} slides down.
        goto: shelves
      leave: shelves

  # Played in two places, so it is called and returns.
  message:
    do: heard_tape = true
    text:
      - {if: not visited(found), text: You turn the volume low.}
      - tape: Anton, it's me, I'm at the shop. Was it leeks? I've got leeks.
          I'll be on the ten forty, put the kettle on.
      - A click. {Then a younger voice, recorded years later, on what was left of the tape.|}
      - tape: Dad, it's Miri. You never pick up. If anybody finds this, he's mine.
          Five five two, one eight one. Any hour.
    return: true

  found:
    text:
      - first: He looks at it politely. Then his hand goes out by itself and covers it.
        later: The little wheels have stopped. He is still leaning towards them.
      - {if: manner == easy, voss: 'I do know, you know. About Ilse. It''s only that on Thursdays I don''t.'}
    choices:
      - text: Play it for him
        once: true
        call: message
      - text: Ring the number
        if: heard_tape and manner == easy
        locked:
          if: heard_tape
          text: He is already reaching for his hat. He would need a reason to sit a while.
        goto: claimed
      - text: Act surprised, and have him sign for it
        goto: thursday
      - text: Ask him to wait a moment
        goto: counter

  closed:
    text:
      - voss: Of course. It can't have been anything much.
      - You hear him try the door of the ticket hall, and then the door of the waiting room. Then the last tram goes.
    ending: {title: Office hours, failure: true}

  thursday:
    do: [take cassette, {if: has(umbrella), do: award dry}]
    text:
      - He signs under his own name, which is under his own name, and remarks what a common one it must be.
      - voss: Somebody handed it in, you say? People are very good.
      - {if: has(umbrella), text: You send him out under the yellow umbrella. That will be back on Monday too.}
      - You refold the tea towel and leave the locker ready.
    ending: {title: Until Monday, failure: false}

  claimed:
    do: award claimed
    text:
      - >-
        She answers on the first ring. {hero == noor ? You say where you are, and she says, "Is *that* where he goes\?"
        | "AN ITEM HAS BEEN FOUND," you say. "IT IS NOT DAMAGED." She starts to cry.}
      - It takes her a quarter of an hour, in a raincoat and pyjamas. The tea lasts just long enough.
      - The ledger wants a description. You put *One father. Claimed.*
    ending: {title: Claimed, failure: false}
