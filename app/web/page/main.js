// Starts the page, and shows the screen that suits the guest's place at the table.

/** @import {Layout, Screen} from './types.js' */
import {announce} from './dom.js';
import {Guest} from './guest.js';
import {joinScreen} from './join_screen.js';
import {countdownScreen, liveScreen} from './live_screen.js';
import {RaceScreen} from './race_screen.js';
import {fetchJson} from './session.js';
import {tableScreen} from './table_screen.js';
import {loadWords} from './words.js';

const retryMs = 500;

/** @type {Guest} */
let guest;
/** @type {{name: string, screen: Screen} | undefined} */
let current;
/** Of the grid that was dealt last. It is undefined while it is on its way. @type {{givens: string, layout?: Layout}} */
let fetched = {givens: ''};

/** @param {string} givens */
function layoutOf(givens) {
  if (fetched.givens !== givens) {
    /** @type {typeof fetched} */
    const asked = fetched = {givens};
    fetchJson(`board.json?${encodeURIComponent(givens)}`).then(layout => {
      asked.layout = layout;
      show();
    }, () => setTimeout(() => {
      asked.givens = '';
      show();
    }, retryMs));
  }
  return fetched.layout;
}

/** A screen stays for as long as its name does. @returns {[string, () => Screen]} */
function choose() {
  const {table, board, seat, record} = guest.view;
  // The host closes the table after a last result, which is still worth reading.
  const readsResult = record && guest.refusal === 'table-closed';
  if (!table || guest.state === 'out' && !readsResult) return ['join', () => joinScreen(guest)];
  const layout = guest.view.isRacing() && board && layoutOf(board.givens);
  if (layout) return [`race ${board.givens}`, () => new RaceScreen(guest, layout)];
  if (guest.view.isRacing() || table.phase === 'countdown' && seat?.ready && guest.state === 'connected')
    return ['countdown', () => countdownScreen(guest, table)];
  return table.phase === 'racing' ? ['live', () => liveScreen(guest)] : ['table', () => tableScreen(guest)];
}

function show() {
  const [name, make] = choose();
  const isNew = current?.name !== name;
  if (!current || isNew) current = {name, screen: make()};
  current.screen.update();
  if (!isNew) return;
  document.getElementById('screen')?.replaceChildren(current.screen.node);
  announce(current.screen.node.querySelector('h1')?.textContent ?? '');
}

function start() {
  guest = new Guest(show);
  guest.ticket.code = new URLSearchParams(location.hash.slice(1)).get('c') ?? guest.ticket.code;
  if (guest.ticket.token) guest.join();
  show();
  setInterval(() => current?.screen.tick?.(), 200);
  document.addEventListener('keydown', event => current?.screen.key?.(event));
  document.addEventListener('visibilitychange', () => guest.wake());
  addEventListener('pageshow', () => guest.wake());
  addEventListener('online', () => guest.wake());
  // Scanning a code that differs only after the # loads no new page.
  addEventListener('hashchange', () => location.reload());
}

function load() {
  loadWords().then(start, () => setTimeout(load, retryMs));
}

load();
