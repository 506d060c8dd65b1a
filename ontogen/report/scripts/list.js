// A list of any length that draws only the rows in sight. It is one stop for the Tab key, and a
// screen reader follows the current row through aria-activedescendant.

class VirtualList {
  rows = [];
  current = -1;

  /** `draw(row)` makes a row's element; `onChoose(row, event)` hears of clicks and arrow keys. */
  constructor(element, { rowHeight, draw, onChoose }) {
    Object.assign(this, { element, rowHeight, draw, onChoose });
    this.canvas = h("div.canvas", { role: "presentation" });
    element.append(this.canvas);
    element.addEventListener("scroll", () => this.paint());
    element.addEventListener("keydown", (event) => this.#press(event));
    element.addEventListener("click", (event) => {
      const row = event.target.closest("[data-index]");
      if (row) this.choose(Number(row.dataset.index), event);
    });
    new ResizeObserver(() => this.paint()).observe(element);
  }

  get row() {
    return this.rows[this.current];
  }

  show(rows, current) {
    this.rows = rows;
    this.current = current;
    this.canvas.style.height = `${rows.length * this.rowHeight}px`;
    this.paint();
  }

  choose(index, event) {
    if (!this.rows.length) return;
    this.current = Math.max(0, Math.min(index, this.rows.length - 1));
    this.scrollToCurrent();
    this.onChoose(this.row, event);
  }

  scrollToCurrent() {
    const { element, rowHeight } = this;
    const [upper, lower] = [(this.current - 1) * rowHeight, (this.current + 2) * rowHeight];
    const inSight = Math.min(upper, Math.max(element.scrollTop, lower - element.clientHeight));
    const isFar = Math.abs(inSight - element.scrollTop) > 2 * rowHeight;
    element.scrollTop = isFar ? upper - element.clientHeight / 3 : inSight;
    this.paint();
  }

  paint() {
    const MARGIN = 6;
    const { element, rowHeight, rows, current } = this;
    const first = Math.max(0, Math.floor(element.scrollTop / rowHeight) - MARGIN);
    const count = Math.ceil(element.clientHeight / rowHeight) + 2 * MARGIN;
    const indices = new Set([current, ...Array.from({ length: count }, (_, i) => first + i)]);
    const drawn = [...indices].filter((index) => rows[index]).sort((a, b) => a - b);
    fill(
      this.canvas,
      drawn.map((index) => this.#place(index)),
    );
    if (this.row) element.setAttribute("aria-activedescendant", `${element.id}/${current}`);
    else element.removeAttribute("aria-activedescendant");
  }

  #place(index) {
    const row = this.draw(this.rows[index], index);
    row.id = `${this.element.id}/${index}`;
    row.dataset.index = index;
    row.style.top = `${index * this.rowHeight}px`;
    row.style.height = `${this.rowHeight}px`;
    row.setAttribute("aria-selected", index === this.current);
    return row;
  }

  #press(event) {
    const page = Math.floor(this.element.clientHeight / this.rowHeight);
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page };
    const step = { ...steps, Home: -Infinity, End: Infinity }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.choose(this.current + step, event);
  }
}
