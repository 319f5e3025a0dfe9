/** From disk, one page cannot fetch another. So the pinned page opens it in a frame, and it sends its own HTML. */

export const FRAME_NAME = "wainwright-pinned";

/** Call it before any script has changed the page. */
export function answerPinnedPage() {
  if (location.protocol === "file:" && window.name === FRAME_NAME) {
    parent.postMessage(document.body.innerHTML, "*");
  }
}
