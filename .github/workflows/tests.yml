# Runs .ci/run. It has never run on GitHub, nor in this container: it only passes actionlint.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run installs Debian's browsers. Ubuntu has Chromium and Firefox only as snaps.
    container:
      image: debian:12
      # --init clears away the kernels that have ended. Browsers need more than the usual 64 MB.
      options: --init --shm-size=2g
    env:
      LANG: C.UTF-8
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # Firefox refuses to run as root in another account's home, which the runner's is.
      - run: HOME=/root .ci/run
