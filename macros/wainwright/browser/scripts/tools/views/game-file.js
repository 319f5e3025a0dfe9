/** The buttons that save a game to a file, and load one. */

import { button, element } from "../../common/dom.js";
import { tr } from "../../common/words.js";
import { writeGame } from "../engine/game.js";

/** @import {Session} from "../session.js" */

const MAX_FILE_BYTES = 5_000_000;

export function download(/** @type {string} */ name, /** @type {string} */ text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: name }).click();
}

export function gameFileButtons(/** @type {Session} */ session) {
  const { id } = session.tool;
  const chooser = element("input", { type: "file", accept: ".json,.txt,application/json", hidden: true });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) {
      session.refuse(tr("That file is past the limit of 5 MB for a saved game."));
    } else session.open(await file.text());
    chooser.value = "";
  });

  function save() {
    // Swedish writes the local date as 2030-12-31, which sorts well.
    const name = `${id.replace("/", "-")}-${new Date().toLocaleDateString("sv")}.json`;
    download(name, writeGame(id, session.state));
  }

  return [button(tr("Save to a file"), save), button(tr("Load a file"), () => chooser.click()), chooser];
}
