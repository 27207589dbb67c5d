#!/usr/bin/env bash
# The committed pack is what today's compiler makes of today's content, less its tests/ folders.
set -eu

if ! "$RICASSO" build content/*/*.yaml -o generated --check; then
    echo "To refresh it: cmake --build build --target refresh_generated" >&2
    exit 1
fi
