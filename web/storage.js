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

function share(name, text) {
  return attempt(() => (localStorage.setItem(`hitlab/${name}`, text), true), false);
}

let unsaved = false;  // Is this tab's work?

// Work that is unsaved, or that this copy cannot read, is precious: no other tab writes over it.
const markPrecious = (precious) => share('precious', precious ? 'yes' : '');

// Precious work that has had to make way for another tab's, oldest first.
const waiting = {
  all: () => stored('waiting').split(' ').filter(Boolean),
  set: (links) => share('waiting', links.join(' ')),
};

// For a new tab.
function latestWork() {
  const links = waiting.all();
  if (!stored('precious') && links.length > 0 && share('work', links.pop())) {
    markPrecious(true);
    waiting.set(links);
  }
  return stored('work');
}

function storeWork(text) {
  const before = tab.get('work');
  if (before === text) return true;
  const kept = tab.set('work', text);
  const others = waiting.all().filter((link) => link !== before);
  const occupied = stored('precious') && stored('work') !== before;
  if (!waiting.set(occupied && unsaved ? [...others, stored('work')] : others)) return false;
  if (occupied && !unsaved) return kept;
  return share('work', text) && markPrecious(unsaved) && kept;
}

const store = (name, text) => (name === 'work' ? storeWork(text) : share(name, text));
