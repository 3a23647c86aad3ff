// What the page keeps in the browser. Storage may be full or switched off, and then it keeps nothing.

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

// A tab has its own work, so that a reload never shows another tab's. A new tab takes up the latest.
const tab = {
  key: (name) => `hitlab/${location.pathname}/${name}`,
  get: (name) => attempt(() => sessionStorage.getItem(tab.key(name)), null) ?? '',
  set: (name, text) => attempt(() => (sessionStorage.setItem(tab.key(name), text), true), false),
};

function stored(name) {
  return attempt(() => localStorage.getItem(`hitlab/${name}`), null) ?? '';
}

let unsaved = false;  // Is this tab's work?

// For work that this copy cannot read, such as a newer version's, as much as for unsaved work.
const markPrecious = (precious) => attempt(() => localStorage.setItem('hitlab/precious', precious ? 'yes' : ''));

function store(name, text) {
  const share = () => attempt(() => (localStorage.setItem(`hitlab/${name}`, text), true), false);
  if (name !== 'work') return share();

  // Work that has not changed, or has been saved, must not take the place of another tab's.
  const before = tab.get(name);
  if (before === text) return true;
  if (!unsaved && stored('precious') && stored(name) !== before) return tab.set(name, text);
  const shared = share();
  if (shared) markPrecious(unsaved);
  return tab.set(name, text) && shared;
}
