#!/usr/bin/env bash
# The manual's pages of keys and of diagnostics say what the tables do.
set -euo pipefail

check_page() {
    if ! "$RICASSO" schema --format "$1" | diff -u "$2" -; then
        echo "$2 is stale; run: cmake --build build --target refresh_generated" >&2
        exit 1
    fi
}

check_page markdown docs/keys.md
check_page diagnostics docs/diagnostics.md
