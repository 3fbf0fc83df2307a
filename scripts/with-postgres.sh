#!/usr/bin/env bash
# Runs a command with a PostgreSQL of its own in HALFCELL_TEST_POSTGRES, and then removes that again:
#
#   scripts/with-postgres.sh go test ./internal/server/...
#
# The database listens on 127.0.0.1, on the port HALFCELL_TEST_POSTGRES_PORT or else 25432.
set -euo pipefail

# Debian keeps these programs off the path.
for bin in /usr/lib/postgresql/*/bin; do
  PATH=$bin:$PATH
done
port=${HALFCELL_TEST_POSTGRES_PORT:-25432}
dir=$(mktemp -d /tmp/halfcell-postgres.XXXXXX)
password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "$password" >"$dir/password"

# PostgreSQL will not run as root.
as_owner() {
  if [ "$(id -u)" = 0 ]; then
    (cd "$dir" && setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "$@")
  else
    "$@"
  fi
}
if [ "$(id -u)" = 0 ]; then
  chown -R nobody "$dir"
fi

clean_up() {
  if [ -f "$dir/data/postmaster.pid" ]; then
    as_owner pg_ctl stop --silent -D "$dir/data" -m immediate
  fi
  rm -rf "$dir"
}
trap clean_up EXIT

as_owner initdb -D "$dir/data" -U halfcell -A password --pwfile "$dir/password" -E UTF8 --no-locale --no-sync >/dev/null
options="-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off -c max_connections=300"
if ! as_owner pg_ctl start --silent -D "$dir/data" -l "$dir/log" -o "$options"; then
  cat "$dir/log" >&2
  exit 1
fi

HALFCELL_TEST_POSTGRES=postgres://halfcell:$password@127.0.0.1:$port/postgres HALFCELL_NEED_POSTGRES=1 "$@"
