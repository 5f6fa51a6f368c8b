import { defineCommand, UsageError } from './command.js';

export default defineCommand({
  operands: [],
  about: [],
  options: {},
  examples: [],
  run() {
    throw new UsageError('This command is not built yet');
  },
});
