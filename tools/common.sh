# shellcheck shell=bash
# Shared by the scripts in this folder, which source it: system packages, and building a preset.
# Everything here writes to standard error, leaving standard output to the program that is run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# packages MANAGER PURPOSE prints what that package manager calls the things the purpose needs.
packages() {
    case $1:$2 in
    apt:play) echo gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-image-dev \
        libsdl2-ttf-dev libfontconfig-dev libjansson-dev libutf8proc-dev libvorbis-dev \
        zlib1g-dev fonts-lato fonts-vollkorn fonts-dejavu-core fonts-droid-fallback ;;
    apt:test) echo libcmocka-dev ninja-build mold xvfb xdotool x11-xkb-utils ;;
    apt:clang) echo clang libclang-rt-dev ;;
    apt:bench) echo xvfb xdotool ;;
    apt:package) echo dpkg-dev file ;;
    apt:lint) echo clang-format clang-tidy shellcheck flake8 mypy python3-numpy ;;
    apt:music) echo abcmidi fluidsynth fluidr3mono-gm-soundfont vorbis-tools sox python3-mido \
        python3-numpy ;;
    dnf:play) echo gcc make cmake pkgconf-pkg-config SDL2-devel SDL2_image-devel SDL2_ttf-devel \
        fontconfig-devel jansson-devel utf8proc-devel libvorbis-devel zlib-devel lato-fonts \
        dejavu-sans-fonts ;;
    dnf:test) echo libcmocka-devel xorg-x11-server-Xvfb xdotool setxkbmap google-droid-sans-fonts ;;
    dnf:clang) echo clang compiler-rt ;;
    dnf:bench) echo xorg-x11-server-Xvfb xdotool ;;
    dnf:lint) echo clang-tools-extra ShellCheck python3-flake8 python3-mypy python3-numpy ;;
    pacman:play) echo gcc make cmake pkgconf sdl2 sdl2_image sdl2_ttf fontconfig jansson \
        libutf8proc libvorbis zlib ttf-lato ttf-dejavu ;;
    pacman:test) echo cmocka xorg-server-xvfb xdotool xorg-setxkbmap ttf-droid ;;
    pacman:clang) echo clang compiler-rt ;;
    pacman:bench) echo xorg-server-xvfb xdotool ;;
    pacman:lint) echo clang shellcheck flake8 mypy python-numpy ;;
    brew:play) echo cmake pkg-config sdl2 sdl2_image sdl2_ttf fontconfig jansson utf8proc \
        libvorbis font-lato font-vollkorn ;;
    brew:test) echo cmocka font-dejavu ;;
    brew:clang) echo llvm ;;
    brew:lint) echo llvm shellcheck flake8 mypy numpy ;;
    *:coverage) echo gcovr ;;
    esac
}

has() {
    local program
    for program; do
        command -v "$program" >/dev/null || return 1
    done
}

# Ninja builds the tests' many small programs sooner than make. A folder keeps what it began with.
! has ninja || export CMAKE_GENERATOR=${CMAKE_GENERATOR-Ninja}

# Whether each purpose can go ahead, however its tools came to be here. Fonts have stand-ins.
is_ready() {
    local purpose
    for purpose; do
        case $purpose in
        play) has cc make cmake pkg-config &&
            pkg-config sdl2 SDL2_image SDL2_ttf fontconfig jansson libutf8proc vorbisfile zlib ;;
        test) has pkg-config && pkg-config cmocka ;;
        bench) has Xvfb xdotool ;;
        music) has abc2midi fluidsynth oggenc sox ;;
        clang) has clang ;;
        coverage) has gcovr ;;
        lint) has clang-format clang-tidy shellcheck flake8 mypy ;;
        esac || return 1
    done
}

all_packages() {
    local manager=$1 purpose
    shift
    for purpose; do
        packages "$manager" "$purpose"
    done | xargs
}

install_with_apt() {
    local package missing=() as_root=()
    for package in $(all_packages apt "$@"); do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing: ${missing[*]}"
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# need PURPOSE... installs what is missing or, where it cannot, says how and exits.
need() {
    if has apt-get dpkg-query; then
        install_with_apt "$@" || echo "Some packages could not be installed."
    fi
    is_ready "$@" && return
    echo "Azurefire needs some system packages. Install them, and run this again:"
    if has apt-get; then
        echo "  sudo apt-get install $(all_packages apt "$@")"
    else
        echo "  Fedora:  sudo dnf install $(all_packages dnf "$@")"
        echo "  Arch:    sudo pacman -S --needed $(all_packages pacman "$@")"
        echo "  macOS:   brew install $(all_packages brew "$@")"
    fi
    exit 1
} >&2

# build PRESET [TARGET...] builds it in build/PRESET.
build() {
    # CMake refuses a cache that was made before the checkout was moved or copied.
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$root/build/$1/CMakeCache.txt" ||
        rm -f "$root/build/$1/CMakeCache.txt"
    cmake -S "$root" --preset "$1" --log-level=WARNING --no-warn-unused-cli \
        -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF >/dev/null || return
    echo "Building build/$1"
    cmake --build "$root/build/$1" --parallel "$cores" ${2:+--target "${@:2}"} |
        sed -E '/^\[[0-9]+\/[0-9]+\] |^ninja: no work/d'
} >&2
