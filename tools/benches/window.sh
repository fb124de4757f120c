# shellcheck shell=bash disable=SC2154 # tools/bench, which sources this, sets $azurefire
# Launching, idling and memory, measured from outside the real program. It needs Linux's /proc.

LAUNCHES=11
SETTLING_SECONDS=10
IDLE_SECONDS=10
WATCHING_SECONDS=20

microseconds() {
    echo "${EPOCHREALTIME/[.,]/}"
}

start_display() {
    mkfifo display
    Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset 3>display 2>/dev/null &
    server=$!
    read -r DISPLAY <display || fail "Xvfb did not start"
    export DISPLAY=":$DISPLAY" SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software \
        SDL_FRAMEBUFFER_ACCELERATION=0 SDL_AUDIODRIVER=dummy XDG_DATA_HOME="$PWD/saves"
}

# await TEXT waits until the game's probe, which it writes after showing each frame, holds that.
await() {
    local deadline=$((SECONDS + 30))
    until [[ -e probe && $(<probe) == *"$1"* ]]; do
        if ((SECONDS > deadline)) || ! kill -0 "$game"; then
            fail "the game never showed $1"
        fi
        sleep 0.002
    done
}

launch() {
    rm -f probe
    AZUREFIRE_PROBE=probe "$azurefire" --seed 1 "$@" &
    game=$!
    await '"screen"'
}

quit() {
    kill "$game"
    wait "$game"
    game=
}

# press LABEL clicks that button.
press() {
    await "\"label\":\"$1\""
    [[ $(<probe) =~ \"label\":\"$1\",\"box\":\[([0-9]+),([0-9]+), ]]
    xdotool mousemove --window "$(window_id)" $((BASH_REMATCH[1] + 9)) $((BASH_REMATCH[2] + 9)) \
        sleep 0.1 click 1
}

window_id() {
    xdotool search --sync --onlyvisible --name '^Azurefire$'
}

fill_display() {
    xdotool windowmove "$(window_id)" 0 0 windowsize "$(window_id)" 1920 1080
    await '"width":1920'
}

cpu_nanoseconds() {
    awk '{ sum += $1 } END { printf "%.0f", sum }' "/proc/$game"/task/*/schedstat
}

peak_megabytes() {
    awk '/^VmHWM/ { printf "%.1f MB", $2 * 1024 / 1e6 }' "/proc/$game/status"
}

median() {
    printf '%s\n' "$@" | sort -n | sed -n "$(($# / 2 + 1))p"
}

report_launches() {
    local i start firsts=() sharps=() costs=()
    for ((i = 0; i < LAUNCHES; i++)); do
        start=$(microseconds)
        launch
        firsts+=($((($(microseconds) - start) / 1000)))
        costs+=($(($(cpu_nanoseconds) / 1000000)))
        await '"draft":false'
        sharps+=($((($(microseconds) - start) / 1000)))
        quit
    done
    report "From launch to the first picture" "$(median "${firsts[@]}") ms" \
        "target under 200; Brogue CE 220-280; $(median "${costs[@]}") in CPU time"
    report "And until its backdrop is sharp" "$(median "${sharps[@]}") ms" ""
}

report_idling() {
    local before
    sleep "$SETTLING_SECONDS"
    before=$(cpu_nanoseconds)
    sleep "$IDLE_SECONDS"
    report "Idle $1" "$(awk -v used=$(($(cpu_nanoseconds) - before)) -v seconds="$IDLE_SECONDS" \
        'BEGIN { printf "%.2f %%", used / seconds / 1e7 }')" \
        "of a core$2"
}

# It leaves a trap behind, so run it in a subshell.
measure_window() {
    trap 'kill ${game-} ${server-} 2>/dev/null; wait' EXIT
    start_display
    local settings=$XDG_DATA_HOME/azurefire/settings.json
    local idle_target=", with no music; target at most 0.2; Brogue CE 0.8"
    report_launches

    launch
    report_idling "with the music on" ""
    report "Most memory at the title" "$(peak_megabytes)" "target under 64; Brogue CE in play 67"
    quit

    mkdir -p "$(dirname "$settings")"
    echo '{"format": "azurefire-settings", "version": 1, "music_volume": 0}' >"$settings"
    launch
    report_idling "at the title" "$idle_target"
    fill_display
    press "Quick Battle"
    await '"screen":"battle"'
    await '"gold":true'
    report_idling "in a battle, awaiting orders" "$idle_target"
    quit
    rm "$settings"

    "$azurefire" fight "8 knight, 10 centaur, 4 ettin, 10 cynthia" \
        "8 bugbear, 10 margoyle, 4 troll, 10 cynthia" --map heron-ford --seed 1 \
        --record crowd.azr >/dev/null 2>&1
    launch replay crowd.azr
    fill_display
    sleep "$WATCHING_SECONDS"
    report "Most memory with 64 creatures at 1920x1080" "$(peak_megabytes)" "target under 150"
    quit
}
