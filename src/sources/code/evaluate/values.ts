// What an expression evaluates to.
import type { ClassForm, FunctionForm, Primitive } from '../syntax/form.js';
import type { Site, SourceFile } from '../syntax/source-file.js';
import type { Cell, Fork } from './heap.js';

/** Something that is not loaded yet. It is loaded if a card turns out to depend on it, and the file is evaluated again. */
export interface Need {
  kind: 'need';
  key: string;
  load(): Promise<void>;
}

export type UnknownCause = Need | { kind: 'syntax'; at: Site } | { kind: 'parameter' };

export interface ScalarValue {
  kind: 'scalar';
  value: Primitive;
  at: Site;
  /** `at` is exactly a literal of this value. */
  isLiteral?: boolean;
  /** Set when `value` rests on the default of a setting: what it is if that default is not trusted. */
  runtime?: UnknownValue;
  /** The file whose whole text this is. */
  contentOf?: SourceFile;
}

export interface UnknownValue {
  kind: 'unknown';
  expression: string;
  at: Site;
  causes: readonly UnknownCause[];
  /** It is text, made of these. */
  pieces?: (string | UnknownValue)[];
  /** It is one of these. */
  options?: CodeValue[];
  /** The dotted name of something from outside the repository, or not loaded yet. */
  external?: string;
  /** It is a member of another unknown value. */
  memberOf?: { owner: UnknownValue; key: string };
  /** Members that are known all the same. */
  members?: Map<string, CodeValue>;
  /** It is a function with some of its arguments given. */
  partial?: { callee: CodeValue; args: CallArguments };
  /** Its declared type. */
  type?: () => CodeValue;
  /** It comes from a call that was not followed, at the end of a chain of so many. */
  calls?: number;
  /** It is a setting with no default so far. */
  isSetting?: boolean;
  /** It is a variable that starts empty and is set later. */
  isUnset?: boolean;
}

export interface ListItem {
  value: CodeValue;
  /** The condition under which it is there. */
  maybe?: UnknownValue | undefined;
  /** It stands for any number of items. */
  many?: boolean | undefined;
}

export interface ListValue {
  kind: 'list';
  content: Cell<ListItem[]>;
  at: Site;
  /** The items of the literal at `at`. */
  written?: ListItem[];
  isTuple?: boolean;
  /** The lists that it is one of, with their items at the time. */
  sources?: [ListValue, ListItem[]][];
  /** An SDK gave it, empty, when the field was first used. */
  isImplied?: boolean;
  /** What it was handed to, which may have changed it. */
  causes: UnknownCause[];
}

/** `declared` is with the type of a card, and `named` is with a card's name. */
export type CardUse = 'served' | 'extended' | 'client' | 'declared' | 'named';

export interface ObjectValue {
  kind: 'object';
  fields: Map<string, Cell<CodeValue | undefined>>;
  /** Set when it may have other fields than these. */
  rest: Cell<CodeValue | undefined>;
  at: Site;
  /** The name of its class. It is empty when the source leaves that out, and absent for a plain object. */
  type?: string | undefined;
  class?: ClassValue | undefined;
  /** The dotted name of its class, if that is from outside the repository. */
  external?: string | undefined;
  /** What it is a copy of. */
  original?: ObjectValue | undefined;
  isBuilder?: boolean;
  isBuilt?: boolean;
  isPointer?: boolean;
  isImplied?: boolean;
  /** Its function makes it only under a condition. */
  isConditional?: boolean;
  /** It stands for an object whose maker is not known. */
  isStandIn?: boolean;
  /** The name of the Java enum constant that it is. */
  constant?: CodeValue | undefined;
  causes: UnknownCause[];
  uses: Set<CardUse>;
  /** The calls during which it was made. */
  frame: CallFrame;
}

export interface FunctionValue {
  kind: 'function';
  form: FunctionForm;
  scope: LexicalScope;
  at: Site;
  self?: CodeValue | undefined;
  owner?: ClassValue | undefined;
  /** It answers requests for the card. */
  isRoute?: boolean;
}

export interface ClassValue {
  kind: 'class';
  form: ClassForm;
  scope: LexicalScope;
  at: Site;
  statics?: Map<string, Cell<CodeValue | undefined>>;
  bases?: CodeValue[];
  standIn?: ObjectValue;
}

export interface ModuleValue {
  kind: 'module';
  name: string;
  at: Site;
  lookup(name: string, at: Site): CodeValue;
  /** Only Python lets another module assign to a module's names. */
  assign?(name: string, value: CodeValue): void;
}

export type CodeValue = ScalarValue | UnknownValue | ListValue | ObjectValue | FunctionValue | ClassValue | ModuleValue;

export interface CallArguments {
  values: CodeValue[];
  named: Map<string, CodeValue>;
  /** Set when unknown arguments were spread in. */
  more?: UnknownValue | undefined;
  /** The items of a spread list, from the first that may not be there. */
  doubtful?: ListItem[];
  /** The object that was spread in, as in `AgentCard(**data)`. */
  spread?: ObjectValue | undefined;
  /** Nothing uses the result, so the call is made for its effects. */
  isDiscarded?: boolean;
}

export interface CallFrame {
  parent?: CallFrame;
  /** Absent at the top of a module. */
  callee?: FunctionValue | undefined;
  /** Where it was called. Absent when the caller is not known. */
  site?: Site | undefined;
  /** The file whose top level or function began these calls. */
  home: SourceFile;
  depth: number;
  isRoute: boolean;
  /** It runs after something failed. */
  isFallback: boolean;
}

export interface LexicalScope {
  names: Map<string, Cell<CodeValue | undefined>>;
  parent?: LexicalScope;
  file: SourceFile;
  born: number;
  /** The class whose code this is, and its object. */
  owner?: ClassValue | undefined;
  self?: CodeValue | undefined;
  /** Names that `global` or `nonlocal` declared. */
  outer?: Set<string>;
  importAll?: string[];
  exits: { return?: Fork; break?: Fork; continue?: Fork; yielded?: ListValue; deferred?: (() => void)[] };
}
