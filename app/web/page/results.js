// What is over: the last race's places, the standings, and a cup's champion.

/** @import {RaceRecord, Table} from './types.js' */
import {element, seatMark} from './dom.js';
import {clock, exactTime, facts, helpOf, nameOf, names, say} from './words.js';

/**
 * A line of a list.
 * @param {{lead?: string, colour?: number, title: string, detail?: string, verdict: string, tone?: string}} row
 */
export function listRow({lead, colour, title, detail = '', verdict, tone = ''}) {
  return element('li', {class: tone},
    ...lead ? [element('b', {class: 'lead'}, lead)] : [], colour === undefined ? element('span', {class: 'mark'}) : seatMark(colour),
    element('span', {class: 'words'}, element('b', {}, title), element('small', {}, detail)), element('span', {class: 'verdict'}, verdict));
}

/** @param {RaceRecord} record @param {number} self */
export function resultHeadline(record, self) {
  const winners = record.seats.filter(racer => racer.place === 1);
  if (winners.length === 0) return say('abandoned');
  return winners.length > 1 ? say('shared') : winners[0].seat === self ? say('youWon') : say('won', winners[0].name);
}

/** @param {RaceRecord} record @param {Table} table @param {number} self */
function placesOf(record, table, self) {
  const racers = [...record.seats].sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
  return element('ul', {class: 'card'}, ...racers.map(racer => {
    const {givens = 0, cells = 0} = table.seats.find(seat => seat.seat === racer.seat) ?? {};
    return listRow({lead: racer.place ? say(`place.${racer.place}`) : '–', colour: racer.colour, title: nameOf(racer, self),
      detail: facts(say(`status.${racer.status}`, (racer.status === 'finished' ? exactTime : clock)(racer.ms)), helpOf(racer)),
      verdict: cells > 0 && racer.status !== 'finished' ? say('right', racer.right - givens, cells - givens) : '',
      tone: racer.place === 1 ? 'winner' : ''});
  }));
}

/** @param {RaceRecord} record @param {Table} table @param {number} self */
function ratingOf(record, table, self) {
  const before = record.seats.find(racer => racer.seat === self)?.rating;
  const after = table.seats.find(seat => seat.seat === self)?.rating;
  if (record.rules.friendly) return '';
  if (record.interrupted) return say('interrupted');
  if (!before || !after || before === after) return '';
  return say('yourRating', after, (after > before ? '+' : '−') + Math.abs(after - before));
}

/** @param {Table} table @param {string | undefined} ownName */
function podiumOf({scores = []}, ownName) {
  const champions = scores.filter(score => score.rank === 1);
  const headline = champions.length > 1 ? 'champions' : champions[0]?.name === ownName ? 'youChampion' : 'champion';
  return element('section', {class: 'podium'}, element('h2', {}, say(headline, names(champions))),
    element('ol', {'aria-hidden': 'true'}, ...scores.slice(0, 4).map(score =>
      element('li', {class: `seat-${score.colour} rank-${score.rank}`}, element('b', {}, score.name), element('span', {}, String(score.rank))))));
}

/** @param {Table} table @param {string | undefined} ownName */
function standingsOf({scores = [], cupRaces, cupRun = 0}, ownName) {
  const hasBrokenTie = scores.some(one => scores.some(other => one.points === other.points && one.rank !== other.rank));
  const heading = !cupRaces ? say('points') : cupRun === cupRaces ? say('cupFinal') : say('cupAfter', cupRun, cupRaces);
  return [element('h2', {}, heading), element('ul', {class: 'card standings'}, ...scores.map(score => listRow({
    lead: String(score.rank), colour: score.colour, title: score.name === ownName ? say('you', score.name) : score.name,
    verdict: String(score.points),
    detail: facts(...(score.places ?? []).map(place => place ? say(`place.${place}`) : '–')), tone: score.rank === 1 ? 'good' : ''}))),
  element('p', {class: 'quiet'}, hasBrokenTie ? say('tie') : '')];
}

/** @param {RaceRecord | undefined} record @param {Table} table @param {number} self */
export function resultsOf(record, table, self) {
  const {seats, scores = [], cupRaces, cupRun, race} = table;
  const ownName = seats.find(seat => seat.seat === self)?.name;
  const places = record ? [placesOf(record, table, self), element('p', {class: 'rating'}, ratingOf(record, table, self))] : [];
  if (cupRaces && cupRun === cupRaces)
    return [podiumOf(table, ownName), ...standingsOf(table, ownName), ...record ? [element('h2', {}, say('lastRace'))] : [], ...places];
  // After one single race the points only repeat the places.
  return [...places, ...scores.length > 0 && (cupRaces || race > 1) ? standingsOf(table, ownName) : []];
}
