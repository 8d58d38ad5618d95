// Speaks when the app cannot: the browser is too old, the app failed to load, or it panicked.
// Old browsers must be able to run this, so it keeps to ES2015.
{
  const TOO_OLD =
    "This browser is too old for Decrypt, which needs Safari 16, Chrome 105, Firefox 121 or later.";
  const PATIENCE_MS = 20000;

  const isTooOld = !(
    typeof AbortSignal === "function" &&
    "timeout" in AbortSignal &&
    CSS.supports("selector(:has(a))")
  );
  const isLoading = () => document.getElementById("loading") !== null;
  const withdraw = () => document.querySelectorAll("#failure").forEach((notice) => notice.remove());

  /** @param {string} text */
  const report = (text, label = "Reload", onclick = () => location.reload()) => {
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
      report("Decrypt needs WebAssembly, which this browser lacks or has switched off.");
    } else if (isTooOld) {
      report(TOO_OLD);
    } else if (isLoading()) {
      report("Decrypt could not be loaded. Check your connection and reload.");
    } else if (cause instanceof WebAssembly.RuntimeError) {
      report("Something went wrong. Your progress is saved: reload to go on.");
    }
    document.querySelectorAll(".if-scripted").forEach((line) => line.remove());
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
  if (isTooOld) addEventListener("DOMContentLoaded", () => report(TOO_OLD, "OK", withdraw));

  setTimeout(() => {
    if (isLoading() && !document.getElementById("failure")) {
      report("Decrypt is taking a long time to load. Wait, or check your connection and reload.");
      new MutationObserver((_, watcher) => {
        if (isLoading()) return;
        withdraw();
        watcher.disconnect();
      }).observe(document.body, { childList: true });
    }
  }, PATIENCE_MS);
}
