name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read
  pages: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      NAME: memory-match-${{ github.ref_name }}-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update && rustup target add "$TARGET"
      - run: cargo xtask ci fresh
      - name: Tell the maker where the site is, if there is one
        run: |
          if site=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "MEMORY_MATCH_SITE=${site%/}/memory-match.html" >> "$GITHUB_ENV"
          fi
        env:
          GH_TOKEN: ${{ github.token }}
      - run: cargo install --locked --path . --target "$TARGET" --root "$NAME" --no-track
      - name: Add the licence, the manual and shell completions
        run: |
          cp -r LICENSE README.md docs "$NAME"
          mkdir "$NAME/completions"
          for shell in bash zsh fish powershell; do
            cargo run --quiet -- completions "$shell" > "$NAME/completions/memory-match.$shell"
          done
      - name: Pack
        run: |
          mkdir archives
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$NAME.zip" "$NAME"
          else
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - if: matrix.target == 'x86_64-unknown-linux-gnu'
        run: '"$NAME/bin/memory-match" maker -o archives/maker.html'
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: archives

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes archives/* dist/memory-match.html
        env:
          GH_TOKEN: ${{ github.token }}
