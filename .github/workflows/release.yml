name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup update stable
      - run: npm run release:macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: release/morabaraba-server-macos

  downloads:
    needs: macos
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    timeout-minutes: 120
    env:
      # Firefox and Wine refuse a home folder that is another user's.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/download-artifact@v4
        with:
          name: macos
          path: target/macos
      - run: git config --global safe.directory "$PWD"
      - run: cargo install --locked geckodriver
      - run: npm run check:release -- target/macos/morabaraba-server-macos
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: release

  publish:
    needs: [check, downloads]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: release
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
