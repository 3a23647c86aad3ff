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

const isUnsaved = () => document.title.includes(' * – ');

// Work that this copy cannot read, such as a newer version's, stays until there is some to replace it.
let spared = null;
const spare = (work) => (spared = work);

function store(name, text) {
  // A tab whose work has not changed must not write it over the newer work of another.
  if (name === 'work' && tab.get(name) === text) return true;
  if (name === 'work' && stored(name) === spared && !isUnsaved()) return true;
  const kept = attempt(() => (localStorage.setItem(`hitlab/${name}`, text), true), false);
  return name === 'work' ? tab.set(name, text) && kept : kept;
}
