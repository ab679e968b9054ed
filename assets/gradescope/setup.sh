#!/usr/bin/env bash
# Runs once, when Gradescope builds the image. Ubuntu 22.04's own Node.js is too old.
set -euo pipefail
cd "$(dirname "$0")"
[ -f package.json ] || cd source

NODE_VERSION=v20.20.2

install() {
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

javac --release 17 --version >/dev/null 2>&1 || install openjdk-17-jdk-headless

# The sandbox needs this kind of context, which some releases of Node.js 20 to 22 lack.
if ! node -e 'process.exit(require("vm").constants.DONT_CONTEXTIFY ? 0 : 1)' 2>/dev/null; then
  install ca-certificates curl
  [ "$(uname -m)" = aarch64 ] && arch=arm64 || arch=x64
  archive="node-$NODE_VERSION-linux-$arch.tar.gz"
  (
    cd "$(mktemp -d)"
    for file in "$archive" SHASUMS256.txt; do
      curl --fail --location --retry 3 --remote-name "https://nodejs.org/dist/$NODE_VERSION/$file"
    done
    grep " $archive\$" SHASUMS256.txt | sha256sum --check
    tar -xzf "$archive" -C /usr/local --strip-components=1 --no-same-owner
  )
  export PATH="/usr/local/bin:$PATH"
  hash -r
fi

npm install --ignore-scripts --no-audit --no-fund
