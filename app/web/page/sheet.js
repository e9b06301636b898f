// The player's side of a grid: its clashes, and the notes and undo that never leave the browser.

/** @import {Board, Command, Layout, Sum} from './types.js' */
import {recall, remember} from './memory.js';

/**
 * A digit of 0 is a blank, and bit N of a set of notes is the digit N.
 * @typedef {{digit: number, notes: number}} Content
 * @typedef {{cell: number, before: Content, after: Content}} Step
 */

/**
 * By cell, with a board's moves made.
 * @param {Layout} layout @param {Board} board @param {Command[]} moves
 */
export function digitsOf(layout, board, moves) {
  /** @type {number[]} */
  const digits = [];
  layout.cells.forEach(({cell}, index) => digits[cell] = Number(board.grid[index]) || 0);
  for (const [, cell, digit] of moves) digits[Number(cell)] = Number(digit ?? 0);
  return digits;
}

/**
 * A sum is broken once it is reached too early, or ends on another. A cell with a negative weight stands on the other
 * side of the equation.
 * @param {Sum} sum @param {number[]} written The digits of its cells. @param {number} size
 */
function isBroken({weights, total}, written, size) {
  let least = 0;
  let most = 0;
  weights.forEach((weight, index) => {
    least += weight * (written[index] || (weight < 0 ? size : 0));
    most += weight * (written[index] || 1);
  });
  const open = weights.some((weight, index) => weight > 0 && !written[index]);
  return open ? least >= total : least > total || most < total;
}

/**
 * The cells for which the referee would refuse the digit. Only a clue makes a cell clash with itself.
 * @param {Layout} layout @param {number[]} digits @param {number} cell @param {number} digit
 */
export function clashesWith(layout, digits, cell, digit) {
  const peers = layout.cells.find(each => each.cell === cell)?.peers ?? [];
  const clashes = peers.filter(peer => digits[peer] === digit);
  /** @param {number} each */
  const digitIn = each => each === cell ? digit : digits[each];
  for (const {cells, partners} of layout.pairs.filter(pair => pair.cells.includes(cell))) {
    const [first, second] = cells.map(digitIn);
    if (first && second && !(partners[first - 1] & 1 << second)) clashes.push(...cells);
  }
  for (const sum of layout.sums.filter(({cells}) => cells.includes(cell)))
    if (isBroken(sum, sum.cells.map(digitIn), layout.size)) clashes.push(...sum.cells);
  return [...new Set(clashes)];
}

export class Sheet {
  /** Takes up the stored notes if they are of this grid. @param {string} givens */
  constructor(givens) {
    const stored = recall('sheet');
    /**
     * A note is out of sight while a peer holds its digit, unless it was made in spite of that.
     * @type {{givens: string, notes: number[], inSpite: number[], steps: Step[], position: number}}
     */
    this.kept = stored?.givens === givens ? stored : {givens, notes: [], inSpite: [], steps: [], position: 0};
  }

  /** @param {number} cell @param {number[]} peers @param {number[]} digits */
  notesIn(cell, peers, digits) {
    if (digits[cell] || !this.kept.notes[cell]) return 0;
    const ruledOut = peers.reduce((set, peer) => set | 1 << digits[peer], 0);
    return this.kept.notes[cell] & (~ruledOut | this.kept.inSpite[cell]);
  }

  /** @param {number} cell @param {number[]} peers @param {number[]} digits @param {number} digit */
  toggleNote(cell, peers, digits, digit) {
    const bit = 1 << digit;
    const notes = this.kept.notes[cell];
    const shown = this.notesIn(cell, peers, digits) & bit;
    if (peers.some(peer => digits[peer] === digit)) this.kept.inSpite[cell] |= bit;
    this.record(cell, 0, {digit: 0, notes: shown ? notes & ~bit : notes | bit});
  }

  /** Erasing a blank cell takes its notes. @param {number} cell @param {number} was @param {number} digit */
  write(cell, was, digit) {
    const notes = was || digit ? this.kept.notes[cell] | 0 : 0;
    if (was !== digit || notes !== (this.kept.notes[cell] | 0)) this.record(cell, was, {digit, notes});
  }

  /** @param {-1 | 1} way Undo or redo. */
  canStep(way) {
    return way < 0 ? this.kept.position > 0 : this.kept.position < this.kept.steps.length;
  }

  /** Requires canStep(). Returns the cell, and the digit that it is to have. @param {-1 | 1} way */
  step(way) {
    const {cell, before, after} = this.kept.steps[way < 0 ? --this.kept.position : this.kept.position++];
    const {digit, notes} = way < 0 ? before : after;
    this.kept.notes[cell] = notes;
    remember('sheet', this.kept);
    return {cell, digit};
  }

  /** @param {number} cell @param {number} was @param {Content} after */
  record(cell, was, after) {
    const before = {digit: was, notes: this.kept.notes[cell] | 0};
    this.kept.steps.splice(this.kept.position, Infinity, {cell, before, after});
    this.step(1);
  }
}
