# A unit takes over the attributes of the one with its name, even if the next scene makes it another creature.
creatures:
  squire: {extends: fighter, attributes: {gold: 0}}
  knight: {extends: squire}
scenes:
  tourney:
    extends: pair
    units: {ann: {creature: squire}}
    triggers:
      prize: {on_beat: 1, effects: [{add_attribute: gold, by: 30, who: {unit: ann}}, {add_health: -10, who: {unit: ann}}]}
    outcomes: {won: {result: victory, when: {beat: 1}, next_scene: court}}
  court:
    extends: pair
    units: {ann: {creature: knight}}
    outcomes: {seated: {result: victory, when: {beat: 1}}}
tests:
  control_health_is_carried:
    scene: tourney
    journey: true
    expect: [{event: outcome, outcome: seated}]
    end: {units: {ann: {health: 90}}}
  attributes_are_carried:
    extends: control_health_is_carried
    end: {units: {ann: {attributes: {gold: 30}}}}
