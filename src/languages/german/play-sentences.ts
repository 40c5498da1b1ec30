// Model-written; no native speaker has checked them.

import { capital, counted, type PlaySentences } from "../sentences.js";
import { sheet } from "./sheet-sentences.js";

const { orders, or, accents, grades, steps: schritte } = sheet;
const schritten = counted("Schritt", "Schritten");

export const play: PlaySentences = {
  game: {
    orders,
    or,
    rules: (how) => `${capital(how)}, sodass ein richtiges Wort entsteht. Bau von beiden Enden aus.`,
    notAllowed: (words) => `Nicht erlaubt: ${words}.`,
    accents,

    eachStep: (how) => `Pro Schritt gilt: ${capital(how)}.`,
    sameWord: (word, how) => `Bei ${word} bist du schon. ${capital(how)}.`,
    moreThanResized: (word, previous) =>
      `${word} ist nicht ${previous} mit einem Buchstaben mehr oder weniger.`,
    otherLength: (word, count, previous, before) =>
      `${word} hat ${count} Buchstaben, ${previous} aber ${before}.`,
    movesTooMany: (word, fault, count, previous) =>
      `${word} ${fault === "changes" ? "ändert" : "verschiebt"} ${count} Buchstaben von ${previous}.`,
    oneAtATime: "Gib immer nur ein Wort ein.",
    notAWord: (word) => `${word} steht nicht in der Wortliste.`,
    avoided: (word) => `${word} ist in diesem Rätsel nicht erlaubt.`,
    repeated: (word) => `${word} steht schon auf der Leiter.`,
    joinsByItself: "Die beiden Hälften verbinden sich von selbst, sobald nur ein Schritt fehlt.",
    over: "Das Spiel ist vorbei.",
    tooClose: (same) =>
      `Die beiden Enden ${same ? "sind dasselbe Wort" : "liegen nur einen Schritt auseinander"}. Wähle Wörter mit mehr Abstand.`,

    toGo: (count) => `Noch ${schritte(count)}.`,
    toGoHidden: (count) => `Noch ${schritte(count)}, über ein Wort, das Tipps nie zeigen.`,
    letterOf: (place, word, letter) => `${place}. Buchstaben von ${word} (${letter})`,
    change: (letter) => `Ändere den ${letter}.`,
    swap: (letter) => `Vertausche den ${letter} mit einem anderen.`,
    remove: (letter) => `Streiche den ${letter}.`,
    addBefore: (letter) => `Ergänze einen Buchstaben vor dem ${letter}.`,
    addAtEnd: (word) => `Ergänze einen Buchstaben am Ende von ${word}.`,
    rearrange: (word) => `Ordne die Buchstaben von ${word} neu.`,
    noClue: "Zum nächsten Wort gibt es keinen Hinweis.",
    clue: (clue) => `Hinweis: ${clue}`,
    nextWord: (word) => `Das nächste Wort ist ${word}.`,
    undoHint: (word) => `Nimm ${word} zurück: Ohne dieses Wort geht es besser. Dieser Tipp zählt nicht.`,
    abovePar: "(Das Minimum braucht ein selteneres Wort.)",

    everyday: (count) =>
      `Das Minimum braucht ein seltenes Wort. Mit Alltagswörtern sind es ${schritte(count)}.`,
    noEveryday: "Alltagswörter reichen hier nicht.",
    gaveUp: (again) => (again ? "Du hast wieder aufgegeben." : "Du hast aufgegeben."),
    solved: (count, hints, earlier) =>
      `Gelöst in ${schritten(count)}${hints > 0 ? `, mit ${counted("Tipp", "Tipps")(hints)}` : ""}${earlier ? { "gave-up": ", nach dem Aufgeben", won: ", bei einer Wiederholung" }[earlier] : ""}.`,
    par: (par, made) => `Das Minimum ist ${par}${made ? ": geschafft!" : "."}`,
    parLadder: "Eine kürzeste Leiter",
    ladderOf: (count) => `Eine Leiter mit ${schritten(count)}`,
    inEverydayWords: "Mit Alltagswörtern",
  },
  locale: "de",
  views: { solve: "Lösen", play: "Spielen", make: "Erstellen" },
  navigation: "Bereiche",
  language: "Sprache",
  onDevice: "Alles geschieht auf deinem Gerät. Die Hinweise hat ein Sprachmodell geschrieben.",
  credits: "Quellen und Lizenzen",
  offline: "Du kannst jetzt auch ohne Internet spielen.",

  daily: (number) => `Tagesrätsel ${number}`,
  puzzle: "Rätsel",
  par: (par) => `Minimum ${par}`,
  streak: (days) => `Serie: ${counted("Tag", "Tage")(days)}`,
  turn: ["Verwandle", "in"],
  settingUp: "Einen Moment…",
  unsaved: "Dieser Browser speichert dein Spiel nicht. Beim Neuladen geht es verloren.",
  gaveUpBefore: "Hier hast du schon einmal aufgegeben.",
  offDay: "Für die Serie zählt nur ein Rätsel, das du an seinem Tag beginnst.",
  startOver: "Heute neu beginnen",
  yourLadder: "Deine Leiter",
  takeBack: (word) => `${word} zurücknehmen`,
  nextWord: (above, below) => `Nächstes Wort, einen Schritt von ${above} oder von ${below} entfernt`,
  added: (word) => `${word} hinzugefügt.`,
  undone: "Zurückgenommen.",
  parMeans: "Kürzer als das Minimum geht es nicht.",
  greenMeans: (target) => `Grüne Buchstaben passen zu ${target}.`,
  undo: "Zurück",
  hint: "Tipp",
  anotherHint: "Noch ein Tipp",
  giveUp: "Aufgeben",
  reallyGiveUp: "Wirklich?",
  endsStreak: (days) => `Wenn du aufgibst, endet deine Serie von ${counted("Tag", "Tagen")(days)}.`,
  tryAgain: "Noch einmal versuchen",
  keyboard: "Tastatur",
  enter: "Fertig",
  backspace: "Löschen",

  copyLink: "Link kopieren",
  copyResult: "Ergebnis kopieren",
  copied: "Kopiert.",
  wouldNotCopy: "Dieser Browser konnte nicht kopieren. Markiere den Text hier:",
  noSpoilers: "Das kopierte Ergebnis verrät die Lösung nicht.",
  playAgain: "Noch einmal spielen",
  openInSolve: "Unter „Lösen“ öffnen",

  finishYesterday: "Das Rätsel von gestern beenden",
  playToday: "Das heutige Rätsel spielen",
  itIs: (date) => `Heute ist ${date}.`,
  playDaily: (number) => `Tagesrätsel ${number} spielen`,
  underWay: "Angefangene Spiele",
  pastDailies: "Frühere Tagesrätsel",
  showMore: "Mehr zeigen",
  notPlayed: "Nicht gespielt",
  begun: "Begonnen",
  soFar: (words) => `Bisher ${counted("Wort", "Wörter")(words)}`,
  gaveUp: "Aufgegeben",
  atPar: "Minimum",
  solvedIn: (count) => `Gelöst in ${count}`,
  record: "Deine Bilanz",
  figures: ["Gespielt", "Gelöst", "Minimum", "Serie", "Rekord"],
  streakMeans:
    "Die Serie zählt die Tage in Folge mit gelöstem Tagesrätsel. Jedes musst du beginnen, solange irgendwo auf der Welt sein Tag ist.",

  practice: "Üben",
  length: "Länge",
  letters: counted("Buchstabe", "Buchstaben"),
  difficulty: "Schwierigkeit",
  any: "Egal",
  grades,
  moves: "Züge",
  mixes: {
    change: "Nur ändern",
    swap: "+ vertauschen",
    "add-remove": "+ ergänzen, streichen",
    anagram: "+ neu ordnen",
    any: "Alle Züge",
  },
  newPuzzle: "Neues Rätsel",
  allPlayed: "Du hast alle Rätsel dieser Art gespielt. Wähle eine andere.",

  backup: {
    mayErase:
      "Dieser Browser kann deine Blätter und Spiele löschen. Safari tut das nach einer Woche ohne Besuch.",
    save: "Sicherung speichern",
    restore: "Sicherung laden",
    restored: (sheets, games) =>
      `Wiederhergestellte Blätter: ${sheets}. Spiele: ${games}. Alles, was hier war, bleibt erhalten.`,
    unread: (items) => `Ausgelassen, weil beschädigt oder aus einer neueren Version: ${items}.`,
    noRoom: "Dieser Browser konnte nicht alles speichern. Behalte die Sicherung.",
    damaged:
      "Diese Datei ist keine Sicherung von Word Ladder, oder sie ist beschädigt. Nichts wurde geändert.",
    later:
      "Diese Sicherung stammt aus einer neueren Version von Word Ladder. Öffne sie dort. Nichts wurde geändert.",
  },

  unknown: (word, rare) =>
    `„${word}“ ${rare ? "ist ein sehr seltenes Wort" : "steht nicht in der Wortliste"}.`,
  didYouMean: "Meintest du",
  brief: {
    noLadder: "Zwischen diesen beiden Wörtern gibt es keine Leiter. Die Wörter haben 3 bis 6 Buchstaben.",
    noPuzzle: "So ein Rätsel gibt es nicht. Wähle eine andere Länge oder Schwierigkeit.",
    badLink: "Dieser Link ist unvollständig oder beschädigt. Kopiere ihn noch einmal.",
    cannotLoad:
      "Ein Teil des Spiels konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch einmal.",
  },
};
