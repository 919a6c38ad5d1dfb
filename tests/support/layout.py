"""Finds text that is cut, broken or overprinted, and keys that are small or out of reach."""

_PROBLEMS = """([root, inset]) => {
  const found = [], drawn = [];
  const rectsOf = (node, from, to) => {
    const range = new Range();
    range.setStart(node, from), range.setEnd(node, to);
    return [...range.getClientRects()].filter(rect => rect.width);
  };
  // Letters do not fill their line's box, so lines may overlap a little.
  const ink = ({left, right, top, bottom, height}) =>
    ({left: left + 1, right: right - 1, top: top + height / 4, bottom: bottom - height / 4});
  const within = (a, b) =>
    a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const screen = {left: inset, right: innerWidth - inset, top: 0, bottom: innerHeight};
  const walker = document.createTreeWalker(document.querySelector(root), NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!parent.checkVisibility() || parent.closest(".unseen, .bar, .foot")) continue;
    const box = parent.closest(".name, .cell, td, th, .keys button, .seat, .ask, .card, body");
    // The sheet scrolls under its heading, so each of its parts is judged alone.
    const layer = parent.closest("thead, tbody, .blank");
    for (const {0: word, index} of node.data.matchAll(/\\S+/g)) {
      const rects = rectsOf(node, index, index + word.length).map(ink);
      if (rects.length > 1) found.push(`broken: ${word}`);
      for (const rect of rects) {
        if (!within(rect, box.getBoundingClientRect())) found.push(`cut: ${word}`);
        if (!layer && !within(rect, screen)) found.push(`off the screen: ${word}`);
        for (const other of drawn)
          if (other.layer === layer && meet(rect, other.rect))
            found.push(`${word} on ${other.word}`);
        drawn.push({word, rect, layer});
      }
    }
  }
  const scores = document.querySelector("#scores");
  if (scores?.scrollHeight > scores?.clientHeight + 1) found.push("cut: the scores");
  for (const key of document.querySelectorAll(".keys button, .seat, #entry .quiet, .bar .quiet")) {
    const rect = key.getBoundingClientRect();
    if (!within(rect, screen)) found.push(`key off the screen: ${key.textContent}`);
    if (Math.min(rect.width, rect.height) < 43.5) found.push(`small key: ${key.textContent}`);
  }
  return found;
}"""


def layout_problems(page, root="main", *, inset=0):
    """`inset` is what a notch takes from each side."""
    return page.evaluate(_PROBLEMS, [root, inset])


def set_screen(page, width, height, *, text="100%", inset=0):
    """In Arial, which is as wide as a phone's own font. A test machine's can be far wider."""
    page.set_viewport_size({"width": width, "height": height})
    insets = {"left": inset, "right": inset, "bottom": 21 if inset else 0}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    page.evaluate(
        """size => {
          document.documentElement.style.fontSize = size;
          document.body.style.fontFamily = "Arial";
        }""",
        text,
    )
