// The browser's events, handed to the program. `send(name, ...arguments)` calls page_<name> in
// app/hosts/browser/exports.cpp and asks for a frame.

const inEditor = (element) => Boolean(element.closest?.('.editor'));
const isProse = (element) => Boolean(element.classList?.contains('prose'));
const isField = (element) => element.type === 'text' || isProse(element) || inEditor(element);

function listenToPointers(canvas, send, elements) {
  const area = canvas.parentElement;
  const buttons = [1, 2, 4];  // The bits of the left, right and middle ones.
  let held = 0;
  const place = (event) => [event.pageX * canvas.width / canvas.clientWidth,
                            event.pageY * canvas.height / canvas.clientHeight];

  // A second button comes as a move, so every event's buttons are compared with the last one's.
  const mouse = (event) => {
    send('modifiers', ...modifiersOf(event));
    send('move', ...place(event));
    buttons.forEach((bit, button) => {
      if ((event.buttons ^ held) & bit) send('button', button, (event.buttons & bit) !== 0);
    });
    held = event.buttons;
  };
  const on = (type, byMouse, byFinger) => area.addEventListener(type, (event) => {
    if (inEditor(event.target)) send('leave');
    else if (event.pointerType !== 'mouse') byFinger(event);
    else if (!isField(event.target) || !event.buttons) byMouse(event);
  });

  let pressed = false;
  area.addEventListener('pointerdown', (event) => {
    elements.byKeyboard = false;
    pressed = true;
    if (isField(event.target)) return;
    area.setPointerCapture(event.pointerId);
    elements.focusPicture();
  });
  // A click with no press before it comes from a screen reader or a script.
  area.addEventListener('click', ({ target, detail }) => {
    if (target.localName === 'button' && (!pressed || detail === 0)) send('activate', target.widgetId);
    if (target.type === 'text' && target.selectionStart === target.selectionEnd && target.value === target.dataset.sent) target.select();
    pressed = false;
  });
  let holdTimer = 0;
  on('pointerdown', mouse, (event) => {
    send('touch', event.pointerId, ...place(event));
    clearTimeout(holdTimer);
    holdTimer = setTimeout(() => send('hold'), 550);
  });
  on('pointermove', mouse, (event) => send('slide', event.pointerId, ...place(event)));
  on('pointerup', mouse, (event) => send('lift', event.pointerId));
  on('pointercancel', mouse, () => send('cancel_touches'));
  on('pointerleave', () => send('leave'), () => {});
  area.addEventListener('contextmenu', (event) => isField(event.target) || event.preventDefault());
  // A click leaves the keys with the picture, unless it is in a field.
  area.addEventListener('mousedown', (event) => isField(event.target) || event.preventDefault());

  area.addEventListener('wheel', (event) => {
    if (inEditor(event.target)) return;
    if (event.ctrlKey && event.target.widgetId !== pictureId) return;  // It is the browser's zoom.
    event.preventDefault();
    // A pinch on a trackpad comes as small turns of the wheel with Ctrl.
    const pinch = event.ctrlKey && Math.abs(event.deltaY) < 50;
    const notch = [pinch ? 18 : 100, 3, 1][event.deltaMode];
    send('scroll', -event.deltaX / notch, -event.deltaY / notch);
  }, { passive: false });
}

function modifiersOf(event) {
  // Windows reports AltGr, which types characters, as Ctrl with Alt.
  return [(event.ctrlKey && !event.altKey) || event.metaKey, event.shiftKey, event.altKey];
}

// Returns whether the key is for the program too.
function keyInField(event, elements) {
  const { key, target } = event;
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && /^[^acvxyz]$/i.test(key);
  if (key === 'Enter' && !event.isComposing && target.getAttribute('aria-multiline') !== 'true') {
    event.preventDefault();
    elements.commit(target, Entry.entered);
    if (!elements.hasPopup && !target.reachedByKeyboard) elements.focusPicture();
  } else if (key === 'Escape') {
    if (!isProse(target)) target.value = target.dataset.sent;
    if (elements.hasPopup) return true;
    elements.focusPicture();
  } else if (isShortcut || /^(F\d|Page(Up|Down))$/.test(key) || (key === 'Tab' && elements.hasPopup)) {
    elements.commit(target, Entry.left);
    return true;
  }
  return false;
}

// Undo is the document's, so that it is one history.
function keyInEditor({ key, ctrlKey, metaKey, altKey }) {
  return ((ctrlKey || metaKey) && !altKey && /^[^acvx]$/i.test(key)) || /^F\d$/.test(key);
}

function listenToKeys(send, elements) {
  document.addEventListener('focusin', ({ target }) => (target.reachedByKeyboard = elements.byKeyboard));
  document.addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (location.hash === '#licences' || document.querySelector('section[role=alert]:not([hidden])')) return;
    if (key === 'Tab') elements.byKeyboard = true;
    if (inEditor(target) ? !keyInEditor(event) : isField(target) && !keyInField(event, elements)) return;
    const isControl = target.widgetId && target.widgetId !== pictureId;
    if (key === 'Tab' && isControl && !elements.hasPopup) return;
    if (target.localName === 'button' && (key === 'Enter' || key === ' ')) {
      event.preventDefault();
      return send('activate', target.widgetId);
    }
    if (target.type === 'range' && key.startsWith('Arrow')) send('focus', target.widgetId, true);
    const [control, shift, alt] = modifiersOf(event);
    send('modifiers', control, shift, alt);
    const name = event.key ?? '';
    const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase().charCodeAt(0) ?? 0;
    const forMenus = alt && !event.ctrlKey && /^[a-z]$/i.test(name);
    if (!forMenus && send('key', name, place, control, shift, alt)) event.preventDefault();
  });
  document.addEventListener('keyup', (event) => {
    send('modifiers', ...modifiersOf(event));
    if (event.key?.startsWith('Arrow')) send('key_up', event.key);
  });
  document.addEventListener('paste', (event) => {
    if (event.target instanceof HTMLInputElement || isField(event.target)) return;
    event.preventDefault();
    send('paste', event.clipboardData.getData('text'));
  });
  window.addEventListener('blur', () => {
    send('modifiers', false, false, false);
    send('blur');
  });
}

// WebKit opens a file picker, or writes the clipboard, only while a gesture is being handled. So
// what a click or a shortcut asks for is done at once, after the other listeners have sent it.
function listenToGestures(catchUp) {
  for (const type of ['pointerup', 'click']) window.addEventListener(type, catchUp);
  window.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey || key === 'Enter' || key === ' ') catchUp();
  });
}

function listenToFiles(picker, open) {
  picker.addEventListener('change', () => {
    open([...picker.files], false);
    picker.value = '';
  });
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => {
    event.preventDefault();
    open([...event.dataTransfer.files], true, [event.pageX, event.pageY]);
  });
}
