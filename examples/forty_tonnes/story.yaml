# A life simulation, with a calendar, meters and dice: rebellion play --story examples/forty_tonnes
story:
  title: Forty Tonnes
  subtitle: Your first week at the council. The whale is dead, and getting bigger.
  picture: seafront
  undo: true
  colours: {background: "#0e2229", text: "#e2eeea", accent: "#ff9f80", voice: "#7fdcd0"}
heroes:
  temp: {name: "{name}", title: "Acting Assistant Officer, Beaches", start: lanyard}
vars:
  name: {text: Robin}
  who: {pronouns: [they, she, he]}
  left: {start: 4, min: 0, max: 4, show: Days left, as: number}
  slot: {start: 0, min: 0, max: 3, help: "Morning, afternoon, evening, bed."}
  whale: {start: 40, min: 0, max: 100, show: Whale pressure}
  town: {start: 50, min: 0, max: 100, show: Town}
  dad: {start: 30, min: 0, max: 100, show: Dad}
  wits: {start: 70, min: 0, max: 100, show: Wits}
  boat: {start: 0, min: 0, max: 2}
  bones: {start: 0, min: 0, max: 3}
  tag: [unfound, reported, pocketed]
places:
  sands: {name: Nether Sands, description: A blue flag beach until Sunday night., picture: whale}
speakers: {pugh: Councillor Pugh, oke: Dr Oke, father: Dad, gazette: The Gazette}
achievements:
  sea: {name: Return to sender, description: Get her back to deep water.}
  bones: {name: Some assembly required, description: Save the skeleton.}
  job: {name: Pensionable, description: Be kept on.}
  all: {name: Home for tea, description: Be kept on with Dad at 80 or more.}
  inside: {name: Inside knowledge, description: Fall in., hidden: true}

# The calendar. Choices only spend a slot; whatever is due then happens by itself, in this order.
triggers:
  spent: {when: wits == 0, do: [slot = 3, wits = 20, town -= 10], text: You wake in a bus shelter. People saw.}
  midnight:
    when: slot == 3
    do: [slot = 0, left -= 1, wits += 10, town -= 5, "whale += 5 * random(3, 5)"]
    text: All night she {ticks like a cooling car|gurgles|creaks|holds one low note}.
  burst: {when: whale == 100, goto: burst}
  tide: {when: left == 0, goto: friday}
  dawn: {when: slot == 0 and left > 0 and left < 4, goto: morning}
  clinic: {when: left == 2, once: true, goto: clinic}
  net: {when: bones == 2 and left > 0, once: true, goto: net}
  dusk: {when: slot == 2, goto: evening}

scenes:
  lanyard:
    text: You were hired to count deckchairs. Everyone senior has rung in sick. What name goes on the lanyard?
    ask: {into: name, longest: 20, then: press}
  press:
    text: A boy from the *Gazette* wants to get it right when he blames you.
    choices:
      - {text: '"They declined to comment."', do: who = they, goto: monday}
      - {text: '"She declined to comment."', do: who = she, goto: monday}
      - {text: '"He declined to comment."', do: who = he, goto: monday}
  monday:
    heading: Monday
    place: sands
    text:
      - pugh: Fin whale. Deceased. I want it gone by Friday's big tide, {name}, and there's a desk in it for you.
      - A woman in waders is already measuring the jaw. Your father watches from the sea wall, slightly the wrong way.
      - oke: She's filling with gas. Above fifty she'll float. At a hundred I should like to be in another county.
    goto: beach
  morning:
    heading: "{Tuesday|Wednesday|Thursday}"
    text:
      - gazette: "{town >= 50 ? Whale in hand, says {name}. | Who is {name}, and what {who.plural ? do | does}
          {who.they} do all day?} {Tide tables, page 9.|School shuts its windows.|Gulls now too fat to fly.}"
    goto: beach
  beach:
    text: "{slot == 0 ? Two jobs will fit in before dark.} {whale >= 75 ? Her pleats have gone **smooth**. |
      {~The wind is onshore.|A dog has been, and is being bathed.|Somebody has left her some carnations.}}"
    choices:
      - text: Let some gas out
        test: wits + random(1, 100) > 90
        do: [slot += 1, wits -= 10]
        pass: {do: [whale -= 30, town -= 5], text: You prod. She sighs for ten minutes. The cafe shuts., goto: beach}
        fail:
          do: [whale -= 20, town -= 15, award inside]
          text: "{The spike goes in, and you go in after it. A coach party films the rescue.|*Again.* They cheer.}"
          goto: beach
      - text: Cut out bones with Dr Oke, in public ({bones} of 3)
        if: bones < 3
        do: [slot += 1, bones += 1, whale -= 10, town -= 10, wits -= 15]
        reply:
          - oke: "{That's a flipper. Count the fingers. Yes, everybody goes quiet.|Stomach next. Breathe through your
              ears.|Skull's free! I'd ring the museum, only they let me go in March. I have a barn.}"
      - text: Get Dad's boat fit for a tow ({boat} of 2)
        if: boat < 2
        do: [slot += 1, boat += 1, dad += 10, town -= 5, wits -= 15]
        reply:
          - father: "{*Maureen*'s not been out in two years. No reason. Pass us the red wire. No, you pick it.|Hark at
              that, first turn. You'd best steer, Friday. For the practice.}"
      - text: Sell tickets, whatever Dad says
        do: [slot += 1, town += 20, dad -= 10, wits -= 5]
        reply: "{The chip shop sells out by two. Dad pays his pound and takes his cap off to her.|There are tea towels.|
          A couple ask whether the beach is licensed for weddings.}"
      - {text: Hand in the lanyard, goto: bus}
  evening:
    text: "{The lights come on along the pier, most of them.|Dusk. You have stopped noticing the smell.|Evening, and
      Friday in sight.|The last night. The tide is already higher than you have seen it.}"
    choices:
      - text: Sit up with Dad
        do: [slot += 1, dad += 15, wits -= 10]
        reply:
          - father: "{One came up alongside us in '88. Had a look at your mother. She said good morning to it.|Read us
              the paper. I like how you do the voices.|It's like looking through a bath, if you must know.|You could
              go anywhere, you know. I'd only want telling where you'd put the tin opener.}"
      - text: Face the pub
        test: wits + random(1, 100) > 100
        do: wits -= 10
        pass: {do: town += 20, text: You do Pugh's walk. They name a pie after you., goto: home}
        fail: {do: town -= 10, text: You call it *an opportunity*. The darts stop., goto: home}
      - {text: Two baths and bed, do: [slot += 1, wits += 30], reply: "{You dream of deckchairs.|Out cold.}"}
      - {text: Catch the last bus out, goto: bus}
  home:
    text: Dad has left the hall light on. He leaves all of them on, lately.
    choices: [{text: Go to bed, do: slot += 1}, {text: Catch the last bus out, goto: bus}]
  clinic:
    text: Pugh wants you at the public meeting at ten. Dad's eye clinic is at ten. He says he can manage the two buses.
    choices:
      - text: Take Dad
        do: [slot += 1, dad += 20, town -= 20]
        reply: He has learnt the chart by heart. They have changed the chart. At the meeting, your chair is booed.
        goto: beach
      - text: Go to the meeting
        do: [slot += 1, dad -= 20, town += 20]
        reply: You are rather good. The clinic rings at noon to ask whether your father is still coming.
        goto: beach
  net:
    text:
      - Out of the stomach come ninety metres of net. The tag says *SS 114*. It is painted on your father's boat too.
      - oke: That's what killed her. With a number I could publish, and they'd have to have me back. Can you read it?
    choices:
      - {text: Read it out, do: [tag = reported, dad -= 30, town += 20], reply: The fine is £4000., goto: beach}
      - {text: '"Too worn."', do: [tag = pocketed, wits -= 20], reply: It is warm in your pocket all day., goto: beach}
  friday:
    heading: Friday
    text:
      - pugh: High water's at six. Failing that, my brother-in-law has a quarry, and has lent me a box. Don't smoke.
    choices:
      - text: Tow her out with Dad
        if: boat == 2 and whale >= 50 and bones < 3
        locked: "{boat < 2 ? The boat is not ready. | Too little of her would float.}"
        test: dad + random(1, 60) > 80
        pass: sea
        fail:
          text: He says port, and you don't trust him. It was port. She wedges in the harbour mouth until October.
          ending: {title: The cork, failure: true}
      - {text: Sign her over to Dr Oke, if: bones == 3, locked: The bones are still in her., goto: barn}
      - {text: Move that she stays, if: town >= 85, locked: The town would have to adore you., goto: stays}
      - text: Open the box
        test: wits + random(1, 100) > whale + 70
        pass:
          do: award job
          text: A thud, and she goes out to sea as a pink mist. You get the desk. Dad never asks what you do at it.
          ending: {title: A controlled event, failure: false}
        fail:
          text: For four seconds it seems to have worked. Then it starts coming down. Pugh's Rover gets the tongue.
          ending: {title: Scattered showers, failure: true}
      - {text: Hand in the lanyard, goto: bus}
  sea:
    picture: tow
    do: [award sea, {if: town >= 50, do: [award job, {if: dad >= 80, do: award all}]}]
    text:
      - You steer. He stands with his eyes shut and calls the channel by the slap of the water, all nine miles.
      - father: "{tag == unfound ? Has she gone? Tell us what it looked like. | I cut that net loose. Couldn't see to
          haul it. Give us the knife, I'll let her go myself.}"
      - gazette: '{town >= 50 ? {name} keeps job. {who.They} will also do car parks. | Temp sacked. "Out on a boat."}'
    ending: {title: Deep water, picture: tow, failure: false}
  barn:
    do: [award bones, {if: town >= 50, do: award job}]
    text:
      - She leaves on five lorries. The council {town >= 50 ? keeps you on | bills you for the sand}.
      - "{tag == reported ? She hangs in the museum now, over a case with a net in it. Dad sold *Maureen* for the fine.
        | You and Dr Oke wire her together on Sundays, in the barn. Dad comes, and learns every rib by hand.}"
    ending: {title: A hundred and sixty bones, failure: false}
  stays:
    do: award job
    text:
      - Carried, nine to two. She is varnished. You are made Head of Whale, with a parking space well upwind.
      - "{dad >= 30 ? Dad does the commentary, and makes a lot of it up. | Dad takes his walk along the bypass now.}"
    ending: {title: A visitor attraction, failure: false}
  burst:
    text:
      - At ten past four every car alarm in town goes off. The war memorial is found to be wearing something.
      - gazette: '{name} "was monitoring it". {who.They} {who.plural ? are | is} asked to return the lanyard, washed.'
    ending: {title: Heard in Wales, failure: true}
  bus:
    text: The bus is full, but you get the back half to yourself. {dad >= 50 ? Dad has packed you an egg.}
    ending: {title: Upwind, failure: false}
