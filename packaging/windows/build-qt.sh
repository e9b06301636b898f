#!/usr/bin/env bash
# Cross-builds qtbase for Windows from Debian's source package into CACHE/qt, unless it is there.
# The source matches the installed Qt, whose moc and rcc the cross-build runs.
set -euo pipefail
cache=$(realpath -m "${1:?usage: build-qt.sh CACHE}")
here=$(cd "$(dirname "$0")" && pwd)
[ ! -e "$cache/qt/.complete" ] || exit 0

"$here/fetch-source.sh" qt6-base "$cache/source"

# Debian's tarball lacks wintab.h, hence no tablet events. Direct2D stays on, or the platform plugin
# fails to link.
cp "$here/mingw-toolchain.cmake" "$cache/"
cmake -S "$cache/source" -B "$cache/qt-build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
  -DCMAKE_TOOLCHAIN_FILE="$cache/mingw-toolchain.cmake" -DCMAKE_INSTALL_PREFIX="$cache/qt" \
  -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake" \
  -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no \
  -DFEATURE_{tabletevent,sql,dbus,xml,jpeg,gif,vulkan,pkg_config}=OFF
cmake --build "$cache/qt-build" --parallel "$(nproc)"
cmake --install "$cache/qt-build"
rm -rf "$cache/qt-build"
touch "$cache/qt/.complete"
