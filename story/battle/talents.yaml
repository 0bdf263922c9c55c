# Each talent is worth about a tenth of the hero's damage. heroes.yaml says who is offered which, and when.
# Fellings come four times as often in one fight as in another, and wounds twice, so a `rest` keeps a talent's worth even.
talents:
  # Anyone's
  second_wind:
    name: Second wind
    description: A wound gives you stamina for your skill, and the speed and strength to use it. It takes ten seconds to come again.
    when: hurt
    rest: 10
    do: {stamina: 30, haste: 3.5, might: 3.5}
  momentum:
    name: Momentum
    description: Beating an enemy quickens your hands and feet for two seconds. It takes five to come again.
    when: fell
    rest: 5
    do: {haste: 2.1}
  nerve:
    name: Nerve
    description: After a close call you hit half as hard again for a moment.
    when: close_call
    do: {might: 1.4}
  heartened:
    name: Heartened
    description: Every tenth enemy you beat mends you a little, up to a quarter of your health in a fight.
    when: fell
    every: 10
    do: {heal: 3}
  elbow_room:
    name: Elbow room
    description: Your skill also knocks down the shots around you.
    when: skill
    do: {clear: 34}
  clear_air:
    name: Clear air
    description: Every five in a chain bring down every shot on the field, and give you stamina.
    when: chain
    do: {clear: 320, stamina: 15}

  # The knight's
  riposte:
    name: Riposte
    description: When you parry or block, every shot near you flies back to find an enemy.
    when: block
    rest: 0.5
    do: {reflect: 0.5}
  cleave:
    name: Cleave
    description: The blow that beats one enemy carries into those beside them.
    when: fell
    rest: 0.4
    do: {burst: 0.45}
  long_arm:
    name: Long arm
    description: Every fifth stroke rolls on up the field, through shields.
    when: attack
    every: 5
    do: {wave: 0.22}
  shield_bash:
    name: Shield bash
    description: A parry or block hurts and stuns everyone within arm's length.
    when: block
    rest: 1.5
    do: {burst: 0.5, stun: 0.8}
  sparks:
    name: Sparks
    description: Your blows strike sparks, which fly at the next enemy along.
    when: hit
    rest: 1
    do: {ricochet: 0.3}
  stand_fast:
    name: Stand fast
    description: Keep still for a second and the next blow glances off, while yours land harder. It takes eight seconds to come again.
    when: still
    rest: 8
    do: {ward: 2, might: 2}
  parade_voice:
    name: Parade voice
    description: You shout as you use your skill, and those near you stop dead.
    when: skill
    rest: 3
    do: {stun: 1}
  follow_through:
    name: Follow through
    description: Your skill sends a broad stroke up the field ahead of it.
    when: skill
    do: {wave: 0.4}
  sunder:
    name: Sunder
    description: A critical blow bursts on everyone around its mark, and knocks down their shots.
    when: critical
    rest: 0.5
    do: {burst: 0.7, clear: 40}
  drill:
    name: Thirty years' drill
    description: Each parry or block gives back a third of a skill's stamina.
    when: block
    rest: 1
    do: {stamina: 10}
  rout:
    name: Rout
    description: Every five in a chain send a great stroke up the field, and you hit harder after it.
    when: chain
    do: {wave: 1.2, might: 3}
  on_the_march:
    name: On the march
    description: For every three seconds that you keep moving, you strike all round you.
    when: run
    every: 3
    do: {burst: 0.35}

  # The countess's
  ricochet:
    name: Ricochet
    description: Every other knife that hits glances on to the nearest enemy.
    when: hit
    every: 2
    rest: 0.3
    do: {ricochet: 0.2}
  light_feet:
    name: Light feet
    description: For every two seconds that you keep moving, a knife goes off to find someone.
    when: run
    every: 2
    do: {seek: 0.8}
  up_her_sleeve:
    name: Up her sleeve
    description: Each close call is answered with a knife that does not miss.
    when: close_call
    do: {seek: 0.9}
  flourish:
    name: Flourish
    description: Your skill also throws a fan of four.
    when: skill
    do: {fan: 0.1}
  pinned_hem:
    name: Pinned hem
    description: A critical hit pins its mark and those beside them for a second, and pricks them all.
    when: critical
    rest: 2.5
    do: {stun: 0.9, burst: 0.2}
  interest:
    name: Interest
    description: Each enemy you beat pays out a knife, which flies at the next.
    when: fell
    do: {ricochet: 0.5}
  sleight_of_hand:
    name: Sleight of hand
    description: After a close call, the shots around you fly back at the enemy.
    when: close_call
    rest: 5
    do: {reflect: 0.3}
  full_service:
    name: Full service
    description: Every tenth throw is a whole place setting, spread wide.
    when: attack
    every: 10
    do: {fan: 0.12}
  dancing_lessons:
    name: Dancing lessons
    description: Keep moving, and every ten seconds there are two in which a blow will miss you.
    when: run
    every: 10
    do: {ward: 2}
  good_credit:
    name: Good credit
    description: Critical hits earn stamina.
    when: critical
    rest: 1
    do: {stamina: 5}
  foreclosure:
    name: Foreclosure
    description: Every five in a chain loose a heavy fan, and quicken you.
    when: chain
    do: {fan: 0.6, haste: 3}
  last_word:
    name: The last word
    description: For a moment after your skill, you hit half as hard again.
    when: skill
    do: {might: 1}

  # The yeoman's
  steady_hand:
    name: Steady hand
    description: Keep still for a second and your next arrows hit half as hard again.
    when: still
    rest: 2
    do: {might: 1.5}
  split_shaft:
    name: Split shaft
    description: The arrow that beats one enemy flies on at another.
    when: fell
    rest: 0.7
    do: {ricochet: 0.7}
  goose_feathers:
    name: Goose feathers
    description: With every fifth arrow goes a second, which turns after its mark.
    when: attack
    every: 5
    do: {seek: 0.15}
  blunts:
    name: Blunts
    description: Every fifth hit stuns its mark and those beside them.
    when: hit
    every: 5
    do: {stun: 0.8}
  broadheads:
    name: Broadheads
    description: A critical hit bursts on everyone around its mark.
    when: critical
    rest: 1
    do: {burst: 0.3}
  waste_nothing:
    name: Waste nothing
    description: When your stakes stop a blow, the shots around you fly back at the enemy.
    when: block
    rest: 1
    do: {reflect: 0.6, stamina: 5}
  snap_shot:
    name: Snap shot
    description: Each close call is answered with four arrows at once.
    when: close_call
    do: {fan: 0.15}
  piece_rates:
    name: Piece rates
    description: Each enemy you beat earns stamina.
    when: fell
    do: {stamina: 5}
  whistlers:
    name: Whistlers
    description: Every fourth hit brings down the shots around its mark.
    when: hit
    every: 4
    do: {clear: 36}
  second_string:
    name: Second string
    description: Your skill leaves you shooting faster for a moment.
    when: skill
    do: {haste: 0.9}
  harvest:
    name: Harvest
    description: Every five in a chain send a scything stroke up the field.
    when: chain
    do: {wave: 1.6}
  poachers_patience:
    name: Poacher's patience
    description: Each second that you keep still earns stamina and sends an arrow to find someone.
    when: still
    do: {stamina: 4, seek: 0.2}

builds:
  wall:
    for: knight
    description: Waits for the enemy's blow and sends it back.
    skill: lunge
    talents: [riposte, shield_bash, second_wind, stand_fast, follow_through, nerve, drill, clear_air, rout]
    weapons: [hay_fork, eel_spear, wardens_pike, marshals_sword]
  reaper:
    for: knight
    description: Wades into the ranks with the broadest weapon there is.
    skill: whirl
    talents: [cleave, shield_bash, momentum, sparks, parade_voice, heartened, sunder, elbow_room, on_the_march]
    weapons: [wood_axe, peat_spade, salt_maul, headsmans_axe]
  thrower:
    for: knight
    description: Fights from as far off as a knight can.
    skill: hurl
    talents: [riposte, long_arm, momentum, sparks, follow_through, nerve, sunder, elbow_room, rout]
    weapons: [hay_fork, eel_spear, wardens_pike, marshals_sword]
  dancer:
    for: countess
    description: Never stops, and lives on close calls.
    skill: dash
    talents: [light_feet, up_her_sleeve, second_wind, interest, sleight_of_hand, nerve, dancing_lessons, clear_air, last_word]
    weapons: [shearing_blades, gutting_knives, saltry_stilettos, assay_needles]
  juggler:
    for: countess
    description: Goes in close behind a ring of blades, and throws by the handful.
    skill: juggle
    talents: [ricochet, flourish, momentum, interest, full_service, heartened, dancing_lessons, elbow_room, foreclosure]
    weapons: [shearing_blades, eel_hooks, salt_shards, assay_needles]
  sharper:
    for: countess
    description: Keeps away, and lets the knives find their own way.
    skill: flurry
    talents: [ricochet, up_her_sleeve, momentum, pinned_hem, sleight_of_hand, nerve, good_credit, elbow_room, last_word]
    weapons: [bodkins, gutting_knives, saltry_stilettos, pen_knives]
  marksman:
    for: yeoman
    description: Stands still and shoots through a whole file.
    skill: draw
    talents: [steady_hand, goose_feathers, second_wind, broadheads, snap_shot, nerve, whistlers, elbow_room, poachers_patience]
    weapons: [ash_longbow, toll_crossbow, horn_bow, yew_warbow]
  volleyer:
    for: yeoman
    description: Breaks up the formation from above, and runs up chains.
    skill: rain
    talents: [split_shaft, blunts, momentum, broadheads, piece_rates, heartened, second_string, clear_air, harvest]
    weapons: [ash_longbow, fowling_bow, horn_bow, yew_warbow]
  sapper:
    for: yeoman
    description: Plants a fence near the enemy and shoots fast from behind it.
    skill: stakes
    talents: [steady_hand, blunts, momentum, waste_nothing, piece_rates, heartened, whistlers, elbow_room, poachers_patience]
    weapons: [coney_bow, fowling_bow, double_bow, steel_bow]
