# Checks a mod and screenshots its maps on every push and pull request. `modwright init --github`
# writes a workflow without the screenshots. See docs/ci.md.
name: Check the mod

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  MOD: mod # The mod's folder or archive.
  ACCEPTED_SHOTS: shots # If this folder exists, a screenshot that differs fails the run.

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4

      - uses: YOUR_ACCOUNT/modwright@main
        with:
          mod: ${{ env.MOD }}

      - name: Take screenshots
        if: ${{ !cancelled() }}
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
