// `features/verify` finds these. They are declared apart from it, since the config may name them.
import { problemRules } from './define.js';

export const contractRules = problemRules({
  'interface-not-answering': {
    level: 'error',
    why: 'An interface does not answer a task lookup in the binding and protocol version that the card gives it, so the clients that choose it fail.',
    fix: 'Serve that binding and version at that URL, or correct the card.',
    example: 'The card lists protocol 0.3, and the agent answers `tasks/get` with "Method not found".',
  },
  'authentication-not-enforced': {
    level: 'error',
    why: 'The card requires credentials, and a task lookup without any is answered. The official SDKs enforce no scheme by themselves. Under `--start` it is a warning, as a gateway may do the check.',
    fix: 'Check credentials in front of every interface, and answer 401 without them.',
    example: 'The card requires a bearer token, and the agent is mounted with `UserBuilder.noAuthentication`.',
  },
  'authentication-undeclared': {
    level: 'error',
    why: 'The agent refuses a caller with no credentials, and the card requires none, so clients send none.',
    fix: 'Declare the scheme in `securitySchemes`, and require it.',
    example: 'A gateway answers 401, and the card has no security requirement.',
  },
  'capability-not-served': {
    level: 'error',
    why: 'The card declares streaming, push notifications or an extended card, and the agent says that it is off.',
    fix: 'Turn it on in the agent, or take it out of the card.',
    example: 'The card has `"extendedAgentCard": true`, and the request handler was given no extended card.',
  },
  'extended-card-public': {
    level: 'error',
    why: 'The extended card is meant for authenticated callers, and the agent gives it to anyone.',
    fix: 'Refuse a request for the extended card that has no credentials.',
    example: 'An anonymous `GetExtendedAgentCard` lists skills that the public card leaves out.',
  },
  'request-missing': {
    level: 'error',
    why: 'The requests file has neither a request nor a `skip` for a skill, so nothing shows that the skill has a handler.',
    fix: 'Add a request for the skill, or a `skip` with the reason.',
    example: 'The card gains the skill `refund`, and the requests file is left as it was.',
  },
  'request-invalid': {
    level: 'error',
    why: "A request is not one that the card allows: its skill is unknown, its data does not fit the skill's input schema, or it streams where the card does not. It is not sent.",
    fix: 'Correct the request, or the card.',
    example: 'The skill `refund` is renamed, and the requests file still names it.',
  },
  'request-failed': {
    level: 'error',
    why: 'A request that the card allows ended in an error, or in another state than the one expected.',
    fix: "Mend the skill's handler, or name the expected `state` in the request.",
    example: 'The handler of `refund` is renamed, so the task ends as `failed`.',
  },
  'output-not-as-declared': {
    level: 'error',
    why: "A skill's reply is in a mode that the card does not list for it, or its data does not fit the output schema.",
    fix: "Make the handler return what the card says, or correct the card's output modes or schema.",
    example: 'The output schema requires `total`, and the reply has `amount`.',
  },
  'snapshot-stale': {
    level: 'error',
    why: 'The started agent serves a card that differs in meaning from the committed one, so the pull request check judges a card that clients do not get.',
    fix: 'Run `verify` with `--update`, and commit the file.',
    example: 'A tool is removed from an agent whose framework generates its card.',
  },
  'snapshot-not-served': {
    level: 'warning',
    why: 'The snapshot has a higher version or a deprecation marker that the served card lacks. The pull request check counts it, but clients cannot see it.',
    fix: 'Set it in the agent too, if its framework has a way.',
    example: 'The snapshot says 2.0.0, and the framework always serves 0.0.1.',
  },
});
