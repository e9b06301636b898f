// A guest's place at the table: joining, coming back, the host's clock, and commands that each count once.

/** @import {Command, HostFrame, Update} from './types.js' */
import {recall, remember, rememberInTab} from './memory.js';
import {randomId, Session} from './session.js';
import {View} from './view.js';
import {catalogue} from './words.js';

const redialMs = 500;
const hostLostMs = 30000;
const stillHereMs = 30000;
const mostQueued = 2500;

export class Guest {
  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {{name: string, code: string, watches: boolean, token: string}} */
    this.ticket = {name: '', code: '', watches: false, token: '', ...recall('ticket')};
    const stored = recall('outbox');
    /** @type {{token: string, obeyed: number, queued: {do: Command, at: number}[]}} */
    this.outbox = stored?.token === this.ticket.token ? stored : {token: this.ticket.token, obeyed: 0, queued: []};
    this.view = new View();
    /** @type {'out' | 'dialling' | 'connected'} */
    this.state = 'out';
    /** Why the host last said goodbye. */
    this.refusal = '';
    /** @type {Session | undefined} */
    this.session = undefined;
    this.run = randomId();
    this.loadedAt = this.heardAt = Date.now();
    this.offset = this.trustedRoundTrip = this.reportedAt = this.redial = this.stillHere = 0;
    /** @type {number | undefined} */
    this.roundTrip = undefined;
    setInterval(() => this.ping(), 1000);
  }

  hostNow() {
    return Date.now() + this.offset;
  }

  isHostLost(ms = hostLostMs) {
    return this.state === 'dialling' && Date.now() - this.heardAt > ms;
  }

  /** @param {Partial<Guest['ticket']>} details */
  join(details = {}) {
    Object.assign(this.ticket, details);
    // A newcomer must not be shown, or play on, the table that it has left.
    if (!this.ticket.token) this.view = new View();
    this.refusal = '';
    this.heardAt = Date.now();
    this.dial();
    this.onChange();
  }

  /** The page is in view again, perhaps after a sleep. */
  wake() {
    if (this.state !== 'out' && this.session?.isSilent(2000)) this.dial();
  }

  /** @param {Command} command */
  command(...command) {
    if (this.outbox.queued.length >= mostQueued) return;
    const queued = {do: command, at: Math.max(0, Math.round(this.hostNow()))};
    this.outbox.queued.push(queued);
    remember('outbox', this.outbox);
    this.send({type: 'command', number: this.outbox.obeyed + this.outbox.queued.length, ...queued});
    this.reportedAt = Date.now();
    clearTimeout(this.stillHere);
    this.show();
  }

  /** Input that is not a move. Too soon after the last report, it is reported late rather than never. */
  noteInput() {
    clearTimeout(this.stillHere);
    this.stillHere = setTimeout(() => this.view.isRacing() && this.command('here'),
      this.reportedAt + stillHereMs - Date.now());
  }

  leave() {
    const session = this.session;
    this.command('leave');
    this.session = undefined;
    setTimeout(() => session?.close(), 1000);
    this.giveUp('');
  }

  dial() {
    const {name, code, watches, token} = this.ticket;
    const newcomer = {[watches ? 'watcher' : 'profile']: {name, rating: 1200}, leagueRating: true, orWatch: true, code};
    this.hangUp();
    this.state = 'dialling';
    /** @type {Session} */
    const session = new Session({type: 'hello', version: catalogue.version, run: this.run, ...token ? {token} : newcomer},
      frame => this.session === session && this.read(frame), () => this.session === session && this.dialSoon());
    this.session = session;
  }

  dialSoon() {
    this.hangUp();
    this.state = 'dialling';
    this.redial = setTimeout(() => this.dial(), redialMs);
    this.onChange();
  }

  hangUp() {
    clearTimeout(this.redial);
    this.session?.close();
    this.session = undefined;
  }

  /** @param {object} frame */
  send(frame) {
    if (this.state === 'connected') this.session?.send(frame);
  }

  ping() {
    this.send({type: 'ping', sent: Math.max(0, Date.now() - this.loadedAt), roundTrip: this.roundTrip});
  }

  /** @param {HostFrame} frame */
  read(frame) {
    this.heardAt = Date.now();
    if (frame.type === 'welcome') this.enter(frame);
    else if (frame.type === 'update') this.apply(frame);
    else if (frame.type === 'pong') this.measure(frame.sent, frame.now);
    else if (frame.reason === 'superseded') this.dialSoon();
    else if (frame.reason === 'seat-gone') this.join({token: ''});
    // The page came from another release of the host.
    else if (frame.reason === 'other-version') location.reload();
    else this.giveUp(frame.reason);
  }

  /** @param {Extract<HostFrame, {type: 'welcome'}>} welcome */
  enter(welcome) {
    if (welcome.token !== this.outbox.token) {
      this.outbox = {token: welcome.token, obeyed: 0, queued: []};
      this.view = new View();
    }
    this.state = 'connected';
    this.ticket.token = welcome.token;
    this.view.self = welcome.seat;
    this.offset = welcome.now - Date.now();
    this.trustedRoundTrip = Infinity;
    this.acknowledge(welcome.obeyed);
    this.outbox.queued.forEach((queued, index) =>
      this.send({type: 'command', number: this.outbox.obeyed + index + 1, ...queued}));
    this.apply(welcome);
    // Only now, since the first ping tells the host that it has every queued command.
    this.ping();
  }

  /** @param {Update} update */
  apply(update) {
    this.acknowledge(update.obeyed);
    for (const event of update.events) this.view.apply(event);
    if (update.events.some(event => event.event === 'over')) this.send({type: 'got-record'});
    const {seat, watcher} = this.view;
    this.ticket.name = (seat ?? watcher)?.name ?? this.ticket.name;
    this.ticket.watches = watcher?.waiting === false;
    rememberInTab('ticket', this.ticket);
    this.show();
  }

  /** @param {number} obeyed */
  acknowledge(obeyed) {
    if (obeyed <= this.outbox.obeyed) return;
    this.outbox.queued.splice(0, obeyed - this.outbox.obeyed);
    this.outbox.obeyed = obeyed;
    remember('outbox', this.outbox);
  }

  /** The quickest recent answer sets the clock. @param {number} sent @param {number} now */
  measure(sent, now) {
    this.roundTrip = Math.max(0, Date.now() - this.loadedAt - sent);
    // The host's clock jumps when it skips to a result, and a phone's when it is set.
    if (this.roundTrip <= this.trustedRoundTrip || Math.abs(now - this.hostNow()) > 1000 + this.roundTrip) {
      this.offset = now + this.roundTrip / 2 - Date.now();
      this.trustedRoundTrip = this.roundTrip;
    }
    ++this.trustedRoundTrip;
  }

  /** @param {string} reason */
  giveUp(reason) {
    this.hangUp();
    this.state = 'out';
    this.refusal = reason;
    // The other tab goes on with the ticket, and this one may take the seat back.
    if (reason !== 'replaced') {
      this.ticket.token = '';
      rememberInTab('ticket', this.ticket);
    }
    this.onChange();
  }

  show() {
    this.view.queued = this.outbox.queued.map(queued => queued.do);
    this.onChange();
  }
}
