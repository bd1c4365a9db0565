// The page's first script. It is built for old browsers too, so that they can be told so.

import { showFailure } from "./failure.js";
import { readLinkedLanguage, wantedLanguage } from "../language/choice.js";
import { say, useWords } from "../words.js";

if (BUILD.files && location.protocol === "file:") {
  // A page on disk may not fetch its neighbours, but the single file needs none.
  location.replace("lucie.html" + location.search + location.hash);
} else {
  document.addEventListener("DOMContentLoaded", () => {
    if (window.lucieStarted) return;
    readLinkedLanguage();
    useWords(wantedLanguage());
    showFailure(say("old-or-cut"));
  });
}
