#!/usr/bin/env bash
# Remakes the README's pictures in docs/images, from the game's own replay: an animation, and
# one frame in the eight colour modes.
set -euo pipefail
cd "$(dirname "$0")/.."
animation=2392..2556 # the ticks of the replay that the GIF shows
fps=20
still=2545 # the tick that is shown in each mode

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/halfcell" ./cmd/halfcell
render() { "$work/halfcell" render --replay content/nightshift/testdata/direct.replay "$@"; }

render --ticks $animation --fps $fps -o "$work/play.gif"
if (($(wc -c <"$work/play.gif") >= 2000000)); then
  echo "play.gif is over 2 MB; shorten the animation or lower its rate" >&2
  exit 1
fi

tiles=()
for mode in truecolor mono-green mono-amber mono-white dos16 mac16 2bit gameboy; do
  render --ticks $still --mode $mode -o "$work/$mode.png"
  tiles+=("$work/$mode.png")
done
go run ./scripts/sheet "${tiles[@]}" >"$work/modes.png"

mkdir -p docs/images
mv "$work/play.gif" "$work/modes.png" docs/images
wc -c docs/images/play.gif docs/images/modes.png
