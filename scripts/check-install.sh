#!/usr/bin/env bash
# Installs this package outside the checkout, from `npm pack` and from a git URL, locally and globally.
# Each copy must pass the shop, fail it after a one-sided edit, and the local ones must offer the typed API.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

git init -q source
tar -c -C "$project" --exclude=./node_modules --exclude=./.git . | tar -x -C source
git -C source add -A
git -C source -c user.name=Check -c user.email=check@example.com commit -qm snapshot
cp -r source/examples/polyglot-shop clean
cp -r clean drifted
sed -i.bak 's/total_cents/total/' drifted/web/src/api.ts
tarball="$scratch/$(npm pack --silent ./source)"

checks_the_shop() {
  "$1" check --root "$scratch/clean"
  local status=0 output
  output=$("$1" check --root "$scratch/drifted") || status=$?
  [[ $status == 1 && $output == *set:order-fields:left-only:total_cents* ]]
}

cat >use.mts <<'TS'
import { check, discover, impact, type PluginCheck } from 'crossweft';

export const plugin: PluginCheck<{ path: string }> = async ({ entries, read }) => ({
  compared: (await read(entries[0].path)).length,
  problems: [],
});
const key: string = (await check({ root: '../drifted' })).new[0].key;
const other: string[] = (await impact({ root: '../clean', paths: ['server/pricing.go'] })).links[0].recheck;
const seams: number = (await discover({ root: '../clean/web' })).seams.length;
if (!key.startsWith('set:order-fields') || other[0] !== 'web/src/pricing.ts' || seams !== 0) throw new Error('wrong');
TS

for source in "$tarball" "git+file://$scratch/source"; do
  echo "Installing ${source##*/}"
  rm -rf local global
  mkdir local
  (
    cd local
    echo '{}' >package.json
    npm install --silent "$source"
    checks_the_shop node_modules/.bin/crossweft
    cp ../use.mts .
    node "$project/node_modules/typescript/bin/tsc" --strict --module nodenext --target es2022 use.mts
    node use.mjs
  )
  npm install --silent --global --prefix "$scratch/global" "$source"
  checks_the_shop global/bin/crossweft
done
