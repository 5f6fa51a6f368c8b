import type { CodeLanguage, Origin, Position, UnreadPart } from '../../core/card/source-map.js';
import type { JsonObject } from '../../util/json.js';

/** The files of one revision, by their paths from the repository's top, with `/`. */
export interface CodeFiles {
  has(path: string): boolean;
  /** Every file below a folder, at any depth. */
  under(folder: string): string[];
  /** Every file whose path is `suffix`, or ends with a slash and `suffix`. */
  endingWith(suffix: string): string[];
  /** The text as saved, with its BOM and CRLF. Reads that are asked for together are fetched together. */
  read(path: string): Promise<string | undefined>;
  /** The source files that hold any of these words. It searches the whole repository, so it is asked seldom. */
  search(words: string[]): Promise<string[]>;
}

export interface CodeCard {
  path: string;
  line: number;
  language: CodeLanguage;
  /** In A2A's JSON spelling, less what is unread. A skill that is unread as a whole keeps its place, as `{}`. */
  document: JsonObject;
  /** By JSON pointer. A pointer that is not here takes its nearest ancestor's. */
  origins: Map<string, Origin>;
  unread: UnreadPart[];
  /** Every file that the card's values were read from, its own included. */
  inputs: string[];
  /** Why it is taken for no card of this project. It still is one if it was in the base. */
  doubt?: string;
}

export interface UnguardedAgent {
  path: string;
  line: number;
  reason: string;
}

export interface CodeReading {
  cards: CodeCard[];
  unguarded: UnguardedAgent[];
  /** JSON and YAML files that the code loads as its whole card. Those files are the cards. */
  cardFiles: string[];
  /** Syntax errors that hide a card, or something that a card is read from. */
  syntaxErrors: (Position & { card: string })[];
  skipped: { path: string; reason: string }[];
}
