# shellcheck shell=sh
# What the run script of each language starts with. It moves to a temporary folder that holds the four files that any
# game needs: ricasso.h and ricasso.c, which are the runtime, and game.h and game.c, which are the content.
example=$(cd "$(dirname "$0")" && pwd)
root=$example/../../..
build=$(cd "${RICASSO_BUILD_DIR:-$root/build}" && pwd)

# Status 77 tells a test runner that the example was skipped.
require() {
    for program in "$@"; do
        if ! command -v "$program" >/dev/null; then
            echo "This example needs $program." >&2
            exit 77
        fi
    done
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

cp "$build/two-file/ricasso.h" "$build/two-file/ricasso.c" .
"$build/ricasso" build "$root/content/core" "$example/../bridge.yaml" -o . --name game
