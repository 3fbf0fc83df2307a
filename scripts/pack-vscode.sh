#!/usr/bin/env bash
# Checks the types of the extension for VS Code, and packs it. Needs npm, and Node.js 20 or later.
# Usage: scripts/pack-vscode.sh [FILE]   FILE is dist/halfcell.vsix if it is left out.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
out=${1:-$root/dist/halfcell.vsix}

# It is built in a copy, so that Go's tools never meet a node_modules folder.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$root/contrib/vscode/." "$root/LICENSE" "$copy"
(
  cd "$copy"
  npm install --silent --no-audit --no-fund --ignore-scripts
  node_modules/.bin/vsce package --no-dependencies --allow-missing-repository --out halfcell.vsix
)
mkdir -p "$(dirname "$out")"
mv "$copy/halfcell.vsix" "$out"
echo "Install it with: code --install-extension $out"
