# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function uses what the machine has, then tries to install it, and otherwise
# says what to do. What it fetches goes into the user's cache, a folder for each version, which every clone shares.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/corner-2048"
WASM=wasm32-unknown-unknown
RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
NODE=22
# The oldest that the README promises.
FIREFOX=115
YEW_FMT=0.6.3
BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

# The first group stands in for versions of the machine's that will not do. The second only fills gaps.
PATH="$TOOLS/wasm-bindgen-$BINDGEN/bin:$TOOLS/binaryen-$BINARYEN/bin:$TOOLS/trunk-$TRUNK/bin:$PATH"
PATH="$TOOLS/firefox-$FIREFOX/bin:$TOOLS/yew-fmt-$YEW_FMT/bin:$PATH"
PATH="$PATH:$TOOLS/node-$NODE/bin:$TOOLS/shellcheck/bin:$TOOLS/python-linters/bin"
export PATH

has() { command -v "$1" >/dev/null 2>&1; }

give_up() {
  echo "Cannot go on without $1" >&2
  exit 1
}

# conda_install FOLDER PACKAGE...
conda_install() {
  local folder=$1 manager
  shift
  for manager in micromamba mamba conda; do
    if has "$manager"; then
      echo "Installing $* from conda-forge into $TOOLS/$folder" >&2
      "$manager" create --yes --quiet --prefix "$TOOLS/$folder" --channel conda-forge "$@" >&2 || return 1
      hash -r
      return 0
    fi
  done
  return 1
}

# Only as root, as in a container: these scripts never ask for a password.
apt_install() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  echo "Installing $* with apt" >&2
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() { has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; }

need_rust() {
  has_wasm_target && return
  has rustup && rustup target add "$WASM" 2>/dev/null && has_wasm_target && return
  PATH="$TOOLS/rust-$RUST/bin:$PATH"
  has_wasm_target || conda_install "rust-$RUST" "rust=$RUST" "rust-std-$WASM=$RUST" ||
    give_up "Rust for WebAssembly. Install rustup from https://rustup.rs, then run: rustup target add $WASM"
}

# binstall CRATE VERSION FOLDER: its makers' own build, where cargo-binstall is there to fetch it.
binstall() {
  has cargo-binstall && cargo binstall --no-confirm --strategies crate-meta-data --root "$TOOLS/$3" "$1@$2"
}

# The libdeflate that Trunk locks names a processor feature that GCC 16 dropped (trunk-rs/trunk issue 1080).
# These switches of libdeflate's leave that code out.
compile_trunk() {
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
    cargo install trunk --version "$TRUNK" --locked --root "$TOOLS/trunk-$TRUNK"
}

# Compiling Trunk takes ten minutes, so a ready build comes first.
need_trunk() {
  has trunk || conda_install "trunk-$TRUNK" "trunk=$TRUNK" || binstall trunk "$TRUNK" "trunk-$TRUNK" || compile_trunk ||
    give_up "Trunk, which did not compile. Put a ready build on PATH: https://github.com/trunk-rs/trunk/releases/tag/v$TRUNK"
}

# The program must be the very version of the crate. Built without the optimiser or debug data, it installs sooner.
need_wasm_bindgen() {
  local folder="wasm-bindgen-$BINDGEN"
  has wasm-bindgen && [ "$(wasm-bindgen --version | cut -d ' ' -f 2)" = "$BINDGEN" ] && return
  binstall wasm-bindgen-cli "$BINDGEN" "$folder" ||
    CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$BINDGEN" --debug --force --root "$TOOLS/$folder" ||
    give_up "wasm-bindgen, which did not compile. Put a ready build on PATH: https://github.com/wasm-bindgen/wasm-bindgen/releases/tag/$BINDGEN"
  hash -r
}

# Debian 12 and Ubuntu 24.04 ship version 108, which breaks the build.
has_recent_wasm_opt() { has wasm-opt && [ "$(wasm-opt --version | cut -d ' ' -f 3)" -ge "$BINARYEN" ]; }

# Without it the site is set in the system's font.
want_typeface() {
  [ -d node_modules/subset-font ] || { has npm && npm ci --omit=dev --ignore-scripts >&2; } ||
    echo "Building without the typeface, which needs npm." >&2
}

need_site_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
  # Offline, Trunk uses the tools on PATH. Told a version that is not there, it downloads that one.
  if has_recent_wasm_opt || conda_install "binaryen-$BINARYEN" "binaryen=$BINARYEN"; then
    export TRUNK_OFFLINE=true
  else
    export TRUNK_TOOLS_WASM_OPT="version_$BINARYEN"
  fi
  cargo fetch --locked --quiet
  want_typeface
}

need_node_packages() {
  has npm || conda_install "node-$NODE" "nodejs=$NODE" || give_up "Node.js 20 or later, from https://nodejs.org"
  { [ -d node_modules/@playwright ] && [ node_modules/.package-lock.json -nt package-lock.json ]; } || npm ci --ignore-scripts
}

need_chromium() {
  local name
  for name in chromium chromium-browser google-chrome; do
    [ -n "${CHROMIUM:-}" ] || CHROMIUM=$(command -v "$name" || true)
  done
  if [ -z "$CHROMIUM" ] || ! has chromedriver; then
    apt_install chromium chromium-driver fonts-roboto-unhinted fonts-dejavu-core ||
      give_up "Chromium and its driver. On Debian run: apt install chromium chromium-driver. Elsewhere put chromedriver on PATH and set CHROMIUM to the browser."
    CHROMIUM=$(command -v chromium)
  fi
  export CHROMIUM
}

# The headless shell is Chromium without its windows and menus, which every test's fresh profile would otherwise start.
need_chromium_for_tests() {
  local chosen=${CHROMIUM:-}
  need_chromium
  if [ -z "$chosen" ] && { has chromium-headless-shell || apt_install chromium-headless-shell; }; then
    CHROMIUM=$(command -v chromium-headless-shell)
  fi
}

need_firefox() {
  [ -d "$TOOLS/firefox-$FIREFOX" ] || conda_install "firefox-$FIREFOX" "firefox=$FIREFOX" "geckodriver=0.36" ||
    { has firefox && has geckodriver; } ||
    give_up "Firefox and geckodriver on PATH, for example from conda-forge."
  firefox --version >/dev/null 2>&1 || apt_install libdbus-glib-1-2 ||
    give_up "the library that Firefox $FIREFOX needs. On Debian run: apt install libdbus-glib-1-2"
}

# Only Linux has this driver, so the tests go on without it.
want_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth ||
    echo "The WebKit test will be skipped. On Debian run: apt install webkit2gtk-driver xvfb xauth" >&2
}

need_shellcheck() {
  has shellcheck || apt_install shellcheck || conda_install shellcheck shellcheck || give_up "ShellCheck. On Debian run: apt install shellcheck"
}

need_python_linters() {
  { has ruff && has mypy; } || conda_install python-linters ruff mypy ||
    { python3 -m venv "$TOOLS/python-linters" && "$TOOLS/python-linters/bin/pip" install --quiet ruff mypy; } ||
    give_up "Ruff and mypy. Try: pip install ruff mypy"
}

need_yew_fmt() {
  has yew-fmt || CARGO_PROFILE_DEV_DEBUG=false cargo install yew-fmt --version "$YEW_FMT" --locked --debug --root "$TOOLS/yew-fmt-$YEW_FMT" ||
    give_up "yew-fmt, which did not compile. Try: cargo install yew-fmt"
}

# rustfmt with its defaults, and yew-fmt for the page's markup. Only this flavour of it reads Yew's `for` loops.
format_rust() {
  need_yew_fmt
  cargo fmt --package corner --package corner-coach --package corner-packager \
    --package corner-screenshot --package corner-screenshot-worker -- "$@"
  yew-fmt --edition 2024 --config 'yew.html_flavor="Ext"' "$@" components/src/main.rs
}
