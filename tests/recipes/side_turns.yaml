behaviors:
  volley: {steps: [shoot]}
scenes:
  meadow:
    extends: battle
    size: [8, 2]
    units:
      ann: {creature: soldier, team: west, at: [0, 0], behavior: volley, speed: 50}
      cy: {creature: soldier, team: west, at: [0, 1], behavior: volley, speed: 60}
      bo: {creature: soldier, team: east, at: [5, 0], behavior: volley}
tests:
  the_slow_side_goes_first_in_each_round:
    scene: meadow
    beats: 2
    expect:
      - {event: team_turn, team: west, beat: 1}
      - {event: strike, unit: cy, beat: 1}
      - {event: strike, unit: ann, beat: 1}
      - {event: team_turn, team: east, beat: 1}
      - {event: strike, unit: bo, beat: 1}
      - {event: team_turn, team: west, beat: 2}
    end: {units: {bo: {health: 28}}}
