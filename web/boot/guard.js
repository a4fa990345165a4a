// Stops the start, and says why, when the browser lacks something or a file of the page is missing.
// It also redirects to the language that the player chose, before anything is drawn in this one.
// The build writes this script into the page itself, because a separate file could be the one that is
// missing. It is written in ES5, so that it runs in the old browsers that it has to warn.

(function () {
  var root = document.documentElement;
  var page = JSON.parse(byId("page").textContent || "");
  var words = page.words;
  var REQUIRED_FEATURES = [
    "WebAssembly.compileStreaming",
    "WebAssembly.Tag",
    "Worker",
    "DecompressionStream",
    "HTMLDialogElement",
    "ResizeObserver",
    "Array.prototype.findLast",
    "Element.prototype.ariaLabel",
  ];
  var message = "";
  /** @type {string[]} */
  var causes = [];
  var stylesFailed = false;
  var preloadsDropped = false;

  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} path */
  function isMissing(path) {
    var steps = path.split(".");
    var last = /** @type {string} */ (steps.pop());
    /** @type {any} */
    var owner = window;
    while (owner && steps.length) owner = owner[/** @type {string} */ (steps.shift())];
    // On a prototype, `in` finds a getter, but reading it throws.
    return !owner || !(/prototype/.test(path) ? last in owner : owner[last]);
  }

  /** @param {string} text @param {string} cause */
  function stopWithError(text, cause) {
    message = message || text;
    if (text === message && causes.indexOf(cause) < 0) causes.push(cause);
    root.setAttribute("data-halted", "");
    showError();
  }

  function showError() {
    if (!message || document.readyState === "loading") return;
    var panel = byId("boot");
    root.setAttribute("data-state", "failed");
    byId("boot-stage").textContent = message;
    byId("boot-error").textContent = causes.join(", ");
    byId("progress").hidden = true;
    // A browser remembers a module that failed, so only a reload fetches it again.
    byId("retry").onclick = function () {
      location.reload();
    };
    if (message === words.fail_download && !preloadsDropped) dropPreloads();
    // Without its styles the table is a jumble, in which the message would be lost.
    if (stylesFailed && panel.parentNode !== document.body) {
      document.body.textContent = "";
      document.body.appendChild(panel);
    }
  }

  // WebKit keeps a failed or damaged preload through a reload (its bug 270357), unless it has been
  // fetched some other way. Only the first damaged one raises an error, so all are dropped.
  function dropPreloads() {
    preloadsDropped = true;
    document.querySelectorAll("link").forEach(function (link) {
      if (link.rel === "modulepreload") fetch(link.href, { cache: "reload" }).catch(function () {});
    });
  }

  /** @param {Event} event */
  function onLoadError(event) {
    var file = /** @type {HTMLLinkElement & HTMLScriptElement} */ (event.target);
    if (event instanceof ErrorEvent) {
      // A module that arrived damaged. Errors from the browser's extensions are ignored.
      var isOurFile = root.getAttribute("data-state") === "loading" && event.filename.indexOf(page.release) > 0;
      if (isOurFile && event.error instanceof SyntaxError) stopWithError(words.fail_download, fileName(event.filename));
    } else if (!file.onerror && /^(module|modulepreload|stylesheet)$/.test(file.rel || file.type)) {
      // A file that has its own error handler is optional, so it doesn't stop the start.
      stylesFailed = stylesFailed || file.rel === "stylesheet";
      stopWithError(words.fail_download, fileName(file.href || file.src));
    }
  }

  /** @param {string} address */
  function fileName(address) {
    return address.slice(address.lastIndexOf("/") + 1);
  }

  // Only the site's bare address, or the installed app, opens in the language that the player chose.
  // A link, a reload and a frame stay as they are.
  function goToChosenLanguage() {
    var site = new URL(page.toRoot || "./", location.href);
    var installed = matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && navigator.standalone);
    var isHomeAddress = location.href === site.href || (/\/$/.test(location.href) && installed);
    if (!isHomeAddress || window !== parent || history.state || document.referrer.indexOf(site.href) === 0) return;
    var chosen = JSON.parse(localStorage.getItem("diavolo-preview:" + site.pathname + ":language") || "null");
    page.languages.forEach(function (/** @type {{code: string, folder: string}} */ language) {
      if (language.code !== chosen || chosen === root.lang) return;
      root.setAttribute("data-halted", "");
      location.replace(site.href + language.folder);
    });
  }

  try {
    goToChosenLanguage();
  } catch (error) {
    void error; // with no storage there is no choice to remember
  }
  REQUIRED_FEATURES.filter(isMissing).forEach(function (path) {
    stopWithError(words.fail_unsupported, path);
  });
  addEventListener("error", onLoadError, true);
  document.addEventListener("readystatechange", showError);
})();
