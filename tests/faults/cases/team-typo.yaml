# A `set_team` to a team that is named nowhere else, one letter from a real one, must draw a warning.
techniques:
  recruit:
    target: {who: {relation: enemy}, range: 1}
    effects:
      - {set_team: heros}  # warning
creatures:
  hero: {extends: fighter, team: heroes, techniques: [recruit]}
scenes:
  parley:
    extends: pair
    units: {ann: {creature: hero}}
    outcomes: {joined: {result: victory, when: {count: {team: heroes}, at_least: 2}}}
