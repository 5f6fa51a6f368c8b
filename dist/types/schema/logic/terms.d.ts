import type { Json } from '../../json.js';
import type { Budget } from '../budget.js';
/** A test of values of the types in `on`. Like a JSON Schema keyword, it holds for every other value. */
type Test = {
    on: number;
} & ({
    kind: 'bound';
    upper: boolean;
    limit: number;
    exclusive: boolean;
} | {
    kind: 'multiple';
    factor: number;
} | {
    kind: 'pattern';
    source: string;
} | {
    kind: 'format';
    source: string;
} | {
    kind: 'item';
    index: number;
    term: Term;
} | {
    kind: 'items';
    from: number;
    term: Term;
} | {
    kind: 'contains';
    least: number;
    term: Term;
} | {
    kind: 'unique';
} | {
    kind: 'properties';
    terms: ReadonlyMap<string, Term>;
} | {
    kind: 'required';
    names: readonly string[];
} | {
    kind: 'each';
    keys: Term;
    term: Term;
});
type Shape = Test | {
    kind: 'and';
    terms: readonly Term[];
} | {
    kind: 'or';
    terms: readonly Term[];
} | {
    kind: 'one';
    terms: readonly Term[];
} | {
    kind: 'not';
    term: Term;
} | {
    kind: 'later';
    target: () => Term;
} | {
    kind: 'opaque';
    keyword: string;
} | {
    kind: 'type';
    types: number;
} | {
    kind: 'enum';
    values: ReadonlyMap<string, Json>;
    types: number;
};
/** A set of JSON values. */
export type Term = Shape & {
    id: number;
};
export type Atom = Test & {
    id: number;
};
export type TermOf<Kind extends Term['kind']> = Extract<Term, {
    kind: Kind;
}>;
/** From a value to one, or each, of the values inside it. */
export type Step = {
    name: string;
} | {
    keys: Term;
} | {
    index: number;
} | {
    from: number;
};
export declare const ofType: (types: number) => Term;
export declare const ALWAYS: Term;
export declare const NEVER: Term;
export declare const idsOf: (items: readonly {
    id: number;
}[]) => string;
/** Makes terms. Equal ones are one object, so what two schemas share is recognised at once, however it is spelled. */
export declare class Terms {
    private readonly budget;
    private readonly known;
    private lastId;
    constructor(budget: Budget);
    private intern;
    private join;
    and(terms: readonly Term[]): Term;
    or(terms: readonly Term[]): Term;
    /** Exactly one of them. */
    one(parts: readonly Term[]): Term;
    not(term: Term): Term;
    when(condition: Term, term: Term): Term;
    later(target: () => Term): Term;
    /** Without an identity it equals no other term. */
    opaque(keyword: string, identity?: string): Term;
    among(list: readonly Json[]): Term;
    bound(on: number, upper: boolean, limit: number, exclusive?: boolean): Term;
    multiple(factor: number): Term;
    text(kind: 'pattern' | 'format', source: string): Term;
    contains(term: Term, least: number): Term;
    unique(): Term;
    required(list: readonly string[]): Term;
    /** An object that has the property. */
    having(name: string): Term;
    properties(entries: readonly (readonly [string, Term])[]): Term;
    /** Whatever lies a step inside the value is in `term`. */
    inside(step: Step, term: Term): Term;
    /** Something lies a step inside the value, and is in `term`. */
    somewhere(step: Step, term: Term): Term;
}
export declare function conjuncts(term: Term): readonly Term[];
/** The tests that a term, or any of its alternatives, asks for. */
export declare const demands: (term: Term) => Term[];
export {};
