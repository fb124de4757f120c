#!/usr/bin/env bash
# test_install.sh BUILD-FOLDER installs the game, moves the copy, and uses it from another folder.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "line $LINENO failed: $BASH_COMMAND" >&2' ERR
unset AZUREFIRE_ROOT
export XDG_DATA_HOME=$scratch/saves

DESTDIR=$scratch/staged cmake --install "$1" --prefix /game >/dev/null
cd "$scratch"
mv staged/game "Štěpán x"
share="$scratch/Štěpán x/share"
ln -s "Štěpán x/bin/azurefire" linked

echo "It fights, with the example mod, and verifies the replay"
./linked fight party:ready troll --mod fenland --seed 1 --record one.azr >/dev/null
./linked verify one.azr --json | grep -q '"resimulated": *true'

echo "It reads its own data, not the checkout's"
printf 'copied-troll\t\n' >>"$share/azurefire/data/monsters.tsv"
if ./linked check >faults 2>&1; then false; fi
grep -qF "Štěpán x" faults

echo "It has its music"
diff -r "$(dirname "$0")/../../assets/music" "$share/azurefire/assets/music"

echo "The desktop has its icon, and knows a replay by its name and its first bytes"
for entry in "$share"/applications/azurefire{,-replay}.desktop; do
    test -s "$share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg"
done
types=$share/mime/packages/azurefire.xml
grep -qF "type=\"$(sed -n 's/^MimeType=\(.*\);/\1/p' "$entry")\"" "$types"
grep -qF 'pattern="*.azr"' "$types"
grep -qF "value=\"$(head -n 1 one.azr | cut -d, -f1 | sed 's/"/\&quot;/g')\"" "$types"

echo "The man page has every command"
commands=$(./linked --help | sed -n '/^Commands/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p')
test -n "$commands"
for command in $commands; do
    grep -qE "^\.B[IR]? \"?$command\b" "$share/man/man6/azurefire.6"
done
