scenes:
  # No one here acts unbidden, and no two have one speed.
  drill:
    map: |
      ..........
      ..........
      +.........
      ..........
      ..........
    counters: {alarms: 0}
    spare_units: 3
    units:
      ada: {creature: adept, team: keep, name: Ada the Red, at: [1, 2], facing: east, speed: 130}
      brock:
        {creature: avenger, team: horde, at: [2, 2], facing: west, speed: 120, armor: [cuirass], attributes: {might: 2}}
      cinder: {creature: salamander, team: horde, at: [6, 2], facing: west, speed: 110}
      ox: {creature: soldier, team: cattle, at: [9, 4], health: 30, weapon: null, techniques: [walk]}
    triggers:
      muster: {when: {beat: 0}, effects: [{say: To your places.}]}

  drill_by_units:
    extends: drill
    turns: units
    units:
      ada: {actions: 3}

  drill_by_teams:
    extends: drill
    turns: teams
    turn_order: [horde, keep, cattle]
    units:
      brock: {actions: 2}

  marsh:
    map: |
      .bb.......
      ##########
      m...f.....
      ##########
      ..e.......
      ..........
    units:
      wader: {creature: scout, team: keep, at: [0, 0]}
      bowman: {creature: archer, team: keep, at: [0, 2]}
      hidden: {creature: soldier, team: horde, at: [5, 2]}
      walker: {creature: soldier, team: keep, at: [0, 4]}

  picket:
    size: [10, 1]
    units:
      runner: {creature: soldier, team: keep, at: [2, 0]}
      pike: {creature: pikeman, team: horde, at: [5, 0]}

  # This one is left to the dice.
  sortie:
    map: |
      ....b.....f...
      .m..b..#......
      ....b..#..e...
      ..............
      ..............
    units:
      ada: {creature: adept, team: keep, at: [0, 2], behavior: conjure}
      dain: {creature: fencer, team: keep, at: [1, 3], weapon: brand, armor: [cuirass]}
      grim: {creature: pikeman, team: horde, at: [12, 1], weapon: flail, armor: [cuirass, helm], behavior: brawl}
      ursa: {creature: bear, team: horde, at: [11, 3], weapon: flail, behavior: brawl}
    outcomes:
      held: {result: victory, when: {none: {team: horde, down: false}}}
      lost: {result: defeat, when: {none: {unit: [ada, dain], down: false}}}
      nightfall: {result: draw, when: {beat: 200}}

  sortie_by_teams:
    extends: sortie
    turns: teams
    turn_order: [keep, horde]

  # Small enough to solve whole: two thrusts win, and a flail may need only one blow to lose it.
  bout:
    size: [2, 1]
    turns: units
    units:
      ada: {creature: soldier, team: keep, at: [0, 0], speed: 120, health: 10, techniques: [thrust], behavior: lunge}
      grim: {creature: soldier, team: horde, at: [1, 0], health: 20, weapon: flail, behavior: lunge}
    outcomes:
      won: {result: victory, when: {any: {unit: grim, down: true}}}
      lost: {result: defeat, when: {any: {unit: ada, down: true}}}

behaviors:
  lunge: {steps: [thrust]}
