- id: crossweft
  name: Crossweft
  description: Fails the commit when the two sides of a seam disagree.
  # The committed bundle, so nothing is installed or built. It needs Node 20 or later on the PATH.
  entry: dist/cli.js check
  language: script
  # A deleted file can break a seam too, and pre-commit does not list those.
  always_run: true
  pass_filenames: false
