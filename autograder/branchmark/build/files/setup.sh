#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Set PYTHON to choose the interpreter.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"
umask 022

usable() {
  "$1" -c 'import sys, ensurepip, venv; sys.exit(sys.version_info < (3, 10))' 2>/dev/null
}

find_python() {
  for candidate in ${PYTHON:+"$PYTHON"} python3 python3.{10,11,12,13}; do
    if usable "$candidate"; then
      echo "$candidate"
      return
    fi
  done
  return 1
}

# The system's python3 is never replaced: Gradescope's own harness uses it.
if ! find_python >/dev/null; then
  if command -v apt-get >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq python3 python3-venv
  elif command -v dnf >/dev/null; then
    dnf install -y python3.11
  fi
fi
if ! python="$(find_python)"; then
  echo "This autograder needs Python 3.10 or newer: choose the Ubuntu 22.04 base image." >&2
  exit 1
fi

# Grading works without libseccomp, but then only Python's own guards refuse sockets.
if [ "$(uname)" = Linux ] && [ "$(id -u)" = 0 ] &&
  ! "$python" -c 'import ctypes; ctypes.CDLL("libseccomp.so.2")' 2>/dev/null; then
  { apt-get update -qq && apt-get install -y -qq libseccomp2; } || dnf install -y libseccomp ||
    echo "Warning: libseccomp could not be installed." >&2
fi

"$python" -I -m venv "$root/venv"
"$root/venv/bin/python" -I -m pip install --quiet --no-cache-dir --disable-pip-version-check \
  --no-deps --requirement "$root/source/requirements.txt"
packages="$("$root/venv/bin/python" -I -c 'import site; print(site.getsitepackages()[0])')"
(cd "$root/source/engine" && pwd) >"$packages/branchmark.pth"
"$root/venv/bin/python" -I -m compileall -q "$root/source/engine"
