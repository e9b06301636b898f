#!/usr/bin/env bash
# Tests ./run, whose path is the argument, in a scratch checkout. PATH holds only fakes that log their
# calls, so nothing is installed or built.
set -euo pipefail
script=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
failures=0

# fake COMMAND [SCRIPT]
fake() {
  # shellcheck disable=SC2016 # the fake expands these itself
  printf '#!/bin/sh\necho "%s $*" >>"$LOG"\n%s\n' "$(basename "$1")" "${2:-}" >"$machine/$1"
  chmod +x "$machine/$1"
}

# begin NAME USER_ID COMMAND...: a new machine that has those commands.
begin() {
  local tool
  name=$1
  session=DISPLAY=:0
  machine=$(mktemp -d "$scratch/a machine.XXXXXX")
  checkout=$machine/checkout
  mkdir -p "$machine/bin" "$checkout/build/bin"
  cp "$script" "$checkout/run"
  for tool in bash dirname env getconf rm sed; do ln -s "$(command -v "$tool")" "$machine/bin/"; done
  fake bin/id "echo $2"
  fake checkout/build/bin/ninegrid 'echo "$# arguments"'
  shift 2
  for tool in cmake ctest "$@"; do fake "bin/$tool"; done
}

# lacking PACKAGE: every package manager has all but that package.
lacking() {
  local query="case \"\$*\" in *' $1') exit 1 ;; esac"
  fake bin/dpkg-query "$query; echo install ok installed"
  fake bin/rpm "$query"
  [ ! -e "$machine/bin/pacman" ] || fake bin/pacman "[ \$1 = -T ] || exit 0; $query"
  [ ! -e "$machine/bin/brew" ] || fake bin/brew "[ \$1 = list ] || exit 0; $query"
}

# offering VERSION: the Qt in apt's lists.
offering() { fake bin/apt-cache "echo '  Candidate: $1'"; }

# qt_in FOLDER VERSION
qt_in() {
  mkdir -p "$1/lib/cmake/Qt6"
  echo "set(PACKAGE_VERSION \"$2\")" >"$1/lib/cmake/Qt6/Qt6ConfigVersionImpl.cmake"
}

# The log holds the calls and the script's own output in order, then its status.
start() {
  local status=0
  log=$machine/log
  # shellcheck disable=SC2094 # nothing reads the log meanwhile
  env -i PATH="$machine/bin" LOG="$log" "$session" "$checkout/run" "$@" >>"$log" 2>&1 || status=$?
  echo "status $status" >>"$log"
}

failed() {
  printf 'FAIL: %s: %s\n%s\n\n' "$name" "$1" "$(cat "$log")"
  failures=$((failures + 1))
}

# expect PATTERN...: the log has lines that match, in this order.
expect() {
  local line
  while IFS= read -r line; do
    if [[ $# -gt 0 && $line =~ $1 ]]; then shift; fi
  done <"$log"
  [ $# = 0 ] || failed "expected $1"
}
refuse() { if grep -Eq -- "$1" "$log"; then failed "did not expect $1"; fi; }

configured_in() {
  printf '%s\n' "CMAKE_HOME_DIRECTORY:INTERNAL=$1" "CMAKE_BUILD_TYPE:STRING=$2" "BUILD_TESTING:BOOL=ON" \
    >"$checkout/build/CMakeCache.txt"
  touch "$checkout/build/CTestTestfile.cmake"
}

begin "nothing missing" 1000 apt-get sudo ninja && lacking nothing && start "two words" more
expect '^cmake -S .*=Release .*-G Ninja$' '^cmake --build .*--target ninegrid ninegrid-cli$' \
  '^ninegrid two words more$' '^2 arguments$' '^status 0$'
refuse '^(sudo|apt-get|run:)'

begin "apt with sudo" 1000 apt-get sudo && lacking qt6-base-dev && start build
expect '^run: .*with sudo: qt6-base-dev$' '^sudo .*apt-get update$' '^sudo .*apt-get install .*s qt6-base-dev$' \
  '^cmake --build' '^status 0$'
refuse '^(sudo .*cmake|ninegrid )'

begin "apt as root" 0 apt-get sudo && lacking g++ && start build
expect '^run: Installing what is missing: g\+\+$' '^apt-get update' '^apt-get install .* g\+\+$' '^status 0$'
refuse '^sudo'

begin "a removed package" 0 apt-get && fake bin/dpkg-query 'echo deinstall ok config-files' && start build
expect '^apt-get install .* qt6-base-dev '

begin "a tool from elsewhere" 0 apt-get ninja && lacking ninja-build && start build
expect '^status 0$'
refuse '^apt-get'

begin "no sudo" 1000 apt-get && lacking qt6-tools-dev && start
expect '^run: .*As root, run: apt-get install .* qt6-tools-dev$' '^status 1$'
refuse '^(apt-get|cmake)'

begin "sudo refuses" 1000 apt-get && fake bin/sudo 'exit 1' && lacking qt6-tools-dev && start
expect '^run: Could not install.*: apt-get install .* qt6-tools-dev$' '^status 1$'
refuse '^cmake'

begin "dnf" 1000 dnf sudo && lacking qt6-qtbase-devel && start build
expect '^run: ' '^sudo .*dnf install -y qt6-qtbase-devel$' '^status 0$'

begin "pacman" 1000 pacman sudo && lacking qt6-base && start build
expect '^run: ' '^sudo .*pacman -S --needed --noconfirm qt6-base$' '^status 0$'

for needed in apt-get:libboost-dev apt-get:libqrencode-dev dnf:boost-devel dnf:qrencode-devel pacman:boost \
  pacman:qrencode brew:boost brew:qrencode; do
  begin "$needed" 0 "${needed%:*}" && lacking "${needed#*:}" && start build
  expect "^${needed%:*} (install|-S) (.* )?${needed#*:}\$" '^cmake --build' '^status 0$'
done

too_old=('^run: .*Qt is 6.2.4' '^run: .*Debian 12, Ubuntu 24.04' '^run: .*portable archive.*CMAKE_PREFIX_PATH' '^status 1$')

begin "Ubuntu 22.04" 1000 apt-get sudo && lacking qt6-base-dev && offering 6.2.4+dfsg-2ubuntu1.1 && start
expect "${too_old[@]}"
refuse '^(sudo|apt-get|cmake)'

begin "an old Qt that is installed" 1000 apt-get sudo && lacking nothing && offering 6.2.4+dfsg-2ubuntu1.1 && start
expect "${too_old[@]}"
refuse '^cmake'

begin "an old Qt with dnf" 0 dnf && fake bin/dnf 'echo 6.2.4' && lacking qt6-qtbase-devel && start
expect "${too_old[@]}"
refuse '^dnf install'

# shellcheck disable=SC2016 # the fakes expand these themselves
without_lists() {
  fake bin/apt-get ': >"$LOG.lists"'
  fake bin/apt-cache '[ ! -e "$LOG.lists" ] || '"echo '  Candidate: $1'"
}

begin "a new Ubuntu 22.04" 0 && without_lists 6.2.4+dfsg-2ubuntu1.1 && lacking qt6-base-dev && start
expect '^apt-get update' "${too_old[@]}"
refuse '^(apt-get install|cmake)'

for version in 6.4.2+dfsg-10 6.10.2+dfsg-1; do
  begin "a new system with Qt $version" 0 && without_lists "$version" && lacking qt6-base-dev && start build
  expect '^apt-get update' '^apt-get install .* qt6-base-dev$' '^cmake --build' '^status 0$'
done

qt_in "$scratch/new" 6.10.3
qt_in "$scratch/old" 6.3.2
for setting in "CMAKE_PREFIX_PATH=/opt/other:$scratch/new" "NINEGRID_CMAKE_OPTIONS=-DCMAKE_PREFIX_PATH=$scratch/new"; do
  begin "a newer Qt by $setting" 0 apt-get && fake bin/dpkg-query && offering 6.2.4 && session=$setting && start build
  expect '^apt-get install .* libgl-dev .* libboost-dev libqrencode-dev$' '^cmake --build' '^status 0$'
  refuse '^apt-get install .*qt6'
done

begin "a newer Qt from the last run" 0 apt-get && lacking qt6-base-dev && offering 6.2.4
echo "Qt6_DIR:PATH=$scratch/new/lib/cmake/Qt6" >"$checkout/build/CMakeCache.txt" && start build
expect '^status 0$'
refuse '^apt-get'

begin "a prefix with no newer Qt" 0 apt-get && lacking qt6-base-dev && offering 6.2.4
session=CMAKE_PREFIX_PATH=/opt/other:$scratch/old && start build
expect "${too_old[@]}"

begin "an X11 desktop" 0 apt-get && lacking qt6-wayland && start build
expect '^status 0$'
refuse '^apt-get'

begin "a Wayland desktop" 0 apt-get && lacking qt6-wayland && session=WAYLAND_DISPLAY=wayland-0 && start build
expect '^apt-get install .* qt6-wayland$' '^status 0$'

begin "Wayland with dnf" 0 dnf && lacking qt6-qtwayland && session=XDG_SESSION_TYPE=wayland && start build
expect '^dnf install -y qt6-qtwayland$' '^status 0$'

begin "Homebrew" 501 brew sudo && lacking qtbase
mkdir -p "$checkout/build/bin/ninegrid.app/Contents/MacOS"
fake checkout/build/bin/ninegrid.app/Contents/MacOS/ninegrid 'echo from the bundle' && start
expect '^run: ' '^brew install qtbase$' '^from the bundle$' '^status 0$'
refuse '^sudo'

begin "Homebrew's folder" 501 && fake bin/brew 'echo /brewed'
# shellcheck disable=SC2016 # the fake expands this itself
fake bin/cmake 'echo "searching $CMAKE_PREFIX_PATH"' && start build
expect '^cmake -S' '^searching /brewed$' '^status 0$'

begin "no package manager" 1000 && fake bin/cmake 'exit 1' && start
expect '^run: Ninegrid needs .*Qt 6.4.*Boost and libqrencode' '^status 1$'

begin "failing tests" 1000 && fake bin/ctest 'exit 8' && start test -R solver
expect '^cmake --build' '^ctest .*--parallel [0-9]+ .*-R solver$' '^status 8$'
refuse '--target'

begin "a failing build" 1000 && fake bin/cmake "[ \$1 != --build ]" && start
expect '^status 1$'
refuse '^ninegrid '

begin "already configured" 1000 && configured_in "$checkout" Release && start build
expect '^cmake --build' '^status 0$'
refuse '^cmake -S'

begin "configured by plain cmake" 1000 ninja && configured_in "$checkout" Debug && start build
expect '^cmake -S .*=Release' '^status 0$'
refuse '-G'

begin "a moved checkout" 1000 ninja && configured_in "$scratch" Release && start build
expect '^cmake -S .*-G Ninja$' '^status 0$'

echo "$failures failures"
[ "$failures" = 0 ]
