# Builds the archives, wheels, npm tarballs and images. On a tag, it attaches them to a draft
# release. It publishes nothing to a package registry.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  linux:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: |
          archive=$(scripts/release.sh)
          ls target/dist/*manylinux_2_17_*.whl
          scripts/install-check.sh "$archive"
      - uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.runner }}
          path: target/dist

  image:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, arch: amd64 }
          - { runner: ubuntu-24.04-arm, arch: arm64 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - run: docker build --tag delx .
      - run: scripts/image-check.sh docker delx
      - run: |
          version=$(docker run --rm delx --version)
          file=delx-${version#delx }-image-${{ matrix.arch }}.tar.gz
          mkdir dist && cd dist
          docker save delx | gzip >"$file"
          sha256sum "$file" >"$file.sha256"
      - uses: actions/upload-artifact@v6
        with:
          name: dist-image-${{ matrix.arch }}
          path: dist

  # macOS and Windows binaries are compiled on their own systems, packaged on Linux, and then
  # installed on their own systems.
  compile:
    strategy:
      matrix:
        include:
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { runner: windows-11-arm, target: aarch64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      MACOSX_DEPLOYMENT_TARGET: "11.0"
      # On Windows the C runtime is linked in, so that users need no redistributable.
      RUSTFLAGS: ${{ matrix.suffix && '-C target-feature=+crt-static' || '' }}
    steps:
      # The binary embeds text files, which must be the same on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - run: cargo build --profile production --locked --package delx --target ${{ matrix.target }}
      - uses: actions/upload-artifact@v6
        with:
          name: binary-${{ matrix.target }}
          path: target/${{ matrix.target }}/production/delx${{ matrix.suffix }}
          if-no-files-found: error

  package:
    needs: compile
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          pattern: binary-*
          path: target/binaries
      - run: for binary in target/binaries/*/*; do scripts/release.sh "$binary"; done
      - uses: actions/upload-artifact@v6
        with:
          name: dist-macos-windows
          path: target/dist

  install:
    needs: package
    strategy:
      matrix:
        include:
          - { runner: macos-15-intel, npm: darwin-x64 }
          - { runner: macos-15, npm: darwin-arm64 }
          - { runner: windows-2025, npm: win32-x64 }
          - { runner: windows-11-arm, npm: win32-arm64 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist-macos-windows
          path: dist
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: |
          python -m pip install --no-index --find-links dist delx
          python -c "import delx"
          delx call quick_operational_recovery incident_summary="HTTP 401"
      - run: |
          npm install --offline --prefix project ./dist/*-npm-${{ matrix.npm }}.tgz
          cd project
          node --input-type=module --eval 'import "delx"'
          node_modules/.bin/delx --version

  release:
    needs: [linux, image, install]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
      - run: cat ./*.sha256 | tee SHA256SUMS | sha256sum --check
      - if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          # The files' names must have the tag's version.
          ls "delx-${GITHUB_REF_NAME#v}-x86_64-unknown-linux-gnu.tar.gz"
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
