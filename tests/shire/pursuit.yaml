# Compiled with content/shire: its creatures on maps that are made to trap them.
behaviors:
  stand_still: {steps: [{wait: true}]}

creatures:
  bystander: {team: company, state: dormant}

scenes:
  # Every step that gains distance leads deeper into the pocket. The way out begins toward the threat.
  pocket:
    map: |
      ,,,,,,,,,,,,,,,,
      ,,,,,%%%%,,,,,,,
      ,,,,,,,,%,,,,,,,
      ,,,,,,,,%,,,,,,,
      ,,,,,,,,%,,,,,,,
      ,,,,,%%%%,,,,,,,
      ,,,,,,,,,,,,,,,,
    units:
      threat: {creature: bystander, at: [2, 3]}
      wight: {creature: barrow_wight, at: [7, 3], state: feared}
  corner:
    extends: pocket
    units:
      threat: {at: [2, 2]}
      wight: {at: [0, 0]}
  # The hobbit is two squares off, and twenty away by the only route.
  switchback:
    map: |
      ,,,,,,,,,,,
      %%%%%%%%%%,
      ,,,,,,,,,,,
    counters: {rescues: 5}
    units:
      frodo: {creature: hobbit, at: [0, 0], behavior: stand_still}
      wight: {creature: barrow_wight, at: [0, 2]}
    triggers:
      carried_off: {on_state: stunned, effects: [{next_scene: cellar}]}
  cellar:
    size: [3, 3]
    counters: {rescues: 0}
    units:
      frodo: {creature: hobbit, at: [1, 1], behavior: stand_still}

tests:
  flight_leaves_a_pocket:
    scene: pocket
    beats: 8
    expect: [{event: technique, unit: wight, technique: fade}]
  flight_leaves_a_corner:
    scene: corner
    beats: 8
    expect: [{event: technique, unit: wight, technique: fade}]
  pursuit_goes_around_a_wall_and_an_effect_goes_on_to_the_next_scene:
    scene: switchback
    journey: true
    beats: 16
    expect:
      - {event: move, unit: wight, to: [10, 1]}
      - {event: next_scene, scene: cellar}
    end:
      counters: {rescues: 5}
      units:
        frodo: {at: [1, 1], state: stunned}
