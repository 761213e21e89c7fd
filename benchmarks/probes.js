// Stopwatches that run inside the page, where the benchmarks call them as `probes`.
{
  /** @returns {Promise<number>} */
  const frame = () => new Promise(requestAnimationFrame);
  /** @param {string} selector */
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const painted = (count = "data-painted") => document.querySelector("[data-painted]")?.getAttribute(count);
  const titles = () => shown(".gtitle").map((node) => node.textContent);

  const probes = {
    /**
     * Milliseconds from the next key press to the frame that shows its result.
     * @param {boolean} stock Whether the page is made of stock widgets, whose result is three charts with new titles.
     */
    async inputToPaint(stock) {
      const count = painted();
      const [oldTitle] = titles();
      const hasNewTitles = () => titles().length === 3 && titles().every((text) => text !== oldTitle);
      const isDone = stock ? hasNewTitles : () => painted() !== count;
      /** @type {KeyboardEvent} */
      const press = await new Promise((resolve) => addEventListener("keydown", resolve, { once: true, capture: true }));
      do await frame(); while (!isDone());
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - press.timeStamp;
    },

    /**
     * Gives frames a second, and frames a second that show a new reply.
     * @param {number} seconds
     * @param {(index: number) => void} [each] It is called on every frame.
     */
    async rates(seconds, each) {
      let frames = 0;
      const [main, aside] = ["data-painted", "data-painted-aside"].map((count) => {
        return { count, last: painted(count), updates: 0 };
      });
      const start = await frame();
      let now = start;
      while (now - start < 1000 * seconds) {
        each?.(frames);
        frames++;
        now = await frame();
        for (const panel of [main, aside]) {
          if (painted(panel.count) !== panel.last) panel.updates++;
          panel.last = painted(panel.count);
        }
      }
      // A slider that only a side panel reads paints no main reply.
      return [frames, main.updates || aside.updates].map((count) => (1000 * count) / (now - start));
    },

    /**
     * Moves a slider on every frame, up and down its whole range in about a second.
     * @param {HTMLInputElement} slider
     * @param {number} seconds
     */
    async drag(slider, seconds) {
      const first = slider.valueAsNumber;
      const low = Number(slider.min);
      const step = Number(slider.step) || 1;
      const stops = Math.round((Number(slider.max) - low) / step);
      /** @param {number} value */
      function move(value) {
        slider.valueAsNumber = value;
        slider.dispatchEvent(new Event("input"));
      }
      const mouse = { pointerId: 1 };
      slider.dispatchEvent(new PointerEvent("pointerdown", mouse));
      const [, updates] = await probes.rates(seconds, (index) => {
        const travelled = index * Math.ceil(stops / 30);
        const stop = Math.abs(((travelled + stops) % (2 * stops)) - stops);
        move(low + step * stop);
      });
      slider.dispatchEvent(new PointerEvent("pointerup", mouse));
      move(first);
      return updates;
    },

    /**
     * Moves a mouse that is already down on every frame. Its path never closes, so a drawing keeps changing.
     * @param {Element} target
     * @param {number} seconds
     */
    async scribble(target, seconds) {
      const { left, top, width, height } = target.getBoundingClientRect();
      const [, updates] = await probes.rates(seconds, (index) => {
        const clientX = left + width / 2 + 70 * Math.sin(0.13 * index);
        const clientY = top + height / 2 - 70 * Math.sin(0.08 * index);
        const mouse = { clientX, clientY, pointerId: 1, buttons: 1, isPrimary: true, bubbles: true };
        target.dispatchEvent(new PointerEvent("pointermove", mouse));
      });
      return updates;
    },

    /**
     * Milliseconds from a click to its result, and to its result or a sign of progress, whichever comes first.
     * @param {HTMLElement} button
     */
    async click(button) {
      /** @param {Element} node */
      const isSign = (node) => node.matches(".working") || Number(getComputedStyle(node).opacity) < 1;
      const start = performance.now();
      let firstSign;
      button.click();
      while (true) {
        await frame();
        const waiting = shown(".waiting, .working");
        const since = performance.now() - start;
        if (!waiting.length) return [since, firstSign ?? since];
        if (waiting.some(isSign)) firstSign ??= since;
      }
    },
  };

  Object.assign(globalThis, { probes });
}
