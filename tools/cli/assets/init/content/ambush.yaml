# A scene, and a test of it. Try: ricasso run content --scene ambush

rules:
  fallen_state: fallen

states:
  fallen: {removed: true}

terrain:
  road: {glyph: "."}
  rock: {glyph: "#", solid: true}

scenes:
  ambush:
    map: |
      ..........
      ....##....
      ....##....
      ..........
    units:
      hero:   {creature: knight, at: [0, 1], facing: east}
      robber: {creature: bandit, at: [9, 2], facing: west}
    outcomes:
      road_is_clear:
        name: The road is clear
        result: victory
        when: {none: {team: outlaws}}

tests:
  the_knight_wins:
    scene: ambush
    seeds: 20
    expect:
      - {event: state, unit: robber, state: fallen}
      - {event: outcome, outcome: road_is_clear}
