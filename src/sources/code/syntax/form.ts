// The common form that every language is lowered to.

/** Offsets in UTF-16 units. */
export interface SourceSpan {
  start: number;
  end: number;
}

export type Primitive = string | number | boolean | null | undefined;

/** An argument of a call, or an item of a list. */
export interface Operand {
  value: Expression;
  name?: string;
  spread?: 'list' | 'object';
}

/** With no key, the value is spread. */
export interface ObjectEntry {
  key?: Expression;
  value: Expression;
}

/** Lists and objects also stand as the targets of assignments, where `a ?? b` gives a default. */
export type Expression = SourceSpan &
  (
    | { kind: 'literal'; value: Primitive }
    | { kind: 'template'; parts: Expression[] }
    | { kind: 'name'; name: string }
    /** A library function that no name in the source can hide. */
    | { kind: 'builtin'; name: string }
    | { kind: 'import'; module: string; name?: string }
    | { kind: 'member'; object: Expression; name: string }
    | { kind: 'index'; object: Expression; key: Expression }
    | { kind: 'call'; callee: Expression; args: Operand[] }
    | { kind: 'list'; items: Operand[]; tuple?: boolean }
    | { kind: 'object'; entries: ObjectEntry[] }
    /** A Go struct literal or a C# object initializer. */
    | { kind: 'record'; type: Expression | undefined; args: Operand[]; entries: ObjectEntry[] }
    | { kind: 'function'; form: FunctionForm }
    | { kind: 'class'; form: ClassForm }
    | { kind: 'binary'; operator: string; left: Expression; right: Expression }
    | { kind: 'not'; value: Expression }
    /** Go's `&value`, and C#'s `out` and `ref`. */
    | { kind: 'address'; value: Expression }
    | { kind: 'conditional'; test: Expression; yes: Expression; no: Expression }
    | { kind: 'assign'; target: Expression; value: Expression }
    /** Statements in a scope of their own, then a value. */
    | { kind: 'sequence'; body: CodeStatement[]; result: Expression }
    /** Anything else. Its parts are evaluated, and its value is unknown. */
    | { kind: 'opaque'; label: string; parts: Expression[] }
    | { kind: 'broken' }
  );

export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

export type CodeStatement =
  | { kind: 'evaluate'; value: Expression }
  /** A lazy declaration is made when its block is entered, and evaluated on first use. JavaScript's `var` is bare when it gives no value. */
  | { kind: 'declare'; target: Expression; value: Expression; lazy?: boolean; isVar?: boolean; isBare?: boolean }
  /** Go's `defer`. */
  | { kind: 'defer'; call: Expression }
  | { kind: 'if'; test: Expression; yes: CodeStatement[]; no: CodeStatement[] }
  /** With nothing to go `over`, it repeats an unknown number of times. */
  | { kind: 'loop'; at: SourceSpan; target?: Expression; over?: Expression; body: CodeStatement[] }
  | { kind: 'block'; body: CodeStatement[]; breakable?: boolean }
  | { kind: 'try'; body: CodeStatement[]; handlers: CodeStatement[][] }
  | { kind: 'return'; value: Expression }
  | { kind: 'break' | 'continue' | 'throw' }
  /** Python's `global` and `nonlocal`. */
  | { kind: 'outer'; names: string[] }
  /** Names that are not found otherwise are looked for in this module. */
  | { kind: 'importAll'; module: string }
  | { kind: 'broken'; at: SourceSpan };

export type StatementOf<Kind extends CodeStatement['kind']> = Extract<CodeStatement, { kind: Kind }>;

/** A decorator, an annotation or an attribute. */
export interface CodeMarker {
  name: string;
  args: Operand[];
  /** The whole of a Python decorator. */
  decorator?: Expression;
}

export interface ParameterForm {
  target: Expression;
  fallback?: Expression | undefined;
  rest?: 'list' | 'object' | undefined;
  type?: Expression | undefined;
  markers?: CodeMarker[];
}

export interface FunctionForm extends SourceSpan {
  /** Every constructor is named `constructor`. */
  name: string;
  parameters: ParameterForm[];
  /** Absent for an abstract method. */
  body: CodeStatement[] | undefined;
  /** The name under which a method knows its object. */
  receiver?: string | undefined;
  /** The type of a Go method, which is declared apart from it. */
  receiverType?: string | undefined;
  /** The named results of a Go function. */
  results?: Expression | undefined;
  isStatic?: boolean;
  isGetter?: boolean;
  markers?: CodeMarker[];
  documentation?: string | undefined;
}

export interface FieldForm extends SourceSpan {
  name: string;
  value?: Expression | undefined;
  type?: Expression | undefined;
  isStatic?: boolean;
  /** Whoever makes the object may set it, so its initial value is only a default. */
  isSettable?: boolean;
  /** Its key in JSON, where the source gives one. `-` leaves it out. */
  jsonName?: string | undefined;
  markers?: CodeMarker[];
}

export interface ClassForm extends SourceSpan {
  name: string;
  bases: Expression[];
  fields: FieldForm[];
  methods: FunctionForm[];
  markers: CodeMarker[];
  isAbstract?: boolean;
  isEnum?: boolean;
}
