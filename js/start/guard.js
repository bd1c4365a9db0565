// The page's first script. It is built for old browsers too, so that they can be told so.

import { showFailure } from "./failure.js";
import { firstLink, fromRoot, isBlank } from "../browser/site.js";
import { hasPlayed } from "../browser/storage.js";
import { pageLanguage, readLinkedLanguage, wantedLanguage } from "../language/choice.js";
import { say, useWords } from "../words.js";

if (BUILD.engine && location.protocol === "file:") {
  // A page on disk may not fetch its neighbours, but the single file needs none.
  const search = location.search || (pageLanguage && `?lang=${pageLanguage}`);
  location.replace(fromRoot("lucie.html") + search + (firstLink() && `#${firstLink()}`));
} else {
  const { classList } = document.documentElement;
  classList.add("scripted");
  if (hasPlayed() || !isBlank(location.hash.slice(1))) classList.remove("reading");
  // A link to a part of the page would be read as a link to a deal.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element) target.closest("#way-down")?.scrollIntoView();
  });
  document.addEventListener("DOMContentLoaded", () => {
    if (window.lucieStarted) return;
    readLinkedLanguage();
    useWords(wantedLanguage());
    showFailure(say("old-or-cut"));
  });
}
