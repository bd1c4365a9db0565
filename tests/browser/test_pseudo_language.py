"""Built in a language with no Latin letter, the page shows any text that bypasses the catalogue."""

import re
import subprocess
from pathlib import Path

from support.host import built_with
from support.positions import TRAP

# Licences, typed cards, links and file names are in no language, and other languages in their own.
SAID = """() => {
  const copy = document.documentElement.cloneNode(true);
  const apart = "script, noscript, style, details, textarea, label[lang]";
  for (const part of copy.querySelectorAll(apart)) part.remove();
  const attributes = [...copy.querySelectorAll("[aria-label], [title], [name=description]")].map(
    (part) => part.getAttribute("aria-label") ?? part.getAttribute("title") ?? part.content,
  );
  const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT), said = [];
  while (texts.nextNode()) said.push(texts.currentNode.data);
  return [...said, ...attributes].join(" ");
}"""
NO_WORDS = r"<[^>]*>|http\S+|\S+\.(?:json|wasm)|\([0-9a-f]{8}\)|\b[TJQKA][CDHS]\b"


def pseudo(catalogue):
    command = ["node", Path(__file__).parent / "pseudo.js"]
    return subprocess.run(
        command, input=catalogue, capture_output=True, text=True, check=True
    ).stdout


def test_no_text_bypasses_the_catalogue(new_screen, host, errors, tmp_path):
    site = built_with(tmp_path, pseudo, to="py/lucie/words/el.ftl")  # all that a language needs
    address = host.publish(site)
    screen = new_screen(service_workers="block", locale="el").visit(
        f"{address}#layout={TRAP}&reshuffles=0"
    )
    page = screen.page

    def check(text=None):
        said = re.sub(NO_WORDS, "", text or page.evaluate(SAID))
        assert "λλλ" in said
        assert re.findall("[A-Za-z]{2,}", said) == []

    for _ in screen.each_dialog():
        check()
    for card in ("TD", "JH", "TC", "JD"):
        screen.tap(card)
        check()
    assert screen.state == "lost"
    for action in ("review", "review-best"):
        screen.press(action)
        check()

    host.cache_control = "no-store"
    screen.devtools("Network.clearBrowserCache")
    del host.files[host.path_of(".wasm")]
    screen.reload()
    assert screen.state == "error"
    check(page.title() + page.inner_text("body"))
    page.wait_for_load_state("networkidle")
    errors.clear()
