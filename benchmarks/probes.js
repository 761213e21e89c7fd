// Stopwatches that run inside the page.
window.probes = (() => {
  const frame = () => new Promise(requestAnimationFrame);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const painted = () => document.querySelector("[data-painted]")?.dataset.painted;
  const titles = () => shown(".gtitle").map((node) => node.textContent);

  /** Milliseconds from the next key press to the frame that shows its result. */
  async function inputToPaint(stock) {
    const [count, before] = [painted(), titles()];
    const done = stock ? () => titles().length === 3 && titles().every((text) => text !== before[0]) : () => painted() !== count;
    const { timeStamp } = await new Promise((resolve) => addEventListener("keydown", resolve, { once: true, capture: true }));
    do await frame();
    while (!done());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - timeStamp;
  }

  /** Calls `each` on every frame. Gives frames a second, and frames a second that show a new reply. */
  async function rates(seconds, each = () => {}) {
    let [frames, updates, replies, last] = [0, 0, 0, painted()];
    const observer = new PerformanceObserver((list) => (replies += list.getEntries().length));
    observer.observe({ type: "resource" });
    const start = await frame();
    let now = start;
    while (now - start < 1000 * seconds) {
      each(frames++);
      now = await frame();
      if (painted() !== last) [updates, last] = [updates + 1, painted()];
    }
    observer.disconnect();
    // A slider that only a side panel reads paints no main reply.
    return [frames, updates || replies].map((count) => (1000 * count) / (now - start));
  }

  /** Moves a slider on every frame, up and down its whole range in about a second. */
  async function drag(slider, seconds) {
    const [first, step] = [slider.value, Number(slider.step) || 1];
    const stops = Math.round((slider.max - slider.min) / step);
    const move = (value) => ((slider.value = value), slider.dispatchEvent(new Event("input")));
    slider.dispatchEvent(new PointerEvent("pointerdown"));
    const [, updates] = await rates(seconds, (index) => {
      const stop = Math.abs(((index * Math.ceil(stops / 30) + stops) % (2 * stops)) - stops);
      move(Number(slider.min) + step * stop);
    });
    move(first);
    dispatchEvent(new PointerEvent("pointerup"));
    return updates;
  }

  /** Milliseconds from a click to its result, and to its result or a sign of progress, whichever comes first. */
  async function click(button) {
    const start = performance.now();
    let sign;
    button.click();
    for (;;) {
      await frame();
      const waiting = shown(".waiting, .working");
      const since = performance.now() - start;
      if (!waiting.length) return [since, sign ?? since];
      if (waiting.some((node) => node.matches(".working, .plot") || getComputedStyle(node).opacity < 1)) sign ??= since;
    }
  }

  return { inputToPaint, rates, drag, click };
})();
