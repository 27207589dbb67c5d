# Set the repository variable RICASSO_GIT_URL to where you get Ricasso, and RICASSO_GIT_TAG to the commit that you use.
name: CI

"on": [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    env:
      URL: ${{ vars.RICASSO_GIT_URL }}
      TAG: ${{ vars.RICASSO_GIT_TAG || 'HEAD' }}
    steps:
      - uses: actions/checkout@v4
      - name: Build Ricasso
        run: |
          sudo apt-get update && sudo apt-get install -y libyaml-dev libxxhash-dev libuv1-dev
          cmake -B build -DRICASSO_GIT_URL="${URL:?set the repository variable RICASSO_GIT_URL}" -DRICASSO_GIT_TAG="$TAG"
          cmake --build build --parallel --target ricasso_cli
      - name: Check the content
        run: build/_deps/ricasso-build/ricasso check content --strict --format github
      - name: Build the game and run the tests
        run: |
          cmake --build build --parallel
          ctest --test-dir build --output-on-failure
