#!/usr/bin/env bash
# Plays the built-in game in real terminals on a virtual screen, and saves two screenshots of each
# in the given folder: one while running, and one after quitting, which must show only the shell.
# Needs Xvfb, xdotool, setxkbmap, ImageMagick, kitty, xterm and tmux.
set -euo pipefail
mkdir -p "${1:?usage: terminal-shots.sh FOLDER}"
shots=$(realpath "$1")
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT
go build -o "$work/halfcell" ./cmd/halfcell

mkfifo "$work/display"
Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
read -r number <"$work/display"
export DISPLAY=:$number LANG=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1 HALFCELL_HOME=$work/home PATH=$work:$PATH
unset TMUX COLORTERM NO_COLOR

kitty=(kitty --config NONE -o remember_window_size=no -o initial_window_width=1300 -o initial_window_height=820
  -o update_check_interval=0)
xterm=(xterm -ti vt340 -tn xterm-256color -fa DejaVuSansMono -fs 10 -geometry 165x50+0+0
  -xrm 'XTerm*numColorRegisters:256' -xrm 'XTerm*maxGraphicSize:2000x2000' -e)

# shoot NAME LAYOUT FLAGS TERMINAL...
shoot() {
  local name=$1 layout=$2 flags=$3
  shift 3
  setxkbmap "$layout"
  "$@" sh -c "halfcell --level docks $flags --log '$shots/$name.log'; echo exit \$?; sleep 3" 2>/dev/null &
  local terminal=$!
  xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --class "$1" | tail -1)"
  xdotool sleep 2 keydown 40 sleep 2.5 # 40 is the key in D's place
  import -window root "$shots/$name.png"
  xdotool keyup 40 keydown 37 key 54 keyup 37 sleep 1.5 # Ctrl+C
  import -window root "$shots/$name-after.png"
  wait $terminal
}

shoot kitty us "--display kitty" "${kitty[@]}"
shoot kitty-led-russian ru "--display kitty --font led --lang ru" "${kitty[@]}"
shoot kitty-text us "--display text" "${kitty[@]}"
shoot xterm-sixel us "--display sixel" "${xterm[@]}"
shoot xterm-sixel-led us "--display sixel --font led" "${xterm[@]}"
shoot xterm-text us "--display text" "${xterm[@]}"
shoot tmux us "" "${xterm[@]}" tmux -S "$work/tmux" -f /dev/null new-session
