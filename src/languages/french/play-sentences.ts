// Model-written; no native speaker has checked them. A word stands in quotes wherever "de" could elide before it.

import { counted, type PlaySentences } from "../sentences.js";
import { sheet } from "./sheet-sentences.js";

const { orders, or, accents, grades, steps: étapes } = sheet;
const lettres = counted("lettre", "lettres");

export const play: PlaySentences = {
  game: {
    orders,
    or,
    rules: (how) => `À chaque étape, ${how} pour former un mot qui existe. Pars du haut ou du bas.`,
    notAllowed: (words) => `Mots interdits\u00a0: ${words}.`,
    accents,

    eachStep: (how) => `À chaque étape, ${how}.`,
    sameWord: (word, how) => `Tu es déjà sur «\u00a0${word}\u00a0». Maintenant, ${how}.`,
    moreThanResized: (word, previous) =>
      `«\u00a0${word}\u00a0» n’est pas «\u00a0${previous}\u00a0» avec une lettre en plus ou en moins.`,
    otherLength: (word, count, previous, before) =>
      `«\u00a0${word}\u00a0» a ${lettres(count)}, et «\u00a0${previous}\u00a0» en a ${before}.`,
    movesTooMany: (word, fault, count, previous) =>
      `«\u00a0${word}\u00a0» ${fault === "changes" ? "change" : "déplace"} ${lettres(count)} de «\u00a0${previous}\u00a0».`,
    oneAtATime: "Écris un seul mot à la fois.",
    notAWord: (word) => `«\u00a0${word}\u00a0» n’est pas dans la liste de mots.`,
    avoided: (word) => `«\u00a0${word}\u00a0» est interdit dans ce défi.`,
    repeated: (word) => `«\u00a0${word}\u00a0» est déjà sur l’échelle.`,
    joinsByItself: "Les deux moitiés se rejoignent toutes seules quand il ne reste qu’une étape.",
    over: "La partie est terminée.",
    tooClose: (same) =>
      `Les deux mots ${same ? "sont les mêmes" : "ne sont qu’à une étape l’un de l’autre"}. Choisis des mots plus éloignés.`,

    toGo: (count) => `Encore ${étapes(count)}.`,
    toGoHidden: (count) => `Encore ${étapes(count)}, par un mot que les indices ne montrent jamais.`,
    letterOf: (place, word, letter) => `la lettre ${place} de «\u00a0${word}\u00a0» (${letter})`,
    change: (letter) => `Change ${letter}.`,
    swap: (letter) => `Échange ${letter} avec une autre.`,
    remove: (letter) => `Enlève ${letter}.`,
    addBefore: (letter) => `Ajoute une lettre avant ${letter}.`,
    addAtEnd: (word) => `Ajoute une lettre à la fin de «\u00a0${word}\u00a0».`,
    rearrange: (word) => `Mélange les lettres de «\u00a0${word}\u00a0».`,
    noClue: "Il n’y a pas de définition pour le mot suivant.",
    clue: (clue) => `Définition\u00a0: ${clue}`,
    nextWord: (word) => `Le mot suivant est «\u00a0${word}\u00a0».`,
    undoHint: (word) =>
      `Retire «\u00a0${word}\u00a0»\u00a0: il y a un meilleur chemin sans ce mot. Cet indice est gratuit.`,
    abovePar: "(Le minimum demande un mot plus rare.)",

    everyday: (count) => `Le minimum demande un mot rare. Avec des mots courants, il faut ${étapes(count)}.`,
    noEveryday: "Ici, les mots courants ne suffisent pas.",
    gaveUp: (again) => (again ? "Tu as encore abandonné." : "Tu as abandonné."),
    solved: (count, hints, earlier) =>
      `Réussi en ${étapes(count)}${hints > 0 ? `, avec ${counted("indice", "indices")(hints)}` : ""}${earlier ? { "gave-up": ", après un abandon", won: ", en rejouant" }[earlier] : ""}.`,
    par: (par, made) => `Le minimum est de ${par}${made ? "\u00a0: bravo\u00a0!" : "."}`,
    parLadder: "Une des échelles les plus courtes",
    ladderOf: (count) => `Une échelle en ${étapes(count)}`,
    inEverydayWords: "Avec des mots courants",
  },
  locale: "fr",
  views: { solve: "Résoudre", play: "Jouer", make: "Créer" },
  navigation: "Rubriques",
  language: "Langue",
  onDevice: "Tout se passe sur ton appareil. Les définitions ont été écrites par un modèle de langage.",
  credits: "Crédits et licences",
  offline: "Prêt à jouer hors connexion.",

  daily: (number) => `Défi du jour ${number}`,
  puzzle: "Défi",
  par: (par) => `Minimum ${par}`,
  streak: (days) => `Série\u00a0: ${counted("jour", "jours")(days)}`,
  turn: ["Transforme", "en"],
  settingUp: "Préparation…",
  unsaved: "Ce navigateur n’enregistre pas ta partie\u00a0: tu la perdras si tu recharges la page.",
  gaveUpBefore: "Tu as déjà abandonné ce défi.",
  offDay: "Seul un défi commencé le jour même compte pour la série.",
  startOver: "Recommencer aujourd’hui",
  yourLadder: "Ton échelle",
  takeBack: (word) => `Retirer ${word}`,
  nextWord: (above, below) =>
    `Mot suivant, à une étape de «\u00a0${above}\u00a0» ou de «\u00a0${below}\u00a0»`,
  added: (word) => `Mot ajouté\u00a0: ${word}.`,
  undone: "Annulé.",
  parMeans: "On ne peut pas faire plus court que le minimum.",
  greenMeans: (target) => `En vert, les lettres de «\u00a0${target}\u00a0».`,
  undo: "Annuler",
  hint: "Indice",
  anotherHint: "Autre indice",
  giveUp: "Abandonner",
  reallyGiveUp: "Vraiment\u00a0?",
  endsStreak: (days) => `Si tu abandonnes, tu perds ta série de ${counted("jour", "jours")(days)}.`,
  tryAgain: "Réessayer",
  keyboard: "Clavier",
  enter: "Entrée",
  backspace: "Effacer",

  copyLink: "Copier le lien",
  copyResult: "Copier le résultat",
  copied: "Copié.",
  wouldNotCopy: "Ce navigateur n’a pas pu le copier. Sélectionne-le ici\u00a0:",
  noSpoilers: "Le résultat copié ne dévoile pas la solution.",
  playAgain: "Rejouer",
  openInSolve: "Ouvrir dans Résoudre",

  finishYesterday: "Terminer le défi d’hier",
  playToday: "Jouer au défi d’aujourd’hui",
  itIs: (date) => `Nous sommes le ${date}.`,
  playDaily: (number) => `Jouer au défi ${number}`,
  underWay: "Parties en cours",
  pastDailies: "Défis précédents",
  showMore: "Voir plus",
  notPlayed: "Pas joué",
  begun: "Commencé",
  soFar: (words) => `Déjà ${counted("mot", "mots")(words)}`,
  gaveUp: "Abandonné",
  atPar: "Au minimum",
  solvedIn: (count) => `Réussi en ${count}`,
  record: "Tes résultats",
  figures: ["Joués", "Réussis", "Au minimum", "Série", "Record"],
  streakMeans:
    "La série compte les jours de suite où tu réussis le défi. Chacun doit être commencé tant que c’est son jour quelque part sur Terre.",

  practice: "Entraînement",
  length: "Longueur",
  letters: lettres,
  difficulty: "Difficulté",
  any: "Peu importe",
  grades,
  moves: "Coups",
  mixes: {
    change: "Changer seulement",
    swap: "+ échanger",
    "add-remove": "+ ajouter, enlever",
    anagram: "+ mélanger",
    any: "Tous les coups",
  },
  newPuzzle: "Nouveau défi",
  allPlayed: "Tu as joué à tous les défis de ce genre. Choisis-en un autre.",

  backup: {
    mayErase:
      "Ce navigateur peut effacer tes fiches et tes parties. Safari le fait après une semaine sans visite.",
    save: "Faire une sauvegarde",
    restore: "Restaurer une sauvegarde",
    restored: (sheets, games) =>
      `Fiches restaurées\u00a0: ${sheets}. Parties\u00a0: ${games}. Tout ce qui était ici est conservé.`,
    unread: (items) => `Éléments ignorés, car abîmés ou d’une version plus récente\u00a0: ${items}.`,
    noRoom: "Ce navigateur n’a pas pu tout enregistrer. Garde la sauvegarde.",
    damaged: "Ce fichier n’est pas une sauvegarde de Word Ladder, ou il est abîmé. Rien n’a été modifié.",
    later:
      "Cette sauvegarde vient d’une version plus récente de Word Ladder. Ouvre-la dans celle-ci. Rien n’a été modifié.",
  },

  unknown: (word, rare) =>
    `«\u00a0${word}\u00a0» ${rare ? "est un mot très rare" : "n’est pas dans la liste de mots"}.`,
  didYouMean: "Tu voulais peut-être dire",
  brief: {
    noLadder: "Il n’y a pas d’échelle entre ces deux mots. Les mots ont de 3 à 6 lettres.",
    noPuzzle: "Il n’y a pas de défi de ce genre. Essaie une autre longueur ou une autre difficulté.",
    badLink: "Ce lien est incomplet ou abîmé. Copie-le de nouveau.",
    cannotLoad: "Une partie du jeu n’a pas pu être chargée. Vérifie ta connexion, puis réessaie.",
  },
};
