# An effect that changes an attribute which no creature has and nothing reads must draw a warning.
techniques:
  loose:
    attack: {weapon: bow}
    requires: {user: {attributes: {arrows: 1}}}
    effects:
      - {add_attribute: arows, by: -1, who: user}  # warning
creatures:
  archer: {extends: fighter, attributes: {arrows: 3}, techniques: [loose]}
scenes:
  butts: {extends: pair, units: {ann: {creature: archer}}}
