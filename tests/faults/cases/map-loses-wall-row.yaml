# The last row of this map is indented less than the rest, so YAML takes it for a comment. It must be kept or reported.
scenes:
  hall:
    map: |  # either
      #######
      #.....#
      #.....#
     #######
    units:
      ann: {creature: fighter, at: [3, 2]}
    outcomes:
      back_to_the_wall: {result: victory, when: {any: {near: {terrain: wall, within: 1}}}}
tests:
  the_south_wall_stands:
    scene: hall
    beats: 1
    expect: [{event: outcome, outcome: back_to_the_wall}]
