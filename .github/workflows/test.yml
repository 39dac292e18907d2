name: Test and release

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: go test -short ./...

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make dist
      - name: Check that the tag is the version
        run: test "$(bin/numbers --version)" = "numbers version ${GITHUB_REF_NAME#v}"
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/numbers-* dist/packages/* dist/answers.db.xz dist/SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
