# shellcheck shell=sh
# Sourced by the scripts that install what they need. Packages go by their Debian names.

has_command() {
    command -v "$1" >/dev/null 2>&1
}

has_header() {
    printf '#include <%s>\n' "$1" | "${CC:-cc}" -E - >/dev/null 2>&1
}

# What a newcomer needs is judged by whether it works, since it may have come from anywhere.
has_package() {
    case $1 in
    cmake | make | pkg-config | python3 | git | npm) has_command "$1" ;;
    gettext) has_command msgfmt ;;
    nodejs) has_command node ;;
    gcc) has_command "${CC:-cc}" ;;
    g++) has_command "${CXX:-c++}" ;;
    libc6-dev) has_header stdio.h ;;
    libyaml-dev) has_header yaml.h || pkg-config --exists yaml-0.1 2>/dev/null ;;
    libxxhash-dev) has_header xxhash.h || pkg-config --exists libxxhash 2>/dev/null ;;
    libuv1-dev) has_header uv.h || pkg-config --exists libuv 2>/dev/null ;;
    check) pkg-config --exists check 2>/dev/null ;;
    *) dpkg-query --show --showformat '${Status}' "$1" 2>/dev/null | grep -q 'ok installed' ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    else
        sudo "$@"
    fi
}

# Installs those of the given packages that are missing, saying so first. Where it cannot, it lists them and exits.
require_packages() {
    missing=
    for package in "$@"; do
        has_package "$package" || missing="$missing $package"
    done

    if [ -z "$missing" ]; then
        return
    fi

    if ! has_command apt-get || { [ "$(id -u)" -ne 0 ] && ! has_command sudo; }; then
        echo "Please install these, or your system's packages for them, and run this again:$missing" >&2
        exit 2
    fi

    echo "Installing with apt-get:$missing"
    as_root apt-get update -qq
    # shellcheck disable=SC2086 # One word for each package.
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
}

# What building the compiler takes, and any more that are given.
require_build_packages() {
    require_packages gcc libc6-dev make cmake pkg-config libyaml-dev libxxhash-dev libuv1-dev "$@"
}

core_count() {
    getconf _NPROCESSORS_ONLN
}
