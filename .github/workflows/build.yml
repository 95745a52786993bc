name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable && rustup default stable
      - run: cargo test --locked

  pocket:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable && rustup default stable
      - run: .ci/pocket site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: [test, pocket]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  program:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { system: ubuntu-latest, target: x86_64-unknown-linux-musl, name: linux }
          - { system: windows-latest, target: x86_64-pc-windows-msvc, name: windows }
          - { system: macos-latest, target: aarch64-apple-darwin, name: macos }
          - { system: macos-latest, target: x86_64-apple-darwin, name: macos-intel }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      ARCHIVE: whist-${{ github.ref_name }}-${{ matrix.name }}
      # So that it needs no Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable && rustup default stable && rustup target add "$TARGET"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack the program with its manual
        run: |
          mkdir packed "$ARCHIVE"
          cp -r README.md docs examples "$ARCHIVE"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/whist.exe" "$ARCHIVE"
            7z a "packed/$ARCHIVE.zip" "$ARCHIVE"
          else
            cp "target/$TARGET/release/whist" "$ARCHIVE"
            tar -czf "packed/$ARCHIVE.tar.gz" "$ARCHIVE"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: packed/*
          if-no-files-found: error

  release:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: "{linux,windows,macos,macos-intel}"
          merge-multiple: true
      - name: Make a draft of the release, for somebody to try and publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" whist-* --repo "$GITHUB_REPOSITORY" --draft --notes ""
