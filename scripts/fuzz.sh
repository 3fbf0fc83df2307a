#!/usr/bin/env bash
# Fuzzes every parser in turn, on one core.
# Usage: scripts/fuzz.sh [TIME [PATTERN]]   TIME is for each target (2m); PATTERN picks from "PACKAGE TARGET".
# Go keeps a failing input in the package's testdata/fuzz, where it is a test from then on.
set -euo pipefail
cd "$(dirname "$0")/.."

targets=$(grep -r --include='*_test.go' '^func Fuzz' . | sed -E 's#/[^/:]*:func ([A-Za-z0-9]+).*# \1#' | sort | grep -E "${2:-}")
failed=0
while read -r package target; do
  echo "== $package $target"
  if ! go test "$package" -run '^$' -fuzz "^$target\$" -fuzztime "${1:-2m}" -fuzzminimizetime 20x -parallel 1 </dev/null | tail -n 20; then
    failed=1
  fi
done <<<"$targets"
exit "$failed"
