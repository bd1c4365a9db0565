// Runs in the page before its own scripts, and takes the times that the benchmarks read.

const probe = (window.probe = { drawn: [], painted: [], analysed: [], busy: [], longest: 0 });

const afterPaint = (action) =>
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (port1.close(), action());
    port2.postMessage(null);
  });

/** Resolves with the time at which the body's attributes first meet a condition. */
const until = (isMet) =>
  new Promise((resolve) => {
    const check = () => {
      if (!isMet(document.body)) return;
      watcher.disconnect();
      resolve(performance.now());
    };
    const watcher = new MutationObserver(check);
    watcher.observe(document.body, { attributes: true });
    check();
  });

probe.idle = () => until((body) => !body.hasAttribute("data-busy"));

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

/** Follow a link until its cards are there, though they may not have been analysed. */
probe.deal = (link) => {
  probe.follow(link);
  return until((body) => !body.classList.contains("working"));
};

/** How long it takes until what a link leads to is painted. */
probe.show = async (link) => {
  const began = performance.now();
  await probe.deal(link);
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

/** Marks when cards set off, and when the last has come to rest. @param isScripted Time each frame here too. */
probe.timeFrames = (isScripted) => {
  const { animate } = Element.prototype;
  const times = [];
  let running = 0;
  probe.moves = false;
  const frame = (time) => running && (times.push(time), requestAnimationFrame(frame));
  probe.timed = new Promise((resolve) => {
    const begin = () => {
      if (probe.moves) return;
      probe.moves = true;
      performance.mark("off");
      if (isScripted) requestAnimationFrame(frame);
    };
    const end = () => {
      if (--running) return;
      performance.mark("rest");
      Element.prototype.animate = animate;
      resolve(times.slice(1).map((later, n) => later - times[n]));
    };
    // The cascade alone moves cards by `translate`.
    Element.prototype.animate = function (frames, timing) {
      const animation = animate.call(this, frames, timing);
      if (document.body.dataset.state === "won" && !frames[0]?.translate) return animation;
      running++;
      animation.ready.then(begin, () => {});
      animation.finished.then(end, end);
      return animation;
    };
  });
};

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...details) => {
  const made = await instantiate(...details);
  probe.memory = made.exports?.memory ?? probe.memory;
  return made;
};
