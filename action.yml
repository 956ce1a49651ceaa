name: Modwright
description: Check a mod of Doom, a Build game or Wolfenstein 3D, and review what a pull request does to it

inputs:
  mod:
    description: The mod's folder or archive, if there is no modwright.toml to name it
  base:
    description: The game's data or its stub, then any add-ons, one a line, in place of those in modwright.toml
  working-directory:
    description: The project's folder
    default: .
  tarball:
    description: The path of a Linux tarball of Modwright, to use in place of building one
  artifact:
    description: The name under which a pull request's review is uploaded
    default: modwright-review

runs:
  using: composite
  steps:
    - name: Identify Modwright's sources
      id: sources
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action" key'

    # Restored and saved apart, so that a mod which fails its check still fills the cache.
    - id: cache
      if: inputs.tarball == ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/modwright
        key: ${{ steps.sources.outputs.key }}

    - name: Install Modwright
      shell: bash
      env:
        TARBALL: ${{ inputs.tarball }}
      run: '"$GITHUB_ACTION_PATH/packaging/action" install'

    - if: inputs.tarball == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/modwright
        key: ${{ steps.sources.outputs.key }}

    - name: Review the pull request
      id: review
      if: github.event.pull_request
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        MOD: ${{ inputs.mod }}
        BASE: ${{ inputs.base }}
        SINCE: ${{ github.event.pull_request.base.sha }}
      run: '"$GITHUB_ACTION_PATH/packaging/action" review'

    - if: steps.review.outputs.folder
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.review.outputs.folder }}

    - name: Check the mod
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        MOD: ${{ inputs.mod }}
        BASE: ${{ inputs.base }}
      run: '"$GITHUB_ACTION_PATH/packaging/action" check'
