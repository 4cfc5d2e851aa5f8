# Pushing a tag such as v1.2.0 makes a release. CHANGELOG.md must have a section of that number.
name: Release

on:
  push:
    tags: ["v[0-9]+.*"]

permissions:
  contents: write

jobs:
  # It stays a draft until every file is there.
  draft:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup default stable
      # It fails if the built page is stale.
      - run: cargo xtask dist
      - run: test "v$(target/debug/lianlian --version | cut -d ' ' -f 2)" = "$GITHUB_REF_NAME"
      - run: for file in *; do sha256sum "$file" > "$file.sha256"; done
        working-directory: dist
      - uses: taiki-e/create-gh-release-action@v1
        with:
          changelog: CHANGELOG.md
          draft: true
          token: ${{ github.token }}
      - run: gh release upload "$GITHUB_REF_NAME" dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  programs:
    needs: draft
    strategy:
      matrix:
        include:
          - { name: windows, target: x86_64-pc-windows-msvc, os: windows-latest }
          - { name: mac-apple, target: aarch64-apple-darwin, os: macos-latest }
          - { name: mac-intel, target: x86_64-apple-darwin, os: macos-latest }
          - { name: linux-intel, target: x86_64-unknown-linux-musl, os: ubuntu-latest }
          - { name: linux-arm, target: aarch64-unknown-linux-musl, os: ubuntu-24.04-arm }
    runs-on: ${{ matrix.os }}
    env:
      CARGO_PROFILE_RELEASE_STRIP: symbols
      # Or it would need Microsoft's runtime library, which not every Windows has.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup default stable
      - run: rustup target add ${{ matrix.target }}
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: lianlian
          target: ${{ matrix.target }}
          archive: lianlian-${{ matrix.name }}
          include: LICENSE,README.md,README.zh.md
          build-tool: cargo
          locked: true
          checksum: sha256
          token: ${{ github.token }}

  publish:
    needs: programs
    runs-on: ubuntu-latest
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
