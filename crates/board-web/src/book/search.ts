import { isSpare } from "./turning";

interface WithSearch {
  dotbookSearch?: { open(): void };
}

/** Shows the search button. The search itself is loaded when it is first wanted. */
export function offerSearch(): void {
  const button = document.getElementById("search-open");
  if (!button) return;
  let loading = false;
  const open = () => {
    const search = (window as WithSearch).dotbookSearch;
    if (search) search.open();
    if (search || loading) return;
    loading = true;
    const script = document.createElement("script");
    script.src = `${document.documentElement.dataset["root"] ?? ""}assets/search.js`;
    script.onload = () => (window as WithSearch).dotbookSearch?.open();
    script.onerror = () => (loading = false);
    document.head.append(script);
  };

  button.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || !isSpare(event)) return;
    event.preventDefault();
    open();
  });
  button.hidden = false;
}
