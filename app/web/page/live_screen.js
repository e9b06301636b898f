// A race under way, for a watcher and for a player who is done. It shows no cell, and reads across a room.

/** @import {Guest} from './guest.js' */
/** @import {Screen, Table} from './types.js' */
import {button, element, setText} from './dom.js';
import {newsOf, placeOf, showClock, showLanes, troubleOf} from './progress.js';
import {statusOf} from './table_screen.js';
import {clock, exactTime, kindOf, raceName, say, shortRaceName} from './words.js';

/** @param {Guest} guest @param {Table} table */
function headlineOf({view: {seat}}, table) {
  if (!seat || seat.status === 'unfinished') return say('watching');
  return seat.status === 'finished' ? say('youFinished', placeOf(seat, table), exactTime(seat.stoppedAt))
    : say(`status.${seat.status}`, clock(seat.stoppedAt));
}

/** @param {Guest} guest @returns {Screen} */
export function liveScreen(guest) {
  const [title, kind, news, status] = [element('h1'), element('p', {class: 'quiet'}), element('p', {class: 'news', role: 'status'}), element('p', {class: 'quiet', role: 'status'})];
  const time = element('span', {class: 'clock', role: 'timer'});
  const lanes = element('ul', {class: 'lanes', 'aria-label': say('progress')});
  const queue = button('', () => guest.command(guest.view.watcher?.waiting ? 'stand' : 'sit'));
  const update = () => {
    const {table, self, watcher} = guest.view;
    if (!table) return;
    setText(title, headlineOf(guest, table));
    setText(kind, shortRaceName(table));
    setText(news, newsOf(table, self, guest.hostNow()));
    setText(status, troubleOf(guest) || (watcher ? statusOf(guest, table) : say('othersRace')));
    setText(queue, watcher?.waiting ? say('onlyWatch') : say('takeSeat'));
    queue.hidden = !watcher;
    showClock(time, table, guest.hostNow());
    showLanes(lanes, table, self);
  };
  const node = element('div', {class: 'live'}, element('header', {}, element('div', {}, title, kind), time), lanes, news, element('footer', {}, status, queue));
  return {node, update, tick: update};
}

/** The seconds before a race, with its rule. @param {Guest} guest @param {Table} table @returns {Screen} */
export function countdownScreen(guest, table) {
  const seconds = element('div', {class: 'seconds', role: 'status'});
  const cancel = button(say('notReady'), () => guest.command('ready', false));
  const update = () => {
    const {startsAt = 0, phase} = guest.view.table ?? {};
    setText(seconds, String(Math.max(1, Math.ceil((startsAt - guest.hostNow()) / 1000))));
    cancel.disabled = phase !== 'countdown';
  };
  return {node: element('div', {class: 'centred'}, element('h1', {}, raceName(table)), element('p', {}, kindOf(table).rule), seconds, cancel), update, tick: update};
}
