// The board with its pad, keys and strip.

/** @import {Guest} from './guest.js' */
/** @import {Board, Layout, LayoutCell, Table} from './types.js' */
import {BoardView} from './board.js';
import {announce, button, element, quickButton, setAttribute, setText} from './dom.js';
import {newsOf, showClock, showLanes, troubleOf} from './progress.js';
import {clashesWith, digitsOf, Sheet} from './sheet.js';
import {say, shortRaceName} from './words.js';

const answerMs = 5000;
const goMs = 1500;
const refusalsBeforeReminder = 3;
/** @type {Record<string, [number, number]>} */
const arrows = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};

export class RaceScreen {
  /** Requires a view with a board. @param {Guest} guest @param {Layout} layout */
  constructor(guest, layout) {
    this.guest = guest;
    this.layout = layout;
    this.sheet = new Sheet(this.dealt.givens);
    this.selected = layout.cells[0];
    /** A long press makes notes in its own cell, until another is selected. */
    this.noting = this.held = false;
    this.refusals = 0;
    /** To what the player just did. */
    this.answer = {text: say('go'), until: Date.now() + (this.table.startsAt + goMs - guest.hostNow())};
    /** @type {number[]} */
    this.wrong = [];

    this.board = new BoardView(layout, cell => this.select(cell), () => this.hold());
    this.clock = element('span', {class: 'clock', role: 'timer'});
    this.lanes = element('ul', {class: 'lanes', 'aria-label': say('progress')});
    this.message = element('p', {class: 'message', role: 'status'});
    this.pad = Array.from({length: layout.size}, (_, index) => quickButton(String(index + 1), () => this.press(index + 1, false), 'digit'));
    this.notes = button(say('notes'), () => this.switchNotes());
    this.undo = button(say('undo'), () => this.step(-1));
    this.redo = button(say('redo'), () => this.step(1));
    this.hint = button(say('hint'), () => this.askWhere());
    this.question = element('div', {class: 'question', role: 'group', 'aria-label': say('resignAsk'), hidden: ''},
      element('b', {}, say('resignAsk')), button(say('cancel'), () => this.ask(false)),
      button(say('resignYes'), () => guest.command('resign'), 'primary'));
    const pad = element('div', {class: `pad keys-${layout.size}`}, ...this.pad, button(say('erase'), () => this.write(0), 'erase'));
    this.node = element('div', {class: 'race'},
      element('header', {}, element('h1', {}, shortRaceName(this.table)), this.clock, button(say('resign'), () => this.ask(true), 'quiet')),
      element('div', {class: 'stage'}, this.board.node), this.lanes, this.message, pad,
      element('div', {class: 'tools'}, this.notes, this.undo, this.redo, this.hint, this.question));
    this.node.addEventListener('pointerdown', () => guest.noteInput());
    this.frame = 0;
    this.showAround();
  }

  get table() {
    return /** @type {Table} */ (this.guest.view.table);
  }

  get dealt() {
    return /** @type {Board} */ (this.guest.view.board);
  }

  get digits() {
    return digitsOf(this.layout, this.dealt, this.guest.view.moves);
  }

  update() {
    const {view} = this.guest;
    const {digits} = this;
    if (view.wrong.some(cell => !this.wrong.includes(cell))) this.tell(say('isWrong'));
    this.wrong = view.wrong;
    this.followHand(digits);
    this.showBoard(digits);
    // The digit is painted first, and what it changes around the board a frame later.
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => setTimeout(() => this.node.isConnected && this.guest.view.isRacing() && this.showAround()));
    this.tick();
  }

  showAround() {
    const {view} = this.guest;
    const {digits} = this;
    this.pad.forEach((key, index) => {
      const missing = this.layout.size - digits.filter(digit => digit === index + 1).length;
      setAttribute(key, 'data-missing', missing > 0 ? String(missing) : '✓');
      setAttribute(key, 'aria-label', say('padKey', index + 1, missing));
    });
    this.undo.disabled = !this.sheet.canStep(-1);
    this.redo.disabled = !this.sheet.canStep(1);
    this.hint.hidden = !view.seat?.helpingHand;
    showLanes(this.lanes, this.table, view.self);
  }

  /** All that a new selection changes. @param {number[]} digits */
  showBoard(digits) {
    this.board.show(digits, ({cell, peers}) => this.sheet.notesIn(cell, peers, digits), this.selected, this.wrong);
    this.node.classList.toggle('noting', this.noting || this.held);
    setAttribute(this.notes, 'aria-pressed', String(this.noting || this.held));
  }

  tick() {
    const {guest} = this;
    const now = guest.hostNow();
    const offline = !this.digits.includes(0) ? say('unsent') : guest.isHostLost() ? say('hostGone') : say('playOn');
    const alert = troubleOf(guest) ? offline : guest.view.outAt ? say('idle') : '';
    const answer = Date.now() < this.answer.until ? this.answer.text : '';
    showClock(this.clock, this.table, now);
    this.message.classList.toggle('urgent', Boolean(alert) && !answer);
    setText(this.message, answer || alert || newsOf(this.table, guest.view.self, now));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.guest.noteInput();
    const shortcut = event.ctrlKey || event.metaKey;
    const letter = event.key.toLowerCase();
    // By its place, since Shift and some layouts put other signs on the top row. Without NumLock, keys are arrows.
    const digit = arrows[event.key] ? undefined : /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    if (event.altKey || shortcut && letter !== 'z' && letter !== 'y') return;
    if (arrows[event.key]) this.move(...arrows[event.key]);
    else if (digit === '0' || event.key === 'Backspace' || event.key === 'Delete') this.write(0);
    else if (digit) this.press(Number(digit), event.shiftKey);
    else if (letter === 'n') this.switchNotes();
    else if (letter === 'z' || letter === 'y') this.step(letter === 'y' || event.shiftKey ? 1 : -1);
    else if (letter === 'h') this.askWhere();
    else if (event.key === 'Escape') this.ask(false);
    else return;
    event.preventDefault();
  }

  /** @param {LayoutCell} cell */
  select(cell) {
    this.held = false;
    this.selected = cell;
    this.showBoard(this.digits);
  }

  hold() {
    this.held = true;
    this.update();
  }

  /** @param {number} down @param {number} across */
  move(down, across) {
    const {size, cells} = this.layout;
    const {row, column} = this.selected;
    this.select(cells[(row + down + size) % size * size + (column + across + size) % size]);
    this.board.focus(this.selected.cell);
  }

  switchNotes() {
    this.noting = !this.noting && !this.held;
    this.held = false;
    this.update();
  }

  /** @param {number} digit @param {boolean} asNote */
  press(digit, asNote) {
    const {cell, peers, given} = this.selected;
    const {digits} = this;
    if (digit > this.layout.size) return;
    if (given || !(asNote || this.noting || this.held)) {
      this.write(digit);
    } else if (!digits[cell]) {
      this.sheet.toggleNote(cell, peers, digits, digit);
      this.update();
      this.readSelected();
    }
  }

  /** @param {number} digit 0 erases. */
  write(digit) {
    const {cell} = this.selected;
    const was = this.digits[cell];
    if (this.refuses(digit)) return this.tick();
    this.sheet.write(cell, was, digit);
    this.put(cell, digit);
  }

  /** Says why, if the referee would not take it in the selected cell. @param {number} digit */
  refuses(digit) {
    const {cell, given} = this.selected;
    const clashes = digit && !given ? clashesWith(this.layout, this.digits, cell, digit) : [];
    const other = this.layout.cells.find(each => each.cell === clashes[0]);
    if (given) {
      this.tell(say('isGiven'));
    } else if (this.isOutOfMoves()) {
      this.tell(say('noMoves'));
    } else if (other) {
      this.board.flash(clashes);
      // It is told whether the grid is right or wrong, so it gives nothing away.
      const reminds = ++this.refusals === refusalsBeforeReminder && !this.guest.view.seat?.helpingHand;
      this.tell(reminds ? say('stuck') : clashes.includes(cell) ? say('breaksSum') : say('clashes', other.row + 1, other.column + 1));
    } else {
      return false;
    }
    return true;
  }

  isOutOfMoves() {
    return this.dealt.moves + this.guest.view.moves.length >= this.table.rules.mostMoves;
  }

  /** @param {-1 | 1} way */
  step(way) {
    if (!this.sheet.canStep(way) || this.isOutOfMoves()) return;
    const {cell, digit} = this.sheet.step(way);
    this.selected = this.layout.cells.find(each => each.cell === cell) ?? this.selected;
    this.put(cell, digit);
  }

  /** @param {number} cell @param {number} digit */
  put(cell, digit) {
    this.answer.until = this.refusals = 0;
    if (this.digits[cell] === digit) this.update();
    else if (digit) this.guest.command('write', cell, digit);
    else this.guest.command('clear', cell);
    this.readSelected();
  }

  readSelected() {
    announce(this.board.nodes[this.selected.cell].getAttribute('aria-label') ?? '');
  }

  askWhere() {
    if (this.guest.view.seat?.helpingHand) this.guest.command('where');
  }

  /** @param {number[]} digits */
  followHand(digits) {
    const {view} = this.guest;
    const cell = this.layout.cells.find(each => each.cell === view.pointed);
    view.pointed = undefined;
    // The player may have filled it while the answer was on its way.
    if (!cell || digits[cell.cell] && !this.wrong.includes(cell.cell)) return;
    this.selected = cell;
    this.tell(digits[cell.cell] ? say('eraseFirst') : say('tryThis'));
    queueMicrotask(() => this.board.focus(cell.cell));
  }

  /** @param {boolean} asking */
  ask(asking) {
    this.question.hidden = !asking;
    if (asking) this.question.querySelector('button')?.focus();
  }

  /** @param {string} text */
  tell(text) {
    this.answer = {text, until: Date.now() + answerMs};
  }
}
