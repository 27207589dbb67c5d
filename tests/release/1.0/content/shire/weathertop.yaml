# Five Nazgûl close in on the camp, to overcome it with a dread that takes several of them and some time. Aragorn's fire
# drives off all but the Witch-king, who then goes for Frodo. The blade from the barrow answers, and routs them all.

terrain:
  campfire:
    name: a blaze
    glyph: "^"
    who: {tag: shuns_fire, state: menacing}
    within: 7
    effects: [{set_state: feared}]

techniques:
  close_in:
    name: slow advance
    effects: [{move: toward, squares: 2, distance: 2}]
  dread:
    name: Black Breath
    beats: 5
    requires:
      and:
        - {user: {state: menacing}}
        - {count: {creature: nazgul, state: menacing, in: hilltop}, at_least: 4}
    target: {who: {relation: enemy, can_act: true}, range: 12, all: true, sight: false}
    effects: [{set_state: stunned}]
  light_fire:
    name: flint and tinder
    beats: 2
    requires: {user: {in: camp}}
    effects:
      - {set_terrain: campfire, area: hearth}
      - {say: "Backs to the fire! They have no love for it.", who: user}
  morgul_blade:
    name: Morgul blade
    beats: 2
    target: {who: {unit: frodo, state: alert}, range: 1}
    effects: [{set_state: wounded}]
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
      - {use: run, area: camp}
  encircle:
    steps: [{use: close_in, area: camp}]
  # He waits on the ring, and only draws his knife once it has broken.
  lead_the_ring:
    steps:
      - {use: morgul_blade, if: &broken {count: {creature: nazgul, state: menacing}, at_most: 3}}
      - {use: walk, target: {unit: frodo}, if: *broken}
      - {use: dread}
      - {use: close_in, area: camp}

creatures:
  nazgul:
    name: Nazgûl
    glyph: "N"
    team: shadow
    state: menacing
    tags: [undead, shuns_fire]
    techniques: [close_in, flee, fade]
    behavior: encircle
  witch_king:
    extends: nazgul
    name: Witch-king
    glyph: K
    tags: [undead]
    techniques: {add: [walk, dread, morgul_blade]}
    behavior: lead_the_ring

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
        effects:
          - {interrupt: true, who: {performing: dread}}
          - {say: "A little fire will not save you. Bring it to me.", who: {unit: witch_king}}
    outcomes:
      escaped:
        result: victory
        when:
          and:
            - {none: {state: menacing}}
            - {none: {creature: nazgul, in: hilltop}}
        next_scene: moria
      trapped:
        result: defeat
        when: {none: {team: company, can_act: true}}

  weathertop_without_the_fire:
    extends: weathertop
    name: Weathertop, with the firewood too wet to light
    units:
      aragorn: {behavior: huddle}

tests:
  fire_and_a_barrow_blade_rout_the_nazgul:
    scene: weathertop
    expect:
      - {event: begin, technique: dread}
      - {event: terrain, terrain: campfire}
      - {event: state, state: feared}
      - {event: state, unit: frodo, state: wounded, source: witch_king}
      - {event: state, unit: witch_king, state: feared, source: frodo}
      - {event: outcome, outcome: escaped}
    count:
      - {event: state, state: wounded, times: 1}
      - {event: state, state: feared, times: 5}
    forbid: [{event: state, state: stunned}]
  weathertop_is_lost_without_the_fire:
    scene: weathertop_without_the_fire
    expect:
      - {event: technique, technique: dread}
      - {event: outcome, outcome: trapped}
    forbid: [{event: state, state: feared}]
