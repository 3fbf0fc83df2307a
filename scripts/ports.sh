#!/usr/bin/env bash
# Builds the command for other systems and runs it there, mostly under QEMU or Wine. Both games' replays must give
# the hashes that they give here, and the other commands the same files.
#
#   scripts/ports.sh [SYSTEM...]
#
# A system is linux/arm64, windows/amd64, linux/arm or linux/386; the first two are the default.
# It needs Debian's qemu-user, and for Windows wine, wine64 and binutils-mingw-w64-x86-64.
set -euo pipefail
cd "$(dirname "$0")/.."
systems=${*:-linux/arm64 windows/amd64}

# start_wine makes a Windows of its own, which asks for no download and lasts as long as this script.
start_wine() {
  WINEPREFIX=$(mktemp -d)
  export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe='
  unset DISPLAY WAYLAND_DISPLAY
  trap 'wineserver --kill || true; rm -rf "$WINEPREFIX"' EXIT
  wineserver --persistent
  wine wineboot --init >"$WINEPREFIX/log" 2>&1 || { cat "$WINEPREFIX/log"; exit 1; }

  # Go takes its random numbers from a library that Wine 8 lacks. This one passes the call on to an older twin.
  local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  if [ ! -e "$library" ]; then
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$WINEPREFIX/random.def"
    x86_64-w64-mingw32-ld --shared --entry 0 -o "$library" "$WINEPREFIX/random.def"
  fi
}

if [[ $systems == *windows* ]]; then
  start_wine
fi
go test ./cmd/halfcell -count 1 -v -timeout 1h -run '^TestPorts$' -ports "$systems" | grep -v '^=== '
