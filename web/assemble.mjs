// node assemble.mjs RUNTIME.js NOTICES.txt OUT.html: fills in page.html, which makes the one file.
// Beside it goes the folder `site`, for a web server: the same page, with what it takes to work offline.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const [runtime, notices, output] = process.argv.slice(2);
const here = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

const parts = {
  ICON: Buffer.from(here('../packaging/hitlab.svg')).toString('base64'),
  NOTICES: readFileSync(notices, 'utf8').replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
  PROGRAM: gzipSync(readFileSync(runtime.replace(/js$/, 'wasm')), { level: 9 }).toString('base64'),
  RUNTIME: readFileSync(runtime, 'utf8'),
  SCRIPTS: `(() => {\n'use strict';\n${['storage.js', 'shelf.js', 'input.js', 'editor.js', 'widgets.js', 'page.js'].map(here).join('\n')}})();`,
};
if (/<\/script|<!--/i.test(parts.RUNTIME + parts.SCRIPTS)) throw new Error('a script would end its own element');

const pageWith = (HOSTED) => here('page.html').replace(/@([A-Z]+)@/g, (_, name) => ({ ...parts, HOSTED })[name]);
const page = pageWith('');
const size = Buffer.byteLength(page);
if (size > 6 << 20) throw new Error(`the page has ${size} bytes, which is more than 6 MiB`);
writeFileSync(output, page);

const hosted = pageWith('<link data-hosted rel="manifest" href="manifest.json">' +
                        '<link data-hosted rel="apple-touch-icon" href="icon-192.png">');
const icon = here('../packaging/hitlab.svg');
const png = (side) => execFileSync('rsvg-convert', ['--width', side, '--height', side], { input: icon });
const site = join(dirname(output), 'site');
mkdirSync(site, { recursive: true });
for (const [name, contents] of Object.entries({
  'index.html': hosted,
  'offline.js': here('offline.js').replace('@VERSION@', createHash('sha256').update(hosted).digest('hex')),
  'manifest.json': here('manifest.json'),
  'icon.svg': icon,
  'icon-192.png': png('192'),
  'icon-512.png': png('512'),
})) writeFileSync(join(site, name), contents);
