// Speaks when the app cannot: there is no WebAssembly, the app failed to load, or it panicked.
{
  /** @param {string} text */
  const report = (text) => {
    if (document.getElementById("failure")) return;
    const notice = Object.assign(document.createElement("div"), {
      id: "failure",
      className: "notice",
    });
    const reload = Object.assign(document.createElement("button"), {
      className: "button go",
      textContent: "Reload",
      onclick: () => location.reload(),
    });
    notice.setAttribute("role", "alert");
    notice.append(Object.assign(document.createElement("p"), { textContent: text }), reload);
    document.querySelector(".if-scripted")?.remove();
    document.body.append(notice);
    reload.focus();
  };

  /** @param {unknown} cause */
  const onFailure = (cause) => {
    if (typeof WebAssembly !== "object") {
      report("Decrypt needs WebAssembly, which this browser lacks or has switched off.");
    } else if (document.getElementById("loading")) {
      report("Decrypt could not be loaded. Check your connection and reload.");
    } else if (cause instanceof WebAssembly.RuntimeError) {
      report("Something went wrong. Your progress is saved: reload to go on.");
    }
  };

  // A script that fails to load tells only listeners on the way down. An icon or font is no matter.
  addEventListener(
    "error",
    (event) => {
      if (event.target === window || event.target instanceof HTMLScriptElement)
        onFailure(event.error);
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => onFailure(event.reason));
}
