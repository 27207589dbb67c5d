# What a fighter with a weapon can do. An attack or a guard can be performed together with any footwork.

techniques:
  # Attacks. A height is a band, a weight for each band, or a range from the ground (0) to the crown (1).
  thrust:
    attack: {height: {center: 0.5, spread: 0.15}, accuracy: 85%, damage_type: pierce}
    arms: {height: mid, extension: 0.9, hand_exposure: 0.15}
    implied_stance: right_lead
    fatigue: 2
  half_sword_thrust:
    attack: {height: mid, accuracy: 95%, damage: 0.9, damage_type: pierce}
    arms: {height: mid, extension: 0.6}
    needs: {hand: 2}
    fatigue: 2
  downward_slash:
    attack: {height: {center: 0.75, spread: 0.35}, accuracy: 80%, damage: 1.15}
    arms: {height: high, extension: 0.7}
    fatigue: 3
  leg_sweep:
    attack: {height: {center: 0.15, spread: 0.2}, accuracy: 75%}
    arms: {height: low, extension: 0.8}
    fatigue: 3
  wild_swing:
    attack: {height: {high: 2, mid: 1, low: 0.1}, accuracy: 60%, damage: 1.4}
    arms: {extension: 1}
    fatigue: 5
  hook_the_knee:
    attack: {height: low, favors: {knee: 4}, accuracy: 75%, can_hook: true}
    arms: {height: low, extension: 0.8}
    exit_stance: right_lead
    fatigue: 3
  reach_around:
    attack: {height: mid, accuracy: 70%, can_hook: true}
    arms: {height: high, extension: 0.9}
    fatigue: 3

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
    fatigue: 1
    when_exhausted: true
  step_back:
    footwork: {lean: -0.5}
    fatigue: 1
    when_exhausted: true
  lunge:
    footwork: {lead: main_side, lean: 1, width: wide}
    fatigue: 3
  crouch:
    footwork: {crouch: 0.6, width: wide}
  full_crouch:
    footwork: {crouch: 1, width: wide}
    fatigue: 1
  sidestep:
    footwork: {lead: off_side}
    angle_change: {direction: outside, magnitude: step}
    fatigue: 2
  sidestep_inside:
    extends: sidestep
    angle_change: {direction: inside}
  circle_to_flank:
    footwork: {width: narrow}
    angle_change: {direction: either, magnitude: full}
    fatigue: 5

  # Changes of stance. They do nothing for a body that the stance does not fit.
  drop_prone: {exit_stance: prone}
  hunker_down: {exit_stance: compact}
  stand_square: {exit_stance: standing_frontwise}
