# Lints a mod and screenshots its maps on every push and pull request.
# Copy it to .github/workflows/ and follow docs/ci.md.
name: Check the mod

on:
  push:
  pull_request:
  workflow_dispatch:
    inputs:
      modwright:
        description: Modwright's Linux tarball, as a URL or a path in this repository
        required: false

permissions:
  contents: read

env:
  MODWRIGHT: ${{ inputs.modwright || vars.MODWRIGHT }}
  MOD: mod # The mod's folder or archive.
  ACCEPTED_SHOTS: shots # If this folder exists, a screenshot that differs fails the run.

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4

      - name: Install Modwright
        id: install
        run: |
          tarball=${MODWRIGHT:?set this repository variable to the URL or path of the Linux tarball}
          if [[ ! -f $tarball ]]; then
            tarball=$RUNNER_TEMP/modwright.tar.gz
            curl --fail --silent --show-error --location --output "$tarball" "$MODWRIGHT"
          fi
          mkdir "$RUNNER_TEMP/modwright"
          tar -xf "$tarball" -C "$RUNNER_TEMP/modwright" --strip-components 1
          echo "$RUNNER_TEMP/modwright/bin" >>"$GITHUB_PATH"

      - name: Lint the maps
        run: mapcheck "$MOD" --strict --format github --report report/maps.html

      - name: Take screenshots
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: |
          job=(shoot)
          if [[ -d $ACCEPTED_SHOTS ]]; then
            job=(check --against "$ACCEPTED_SHOTS")
          fi
          render-verify "${job[@]}" "$MOD" --auto 4 --format github -o report/shots --report report/shots.html

      - name: Upload the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: modwright-report
          path: report
