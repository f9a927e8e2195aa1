// A message over the top of a notebook, wherever that is scrolled to. A click removes it, and
// so does running a cell, as that cell repeats the message.

const BANNER_MS = 30_000;

// biome-ignore lint/correctness/noUnusedVariables: Python appends the call.
function showBanner(text, id) {
  // The same message may come by two routes.
  if (sessionStorage.boggleBanner === id) return;
  sessionStorage.boggleBanner = id;
  const banner = document.createElement("div");
  Object.assign(banner, { className: "boggle-banner", role: "alert", textContent: text });
  banner.style.cssText = `position: fixed; top: 12px; left: 50%; translate: -50%; z-index: 10000;
    box-sizing: border-box; width: max-content; max-width: 94vw; max-height: 40vh; overflow: auto;
    padding: 12px 20px; border-radius: 12px; background: #2f4b7c; color: #fff; cursor: pointer;
    font: 600 16px/1.4 system-ui, sans-serif; white-space: pre-wrap; box-shadow: 0 3px 12px #0006`;
  banner.addEventListener("click", () => banner.remove());
  const isRunKey = (event) => event.key === "Enter" && (event.shiftKey || event.ctrlKey);
  const signal = AbortSignal.timeout(BANNER_MS);
  signal.addEventListener("abort", () => banner.remove());
  addEventListener("keydown", (key) => isRunKey(key) && banner.remove(), { capture: true, signal });
  document.querySelector(".boggle-banner")?.remove();
  document.body.append(banner);
}
