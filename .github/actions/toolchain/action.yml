name: Toolchain
description: Node, a pinned Rust, and caches for npm and cargo.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 22
        cache: npm
    - id: rust
      shell: bash
      env:
        # Warnings fail the tests, so a newer Rust with a new lint would stop every deploy.
        RUST_VERSION: 1.95.0
      run: |
        rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
          --component clippy,rustfmt --target wasm32-unknown-unknown
        echo "RUSTUP_TOOLCHAIN=$RUST_VERSION" >> "$GITHUB_ENV"
        echo "version=$RUST_VERSION" >> "$GITHUB_OUTPUT"
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cargo/registry/index
          ~/.cargo/registry/cache
          target
        key: cargo-${{ runner.os }}-${{ steps.rust.outputs.version }}-${{ hashFiles('Cargo.lock') }}
        restore-keys: cargo-${{ runner.os }}-${{ steps.rust.outputs.version }}-
