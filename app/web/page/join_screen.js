// Asks a newcomer's name, and says why a table has let somebody go.

/** @import {Guest} from './guest.js' */
/** @import {Screen} from './types.js' */
import {button, element, setText} from './dom.js';
import {catalogue, say} from './words.js';

const aboutTheCode = ['code-needed', 'wrong-code', 'too-many-guesses'];
/** Made once, since the host may be gone by the time that it is needed again. */
const logo = element('img', {src: 'icon.svg', alt: ''});
const patienceMs = 4000;

/** @param {Guest} guest @returns {Screen} */
export function joinScreen(guest) {
  const longest = String(catalogue.longestName);
  const name = element('input', {maxlength: longest, required: '', pattern: '.*\\S.*', autocomplete: 'nickname', enterkeyhint: 'go'});
  const code = element('input', {maxlength: longest, autocomplete: 'off', autocapitalize: 'none'});
  const codeLabel = element('label', {hidden: ''}, say('code'), code);
  const status = element('p', {role: 'status'});
  const join = element('button', {class: 'primary'}, say('join'));
  /** @param {boolean} watches */
  const ask = watches => guest.join({name: name.value.trim() || say('guest'), watches, code: code.value});
  const watch = button(say('onlyWatch'), () => ask(true), 'quiet');
  const node = element('form', {class: 'centred'}, logo, element('h1', {}, 'Ninegrid'), status,
    element('label', {}, say('name'), name), codeLabel, join, watch);
  node.addEventListener('submit', event => {
    event.preventDefault();
    ask(false);
  });
  name.value = guest.ticket.name;
  code.value = guest.ticket.code;

  const update = () => {
    const {state, refusal} = guest;
    const unanswered = guest.isHostLost(patienceMs);
    const refused = refusal === 'replaced' ? say('otherTab') : refusal && say(`goodbye.${refusal}`);
    setText(status, state === 'out' ? refused || say('welcome') : unanswered ? say('hostGone') : say('joining'));
    status.className = refused || unanswered ? 'urgent' : 'quiet';
    setText(join, refusal === 'replaced' ? say('playHere') : say('join'));
    codeLabel.hidden &&= !aboutTheCode.includes(refusal);
    join.disabled = watch.disabled = state !== 'out';
  };
  return {node, update, tick: update};
}
