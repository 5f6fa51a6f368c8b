// `features/verify` finds these. They are declared apart from it, since the config may name them.
import { problemRules } from './define.js';

export const contractRules = problemRules({});
