#!/usr/bin/env bash
# Runs under the race detector the tests of each package that starts a goroutine, shares state
# or runs tests side by side. Left out are those where it would only be slow: the rest, the
# built-in games' long replays, and the comparisons of footage.
# The programs that tests put on a terminal are built with it too, and a race makes them fail.
set -euo pipefail
cd "$(dirname "$0")/.."

packages=$(grep -rlE --include='*.go' --exclude='*_js.go' --exclude-dir=bench --exclude-dir=testdata --exclude-dir=content --exclude-dir=footage \
  '^\s*go [a-z]|\.Parallel\(|\bsync\.|synctest|fsnotify' . | xargs -n 1 dirname | sort -u)
# shellcheck disable=SC2086 # a word for each package
CGO_ENABLED=1 go test -race -timeout 30m "$@" $packages
