# shellcheck shell=bash disable=SC2034
# What the scripts share: what is needed, how to get it, and a quiet build.

# Each is DEBIAN-PACKAGE:PROOF. The proof is a command, a header, a pkg-config module (.pc) or an absolute glob.
build_needs=(
    g++:c++ cmake:cmake ninja-build:ninja pkg-config:pkg-config git:git
    libcmark-dev:libcmark.pc libre2-dev:re2.pc libyaml-cpp-dev:yaml-cpp.pc libpugixml-dev:pugixml.pc
    libutf8proc-dev:libutf8proc.pc nettle-dev:nettle.pc
    libfmt-dev:fmt/core.h nlohmann-json3-dev:nlohmann/json.hpp libcli11-dev:CLI/App.hpp
    doctest-dev:doctest/doctest.h
)
test_needs=(
    libgtest-dev:gtest/gtest.h cmark-gfm:cmark-gfm gettext:msgfmt tcl:tclsh jq:jq pre-commit:pre-commit
    chromium:chromium dpkg-dev:dpkg-deb file:file man-db:man python3:python3 python3-pytest:pytest-3
    'python3-markdown:/usr/lib/python3/dist-packages/markdown'
    'python3-jsonschema:/usr/lib/python3/dist-packages/jsonschema'
    'python3-yaml:/usr/lib/python3/dist-packages/yaml'
)
lint_needs=(clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck flake8:/usr/bin/flake8 mypy:/usr/bin/mypy eslint:/usr/bin/eslint)

is_present() {
    case $1 in
    /*) compgen -G "$1" >/dev/null ;;
    *.pc) pkg-config --exists "${1%.pc}" 2>/dev/null ;;
    */*)
        local folder
        for folder in /usr/include /usr/local/include /opt/homebrew/include ${CONDA_PREFIX:+"$CONDA_PREFIX/include"}; do
            [[ -e $folder/$1 ]] && return 0
        done
        return 1
        ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

missing_packages() {
    local need
    for need in "$@"; do
        is_present "${need#*:}" || printf '%s ' "${need%%:*}"
    done
}

install_missing() {
    local missing sudo=()
    read -ra missing <<<"$(missing_packages "$@")"
    ((${#missing[@]} > 0)) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Install your system's equivalents of these Debian packages, then try again: ${missing[*]}" >&2
        exit 2
    fi
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# build_preset ROOT PRESET TARGET...: prints nothing more unless it fails.
build_preset() (
    cd "$1" || exit 2
    local preset=$2 folder=build/$2
    [[ $preset == default ]] && folder=build
    shift 2
    [[ -e $folder/build.ninja ]] || echo "Building repogate; the first time takes a few minutes." >&2
    mkdir -p "$folder"
    # Several hooks may ask for the same build at once.
    if command -v flock >/dev/null; then
        exec 9>"$folder/build.lock"
        flock 9
    fi
    if ! { { [[ -e $folder/build.ninja ]] || cmake --preset "$preset"; } &&
        cmake --build --preset "$preset" --target "$@"; } >"$folder/build.log" 2>&1; then
        tail -n 60 "$folder/build.log" >&2
        exit 2
    fi
)
