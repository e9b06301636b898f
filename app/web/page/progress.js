// How a race stands, for those who race and those who watch: the lanes, the clock and the news.

/** @import {Guest} from './guest.js' */
/** @import {Seat, Table} from './types.js' */
import {element, seatMark, setChildren, setText} from './dom.js';
import {clock, facts, nameOf, say} from './words.js';

/** @param {Seat} seat */
function countOf({filled, givens = 0, cells = 0}) {
  return {written: filled - givens, blanks: cells - givens};
}

/** @param {Seat} seat */
function shareOf(seat) {
  const {written, blanks} = countOf(seat);
  return blanks > 0 ? written / blanks : 0;
}

/** @param {Seat} seat @param {Table} table */
export function placeOf(seat, table) {
  const ahead = table.seats.filter(other => other.status === 'finished' && other.stoppedAt < seat.stoppedAt);
  return say(`place.${ahead.length + 1}`);
}

/** @param {Seat} seat @param {Table} table */
function stateOf(seat, table) {
  if (seat.status === 'finished') return facts(placeOf(seat, table), clock(seat.stoppedAt));
  if (seat.status !== 'unfinished') return say(`status.${seat.status}`, clock(seat.stoppedAt));
  return seat.presence === 'here' ? '' : say('away');
}

/** @param {HTMLElement} list @param {Table} table @param {number} self */
export function showLanes(list, table, self) {
  setChildren(list, table.seats.map(seat => {
    const {written, blanks} = countOf(seat);
    const state = stateOf(seat, table);
    const bar = element('span', {class: 'bar'});
    bar.style.width = `${100 * shareOf(seat)}%`;
    const count = !state ? `${written}/${blanks}` : seat.status === 'finished' ? '✓' : '✕';
    return element('li', {class: `seat-${seat.colour} ${state ? seat.status : ''}`},
      seatMark(seat.colour), element('b', {}, nameOf(seat, self)),
      element('span', {class: state ? 'count sign' : 'count', 'aria-hidden': String(Boolean(state))}, count),
      element('span', {class: 'state'}, state), element('span', {class: 'track'}, bar));
  }));
}

/** @param {Table} table @param {number} now */
function isInLastMinute(table, now) {
  return table.lastMinute || table.endsAt - now <= table.rules.lastMinute;
}

/** It counts up, and in the last minute down. @param {HTMLElement} node @param {Table} table @param {number} now */
export function showClock(node, table, now) {
  const urgent = isInLastMinute(table, now);
  node.classList.toggle('urgent', urgent);
  setText(node, clock(urgent ? table.endsAt - now + 999 : now - table.startsAt));
}

/** The one thing that is most worth knowing. @param {Table} table @param {number} self @param {number} now */
export function newsOf(table, self, now) {
  const [latest] = table.seats.filter(seat => seat.status === 'finished' && seat.seat !== self)
    .sort((one, other) => other.stoppedAt - one.stoppedAt);
  const ending = [latest && say('finishes', latest.name, placeOf(latest, table)), isInLastMinute(table, now) && say('lastMinute')];
  if (ending.some(Boolean)) return ending.filter(Boolean).join(' ');
  const [first, second] = table.seats.filter(seat => seat.status === 'unfinished').sort((one, other) => shareOf(other) - shareOf(one));
  if (!second || countOf(first).written < 3 || shareOf(first) === shareOf(second)) return '';
  return first.seat === self ? say('youLead') : say('leads', first.name);
}

/** Empty while all is well. @param {Guest} guest */
export function troubleOf(guest) {
  if (guest.state === 'out') return say(`goodbye.${guest.refusal}`);
  return guest.state === 'connected' ? '' : guest.isHostLost() ? say('hostGone') : say('reconnecting');
}
