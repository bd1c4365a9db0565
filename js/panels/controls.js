// Which of the main buttons are shown: those of a game, a puzzle, a review or its practice.

import { byId, isOutdated } from "../dom.js";
import { say } from "../words.js";

/** @param {import("../protocol.js").View} view */
export function drawControls({ review, is_training: isTraining }) {
  const ofReview = review?.is_practice ? "practice" : "review";
  const mode = review ? ofReview : isTraining ? "training" : "game";
  const isPlaying = !!review?.is_playing;
  if (!isOutdated(byId("timeline"), [mode, isPlaying])) return;
  byId("timeline").hidden = mode !== "review";
  for (const button of byId("controls").querySelectorAll("button")) {
    if (button.dataset.in) button.hidden = !button.dataset.in.split(" ").includes(mode);
  }
  if (isPlaying) relabel("review-best", say("review-pause"), "icon-pause");
  else relabel("review-best", say("review-best"), "icon-play");
  if (isTraining) relabel("new", say("next"), "icon-skip-forward");
  else relabel("new", say("new"), "icon-circle-plus");
}

/** @param {string} action @param {string} label @param {string} icon */
function relabel(action, label, icon) {
  const button = byId("controls").querySelector(`[data-action=${action}]`);
  button?.querySelector("span")?.replaceChildren(label);
  button?.querySelector("use")?.setAttribute("href", `#${icon}`);
}
