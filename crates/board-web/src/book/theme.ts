/** base.html reads this key before the first paint, so that a dark page never flashes white. */
const KEY = "dotbook-theme";

/** For pages whose content policy allows no inline script. */
export function restoreTheme(): void {
  try {
    document.documentElement.dataset["theme"] = localStorage.getItem(KEY) ?? "";
  } catch {
    // Without storage, the system's theme holds.
  }
}

export function offerThemeSwitch(): void {
  const button = document.getElementById("dotbook-theme");
  if (!button) return;
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset["theme"] ? root.dataset["theme"] === "dark" : system.matches);
  const show = () => {
    button.setAttribute("aria-pressed", String(isDark()));
  };

  button.addEventListener("click", () => {
    const dark = !isDark();
    const theme = dark ? "dark" : "light";
    root.dataset["theme"] = theme;
    show();
    try {
      // Switching back to the system's theme means following the system again.
      if (dark === system.matches) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, theme);
    } catch {
      // Without storage the choice lasts for this page.
    }
  });
  system.addEventListener("change", show);
  show();
  button.hidden = false;
}
