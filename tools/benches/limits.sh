# shellcheck shell=bash disable=SC2154 # tools/bench, which sources this, sets $azurefire and $root
# How soon the program refuses input that is past each of its limits, and how loading grows below them.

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

# write_mod NUMBER writes 1,000 rows in each of six tables. They name each other, and the mod before.
write_mod() {
    mkdir -p "mod-$1"
    awk -v mod="$1" 'BEGIN {
        folder = "mod-" mod "/"
        print "id,like" >(folder "affects.csv")
        print "id,like" >(folder "spells.csv")
        print "id,like,affect" >(folder "weapons.csv")
        print "id,like,name,weapon,spells" >(folder "monsters.csv")
        print "id,like,kit" >(folder "classes.csv")
        print "id,name" >(folder "names.csv")
        for (row = 1; row <= 1000; row++) {
            id = "x" mod "-" row
            print id ",held" >(folder "affects.csv")
            print id ",fireball" >(folder "spells.csv")
            print id ",long-sword," id >(folder "weapons.csv")
            model = mod > 1 ? "Brute " (mod - 1) " " row : "ogre"
            print id "," model ",Brute " mod " " row "," id "," id >(folder "monsters.csv")
            print id ",warrior," id >(folder "classes.csv")
            print id "," id >(folder "names.csv")
        }
    }'
}

# The cost of a mod may be at most three times as great among 32 as among 4.
measure_loading() {
    local count mods=() user system took each few TIMEFORMAT='%3U %3S'
    for count in {1..32}; do
        write_mod "$count"
        mods+=(--mod "mod-$count")
        ((count & (count - 1))) && continue
        { time "$azurefire" show maps open "${mods[@]}" >said 2>&1; } 2>took ||
            fail "loading $count mods: $(head -c 300 said)"
        read -r user system < <(tr -d ., <took)
        took=$((10#$user + 10#$system))
        each=$((took / count))
        report "Mods of 6,000 rows: $count" "$took ms" "in CPU time; $each for each"
        ((count != 4)) || few=$each
    done
    ((each <= 3 * few)) || fail "a mod takes $each ms among 32, and $few ms among 4"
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

    mkdir -p road
    { echo id,like && seq -f 'x%g,midden' 1001; } >road/encounters.csv
    refuse "A campaign of over 1,000 battles" 1000 check road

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

    measure_loading
}
