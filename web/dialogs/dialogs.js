// The one dialog element, which shows whichever dialog the view describes.

/** @import {Dialog, Send} from "../types.js" */
import { byId, redraw, set, write } from "../dom.js";
import { catchBack } from "../links/address.js";
import { drawBlock } from "./blocks.js";
import { returnGuide } from "./guide.js";

export class Dialogs {
  #dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
  #drawn = "";
  #name = "";
  /** Closed here, and Python has yet to agree. */
  #closing = false;
  #send;
  #awaitBack;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const dialog = this.#dialog;
    const close = async () => {
      this.#closing = true;
      this.#hide();
      await send({ type: "dialog" });
      this.#closing = false;
    };
    this.#awaitBack = catchBack(() => {
      const { open } = dialog;
      if (open) close();
      return open;
    });
    // A file picker that is cancelled sends this event too.
    dialog.addEventListener("cancel", ({ target }) => target === dialog && close());
    byId("close").addEventListener("click", close);
    // Only a press that began on the backdrop closes it: not the tail of the tap that opened it.
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => (pressedOutside = target === dialog));
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog && pressedOutside) close();
      pressedOutside = false;
    });
  }

  /** @param {Dialog | null} dialog */
  show(dialog) {
    if (!dialog || this.#closing) {
      this.#hide();
      return;
    }
    const drawn = JSON.stringify(dialog);
    if (drawn === this.#drawn) return;
    const body = byId("sheet-body");
    const fresh = dialog.name !== this.#name;
    [this.#drawn, this.#name] = [drawn, dialog.name];
    returnGuide();
    set(this.#dialog, "data-sheet", dialog.name);
    write(byId("sheet-title"), dialog.title);
    redraw(body, dialog.blocks.map((block) => drawBlock(block, this.#send)));
    if (!this.#dialog.open) this.#dialog.showModal();
    if (fresh) {
      this.#awaitBack();
      body.scrollTop = 0;
      const first = /** @type {HTMLElement | null} */ (body.querySelector(".primary"));
      (first ?? body).focus({ preventScroll: true });
    }
  }

  #hide() {
    if (!this.#name) return;
    this.#drawn = this.#name = "";
    this.#dialog.close();
    returnGuide();
    byId("sheet-body").replaceChildren();
    byId("dialog-spoken").replaceChildren();
  }
}
