// Model-written; no native speaker has checked them.

import { counted, type SheetSentences } from "../sentences.js";

const lettres = counted("lettre", "lettres");

export const sheet: SheetSentences = {
  orders: {
    change: "change une lettre",
    swap: "échange deux lettres",
    "add-remove": "ajoute ou enlève une lettre",
    anagram: "mélange les lettres",
  },
  or: "ou",
  title: "Échelles de mots",
  name: "Nom",
  date: "Date",
  startHere: "Commence ici",
  wordBank: "Banque de mots\u00a0:",
  answerKey: "Corrigé",
  scanToPlay: "Scanne ce code pour faire les échelles sur une tablette.",
  alsoPractise: "Entraîne-toi aussi",
  copy: (word) => `Recopie ce mot\u00a0: ${word}`,
  writeEach: "Écris chaque mot.",
  step: {
    first: (count) => (count === 1 ? "la première lettre" : `les ${count} premières lettres`),
    last: (count) => (count === 1 ? "la dernière lettre" : `les ${count} dernières lettres`),
    between: (from, to) =>
      from === to ? `la ${from}e lettre` : `les lettres ${from} ${to === from + 1 ? "et" : "à"} ${to}`,
    change: (those) => `Change ${those}`,
    replace: (those, count) => `Remplace ${those} par ${lettres(count)}`,
    remove: (those) => `Enlève ${those}`,
    add: (count, where) => `Ajoute ${count === 1 ? "une lettre" : lettres(count)} ${where}`,
    atStart: "au début",
    atEnd: "à la fin",
    after: (place) => `après la ${place}${place === 1 ? "re" : "e"} lettre`,
    swap: (first, second) => `Échange les lettres ${first} et ${second}`,
  },
  leap: "ajoute, enlève ou change des lettres à un seul endroit",
  grades: { easy: "Facile", medium: "Moyen", hard: "Difficile" },
  useNamedMove: "fais ce qui est indiqué au-dessus de l’échelle",
  makeShownMove: "fais ce qui est indiqué",
  shuffled: (how) =>
    `Les indices sont mélangés. Trouve les mots, puis range-les sur l’échelle\u00a0: à chaque étape, ${how}.`,
  clued: (how) =>
    `Descends chaque échelle\u00a0: à chaque étape, ${how} pour trouver le mot qui correspond à l’indice.`,
  unclued: (how, lastShown) =>
    `${lastShown ? "Va du mot du haut au mot du bas" : "Descends chaque échelle"}\u00a0: à chaque étape, ${how} pour former un mot qui existe.`,
  thickBox: "Les nouvelles lettres vont dans les cases au bord épais, et les autres restent.",
  inBank: "Les mots manquants sont dans la banque de mots.",
  accents: "Les accents et les cédilles ne comptent pas, et œ s’écrit oe.",
  puzzle: (number) => `Échelle ${number}`,
  steps: counted("étape", "étapes"),
  par: (steps) => `Minimum\u00a0: ${steps}`,
  mayBeOthers: "Il peut y avoir d’autres solutions",
  others: "Il y a d’autres solutions",
  shorterOthers: "Il y a d’autres solutions, même plus courtes",
  seed: (seed) => `Tirage\u00a0: ${seed}`,
  page: (page, pages) => `Page ${page} sur ${pages}`,
  pupils: {
    ladder: (number, solved) => `Échelle ${number}${solved ? ", terminée" : ""}`,
    blank: (count, clue) => `${lettres(count)}. ${clue}`,
    showLetter: "Voir une lettre",
    letterIs: (place, letter) => `La lettre ${place} est un ${letter}.`,
    erase: "Effacer",
    keys: "Lettres",
    ladders: "Échelles",
    right: (word) => `Oui, ${word}\u00a0!`,
    wrong: (word) => `Ce n’est pas ${word}. Essaie encore.`,
    tooShort: (count) => `Ce mot a ${lettres(count)}.`,
    solved: "Bravo\u00a0!",
    allSolved: (count) => `Bravo\u00a0! Tu as terminé les ${count} échelles.`,
    next: "Échelle suivante",
    again: "Recommencer",
    eraseAll: "Effacer toutes tes réponses\u00a0?",
    yes: "Oui, effacer",
    no: "Non",
  },
};
