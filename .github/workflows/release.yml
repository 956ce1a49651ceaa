# Makes the packages for a tag such as v0.3.0, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      MODWRIGHT_REPOSITORY: ${{ github.repository }} # For the workflows that `modwright init` writes.
    steps:
      - uses: actions/checkout@v4
      - name: Compare the tag with the version
        run: grep -F "project(Modwright VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/package/modwright*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum modwright* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Modwright ${GITHUB_REF_NAME#v}" \
            --notes "See CHANGELOG.md." modwright* SHA256SUMS
