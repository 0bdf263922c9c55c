// For `play --web --watch`: takes up the story whenever it is saved, and goes on from the same place.

import { hideBanner, showBanner } from "page/banners.js";
import { show } from "page/connection.js";
import { forgetPictures } from "page/pictures.js";
import { install } from "page/python.js";

const RETRY_MS = 1000;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function watchStory(site, { download, unbundle }, revise) {
  async function takeUp(edition) {
    const files = await download(edition.parts.story, unbundle, { keep: false });
    while (document.querySelector(".game")) await pause(RETRY_MS / 4);
    install(files);
    Object.assign(site, edition);
    document.getElementById("colours").textContent = edition.colours;
    document.documentElement.dataset.look = edition.look;
    forgetPictures();
    show(revise);
  }

  for (let seen = ""; ; ) {
    try {
      const news = await (await fetch(`news?seen=${seen}`)).json();
      if (news.site.parts.story.name !== site.parts.story.name) await takeUp(news.site);
      if (news.errors) showBanner("watch", "This edit does not load. Play goes on with the last good story.", { details: news.errors });
      else hideBanner("watch");
      seen = news.revision;
    } catch {
      showBanner("watch", "The story is no longer being watched. Start `rebellion play --web --watch` again.");
      seen = "";
      await pause(RETRY_MS);
    }
  }
}
