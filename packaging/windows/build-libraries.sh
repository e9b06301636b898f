#!/usr/bin/env bash
# Puts Boost's headers and a cross-built libqrencode into CACHE/libraries, unless they are there.
set -euo pipefail
cache=$(realpath -m "${1:?usage: build-libraries.sh CACHE}")
here=$(cd "$(dirname "$0")" && pwd)
[ ! -e "$cache/libraries/.complete" ] || exit 0

"$here/fetch-source.sh" qrencode "$cache/qrencode"
cmake -S "$cache/qrencode" -B "$cache/qrencode/build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
  -DCMAKE_TOOLCHAIN_FILE="$here/mingw-toolchain.cmake" -DCMAKE_INSTALL_PREFIX="$cache/libraries" \
  -DBUILD_SHARED_LIBS=ON -DWITH_TOOLS=OFF
cmake --build "$cache/qrencode/build" --parallel "$(nproc)"
cmake --install "$cache/qrencode/build"
rm -rf "$cache/qrencode"

# Boost's headers serve every system. The link keeps the rest of /usr/include from MinGW.
ln -sfn /usr/include/boost "$cache/libraries/include/boost"
touch "$cache/libraries/.complete"
