#!/bin/sh
# Runs each command of a bundle, from the checkout's folder. The arguments are how to start its `deadfront`.
set -eux
mkdir -p build/tried
"$@" rules >/dev/null
"$@" check scenarios --strict
"$@" convert tests/official_style/mill-bridge.m44 -o build/tried/zombies.z44 --force
for format in pdf png svg; do
  "$@" export scenarios -o "build/tried/$format" --format "$format" --force
done
"$@" export scenarios -o build/tried/booklet.pdf --force
"$@" playtest scenarios --games 200
