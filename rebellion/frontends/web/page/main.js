// Joins the parts of the page, once its modules have been fetched.

import { showBanner, showCrash } from "page/banners.js";
import { connect } from "page/connection.js";
import { listenForKeys } from "page/keys.js";
import { localStore, storageIsForbidden } from "page/local_store.js";
import { listenForPad } from "page/pad_menus.js";
import { GAME_FOLDER, python, startPython } from "page/python.js";
import { render } from "page/render.js";
import { createSound } from "page/sound.js";
import { watchStory } from "page/watch.js";

export async function start(site, parts, downloads, progress) {
  await startPython(site, parts, progress);
  python.pyimport("rebellion.browser.generated_code").install(GAME_FOLDER);
  const entry = python.pyimport("rebellion.frontends.web.start");
  const sound = createSound(site, downloads);
  const address = location.pathname.replace(/index\.html$/, "");
  // `play --web --at` begins in its scene once. A reload after that must not take the player back there.
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const options = JSON.stringify({ ...site.options, ...(reloaded && { opening: null }) });
  const presenter = entry.start(GAME_FOLDER, localStore, sound, address, options);
  if (storageIsForbidden()) {
    showBanner("saving", "This browser does not let the page store anything, so your game will not be saved here. You can download it from Save.");
  }
  connect(presenter, render, showCrash);
  listenForKeys();
  listenForPad();
  if (site.options.watch) watchStory(site, downloads, () => entry.revise(presenter, GAME_FOLDER));
}
