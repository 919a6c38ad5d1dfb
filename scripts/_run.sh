# Sourced by the other scripts: `run` hands its arguments to _run.py, under a recent Python.
run() {
  for candidate in python3 python python3.14 python3.13 python3.12 python3.11 py; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      exec "$candidate" "$(dirname "$0")/_run.py" "$@"
    fi
  done
  echo "Spades Scorekeeper needs Python 3.11 or newer: https://www.python.org/downloads/" >&2
  exit 1
}
