#!/usr/bin/env bash
# Builds dist/dotbook-VERSION-TARGET.tar.gz, and tries it out away from the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked --package dotbook --bin dotbook
program=${CARGO_TARGET_DIR:-target}/release/dotbook
name=dotbook-$("$program" --version | cut -d' ' -f2)-$(rustc --print host-tuple)
archive=$PWD/dist/$name.tar.gz
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir -p dist "$work/packed/$name/completions"
cp -R "$program" README.md LICENSE* docs "$work/packed/$name"
for shell in bash zsh fish; do
  "$program" completions "$shell" >"$work/packed/$name/completions/dotbook.$shell"
done
tar -czf "$archive" -C "$work/packed" "$name"

cd "$work"
tar -xzf "$archive"
"$name/dotbook" init trial
"$name/dotbook" build trial
test -s trial/book/index.html
echo "$archive"
