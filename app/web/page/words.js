// The host's sentences, in the browser's language.

/** @import {Catalogue, Table} from './types.js' */
import {fetchJson} from './session.js';

/** @type {Catalogue} */
export let catalogue;

export async function loadWords() {
  catalogue = await fetchJson('words.json');
  document.documentElement.lang = catalogue.language;
}

/** In one pass, so that a name may hold a %2. @param {string} key @param {(string | number)[]} values */
export function say(key, ...values) {
  return catalogue.words[key].replace(/%(\d)/g, (_, number) => String(values[number - 1]));
}

/** Short facts on one line, without the empty ones. @param {unknown[]} parts */
export function facts(...parts) {
  return parts.filter(Boolean).join(' · ');
}

/** @param {{name: string}[]} people */
export function names(people) {
  return new Intl.ListFormat(catalogue.language).format(people.map(person => person.name));
}

/** @param {number} ms */
export function clock(ms) {
  const seconds = Math.floor(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** With tenths of a second, which can decide a place. @param {number} ms */
export function exactTime(ms) {
  const tenths = Math.floor(ms % 1000 / 100) / 10;
  return clock(ms) + tenths.toLocaleString(catalogue.language, {minimumFractionDigits: 1}).slice(1);
}

/** @param {Table} table */
export function kindOf(table) {
  return catalogue.kinds[`${table.variant ?? 'classic'} ${table.level}`];
}

/** @param {Table} table */
export function cupRaceOf({cupRaces, cupRun = 0}) {
  return cupRaces && say('cupRace', cupRun % cupRaces + 1, cupRaces);
}

/** @param {Table} table */
export function kindName(table) {
  return kindOf(table)[table.rules.friendly ? 'friendly' : 'standard'];
}

/** What the race under way is, or else the next. @param {Table} table */
export function raceName(table) {
  return facts(kindName(table), cupRaceOf(table));
}

/** For a line with little room. @param {Table} table */
export function shortRaceName(table) {
  return cupRaceOf(table) || kindOf(table).standard;
}

/** @param {{headStart?: number, helpingHand?: boolean}} seat */
export function helpOf(seat) {
  return facts(seat.headStart && say('headStart', seat.headStart), seat.helpingHand && say('hand'));
}

/** @param {{seat: number, name: string}} member @param {number} self */
export function nameOf(member, self) {
  return member.seat === self ? say('you', member.name) : member.name;
}
