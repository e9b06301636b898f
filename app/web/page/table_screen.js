// The table between races: the last result, the next race, who is there, and Ready.

/** @import {Guest} from './guest.js' */
/** @import {Screen, Table} from './types.js' */
import {button, element, setChildren, setText} from './dom.js';
import {troubleOf} from './progress.js';
import {listRow, resultHeadline, resultsOf} from './results.js';
import {catalogue, cupRaceOf, facts, helpOf, kindName, kindOf, nameOf, names, say} from './words.js';

/** Whom the table is waiting for. @param {Guest} guest @param {Table} table */
export function statusOf({view: {self, seat, watcher}}, table) {
  if (watcher) {
    const claims = table.seats.some(other => other.seat === watcher.claims && other.presence === 'away');
    if (claims) return say('claims');
    return !watcher.waiting ? say('watching') : watcher.leftBehind ? say('leftBehind') : say('queued');
  }
  const awaited = table.seats.filter(other => other.seat !== self && (!other.ready || other.presence === 'away'));
  if (table.change && !seat?.ready) return say(`change.${table.change.kind}`, table.change.name ?? '');
  if (table.goesWithoutAt) return say('goesWithout', names(awaited));
  if (awaited.length > 0) return say('waitingFor', names(awaited));
  return table.seats.length < 2 || seat?.ready ? say('alone') : say('othersReady');
}

/** @param {Table} table @param {number} self */
function peopleAt(table, self) {
  const seats = table.seats.map(seat => listRow({
    colour: seat.colour, title: nameOf(seat, self), detail: table.rules.friendly ? helpOf(seat) : say('rating', seat.rating),
    ...seat.presence === 'here' ? {verdict: seat.ready ? say('ready') : say('notReady'), tone: seat.ready ? 'good' : ''} : {verdict: say('away'), tone: 'bad'}}));
  const watchers = (table.watchers ?? []).map(watcher => listRow({
    title: nameOf(watcher, self), verdict: watcher.presence !== 'here' ? say('away') : watcher.waiting ? say('queued') : say('watching')}));
  return [...seats, ...watchers];
}

/** @param {Guest} guest @param {Table} table */
function readyLabel({view: {seat, watcher, record}}, {cupRaces, cupRun}) {
  if (watcher) return watcher.waiting ? say('onlyWatch') : say('takeSeat');
  if (seat?.ready) return say('notReady');
  if (!record) return say('ready');
  return !cupRaces || !cupRun ? say('rematch') : cupRun === cupRaces ? say('newCup') : say('nextRace');
}

/** The player's name, head start and helping hand, folded away. @param {Guest} guest @returns {Screen} */
function seatEditor(guest) {
  const name = element('input', {maxlength: String(catalogue.longestName), autocomplete: 'off', enterkeyhint: 'done'});
  const headStart = element('input', {type: 'range', min: '0'});
  const amount = element('span');
  const hand = element('input', {type: 'checkbox'});
  const help = element('div', {}, element('label', {}, amount, headStart),
    element('label', {class: 'switch'}, hand, say('handLabel')), element('p', {class: 'quiet'}, say('handLine')));
  let dragging = false;
  name.addEventListener('change', () => name.value.trim() && guest.command('name', name.value));
  headStart.addEventListener('input', () => {
    dragging = true;
    setText(amount, say('headStartLabel', headStart.value));
  });
  headStart.addEventListener('change', () => {
    dragging = false;
    guest.command('head-start', Number(headStart.value));
  });
  hand.addEventListener('change', () => guest.command('helping-hand', hand.checked));
  const node = element('details', {class: 'card'}, element('summary', {}, say('yourSeat')), element('label', {}, say('name'), name), help,
    button(say('onlyWatch'), () => guest.command('stand')));
  return {node, update() {
    const {seat, table} = guest.view;
    node.hidden = !seat || guest.state === 'out';
    if (!seat || !table) return;
    if (document.activeElement !== name) name.value = seat.name;
    help.hidden = !table.rules.friendly;
    hand.checked = Boolean(seat.helpingHand);
    headStart.max = String(kindOf(table).mostHeadStart);
    if (!dragging) headStart.value = String(seat.headStart ?? 0);
    setText(amount, say('headStartLabel', headStart.value));
  }};
}

/** @param {Guest} guest @returns {Screen} */
export function tableScreen(guest) {
  const [title, results, kind, rule] = [element('h1'), element('div'), element('h2'), element('p')];
  const [rules, next] = [element('p', {class: 'quiet'}), element('p', {class: 'next'})];
  const people = element('ul', {class: 'card'});
  const status = element('p', {role: 'status'});
  const editor = seatEditor(guest);
  const shownAt = performance.now();
  const ready = button('', () => {
    const {seat, watcher} = guest.view;
    if (guest.state === 'out') guest.join();
    else if (watcher) guest.command(watcher.waiting ? 'stand' : 'sit');
    else guest.command('ready', !seat?.ready);
  });
  const tick = () => {
    const {table, record} = guest.view;
    // A tap that was meant for the pad must not start the next race.
    ready.disabled = Boolean(record) && performance.now() - shownAt < 700 || guest.isHostLost();
    status.classList.toggle('urgent', guest.state !== 'connected');
    if (table) setText(status, troubleOf(guest) || statusOf(guest, table));
  };
  const update = () => {
    const {table, self, seat, watcher, record} = guest.view;
    if (!table) return;
    const endsCup = table.cupRaces && table.cupRun === table.cupRaces;
    setText(title, record ? endsCup ? say('cupEnd') : resultHeadline(record, self) : table.hostName ? say('hostsTable', table.hostName) : 'Ninegrid');
    setChildren(results, resultsOf(record, table, self));
    setText(kind, kindName(table));
    setText(rule, kindOf(table).rule);
    rules.hidden = Boolean(record);
    setText(rules, table.rules.friendly ? `${say('friendlyRules')} ${table.evenedOut ? say('evenedOut') : ''}` : say('standardRules'));
    setChildren(people, peopleAt(table, self));
    setText(next, (record || table.cupRaces) && guest.state !== 'out'
      ? facts(cupRaceOf(table), record && kindOf(table).standard, seat?.headStart && say('headStart', seat.headStart)) : '');
    setText(ready, guest.state === 'out' ? say('joinAgain') : readyLabel(guest, table));
    ready.className = (seat?.ready || watcher?.waiting) && guest.state !== 'out' ? '' : 'primary';
    editor.update();
    tick();
  };
  const node = element('div', {class: 'page'},
    element('header', {}, title, button(say('leave'), () => guest.leave(), 'quiet')),
    element('div', {class: 'body'}, results, element('div', {}, kind, rule, people, editor.node, rules)),
    next, element('footer', {}, status, ready));
  return {node, update, tick};
}
