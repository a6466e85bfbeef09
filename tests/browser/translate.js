// Does to a page what Chrome's Translate does: each text node, now or later, is replaced by <font> wrappers.
function translateAll() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const parent = text.parentElement;
    if (!parent || !text.textContent?.trim() || parent.closest("font, script, style, [translate=no]"))
      continue;
    const wrapper = document.createElement("font");
    wrapper.appendChild(document.createElement("font")).textContent = text.textContent;
    parent.replaceChild(wrapper, text);
  }
}

new MutationObserver(translateAll).observe(document.body, { childList: true, subtree: true });
translateAll();
