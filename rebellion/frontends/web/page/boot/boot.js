// Shows progress while the game is fetched, and then hands over to main.js.
// It is a classic script, since an import map must be in place before the first module.

const DOWNLOADS_SHARE = 0.8;
const site = JSON.parse(document.getElementById("site").textContent);
const loading = document.getElementById("loading");
const [bar, words] = loading.children;
const received = new Map();
let retrying = null;

try {
  if (localStorage.getItem("rebellion theme") === "light") document.documentElement.dataset.theme = "light";
} catch {
  // Storage is forbidden, which main.js says.
}

function showProgress(file, size) {
  const sum = (sizes) => sizes.reduce((total, each) => total + each, 0);
  received.set(file.name, size);
  const share = sum([...received.values()]) / sum(Object.values(site.parts).map((part) => part.size));
  bar.value = share * DOWNLOADS_SHARE;
  if (share >= 1 && !retrying) words.textContent = "Starting…";
}

function showFailure(text) {
  const alert = Object.assign(document.createElement("p"), { className: "message loss", textContent: text });
  const button = Object.assign(document.createElement("button"), { className: "primary", textContent: "Try again" });
  alert.setAttribute("role", "alert");
  words.textContent = "";
  loading.append(alert, button);
  button.focus({ preventScroll: true });
  return new Promise((resolve) => {
    button.onclick = () => {
      alert.remove();
      button.remove();
      words.textContent = "Loading…";
      resolve();
    };
  });
}

async function part(file) {
  const keep = !(site.options.watch && file === site.parts.story);
  for (let afresh = false; ; afresh = true) {
    try {
      return await download(file, unbundle, { progress: (size) => showProgress(file, size), afresh, keep });
    } catch (error) {
      retrying ??= showFailure(`The game could not be downloaded. ${error.message}`);
      await retrying;
      retrying = null;
      // A new edition may have taken this one's place.
      if (error.status === 404) location.reload();
    }
  }
}

function mapModules(files) {
  const address = (data) => URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
  const imports = Object.fromEntries([...files].map(([name, data]) => [name, address(data)]));
  const map = { type: "importmap", textContent: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), map));
}

function obstacle() {
  if (location.protocol === "file:") {
    return "A browser will not run this game straight from a disk. Put its folder on a web host, or play with: rebellion play --web";
  }
  if (!window.WebAssembly || !window.DecompressionStream || !HTMLScriptElement.supports?.("importmap")) {
    return "This browser is too old for the game, or has WebAssembly switched off.";
  }
  return window.origin === "null" ? "This frame does not let the game fetch its files. Open it in a tab of its own." : "";
}

async function boot() {
  if (obstacle()) throw new Error(obstacle());
  // The title is painted first.
  await new Promise((resolve) => (document.hidden ? resolve() : requestAnimationFrame(() => setTimeout(resolve))));
  const parts = Object.fromEntries(Object.entries(site.parts).map(([name, file]) => [name, part(file)]));
  mapModules(await parts.page);
  const { start } = await import("page/main.js");
  await start(site, parts, { download, unbundle }, (share) => {
    bar.value = DOWNLOADS_SHARE + (1 - DOWNLOADS_SHARE) * share;
  });
  forgetOldFiles([...Object.values(site.parts), site.effects, ...site.tunes.map(([, file]) => file)]);
}

boot().catch(async (error) => {
  console.error(error);
  await showFailure(obstacle() || `The game could not start. ${String(error.message).trim().split("\n").at(-1)}`);
  location.reload();
});
