#!/bin/sh
# Prints the Python to use, or names whichever of Python and Node is missing or too old.

missing=0

python=
for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if python=$("$name" -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)' 2>/dev/null); then
        break
    fi
done
if [ -z "$python" ]; then
    echo "Python 3.11 or later is needed, and was not found: https://www.python.org/downloads/" >&2
    missing=1
fi

node_is_recent='const [major, minor] = process.versions.node.split(".").map(Number);
process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)'
if ! node -e "$node_is_recent" 2>/dev/null || ! command -v npm >/dev/null 2>&1; then
    echo "Node 20.19 or later, with npm, is needed, and was not found: https://nodejs.org/" >&2
    missing=1
fi

[ "$missing" = 0 ] && echo "$python"
