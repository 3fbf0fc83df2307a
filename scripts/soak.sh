#!/usr/bin/env bash
# Runs every soak side by side, each in a process of its own, and prints their reports.
#
#   scripts/soak.sh [TIME [SEED [PORT]]]
#
# TIME is by the clock, and is 1h by default; each soak then finishes the round that it is in.
# PORT is the server's, on the loopback address. By default it takes any that is free.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
go test -c -o "$work/" ./internal/cli ./internal/server

flags=(-test.v -soak "${1:-1h}" -seed "${2:-1}")
names=(nightshift wick go server)
pids=()
for name in "${names[@]}"; do
  if [ "$name" = server ]; then
    (cd internal/server && exec "$work/server.test" "${flags[@]}" -test.run '^TestSoak$' -port "${3:-0}") >"$work/$name.log" 2>&1 &
  else
    (cd internal/cli && exec "$work/cli.test" "${flags[@]}" -test.run "^TestSoak\$/^$name\$") >"$work/$name.log" 2>&1 &
  fi
  pids+=($!)
done

failed=()
for i in "${!names[@]}"; do
  wait "${pids[i]}" || failed+=("${names[i]}")
  echo "== ${names[i]}"
  grep -v -e '^=== ' -e '--- PASS: TestSoak/round' "$work/${names[i]}.log"
done
if [ ${#failed[@]} -gt 0 ]; then
  echo "These have failed: ${failed[*]}"
  exit 1
fi
