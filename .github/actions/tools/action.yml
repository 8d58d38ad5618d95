name: Keep the tools
description: Caches the programs that cargo xtask installs, which take minutes to compile.
runs:
  using: composite
  steps:
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/decrypt-tools
          ~/.cache/trunk
        key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'xtask/src/tools/**') }}
        restore-keys: tools-${{ runner.os }}-
