# shellcheck shell=bash
# What run, test and lint share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# build FOLDER [MESON OPTION...]: sets FOLDER up if need be and builds it, quietly unless it fails.
# Builds the targets in $targets, or everything.
build() {
  local folder=$1 log
  shift

  if [ ! -f "$folder/build.ninja" ]; then
    echo "Building in $folder …" >&2
    log=$(meson setup "$@" "$folder" "$root" 2>&1) || { echo "$log" >&2; return 1; }
  fi

  # shellcheck disable=SC2086 # a list of words
  log=$(ninja -C "$folder" ${targets:-} 2>&1) || { echo "$log" >&2; return 1; }
}
