name: CI

"on": [push, pull_request]

permissions:
  contents: read

# Fill in where you get Ricasso, and the commit that you use. They are written here since a fork's pull request cannot
# read the repository's variables.
env:
  RICASSO_GIT_URL: ""
  RICASSO_GIT_TAG: HEAD

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Say that Ricasso's address is missing
        if: env.RICASSO_GIT_URL == ''
        run: echo "::warning file=.github/workflows/ci.yml::Nothing was checked. Fill in RICASSO_GIT_URL in this file."
      - name: Build Ricasso
        if: env.RICASSO_GIT_URL != ''
        run: |
          sudo apt-get update && sudo apt-get install -y libyaml-dev libxxhash-dev libuv1-dev
          cmake -B build -DRICASSO_GIT_URL="$RICASSO_GIT_URL" -DRICASSO_GIT_TAG="$RICASSO_GIT_TAG"
          cmake --build build --parallel "$(nproc)" --target ricasso_cli
      - name: Check the content
        if: env.RICASSO_GIT_URL != ''
        run: build/_deps/ricasso-build/ricasso check content --strict --format github
      - name: Build the game and run the tests
        if: env.RICASSO_GIT_URL != ''
        run: |
          cmake --build build --parallel "$(nproc)"
          ctest --test-dir build --output-on-failure
