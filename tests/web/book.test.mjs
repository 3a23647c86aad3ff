// The book on the site, and figures in somebody else's page.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import axe from 'axe-core';
import { build, launch, linkTo, serve, unpack, Visit } from './driver.mjs';

const { browser, address, close } = await launch();
after(close);

const book = `${address}site/book/`;
const phone = { viewport: { width: 390, height: 844 }, isMobile: true };
const pages = readdirSync(join(build, 'web/site/book/en')).filter((name) => name.endsWith('.html'));

function reading(name, options, body) {
  test(name, async () => {
    const visit = await Visit.start(browser, { serviceWorkers: 'block', ...options });
    await body(visit.page, visit);
    await visit.context.close();
    assert.deepEqual(visit.faults.filter((fault) => !fault.startsWith('http://127.0.0.1:')), []);
  });
}

async function alive(figure) {
  await figure.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await figure.locator('.hl-bar button').first().waitFor();
  return figure;
}

const frames = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const valueOf = (page, measure) => page.locator(`[data-figure=figure-legs][data-measure=${measure}]`).textContent();

// In the figure "legs", P is the only round marker.
async function placeOfP(figure) {
  const { x, y, width, height } = await figure.locator('.hl-stage circle').last().boundingBox();
  return [x + width / 2, y + height / 2];
}

reading('a drag changes the sentence and the formula, and reset brings them back', {}, async (page) => {
  await page.goto(`${book}en/circle.html`);
  const figure = await alive(page.locator('#figure-legs'));
  const [x, y] = await placeOfP(figure);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 120, y + 130, { steps: 3 });
  await page.mouse.up();
  await frames(page);
  const [dx, dy, squared] = (await Promise.all(['dx', 'dy', 'squared-distance'].map((id) => valueOf(page, id))))
    .map((text) => Number(text.replace('−', '-')));
  assert.ok(dx > 5 && dy < 0 && Math.abs(dx * dx + dy * dy - squared) < 0.2, `${dx} ${dy} ${squared}`);
  assert.match(await page.locator('.hl-law').textContent(), /> 25/);

  const open = figure.getByRole('link', { name: 'Open in hitlab' });
  await open.focus();
  assert.ok(Math.abs(unpack(await open.getAttribute('href')).work.scene.point[0] - (1 + dx)) < 0.01);
  await figure.getByRole('button', { name: 'Reset the figure' }).click();
  await frames(page);
  assert.equal(await valueOf(page, 'dx'), '4');
  await figure.getByRole('application').press('ArrowLeft');
  await frames(page);
  assert.ok(Number(await valueOf(page, 'dx')) < 4);
  assert.match(await figure.getByRole('status').textContent(), /P is at \(4\.\d+, 3\)/);

  await page.locator('.hl-word').first().hover();
  assert.equal(await figure.getAttribute('data-lit'), 'green');
});

reading('the wheel and a finger scroll across a figure, but a finger on P drags it', phone, async (page, visit) => {
  await page.goto(`${book}es/circle.html`);
  const figure = await alive(page.locator('#figure-legs'));
  const scrolled = () => page.evaluate(() => scrollY);
  const swipe = async ([x, y]) => {
    for (const [type, rise] of [['touchStart', 0], ['touchMove', 20], ['touchMove', 40], ['touchMove', 60], ['touchMove', 60], ['touchEnd']]) {
      await visit.touches.send('Input.dispatchTouchEvent', { type, touchPoints: rise === undefined ? [] : [{ x, y: y - rise }] });
      await frames(page);
    }
  };
  const start = await scrolled();
  await swipe(await placeOfP(figure));
  assert.equal(await scrolled(), start);
  const moved = await valueOf(page, 'dy');
  assert.notEqual(moved, '2');

  await page.mouse.move(170, 430);
  await page.mouse.wheel(0, 20);
  await page.waitForFunction((from) => scrollY >= from + 19, start);
  await swipe([170, 430]);
  await page.waitForFunction((from) => scrollY > from + 40, start);
  assert.equal(await valueOf(page, 'dy'), moved);
});

reading('every figure comes alive with the numbers of its still, and axe finds nothing', phone, async (page, visit) => {
  await visit.context.addInitScript(axe.source);
  for (const [i, name] of pages.entries()) {
    await page.emulateMedia({ colorScheme: i % 3 === 0 ? 'dark' : 'light' });
    const address = `${book}${i % 2 === 0 ? 'en' : 'es'}/${name}`;
    await page.goto(address);
    const still = await (await fetch(address)).text();
    const [before, height] = await page.evaluate((html) => [
      [...new DOMParser().parseFromString(html, 'text/html').querySelectorAll('.hl-value')].map((value) => value.textContent),
      document.body.scrollHeight], still);
    for (const figure of await page.locator('hitlab-figure').all()) await alive(figure);
    assert.deepEqual(await page.locator('.hl-value').allTextContents(), before, name);
    assert.deepEqual(await page.evaluate(() => [document.body.scrollHeight, document.documentElement.scrollWidth]), [height, 390], name);
    const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'] }));
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`), [], name);
  }
});

reading('a figure plays when it is asked to, and rests out of sight', {}, async (page) => {
  await page.goto(`${book}en/circle.html`);
  const figure = await alive(page.locator('#figure-idea'));
  const slider = figure.getByRole('slider');
  assert.equal(await slider.inputValue(), '1');
  await figure.getByRole('button', { name: 'Play' }).click();
  await figure.getByRole('button', { name: 'Pause' }).waitFor();
  await alive(page.locator('#figure-unsquared'));
  const left = await slider.inputValue();
  for (let i = 0; i < 5; ++i) await frames(page);
  assert.equal(await slider.inputValue(), left);
  await alive(figure);
  await figure.getByRole('button', { name: 'Play' }).waitFor();
  assert.equal(await slider.inputValue(), '1');
});

reading('with no script, a chapter has its figures, its programs and its answers', { javaScriptEnabled: false }, async (page) => {
  await page.goto(`${book}en/circle.html`);
  assert.equal(await page.locator('.hl-stage svg').count(), 4);
  await page.locator('label[for=in-python]').click();
  assert.match(await page.locator('.program pre:visible').textContent(), /\bdef /);
  await page.locator('summary').first().click();
  assert.ok(await page.getByText('add up to 32').isVisible());
});

reading('search ignores accents, and the language of the programs is remembered', {}, async (page) => {
  await page.goto(`${book}es/circle.html`);
  await page.locator('label[for=in-cpp]').click();
  await page.getByRole('searchbox').fill('restitucion');
  await page.locator('.found a[href^=bouncing]').first().click();
  await page.waitForURL(/bouncing/);
  assert.match(await page.locator('.program pre:visible').textContent(), /#include/);
  await page.goto(`${book}en/index.html`);
  await page.getByRole('searchbox').fill('tunneling');
  await page.locator('.found a[href^=tunnelling]').first().waitFor();
});

reading('the book and the program lead to each other, and a released link still opens', {}, async (page, visit) => {
  await page.goto(`${address}site/${linkTo({ lesson: { id: 'ray', step: 'guess' } })}`);
  await page.waitForURL(/program\.html/);
  await visit.settle();
  assert.equal((await visit.shown()).lesson.id, 'ray');

  await page.goto(`${book}es/dot.html`);
  await page.getByRole('link', { name: 'Haz la lección' }).click();
  await page.waitForURL(/program\.html/);
  await visit.settle();
  await visit.press('PageDown');
  const [chapter] = await Promise.all([visit.context.waitForEvent('page'), page.getByRole('button', { name: 'Lee el capítulo →' }).dispatchEvent('click')]);
  await chapter.waitForURL(`${book}es/dot.html`);
});

reading("the site opens in the reader's language, and the other language stays in reach", { locale: 'es-MX' }, async (page) => {
  await page.goto(`${address}site/`);
  await page.waitForURL(/index\.es\.html$/);
  await page.getByRole('link', { name: 'English' }).click();
  await page.waitForURL(/index\.html$/);
  assert.equal(await page.locator('html').getAttribute('lang'), 'en');
});

test('the whole book works with no server after one visit', async () => {
  const server = await serve();
  const visit = await Visit.start(browser);
  await visit.page.goto(`${server.address}site/book/en/index.html`);
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close();
  await visit.page.goto(`${server.address}site/book/es/ray.html`);
  await alive(visit.page.locator('hitlab-figure').first());
  await visit.context.close();
});

reading("embed code works in another host's page, where a damaged figure keeps to its box", {}, async (page, visit) => {
  const name = '<img src=x onerror=alert(1)>';
  const link = linkTo({ work: { title: 'mine', scene: { shapes: [{ name, kind: 'circle', center: [0, 0], radius: 4 }] }, point: [1, 1] } });
  const copied = async (program, button) => {
    await visit.go(program + link);
    await visit.click('Share');
    await visit.click(button);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const element = await copied(`${address}site/program.html`, 'Copy as <hitlab-figure>');
  const iframes = await copied(`${address}site/program.html`, 'Copy embed code') + await copied(address, 'Copy embed code');
  const other = await serve({ '/mine': `<!DOCTYPE html><link rel=icon href=data:,>${iframes}${element}<hitlab-figure state="#hitlab=AAAA"></hitlab-figure>` });
  await page.goto(`${other.address}mine`);
  await page.mouse.move(300, 200);
  for (const holder of [page.frameLocator('iframe').first(), page.frameLocator('iframe').last(), page]) {
    const figure = await alive(holder.locator('hitlab-figure').first());
    assert.ok((await figure.locator('.hl-stage').textContent()).includes('<img src=x'));
    assert.equal(await figure.locator('img').count(), 0);
  }
  await page.locator('hitlab-figure').last().scrollIntoViewIfNeeded();
  assert.match(await page.getByRole('alert').textContent(), /^This figure cannot be shown/);
  await page.evaluate(() => scrollTo(0, 0));
  await frames(page);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 50);
  other.close();
});
