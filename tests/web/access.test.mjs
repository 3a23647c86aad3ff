// The page on a phone, from the keyboard, and through its HTML elements alone.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import axe from 'axe-core';
import { launch, linkTo, Visit } from './driver.mjs';

let site;
before(async () => (site = await launch()));
after(() => site.close());

const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true };
const lesson = linkTo({ lesson: { id: 'ray', step: 'guess' } });

function visiting(name, options, body) {
  test(name, async () => {
    const visit = await Visit.start(site.browser, { reducedMotion: 'reduce', ...options });
    await body(visit, visit.page);
    await visit.end();
  });
}

const announces = (page, text) => page.getByRole('status').filter({ hasText: text }).waitFor();

// As a screen reader does it, with no pointer.
async function activate(visit, role, name) {
  await visit.page.getByRole(role, { name, exact: true }).dispatchEvent('click');
  await visit.settle();
}

async function tabTo(visit, name) {
  for (let i = 0; i < 90; ++i) {
    await visit.page.keyboard.press('Tab');
    await visit.page.evaluate(() => new Promise(requestAnimationFrame));
    const reached = await visit.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    if (reached === name) return visit.settle();
  }
  assert.fail(`Tab never reached ${name}`);
}

for (const [form, options] of [['desk', {}], ['phone', phone]]) {
  visiting(`axe finds no violation in any view, menu, dialog or lesson on a ${form}`, options, async (visit, page) => {
    const check = async (where) => {
      const { violations } = await page.evaluate(() =>
        window.axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'] }));
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], where);
    };
    await visit.go(site.address);
    await page.evaluate(axe.source);
    for (const key of ['Control+2', 'Control+3', 'Control+4', 'Control+5', 'Control+6', 'Control+7', 'Control+8', 'Control+9', 'Control+1', 'c', 'k', 'z', 'F1', 'Escape']) {
      await visit.press(key);
      await check(key);
    }
    await activate(visit, 'button', 'Menu');
    await page.getByRole('menu').waitFor();
    await check('menu');
    await visit.press('Escape');
    if (form === 'desk') {
      await activate(visit, 'button', 'Share');
      await check('share');
      await visit.press('Escape');
    }
    await visit.go(site.address + lesson);
    await check('lesson');
    await visit.press('F9', 'l');
    await check('slide');
    assert.equal(await page.locator('html').getAttribute('lang'), 'es');
  });
}

visiting('a lesson and an edit are done through the HTML elements alone', {}, async (visit, page) => {
  await visit.go(site.address);
  await announces(page, 'Inside');
  assert.match(await visit.description(), /flag, polygon .* P is at \(2, 3\)\. The ray/);
  await page.getByRole('textbox', { name: 'P x' }).fill('9');
  await activate(visit, 'button', 'Circle');
  await page.getByRole('textbox', { name: 'Name' }).fill('<img src=x> & co');
  await visit.press('Enter');
  await page.getByRole('button', { name: '<img src=x> & co' }).waitFor();
  assert.equal(await page.locator('main img').count(), 0);
  assert.deepEqual((await visit.shown()).work.scene.point, [9, 3]);

  await visit.go(site.address + lesson);
  await page.getByRole('heading', { name: 'Lost in a spiral' }).waitFor();
  await page.getByText('Where is P?').waitFor();
  assert.doesNotMatch(await visit.description(), /odd|even|inside|outside/i);
  await activate(visit, 'button', 'C) outside');
  await announces(page, /Right|Not quite/);
});

visiting('a lesson and an edit are done by keys alone, and Tab leaves the page', { hasTouch: false }, async (visit, page) => {
  await visit.go(site.address);
  await tabTo(visit, 'Circle');
  await visit.press('Enter');
  await tabTo(visit, 'Radius');
  await page.keyboard.type('2.5');
  await visit.press('Enter');
  assert.equal((await visit.shown()).work.scene.shapes[1].radius, 2.5);
  await tabTo(visit, 'Fit to view');
  await page.keyboard.press('Tab');
  assert.ok(await page.evaluate(() => document.activeElement === document.body));

  await page.getByRole('button', { name: 'Learn' }).focus();
  await visit.press('Enter');
  await tabTo(visit, 'Counting crossings');
  await visit.press('Enter', 'a');
  await announces(page, /Right|Not quite/);
  await tabTo(visit, 'Next');
  await visit.press('Space');
  await page.getByText('Step 2 of').waitFor();
});

visiting('on a phone a lesson and an edit are done by touch, and turning keeps them', phone, async (visit, page) => {
  const tap = async (name) => visit.tap(await visit.middleOf(name));
  await visit.go(site.address);
  await tap('Tools');
  await tap('Circle');
  await page.setViewportSize({ width: 844, height: 390 });
  await visit.settle();
  assert.equal(await page.getByRole('radio', { name: 'Tools' }).getAttribute('aria-checked'), 'true');
  assert.equal((await visit.shown()).work.scene.shapes.length, 2);
  await page.setViewportSize(phone.viewport);

  await visit.go(site.address + lesson);
  await tap('A) inside');
  await announces(page, /Right|Not quite/);
  await tap('Next');
  await page.getByText('Step 2 of').waitFor();
});

visiting('with reduced motion the swarm waits, and an idle page changes no element', {}, async (visit, page) => {
  await visit.go(site.address);
  await visit.press('Control+3');
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  await page.evaluate(() => {
    window.changes = 0;
    new MutationObserver((records) => (window.changes += records.length))
      .observe(document.querySelector('main'), { subtree: true, childList: true, attributes: true });
  });
  await page.mouse.move(600, 20);
  await visit.settle();
  assert.equal(await page.evaluate(() => window.changes), 0);
});
