// Model-written; no native speaker has checked them.

import { counted, type PlaySentences } from "../sentences.js";
import { sheet } from "./sheet-sentences.js";

const { orders, or, accents, grades, steps: pasos } = sheet;
const letras = counted("letra", "letras");
const faltan = (count: number): string => `${count === 1 ? "Falta" : "Faltan"} ${pasos(count)}`;

export const play: PlaySentences = {
  game: {
    orders,
    or,
    rules: (how) =>
      `En cada paso, ${how} para formar una palabra que exista. Avanza desde cualquier extremo.`,
    notAllowed: (words) => `No valen: ${words}.`,
    accents,

    eachStep: (how) => `En cada paso, ${how}.`,
    sameWord: (word, how) => `Ya estás en ${word}. Ahora ${how}.`,
    moreThanResized: (word, previous) => `${word} no es ${previous} con una letra más o menos.`,
    otherLength: (word, count, previous, before) =>
      `${word} tiene ${letras(count)}, y ${previous} tiene ${before}.`,
    movesTooMany: (word, fault, count, previous) =>
      `${word} ${fault === "changes" ? "cambia" : "reordena"} ${letras(count)} de ${previous}.`,
    oneAtATime: "Escribe una sola palabra cada vez.",
    notAWord: (word) => `${word} no está en la lista de palabras.`,
    avoided: (word) => `${word} no vale en este reto.`,
    repeated: (word) => `${word} ya está en la escalera.`,
    joinsByItself: "Las dos mitades se unen solas cuando quedan a un paso.",
    over: "La partida ha terminado.",
    tooClose: (same) =>
      `Los dos extremos ${same ? "son la misma palabra" : "están a un solo paso"}. Elige palabras más alejadas.`,

    toGo: (count) => `${faltan(count)}.`,
    toGoHidden: (count) => `${faltan(count)}, por una palabra que las pistas nunca muestran.`,
    letterOf: (place, word, letter) => `la letra ${place} de ${word} (${letter})`,
    change: (letter) => `Cambia ${letter}.`,
    swap: (letter) => `Intercambia ${letter} con otra.`,
    remove: (letter) => `Quita ${letter}.`,
    addBefore: (letter) => `Añade una letra antes de ${letter}.`,
    addAtEnd: (word) => `Añade una letra al final de ${word}.`,
    rearrange: (word) => `Reordena las letras de ${word}.`,
    noClue: "No hay definición de la siguiente palabra.",
    clue: (clue) => `Pista: ${clue}`,
    nextWord: (word) => `La siguiente palabra es ${word}.`,
    undoHint: (word) => `Deshaz ${word}: hay un camino mejor sin esa palabra. Esta pista es gratis.`,
    abovePar: "(El mínimo exige una palabra más rara.)",

    everyday: (count) => `El mínimo exige una palabra rara. Con palabras corrientes son ${pasos(count)}.`,
    noEveryday: "Aquí no bastan las palabras corrientes.",
    gaveUp: (again) => (again ? "Te has rendido otra vez." : "Te has rendido."),
    solved: (count, hints, earlier) =>
      `Resuelto en ${pasos(count)}${hints > 0 ? `, con ${counted("pista", "pistas")(hints)}` : ""}${earlier ? { "gave-up": ", después de rendirte", won: ", al repetirlo" }[earlier] : ""}.`,
    par: (par, made) => `El mínimo es ${par}${made ? ": ¡lo has logrado!" : "."}`,
    parLadder: "Una de las escaleras más cortas",
    ladderOf: (count) => `Una escalera de ${pasos(count)}`,
    inEverydayWords: "Con palabras corrientes",
  },
  locale: "es",
  views: { solve: "Resolver", play: "Jugar", make: "Crear" },
  navigation: "Secciones",
  language: "Idioma",
  onDevice: "Todo ocurre en tu dispositivo. Las pistas las escribió un modelo de lenguaje.",
  credits: "Créditos y licencias",
  offline: "Listo para jugar sin conexión.",

  daily: (number) => `Reto diario ${number}`,
  puzzle: "Reto",
  par: (par) => `Mínimo ${par}`,
  streak: (days) => `Racha: ${counted("día", "días")(days)}`,
  turn: ["Convierte", "en"],
  settingUp: "Preparando…",
  unsaved: "Este navegador no guarda tu partida: si recargas la página, la perderás.",
  gaveUpBefore: "Ya te rendiste una vez en este reto.",
  offDay: "Para la racha solo cuenta el reto que se empieza en su día.",
  startOver: "Empezar de nuevo hoy",
  yourLadder: "Tu escalera",
  takeBack: (word) => `Quitar ${word}`,
  nextWord: (above, below) => `Siguiente palabra, a un paso de ${above} o de ${below}`,
  added: (word) => `Has añadido ${word}.`,
  undone: "Deshecho.",
  parMeans: "El mínimo es el menor número de pasos posible.",
  greenMeans: (target) => `Las letras verdes coinciden con ${target}.`,
  undo: "Deshacer",
  hint: "Pista",
  anotherHint: "Otra pista",
  giveUp: "Rendirse",
  reallyGiveUp: "¿Seguro?",
  endsStreak: (days) => `Si te rindes, pierdes tu racha de ${counted("día", "días")(days)}.`,
  tryAgain: "Reintentar",
  keyboard: "Teclado",
  enter: "Enviar",
  backspace: "Borrar",

  copyLink: "Copiar enlace",
  copyResult: "Copiar resultado",
  copied: "Copiado.",
  wouldNotCopy: "Este navegador no ha podido copiarlo. Selecciónalo aquí:",
  noSpoilers: "El resultado que copias no revela la solución.",
  playAgain: "Jugar otra vez",
  openInSolve: "Abrir en Resolver",

  finishYesterday: "Terminar el reto de ayer",
  playToday: "Jugar el reto de hoy",
  itIs: (date) => `Hoy es ${date}.`,
  playDaily: (number) => `Jugar el reto diario ${number}`,
  underWay: "Partidas en curso",
  pastDailies: "Retos anteriores",
  showMore: "Ver más",
  notPlayed: "Sin jugar",
  begun: "Empezado",
  soFar: (words) => `Llevas ${counted("palabra", "palabras")(words)}`,
  gaveUp: "Abandonado",
  atPar: "En el mínimo",
  solvedIn: (count) => `Resuelto en ${count}`,
  record: "Tus resultados",
  figures: ["Jugados", "Resueltos", "En el mínimo", "Racha", "Mejor"],
  streakMeans:
    "La racha son los días seguidos con el reto resuelto. Cada reto debe empezarse mientras sea su día en algún lugar del mundo.",

  practice: "Práctica",
  length: "Longitud",
  letters: letras,
  difficulty: "Dificultad",
  any: "Cualquiera",
  grades,
  moves: "Jugadas",
  mixes: {
    change: "Solo cambiar",
    swap: "+ intercambiar",
    "add-remove": "+ añadir, quitar",
    anagram: "+ reordenar",
    any: "Todas",
  },
  newPuzzle: "Nuevo reto",
  allPlayed: "Ya has jugado todos los retos de este tipo. Elige otro.",

  backup: {
    mayErase:
      "Este navegador puede borrar tus fichas y partidas. Safari lo hace tras una semana sin visitas.",
    save: "Guardar una copia",
    restore: "Restaurar una copia",
    restored: (sheets, games) =>
      `Fichas restauradas: ${sheets}. Partidas: ${games}. Se conserva todo lo que había.`,
    unread: (items) => `Elementos omitidos, por estar dañados o ser de una versión posterior: ${items}.`,
    noRoom: "Este navegador no pudo guardarlo todo, así que conserva la copia.",
    damaged: "Este archivo no es una copia de Word Ladder, o está dañado. No se ha cambiado nada.",
    later: "Esta copia es de una versión posterior de Word Ladder. Ábrela allí. No se ha cambiado nada.",
  },

  unknown: (word, rare) =>
    `«${word}» ${rare ? "es una palabra muy rara" : "no está en la lista de palabras"}.`,
  didYouMean: "Quizá querías decir",
  brief: {
    noLadder: "No hay ninguna escalera entre estas dos palabras. Las palabras tienen de 3 a 6 letras.",
    noPuzzle: "No hay ningún reto así. Prueba con otra longitud u otra dificultad.",
    badLink: "No se puede abrir este enlace: está incompleto o dañado. Cópialo otra vez.",
    cannotLoad: "No se ha podido cargar una parte del juego. Revisa la conexión y vuelve a intentarlo.",
  },
};
