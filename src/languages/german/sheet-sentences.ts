// Model-written; no native speaker has checked them.

import { capital, counted, type SheetSentences } from "../sentences.js";

const buchstaben = counted("Buchstabe", "Buchstaben");

export const sheet: SheetSentences = {
  orders: {
    change: "ändere einen Buchstaben",
    swap: "vertausche zwei Buchstaben",
    "add-remove": "ergänze oder streiche einen Buchstaben",
    anagram: "ordne die Buchstaben neu",
  },
  or: "oder",
  title: "Wortleitern",
  name: "Name",
  date: "Datum",
  startHere: "Fang hier an",
  wordBank: "Wortspeicher:",
  answerKey: "Lösungen",
  scanToPlay: "Scanne den Code, um die Leitern auf dem Tablet zu lösen.",
  alsoPractise: "Übe auch",
  copy: (word) => `Schreib dieses Wort ab: ${word}`,
  writeEach: "Schreib jedes Wort auf.",
  step: {
    first: (count) => (count === 1 ? "den ersten Buchstaben" : `die ersten ${count} Buchstaben`),
    last: (count) => (count === 1 ? "den letzten Buchstaben" : `die letzten ${count} Buchstaben`),
    between: (from, to) =>
      from === to
        ? `den ${from}. Buchstaben`
        : `den ${from}. ${to === from + 1 ? "und" : "bis"} ${to}. Buchstaben`,
    change: (those) => `Ändere ${those}`,
    replace: (those, count) => `Ersetze ${those} durch ${count === 1 ? "einen" : count}`,
    remove: (those) => `Streiche ${those}`,
    add: (count, where) => `Ergänze ${where} ${count === 1 ? "einen" : count} Buchstaben`,
    atStart: "am Anfang",
    atEnd: "am Ende",
    after: (place) => `nach dem ${place}. Buchstaben`,
    swap: (first, second) => `Vertausche den ${first}. und ${second}. Buchstaben`,
  },
  leap: "ergänze, streiche oder ändere Buchstaben an einer Stelle",
  grades: { easy: "Leicht", medium: "Mittel", hard: "Schwer" },
  useNamedMove: "tu, was über der Leiter steht",
  makeShownMove: "tu, was bei der Sprosse steht",
  shuffled: (how) =>
    `Die Hinweise sind durcheinander. Löse sie und ordne die Wörter auf der Leiter. ${capital(how)}, um von Wort zu Wort zu kommen.`,
  clued: (how) =>
    `Steig jede Leiter Schritt für Schritt hinunter. ${capital(how)}, sodass das Wort zum Hinweis passt.`,
  unclued: (how, lastShown) =>
    `${lastShown ? "Komm Schritt für Schritt vom oberen zum unteren Wort" : "Steig jede Leiter Schritt für Schritt hinunter"}. ${capital(how)}, sodass ein richtiges Wort entsteht.`,
  thickBox: "Neue Buchstaben kommen in die dicken Kästchen, die anderen bleiben.",
  inBank: "Die fehlenden Wörter stehen im Wortspeicher.",
  accents: "Ä, Ö und Ü sind eigene Buchstaben, und ß wird zu ss.",
  puzzle: (number) => `Leiter ${number}`,
  steps: counted("Schritt", "Schritte"),
  par: (steps) => `Minimum: ${steps}`,
  mayBeOthers: "Es kann andere Lösungen geben",
  others: "Es gibt andere Lösungen",
  shorterOthers: "Es gibt andere Lösungen, auch kürzere",
  seed: (seed) => `Kennung: ${seed}`,
  page: (page, pages) => `Seite ${page} von ${pages}`,
  pupils: {
    ladder: (number, solved) => `Leiter ${number}${solved ? ", gelöst" : ""}`,
    blank: (count, clue) => `${buchstaben(count)}. ${clue}`,
    showLetter: "Buchstaben zeigen",
    letterIs: (place, letter) => `Der ${place}. Buchstabe ist ${letter}.`,
    erase: "Löschen",
    keys: "Buchstaben",
    ladders: "Leitern",
    right: (word) => `Ja, ${word}!`,
    wrong: (word) => `Nicht ${word}. Versuch es noch einmal.`,
    elsewhere: (word) => `${word} ist dabei, gehört aber in eine andere Zeile.`,
    tooShort: (count) => `Dieses Wort hat ${count} Buchstaben.`,
    solved: "Gelöst!",
    allSolved: (count) => `Geschafft! Du hast alle ${count} Leitern gelöst.`,
    next: "Nächste Leiter",
    again: "Von vorn",
    speak: "Vorsprechen",
    eraseAll: "Alle Antworten löschen?",
    yes: "Ja, löschen",
    no: "Nein",
  },
};
