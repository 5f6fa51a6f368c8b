import type { Level, Severity } from '../../core/rules/types.js';
import type { Json, JsonObject } from '../../util/json.js';

/** An upstream agent's card as we last accepted it, and what we use of it. */
export interface Pin {
  /** As `pinUrl` writes it. */
  url: string;
  /** Absent when we call them all. */
  skills?: string[];
  range?: string;
  card: JsonObject;
}

export interface UpstreamProblem {
  rule: string;
  severity: Severity;
  /** With `rule` it identifies the problem within its pin. Raw card text. */
  subject: string;
  /** A whole sentence with no full stop. It counts no days, so it reads the same tomorrow. */
  message: string;
  /** The next step, as an order with no full stop. */
  fix: string;
  skill?: string;
  /** A value that shows a schema break. */
  example?: Json;
  sunset?: string;
  replacedBy?: string;
  /** Both texts in full. */
  description?: { pinned: string; live: string };
}

/** A change that does us no harm. */
export interface UpstreamChange {
  rule: string;
  bump: Level;
  subject: string;
  message: string;
}

export interface PinReport {
  url: string;
  /** The agent's name in the pinned card. Raw card text. */
  name?: string;
  status: 'unchanged' | 'changed' | 'unchecked';
  /** Why it is unchecked. */
  error?: string;
  version: { pinned?: string; live?: string };
  problems: UpstreamProblem[];
  changes: UpstreamChange[];
}

export interface WatchReport {
  /** Every pin was checked, and no problem is an error. */
  passed: boolean;
  today: string;
  pins: PinReport[];
}
