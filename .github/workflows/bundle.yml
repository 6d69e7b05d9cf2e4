name: Desktop bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, bundle: deadfront, program: dist/deadfront/deadfront.exe }
          - { os: macos-latest, bundle: Deadfront.app, program: dist/Deadfront.app/Contents/MacOS/deadfront }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python packaging/launch.py bundle
      - name: Try the bundle
        run: |
          ${{ matrix.program }} check scenarios --strict
          ${{ matrix.program }} export scenarios -o build/booklet.pdf
          ${{ matrix.program }} playtest scenarios --games 200
      # An artifact keeps neither links nor permissions, and a tar file does.
      - run: tar -czf deadfront-${{ runner.os }}.tar.gz -C dist ${{ matrix.bundle }}
      - uses: actions/upload-artifact@v4
        with:
          name: deadfront-${{ runner.os }}
          path: deadfront-${{ runner.os }}.tar.gz
      - run: python packaging/launch.py test
