#!/bin/sh
# Installs Dice Hall in this folder, and prints the entry for a board's menu.
set -eu
cd "$(dirname "$0")"
host=${1:-}
if [ -z "$host" ]; then
    echo "Name your board's software, as in: sh install.sh synchronet" >&2
    echo "MANUAL.TXT lists the others." >&2
    exit 2
fi

if [ ! -x venv/bin/pip ]; then
    for python in python3 python3.14 python3.13 python3.12 python3.11 ""; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
    done
    if [ -z "$python" ] || ! "$python" -m venv venv; then
        echo "Dice Hall needs Python 3.11 or later, with venv (on Debian, python3-venv)." >&2
        exit 2
    fi
fi
echo "Installing Dice Hall and the libraries that it needs..."
venv/bin/pip install --quiet --constraint VERSIONS.TXT dicehall-@VERSION@-py3-none-any.whl

# A config file that exists says where the data is.
if [ -e config.toml ]; then
    exec venv/bin/dicehall sysop setup "$host" --config config.toml
fi
exec venv/bin/dicehall sysop setup "$host" --config config.toml --data data
