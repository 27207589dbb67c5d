# A bare `~` as a glyph must mean that character, or be reported where it is written.
terrain:
  water:
    glyph: ~  # either
scenes:
  ford:
    map: |
      ..~~..
    units:
      ann: {creature: fighter, at: [2, 0]}
    outcomes:
      wet: {result: victory, when: {any: {near: {terrain: water, within: 0}}}}
tests:
  the_tilde_is_water:
    scene: ford
    beats: 1
    expect: [{event: outcome, outcome: wet}]
