# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function uses what the machine has, then tries rustup and cargo, then
# conda-forge, and otherwise says what to install. What it fetches goes into .tools/, which git ignores.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="$PWD/.tools"
WASM=wasm32-unknown-unknown
PATH="$TOOLS/conda/bin:$TOOLS/bindgen/bin:$TOOLS/trunk/bin:$PATH:$TOOLS/firefox/bin:$TOOLS/node/bin:$TOOLS/binaryen/bin:$TOOLS/shellcheck/bin"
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
      echo "Installing $* from conda-forge into .tools/$folder" >&2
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
  conda_install conda rust=1.96.0 "rust-std-$WASM=1.96.0" trunk=0.21.14 binaryen=121 ||
    give_up "Rust for WebAssembly. Install rustup from https://rustup.rs, then run: rustup target add $WASM"
}

# Compiling Trunk takes ten minutes, so a ready build comes first.
need_trunk() {
  has trunk || conda_install trunk trunk=0.21.14 || cargo install trunk --version 0.21.14 --locked --root "$TOOLS/trunk" ||
    give_up "Trunk. Run: cargo install trunk --locked"
}

# The program must be the very version of the crate. Built without the optimiser, it installs sooner.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  has wasm-bindgen && [ "$(wasm-bindgen --version)" = "wasm-bindgen $version" ] && return
  cargo install wasm-bindgen-cli --version "$version" --debug --force --root "$TOOLS/bindgen" ||
    give_up "wasm-bindgen. Run: cargo install wasm-bindgen-cli --version $version"
  hash -r
}

need_site_tools() {
  need_rust
  need_trunk
  need_wasm_bindgen
  # Offline, Trunk uses the tools on PATH. Otherwise it downloads the wasm-opt that is missing.
  if has wasm-opt || conda_install binaryen binaryen=121; then
    export TRUNK_OFFLINE=true
  fi
  cargo fetch --locked --quiet
}

need_node_packages() {
  has npm || conda_install node nodejs=22 || give_up "Node.js 20 or later, from https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts
}

need_chromium() {
  local name
  for name in chromium chromium-browser google-chrome; do
    [ -n "${CHROMIUM:-}" ] || CHROMIUM=$(command -v "$name" || true)
  done
  if [ -z "$CHROMIUM" ] || ! has chromedriver; then
    apt_install chromium chromium-driver fonts-roboto-unhinted ||
      give_up "Chromium and its driver. On Debian run: apt install chromium chromium-driver. Elsewhere put chromedriver on PATH and set CHROMIUM to the browser."
    CHROMIUM=$(command -v chromium)
  fi
  export CHROMIUM
}

need_firefox() {
  { has firefox && has geckodriver; } || conda_install firefox firefox geckodriver ||
    give_up "Firefox and geckodriver on PATH, for example from conda-forge."
}

need_shellcheck() {
  has shellcheck || apt_install shellcheck || conda_install shellcheck shellcheck || give_up "ShellCheck. On Debian run: apt install shellcheck"
}
