/** Runs in the page before the lab does. It watches from outside, and changes nothing in the product. */
export function installProbes() {
  const DRAG_FRAMES = 70;
  const nextFrame = () => new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelector("density-lab").shadowRoot.querySelectorAll(selector)];
  const gaps = (times) => times.slice(1).map((time, n) => time - times[n]);

  let longest = 0;
  const watch = (type, lengthOf) =>
    new PerformanceObserver((list) => {
      for (const length of list.getEntries().map(lengthOf))
        if (length > 50) longest = Math.max(longest, Math.round(length));
    }).observe({ type });
  watch("longtask", ({ duration }) => duration);
  // A frame's style, layout and paint are a task too, which Chromium does not report as one.
  watch(
    "long-animation-frame",
    ({ startTime, duration, renderStart }) => renderStart && startTime + duration - renderStart,
  );

  // A new result is a repaint of the main plot that follows the worker's answer to a newer request.
  let [answered, painted, results] = [0, 0, []];
  const { postMessage } = Worker.prototype;
  const watched = new WeakSet();
  Worker.prototype.postMessage = function (...args) {
    if (!watched.has(this)) {
      this.addEventListener("message", ({ data }) => {
        answered = data.reply?.request.id ?? answered;
      });
    }
    watched.add(this);
    postMessage.apply(this, args);
  };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    if (answered > painted && this.canvas.closest(".stage")) results.push(document.timeline.currentTime);
    if (this.canvas.closest(".stage")) painted = answered;
    clearRect.apply(this, box);
  };

  /** Moves by at least a notch every frame, to and fro. A handle moves by its keys, which do what a drag does. */
  function nudge(control, frame) {
    if (control.type !== "range") {
      control.dispatchEvent(
        new KeyboardEvent("keydown", { key: frame % 40 < 20 ? "ArrowRight" : "ArrowLeft", bubbles: true }),
      );
      return;
    }
    const notches = Math.round((control.max - control.min) / control.step);
    const turn = Math.min(notches, 30);
    const along = Math.abs((frame % (2 * turn)) - turn) / turn;
    control.value = Number(control.min) + Math.round(along * notches) * control.step;
    control.dispatchEvent(new Event("input"));
  }

  const draggables = () => [
    ...all(".parameters input[type=range]"),
    ...all(".handle").slice(0, 1),
    ...all(".track input"),
  ];

  globalThis.probes = {
    draggables,
    openAll() {
      for (const details of all("details")) details.open = true;
    },
    async drag(index) {
      const control = draggables()[index];
      const frames = [];
      results = [];
      for (let frame = 0; frame < DRAG_FRAMES; frame++) {
        frames.push(await nextFrame());
        // Input arrives between frames, as a hand's does.
        setTimeout(() => nudge(control, frame));
      }
      await nextFrame();
      return {
        name: control.type === "range" ? control.ariaLabel.split(",")[0] : "handle",
        frames: gaps(frames),
        results: gaps(results),
      };
    },
    /** Frames a second while the plot is moved to and fro by its keys. */
    async pan() {
      const [canvas] = all(".stage canvas");
      const began = await nextFrame();
      for (let frame = 0; frame < 3 * DRAG_FRAMES; frame++) {
        const key = frame % 8 < 4 ? "ArrowRight" : "ArrowLeft";
        setTimeout(() => canvas.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true, bubbles: true })));
        await nextFrame();
      }
      return (3000 * DRAG_FRAMES) / (performance.now() - began);
    },
    /** Steps a second, with each asked for as soon as the last is on screen. */
    async steps(count = 30) {
      const lab = document.querySelector("density-lab");
      const began = performance.now();
      for (let n = 0; n < count; n++) {
        const stepped = new Promise((resolve) => lab.addEventListener("step", resolve, { once: true }));
        lab.step();
        await stepped;
        await nextFrame();
      }
      return (1000 * count) / (performance.now() - began);
    },
    async playAndPause() {
      const [button] = all(".transport .primary");
      button.click();
      await new Promise((resolve) => setTimeout(resolve, 2000));
      const began = performance.now();
      if (button.textContent.includes("Pause")) button.click();
      while (button.textContent.includes("Pause")) await nextFrame();
      return performance.now() - began;
    },
    /** How long until a light request is answered, with heavy work under way. */
    async change(hash) {
      const began = performance.now();
      location.hash = hash;
      while (all(".data > .help")[0].textContent.includes("100,000")) await nextFrame();
      return performance.now() - began;
    },
    /** Scrolls a page to its end at 2,400 px a second, as a quick hand on a wheel does. */
    async scroll() {
      const frames = [];
      while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
        frames.push(await nextFrame());
        scrollBy(0, 40);
      }
      return gaps(frames);
    },
    longestTask() {
      const found = longest;
      longest = 0;
      return found;
    },
  };
}
