// "word-ladder/problems"

export {
  findLadders,
  ladderLength,
  minMutation,
  WordPuzzle,
  wordTransformation,
} from "./problems/signatures.js";
