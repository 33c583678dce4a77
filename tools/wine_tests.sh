#!/usr/bin/env bash
# Runs the tests on Windows' own Python, under Wine: tools/wine_tests.sh [pytest options]
# It needs Debian's wine and wine64, micromamba, and pip. Set WINE_FOLDER to keep the set-up.
set -euo pipefail
cd "$(dirname "$0")/.."

for program in wine micromamba; do
    command -v "$program" >/dev/null || { echo "$0 needs $program" >&2; exit 2; }
done
folder=${WINE_FOLDER:-$(mktemp -d)}
[ -n "${WINE_FOLDER:-}" ] || trap 'wineserver -k; rm -rf "$folder"' EXIT
export WINEPREFIX="$folder/prefix" WINEDEBUG=-all
python="$folder/python"

if [ ! -e "$folder/ready" ]; then
    micromamba create --quiet --yes --prefix "$python" --platform win-64 -c conda-forge python=3.12
    python3 - >"$folder/libraries.txt" <<'END'
from configparser import ConfigParser

setup = ConfigParser()
setup.read("setup.cfg")
print(setup["options"]["install_requires"], setup["options.extras_require"]["test"])
END
    # Pip leaves out colorama, which only Windows needs.
    python3 -m pip install --quiet --target "$python/Lib/site-packages" --platform win_amd64 \
        --python-version 3.12 --only-binary :all: -r "$folder/libraries.txt" "numpy<2" colorama
    rm -f "$python/DLLs/_wmi.pyd" # Wine 8 crashes in platform.system() otherwise.
    wineboot --init
    wine winecfg -v win10
    touch "$folder/ready"
fi

# The libraries that conda-forge's Python loads, such as SQLite's, are in Library\bin.
# The library that reads workbooks does not load under Wine 8, so their tests are left out.
WINEPATH="Z:$python/Library/bin" wine "$python/python.exe" -m pytest -q -p no:cacheprovider \
    -k "not workbook" "$@" </dev/null 2>&1 | cat
