#!/usr/bin/env bash
# Unpacks the upstream source of one of Debian's source packages into FOLDER.
set -euo pipefail
usage='usage: fetch-source.sh PACKAGE FOLDER'
package=${1:?$usage}
folder=${2:?$usage}
apt=$(mktemp -d)
trap 'rm -rf "$apt"' EXIT

# A private source list and index leave the system's apt configuration alone.
mkdir -p "$apt/lists/partial" "$apt/parts" "$folder"
# shellcheck disable=SC2016
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' 'Origin: Debian' |
  sort -u >"$apt/sources.list"
options=(-o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/parts"
  -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt")
apt-get "${options[@]}" update
(cd "$apt" && apt-get "${options[@]}" source --download-only --tar-only "$package")
tar -xf "$apt/$package"_*.orig.tar.* -C "$folder" --strip-components=1
