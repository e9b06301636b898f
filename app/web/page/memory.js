// What outlasts a reload. The browser's storage serves every tab, and may be refused or cleared. This tab's
// history then still has its own copy.

/** @param {string} key @returns {any} null if there is nothing */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null') ?? history.state?.[key] ?? null;
  } catch {
    return history.state?.[key] ?? null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The race goes on without it.
  }
}

/** For what seldom changes: browsers limit how often a history may. @param {string} key @param {unknown} value */
export function rememberInTab(key, value) {
  remember(key, value);
  if (JSON.stringify(history.state?.[key]) !== JSON.stringify(value))
    history.replaceState({...history.state, [key]: value}, '');
}
