# shellcheck shell=bash disable=SC2154 # tools/bench, which sources this, sets $azurefire and $root
# How soon the program refuses input that is past each of its limits.

MEMORY_CAP_KIB=250000

run_capped() (
    ulimit -v "$MEMORY_CAP_KIB"
    "$azurefire" "$@"
)

# refuse WHAT LIMIT ARG... runs the program, which must fail with a message that names the limit.
refuse() {
    local what=$1 limit=$2 status=0 clock user system TIMEFORMAT='%3R %3U %3S'
    shift 2
    { time run_capped "$@" >said 2>&1; } 2>took || status=$?
    if ((status != 1)) || ! grep -qF "$limit" said; then
        fail "$what: wanted status 1 and \"$limit\", but got $status and: $(head -c 300 said)"
    fi
    read -r clock user system < <(tr -d ., <took)
    report "$what" "$((10#$clock)) ms" "$((10#$user + 10#$system)) in CPU time; it names $limit"
}

# letters COUNT LETTER
letters() {
    head -c "$1" /dev/zero | tr '\0' "$2"
}

# The largest files have holes for their ends, so they take no room on the disk.
measure_limits() {
    local fixtures=$root/tests/store/fixtures row
    mkdir -p rows bytes wide/maps

    refuse "201 creatures" 200 fight "100 troll" "101 troll"

    row=$(letters 97 ,)
    { head -n 5 "$root/data/maps/open.txt" && seq 97 | sed "s/.*/$row/"; } >wide/maps/wide.txt
    refuse "A map of 97 x 97" 96 check wide

    { printf 'id\tlike\n' && seq -f $'troll-%g\ttroll' 2001; } >rows/monsters.tsv
    refuse "A table of 2,001 rows" 2000 check rows

    cp rows/monsters.tsv bytes/monsters.tsv
    truncate -s 1G bytes/monsters.tsv
    refuse "A table of 1 GiB" "4 MiB" check bytes
    refuse "An experience table with no end" "4 MiB" levels /dev/zero

    cp "$fixtures/replay-1.azr" huge.azr
    truncate -s 1G huge.azr
    refuse "A replay of 1 GiB" "64 MiB" verify huge.azr

    { head -n 2 "$fixtures/replay-1.azr" && letters 60M '[' && echo; } >line.azr
    refuse "A replay with a line of 60 MiB" "2 MiB" verify line.azr

    cp "$fixtures/party-1.json" huge.json
    truncate -s 1G huge.json
    refuse "A save of 1 GiB" "2 MiB" fight party:huge.json troll

    sed "s/\"Sabeth\"/\"$(letters 33 a)\"/" "$fixtures/party-1.json" >name.json
    refuse "A hero's name of 33 letters" 32 fight party:name.json troll
}
