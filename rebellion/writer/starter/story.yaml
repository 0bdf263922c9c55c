# yaml-language-server: $schema=story.schema.json
#
# Your story. Change anything, save the file, and see it in the game:
#   rebellion play --story . --watch    plays it, and reloads it whenever you save
#   rebellion check .                   proves that no player can get stuck
#   rebellion map .                     draws it as a web page
#
# A line that starts with # is a note, and the game ignores it.
# Indent with spaces, two for each step. Put text in "quotes" if it has a colon in it.

story:
  title: The Goose Bridge
  id: goose_bridge  # Saved games know the story by this, whatever its title becomes.
  format: 1
  money: pence

# Who can be played. Add another, and the player gets to choose.
heroes:
  pedlar:
    name: The pedlar
    description: Has walked all day and wants to be home by dark.
    start: green
    gold: 5
    health: 40

# What the story remembers.
vars:
  warned: false

items:
  bun:
    name: Currant bun
    description: Restores 10 health. Geese like them too.
    price: 2
    max: 3
    use: health += 10

places:
  village: Little Puddock
  river: The bridge

speakers:
  miller: The miller

# `sprite: goose` is the picture in sprites/goose.sprite.
enemies:
  goose: {name: Goose, sprite: goose, health: 8, damage: 3, attacks: []}

# A fight: three geese, then five, who drop up to 4 pence between them.
encounters:
  gaggle:
    name: The geese
    waves: [{goose: 3}, {goose: 5}]
    loot: 4

# Each scene has an id, some text, and one way out: choices, goto, shop, riddle, battle or ending.
scenes:
  green:
    place: village
    text:
      - The sun is low, and home is across the river. You have {gold} pence.
      - if: warned
        text: Something honks in the distance.
    choices:
      - text: Talk to the miller
        once: true
        do: warned = true
        reply:
          - miller: Geese have taken the bridge. They can be bribed, mind.
      - text: Go into the bakery
        goto: bakery
      - text: Walk down to the bridge
        goto: bridge

  bakery:
    text: The baker is flour to the elbows.
    shop:
      sells: [bun]
      buys: [bun]
      leave: green

  bridge:
    place: river
    text: Eight geese stand across the bridge. Below it, a ferrywoman is coiling a rope.
    choices:
      # `if` hides a choice until it holds. With `locked`, it is shown greyed out instead.
      - text: Throw them a bun
        if: has(bun)
        locked: You have no bun.
        do: take bun
        reply: They go over the side after it, all eight.
        goto: home
      - text: Hail the ferrywoman
        goto: ferry
      - text: Charge the geese
        goto: fight
      - text: Go back to the green
        goto: green

  ferry:
    text: '"No fare if you can tell me this," she says. "What has a bed, and runs all night?"'
    riddle:
      answers: [river, stream]
      hints: [You are standing next to it.]
      right: home
      wrong: bridge

  fight:
    text: The biggest goose lowers its neck.
    battle:
      encounter: gaggle
      win: home
      flee: green

  home:
    text: The lamp is lit and the door is on the latch.
    ending: Home by dark
