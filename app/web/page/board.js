// Draws a grid from the host's shapes, and tells which cell was tapped or held.

/** @import {Layout, LayoutCell, Shape} from './types.js' */
import {drawing, element, setAttribute, setChildren} from './dom.js';
import {say} from './words.js';

const longPressMs = 450;

/** @param {HTMLElement | SVGElement} node @param {Shape} shape */
function colour(node, {light, dark}) {
  node.style.setProperty('--light', light);
  node.style.setProperty('--dark', dark);
  return node;
}

/** @param {Shape} shape */
function draw(shape) {
  return shape.tag ? [colour(drawing(shape.tag, {...shape.attributes, class: shape.style ?? ''}, shape.text ?? ''), shape)] : [];
}

/** The shapes that lie beneath the digits, or the others. @param {Layout} layout @param {boolean} beneath */
function layerOf({size, shapes, lengths: {margin}}, beneath) {
  const nodes = shapes.filter(shape => shape.beneath === beneath).flatMap(draw);
  const viewBox = `${-margin} ${-margin} ${size + 2 * margin} ${size + 2 * margin}`;
  return nodes.length > 0 ? [drawing('svg', {viewBox, class: beneath ? 'beneath' : '', 'aria-hidden': 'true'}, ...nodes)] : [];
}

/** @param {number} notes */
function digitsIn(notes) {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(digit => notes & 1 << digit);
}

export class BoardView {
  /** @param {Layout} layout @param {(cell: LayoutCell) => void} onTap @param {() => void} onHold */
  constructor(layout, onTap, onHold) {
    this.layout = layout;
    /** What each cell shows, to redraw only those that change. @type {string[]} */
    this.shown = [];
    /** By cell. @type {HTMLElement[]} */
    this.nodes = [];
    const rows = Array.from({length: layout.size}, () => element('div', {role: 'row'}));
    let holding = 0;
    for (const cell of layout.cells) {
      const node = this.nodes[cell.cell] = element('div', {role: 'gridcell'});
      for (const fill of layout.shapes.filter(shape => shape.cells?.includes(cell.cell))) colour(node, fill).dataset.filled = '';
      node.addEventListener('pointerdown', () => {
        onTap(cell);
        clearTimeout(holding);
        holding = setTimeout(onHold, longPressMs);
      });
      // A screen reader's tap comes without a pointer.
      node.addEventListener('click', () => node.ariaSelected !== 'true' && onTap(cell));
      rows[cell.row].append(node);
    }
    this.grid = element('div', {role: 'grid', 'aria-label': say('board')}, ...rows);
    this.node = element('div', {class: layout.shapes.some(shape => shape.style?.includes('label')) ? 'board labelled' : 'board'},
      this.grid, ...layerOf(layout, true), ...layerOf(layout, false));
    for (const [name, length] of Object.entries({size: layout.size, ...layout.lengths}))
      this.node.style.setProperty(`--${name}`, String(length));
    for (const end of ['pointerup', 'pointercancel', 'pointerleave']) this.grid.addEventListener(end, () => clearTimeout(holding));
    this.grid.addEventListener('contextmenu', event => event.preventDefault());
  }

  /**
   * @param {number[]} digits @param {(cell: LayoutCell) => number} notesIn @param {LayoutCell} selected
   * @param {number[]} wrong
   */
  show(digits, notesIn, selected, wrong) {
    for (const cell of this.layout.cells) {
      const digit = digits[cell.cell];
      const tint = cell === selected ? 'selected' : digit && digit === digits[selected.cell] ? 'same'
        : selected.peers.includes(cell.cell) ? 'peer' : '';
      const isWrong = wrong.includes(cell.cell);
      const noted = notesIn(cell);
      const node = this.nodes[cell.cell];
      setAttribute(node, 'class', `${tint} ${cell.given ? 'given' : ''} ${isWrong ? 'wrong' : ''}`);
      const look = `${digit} ${noted} ${isWrong} ${cell === selected}`;
      if (this.shown[cell.cell] === look) continue;
      this.shown[cell.cell] = look;
      const notes = digitsIn(noted);
      const content = digit ? say(cell.given ? 'given' : 'entered', digit) : notes.length > 0 ? say('noted', notes.join(' ')) : say('empty');
      const spoken = [content, ...isWrong ? [say('wrong')] : [], ...cell.within].join(', ');
      node.setAttribute('aria-label', say('cell', cell.row + 1, cell.column + 1, spoken));
      node.setAttribute('aria-selected', String(cell === selected));
      node.tabIndex = cell === selected ? 0 : -1;
      // A note that is replaced under the finger may never report its lifting, which would make a long press.
      setChildren(node, digit ? [new Text(String(digit))] : notes.map(note => element('small', {class: `note-${note}`}, String(note))));
    }
  }

  /** @param {number} cell */
  focus(cell) {
    this.nodes[cell].focus({preventScroll: true});
  }

  /** @param {number[]} cells */
  flash(cells) {
    const colour = getComputedStyle(this.node).getPropertyValue('--error');
    for (const cell of cells)
      this.nodes[cell].animate({boxShadow: [`inset 0 0 0 3px ${colour}`, `inset 0 0 0 3px ${colour}`, 'none']}, 900);
  }
}
