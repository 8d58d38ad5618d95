name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  DECRYPT_SITE_URL: ${{ vars.DECRYPT_SITE_URL }}

jobs:
  terminal:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, program: decrypt }
          - { os: macos-latest, name: macos-arm64, program: decrypt }
          - { os: windows-latest, name: windows-x86_64, program: decrypt.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - name: Link shared puzzles to this repository's site, unless another is set
        if: env.DECRYPT_SITE_URL == ''
        run: |
          host="$GITHUB_REPOSITORY_OWNER.github.io"
          path="${GITHUB_REPOSITORY#*/}"
          echo "DECRYPT_SITE_URL=https://$host/${path#"$host"}" >> "$GITHUB_ENV"
      - run: cargo test --locked --package decrypt
      - run: cargo build --locked --release --package decrypt
      - run: tar -czf decrypt-${{ matrix.name }}.tar.gz LICENSE data/licences -C target/release ${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: decrypt-*.tar.gz

  release:
    needs: terminal
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - name: Build the site for a domain's root
        run: cargo xtask build && tar -czf decrypt-site.tar.gz -C dist .
        env:
          DECRYPT_REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes decrypt-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
