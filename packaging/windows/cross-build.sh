#!/usr/bin/env bash
# Builds Ninegrid for Windows on Debian 12, in build-windows/.
#
#   cross-build.sh                    makes the installer and the portable zip
#   cross-build.sh test [OPTION...]   runs the tests under Wine, with those options for CTest
#
# The first run builds Qt and libqrencode into NINEGRID_WINDOWS_CACHE, by default ~/.cache/ninegrid/windows.
# NINEGRID_CMAKE_OPTIONS adds options for CMake.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
build=$root/build-windows
cache=$(realpath -m "${NINEGRID_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ninegrid/windows}")
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

require() {
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *'ok installed'* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
  exit 1
}

compile() {
  local options
  require cmake ninja-build g++ g++-mingw-w64-x86-64-posix qt6-base-dev qt6-base-private-dev qt6-l10n-tools \
    qt6-translations-l10n libboost-dev bzip2 xz-utils "${tools[@]}"
  "$here/build-libraries.sh" "$cache"
  "$here/build-qt.sh" "$cache"
  read -r -a options <<<"-DCMAKE_BUILD_TYPE=Release -DCMAKE_CROSSCOMPILING_EMULATOR=wine ${NINEGRID_CMAKE_OPTIONS:-}"
  "$cache/qt/bin/qt-cmake" -S "$root" -B "$build" -G Ninja --no-warn-unused-cli \
    -DNINEGRID_{BOOST,QRENCODE}_INCLUDE="$cache/libraries/include" \
    -DNINEGRID_QRENCODE="$cache/libraries/lib/libqrencode.dll.a" \
    -DNINEGRID_QT_SOURCE="$cache/source" "${options[@]}"
  cmake --build "$build" --parallel "$jobs" "$@"
}

folder_of() { dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name="$1")"; }

test_under_wine() {
  export WINEPREFIX=$build/wine WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES=mscoree,mshtml= LC_ALL=C.UTF-8
  WINEPATH="$cache/qt/bin;$cache/libraries/lib;$(folder_of libstdc++-6.dll);$(folder_of libwinpthread-1.dll)"
  # Wine passes on a variable of Qt's only with this prefix.
  export WINEPATH WINEQT_FORCE_STDERR_LOGGING=1
  # Wine's services would otherwise start with each test, and CTest would wait for them to close its pipe.
  # shellcheck disable=SC2016
  xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' bash -c '
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    trap "wineserver --kill" EXIT
    wineboot --init
    ctest "$@"' - --test-dir "$build" --output-on-failure "$@"
}

case ${1:-} in
  '')
    tools=(nsis)
    compile --target ninegrid ninegrid-cli
    cd "$build" && cpack
    ;;
  test)
    shift
    tools=(wine wine64 fonts-wine xvfb xauth)
    compile
    test_under_wine "$@"
    ;;
  *)
    echo "Usage: $0 [test [OPTION...]]" >&2
    exit 2
    ;;
esac
