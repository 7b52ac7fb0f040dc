# shellcheck shell=bash
# The scripts in this folder source this file.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# build FOLDER [MESON OPTION...]: sets FOLDER up if need be and builds it, quietly unless it fails.
# It builds the targets in $targets, or everything. Changed options reach an existing FOLDER too.
build() {
  local folder=$1 log
  shift

  if [ ! -f "$folder/build.ninja" ]; then
    echo "Building in $folder …" >&2
    log=$(meson setup "$@" "$folder" "$root" 2>&1) || { echo "$log" >&2; return 1; }
    echo "$*" >"$folder/options"
  elif [ $# -gt 0 ] && [ "$*" != "$(cat "$folder/options" 2>/dev/null)" ]; then
    log=$(meson setup --reconfigure "$@" "$folder" "$root" 2>&1) || { echo "$log" >&2; return 1; }
    echo "$*" >"$folder/options"
  fi

  # shellcheck disable=SC2086 # a list of words
  log=$(ninja -C "$folder" ${targets:-} 2>&1) || { grep -v '^\[[0-9]*/' <<<"$log" >&2; return 1; }
}
