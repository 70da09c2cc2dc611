#!/bin/sh
# Double-click this on macOS to open Tablesetter in your browser.

stay() {
    printf '\nPress Return to close this window. '
    read -r _
    exit 1
}

# The python3 that comes with macOS is too old, so the usual homes of a newer one are tried too.
for python in python3 ${TABLESETTER_PYTHONS-/Library/Frameworks/Python.framework/Versions/3.*/bin/python3 /opt/homebrew/bin/python3 /usr/local/bin/python3}; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        echo "Starting Tablesetter. The first time needs the internet, and takes a minute."
        echo "Keep this window open while you use it."
        "$python" "$(dirname "$0")/run.py" web "$@" && exit
        printf '\nTablesetter has stopped. The lines above say why.\n'
        stay
    fi
done

echo "Tablesetter needs Python 3.11 or later, and this computer does not have it."
echo
echo "1. Get it, free, from https://www.python.org/downloads/"
echo "2. Install it."
echo "3. Double-click this file again."
stay
