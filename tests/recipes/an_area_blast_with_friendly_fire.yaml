scenes:
  crowd:
    extends: yard
    units:
      ann: {techniques: [fireball]}
      bo: {at: [7, 2]}
      cy: {creature: soldier, team: west, at: [5, 2]}
      di: {creature: soldier, team: east, at: [10, 2]}
tests:
  aimed_at_a_unit_it_takes_in_a_friend:
    scene: crowd
    beats: 1
    orders: [{unit: ann, use: fireball, target: bo}]
    end: {units: {ann: {health: 60}, bo: {health: 40}, cy: {health: 40}, di: {health: 60}}}
  aimed_at_a_square_it_can_take_two_enemies:
    scene: crowd
    beats: 1
    orders: [{unit: ann, use: fireball, at: [8, 2]}]
    end: {units: {ann: {health: 60}, bo: {health: 40}, cy: {health: 60}, di: {health: 40}}}
  too_near_it_burns_the_caster:
    scene: crowd
    beats: 1
    orders: [{unit: ann, use: fireball, at: [3, 2]}]
    end: {units: {ann: {health: 40}, bo: {health: 60}, cy: {health: 40}}}
