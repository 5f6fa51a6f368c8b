import { reportUnchecked, runAction } from './run.js';

try {
  process.exitCode = (await runAction()) ? 0 : 1;
} catch (error) {
  process.exitCode = 1;
  await reportUnchecked(error);
}
