# A fight for each kind of formation.
#
#   ricasso run content/core content/arena --scene arena_standard --map

terrain:
  sand:   {glyph: "."}
  pillar: {glyph: "#", solid: true}

scenes:
  # Open ground and the three ways that a fight can end, with nobody on it: a game brings its own roster to this one.
  arena:
    formation: standard
    outcomes:
      all_fall:  {result: draw, when: {none: {}}}
      party_won: {result: victory, when: {none: {team: foes}}}
      foes_won:  {result: defeat, when: {none: {team: party}}}

  # A mirror match of the top tier.
  arena_standard:
    extends: arena
    units:
      aldith:  {creature: captain, team: party}
      bram:    {creature: champion, team: party}
      cerys:   {creature: duelist, team: party}
      dunstan: {creature: marksman, team: party}
      orrec:   {creature: captain, team: foes}
      petra:   {creature: champion, team: foes}
      quill:   {creature: duelist, team: foes}
      rusk:    {creature: marksman, team: foes}

  # The same fighters in the same armor. The party guards and looks for gaps, and the foes only hew.
  arena_fencing:
    extends: arena
    units:
      aldith: {creature: champion, team: party, behavior: fencing}
      bram:   {creature: champion, team: party, behavior: fencing}
      orrec:  {creature: champion, team: foes, behavior: hacking}
      petra:  {creature: champion, team: foes, behavior: hacking}

  # Three of the best, caught between two bands of the middle tier.
  arena_pincer:
    extends: arena
    formation: pincer
    units:
      aldith: {creature: captain, team: party}
      bram:   {creature: champion, team: party}
      cerys:  {creature: duelist, team: party}
      orrec:  {creature: raider, team: foes}
      petra:  {creature: raider, team: foes}
      quill:  {creature: lone_wolf, team: foes}
      rusk:   {creature: archer, team: foes}
      sable:  {creature: shield_bearer, team: foes}

  # A few veterans and a crowd of recruits, all over the field.
  arena_melee:
    extends: arena
    formation: melee
    units:
      aldith: {creature: veteran, team: party}
      bram:   {creature: shield_bearer, team: party}
      cerys:  {creature: raider, team: party}
      orrec:  {creature: recruit, team: foes}
      petra:  {creature: recruit, team: foes}
      quill:  {creature: recruit, team: foes}
      rusk:   {creature: spearman, team: foes}
      sable:  {creature: spearman, team: foes}

  # Whoever the warden faces can do nothing to it, so the others must get behind.
  arena_boss:
    extends: arena
    formation: boss_arena
    units:
      aldith: {creature: champion, team: party, behavior: backstabbing}
      bram:   {creature: shield_bearer, team: party, behavior: backstabbing}
      cerys:  {creature: duelist, team: party, behavior: backstabbing}
      warden: {creature: warden, team: foes}

  # Zones of its own, on a map: a shield wall holds the gate.
  arena_gatehouse:
    extends: arena
    formation: gatehouse
    map: |
      ###############################
      #.........#...................#
      #.........#...................#
      #.........#.......##..........#
      #.................##..........#
      #.............................#
      #.............................#
      #.............................#
      #.............................#
      #.............................#
      #.................##..........#
      #.........#.......##..........#
      #.........#...................#
      #.........#...................#
      ###############################
    units:
      aldith:  {creature: gate_guard, team: party, at: [10, 5], facing: east}
      bram:    {creature: gate_guard, team: party, at: [10, 9], facing: east}
      cerys:   {creature: spearman, team: party, behavior: holding}
      dunstan: {creature: archer, team: party, behavior: holding}
      orrec:   {creature: raider, team: foes}
      petra:   {creature: raider, team: foes}
      quill:   {creature: veteran, team: foes}
      rusk:    {creature: lone_wolf, team: foes}
      sable:   {creature: raider, team: foes}
