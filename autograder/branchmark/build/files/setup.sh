#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Set PYTHON to an interpreter to try first.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"
umask 022
# The version that course.toml chooses, if it does.
chosen="$(cat "$root/source/python.txt" 2>/dev/null || true)"
wheels="$root/source/wheels"
# A zip that carries its wheels carries pip's too, so Ubuntu needs no python3-venv from apt.
pips=("$wheels"/pip-*.whl)
if [ -f "${pips[0]}" ]; then
  pip=("${pips[0]}/pip") needs=venv venv=(-m venv --without-pip)
else
  pip=(-m pip) needs="venv, ensurepip" venv=(-m venv)
fi

# Whether $1 can make an environment, and is version $2 if that is given.
usable() {
  "$1" -c "import sys, $needs"'
version = sys.version_info[:2]
sys.exit(version < (3, 10) or sys.argv[1] not in ("", "%d.%d" % version))' "$2" 2>/dev/null
}

find_python() {
  for candidate in ${PYTHON:+"$PYTHON"} python3 python3.{10,11,12,13,14}; do
    if usable "$candidate" "$1"; then
      echo "$candidate"
      return
    fi
  done
  return 1
}

# Installs the pins $2 in the environment $1. The rest are options for pip.
install_pins() {
  "$1/bin/python" -I "${pip[@]}" install --quiet --no-cache-dir --disable-pip-version-check \
    --no-deps --requirement "$root/source/$2" "${@:3}"
}

# A base image offers one or two versions. uv fetches any, and checks it against a digest.
fetch_python() {
  "$1" -I "${venv[@]}" "$root/installer" && install_pins "$root/installer" installer.txt &&
    "$root/installer/bin/uv" python install "$chosen" --install-dir "$root/python" \
      --no-bin --no-cache --no-config --quiet
}

# The system's python3 is never replaced: Gradescope's own harness uses it.
if ! find_python "" >/dev/null; then
  if command -v apt-get >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq python3 python3-venv
  elif command -v dnf >/dev/null; then
    dnf install -y python3.11
  fi
fi
if ! any="$(find_python "")"; then
  echo "This autograder needs Python 3.10 or newer: choose the Ubuntu 22.04 base image." >&2
  exit 1
fi
if ! python="$(find_python "$chosen")"; then
  fetch_python "$any" || true
  rm -rf "$root/installer"
  fetched=("$root"/python/cpython-"$chosen".*/bin/python3)
  python="${fetched[0]}"
  if ! usable "$python" "$chosen"; then
    echo "course.toml chooses Python $chosen, which is not here and could not be fetched." >&2
    exit 1
  fi
  # A worker may not write, so it would compile each module that it imports, every time.
  "$python" -I -m compileall -q -x '/(test|idlelib|site-packages)/' \
    "$(dirname "$python")/../lib/python$chosen" >/dev/null || true
fi

# Grading works without libseccomp, but then only Python's own guards refuse sockets.
if [ "$(uname)" = Linux ] && [ "$(id -u)" = 0 ] &&
  ! "$python" -c 'import ctypes; ctypes.CDLL("libseccomp.so.2")' 2>/dev/null; then
  { apt-get update -qq && apt-get install -y -qq libseccomp2; } || dnf install -y libseccomp ||
    echo "Warning: libseccomp could not be installed." >&2
fi

"$python" -I "${venv[@]}" "$root/venv"
if [ ! -d "$wheels" ]; then
  install_pins "$root/venv" requirements.txt
elif ! install_pins "$root/venv" requirements.txt --isolated --no-index --find-links "$wheels"; then
  echo "The zip's wheels are for Linux on x86-64, and do not fit here. Trying the package index." >&2
  install_pins "$root/venv" requirements.txt --find-links "$wheels"
fi
packages="$("$root/venv/bin/python" -I -c 'import site; print(site.getsitepackages()[0])')"
(cd "$root/source/engine" && pwd) >"$packages/branchmark.pth"
"$root/venv/bin/python" -I -m compileall -q "$root/source/engine"
echo "Submissions will run on $("$root/venv/bin/python" --version)."
