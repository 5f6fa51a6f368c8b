import { toDay } from '../util/dates.js';

export const currentDay = (): string => toDay(Date.now());
