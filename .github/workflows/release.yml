name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  terminal:
    strategy:
      matrix:
        include:
          # musl is linked in, so the program does not need a glibc as new as the runner's.
          - os: ubuntu-24.04
            name: linux-x86_64
            target: x86_64-unknown-linux-musl
            program: decrypt
          - os: macos-26
            name: macos-arm64
            target: aarch64-apple-darwin
            program: decrypt
          - os: windows-2025
            name: windows-x86_64
            target: x86_64-pc-windows-msvc
            program: decrypt.exe
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
        with:
          target: ${{ matrix.target }}
      - name: Link shared puzzles to this repository's site, unless another is set
        run: bash .github/scripts/site-url.sh >> "$GITHUB_ENV"
        env:
          DECRYPT_SITE_URL: ${{ vars.DECRYPT_SITE_URL }}
      - run: cargo test --locked --package decrypt --target ${{ matrix.target }}
      - run: cargo build --locked --release --package decrypt --target ${{ matrix.target }}
      - run: >
          tar -czf decrypt-${{ matrix.name }}.tar.gz LICENSE data/licences
          -C target/${{ matrix.target }}/release ${{ matrix.program }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: decrypt-*.tar.gz

  release:
    needs: terminal
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - name: Ask whether the repository takes issues
        run: bash .github/scripts/repository.sh >> "$GITHUB_ENV"
        env:
          GH_TOKEN: ${{ github.token }}
          DECRYPT_REPO_URL: ${{ vars.DECRYPT_REPO_URL }}
          DECRYPT_REPO_ISSUES: ${{ vars.DECRYPT_REPO_ISSUES }}
      - name: Build the site for a domain's root
        run: cargo xtask build && tar -czf decrypt-site.tar.gz -C dist .
        env:
          DECRYPT_SITE_URL: ${{ vars.DECRYPT_SITE_URL }}
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes decrypt-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
