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
    cmake | make | pkg-config | python3 | git | jq | npm) has_command "$1" ;;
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

# Installs what a folder's package-lock.json lists, unless it is there already.
require_node_packages() {
    if ! cmp -s "$1/package-lock.json" "$1/node_modules/installed.json"; then
        echo "Installing with npm, in $1/node_modules"
        npm ci --prefix "$1" --ignore-scripts --loglevel error --no-audit --no-fund
        cp "$1/package-lock.json" "$1/node_modules/installed.json"
    fi
}

# Where downloads are kept between runs.
cache_folder() {
    echo "${RICASSO_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/ricasso}"
}

# Prints the folder that holds a program from conda-forge, after installing it there if need be:
#     PATH=$(conda_folder zig=0.14.1)/bin:$PATH
conda_folder() (
    folder=$(cache_folder)/conda/$(echo "$1" | tr '=' '-')

    if [ ! -f "$folder/installed" ]; then
        if ! has_command micromamba; then
            echo "This needs $1 from conda-forge. Please install micromamba, which fetches it, and run this again." >&2
            exit 2
        fi

        echo "Installing with micromamba, in $folder: $1" >&2
        rm -rf "$folder"
        micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$1" >&2 || exit
        touch "$folder/installed"
    fi

    echo "$folder"
)

# Prints the folder that holds a library's source as its makers released it, after fetching that from Debian if need be.
# It goes by way of a private copy of apt's lists, since the system's seldom has the sources.
source_folder() (
    folder=$(cache_folder)/source/$1

    if [ ! -d "$folder" ]; then
        mkdir -p "$(cache_folder)/source"
        download=$(mktemp -d "$folder.XXXXXX")
        trap 'rm -rf "$download"' EXIT
        cd "$download" && mkdir -p lists/partial none || exit

        # shellcheck disable=SC2016 # These are apt's variables.
        apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' |
            grep '/debian/ ' | sort -u >sources.list
        name=$1
        set -- -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/none" \
            -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)"

        apt-get "$@" update >&2 && apt-get "$@" source --download-only "$name" >&2 &&
            tar --extract --strip-components=1 --one-top-level=unpacked --file "$name"_*.orig.tar.?z &&
            mv unpacked "$folder" || exit
    fi

    echo "$folder"
)

core_count() {
    getconf _NPROCESSORS_ONLN
}
