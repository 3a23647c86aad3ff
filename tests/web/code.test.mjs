// A student's own code, on the page.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch, Visit } from './driver.mjs';

const { browser, address, close } = await launch();
after(close);

const editorOf = (visit) => visit.page.getByRole('textbox', { name: 'Your function' });

async function marks(visit) {
  await visit.settle();
  const all = await visit.page.locator('canvas').evaluate((c) => c.widgets());
  return all.filter((widget) => widget.role === 'status').map((widget) => `${widget.name} ${widget.value}`).join(' ');
}

test('a wrong function is typed, its failing case opened, and it is mended', async () => {
  const visit = await Visit.start(browser);
  await visit.go(address);
  await visit.click('Your code');
  await editorOf(visit).click();
  await visit.press('Control+a');
  await visit.page.keyboard.type('function f(p, c, r) {\nconsole.log("<b>", p.x);\nreturn (p.x - c.x) ** 2 + (p.y - c.y) ** 2 <= r\n}');
  assert.match(await marks(visit), /Wrong in .*Radius not squared/);
  assert.match(await editorOf(visit).inputValue(), /\{\n {2}console.*\n {2}return.*\n\}$/);
  assert.equal(await visit.page.locator('.editor pre span', { hasText: '"<b>"' }).count(), 1);
  await visit.widget('<b> 3');

  const before = await visit.description();
  await visit.click('Next failing case');
  assert.notEqual(await visit.description(), before);
  await editorOf(visit).click();
  await visit.press('Control+End', 'ArrowUp', 'End');
  await visit.page.keyboard.insertText(' * r');
  assert.match(await marks(visit), /Right in all/);
  await visit.press('Control+z');
  assert.match(await editorOf(visit).inputValue(), /<= r\n\}$/);
  await visit.press('Control+y', 'Escape', 'Tab');
  assert.notEqual(await visit.page.evaluate(() => document.activeElement.localName), 'textarea');

  await visit.reload();
  assert.match(await marks(visit), /Right in all/);
  await visit.end();
});

test('the limits hold, and the text survives them', async () => {
  const visit = await Visit.start(browser, { viewport: { width: 390, height: 844 } });
  await visit.go(address);
  await visit.press('Control+7');
  for (const [body, said] of [
    ['for (;;) {}', /ran for too long/],
    ['return f(p, c, r);', /nested too deeply/],
    ['return [1].map(() => f(p, c, r));', /nested too deeply/],
    [`return ${'('.repeat(20_000)}1`, /nested too deeply/],
    [`return JSON.parse('${'['.repeat(20_000)}');`, /nested too deeply/],
    [`return /${'('.repeat(20_000)}/;`, /nested too deeply|cannot read/],
    ['let a = []; for (let i = 0; i < 1e5; i++) a = [a]; return JSON.stringify(a);', /nested too deeply/],
    ['const all = []; for (;;) all.push(new Uint8Array(1e6));', /64 MiB/],
  ]) {
    const source = `function f(p, c, r) { ${body} }`;
    await editorOf(visit).fill(source);
    assert.match(await marks(visit), said, body.slice(0, 40));
    assert.equal(await editorOf(visit).inputValue(), source);
  }
  await visit.end();
});

test('with no GPU, code that is longer than the editor hides nothing under it', async (t) => {
  const plain = await launch(['--disable-gpu-compositing', '--enable-unsafe-swiftshader']);
  t.after(plain.close);
  const visit = await Visit.start(plain.browser);
  await visit.go(plain.address);
  await visit.click('Your code');
  const { min: [x, y], max } = await visit.widget('P x');
  const fieldWith = async (lines) => {
    await editorOf(visit).fill(`function f(p, c, r) {${'\n'.repeat(lines)}}`);
    await visit.settle();
    return visit.page.screenshot({ clip: { x, y, width: max[0] - x, height: max[1] - y } });
  };
  assert.ok((await fieldWith(2)).equals(await fieldWith(60)));
  await visit.end();
});
