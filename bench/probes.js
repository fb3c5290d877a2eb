// Runs inside the page, where it times what a user would wait for.

/** Runs inside a worker, before its own script, and gives it `wasmBytes()`. */
export function exposeMemory() {
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, values) {
      const instance = Reflect.construct(Instance, values);
      Object.assign(globalThis, { wasmBytes: () => instance.exports.memory.buffer.byteLength });
      return instance;
    },
  });
}

export function installProbes() {
  /** @param {string} selector */
  const field = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const [part2, play] = [field(".answer:last-child output"), field(".steps .round")];
  const [timeline, speeds] = [field("[aria-label=Timeline]"), field("[aria-label=Speed]")];
  /** @returns {Promise<number>} */
  const frame = () => new Promise(requestAnimationFrame);

  return {
    /**
     * From the paste event to both answers being in the page, and the longest gap between frames.
     * @param {string} text
     * @param {number} linger Milliseconds for which to watch the frames after the answers.
     */
    async paste(text, linger = 0) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      await frame();
      const start = performance.now();
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      let [total, stall] = [0, 0];
      const observer = new MutationObserver(() => {
        if (/\d/.test(part2.value)) total ||= performance.now() - start;
      });
      observer.observe(part2, { childList: true, characterData: true, subtree: true });
      for (
        let last = start;
        total === 0 || last < start + total + linger;
        last = performance.now()
      ) {
        await frame();
        stall = Math.max(stall, performance.now() - last);
      }
      observer.disconnect();
      return { total, stall };
    },

    /**
     * The script time of each seek, with the drawing that follows it.
     * @param {number} count
     */
    async seek(count) {
      while (timeline.max === "0") await frame();
      const times = [];
      for (let index = 1; index <= count; index++) {
        let drawingStarts = 0;
        requestAnimationFrame(() => {
          drawingStarts = performance.now();
        });
        const start = performance.now();
        timeline.valueAsNumber = Math.round(((index * 0.618) % 1) * Number(timeline.max));
        timeline.dispatchEvent(new Event("input"));
        // The page renders in a microtask.
        await Promise.resolve();
        const seeking = performance.now() - start;
        await frame();
        times.push(seeking + performance.now() - drawingStarts);
      }
      return times;
    },

    /**
     * Frames a second over two seconds of play, which starts again whenever it ends.
     * @param {number} speed
     */
    async play(speed) {
      speeds.value = String(speed);
      speeds.dispatchEvent(new Event("change"));
      const start = await frame();
      let [frames, now] = [0, start];
      for (; now - start < 2000; frames++) {
        if (play.textContent === "Play") play.click();
        now = await frame();
      }
      return (frames * 1000) / (now - start);
    },
  };
}
