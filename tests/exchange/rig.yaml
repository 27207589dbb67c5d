# What the exchange's tests need beyond content/core.

bodies:
  hydra:
    default_stance: rearing
    parts:
      trunk: {}
      neck: {parent: trunk, count: 3, capacity: 5, severable: true}
      head: {parent: neck, capacity: 5, vital: last}
  urn:
    default_stance: upright
    parts:
      shell: {}
      ashes: {parent: shell, inside: 60%}
      ring: {parent: shell, inside: 30%, capacity: 4}
  orc: {extends: humanoid}
  colossus:
    default_stance: looming
    parts:
      trunk: {capacity: 65535}
      scale: {parent: trunk, count: 1023, capacity: 65535, severable: true}

stances:
  rearing: {body: hydra, exposures: {trunk: 6, neck: 1, head: 1}}
  upright: {body: urn, exposures: {shell: 1}, allow: [dominant-part]}
  looming: {body: colossus, exposures: {trunk: 100, scale: 1}}

armor:
  gambeson: {layer: 0, parts: [torso], surfaces: [front, back, sides], protection: {cut: 1}}
  signet: {layer: 1, parts: [left_finger_2, right_thumb], surfaces: [front], protection: {cut: 1}}
  adamant: {layer: 255, parts: [trunk], surfaces: [front], protection: {cut: 65535}}
  cloak: {extends: gambeson, layer: 4}
  surcoat: {extends: gambeson, layer: 3}
  shirt: {extends: gambeson}
  tabard: {extends: surcoat}

weapons:
  world_ender: {damage: {type: cut, min: 0, max: 65535}, hooked: true}

techniques:
  sure_hook: {attack: {height: low, favors: {knee: 50}, can_hook: true}}
  cataclysm: {attack: {height: mid, accuracy: 10, damage: 50, weapon: world_ender, can_hook: true}}
  rear_up: {implied_stance: [springing, compact], exit_stance: [on_all_fours]}
  short_thrust: {extends: thrust}
