# What a fighter with a weapon can do. An attack or a guard can be performed together with any footwork.

techniques:
  # Attacks. A height is a band, a weight for each band, or a range from the ground (0) to the crown (1).
  thrust:
    attack: {height: {center: 0.5, spread: 0.15}}
    arms: {height: mid, extension: 0.9, hand_exposure: 0.15}
  half_sword_thrust:
    attack: {height: mid}
    arms: {height: mid, extension: 0.6}
  downward_slash:
    attack: {height: {center: 0.75, spread: 0.35}}
    arms: {height: high, extension: 0.7}
  leg_sweep:
    attack: {height: {center: 0.15, spread: 0.2}}
    arms: {height: low, extension: 0.8}
  wild_swing:
    attack: {height: {high: 2, mid: 1, low: 0.1}}
    arms: {extension: 1}
  hook_the_knee:
    attack: {height: low, favors: {knee: 4}}
    arms: {height: low, extension: 0.8}
  reach_around:
    attack: {height: mid}
    arms: {height: high, extension: 0.9}

  # Guards. Each holds until the fighter's next technique, and going from one to another costs fatigue for each band.
  high_guard:
    guard: {height: high, covers_adjacent: true}
    arms: {height: high, extension: 0.3}
  middle_guard:
    guard: {height: mid}
    arms: {height: mid, extension: 0.6}
  low_guard:
    guard: {height: low, covers_adjacent: true}
    arms: {height: low, extension: 0.5}
  hanging_guard:
    guard: {height: {min: 0.6, max: 1.0}}
    arms: {height: high, extension: 0.6}

  # Footwork.
  step_in:
    footwork: {lead: main_side, lean: 0.4}
  step_back:
    footwork: {lean: -0.5}
  lunge:
    footwork: {lead: main_side, lean: 1, width: wide}
  crouch:
    footwork: {crouch: 0.6, width: wide}
  full_crouch:
    footwork: {crouch: 1, width: wide}
  sidestep:
    footwork: {lead: off_side}
  sidestep_inside:
    extends: sidestep
  circle_to_flank:
    footwork: {width: narrow}

