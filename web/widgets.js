// Keeps an HTML element over each control and text that the program draws, for the keyboard, for a
// screen reader, and for typing. An element is touched only if its widget has changed.

/**
 * @typedef {object} Widget As app/widgets/widget.hpp has it, with places in the screen's own pixels.
 * @property {string} role
 * @property {string} name
 * @property {string} value
 * @property {number} id Text has 0.
 * @property {number} landmark
 * @property {boolean} [on]
 * @property {boolean} [disabled]
 * @property {boolean} [menu] Whether it opens a menu.
 * @property {'text' | 'number' | 'count' | 'phrase' | 'passage'} [kind]
 * @property {[number, number]} [whole] The top and the bottom of prose, with what is out of sight.
 * @property {[number, number]} [range]
 * @property {[number, number]} [min] Absent while it is out of sight.
 * @property {[number, number]} [max]
 * @property {boolean} [inMenu]
 * @property {string} [description]
 * @property {number} [line]
 */
/** @typedef {(name: string, ...values: (string | number | boolean)[]) => unknown} Send */

const pictureId = 1;
const questionId = 2;
const popupLandmark = 5;
const Entry = { typing: 0, left: 1, entered: 2 };
/** Milliseconds that a verdict has to stand before it is announced. */
const settlingTime = 350;

const onApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** @param {Widget} widget */
const spokenText = ({ name, value }) => (value ? `${name}. ${value}` : name);

/** @param {Widget} widget */
function tagOf({ role, whole }) {
  if (whole) return 'textarea';
  if (role === 'textbox' || role === 'slider') return 'input';
  return { heading: 'h2', text: 'p', status: 'p', img: 'div' }[role] ?? 'button';
}

/**
 * @param {Widget} widget
 * @returns {Record<string, string | number | boolean | undefined>} Undefined removes an attribute.
 */
function attributesOf(widget) {
  const { role, name, value, on = false } = widget;
  const control = { 'aria-description': value || undefined, disabled: widget.disabled ? '' : undefined,
                    'aria-haspopup': widget.menu ? 'menu' : undefined };
  switch (role) {
    case 'button': return { ...control, 'aria-current': on || undefined };
    case 'checkbox':
    case 'radio': return { ...control, role, 'aria-checked': on };
    case 'option': return { ...control, 'aria-pressed': on };
    case 'fold': return { ...control, 'aria-expanded': on };
    case 'menuitem':
    case 'link': return { ...control, role };
    case 'slider':
      return { type: 'range', 'aria-label': name, min: widget.range[0], max: widget.range[1], step: 1 };
    case 'textbox':
      if (widget.whole) {
        const isPassage = widget.kind === 'passage';
        return { 'aria-label': name, 'aria-multiline': isPassage, enterkeyhint: isPassage ? 'enter' : 'done' };
      }
      return {
        type: 'text', 'aria-label': name, autocomplete: 'off', autocapitalize: 'off', spellcheck: false,
        enterkeyhint: 'done',
        // An iPhone's decimal keyboard has no minus sign.
        inputmode: { count: 'numeric', number: onApple ? 'text' : 'decimal', text: 'text' }[widget.kind],
      };
    case 'img':
      return widget.id === pictureId ? { role: 'application', 'aria-label': name, tabindex: 0 }
                                     : { role: 'img', 'aria-label': name };
    // A menu may hold only items and separators.
    case 'heading': return { role: widget.inMenu ? 'separator' : undefined, 'aria-label': widget.inMenu ? name : undefined };
    default: return {};
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | number | boolean | undefined} value
 */
function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 * @param {number} density
 */
function updateElement(element, widget, density) {
  for (const [name, value] of Object.entries(attributesOf(widget))) setAttribute(element, name, value);
  if (widget.id === questionId) setAttribute(element, 'tabindex', 0);
  if (element.editor) {
    element.editor.show(widget);
  } else if (element instanceof HTMLInputElement || widget.whole) {
    // What is being typed is not written over.
    if (element.value === element.dataset.sent || element !== document.activeElement) element.value = widget.value;
    element.dataset.sent = widget.value;
  } else if (widget.role !== 'img') {
    const text = element.localName === 'button' ? widget.name : spokenText(widget);
    if (element.textContent !== text) element.textContent = text;
  }
  // A slider is dragged on the canvas, and the browser must not move it too.
  const passive = !widget.id || widget.id === questionId || widget.role === 'slider' || widget.disabled;
  const classes = { widget: true, editor: element.editor, prose: widget.whole, passive, 'out-of-sight': !widget.min };
  setAttribute(element, 'class', Object.keys(classes).filter((name) => classes[name]).join(' '));
  placeElement(element, widget, density);
}

/**
 * Prose is seen, so where it is partly scrolled away it is cut and not squeezed.
 * @param {HTMLElement} element
 * @param {Widget} widget
 * @param {number} density
 */
function placeElement(element, { min, max, whole }, density) {
  const [left, seenTop, right, seenBottom] = [...min ?? [], ...max ?? []].map((side) => side / density);
  const [top, bottom] = whole?.map((side) => side / density) ?? [seenTop, seenBottom];
  for (const [name, length] of Object.entries({ left, top, width: right - left, height: bottom - top }))
    element.style[name] = min ? `${length}px` : '';
  if (whole) element.style.clipPath = min ? `inset(${seenTop - top}px 0 ${bottom - seenBottom}px)` : '';
}

/**
 * Puts the children in order, and never moves the one with the focus, which would lose it.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function arrange(parent, children) {
  let next = null;
  for (const child of [...children].reverse()) {
    const inPlace = child.parentNode === parent && (child.contains(document.activeElement) || child.nextSibling === next);
    if (!inPlace) parent.insertBefore(child, next);
    next = child;
  }
}

/** @param {HTMLElement} element */
const focusTarget = (element) => element.editor?.area ?? element;

class WidgetElements {
  /** @type {Map<string, {element: HTMLElement, shown: string}>} */
  #entries = new Map();
  #main = document.querySelector('main');
  #popup = document.getElementById('popup');
  #status = document.querySelector('[role=status]');
  #announcement = '';
  #announcementTimer = 0;
  #focus = 0;
  #movingFocus = false;
  /** @type {Send} */
  #send;
  /** @type {Ask} */
  #ask;
  #editorStyle = '';
  /** Was the last thing that the user did done with a key? */
  byKeyboard = false;
  /** @type {Widget[]} */
  widgets = [];

  /**
   * @param {Send} send
   * @param {Ask} ask
   */
  constructor(send, ask) {
    this.#send = send;
    this.#ask = ask;
    document.addEventListener('focusin', ({ target }) => {
      if (target.widgetId && !this.#movingFocus) this.#reportFocus(target.widgetId);
    });
    document.addEventListener('input', ({ target }) => {
      if (target.widgetId) send('set_value', target.widgetId, target.value, Entry.typing);
    });
    document.addEventListener('focusout', ({ target }) => this.commit(target, Entry.left));
  }

  get hasPopup() {
    return this.#popup.hasAttribute('role');
  }

  /**
   * @param {HTMLElement} field
   * @param {number} entry
   */
  commit(field, entry) {
    if (field.type !== 'text' || !field.widgetId || (entry === Entry.left && field.value === field.dataset.sent)) return;
    this.#send('set_value', field.widgetId, field.value, entry);
    field.value = field.dataset.sent;  // Until the program has taken it, or refused it.
  }

  focusPicture() {
    this.#moveFocus(pictureId);
    this.#reportFocus(pictureId);
  }

  /** @param {number} id */
  #reportFocus(id) {
    this.#focus = id;
    this.#send('focus', id, this.byKeyboard);
  }

  /**
   * @param {{widgets: Widget[], focus: number, editorStyle: Record<string, string | number>}} frame
   * @param {number} density
   */
  show({ widgets, focus, editorStyle }, density) {
    this.widgets = widgets;
    this.#styleEditor({ ...editorStyle, letters: `${editorStyle.letters / density}px`, row: `${editorStyle.row / density}px` });
    const hadFocus = document.activeElement;
    const inPopup = widgets.filter((widget) => widget.landmark === popupLandmark);
    const isMenu = inPopup.some((widget) => widget.role === 'menuitem');
    const kept = new Map();
    const elementOf = (widget, index) => {
      let key = `${widget.role} ${widget.landmark} ${widget.id || this.#ordinal(kept, widget)}`;
      if (kept.has(key)) key += ` ${index}`;
      const entry = this.#entries.get(key) ?? { element: this.#create(widget), shown: '' };
      const placed = { ...widget, inMenu: isMenu && widget.landmark === popupLandmark };
      const shown = JSON.stringify([placed, density]);
      if (entry.shown !== shown) updateElement(entry.element, placed, density);
      focusTarget(entry.element).widgetId = widget.role === 'img' && widget.id !== pictureId ? 0 : widget.id;
      kept.set(key, { element: entry.element, shown });
      return entry.element;
    };
    const behind = widgets.filter((widget) => widget.landmark !== popupLandmark).map(elementOf);
    const inFront = inPopup.map(elementOf);
    for (const [key, { element }] of this.#entries) if (!kept.has(key)) element.remove();
    this.#entries = kept;
    arrange(this.#main, behind);
    arrange(this.#popup, inFront);

    const popupOpens = inPopup.length > 0 && !this.hasPopup;
    const popupCloses = inPopup.length === 0 && this.hasPopup;
    setAttribute(this.#popup, 'role', inPopup.length ? (isMenu ? 'menu' : 'dialog') : undefined);
    setAttribute(this.#popup, 'aria-label', inPopup[0]?.name);
    setAttribute(this.#main, 'inert', inPopup.length ? '' : undefined);
    if (focus !== this.#focus || !hadFocus.isConnected || popupOpens || popupCloses) this.#moveFocus(focus);
    this.#focus = focus;
    if (!inPopup.length) this.#announce(widgets.filter((widget) => widget.role === 'status').map(spokenText).join(' '));
  }

  /** @param {Widget} widget */
  #create(widget) {
    return widget.role === 'editor' ? new CodeEditor(this.#ask).element : document.createElement(tagOf(widget));
  }

  /** @param {Record<string, string | number>} values */
  #styleEditor(values) {
    const style = Object.entries(values).map(([name, value]) => `--${name}:${value}`).join(';');
    if (style !== this.#editorStyle) this.#main.setAttribute('style', (this.#editorStyle = style));
  }

  /**
   * Text has no id, so it is known by how many of its kind came before it.
   * @param {Map<string, unknown>} kept
   * @param {Widget} widget
   */
  #ordinal(kept, { role, landmark }) {
    let count = 0;
    while (kept.has(`${role} ${landmark} #${count}`)) ++count;
    return `#${count}`;
  }

  /** @param {number} id */
  #moveFocus(id) {
    const parent = this.hasPopup ? this.#popup : this.#main;
    const wanted = [...parent.children].map(focusTarget).find((element) => element.widgetId === id) ?? (this.hasPopup ? parent : null);
    if (wanted === document.activeElement) return;
    this.#movingFocus = true;
    if (wanted) wanted.focus({ preventScroll: true });
    else document.activeElement.blur();
    if (wanted?.type === 'text') wanted.select();
    this.#movingFocus = false;
  }

  /** @param {string} text */
  #announce(text) {
    if (text === this.#announcement) return;
    this.#announcement = text;
    clearTimeout(this.#announcementTimer);
    // An answer that has been hidden goes at once.
    if (this.#status.textContent) this.#status.textContent = '';
    this.#announcementTimer = setTimeout(() => (this.#status.textContent = text), settlingTime);
  }
}
