# A unit that waits offstage through a scene must come back with its health, wounds, state, attributes and passives.
states: {rested: {}, shaken: {}}
statuses: {cursed: {}}
creatures:
  archer: {extends: fighter, state: rested, attributes: {arrows: 5}}
scenes:
  ambush:
    extends: pair
    units: {ann: {creature: archer}}
    triggers:
      hurt:
        on_hit: taken
        effects: [{set_state: shaken}, {add_status: cursed}, {add_attribute: arrows, by: -2}, {next_scene: camp}]
  camp:
    extends: pair
    units: {ann: {creature: archer, offstage: true}}
    outcomes: {dawn: {result: victory, when: {beat: 1}, next_scene: road}}
  road:
    extends: pair
    units: {ann: {creature: archer}}
    outcomes: {arrived: {result: victory, when: {beat: 1}}}
  ambush_and_no_camp:
    extends: ambush
    outcomes: {onward: {result: victory, when: {beat: 1}, next_scene: road}}
tests:
  control_straight_to_the_road:
    scene: ambush_and_no_camp
    journey: true
    orders: [{unit: bo, use: mid_cut, target: ann}]
    expect: [{event: outcome, outcome: arrived}]
    end:
      units:
        ann: {health: 90, wounds: {torso: 10}, state: shaken, statuses: cursed, attributes: {arrows: 3}}
  after_a_scene_offstage: {extends: control_straight_to_the_road, scene: ambush}
