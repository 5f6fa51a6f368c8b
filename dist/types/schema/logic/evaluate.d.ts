import type { Json } from '../../json.js';
import type { Budget } from '../budget.js';
import type { Languages } from '../text/languages.js';
import type { Term } from './terms.js';
/** Undefined when it cannot be told, as behind a remote `$ref`. */
export type Truth = boolean | undefined;
/** Tells whether a value is in a term. */
export declare class Evaluator {
    private readonly languages;
    private readonly budget;
    private readonly lastValue;
    private readonly lastTruth;
    /** The keyword behind the latest answer that could not be told. */
    doubt: string | undefined;
    constructor(languages: Languages, budget: Budget);
    holds(term: Term, value: Json): Truth;
    private combine;
    private passes;
}
