import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build, launch, linkTo, pack, pageFile, root, Visit } from './driver.mjs';

const onDisk = pathToFileURL(pageFile).href;
const scratch = mkdtempSync(join(tmpdir(), 'hitlab-'));
let host;
before(async () => (host = await launch()));
after(async () => {
  rmSync(scratch, { recursive: true });
  await host.close();
});

function visiting(name, body, options) {
  test(name, async () => {
    const visit = await Visit.start(host.browser, options);
    try {
      await body(visit);
    } finally {
      await visit.end();
    }
  });
}

function scratchFile(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

// P is in the middle of the canvas, where a world unit is about 40 pixels.
const wheel = { epsilon: 0.05, point: [0, 0], shapes: [{ name: 'wheel', kind: 'circle', center: [0, -1], radius: 3 }] };
const showing = (scene, more) =>
  linkTo({ work: { title: 'wheel', scene, layers: ['grid'], center: [0, 0], span: [16, 16], ...more } });
const moved = ([x, y], dx, dy) => [x + dx, y + dy];

visiting('it runs from disk, fills the page, and draws nothing while idle', async (visit) => {
  assert.ok(statSync(pageFile).size <= 6 << 20);
  await visit.go(onDisk);
  const { page } = visit;
  console.log(`first frame after ${Math.round(await page.evaluate('firstDraw'))} ms`);
  assert.equal(await page.locator('html').getAttribute('lang'), 'es');
  assert.match(await page.locator('#licences').textContent(), /font Inter[^]*Dear ImGui[^]*FreeType/);

  await page.setViewportSize({ width: 1030, height: 650 });
  await visit.settle();
  assert.deepEqual(await page.locator('canvas').evaluate((c) => [c.width, c.height]), [1545, 975]);
  const draws = await page.evaluate('draws');
  await page.waitForTimeout(1500);
  assert.equal(await page.evaluate('draws'), draws);

  const isTaken = (key, ctrlKey) => page.locator('canvas').evaluate((canvas, init) =>
    !canvas.dispatchEvent(new KeyboardEvent('keydown', init)), { key, ctrlKey, cancelable: true, bubbles: true });
  for (const key of ['r', 'l', 't', 'f', 'p']) assert.equal(await isTaken(key, true), false, key);
  for (const key of ['F5', 'F12']) assert.equal(await isTaken(key, false), false, key);
  assert.equal(await isTaken('z', true), true);
}, { locale: 'es-MX', deviceScaleFactor: 1.5 });

visiting('a mouse and a finger drag P, and two fingers zoom', async (visit) => {
  await visit.go(onDisk + showing(wheel));
  const middle = await visit.middleOf('Picture');
  assert.equal(await visit.verdict(), 'inside');
  const [red, , blue] = await visit.pixel(moved(middle, 20, 100));
  assert.ok(red > 150 && blue > red + 10, `the wheel is not filled: ${red}, ${blue}`);
  await visit.drag(middle, moved(middle, 200, 0));
  assert.equal(await visit.verdict(), 'outside');

  // From further off than a mouse could grab it.
  await visit.touch([moved(middle, 225, 0)], [moved(middle, 150, 0)], [moved(middle, 25, 0)]);
  assert.equal(await visit.verdict(), 'inside');

  const before = (await visit.shown()).work;
  const apart = (gap) => [moved(middle, -125 - gap, 230), moved(middle, -125 + gap, 230)];
  await visit.touch(apart(50), apart(100));
  const after = (await visit.shown()).work;
  const [wide, narrow] = [before, after].map((work) => work.views.shapes.span[0]);
  assert.ok(Math.abs(wide / narrow - 2) < 0.01, `${wide} to ${narrow}`);
  assert.deepEqual(after.scene, before.scene);
});

visiting('an edit by touch survives a reload, and a link does not destroy it', async (visit) => {
  await visit.go(host.address + showing(wheel));
  const body = moved(await visit.middleOf('Picture'), 0, 80);
  await visit.touch([body], [moved(body, 20, 0)], [moved(body, 80, 0)]);
  await visit.press('t');
  const { scene } = (await visit.shown()).work;
  assert.ok(scene.shapes[0].center[0] > 1);

  await visit.reload();
  assert.match(await visit.page.title(), /wheel \*/);
  assert.match(await visit.page.evaluate(() => localStorage['hitlab/settings.json']), /dark/);

  await visit.page.goto('about:blank');
  await visit.go(host.address + showing({ shapes: [] }));
  await visit.press('Escape');
  const saved = await visit.download(() => visit.press('Control+s'));
  assert.deepEqual(JSON.parse(saved.bytes), scene);
  assert.doesNotMatch(await visit.page.title(), /\*/);
});

visiting('a lesson can be finished by touch alone, and stays finished', async (visit) => {
  const file = JSON.stringify({
    format: 'hitlab-lesson', version: 1, id: 'mine', title: 'Mine',
    steps: [
      { id: 'read', title: 'Read', text: 'A wheel.', scene: wheel, area: [[-8, -8], [8, 8]] },
      { id: 'leave', title: 'Leave', text: 'Drag P.', goal: { prompt: 'Get out.', location: 'outside' },
        solution: { point: [5, 0] } },
    ],
  });
  await visit.go(host.address + linkTo({ lesson: { file, step: 'read' } }));
  await visit.tap(await visit.middleOf('Next'));
  await visit.reload();
  await visit.page.getByRole('heading', { name: 'Leave' }).waitFor();
  const middle = await visit.middleOf('Picture');
  await visit.touch([middle], [moved(middle, 40, 0)], [moved(middle, 200, 0)]);
  await visit.tap(await visit.middleOf('Finish'));
  assert.equal(await visit.description(), 'Learn.');
  await visit.reload();
  const progress = JSON.parse(await visit.page.evaluate(() => localStorage['hitlab/progress.json']));
  assert.deepEqual(progress.done, { mine: ['leave', 'read'] });
});

visiting('a page on disk offers a copy of itself with the scene inside', async (visit) => {
  await visit.go(onDisk + showing(wheel));
  const { scene } = (await visit.shown()).work;
  const copy = await visit.download(async () => visit.tap(await visit.middleOf('Save it as a page')));

  const other = await Visit.start(host.browser);
  await other.go(pathToFileURL(scratchFile(copy.name, copy.bytes)).href);
  assert.deepEqual((await other.shown()).work.scene, scene);
  await other.end();
});

visiting('a tapped field takes a typed number', async (visit) => {
  await visit.go(onDisk);
  await visit.tap(await visit.middleOf('P x'));
  const field = visit.page.getByRole('textbox', { name: 'P x' });
  assert.ok(await field.evaluate((input) => input === document.activeElement));
  assert.equal(await field.getAttribute('inputmode'), 'decimal');
  await field.fill('-12.5');
  await visit.press('Enter');
  assert.equal((await visit.shown()).work.scene.point[0], -12.5);
});

visiting('an exported PNG opens again through the picker, and so does every view', async (visit) => {
  await visit.go(onDisk + showing(wheel, { layers: ['field'] }));
  const figure = await visit.download(() => visit.press('Control+e'));
  assert.equal(figure.name, 'figure.png');
  const pick = async (name, bytes) => {
    const [picker] = await Promise.all([visit.page.waitForEvent('filechooser'), visit.press('Control+o')]);
    await picker.setFiles(scratchFile(name, bytes));
  };
  const comesToSay = (text) => visit.page.locator('[role=dialog], [aria-current], [aria-checked=true]').filter({ hasText: text }).waitFor();

  await pick('cut.png', figure.bytes.subarray(0, 200));
  await comesToSay('cut.png');
  await visit.settle();
  await visit.press('Escape');
  await pick('año.png', figure.bytes);
  await comesToSay('Pixel masks');
  assert.match(JSON.stringify((await visit.shown()).work.scene), /año\.png/);

  for (const [key, name] of [['5', 'Learn'], ['9', 'Motion'], ['3', 'Many objects']]) {
    await visit.page.keyboard.press(`Control+${key}`);
    await comesToSay(name);
  }
});

visiting('dropped scenes get the verdicts of the desktop, a double away from an outline too', async (visit) => {
  const shapes = [
    { kind: 'triangle', vertices: [[0.1, 0.1], [12.3, 12.3], [0, 9]] },
    { kind: 'circle', center: [-20, 0], radius: 5 },
    { kind: 'rectangle', corner: [30.1, 0], size: [0.2, 1] },
  ];
  const points = [[0.5, 0.5], [0.5, 0.5 + 2 ** -53], [0.5 + 2 ** -53, 0.5],
                  [-17, 4], [-17, 4 - 2 ** -51], [-17, 4 + 2 ** -50], [30.1 + 0.2, 0.5], [30.3 - 2 ** -48, 0.5]];
  await visit.go(onDisk);
  const verdicts = [];
  for (const [i, point] of points.entries()) {
    const text = JSON.stringify({ epsilon: 0, point, shapes });
    const [{ location }] = JSON.parse(execFileSync(join(build, 'hitlab'),
      ['classify', scratchFile('scene.json', text), `--point=${point}`, '--format', 'json']));
    await visit.page.evaluate(([text, name]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, [text, `case-${i}.json`]);
    await visit.page.waitForFunction((name) => document.title.includes(name), `case-${i}`);
    assert.equal(await visit.verdict(), location, String(point));
    verdicts.push(location);
  }
  assert.deepEqual(verdicts.slice(0, 6), ['border', 'inside', 'outside', 'border', 'inside', 'outside']);
});

visiting('an SVG and a Tiled map open with y down, and an error names the file as the user did', async (visit) => {
  await visit.go(onDisk);
  const drop = (name) => visit.page.evaluate(([text, name]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, [readFileSync(join(root, 'tests/cases', name), 'utf8'), name]);
  for (const [name, shapes] of [['svg_basic_shapes.svg', 4], ['tmx_mixed_objects.tmx', 3]]) {
    await drop(name);
    await visit.page.waitForFunction((name) => document.title.includes(name), name);
    const { scene } = (await visit.shown()).work;
    assert.deepEqual([scene.shapes.length, scene.y_axis], [shapes, 'down']);
  }
  await drop('kml_polygon_hole.kml');
  await visit.page.getByRole('dialog').getByText(/^kml_polygon_hole.kml: this is not a format/).waitFor();
});

visiting('a copied link opens the same thing in another browser', async (visit) => {
  await visit.go(host.address + showing(wheel));
  const middle = await visit.middleOf('Picture');
  await visit.drag(middle, moved(middle, 200, 40));
  await visit.press('6');
  const link = await visit.copyLink();
  assert.ok(link.startsWith(`${host.address}#hitlab=`));
  await visit.page.waitForURL(link);
  const sent = (await visit.shown()).work;

  const other = await Visit.start(host.browser);
  await other.go(link);
  const { scene, layers } = (await other.shown()).work;
  assert.deepEqual([scene, layers], [sent.scene, ['grid', 'field']]);

  const fixture = readFileSync(join(root, 'tests/fixtures/link_version_1.txt'), 'utf8');
  await other.page.evaluate((text) => navigator.clipboard.writeText(text), fixture);
  await other.press('Control+v');
  await other.reload();
  assert.deepEqual((await other.shown()).lesson, { id: 'three-answers', step: 'wider' });
  await other.end();
});

visiting('a half-drawn polygon survives a reload, and Save as asks for its name', async (visit) => {
  await visit.go(host.address + showing(wheel));
  const middle = await visit.middleOf('Picture');
  await visit.click('Draw a polygon');
  for (const [dx, dy] of [[200, 0], [260, 0], [260, 80]]) await visit.clickAt(moved(middle, dx, dy));
  await visit.reload();
  await visit.click('Finish');
  await visit.press('Control+Shift+S');
  await visit.page.keyboard.type('level');
  const saved = await visit.download(() => visit.press('Enter'));
  assert.equal(saved.name, 'level.json');
  assert.equal(JSON.parse(saved.bytes).shapes[1].vertices.length, 3);
});

visiting('saving on the way to a file named scene.json opens that file', async (visit) => {
  await visit.go(onDisk);
  await visit.click('Circle');
  const [picker] = await Promise.all([visit.page.waitForEvent('filechooser'), visit.press('Control+o')]);
  await picker.setFiles(scratchFile('scene.json', JSON.stringify(wheel)));
  await visit.page.waitForFunction(() => document.querySelector('canvas').widgets().some(({ name }) => name === 'Discard'));
  await visit.settle();
  const saved = await visit.download(() => visit.click('Save'));
  assert.equal(JSON.parse(saved.bytes).shapes.length, 2);
  assert.deepEqual((await visit.shown()).work.scene.shapes, wheel.shapes);
});

visiting('a damaged or oversized link gets a message and the default scene', async (visit) => {
  await visit.go(onDisk + showing(wheel).slice(0, -9));
  assert.match(await visit.page.getByRole('dialog').textContent(), /damaged/);
  await visit.press('Enter');
  await visit.go(onDisk + pack(' '.repeat(20 << 20)));
  assert.match(await visit.page.getByRole('dialog').textContent(), /limit of 16 MiB/);
  await visit.press('Enter');
  assert.ok((await visit.shown()).work.scene.shapes.length > 0);
});

visiting('a tab with nothing to lose leaves the unsaved work of a closed one', async (visit) => {
  await visit.go(host.address);
  await visit.reload();
  const unsaved = showing(wheel, { unsaved: true });
  await visit.page.evaluate((link) => Object.assign(localStorage, { 'hitlab/work': link, 'hitlab/precious': 'yes' }), unsaved);
  await visit.press('ArrowUp');
  await visit.reload();
  assert.equal(await visit.page.evaluate(() => localStorage['hitlab/work']), unsaved);
  assert.equal((await visit.shown()).work.scene.point[1], 3.1);
});

visiting('unsaved work from two closed tabs comes back, the later first', async (visit) => {
  const newTab = async (fragment = '') => {
    visit.page = await visit.context.newPage();
    await visit.go(host.address + fragment);
    return visit.page;
  };
  const leave = async (page) => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.close();
  };
  const tabs = [await newTab(), await newTab()];
  for (const [i, page] of tabs.entries()) {
    visit.page = page;
    await page.bringToFront();
    await visit.go(host.address + showing(wheel, { title: `tab ${i}`, unsaved: true }));
    await leave(page);
  }
  assert.match(await (await newTab()).title(), /tab 1 \*/);
  await visit.download(() => visit.press('Control+s'));
  await leave(visit.page);
  assert.match(await (await newTab()).title(), /tab 0 \*/);
});

visiting('work kept by a newer version is named, and is not written over', async (visit) => {
  const newer = linkTo({ version: 99 });
  await visit.page.addInitScript((link) => (localStorage['hitlab/work'] ??= link), newer);
  await visit.go(host.address);
  assert.match(await visit.page.getByRole('dialog').textContent(), /version 99/);
  await visit.press('Enter', '6');
  await visit.reload();
  assert.equal(await visit.page.evaluate(() => localStorage['hitlab/work']), newer);
});

visiting('the panels are still drawn once the fonts have changed size', async (visit) => {
  await visit.go(onDisk + showing(wheel));
  await visit.press('F9');
  const [red, , blue] = await visit.pixel([1240, 60]);
  assert.ok(blue > red + 100, `there is no banner: ${red}, ${blue}`);
});

visiting('without WebGL 2 it says so', async (visit) => {
  await visit.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visit.page.goto(onDisk);
  assert.match(await visit.page.getByRole('alert').innerText(), /needs WebGL 2/);
});
