#!/usr/bin/env bash
# The committed declarations for other languages are what today's public headers give.
set -eu

if ! command -v clang >/dev/null; then
    echo "This test needs clang." >&2
    exit 77
fi

tools/bindings/generate.py --check
