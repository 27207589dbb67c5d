# What the recipes' tests share: two soldiers face to face, and blows whose height is certain.
techniques:
  at_head: {attack: {height: {high: 1}}}
  at_chest: {attack: {height: {mid: 1}}}
  at_legs: {attack: {height: {low: 1}}}
  burn: {attack: {weapon: flame, height: {mid: 1}}}
armor:
  mail: {parts: [head, chest, leg], protection: {cut: 8}}
  plate: {parts: [head, chest, leg], protection: {cut: 12}}
creatures:
  soldier: {patch: true, techniques: {add: [at_head, at_chest, at_legs, burn]}}
scenes:
  field:
    abstract: true
    units:
      ann: {creature: soldier, team: west, at: [1, 2], facing: east}
      bo: {creature: soldier, team: east, at: [2, 2], facing: west}
  yard: {extends: field, size: [16, 5]}
