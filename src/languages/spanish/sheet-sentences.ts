// Model-written; no native speaker has checked them.

import { counted, type SheetSentences } from "../sentences.js";

const letras = counted("letra", "letras");

export const sheet: SheetSentences = {
  orders: {
    change: "cambia una letra",
    swap: "intercambia dos letras",
    "add-remove": "añade o quita una letra",
    anagram: "reordena las letras",
  },
  or: "o",
  title: "Escaleras de palabras",
  name: "Nombre",
  date: "Fecha",
  startHere: "Empieza aquí",
  wordBank: "Banco de palabras:",
  answerKey: "Soluciones",
  scanToPlay: "Escanea este código para hacer las escaleras en una tableta.",
  addLetter: "Añade una letra",
  removeLetter: "Quita una letra",
  grades: { easy: "Fácil", medium: "Media", hard: "Difícil" },
  useNamedMove: "haz lo que se indica encima de la escalera",
  makeShownMove: "haz lo que se indica",
  shuffled: (how) =>
    `Las pistas están desordenadas. Resuélvelas y ordena las respuestas en la escalera: en cada paso, ${how}.`,
  clued: (how) => `Baja por cada escalera: en cada paso, ${how} para formar la palabra de la pista.`,
  unclued: (how, lastShown) =>
    `${lastShown ? "Ve de la palabra de arriba a la de abajo" : "Baja por cada escalera"}: en cada paso, ${how} para formar una palabra que exista.`,
  darkBox: "La casilla de borde grueso señala la letra que cambia.",
  inBank: "Las palabras que faltan están en el banco de palabras.",
  accents: "Las tildes no cuentan, pero la ñ es una letra aparte.",
  puzzle: (number) => `Escalera ${number}`,
  steps: counted("paso", "pasos"),
  par: (steps) => `Mínimo: ${steps}`,
  mayBeOthers: "Puede haber otras soluciones",
  others: "Hay otras soluciones",
  shorterOthers: "Hay otras soluciones, incluso más cortas",
  seed: (seed) => `Código: ${seed}`,
  page: (page, pages) => `Página ${page} de ${pages}`,
  pupils: {
    ladder: (number, solved) => `Escalera ${number}${solved ? ", resuelta" : ""}`,
    blank: (count, clue) => `${letras(count)}. ${clue}`,
    showLetter: "Ver una letra",
    letterIs: (place, letter) => `La letra ${place} es la ${letter}.`,
    erase: "Borrar",
    keys: "Letras",
    ladders: "Escaleras",
    right: (word) => `¡Sí, ${word}!`,
    wrong: (word) => `No es ${word}. Inténtalo otra vez.`,
    tooShort: (count) => `Esta palabra tiene ${letras(count)}.`,
    solved: "¡Resuelta!",
    allSolved: (count) => `¡Muy bien! Has resuelto las ${count} escaleras.`,
    next: "Siguiente escalera",
    again: "Volver a empezar",
  },
};
