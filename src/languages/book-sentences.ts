// What a book says, beyond what a worksheet does. Model-written.

import type { LanguageCode } from "./codes.js";
import { counted, type SheetSentences } from "./sentences.js";

interface BookSentences {
  puzzles(count: number): string;
  howToPlay: string;
  example: string;
  contents: string;
  /** What each grade asks of a solver. */
  grades: SheetSentences["grades"];
  /** The section of the puzzles with no grade: when it is the only one, and after others. */
  ungraded: string;
  morePuzzles: string;
  answers: string;
  /** Explains a label such as "Par: 4 steps". */
  par(label: string): string;
  otherAnswers: string;
  /** Ladders to work through, as each word and its clue. An end has none. */
  examples: Record<string, string>[];
}

const SENTENCES: Record<LanguageCode, BookSentences> = {
  en: {
    puzzles: counted("puzzle", "puzzles"),
    howToPlay: "How to play",
    example: "An example",
    contents: "Contents",
    grades: {
      easy: "Every step brings you closer to the last word.",
      medium: "Expect a detour: a step or two that bring you no closer.",
      hard: "The way is roundabout, with three detours or more.",
    },
    ungraded: "Puzzles",
    morePuzzles: "More puzzles",
    answers: "Answers",
    par: (label) => `“${label}” means that it cannot be done in fewer.`,
    otherAnswers:
      "Some puzzles have other answers too. Any ladder of real words that fits the boxes is right.",
    examples: [
      { cold: "", cord: "Thin rope", card: "Ace or king", ward: "Part of a hospital", warm: "" },
      { cat: "", cot: "Camp bed", dot: "Tiny spot", dog: "" },
    ],
  },
  es: {
    puzzles: counted("pasatiempo", "pasatiempos"),
    howToPlay: "Cómo se juega",
    example: "Un ejemplo",
    contents: "Índice",
    grades: {
      easy: "Cada paso te acerca a la última palabra.",
      medium: "Hay algún rodeo: uno o dos pasos que no te acercan.",
      hard: "El camino es largo, con tres rodeos o más.",
    },
    ungraded: "Pasatiempos",
    morePuzzles: "Más pasatiempos",
    answers: "Soluciones",
    par: (label) => `«${label}» significa que no se puede hacer en menos.`,
    otherAnswers:
      "Algunos tienen más de una solución. Vale cualquier escalera de palabras reales que quepa en las casillas.",
    examples: [
      { gato: "", pato: "Ave que hace cuac", palo: "Trozo largo de madera", pelo: "" },
      { sol: "", sal: "Condimento del mar", mal: "Lo contrario de bien", mar: "" },
    ],
  },
  de: {
    puzzles: counted("Rätsel", "Rätsel"),
    howToPlay: "So geht es",
    example: "Ein Beispiel",
    contents: "Inhalt",
    grades: {
      easy: "Jeder Schritt führt näher zum letzten Wort.",
      medium: "Ein oder zwei Schritte sind Umwege.",
      hard: "Der Weg ist verschlungen, mit drei oder mehr Umwegen.",
    },
    ungraded: "Rätsel",
    morePuzzles: "Weitere Rätsel",
    answers: "Lösungen",
    par: (label) => `„${label}“ heißt, dass es mit weniger nicht geht.`,
    otherAnswers:
      "Manche Rätsel haben mehrere Lösungen. Jede Leiter aus echten Wörtern, die in die Kästchen passt, ist richtig.",
    examples: [
      { hund: "", hand: "Sie hat fünf Finger", wand: "Seite eines Zimmers", wald: "" },
      { hut: "", mut: "Tapferkeit", mit: "Gegenteil von ohne", mir: "" },
    ],
  },
  fr: {
    puzzles: counted("grille", "grilles"),
    howToPlay: "Règle du jeu",
    example: "Un exemple",
    contents: "Sommaire",
    grades: {
      easy: "Chaque étape rapproche du dernier mot.",
      medium: "Une ou deux étapes sont des détours.",
      hard: "Le chemin est sinueux, avec trois détours ou plus.",
    },
    ungraded: "Grilles",
    morePuzzles: "Autres grilles",
    answers: "Solutions",
    par: (label) => `«\u00a0${label}\u00a0» signifie qu’on ne peut pas faire plus court.`,
    otherAnswers:
      "Certaines grilles ont plusieurs solutions. Toute échelle de vrais mots qui tient dans les cases est juste.",
    examples: [
      { main: "", pain: "Le boulanger le cuit", paix: "Le contraire de la guerre", prix: "" },
      { mer: "", mur: "Côté d’une pièce", dur: "Le contraire de mou", duo: "" },
    ],
  },
};

export const bookSentences = (code: LanguageCode = "en"): BookSentences => SENTENCES[code];
