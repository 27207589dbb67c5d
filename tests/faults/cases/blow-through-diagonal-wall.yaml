# Two walls that touch at a corner stop a step, and must stop a blow or a shot too. One corner alone does not.
scenes:
  seam:
    map: |
      ..#.
      .#..
      #...
      ....
    units:
      ann: {creature: fighter, at: [1, 0]}
      bo: {creature: foe, at: [2, 1]}
      cy: {creature: foe, at: [3, 2]}
  one_corner:
    extends: seam
    map: |
      ..#.
      ....
      ....
      ....
tests:
  control_one_corner_stops_nothing:
    scene: one_corner
    beats: 2
    orders: [{unit: ann, use: swing, target: bo}, {unit: ann, use: shoot, target: cy}]
    expect: [{event: strike, target: bo}, {event: strike, target: cy}]
  the_seam_stops_a_blow:
    scene: seam
    beats: 1
    orders: [{unit: ann, use: swing, target: bo}]
    expect: [{event: refuse, unit: ann}]
    forbid: [strike]
  the_seam_stops_a_shot:
    extends: the_seam_stops_a_blow
    orders: [{unit: ann, use: shoot, target: cy}]
