name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - uses: Swatinem/rust-cache@v2
      - id: pages
        uses: actions/configure-pages@v6
      - run: cargo xtask site target/site --address "$SITE"
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v5
