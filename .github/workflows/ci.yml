name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Install the compiler that checks exported HLSL
        run: sudo apt-get update && sudo apt-get install -y glslang-tools
      - run: .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            display: xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24"
          - os: macos-15
          - os: windows-2025
    name: desktop (${{ matrix.os }})
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run build
      - run: npx install-electron
      - name: Allow Electron's sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      # It fails without the binary, where the electron project would only skip.
      - name: Self-test
        run: ${{ matrix.display }} node dist/cli/formwork.js --self-test
      - name: The electron project
        run: ${{ matrix.display }} npx playwright test --project=electron
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
      - name: Check the installers' configuration
        run: npm run package -- --check
      - name: Make the installers
        if: github.event_name == 'workflow_dispatch'
        run: npm run package
        env:
          FORMWORK_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      - if: github.event_name == 'workflow_dispatch'
        uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.os }}
          path: packaging/installers/formwork-*
          if-no-files-found: error
