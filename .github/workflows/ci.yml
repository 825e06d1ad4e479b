name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    # Debian has all three browsers as plain packages, which `cargo xtask ci` installs.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: |
            . -> target
            . -> target/wasm
      - run: cargo xtask ci
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: screenshots
          path: target/screenshots
          if-no-files-found: ignore

  install:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask ci tests
      - run: cargo xtask install-check
