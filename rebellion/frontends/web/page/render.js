// Shows one frame from Python: its screen, any dialog, and where the focus belongs.

import { hideBanner, showBanner } from "page/banners.js";
import { act } from "page/connection.js";
import { saveFile } from "page/controls.js";
import { closeDialog, isDialogOpen, showDialog } from "page/dialogs/dialog.js";
import { gameScreen } from "page/game/screen.js";
import { localStore, storageIsForbidden } from "page/local_store.js";
import { lobbyScreen } from "page/screens/lobby.js";
import { heroesScreen } from "page/screens/heroes.js";
import { questionScreen } from "page/screens/question.js";
import { storyScreen } from "page/screens/story.js";
import { titleScreen } from "page/screens/title.js";

// Each gives its `node`, and may say how to `settle` the scroll and the focus once it is in view.
const SCREENS = {
  title: titleScreen,
  heroes: heroesScreen,
  question: questionScreen,
  story: storyScreen,
  lobby: lobbyScreen,
  game: gameScreen,
};
const holder = document.getElementById("screen");
const forbidden = storageIsForbidden();
let last = { page: "", focus: "" };

function showTrouble(trouble) {
  if (trouble) {
    const action = trouble.download && { label: "Download this game", do: () => act(trouble.download) };
    showBanner("saving", trouble.text, { action });
  } else if (!forbidden) {
    hideBanner("saving");
  }
}

function setTheme(theme) {
  if (document.documentElement.dataset.theme === theme) return;
  document.documentElement.dataset.theme = theme;
  // For boot.js, which paints the title before the settings can be read.
  localStore.set("rebellion theme", theme);
}

export function render(frame) {
  const { screen, dialog } = frame;
  const page = `${screen.kind} ${screen.title ?? ""}`;
  const focus = isDialogOpen() ? last.focus : (document.activeElement?.dataset.id ?? "");
  const stays = page === last.page && !frame.moved;
  setTheme(frame.theme);
  showTrouble(frame.trouble);
  if (frame.download) saveFile(frame.download);
  if (!dialog) closeDialog();
  const { node, settle } = SCREENS[screen.kind](screen, { ...frame, message: dialog && dialog.kind !== "splash" ? null : frame.message });
  if (holder.firstElementChild !== node) holder.replaceChildren(node);
  last = { page, focus: stays ? focus : "" };
  if (dialog) {
    showDialog(dialog, frame.message);
    return;
  }
  const again = stays && [...node.querySelectorAll("[data-id]")].find((each) => each.dataset.id === focus);
  if (settle) settle(again);
  else (again || node.querySelector(".choice"))?.focus({ preventScroll: !again });
}
