#!/usr/bin/env bash
# The content of 1.0 keeps its ids and its fights. When a change means to alter them, build the target refresh_golden,
# and say why in its commit.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

"$RICASSO" build tests/release/1.0/content -o "$work" --name game
grep -E '^#define GAME_\w+ [0-9]+$' "$work/game.h" | grep -v WORLD_SIZE >"$work/ids.txt"
"$RICASSO_BUILD_DIR/golden/golden_fights" 200 >"$work/fights.txt"

for file in ids.txt fights.txt; do
    if [[ ${1:-} == --refresh ]]; then
        cp "$work/$file" tests/golden
    fi

    diff -u "tests/golden/$file" "$work/$file"
done
