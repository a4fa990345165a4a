// The one dialog element, which shows whichever dialog the view describes.

/** @import {Dialog, Send} from "../types.js" */
import { byId, replaceKeepingFocus, setAttribute, setText } from "../dom.js";
import { closeOnBackButton } from "../links/address.js";
import { drawBlock } from "./blocks.js";
import { putGuideBelowGame } from "./guide.js";

export class Dialogs {
  #dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  #drawnJson = "";
  #name = "";
  /** The player has closed the dialog, and Python has not yet answered. */
  #closing = false;
  #send;
  #listenForBack;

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
    this.#listenForBack = closeOnBackButton(() => {
      const { open } = dialog;
      if (open) close();
      return open;
    });
    // A file picker that is cancelled sends this event too.
    dialog.addEventListener("cancel", ({ target }) => target === dialog && close());
    byId("close").addEventListener("click", close);
    // Only a press that began on the backdrop closes it, so the end of the tap that opened it does not.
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
    const json = JSON.stringify(dialog);
    if (json === this.#drawnJson) return;
    const body = byId("dialog-body");
    const fresh = dialog.name !== this.#name;
    [this.#drawnJson, this.#name] = [json, dialog.name];
    putGuideBelowGame();
    setAttribute(this.#dialog, "data-dialog", dialog.name);
    setText(byId("dialog-title"), dialog.title);
    replaceKeepingFocus(body, dialog.blocks.map((block) => drawBlock(block, this.#send)));
    if (!this.#dialog.open) this.#dialog.showModal();
    if (fresh) {
      this.#listenForBack();
      body.scrollTop = 0;
      const first = /** @type {HTMLElement | null} */ (body.querySelector(".primary"));
      (first ?? body).focus({ preventScroll: true });
    }
  }

  #hide() {
    if (!this.#name) return;
    this.#drawnJson = this.#name = "";
    this.#dialog.close();
    putGuideBelowGame();
    byId("dialog-body").replaceChildren();
    byId("dialog-announcements").replaceChildren();
  }
}
