# Builds the command natively on each system, uses it there, and checks that all three say and write the same.
name: Systems

"on": [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - name: Install the libraries on Linux
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libyaml-dev libxxhash-dev libuv1-dev
      - name: Install the libraries on macOS
        if: runner.os == 'macOS'
        run: |
          brew install libyaml xxhash libuv
          echo "CMAKE_PREFIX_PATH=$(brew --prefix)" >>"$GITHUB_ENV"
      - name: Install the libraries on Windows
        if: runner.os == 'Windows'
        run: |
          vcpkg install --triplet x64-windows libyaml xxhash libuv
          libraries=$(cygpath --mixed "$VCPKG_INSTALLATION_ROOT")/installed/x64-windows
          echo "CMAKE_PREFIX_PATH=$libraries" >>"$GITHUB_ENV"
          echo "$libraries/bin" >>"$GITHUB_PATH"
      - name: Build and install
        run: |
          cmake -B build -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=Release
          cmake --build build --config Release --parallel 4
          cmake --install build --config Release --prefix installed
      - name: Use the command
        run: |
          installed/bin/ricasso test content
          python tests/systems/transcript.py "$GITHUB_WORKSPACE/installed/bin/ricasso" >${{ matrix.system }}.txt
      - name: Build and test a new game
        run: |
          installed/bin/ricasso init game
          cmake -S game -B game/build
          cmake --build game/build --config Release
          ctest --test-dir game/build --build-config Release --output-on-failure
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: ${{ matrix.system }}.txt

  compare:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: diff ubuntu-latest.txt macos-latest.txt && diff ubuntu-latest.txt windows-latest.txt
