import { loadRevisions } from '../../core/card/load.js';
import type { LoadedCard } from '../../core/card/loaded.js';
import { shownUrl } from '../../io/http/address.js';
import { concealer } from '../../io/http/conceal.js';
import { sourceOf } from '../../sources/source.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import type { VerifyOptions } from './options.js';
import { draftRequests } from './requests/draft.js';
import type { SkillRequest } from './requests/schema.js';
import { visit } from './visit.js';

function servedCard(options: VerifyOptions, committed: LoadedCard | undefined): Promise<LoadedCard> {
  return visit(options, async (home, { cards: [served], problems }) => {
    const conceal = concealer(home, options.headers);
    if (!served) throw new GuardError(conceal(problems.map(({ message }) => message).join('. ')));
    return { path: shownUrl(served.url), text: served.text, files: committed?.files, conceal };
  });
}

/** A requests file to edit: for the served card or, when no agent is named, for the committed one. */
export async function draftFile(options: VerifyOptions): Promise<{ requests: SkillRequest[] }> {
  const { url, start, card: path, cwd } = options;
  const committed = path === undefined ? undefined : await sourceOf(path, cwd).load();
  const loaded = committed && url === undefined && !start ? committed : await servedCard(options, committed);
  const card = loadRevisions([loaded])[0]?.card;
  if (!card) throw new GuardError(`${quote(loaded.path)} is not valid JSON`);
  const { conceal = String } = loaded;
  return JSON.parse(
    JSON.stringify(draftRequests(card), (_, value: unknown) => (typeof value === 'string' ? conceal(value) : value)),
  );
}
