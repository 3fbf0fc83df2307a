#!/usr/bin/env bash
# Remakes the README's pictures in docs/images, from the games' own replays: an animation of each
# game, a frame of Night Shift in the eight colour modes, and Wick's title.
set -euo pipefail
cd "$(dirname "$0")/.."
animation=3140..3330 # the ticks of the replay that the GIF shows
fps=15
still=7450 # the tick that is shown in each mode
wick_start=720 # the tick of the winning replay at which its GIF starts
wick_ticks=540
wick_fps=15

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/halfcell" ./cmd/halfcell
render() { "$work/halfcell" render --replay content/nightshift/testdata/direct.replay "$@"; }

render --ticks $animation --fps $fps -o "$work/play.gif"

# The scripted player presses keys faster than anyone can follow. Wick waits, so a pause changes nothing else.
awk -v start=$wick_start '
  $1 ~ /^[0-9]+$/ {
    if ($1 >= start && $1 != last && $2 !~ /^-/) pause += 14
    last = $1
    $1 += pause
  }
  { print }' content/wick/testdata/win.replay >"$work/slow.replay"
"$work/halfcell" render wick --replay "$work/slow.replay" \
  --ticks $wick_start..$((wick_start + wick_ticks)) --fps $wick_fps -o "$work/wick.gif"
"$work/halfcell" render wick --level title -o "$work/wick.png"
for gif in play.gif wick.gif; do
  if (($(wc -c <"$work/$gif") >= 2000000)); then
    echo "$gif is over 2 MB; shorten the animation or lower its rate" >&2
    exit 1
  fi
done

tiles=()
for mode in truecolor mono-green mono-amber mono-white dos16 mac16 2bit gameboy; do
  render --ticks $still --mode $mode -o "$work/$mode.png"
  tiles+=("$work/$mode.png")
done
go run ./scripts/sheet "${tiles[@]}" >"$work/modes.png"

mkdir -p docs/images
mv "$work"/{play.gif,modes.png,wick.gif,wick.png} docs/images
wc -c docs/images/*
