# shellcheck shell=bash disable=SC2034
# Sourced by the other scripts: the Debian packages that each job needs, and how to get them.
# An entry is written as in a package's Depends field.

run_packages=('g++ (>= 4:12)' 'cmake (>= 3.25)' ninja-build 'qt6-charts-dev (>= 6.4)' qt6-svg-dev
    libqt6opengl6-dev 'qt6-svg-plugins | libqt6svg6 (<< 6.7)' 'libhwy-dev (>= 1.0)' libcli11-dev
    libmuparser-dev libseccomp-dev qt6-l10n-tools qt6-translations-l10n fonts-inter
    fonts-dejavu-core)
if [[ -n ${WAYLAND_DISPLAY:-} ]]; then
    run_packages+=(qt6-wayland)
fi
# The tests read exports back with these, grade solutions in each language, and open the web page.
# Without its sandbox, Chromium does not start for an ordinary user in a container.
test_packages=(poppler-utils librsvg2-bin graphviz libxml2-utils python3 python3-numpy
    default-jdk-headless nodejs npm 'chromium | chromium-browser' 'chromium-sandbox | chromium-browser'
    'firefox-esr | firefox' 'fonts-noto-cjk | fonts-wqy-microhei' fonts-noto-color-emoji)
bench_packages=(libbenchmark-dev)
# Before version 22, clang-tidy also searches Qt's headers, and takes three times as long.
lint_packages=(clang-format-16 clang-tidy-22 shellcheck pkgconf g++-mingw-w64-x86-64-posix npm
    flake8 mypy checkstyle default-jdk-headless)
arm_packages=(g++-aarch64-linux-gnu qemu-user)
# Qt for Windows is built from this system's source packages, with this system's Qt tools.
windows_packages=(cmake ninja-build g++ g++-mingw-w64-x86-64-posix dpkg-dev xz-utils zip lowdown
    'qt6-base-dev (>= 6.8)' qt6-l10n-tools qt6-translations-l10n fonts-inter fonts-dejavu-core
    fonts-wqy-microhei)
wine_packages=(wine wine64 fonts-wine xvfb xauth poppler-utils librsvg2-bin graphviz libxml2-utils)

say_what_is_needed() {
    cat >&2 <<'END'
Building needs a C++20 compiler, CMake 3.25, Ninja, Qt 6.4 or later with Charts and Svg, Highway,
CLI11, muparser and, on Linux, libseccomp. environment.yml gets them all with no root: see
docs/installing.md.
If you have what is needed, set CANIWIN_SKIP_INSTALL=1 to skip this step.
END
}

apt_plan() {
    apt-get satisfy --simulate --no-install-recommends --no-remove "$@" 2>/dev/null
}

install_missing() {
    if [[ -n ${CANIWIN_SKIP_INSTALL:-} ]]; then
        return
    fi
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt, so nothing is installed for you." >&2
        say_what_is_needed
        return
    fi
    local plan package as_root=()
    if plan=$(apt_plan "$@") && ! grep -q '^Inst ' <<<"$plan"; then
        return
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run:" \
                "apt-get update && apt-get satisfy --no-install-recommends ${*@Q}" >&2
            say_what_is_needed
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing missing packages with apt. To skip this, set CANIWIN_SKIP_INSTALL=1." >&2
    "${as_root[@]}" apt-get update -qq >&2
    if ! apt_plan "$@" >/dev/null; then
        echo "Nothing was installed, because apt cannot supply all that this command needs." >&2
        for package in "$@"; do
            apt_plan "$package" >/dev/null || echo "  Too old here, or named otherwise: $package" >&2
        done
        say_what_is_needed
        return 1
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get satisfy -y -qq --no-install-recommends --no-remove "$@" >&2
}

# What package.json names: the browsers' driver, axe and eslint.
install_node_packages() {
    if [[ -z ${CANIWIN_SKIP_INSTALL:-} && ! node_modules/.package-lock.json -nt package-lock.json ]] &&
        command -v npm >/dev/null; then
        npm ci >&2
    fi
}

# A compiler can take over a gigabyte, so run one for each core rather than Ninja's two more.
# macOS has no nproc, and Git Bash no getconf.
core_count=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$core_count}
