// Added to pages by `dotbook serve`. It reloads the page when the server has a newer build;
// the browser keeps the reader's place.

const { events = "", build } = document.currentScript?.dataset ?? {};
let source: EventSource | undefined;

// A browser allows only six connections to a host, so tabs in the background give theirs up.
function listenWhileVisible(): void {
  source?.close();
  if (document.hidden) return;
  source = new EventSource(events);
  source.addEventListener("message", ({ data }) => {
    if (data === build) return;
    source?.close();
    location.reload();
  });
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();

export {};
