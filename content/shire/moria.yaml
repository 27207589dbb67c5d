# A race for the east gate under a falling roof, with a Balrog behind. Nothing can harm it, so Gandalf lets the others
# cross the bridge and then breaks it under them both. The wound from Weathertop makes Frodo the slowest.

states:
  lost_in_the_deep: {removed: true}

terrain:
  flagstone: {glyph: "_"}
  chasm: {name: empty air, glyph: ":", solid: true, opaque: false}
  # Where stones have fallen, more are coming.
  rubble:
    glyph: ";"
    cost: 2
    who: {creature: hobbit, can_act: true}
    within: 2
    effects:
      - one_of:
          - {weight: 6}
          - effects:
              - {say: "The roof! Oh, my head...", who: target}
              - {add_status: dazed, beats: 1d3}

statuses:
  limp:
    name: a limp
    modifiers: [{stat: move_squares, add: -1}]
  dazed: {name: dizziness, can_act: false}

techniques:
  flame_whip:
    name: whip of flame
    target: {who: {relation: enemy, not: {creature: wizard}}, range: 2}
    effects: [{set_state: stunned}]
  break_bridge:
    name: staff of power
    requires:
      and:
        - {user: {in: bridge}}
        - {none: {relation: ally, in: [great_hall, bridge]}}
    target: {who: {creature: balrog, in: bridge}, range: 2}
    effects:
      - {say: "This is as far as you come. Run, the rest of you, and do not wait for me!", who: user}
      - {set_state: lost_in_the_deep, who: {in: bridge}}
      - {set_terrain: chasm, area: bridge}

behaviors:
  make_for_the_gate:
    steps: [{use: run, area: east_gate}]
  # The others can slip by him on the bridge. The Balrog, which is as wide as it is, cannot.
  hold_the_bridge:
    steps:
      - {use: break_bridge}
      - {use: run, area: keystone}
  hunt_down:
    steps:
      - {use: flame_whip}
      - {use: walk, area: bridge, if: {none: {relation: enemy, in: great_hall}}}
      - {use: walk, target: {relation: enemy}}

creatures:
  wizard:
    glyph: G
    team: company
    state: alert
    techniques: [run, break_bridge]
    behavior: hold_the_bridge
  balrog:
    name: Balrog
    glyph: B
    size: 2
    team: shadow
    state: menacing
    techniques: [walk, flame_whip]
    behavior: hunt_down

scenes:
  moria:
    name: Moria
    map: |
      %%%%%%%%%%%%%%%%%%%%%:::::%%%%%%%%%%%%
      %____%_______________:::::______%%%%%%
      %____%___%___%___%___:::::___________%
      %_____________;______:::::___________%
      %______________;_______________%_____%
      %__________________;_________________%
      %%%%%%___%___%___%___:::::______%%%%%%
      %%%%%%_______________:::::______%%%%%%
      %%%%%%%%%%%%%%%%%%%%%:::::%%%%%%%%%%%%
    areas:
      great_hall: {from: [1, 1], to: [20, 7]}
      bridge:     {from: [21, 4], to: [25, 5]}
      keystone:   {from: [24, 4]}
      east_gate:  {from: [36, 2], to: [36, 5]}
    counters: {rescues: 0}
    units:
      frodo:   {creature: hobbit, at: [11, 4], behavior: make_for_the_gate, state: wounded}
      sam:     {creature: hobbit, at: [10, 5], behavior: make_for_the_gate}
      merry:   {creature: hobbit, at: [11, 3], behavior: make_for_the_gate}
      pippin:  {creature: hobbit, at: [10, 3], behavior: make_for_the_gate}
      aragorn: {creature: ranger, at: [12, 4], behavior: make_for_the_gate}
      gandalf: {creature: wizard, at: [9, 4]}
      balrog:  {creature: balrog, at: [1, 4], offstage: true}
    triggers:
      drums_in_the_deep:
        when: {beat: 0}
        effects: [{say: "Drums, and the roof is cracking. To the bridge, all of you!", who: {unit: gandalf}}]
      the_old_wound:
        when: {any: {state: wounded}}
        effects: [{add_status: limp, who: {state: wounded}}]
      no_rhyme_reaches_here:
        when: {counter: rescues, at_least: 2}
        effects: [{say: "Twice Tom came for us. He will never hear us under all this stone.", who: {unit: sam}}]
      something_stirs_below:
        when: {beat: 0}
        after: 3
        effects:
          - {spawn: balrog}
          - {say: "No sword will bite on that. Do not even turn around.", who: {unit: gandalf}}
      the_roof_cracks:
        when: {beat: 0}
        after: 22
        effects:
          - {say: "The gate! It is coming down!", who: {unit: aragorn}}
          - {set_terrain: old_stone, area: east_gate}
      out_into_the_daylight:
        on_enter: east_gate
        who: {team: company}
        repeatable: true
        effects: [remove]
    outcomes:
      escaped:
        result: victory
        when: {none: {team: company}}
      overtaken:
        result: defeat
        when: {any: {team: company, state: stunned}}
      trapped:
        result: defeat
        when: {beat: 22}
