// What this guest knows: the fold of the events sent to it, with its own commands shown before they are confirmed.

/** @import {Board, Command, RaceRecord, Table, TableEvent} from './types.js' */

export class View {
  constructor() {
    this.self = 0;
    /** @type {Table | undefined} */
    this.table = undefined;
    /** The seat's board as it was dealt, and the moves that the host has taken since. @type {Board | undefined} */
    this.board = undefined;
    /** @type {Command[]} */
    this.moved = [];
    /** @type {Command[]} */
    this.queued = [];
    /** As the helping hand has marked them. @type {number[]} */
    this.marked = [];
    /** Its latest answer, until the board has shown it. @type {number | undefined} */
    this.pointed = undefined;
    /** @type {number | null} */
    this.outAt = null;
    /** From the end of a race to the start of the next. @type {RaceRecord | undefined} */
    this.record = undefined;
  }

  /** @param {TableEvent} event */
  apply(event) {
    switch (event.event) {
    case 'table':
      if (event.race !== this.table?.race) this.board = undefined;
      if (event.phase === 'racing') this.record = undefined;
      this.table = event;
      break;
    case 'dealt':
      Object.assign(this, {board: event.board, moved: [], marked: [], outAt: null});
      if (this.table) this.table.race = event.race;
      break;
    case 'moved':
      this.moved.push(event.move);
      break;
    case 'marked':
      this.marked = event.wrong;
      break;
    case 'pointed':
      this.pointed = event.cell;
      break;
    case 'progress':
      Object.assign(this.table?.seats.find(seat => seat.seat === event.seat) ?? {}, {filled: event.filled});
      break;
    case 'quiet':
      this.outAt = event.outAt;
      break;
    case 'over':
      this.record = event.record;
      break;
    }
  }

  get seat() {
    const confirmed = this.table?.seats.find(seat => seat.seat === this.self);
    if (!confirmed) return undefined;
    const seat = {...confirmed};
    for (const [word, value] of this.queued) {
      if (word === 'ready') seat.ready = Boolean(value);
      if (word === 'head-start') seat.headStart = Number(value);
      if (word === 'helping-hand') seat.helpingHand = Boolean(value);
      if (word === 'resign') seat.status = 'resigned';
    }
    return seat;
  }

  get watcher() {
    return this.table?.watchers?.find(watcher => watcher.seat === this.self);
  }

  /** Since the board was dealt, confirmed or not. */
  get moves() {
    return [...this.moved, ...this.queued.filter(([word]) => word === 'write' || word === 'clear')];
  }

  /** A mark says nothing of a digit that the host has yet to see. */
  get wrong() {
    return this.marked.filter(cell => !this.queued.some(([, target]) => target === cell));
  }

  isRacing() {
    return this.table?.phase === 'racing' && this.seat?.status === 'unfinished';
  }
}
