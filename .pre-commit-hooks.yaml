- id: agent-card-guard
  name: Agent cards
  description: Blocks breaking changes to A2A agent cards that lack their version bump or deprecation.
  entry: agent-card-guard check
  language: node
  # A card can change through any file that it is read from, and the guard finds those itself.
  pass_filenames: false
  always_run: true
