// Dates, as the page's language writes them where the player lives.

import { spokenLanguage } from "./words.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  day: { day: "numeric", month: "short" },
  full: { day: "numeric", month: "short", year: "numeric" },
  long: { weekday: "long", day: "numeric", month: "long" },
  weekday: { weekday: "long" },
  initial: { weekday: "narrow" },
  month: { month: "long", year: "numeric" },
  "short-month": { month: "short", year: "numeric" },
};
const MARK = /\uE000(\w+) (\d{4}-\d\d-\d\d)\uE001/g; // made by py/lucie/words/outside.py
const WEEK_FROM_SUNDAY = /^(US|CA|MX|BR|JP|IN|IL|PH|ZA|CO|PE|VE)$/; // for browsers that do not say

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** The browser's own variety of the page's language. English, the fallback, has one everywhere. */
function locale() {
  const language = spokenLanguage();
  const own = navigator.languages.find((tag) => tag.split("-")[0] === language);
  try {
    if (own) return new Intl.Locale(own).toString();
    if (language !== "en") return language;
    return `en-${new Intl.Locale(navigator.language).maximize().region ?? "001"}`;
  } catch {
    return language; // some systems report a tag such as en-US@posix
  }
}

/** @param {string | number} date As 2026-12-25, or in ms since 1970. @param {string} style */
export function dateText(date, style) {
  // A date is a label, which no change of time zone may move.
  const moment = new Date(typeof date === "string" ? `${date}T12:00Z` : date);
  if (Number.isNaN(moment.getTime())) return "";
  const tag = locale();
  if (typeof date === "number") return moment.toLocaleDateString(tag, STYLES[style]);
  const key = `${tag} ${style}`;
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(tag, { ...STYLES[style], timeZone: "UTC" });
  formats.set(key, format);
  return format.format(moment);
}

/** A text of the engine's, with its dates written out. @param {string} text */
export const dated = (text) => text.replace(MARK, (_, style, date) => dateText(date, style));

/** How many days of its week come before a date. @param {string} date */
export function placeInWeek(date) {
  /** @type {Intl.Locale & {weekInfo?: {firstDay: number}, getWeekInfo?: () => {firstDay: number}}} */
  const where = new Intl.Locale(locale());
  const usual = WEEK_FROM_SUNDAY.test(where.maximize().region ?? "") ? 7 : 1;
  const first = (where.getWeekInfo?.() ?? where.weekInfo)?.firstDay ?? usual;
  return (new Date(`${date}T12:00Z`).getUTCDay() + 7 - first) % 7;
}

/** @param {string} date @param {number} days */
export const dateAfter = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/** Call back when the player's date has changed: at midnight, or with the time zone. */
export function onNewDay(/** @type {() => void} */ action) {
  let known = new Date().toDateString();
  const look = () => {
    const today = new Date().toDateString();
    if (today !== known) action();
    known = today;
  };
  setInterval(look, 5_000);
  document.addEventListener("visibilitychange", look);
}
