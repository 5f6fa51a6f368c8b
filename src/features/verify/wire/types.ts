import type { Conceal } from '../../../io/http/conceal.js';
import type { Deadline } from '../../../io/http/get.js';
import type { Json, JsonObject } from '../../../util/json.js';

/** The wire formats. 0.2 has that of 0.3, but for its extended card. */
export type WireFormat = '0.1' | '0.2' | '0.3' | '1.0';

/** Where and how an interface is called. */
export interface WireRoute {
  url: URL;
  generation: WireFormat;
  /** As `major.minor`. Absent when the card declares none. */
  version?: string;
  tenant: string;
  /** The extensions that the card requires. */
  extensions: string[];
}

export interface UserMessage {
  text?: string;
  data?: Json;
  metadata?: JsonObject;
  requestMetadata?: JsonObject;
}

/** A question starts no work on the agent. */
export type Question = 'task' | 'subscribe' | 'push' | 'extended-card';

/** `id` is that of the task that is asked about, or of the message that is sent. */
export type Operation = { id: string } & ({ kind: Question } | { kind: 'send' | 'stream'; message: UserMessage });

export interface AgentCaller {
  deadline: Deadline;
  /** The user's headers for a URL. Undefined for an origin that may not be contacted. */
  headersFor(url: URL): Record<string, string> | undefined;
  /** Whether a URL is reached with no proxy. */
  isDirect(url: URL): boolean;
  conceal: Conceal;
}

export type Meaning =
  | 'result'
  /** The task is unknown, so the operation itself is served. */
  | 'no-task'
  /** The agent says that it does not offer this. */
  | 'off'
  /** Credentials are missing or wrong. */
  | 'refused'
  | 'wrong-version'
  | 'no-method'
  /** An error that says nothing on the question, such as a rate limit. */
  | 'unclear'
  /** An error outside the binding, which a careless check of credentials can cause too. */
  | 'failed'
  /** What answers is no A2A interface of this binding. */
  | 'foreign'
  /** A redirect to an origin that may not be contacted. */
  | 'elsewhere'
  /** No whole answer came within the limits. */
  | 'silent';

export interface Answer {
  meaning: Meaning;
  /** The rest of a sentence about the interface: "answers 404 Not Found". */
  said: string;
  result?: Json;
  /** Of a JSON-RPC error. */
  code?: Json;
  /** The error's own words. Raw text. */
  words?: string;
  /** For an HTTP+JSON error, the generation whose form it has, if only one has that form. */
  form?: WireFormat;
  streamed?: boolean;
  /** A 401, or gRPC's like. Unlike a 403, it cannot mean that the caller may only see tasks of its own. */
  unauthenticated?: boolean;
}

/** Carries one operation, and gives each answer as it arrives. It throws when no whole answer comes. */
export type Wire = (route: WireRoute, operation: Operation, caller: AgentCaller) => AsyncIterable<Answer>;
