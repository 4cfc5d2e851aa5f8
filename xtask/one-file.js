// The page around a game in one file. `src/one_file.rs` fills it in.
import { createHash } from "node:crypto";

/** @param {string} source */
const allowed = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** @param {{index: string, icon: string, styles: string, boot: string, script: string}} parts */
export function template({ index, icon, styles, boot, script }) {
  if (/<\/(script|style)|<!--|%(ID|EDITION|START|FILES)%/i.test(styles + boot + script))
    throw new Error("a script or the styles cannot be put in a page as they are");
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(boot)} ${allowed(script)} 'wasm-unsafe-eval'`,
    `style-src ${allowed(styles)}`,
    "style-src-attr 'unsafe-inline'",
    "img-src blob: data:",
    "media-src blob:",
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const head = index.slice(index.indexOf('<meta name="viewport"'), index.indexOf("<link"));
  const body = index
    .slice(index.indexOf("<body>"), index.lastIndexOf("</template>"))
    .replace(/(<p id="not-loaded"[^>]*>).*?<\/p>/s, `$1${DAMAGED}</p>`)
    .replace(/(<p class="stalled">).*?<\/p>/s, `$1${STALLED}</p>`)
    .replace(/<noscript>.*<\/noscript>/, `<noscript>${PREVIEW}</noscript>`);
  return `<!doctype html>
<html lang="en" data-lianlian data-one-file="%ID%" data-edition="%EDITION%" data-start="%START%">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />
    ${head}<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}" />
    <style>${styles}</style>
  </head>
  ${body}</template>
    <script>${boot}</script>
    <script id="files" type="text/plain">%FILES%</script>
    <script>${script}</script>
  </body>
</html>
`;
}

const DAMAGED = "This file is damaged. Ask for it again.<br />这个文件已损坏，请重新获取。";
const STALLED =
  "If nothing comes, save this file and open it in a browser. If it was cut short, ask for it again.<br />如果一直没有反应，请保存这个文件，再用浏览器打开。文件不完整时请重新获取。";
const PREVIEW =
  "This is a preview. Save the file, and open it in a browser.<br />这里只是预览。请保存文件，再用浏览器打开。";
