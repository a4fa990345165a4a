// All that a host page needs: listen to the frame, and post it commands.

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("#solitaire"));

addEventListener("message", ({ source, data }) => {
  if (source !== frame.contentWindow || !data?.diavolo) return;
  if (data.diavolo === "height") frame.height = data.height;
  document.querySelector("#events")?.prepend(`${JSON.stringify(data)}\n`);
});

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    frame.contentWindow?.postMessage(JSON.parse(button.dataset.command ?? ""), "*");
  });
}

const line = `<iframe src="${frame.src}" title="${frame.title}" width="100%" height="620" allow="${frame.allow}"></iframe>`;
document.querySelector("#line")?.append(line);
