name: Home Assistant's beta

on:
  schedule:
    - cron: "17 5 * * 5" # A beta comes out on a Wednesday, a week before its release.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  beta:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: script/setup --beta
      - run: .ci/run
