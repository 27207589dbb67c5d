scenes:
  tower: {extends: yard, units: {ann: {creature: mage}, bo: {health: 200}}}
tests:
  the_third_spell_must_wait:
    scene: tower
    beats: 10
    orders:
      - {unit: ann, use: scorch}
      - {unit: ann, use: scorch}
      - {unit: ann, use: scorch, beat: 9}
      - {unit: ann, use: scorch, beat: 10}
    expect:
      - {event: strike, beat: 2, damage: 20}
      - {event: refuse, beat: 9, reason: cannot_pay}
      - {event: strike, beat: 10}
    end: {units: {ann: {attributes: {mana: 0}}}}
  it_fills_no_further_than_wisdom_allows:
    {scene: tower, beats: 20, orders: [{unit: ann, use: scorch}], end: {units: {ann: {attributes: {mana: 15}}}}}
