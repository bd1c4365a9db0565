// Runs in the page before its own scripts, and takes the times that the benchmarks read.

const probe = (window.probe = { drawn: [], painted: [], analysed: [], busy: [], longest: 0 });

const afterPaint = (action) =>
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (port1.close(), action());
    port2.postMessage(null);
  });

/** Resolves with the time at which the page is no longer busy. */
probe.idle = () =>
  new Promise((resolve) => {
    const check = () => {
      if (document.body.hasAttribute("data-busy")) return;
      watcher.disconnect();
      resolve(performance.now());
    };
    const watcher = new MutationObserver(check);
    watcher.observe(document.body, { attributes: true });
    check();
  });

/** How long it takes until what an action sets off is done. */
probe.time = async (action) => {
  const start = performance.now();
  await action();
  return (await probe.idle()) - start;
};

probe.follow = (link) =>
  probe.time(() => {
    history.replaceState(null, "", `#${link}`);
    dispatchEvent(new Event("hashchange"));
  });

/** How long it takes until what a link leads to is painted. */
probe.show = async (link) => {
  const began = performance.now();
  probe.follow(link);
  await new Promise((resolve) => {
    const check = () => document.body.classList.contains("working") || resolve();
    const watcher = new MutationObserver(check);
    watcher.observe(document.body, { attributes: true });
    check();
    probe.idle().then(() => (watcher.disconnect(), resolve()));
  });
  await new Promise(afterPaint);
  return performance.now() - began;
};

const start = new MutationObserver(() => {
  if (!probe.hasCards && document.querySelector("[data-card]")) {
    probe.hasCards = true;
    afterPaint(() => (probe.shown = performance.now()));
  }
  if (["playing", "won"].includes(document.body?.dataset.state)) {
    start.disconnect();
    afterPaint(() => (probe.playable = performance.now()));
    new PerformanceObserver((tasks) => {
      for (const { duration, startTime } of tasks.getEntries()) {
        if (startTime > probe.playable) probe.longest = Math.max(probe.longest, duration);
      }
    }).observe({ type: "longtask" });
  }
});
start.observe(document, { subtree: true, childList: true, attributes: true });

/** Call once the game listens, so that this comes after its own handler. */
probe.timeTaps = () => {
  let wasBusy = false;
  const note = () => (wasBusy = document.body.hasAttribute("data-busy"));
  addEventListener("pointerup", note, { capture: true });
  addEventListener("pointerup", ({ timeStamp, target }) => {
    if (!target.closest(".card")) return;
    document.body.getBoundingClientRect(); // style and layout count as drawing
    probe.drawn.push(performance.now() - timeStamp);
    if (wasBusy) probe.busy.push(probe.drawn.at(-1));
    afterPaint(() => probe.painted.push(performance.now() - timeStamp));
    probe.idle().then((time) => probe.analysed.push(time - timeStamp));
  });
};

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...details) => {
  const made = await instantiate(...details);
  probe.memory = made.exports?.memory ?? probe.memory;
  return made;
};
