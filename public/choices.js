// Acts on the player's language and theme before anything is painted. The build fills in the codes.
{
  const root = document.documentElement;
  const base = String(root.dataset.base);
  const languages = "LANGUAGE_CODES".split(" ");
  /** @type {Record<string, string | undefined>} */
  let saved = {};
  try {
    saved = JSON.parse(String(localStorage.getItem("decrypt.save"))).settings || {};
  } catch {
    // A new player's page.
  }

  // An English address is for anyone, unless it has a teacher's suggestions.
  const path = location.pathname.slice(base.length);
  const [folder] = path.split("/");
  const language = String(saved.language);
  const isOther = (/** @type {string} */ code) => languages.indexOf(code) > 0;
  if (root.lang === "en" && isOther(folder)) {
    // The host has one 404 page for every language.
    location.replace(`${base}${folder}/404`);
  } else if (root.lang === "en" && isOther(language) && !/theme=|moved/.test(location.search)) {
    const fragment = location.hash.replace(/^#\d{4}-\d\d-\d\d(?!-[a-z])/, "$&-en");
    location.replace(`${base}${language}/${path}${fragment}`);
  }

  // From here on the app keeps these two up to date.
  for (const name of ["theme", "letters"])
    root.dataset[name] = new URLSearchParams(location.search).get(name) || saved[name] || "";

  const device = matchMedia("(prefers-color-scheme: light)");
  const paint = () => {
    const { theme } = root.dataset;
    const isLight = root.classList.toggle(
      "light",
      theme === "device" ? device.matches : theme === "light",
    );
    document
      .querySelectorAll("[name=theme-color]")
      .forEach((bar) => bar.setAttribute("content", isLight ? "#f7faf5" : "#000000"));
  };
  paint();
  device.onchange = paint;
  new MutationObserver(paint).observe(root, { attributeFilter: ["data-theme"] });
}
