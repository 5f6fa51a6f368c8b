name: Agent card guard, verify
description: Tests a running A2A agent against its card, and starts no work on it unless you wrote the request
branding:
  icon: shield
  color: blue

inputs:
  url:
    description: Where the agent is mounted. With start, only for an agent with a fixed port.
  start:
    description: A shell command that starts the agent on $PORT. All that it starts ends with the step.
  card:
    description: The committed card. With start, any difference from the served one fails.
  requests:
    description: A file of messages to test the skills with. Without it, no message is sent.
  headers:
    description: 'Request headers as "Name: value", one a line. Their values are masked.'
  allow-origin:
    description: Other origins that may be contacted, one a line. They get no headers.
  invoke-path:
    description: Where a capability list takes requests. By default invoke, beside the card.
  jwks:
    description: A file of public keys, one of which must have signed the served card.
  timeout:
    description: The seconds for the card, for the checks (by default 10 each), and for each request (60).
  start-timeout:
    description: The seconds for the agent to start. By default timeout, or 60.
  config:
    description: A config file to take as it is, in place of .github/agent-card-guard.json.
  working-directory:
    description: The folder that start runs in, and that files are named from.

outputs:
  passed:
    description: Whether the agent passed.
  report:
    description: The path of the report, as JSON.

runs:
  using: node24
  main: ../dist/action/verify.js
