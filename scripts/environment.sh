# Sourced by the other scripts: makes .venv hold the project at the locked versions.
root=$(cd "$(dirname "$0")/.." && pwd)
venv="$root/.venv"

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    echo "Dice Hall needs Python 3.11 or later." >&2
    exit 2
}

# Usage: prepare NAME [EXTRAS]. Installs again only when the requirements have changed.
prepare() {
    wanted=$(cat "$root/pyproject.toml" "$root/requirements.lock" | cksum)
    [ "$(cat "$venv/$1.installed" 2>/dev/null)" = "$wanted" ] && return
    echo "Installing Dice Hall in $venv" >&2
    if [ ! -x "$venv/bin/pip" ]; then
        find_python
        "$python" -m venv "$venv" >&2
    fi
    "$venv/bin/pip" install --quiet --constraint "$root/requirements.lock" --editable "$root${2:-}" >&2
    # A board's user may not be able to write bytecode here, and a door starts slowly without it.
    "$venv/bin/python" -m compileall -q "$root/door" "$root/dropfiles" "$root/engine" >&2
    echo "$wanted" >"$venv/$1.installed"
}

# Fills node_modules with the tools that check the page. Fails if it cannot.
prepare_javascript() {
    wanted=$(cksum <"$root/package-lock.json")
    [ "$(cat "$root/node_modules/.installed" 2>/dev/null)" = "$wanted" ] && return
    command -v npm >/dev/null || return
    (cd "$root" && npm ci --no-audit --no-fund --ignore-scripts >&2) || return
    echo "$wanted" >"$root/node_modules/.installed"
}
