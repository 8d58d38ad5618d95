// Speaks when the app cannot: the browser is too old, the app failed to load, or it panicked.
// Old browsers must be able to run this, so it keeps to ES2015. The build fills in its text.
{
  const PATIENCE_MS = 20000;

  const isTooOld = !(
    typeof AbortSignal === "function" &&
    "timeout" in AbortSignal &&
    CSS.supports("selector(:has(a))")
  );
  const isLoading = () => document.getElementById("first-paint") !== null;
  const withdraw = () => document.querySelectorAll("#failure").forEach((notice) => notice.remove());

  /** @param {string} text */
  const report = (text, label = "TEXT_RELOAD", onclick = () => location.reload()) => {
    withdraw();
    const notice = Object.assign(document.createElement("div"), {
      id: "failure",
      className: "notice",
    });
    const button = Object.assign(document.createElement("button"), {
      className: "button go",
      textContent: label,
      onclick,
    });
    notice.setAttribute("role", "alert");
    notice.append(Object.assign(document.createElement("p"), { textContent: text }), button);
    document.body.append(notice);
    button.focus();
  };

  /** @param {unknown} cause */
  const onFailure = (cause) => {
    if (typeof WebAssembly !== "object") {
      report("TEXT_NO_WASM");
    } else if (isTooOld) {
      report("TEXT_TOO_OLD");
    } else if (isLoading()) {
      report("TEXT_NOT_LOADED");
    } else if (cause instanceof WebAssembly.RuntimeError) {
      report("TEXT_PANICKED");
    }
    document.querySelectorAll(".waiting-line").forEach((line) => line.remove());
  };

  // A script that fails to load tells only listeners on the way down. An icon or font is no matter.
  addEventListener(
    "error",
    (event) => {
      if (event.target === window || event.target instanceof HTMLScriptElement)
        onFailure(event.error);
    },
    true
  );
  addEventListener("unhandledrejection", (event) => onFailure(event.reason));

  // It may still run, in part.
  if (isTooOld)
    addEventListener("DOMContentLoaded", () => report("TEXT_TOO_OLD", "TEXT_OK", withdraw));

  setTimeout(() => {
    if (isLoading() && !document.getElementById("failure")) {
      report("TEXT_SLOW");
      new MutationObserver((_, watcher) => {
        if (isLoading()) return;
        withdraw();
        watcher.disconnect();
      }).observe(document.body, { childList: true });
    }
  }, PATIENCE_MS);
}
