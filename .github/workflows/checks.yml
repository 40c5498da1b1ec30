name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # .ci/run installs Debian's browsers, as root.
    container:
      image: node:20-bookworm
      options: --shm-size=1g
    steps:
      - uses: actions/checkout@v4
      # One check installs the package from this clone, which belongs to another user.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
