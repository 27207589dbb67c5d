# Tags that agree with their values are followed, as in a file that a program wrote.
creatures: !!map
  statue:
    !!merge "<<": {extends: fighter}
    name: !!str ~
    health: !!int "7"
    left_handed: !!bool "true"
    weapon: !!null "null"
    techniques: !!seq []
scenes:
  hall: {size: [3, 3], units: {one: {creature: statue, at: [1, 1]}}}
tests:
  it_is_placed:
    scene: hall
    beats: 1
    expect: [{event: spawn, unit: one}]
