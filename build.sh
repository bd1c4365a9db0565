#!/usr/bin/env bash
# The one entry for set-up, build, play, test and bench. It installs whatever is missing.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'END'
./build.sh                      write the site to dist/, and the game in one file to dist/lucie.html
./build.sh play                 build, serve on this computer and open the game (PORT sets the port)
./build.sh test [pytest args]   lint, types and all tests; --all-browsers adds Firefox and WebKit
./build.sh quick [pytest args]  lint and types of the Python, and the engine's quick tests
./build.sh bench [parts]        the benchmarks; --against COMMIT measures that one in turns
./build.sh deals [games]        make and check the proved deals and the ladders; --help has the options
./build.sh proofread LANGUAGE   print a translation with real cards and numbers, and its faults
./build.sh format               format the code, and renew what is generated from the catalogue and the protocol

LUCIE_URL, such as https://example.org/lucie/, is where the site will be published. With it the
build adds a sitemap, link previews and the links between languages that search engines read.
END
}

fail() {
  echo "build.sh: $*" >&2
  exit 2
}

has() { command -v "$1" >/dev/null 2>&1; }

# Each install keeps a copy of its lock file, and is repeated when that has changed.
setup_node() {
  has node && has npm || fail "Node 20 or later is needed, with npm."
  node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ||
    fail "Node 20 or later is needed, and this is $(node --version)."
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --ignore-scripts
    cp package-lock.json node_modules/.installed
  fi
}

find_python() {
  for python in ${PYTHON:-} python3 python3.14 python3.13 python3.12 python3.11; do
    if has "$python" && "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      return
    fi
  done
  fail "Python 3.11 or later is needed. Set PYTHON if it is not on the PATH."
}

setup_python() {
  cmp -s requirements.lock .venv/.installed && return
  find_python
  "$python" -m venv --clear .venv || { debian_install python3-venv && "$python" -m venv --clear .venv; } ||
    fail "Python cannot make a virtual environment. On Debian or Ubuntu, install python3-venv."
  .venv/bin/python -m pip install --quiet --require-hashes -r requirements.lock
  cp requirements.lock .venv/.installed
}

debian_install() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

find_chromium() {
  for name in chromium chromium-browser google-chrome google-chrome-stable; do
    # Ubuntu's package is a stub that only asks for a snap.
    if has "$name" && "$name" --version >/dev/null 2>&1; then
      LUCIE_CHROMIUM=$(command -v "$name")
      export LUCIE_CHROMIUM
      return
    fi
  done
  return 1
}

setup_chromium() {
  [ -n "${LUCIE_CHROMIUM:-}" ] || find_chromium || { debian_install chromium && find_chromium; } ||
    .venv/bin/python -m playwright install chromium
}

setup_all() {
  setup_node
  setup_python
  setup_chromium
}

# Runs the commands side by side, and fails if any of them does.
together() {
  local step job jobs=() status=0
  for step in "$@"; do
    $step &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job" || status=1; done
  return $status
}

lint_python() {
  .venv/bin/ruff check .
  .venv/bin/ruff format --check .
  .venv/bin/mypy
}

lint() {
  lint_python
  node tools/catalogue.js --check
  node_modules/.bin/prettier --check .
  node_modules/.bin/eslint .
  for project in js js/worker tools; do node_modules/.bin/tsc --project "$project"; done
}

# Browser tests wait for frames and fingers, so one worker more than the cores keeps those busy.
run_tests() {
  unset PYTHONDONTWRITEBYTECODE # or each process compiles the engine anew
  local workers=$(($(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN) + 1))
  .venv/bin/python -m pytest --numprocesses "$workers" --maxprocesses 6 --dist worksteal "$@"
}

command=${1:-build}
[ $# -eq 0 ] || shift
case $command in
  build)
    setup_node
    node tools/build.js
    ;;
  play)
    setup_node
    node tools/build.js
    exec node tools/serve.js
    ;;
  test)
    setup_all
    has chromium-headless-shell || debian_install chromium-headless-shell || true
    has fc-solve || debian_install freecell-solver-bin || true
    case " $* " in *" --all-browsers "*)
      { has firefox-esr || has firefox; } && has WebKitWebDriver && has Xvfb ||
        debian_install firefox-esr webkit2gtk-driver xvfb ||
        fail "--all-browsers needs Debian's firefox-esr, webkit2gtk-driver and xvfb."
      ;;
    esac
    together "node tools/build.js" lint
    run_tests "$@"
    ;;
  quick)
    setup_node
    setup_python
    lint_python
    run_tests --quick --override-ini testpaths=tests/engine "$@"
    ;;
  bench)
    setup_all
    node tools/build.js
    PYTHONPATH=py:tests:tools .venv/bin/python -m bench "$@"
    ;;
  deals)
    setup_python
    PYTHONPATH=py:tools exec .venv/bin/python -m deals "$@"
    ;;
  proofread)
    setup_node
    setup_python
    PYTHONPATH=py exec .venv/bin/python tools/proofread.py "$@"
    ;;
  format)
    setup_node
    setup_python
    node tools/catalogue.js
    PYTHONPATH=py .venv/bin/python tools/protocol.py
    .venv/bin/ruff format .
    npx --no -- prettier --write --log-level warn .
    ;;
  help | -h | --help) usage ;;
  *)
    usage >&2
    fail "there is no command \"$command\"."
    ;;
esac
