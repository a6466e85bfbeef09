// Tells a browser that is too old so. It is in the syntax of 2009, and is not bundled, so that any can run it.
(function () {
  // These need more than the scripts do. The last to arrive were Safari 15.4, Chrome 108 and Firefox 121.
  var NEEDED = ["selector(:has(a))", "(height: 1dvh)"];
  var supports = function (/** @type {string} */ condition) {
    return Boolean(window.CSS && CSS.supports) && CSS.supports(condition);
  };
  if (NEEDED.every(supports)) return;

  /**
   * @param {HTMLElement} parent
   * @param {string} tag
   * @param {string} text
   * @param {string} style
   */
  function add(parent, tag, text, style) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    element.style.cssText = style;
    return element;
  }

  // The stylesheet may be beyond this browser too, so the notice brings its own styles.
  var words = /** @type {any} */ (window).catalogue.too_old;
  var cover = "position:fixed;top:0;right:0;bottom:0;left:0;z-index:1000;overflow:auto;";
  var notice = add(document.body, "div", "", cover + "background:#f4ecda;color:#1b2a30");
  var column = add(notice, "div", "", "max-width:30em;margin:12vh auto 0;padding:24px;font-size:18px");
  notice.setAttribute("role", "alertdialog");
  notice.setAttribute("aria-label", words.title);
  add(column, "h1", words.title, "font-size:34px;line-height:1.1");
  add(column, "p", words.advice, "margin:16px 0 24px;line-height:1.4");
  var anyway = add(column, "button", words.anyway, "min-height:44px");
  anyway.className = "btn";
  anyway.onclick = function () {
    document.body.removeChild(notice);
  };
  anyway.focus();
})();
