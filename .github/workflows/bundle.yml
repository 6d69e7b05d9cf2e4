name: Downloads

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Windows, os: windows-latest }
          - { name: macOS-Apple-silicon, os: macos-latest, wheels: macosx_14_0_arm64 }
          - { name: macOS-Intel, os: macos-15-intel, wheels: macosx_12_0_x86_64 }
          # A Linux bundle needs a C library at least as new as that of the system which built it.
          - { name: Linux, os: ubuntu-22.04 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libcups2 libxcb-{cursor0,icccm4,image0,keysyms1,render-util0,shape0} \
            libxkbcommon-x11-0
      - name: Choose wheels for the oldest macOS, not for the runner's
        if: runner.os == 'macOS'
        run: |
          python -m pip download --platform ${{ matrix.wheels }} --only-binary=:all: -d build/wheels \
            -r packaging/bundle-requirements.txt setuptools

      - run: python packaging/launch.py bundle
        env:
          PIP_NO_INDEX: ${{ runner.os == 'macOS' }}
          PIP_FIND_LINKS: build/wheels

      - name: Install the download, and try it
        if: runner.os == 'Windows'
        run: |
          pwsh -Command 'Start-Process (Get-Item dist/*-Setup.exe) /S -Wait'
          sh packaging/try-bundle.sh "$LOCALAPPDATA/Programs/Deadfront/deadfront.exe"
      - name: Open the download, and try it
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg
          sh packaging/try-bundle.sh /Volumes/Deadfront/Deadfront.app/Contents/MacOS/deadfront
      - name: Unpack the download, and try it
        if: runner.os == 'Linux'
        run: |
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          sh packaging/try-bundle.sh "$RUNNER_TEMP/deadfront/deadfront"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/Deadfront-*
          if-no-files-found: error
      - run: python packaging/launch.py test

  release:
    name: Attach the downloads to a draft release
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Deadfront $GITHUB_REF_NAME" Deadfront-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
