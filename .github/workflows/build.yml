# Builds, tests and packages on every system. A tag vVERSION also attaches the packages to its release.
name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  current-qt:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # The archive needs a glibc and a libstdc++ as new as those that it is built with.
          - name: Linux
            runner: ubuntu-24.04
            container: ubuntu:22.04
            options: -G Ninja -DCMAKE_CXX_COMPILER=g++-12 -DNINEGRID_WERROR=ON
            generators: TGZ
          - name: Windows
            runner: windows-2022
            options: -A x64
            generators: NSIS;ZIP
          - name: macOS
            runner: macos-15
            options: -G Ninja '-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64' -DCMAKE_OSX_DEPLOYMENT_TARGET=14.4
            generators: DragNDrop
    steps:
      - name: Install Linux tools
        if: runner.os == 'Linux'
        run: |
          printf '%s\n' DEBIAN_FRONTEND=noninteractive LANG=C.UTF-8 >>"$GITHUB_ENV"
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            ca-certificates cmake g++-12 git ninja-build patchelf python-is-python3 python3-pip \
            fonts-dejavu-core libcups2-dev libdbus-1-3 libegl1 libfontconfig1 libglib2.0-0 libxcb-cursor0 \
            libboost-dev libqrencode-dev
      - uses: actions/checkout@v5
      - uses: jurplel/install-qt-action@v4
        with:
          # aqtinstall 3.3, which this action runs, cannot fetch Qt 6.11 or later for Windows.
          version: 6.10.3
          cache: true
          # The container has no sudo, and has its own Python.
          install-deps: nosudo
          setup-python: ${{ runner.os != 'Linux' }}
          # The licence notices come from the source.
          source: true
          src-archives: qtbase
      - name: Install Windows tools
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          vcpkg install boost-beast:x64-windows
          echo "CMAKE_INCLUDE_PATH=$VCPKG_INSTALLATION_ROOT/installed/x64-windows/include" >>"$GITHUB_ENV"
      - name: Install macOS tools
        if: runner.os == 'macOS'
        run: brew install boost
      # Built here, because Homebrew's serves one processor and only the runner's own macOS.
      - name: Fetch libqrencode 4.1.1
        if: runner.os != 'Linux'
        uses: actions/checkout@v5
        with:
          repository: fukuchi/libqrencode
          ref: 715e29fd4cd71b6e452ae0f4e36d917b43122ce8
          path: libqrencode
      - name: Build libqrencode
        if: runner.os != 'Linux'
        run: |
          prefix=$RUNNER_TEMP/qrencode
          cmake -S libqrencode -B libqrencode/build ${{ matrix.options }} -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DBUILD_SHARED_LIBS=ON -DWITH_TOOLS=OFF
          cmake --build libqrencode/build --config Release
          cmake --install libqrencode/build --config Release --prefix "$prefix"
          echo "CMAKE_PREFIX_PATH=$prefix" >>"$GITHUB_ENV"
          # Windows looks for the DLL on the PATH.
          echo "$prefix/lib" >>"$GITHUB_PATH"
      - name: Configure
        run: cmake --preset default -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR" ${{ matrix.options }}
      - name: Build
        run: cmake --build --preset default --parallel 4
      - name: Test
        run: ctest --preset default --parallel 2
      - name: Package
        working-directory: build
        # Chocolatey may have a cpack of its own earlier on the PATH.
        run: '"$(dirname "$(command -v cmake)")/cpack" -C Release -G "${{ matrix.generators }}" -B packages'
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: build/packages/ninegrid*
          if-no-files-found: error

  portable:
    name: The archive on ${{ matrix.system }}
    needs: current-qt
    runs-on: ubuntu-24.04
    container: ${{ matrix.system }}
    strategy:
      matrix:
        system: ['debian:12', 'ubuntu:22.04']
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: Linux
      - name: Start both programs on the bare system
        run: |
          tar -xf ninegrid-*.tar.gz --strip-components 1
          QT_QPA_PLATFORM=offscreen bin/ninegrid --version
          bin/ninegrid-cli generate --level easy | bin/ninegrid-cli solve

  # The Debian package uses the system's Qt, so it is built on the oldest system that it serves.
  debian:
    name: Debian 12
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Test
        run: ./run test
      - name: Package
        working-directory: build
        run: |
          apt-get install -y --no-install-recommends dpkg-dev file lintian
          cpack -G DEB -B packages
          lintian packages/*.deb
      - uses: actions/upload-artifact@v6
        with:
          name: Debian
          path: build/packages/*.deb
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [current-qt, portable, debian]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the tag names the packages' version
        run: test -f "ninegrid-${TAG#v}-macos.dmg"
      - name: Attach the packages
        run: |
          sha256sum ninegrid* >SHA256SUMS
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --title "Ninegrid ${TAG#v}" --generate-notes
          gh release upload "$TAG" --clobber ninegrid* SHA256SUMS
