name: Toolchain
description: Node, and caches for npm and cargo. The runner's own Rust is used.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 22
        cache: npm
    - id: rust
      shell: bash
      run: echo "version=$(rustc --version | cut -d ' ' -f 2)" >> "$GITHUB_OUTPUT"
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cargo/registry/index
          ~/.cargo/registry/cache
          target
          fuzz/target
        key: cargo-${{ runner.os }}-${{ steps.rust.outputs.version }}-${{ hashFiles('Cargo.lock', 'fuzz/Cargo.lock') }}
        restore-keys: cargo-${{ runner.os }}-${{ steps.rust.outputs.version }}-
