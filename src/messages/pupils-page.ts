// Why the pupils' page shows no sheet. With no sheet there is no language, so these are English.

export const PUPILS_TROUBLE = {
  cannotOpen: "This sheet cannot be opened",
  problems: {
    missing: "This page needs a link that carries a sheet. Ask your teacher for the whole link.",
    damaged: "Its link or file was cut short or damaged on the way. Ask your teacher to send it again.",
    "too-large": "It is too large. Ask your teacher for a sheet with fewer ladders.",
    "later-version":
      "It was made with a later version of Word Ladder. Close this page and open it again, or ask your teacher for it as a file.",
  },
};
