# Five Nazgûl close in on the camp, and breathe dread on it while Aragorn struggles with damp tinder. His fire drives
# off all but the Witch-king, who then goes for Frodo. If Frodo is awake, the barrow blade answers and routs them.

states:
  wraith: {name: a wraith, removed: true}

terrain:
  campfire:
    name: a blaze
    glyph: "^"
    avoid: 50
    who: {tag: shuns_fire, state: menacing}
    within: 7
    effects: [interrupt, {set_state: feared}]

techniques:
  close_in:
    name: slow advance
    effects: [{move: toward, squares: 2, distance: 2}]
  dread:
    name: Black Breath
    beats: 2
    target: {who: {relation: enemy, state: alert}, range: 4, all: true, sight: false}
    effects: [{add_status: stupor, if: {chance: 30%}}]
  light_fire:
    name: flint and tinder
    beats: 2
    requires: {user: {in: camp}}
    effects:
      - one_of:
          - weight: 3
            effects:
              - {set_terrain: campfire, area: hearth}
              - {say: "Backs to the fire! They have no love for it.", who: user}
          - weight: 2
            effects: [{say: "The tinder is damp. Hold on!", who: user}]
  morgul_blade:
    name: Morgul blade
    beats: 2
    target: {who: {unit: frodo, state: [alert, stunned]}, range: 1}
    effects:
      - {set_state: wraith, if: {target: {state: stunned}}}
      - {set_state: wounded, if: {target: {state: alert}}}
  defiance:
    name: barrow blade
    target: {who: {creature: nazgul}, range: any, all: true}
    effects:
      - {say: "You shall not have it!", who: user}
      - {set_state: feared}

behaviors:
  huddle:
    steps: [{use: walk, area: camp}]
  keep_watch:
    steps:
      - use: light_fire
        if:
          and:
            - {count: {creature: nazgul, in: hilltop}, at_least: 4}
            - {none: {near: {terrain: campfire, within: 10}}}
      - {use: wake_touch, target: {unit: frodo}}
      - {use: run, target: {unit: frodo, state: stunned}}
      - {use: wake_touch}
      - {use: run, target: {relation: ally, state: stunned}}
      - {use: run, area: camp}
  # They keep to their ring, and draw their knives only when it has broken or Frodo lies helpless.
  encircle:
    steps:
      - use: morgul_blade
        if: &time_for_knives
          or:
            - &broken {count: {creature: nazgul, state: menacing}, at_most: 3}
            - {any: {unit: frodo, state: stunned}}
      - {use: walk, target: {unit: frodo}, if: *time_for_knives}
      - {use: close_in, area: camp}
      - {use: dread}

creatures:
  nazgul:
    name: Nazgûl
    glyph: "N"
    team: shadow
    state: menacing
    tags: [undead, shuns_fire]
    techniques: [walk, close_in, flee, fade, dread, morgul_blade]
    behavior: encircle
  witch_king:
    extends: nazgul
    name: Witch-king
    glyph: K
    tags: [undead]

scenes:
  weathertop:
    name: Weathertop
    map: |
      ,,,,,,,,,,,,,,,,,,,,,,,,,,,
      ,,,,,,,,,,,,,,,,,,,,,,,,,,,
      ,,,&,,,,,,,,,,,,,,,,,,,,,,,
      ,,,,,,,,,,,,,,,,,,,,,,&,,,,
      ,,,,,,,,,,%%,,,%%,,,,,,,,,,
      ,,,,,,,,%%,,,,,,,%%,,,,,,,,
      ,,,,,,,,,,,,,,,,,,,,,,,,,,,
      ,,,,,,,%,,,,,,,,,,,%,,,,,,,
      ,,,,,,,%,,,,,,,,,,,%,,,,,,,
      ,,,,,,,,,,,,,,,,,,,%,,,,,,,
      ,,,,,,,,,,,,,,,,,,,,,,,,,,,
      ,,,,,,,%,,,,,,,,,,,,,,,,,,,
      ,,,,,,,%,,,,,,,,,,,%,,,,,,,
      ,,,,,,,,,,,,,,,,,,,,,,,,,,,
      ,,,,,,,,%%,,,,,,,%%,,,,,,,,
      ,,,,,,,,,,,%%%%,,,,,,,,,,,,
      ,,&,,,,,,,,,,,,,,,,,,,,,,,,
      ,,,,,,,,,,,,,,,,,,,,,,,&,,,
      ,,,,,,,,,,,,,,,,,,,,,,,,,,,
    areas:
      hilltop: {from: [8, 5], to: [18, 14]}
      camp:    {from: [12, 8], to: [14, 11]}
      hearth:  {from: [13, 9]}
    units:
      frodo:       {creature: hobbit, at: [12, 10], behavior: huddle, statuses: [barrow_blade]}
      sam:         {creature: hobbit, at: [12, 9], behavior: huddle, statuses: [barrow_blade]}
      merry:       {creature: hobbit, at: [14, 10], behavior: huddle, statuses: [barrow_blade]}
      pippin:      {creature: hobbit, at: [14, 9], behavior: huddle, statuses: [barrow_blade]}
      aragorn:     {creature: ranger, at: [13, 8], behavior: keep_watch}
      witch_king:  {creature: witch_king, at: [13, 0]}
      west_rider:  {creature: nazgul, at: [2, 8]}
      east_rider:  {creature: nazgul, at: [24, 8]}
      south_rider: {creature: nazgul, at: [12, 18]}
      last_rider:  {creature: nazgul, at: [22, 17]}
    triggers:
      shapes_among_the_ruins:
        on_enter: hilltop
        who: {creature: nazgul}
        effects: [{say: "There is something between the stones. There, and there too!", who: {unit: sam}}]
      the_ring_breaks:
        when: *broken
        effects: [{say: "A little fire will not save you. Bring it to me.", who: {unit: witch_king}}]
      the_dread_lifts:
        when: {none: {state: menacing}}
        effects: [{set_state: alert, who: {state: stunned}}]
    outcomes:
      escaped:
        result: victory
        when:
          and:
            - {none: {state: menacing}}
            - {none: {creature: nazgul, in: hilltop}}
        next_scene: moria
      ring_taken:
        result: defeat
        when: {none: {unit: frodo}}
