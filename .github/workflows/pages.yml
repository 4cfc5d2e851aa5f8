# Publishes the games. In the repository's settings, set Pages → Source to "GitHub Actions".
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
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup default stable
      # The built page is committed. A stale one must not be published.
      - run: cargo xtask fresh
      # Add `--theme DIR` to publish an edition with your own pictures.
      - run: cargo run --release --locked -- export public
      # Pages takes one tar file, in an artifact of this name.
      - run: tar --directory public --create --file artifact.tar .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: artifact.tar
          retention-days: 1
      - id: deploy
        uses: actions/deploy-pages@v5
