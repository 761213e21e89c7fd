// The step that every part shows. The setting `step` holds it while paused; −1 means the end.

export class Player {
  constructor(view) {
    this.view = view;
    this.position = null; // a fractional step while playing
  }

  get timeline() {
    return this.view.replies.main?.timeline ?? { steps: 0, unit: "step", rate: 1 };
  }

  get playing() {
    return this.position !== null;
  }

  get step() {
    const { steps } = this.timeline;
    const wanted = this.playing ? Math.floor(this.position) : (this.view.settings.step ?? -1);
    return wanted < 0 ? steps : Math.min(wanted, steps);
  }

  seek(step) {
    this.stop();
    this.view.set({ step: step >= this.timeline.steps ? -1 : Math.max(0, step) });
  }

  stop() {
    cancelAnimationFrame(this.frame);
    this.position = null;
  }

  play(from = this.step < this.timeline.steps ? this.step : 0) {
    this.stop();
    this.position = from;
    this.view.set({ step: -1 });
    let before;
    const tick = (now) => {
      const shown = this.step;
      this.position += (Math.min(100, now - (before ?? now)) / 1000) * this.timeline.rate * this.view.settings.speed;
      before = now;
      if (this.position >= this.timeline.steps) return this.seek(Infinity);
      if (this.step !== shown) this.view.paint();
      this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
  }
}
