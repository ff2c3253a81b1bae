name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      # The runner has Chromium and Firefox. It is not root, so the tests cannot install WebKit.
      - run: |
          sudo apt-get -qq update
          sudo apt-get -qq install --no-install-recommends webkit2gtk-driver xvfb xauth dbus-x11 xdotool
      - run: .ci/run
