import type { Config } from '../../core/policy/config-types.js';
import { GuardError, messageOf } from '../../util/errors.js';
import { compact, type JsonObject } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { judgePin } from './judge.js';
import { hiddenAndSorted, storedCard } from './stored-card.js';
import type { Pin, PinReport, WatchReport } from './types.js';
import { fetchTexts, hiderFor, type UpstreamOptions } from './upstream.js';

export interface WatchOptions extends UpstreamOptions {
  today: string;
  config?: Config;
}

export interface Watched {
  report: WatchReport;
  /** By URL, the live card of each pin that was checked and has changed. */
  changed: Map<string, JsonObject>;
}

export const isUnchecked = ({ status }: PinReport): boolean => status === 'unchecked';
export const isHarmed = ({ problems }: PinReport): boolean => problems.some(({ severity }) => severity === 'error');

function unchecked({ url, card }: Pin, error: unknown): PinReport {
  const [name, pinned] = [card.name, card.version].map((value) => (typeof value === 'string' ? value : undefined));
  const cause = error instanceof GuardError ? error.message : `Could not compare the card: ${quote(messageOf(error))}`;
  const version = compact({ pinned });
  return compact({ url, name, status: 'unchecked', error: cause, version, problems: [], changes: [] });
}

/** Whatever one agent does, the others are reported. */
export async function watchPins(pins: Pin[], options: WatchOptions): Promise<Watched> {
  const { today, config = {}, headersFor } = options;
  const texts = await fetchTexts(
    pins.map(({ url }) => url),
    options,
  );
  const changed = new Map<string, JsonObject>();
  const reports = pins.map((pin) => {
    const text = texts.get(pin.url);
    if (typeof text !== 'string') return unchecked(pin, text);
    try {
      const hide = hiderFor(new URL(pin.url), headersFor);
      const live = storedCard(text, pin.url, hide);
      const ours = { ...pin, skills: pin.skills?.map(hide), card: hiddenAndSorted(pin.card, hide) };
      const report = judgePin(ours, live, today, config);
      if (report.status === 'changed') changed.set(pin.url, live);
      return report;
    } catch (error) {
      return unchecked(pin, error);
    }
  });
  return {
    report: { passed: !reports.some((pin) => isUnchecked(pin) || isHarmed(pin)), today, pins: reports },
    changed,
  };
}
