# Weapons, one or more for each grip. Reach is in feet. A `hooked` one can get behind armor, with a technique that
# says `can_hook`.

damage_types:
  cut:    {severs: true}
  pierce: {}
  crush:  {}

weapons:
  dagger:
    damage: {type: pierce, min: 4, max: 7}
    grip: single_hand
  arming_sword:
    damage: {type: cut, min: 5, max: 10}
    reach: 4
    grip: single_hand
  bearded_axe:
    damage: {type: cut, min: 6, max: 12}
    reach: 3
    grip: single_hand
    hooked: true
  sword_and_buckler:
    extends: arming_sword
    grip: main_and_off
  longsword:
    damage: {type: cut, min: 7, max: 14}
    reach: 5
    grip: two_hand_long
  bec_de_corbin:
    damage: {type: crush, min: 7, max: 13}
    reach: 5
    grip: two_hand_short
    hooked: true
  billhook:
    damage: {type: cut, min: 6, max: 13}
    reach: 7
    grip: polearm_extended
    hooked: true
  spear:
    damage: {type: pierce, min: 6, max: 12}
    reach: 8
    grip: polearm_extended
