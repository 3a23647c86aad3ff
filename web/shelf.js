// Where the page keeps a teacher's shelf. A small draft goes in Web Storage, which has it before the
// next key is pressed. Editions, results and large drafts would fill that, so they go in IndexedDB.
// The program cannot wait for IndexedDB, so all that is there is mirrored here.

const shelf = {
  mostDraftLength: 40_000,
  /** @type {Map<string, string>} What IndexedDB holds. */
  mirror: new Map(),
  /** @type {Map<string, string>} What is still to go there. An empty text deletes its name. */
  pending: new Map(),
  writing: false,
  refused: false,
  unread: false,  // IndexedDB holds part of the shelf, and could not be read.
  /** Called when IndexedDB starts to fail, or works again. */
  onChange: () => {},

  /** @param {string} name */
  holds: (name) => name.startsWith('shelf/'),
  /** @param {string} name */
  isDraft: (name) => name.endsWith('.lesson.json'),

  /**
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest | void} action
   */
  run: (mode, action) => inDatabase('hitlab-shelf', 'texts', mode, action),

  /** @param {string} name */
  read: (name) => shelf.pending.get(name) ?? (stored(name) || shelf.mirror.get(name)) ?? '',

  names() {
    const names = new Set([...storedNames('shelf/'), ...shelf.mirror.keys(), ...shelf.pending.keys()]);
    return [...names].filter((name) => shelf.pending.get(name) !== '');
  },

  /**
   * @param {string} name
   * @param {string} text
   */
  store(name, text) {
    const isShared = text ? shelf.isDraft(name) && text.length < shelf.mostDraftLength && !shelf.pending.has(name) &&
                            !shelf.mirror.has(name) && share(name, text)
                          : !shelf.pending.has(name) && !shelf.mirror.has(name) && unshare(name);
    if (isShared) return true;
    shelf.pending.set(name, text);
    shelf.flush();
    return true;
  },

  async flush() {
    if (shelf.writing || shelf.pending.size === 0) return;
    shelf.writing = true;
    await null;  // So that one transaction takes all that this frame writes.
    const batch = [...shelf.pending];
    const wasRefused = shelf.refused;
    shelf.refused = await shelf.run('readwrite', (texts) => {
      for (const [name, text] of batch) text ? texts.put(text, name) : texts.delete(name);
    }).then(() => false, () => true);
    shelf.writing = false;
    if (shelf.refused !== wasRefused) shelf.onChange();
    if (shelf.refused) {
      // Even a large draft is better off in Web Storage than nowhere.
      for (const [name, text] of shelf.pending) if (text && shelf.isDraft(name) && share(name, text)) shelf.pending.delete(name);
      return;
    }
    for (const [name, text] of batch) {
      text ? shelf.mirror.set(name, text) : shelf.mirror.delete(name);
      if (shelf.pending.get(name) === text) shelf.pending.delete(name);
      unshare(name);
    }
    share('shelf-changed', String(Math.random()));  // Other tabs hear of this.
    shelf.flush();
  },

  /** @returns {string} The name of the storage if it is failing, or else nothing. */
  retryRefused() {
    if (shelf.unread) shelf.load().then(() => shelf.unread || shelf.onChange());
    if (shelf.refused) shelf.flush();
    return shelf.unread || (shelf.refused && shelf.pending.size > 0) ? 'IndexedDB' : '';
  },

  /** Brings the mirror up to date. An edition or a result never changes, so each is read once. */
  async load() {
    const mirror = new Map();
    await shelf.run('readonly', (texts) => {
      texts.getAllKeys().onsuccess = ({ target }) => {
        for (const name of target.result) {
          if (shelf.mirror.has(name) && !shelf.isDraft(name)) mirror.set(name, shelf.mirror.get(name));
          else texts.get(name).onsuccess = (found) => mirror.set(name, found.target.result);
        }
      };
    }).then(() => Object.assign(shelf, { mirror, unread: false }), () => (shelf.unread = Boolean(stored('shelf-changed'))));
  },
};
