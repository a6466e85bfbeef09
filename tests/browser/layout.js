// Lists what is wrong with the layout of the page, or of its open sheet.
() => {
  const root = document.querySelector(".sheet") ?? document.body;
  const all = (selector) => [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen"));
  const box = (each) => each.getBoundingClientRect();
  const name = (each) => `${each.getAttribute("class")} "${each.textContent.slice(0, 40)}"`;
  const within = (a, b, slack) => a.left >= b.left - slack && a.right <= b.right + slack && a.top >= b.top - slack && a.bottom <= b.bottom + slack;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = [];
  const apart = (some) => some.forEach((a, n) => some.slice(0, n).forEach((b) => overlap(box(a), box(b)) && faults.push(`overlap: ${name(a)}, ${name(b)}`)));

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const each of all("button:enabled, a, select:enabled, summary, input:not([type=hidden], [type=file])")) {
    if (Math.min(box(each).width, box(each).height) < 43.5) faults.push(`small target: ${name(each)}`);
  }
  for (const each of all(".hand .card, .keep .card, .actions .btn, .prompt")) {
    const [middle, clip] = [box(each), each.closest(".hand")];
    if (!within(middle, new DOMRect(0, 0, innerWidth, innerHeight), 0.5)) faults.push(`out of view: ${name(each)}`);
    if (clip && getComputedStyle(clip).overflowY !== "visible" && !within(middle, box(clip), 0.5)) faults.push(`scrolled away: ${name(each)}`);
  }
  apart(all(".table :is(.seat, .hand .card, .keep .card, .actions .btn, .prompt, .pile, .aside, .tools .btn, .round > h1, .enlarge)"));
  for (const chart of all(".chart")) apart([...chart.querySelectorAll(".flagged")]);
  for (const chart of all(".chart")) {
    const [dots, gap] = [[...chart.querySelectorAll(".pin > .spot, .state")], (a, { x, y, width, height }) => Math.hypot(Math.max(a.left - x - width / 2, 0, x + width / 2 - a.right), Math.max(a.top - y - height / 2, 0, y + height / 2 - a.bottom))];
    for (const label of chart.querySelectorAll(".flagged")) {
      const own = gap(box(label), box(label.parentElement.querySelector(".spot")));
      if (dots.some((dot) => gap(box(label), box(dot)) < own - 3)) faults.push(`nearer to another place: ${name(label)}`);
    }
  }
  for (const each of all(".marking + .btn.main")) {
    if (box(each).bottom > innerHeight) faults.push(`out of view: ${name(each)}`);
  }
  for (const holder of all(".btn, .band, .words, .other, .back, .pile > .label, .prompt, .choose, .region, .pick > button, .stub, .game")) {
    const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const parent = node.parentElement;
      if (parent.closest(".flag, .sent, .country, option, .whose, .unseen") || getComputedStyle(parent).fontSize === "0px") continue;
      const range = new Range();
      range.selectNodeContents(node);
      const edge = box(holder);
      const cut = (line) => line.width && (line.left < edge.left - 1 || line.right > edge.right + 1 || line.top + line.height * 0.7 > edge.bottom);
      if ([...range.getClientRects()].some(cut)) faults.push(`text overflows: ${name(holder)}`);
    }
  }
  return [...new Set(faults)];
}
