import { type Json } from '../../json.js';
import { type Step, type Term, type Terms } from './terms.js';
interface Tools {
    terms: Terms;
    holds(term: Term, value: Json): boolean | undefined;
    decide(goal: Term): {
        is: string;
    };
}
/** A term that holds whatever lies a step inside a value of `whole`. It may hold more. */
export declare function project(whole: Term, step: Step, tools: Tools): Term;
export {};
