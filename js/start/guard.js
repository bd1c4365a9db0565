// The page's first script. It is built for old browsers too, so that they can be told so.

import { showFailure } from "./failure.js";
import { say } from "../words.js";

if (BUILD.files && location.protocol === "file:") {
  // A page on disk may not fetch its neighbours, but the single file needs none.
  location.replace("lucie.html" + location.hash);
} else {
  document.addEventListener("DOMContentLoaded", () => {
    if (!window.lucieStarted) showFailure(say("old-or-cut"));
  });
}
