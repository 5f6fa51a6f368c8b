// The requests file. Users keep it in their repositories, so every file that a release accepted must go on opening.
import type { UserMessage } from '../wire/types.js';

/** The states in which a task rests. */
export const END_STATES = ['completed', 'input-required', 'auth-required', 'failed', 'rejected', 'canceled'] as const;

export interface SkillRequest extends UserMessage {
  skill: string;
  stream?: boolean;
  state?: (typeof END_STATES)[number];
  skip?: string;
}

const text = (description: string) => ({ type: 'string', pattern: '\\S', description });

/** Published as requests.schema.json. */
export const REQUESTS_SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'agent-card-guard requests',
  description: 'The messages that `agent-card-guard verify --requests` sends to an agent.',
  type: 'object',
  properties: {
    $schema: { type: 'string' },
    requests: {
      type: 'array',
      description: 'Sent in this order, each once. Every skill needs a request or a `skip`.',
      items: {
        type: 'object',
        properties: {
          skill: text('The id of the skill that the request tests. It is not sent.'),
          text: text('A text part.'),
          data: { description: "A data part, which must fit the skill's input schema." },
          metadata: { type: 'object', description: "The message's `metadata`." },
          requestMetadata: { type: 'object', description: 'The `metadata` of the request that carries the message.' },
          stream: { type: 'boolean', default: false, description: 'Whether to ask for the reply as a stream.' },
          state: {
            enum: END_STATES,
            description: 'The state that the task must end in. By default a message or a completed task passes.',
          },
          skip: text('Why nothing is sent.'),
        },
        required: ['skill'],
        additionalProperties: false,
        anyOf: [{ required: ['text'] }, { required: ['data'] }, { required: ['skip'] }],
      },
    },
  },
  required: ['requests'],
  additionalProperties: false,
};
