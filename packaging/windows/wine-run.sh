#!/bin/bash
# Runs a Windows program. wine-setup.sh copies this to TARGET/run, beside the Wine prefix that it uses.
# The editor needs DISPLAY. Wine hides variables named QT_*: to set QT_X, set WINEQT_X.
here=$(cd "$(dirname "$0")" && pwd)
export WINEPREFIX=$here/prefix WINEDEBUG=-all LANG=C.UTF-8 CUPS_SERVER=$here/no-print-server
# No Mono, Gecko, menu entries or crash dialog; and the libraries that wine-setup.sh put in Wine's place.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase,mscms=n,b"
export WINEPATH=Z:$here/py/Library/bin # where PyInstaller finds conda's libraries
unset XDG_CACHE_HOME
# Started first, or Wine's services would hold the pipes open.
mkdir -p "$WINEPREFIX"
wineserver -p60 </dev/null >/dev/null 2>&1 && wineboot </dev/null >/dev/null 2>&1
# Under Wine 8, Python will not start with a plain file for a standard stream.
set -o pipefail
{ wine "$@" </dev/null 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat
