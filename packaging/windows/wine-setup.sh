#!/bin/sh
# Makes TARGET/python: Windows' Python under Wine, with this checkout installed (editable).
# It needs micromamba, pip, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
#
#   sh packaging/windows/wine-setup.sh TARGET
#   TARGET/python -m pytest
set -eu
mkdir -p "${1:?Give a target folder}"
target=$(cd "$1" && pwd)
packages=$target/py/Lib/site-packages
cd "$(dirname "$0")/../.."

rm -rf "$target/py"
micromamba create -qy -r "$target/mamba" -p "$target/py" --platform win-64 --override-channels -c conda-forge \
  python=3.11
rm -rf "$target/mamba" "$target/py/lib" # Wine could take lib for Lib
python3 -c 'import sys, tomllib
print(*tomllib.load(sys.stdin.buffer)["project"]["optional-dependencies"]["test"], sep="\n")' \
  <pyproject.toml >"$target/test-requirements.txt"
# pip reads markers for the system it runs on, so the last three, which only Windows needs, are named.
python3 -m pip install -qq --no-compile --upgrade --target "$packages" --platform win_amd64 --python-version 3.11 \
  --only-binary=:all: -r packaging/bundle-requirements.txt -r "$target/test-requirements.txt" pip setuptools \
  colorama pefile pywin32-ctypes

cp packaging/windows/wine-run.sh "$target/run"
cat >"$target/python" <<'END'
#!/bin/sh
exec "$(dirname "$0")/run" "$(dirname "$0")/py/python.exe" "$@"
END
chmod +x "$target/run" "$target/python"
"$target/run" winecfg -v win10 # makes the prefix

# What Windows 10 has and Wine 8 lacks: random bytes for Rust, and code pages and colour profiles for Qt.
dll() {
  rm -f "$target/prefix/drive_c/windows/system32/$1"
  x86_64-w64-mingw32-gcc -shared -xc - -o "$target/prefix/drive_c/windows/system32/$1"
}
stubs() { sed 's/.*/void *&(void) { return 0; }/'; }
echo 'int SystemFunction036(void *, int); int ProcessPrng(void *p, int n) { SystemFunction036(p, n); return 1; }' |
  dll bcryptprimitives.dll
x86_64-w64-mingw32-objdump -p "$packages/PySide6/Qt6Core.dll" | grep -ioE '\bucnv_\w+' | stubs | dll icuuc.dll
printf '%s\n' OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile | stubs | dll mscms.dll
# numpy needs Microsoft's C runtime, which conda brought. Here a bundle finds it too, as it would on Windows.
cp --remove-destination "$target/py/ucrtbase.dll" "$target/prefix/drive_c/windows/system32"

"$target/python" -m pip --isolated install -qq --no-index --no-deps --no-build-isolation -e .
"$target/python" -m deadfront --version
