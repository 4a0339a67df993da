#!/usr/bin/env bash
set -euo pipefail
umask 022 # student code runs as another user, and must be able to read the libraries
root="${AUTOGRADER_ROOT:-/autograder}"

if ! python3 -c 'import ensurepip' 2>/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y python3 python3-venv
fi
# Gradescope's own harness uses the system's Python, so that is left as it is.
python3 -m venv "$root/venv"
"$root/venv/bin/python" -m pip install "$root/source/{{ wheel }}"{{ " " ~ libraries if libraries }}
