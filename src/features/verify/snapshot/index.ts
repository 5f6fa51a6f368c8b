import type { LoadedCard } from '../../../core/card/loaded.js';
import { redact } from '../../../core/card/secrets.js';
import { isCodeMap } from '../../../core/card/source-map.js';
import { shownUrl, withLogin } from '../../../io/http/address.js';
import { concealer } from '../../../io/http/conceal.js';
import { quote } from '../../../util/quote.js';
import type { DriftJudge } from '../../probe/drift.js';
import { isOwnMachine } from '../../probe/reach.js';
import type { VerifyOptions } from '../options.js';
import { type SnapshotFile, updateSnapshot } from './file.js';
import { snapshotDrift } from './stale.js';

export { openSnapshot } from './file.js';

/** `API_KEY=value`, which a command may set for the agent. */
const SECRET_VARIABLE = /\b(\w*(?:KEY|TOKEN|SECRET|PASSWORD)\w*)=(?!["']?\$)(?:"[^"]*"|'[^']*'|\S+)/gi;

const shellWord = (text: string): string => (/^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

function orderToUpdate({ url, start, card = '', headers }: VerifyOptions, committed: LoadedCard, home: URL): string {
  if (committed.map) return `Make the agent serve what ${quote(committed.path)} says, or correct that file`;
  const command = redact(concealer(home, headers)(start?.command ?? '')).replace(SECRET_VARIABLE, '$1=[hidden]');
  const words = [...(url ? [shownUrl(url)] : []), '--start', command, '--card', card, '--update'].map(shellWord);
  return `Run ${quote(`agent-card-guard verify ${words.join(' ')}`, 1000)}, and commit the file`;
}

/** Updates the snapshot if there is one to update, and says how the served card is held to the committed one. */
export async function snapshotStage(
  options: VerifyOptions,
  { committed, snapshot }: { committed?: LoadedCard; snapshot?: SnapshotFile },
  home: URL,
  text: string,
): Promise<{ holdTo?: DriftJudge; notes: string[] }> {
  const local = options.start || isOwnMachine(home) ? { url: home, hasOwnPort: options.url === undefined } : undefined;
  if (!snapshot) {
    const inCode = isCodeMap(committed?.map);
    const fix = committed && orderToUpdate(options, committed, home);
    return { holdTo: committed && snapshotDrift({ path: committed.path, local, inCode, fix }), notes: [] };
  }
  const { path } = snapshot;
  const changed = await updateSnapshot(snapshot, { text, headers: withLogin(home, options.headers), local });
  const next = snapshot.earlier ? '. `agent-card-guard check` says what its changes need' : '';
  const note = changed ? `Wrote the served card to ${quote(path)}${next}` : `${quote(path)} is up to date`;
  return { holdTo: snapshotDrift({ path, local }), notes: [note] };
}
