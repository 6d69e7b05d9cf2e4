#!/bin/sh
# Adds Deadfront to this user's menu, and opens its file types with it. Run it again if you move the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}

mkdir -p "$data/applications" "$data/mime/packages" "$data/icons/hicolor/512x512/apps"
cp "$here/deadfront-types.xml" "$data/mime/packages/"
cp "$here/deadfront.png" "$data/icons/hicolor/512x512/apps/"
{
  grep -v '^Exec=' "$here/deadfront.desktop"
  printf 'Exec="%s/deadfront-editor" %%F\n' "$here"
} >"$data/applications/deadfront.desktop"

if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Deadfront is in your menu."
