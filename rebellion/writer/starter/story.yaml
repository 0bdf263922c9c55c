# yaml-language-server: $schema=story.schema.json
#
# Your story. Change anything, save the file, and see it in the game:
#   rebellion play --story . --watch    plays it, and reloads it whenever you save
#   rebellion check .                   proves that no player can get stuck
#   rebellion map .                     draws it as a web page
#
# A line that starts with # is a note, and the game ignores it.
# Indent with spaces, two for each step. Put text in "quotes" if it has a colon in it, or starts with { or *.

story:
  title: The Goose Bridge
  id: goose_bridge  # Saved games know the story by this, whatever its title becomes.
  format: 1
  picture: goose  # This is sprites/goose.sprite.
  money: pounds
  coin: pound
  undo: true  # The player may take a choice back.
  colours: {background: "#15191e", accent: "#5fd7af"}  # The rest are made to match.
  frame: {style: modern, accent: "#5fd7af"}  # The border round a fight.

# Who can be played. Add another, and the player gets to choose.
heroes:
  courier:
    name: "{name}"
    start: depot
    gold: 5
    health: 40
    items: {pistol: 1}
    style: {sprite: courier}

# What the story remembers. `show` puts a variable on the side bar.
vars:
  name: {text: Sam}
  warned: false
  heat: {start: 100, min: 0, max: 100, show: Pizza heat}

items:
  bun:
    name: Iced bun
    description: Restores 10 health. Geese like them too.
    price: 2
    use: health += 10
  pistol: {name: Water pistol, weapon: {damage: 5, shot: squirt}}

places:
  park: Puddock Park
  river: The footbridge

speakers:
  jogger: A jogger

enemies:
  goose: {name: Goose, sprite: goose, health: 8, damage: 3, attacks: []}

# A fight: three geese, then five, who drop up to 4 pounds between them.
encounters:
  gaggle:
    name: The geese
    scenery: tarmac
    waves: [{goose: 3}, {goose: 5}]
    loot: 4

scenery:
  tarmac: {colour: "#39414b", weather: rain}

# A trigger happens by itself when its condition comes true.
triggers:
  cooling: {when: heat <= 50, text: The box has stopped steaming.}

# Each scene has an id, some text, and one way out: choices, goto, ask, shop, riddle, battle or ending.
scenes:
  depot:
    heading: Last delivery
    text: One pizza to go, and your bike has a flat. The app wants to know who to blame.
    ask: {into: name, then: green}

  green:
    place: park
    text:
      # Braces show a value. {this ? A | B} picks by a condition, and {A|B} takes each in turn.
      - The sun is low, and the customer is across the river. You have {gold} {gold == 1 ? pound | pounds}.
      - if: warned
        text: Something honks, {far off|nearer|*much* nearer}.
    choices:
      - text: Stop the jogger
        once: true
        do: [warned = true, heat -= 10]
        reply:
          - jogger: Geese have taken the bridge. They *can* be bribed.
      - text: Go to the kiosk
        do: heat -= 10
        goto: kiosk
      - text: Walk down to the bridge
        goto: bridge

  kiosk:
    text: The shutter is half down already.
    shop:
      sells: [{item: bun, stock: 3}]
      leave: green

  bridge:
    place: river
    text: Eight geese stand across the bridge. Below it, a girl is chaining up the pedalos.
    choices:
      # `if` hides a choice until it holds. With `locked`, it is shown greyed out instead.
      - text: Throw them a bun
        if: has(bun)
        locked: You have no bun.
        do: take bun
        reply: They go over the side after it, all eight.
        goto: door
      # A test rolls dice, and the menu shows the odds. A scene can be written where its id would go.
      - text: Run for it
        test: speed + random(1, 6) >= 10
        pass: door
        fail: {do: heat -= 30, text: They chase you twice round the bandstand., goto: green}
      - text: Ask for a pedalo
        goto: pedalo
      - text: Draw the water pistol
        goto: fight
      - text: Go back to the park
        goto: green

  pedalo:
    text: '"Help with my crossword first," she says. "Has a bed, and runs all night."'
    riddle:
      answers: [river, stream]
      hints: [You are standing next to it.]
      right: {do: heat -= 20, text: You cross in a fibreglass swan., goto: door}
      wrong: bridge

  fight:
    text: The biggest goose lowers its neck.
    battle:
      encounter: gaggle
      win: door
      flee: green

  door:
    text: Your phone buzzes. {heat > 50 ? Five stars for {name}! | One star. "Cold, and there was a feather in it."}
    ending: Delivered
