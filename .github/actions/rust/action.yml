name: Use the pinned Rust
description: The runner's own Rust changes every six weeks, and with it the lints and the site's size.
inputs:
  target:
    description: The target to compile for, besides the runner's own
    default: wasm32-unknown-unknown
runs:
  using: composite
  steps:
    - shell: bash
      env:
        VERSION: 1.95.0
        TARGET: ${{ inputs.target }}
      run: |
        rustup toolchain install "$VERSION" --no-self-update --profile minimal \
          --component clippy,rustfmt --target "$TARGET"
        echo "RUSTUP_TOOLCHAIN=$VERSION" >> "$GITHUB_ENV"
    - uses: Swatinem/rust-cache@v2
      with:
        key: ${{ inputs.target }}
        cache-directories: ~/.cache/decrypt-tools
