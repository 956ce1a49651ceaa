# A mod is checked whole, since a change to one file can break another.
- id: modwright
  name: modwright check
  description: Check the mod that modwright.toml describes. Needs modwright on the PATH.
  entry: modwright check
  language: system
  pass_filenames: false
  always_run: true
