// An assignment, from the teacher's form to the table of marks, on the page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launch, root, Visit } from './driver.mjs';

const { browser, address, close } = await launch();
after(close);

const tall = { viewport: { width: 1280, height: 1000 } };

async function fill(visit, name, text) {
  await visit.page.getByRole('textbox', { name, exact: true }).click();
  await visit.settle();
  await visit.page.keyboard.type(text);
  await visit.press('Enter');
}

async function open(visit, files) {
  const [picker] = await Promise.all([visit.page.waitForEvent('filechooser'), visit.press('Control+o')]);
  await picker.setFiles(files);
}

async function handIn(link, name, choice) {
  const visit = await Visit.start(browser, tall);
  await visit.go(address + link.slice(link.indexOf('#')));
  await visit.click(choice);
  await visit.reload();
  await visit.press('PageDown');
  await fill(visit, 'Your name', name);
  const result = await visit.download(() => visit.click('Save my result'));
  await visit.end();
  return { name: result.name, mimeType: 'application/json', buffer: result.bytes };
}

test('an assignment is made, done by two students and marked', async () => {
  const teacher = await Visit.start(browser, tall);
  await teacher.go(address);
  await teacher.click('Menu');
  await teacher.click('Add this screen as a step');
  await fill(teacher, 'Title of the lesson', 'Week 1');
  await fill(teacher, 'Question', 'Is P inside?');
  await fill(teacher, 'Choice A', 'Yes');
  await fill(teacher, 'Choice B', 'No');
  await teacher.click('A is right');
  await teacher.click('Students hand in a result');
  await teacher.reload();
  await teacher.click('Copy its link');
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());

  const results = [await handIn(link, 'Ana', 'A) Yes'), await handIn(link, '<b>Luis', 'B) No')];
  results[1].name = results[0].name;
  await open(teacher, results);
  for (let visits = 0; visits < 2; ++visits) {
    await teacher.page.getByText('Ana 1/1').waitFor();
    await teacher.widget('<b>Luis 0/1 ✗');
    await teacher.widget('1 of 2 right. Commonest wrong answers: No (1).');
    await teacher.settle();
    await teacher.reload();
  }
  await teacher.end();
});

test('text that is being typed in the form outlasts a reload, and shows in a second tab', async () => {
  const teacher = await Visit.start(browser, tall);
  await teacher.go(address);
  await teacher.click('Menu');
  await teacher.click('Add this screen as a step');
  const explanation = teacher.page.getByRole('textbox', { name: 'What to say first' });
  await explanation.click();
  await teacher.page.keyboard.type('Look at P.\nThen count');
  await teacher.page.reload();
  await teacher.settle();
  assert.equal(await explanation.inputValue(), 'Look at P.\nThen count');
  await explanation.click({ position: { x: 3, y: 12 } });
  await teacher.page.keyboard.type('Now: ');
  await teacher.settle();
  assert.equal(await explanation.inputValue(), 'Now: Look at P.\nThen count');

  const second = await teacher.context.newPage();
  await second.goto(address);
  await second.getByRole('textbox', { name: 'Title of the lesson' }).fill('From the other tab');
  await teacher.page.bringToFront();
  await teacher.page.waitForFunction(() => document.querySelector('textarea').value === 'From the other tab');
  assert.doesNotMatch(JSON.stringify(await teacher.shown()), /other tab|Look at P/);
  await teacher.end();
});

test('results that the browser refuses are reported, and stored once it takes them', async () => {
  const teacher = await Visit.start(browser, tall);
  await teacher.go(address);
  await teacher.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull) throw new DOMException('full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await open(teacher, ['hw.json', 'result-zoe.json'].map((name) => join(root, 'tests/cases/homework', name)));
  await teacher.page.getByText('hitlab is not keeping your work').first().waitFor();
  await teacher.page.evaluate(() => (window.isFull = false));
  await teacher.page.getByText('hitlab is keeping your work again').first().waitFor();
  await teacher.reload();
  await teacher.page.getByText('Zoe 3/3').waitFor();
  await teacher.end();
});

test('the lesson that release 0.2 kept in the browser moves to the shelf', async () => {
  const teacher = await Visit.start(browser, tall);
  const kept = (name) => readFileSync(join(root, 'tests/fixtures/released_0_2/teacher', name), 'utf8');
  await teacher.context.addInitScript((items) => {
    if (localStorage.length === 0) for (const [name, text] of items) localStorage.setItem(`hitlab/${name}`, text);
  }, [['work', kept('work.link').trim()], ['answers.json', kept('answers.json')], ['precious', 'yes']]);
  await teacher.go(address);
  assert.equal(await teacher.page.getByRole('textbox', { name: 'Title of the lesson' }).inputValue(), 'Semana 1: ¿dentro?');
  await open(teacher, [join(root, 'tests/fixtures/released_0_2/result.json')]);
  await teacher.page.getByText('Íñigo 3/5 ').waitFor();
  await teacher.end();
});
