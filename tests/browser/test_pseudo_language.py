"""Built in a language with no Latin letter, the page shows any text that bypasses the catalogue."""

import json
import re

import pytest

from support.positions import TRAP

# Licences, typed cards, links and file names are in no language, and other languages in their own.
SAID = """() => {
  const copy = document.documentElement.cloneNode(true);
  const apart = "script, noscript, style, details, textarea, label[lang]";
  for (const part of copy.querySelectorAll(apart)) part.remove();
  const attributes = [...copy.querySelectorAll("[aria-label], [title]")].map(
    (part) => part.getAttribute("aria-label") ?? part.getAttribute("title"),
  );
  const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT), said = [];
  while (texts.nextNode()) said.push(texts.currentNode.data);
  return [...said, ...attributes].join(" ");
}"""
NO_WORDS = r"<[^>]*>|http\S+|\S+\.(?:json|bin)|\([0-9a-f]{8}\)|\b[TJQKA][CDHS]\b"


def strays(text, letter):
    """The words that are not in the pseudo-language of this letter, which the text must hold."""
    said = re.sub(NO_WORDS, "", text)
    assert letter * 3 in said
    return re.findall("[A-Za-z]{2,}|ж+", said.replace(letter, " "))


def test_the_manifests_names_come_from_the_catalogue(probed_site):
    manifest = json.loads(probed_site["manifest.webmanifest"])
    assert [strays(manifest[key], "ж") for key in ("name", "short_name")] == [[], []]


@pytest.mark.provokes_errors
def test_no_text_bypasses_the_catalogue(new_screen, host, probed_site):
    address = host.publish(probed_site)
    screen = new_screen(script="delete Navigator.prototype.serviceWorker", locale="el").visit(
        f"{address}#layout={TRAP}&reshuffles=0"
    )
    page = screen.page

    def check():
        assert strays(page.evaluate(SAID), "λ") == []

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
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    del host.files[host.path_of("engine.")]
    screen.reload()
    assert screen.state == "error"
    assert strays(page.title() + page.inner_text("body"), "λ") == []
    # What is hidden may still be in the build's English, but that is the catalogue's too.
    assert strays(page.evaluate(SAID).replace("ж", "λ"), "λ") == []
