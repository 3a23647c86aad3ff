// Several tabs of the page, and text that its fonts lack.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { launch, linkTo, Visit } from './driver.mjs';

const { browser, address, close } = await launch();
after(close);

const circleNamed = (name) => linkTo({
  work: { title: 'sent', scene: { shapes: [{ name, kind: 'circle', center: [0, 0], radius: 4 }] } },
});

async function inNewTab(visit, link = '') {
  visit.page = await visit.context.newPage();
  await visit.go(address + link);
  return visit.page;
}

const names = (visit) => visit.page.locator('canvas').evaluate((c) => c.widgets().map((widget) => widget.name).join('\n'));
const keep = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test("a link in a new tab opens at once, and a closed tab's unsaved work is offered", async () => {
  const visit = await Visit.start(browser);
  await visit.go(address);
  await visit.click('Triangle');
  const first = visit.page;
  await keep(first);

  const second = await inNewTab(visit, circleNamed('wheel'));
  assert.match(await visit.description(), /wheel/);
  assert.doesNotMatch(await names(visit), /Save your changes/);
  await visit.click('Capsule');
  await keep(second);
  await Promise.all([first.close(), second.close()]);

  const third = await inNewTab(visit);
  assert.match(await visit.description(), /wheel.*capsule/);
  await third.getByRole('button', { name: "Open the closed tab's work" }).waitFor();
  await Promise.all([third.waitForEvent('load'), third.mouse.click(...await visit.middleOf("Open the closed tab's work"))]);
  await visit.settle();
  assert.match(await visit.description(), /flag.*triangle/);
  await third.getByRole('button', { name: "Open the closed tab's work" }).waitFor();
  await visit.end();
});

test("a name in a script that the program's fonts lack is drawn by the browser", async () => {
  const visit = await Visit.start(browser);
  const rowOf = async (name) => {
    await inNewTab(visit, circleNamed(name));
    const { min: [x, y], max: [, bottom] } = await visit.widget(name);
    return visit.page.screenshot({ clip: { x, y, width: 120, height: bottom - y } });
  };
  // Hebrew is in every system's fonts and in none of ours, where both would be the same three signs.
  assert.notDeepEqual(await rowOf('שלם'), await rowOf('אבג'));
  await visit.end();
});
