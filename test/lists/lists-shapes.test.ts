import { describe, expect, test } from "vitest";
import { type ListOptions, parseWordList } from "../../src/lists.js";

/** A list's entries in one line: "card=900 cold". */
function read(text: string, options?: ListOptions): string {
  const { entries } = parseWordList(text, options);
  return entries
    .map(({ word, frequency }) => (frequency === undefined ? word : `${word}=${frequency}`))
    .sort()
    .join(" ");
}

function each(expected: string, texts: string[]): void {
  test.each(texts)("%j", (text) => expect(read(text)).toBe(expected));
}

describe("a word per line", () => {
  each("card cold cord ward", [
    "card\r\ncold\rcord\u2028ward",
    "\u00a0card\u200b\n\ufeffcold\t\nco\u00adrd\u3000\nward\n\x1a",
    "Animals\n\ncard\ncold\ncord\nward",
    "SPELLING\n========\nCard\nCold\nCord\nWard",
    "Word\ncard\ncold\ncord\nward",
    "Words\n\nCard\nCold\nCord\nWard",
    "Easy\ncard\ncold\n\nHard\ncord\nward",
    "Week 1\ncard\nWeek 2\ncold\nWeek 3\ncord\nWeek 4\nward",
    "Name: ______\nDate: ______\nSpelling words, week 3\n\ncard\ncold\ncord\nward",
    "Spelling list\nMrs Smith\nRoom 4\nMarch 2024\nBy class five\n\ncard\ncold\ncord\nward",
    "This list is free to use, and all its rights are\nreserved\nby the people who made it.\nAsk them before you sell it.\n---\ncard\ncold\ncord\nward",
    "spelling\n1. card\n2) cold\n(3) cord\n4.ward",
    "Week 3\nSpelling\n1. card\n2. cold\n3. cord\n4. ward",
    "1.\tcard\n2.\tcold\n3.\tcord\n4.\tward",
    "1 card\n2 cold\n3 cord\n4 ward",
    "a) card\nb) cold\nc) cord\nd) ward",
    "# Words\n- card\n* cold\n• cord\n- [ ] ward",
    "-card\n-cold\n-cord\n-ward",
    "* card\n* cold\n* cord\n* ward",
    "words:\n  - card\n  - cold\n  - cord\n  - ward",
    "[easy]\ncard\ncold\n[hard]\ncord\nward",
    "```text\ncard # easy\ncold\n// harder\ncord\nward\n```",
    '"card",\n"cold",\n"cord",\n"ward"',
    "card;;\ncold;;\n;;\ncord;;\nward;;",
    "4\ncard\ncold\ncord\nward",
    "card\nice cream\ncold\nhot dog\nfire engine\ncord\nNew York\nward\npolar bear",
    "card\n  a piece of paper\ncold\n  not warm\ncord\n  a thin rope\nward\n  a room in a hospital",
    "Card\n\ncold\n\ncord\n\nward",
    "Card\ncold\ncord\nward",
  ]);
  test.each(["word", "name", "words", "count", "null", "true", "constructor", "猫", "a".repeat(256)])(
    "keeps a first entry %s",
    (first) => {
      expect(read(first)).toBe(first);
      expect(read(`${first}\nzoo`).split(" ").sort()).toEqual([first, "zoo"].sort());
    },
  );
  test("keeps a first word in the case of the rest", () => {
    expect(read("WORD\nCOLD\nCORD")).toBe("cold cord word");
    expect(read("Wort\nHaus\nraus")).toBe("haus raus wort");
  });
  test("the format lines keeps what looks like a title", () =>
    expect(read("Paris\n\ncard\ncold", { format: "lines" })).toBe("card cold paris"));
  test("a chosen column drops a lone heading", () =>
    expect(read("word\ncard", { columns: ["word"] })).toBe("card"));
});

describe("several words to a line", () => {
  each("card cold cord ward", [
    "card cold cord ward",
    "card cold\ncord ward",
    "card cold cord\nward",
    "card\tcold\tcord\tward",
    "card;cold;cord;ward",
    "card, cold, ice cream, cord, ward.",
    "card, cold,\ncord, ward",
    "card, cold, cord,\nward",
    "card、cold、cord、ward",
    '"card", "cold", "cord", "ward"',
    "'card' 'cold' 'cord' 'ward'",
    "Words: card, cold, cord, ward",
    "Words: card cold cord ward",
    "Week 1: card, cold\nWeek 2: cord, ward",
    "Animals\ncard, cold, cord, ward",
    "My spelling words\ncard cold cord ward",
    "Things we saw\ncard cold cord ward",
    "Week 1\ncard cold\nWeek 2\ncord ward",
    "1. card 2. cold 3. cord 4. ward",
    "1. card   3. cord\n2. cold   4. ward",
    'words = "card cold cord ward".split()',
  ]);
  each("ant bear cat horse mouse pig", [
    "cat horse pig\nmouse ant bear",
    "cat   horse   pig\nmouse ant     bear",
  ]);
  each("card name word", ["word, name, card", "word name card"]);
});

describe("definitions", () => {
  each("card cold word", [
    "word - a unit of speech\ncard - stiff, flat paper\nice cream - a dessert\ncold - chilly",
    "Word: Definition\nword: a unit\ncard: stiff paper\ncold: not warm",
    "Spelling - Week 3\n\nword – a unit\ncard – paper\ncold",
    "1. **word** - a unit\n2. **card** - paper\n3. **cold** - not warm",
    "word (n.) a unit\ncard (n.) paper\ncold (adj.) not warm",
    "word n. a unit\ncard n. paper\ncold adj. not warm",
    "word = a unit of\n  speech\ncard = stiff\n  paper\ncold = not warm",
    "Club Word List\nWORD A unit\nCARD stiff, flat\npaper\nICE CREAM a dessert\nCOLD not warm",
    "word    a unit of speech\ncard    stiff paper\ncold    not warm",
    "word a unit of speech\ncard a stiff, flat paper\ncold not warm",
    'word\t"one" of many\ncard\tstiff paper\ncold\tnot warm',
    "word,a unit of speech\ncard,stiff paper\ncold,not warm",
    'word,pos\n",sign\nword,noun\ncard,noun\n7",size\ncold,adj',
    'word,pos\n"stray,sign\nword,noun\n"card",noun\ncold,adj',
    'term,meaning\nword,unit\ncard,"stiff\npaper\nboard"\ncold,chilly',
    "a unit [n]\tword\nstiff paper [n]\tcard\nnot warm [adj]\tcold",
    "word,noun\ncard,noun\ncold,adjective",
    "Front,Back\nword,a unit\ncard,stiff paper\ncold,not warm",
  ]);
});

describe("counts and tables", () => {
  each("card=900 cold=2500 word=3100", [
    "word 3,100\ncold 2,500\nice cream 950\ncard 900",
    "word: 3100\ncold: 2500\ncard: 900",
    "word - 3100\ncold - 2500\ncard - 900",
    "1. word (3100)\n2. cold (2500)\n3. card (900)",
    "Week 12\n\nword 3100\ncold 2500\ncard 900",
    "Top three words\nword 3100\ncold 2500\ncard 900",
    "word count\nword 3100\ncold 2500\ncard 900",
    "rank word freq\n1 word 3100\n2 cold 2500\n3 card 900",
    "1 word 3100\n2 cold 2500\n3 card 900",
    "word,3100\ncold,2500\ncard,900",
    "3100\tword\n2500\tcold\n900\tcard",
    "Vocabulary,\nword,3100\ncold,2500\ncard,900",
    "w,f\nword,3100\ncold,2500\ncard,900",
    "name,value\nword,3100\ncold,2500\ncard,900",
    "#,Word,Count\n1,word,3100\n2,cold,2500\n3,card,900",
    ",word,count\n0,word,3100\n1,cold,2500\n2,card,900",
    "Author,Ann\nRows,3\nWORD,FREQUENCY\nword,3100\n\ncold,2500\ncard,900\n,",
    "Word,Count\ntext,times\nword,3100\ncold,2500\nWord,Count\ncard,900\nTotal,6500",
    "Length,POS,Count,Word\n4,noun,3100,word\n4,adj,2500,cold\n4,noun,900,card",
    "word,letter count,word count\nword,4,3100\ncold,4,2500\ncard,4,900",
    'word, count\n"word", "3,100"\n"cold", "2,500"\n"card", "900"',
    "sep=;\nWort;Häufigkeit\nword;3.100\ncold;2.500\ncard;900",
    "word;n\nword;3\u00a0100,0\ncold;2,5E3\ncard;900",
    "| Word | Count |\n|---|--:|\n| word | 3100 |\n| cold | 2500 |\n| card | 900 |",
    "word,count,word,count\nword,3100,card,900\ncold,2500,,",
    "word,3100\nWord,7\ncold,2500\ncard,900",
  ]);
  each("card cold cord ward", [
    "card,cold\ncord,ward",
    "Week 1,Week 2\ncard,cold\ncord,ward",
    "Animals\tPlants\ncard\tcold\ncord\t\nward\t",
    "Easy,Hard\ncard,cold\ncord,ward",
    "Our words,\n,\nAnimals,Plants\ncard,cold\ncord,ward",
    "Word 1,Word 2\ncard,cold\ncord,ward",
    "Week 1,card,cold\nWeek 2,cord,ward",
    "Rank,Word\n1,card\n2,cold\n3,cord\n4,ward",
    "word,grade\ncard,3\ncold,1\ncord,4\nward,4",
    "word,pupil\ncard,Ann\ncold,Bob\ncord,Cy\nward,Di",
  ]);
  each("cold=5 cord=7 word", ["word,NaN\ncold,5\ncord,7", "word,about 3\ncold,5\ncord,7"]);
  each("card=3 cold=1 cord=2", ["cold 1\ncord 2\ncard 3"]);
  each("card cold=5 cord=7", [
    "card,n/a\ncold,5\ncord,7",
    "card\ncold 5\ncord 7",
    "card,\ncold,5\ncord,7",
    "word,count\ncard,-2\ncold,5\ncord,7",
  ]);
  each("card=1.234 cold=0.5", ["card 1.234\ncold 0.5", "card;1,234\ncold;0,5"]);
  each("card=1.234 cold=900", ['{"card": 1.234, "cold": 900}']);

  test("Knuth's grades and counts make a frequency", () =>
    expect(read("* A database\naargh\nabaca 2\nabaci+1\naback*2,,3\n* End")).toBe(
      "aargh abaca=8 abaci=14 aback=114",
    ));
});

describe("JSON and code", () => {
  each("card cold", [
    '```json\n// mine\n["card", "cold",]\n```',
    '["card", null, 7, "ice cream", " cold "]',
    '{"tags": ["easy"], "words": ["card", "cold"]}',
    '{"data": {"title": "Mine", "items": ["card", "cold"]}}',
    '{"4": ["card"], "5": ["cold"]}',
    '{"card": "stiff paper", "cold": "chilly"}',
    '{"card": ["stiff paper"], "cold": ["not warm"]}',
    '[{"week": 1, "words": ["card"]}, {"week": 2, "words": ["cold"]}]',
    '[{"id": 7, "name": "card"}, {"id": 3, "name": "cold"}]',
    "export const words: string[] = [\n  'card', // don't drop \"this\"\n  'cold',\n];",
    'List<String> words = new ArrayList<>(Arrays.asList("card", "cold"));',
    'String[] words = new String[]{"card", "cold"};',
    'const char *words[2] = {"c\\u0061rd", "cold"};',
    'WORDS = (\n"card",\n"cold",\n)\nprint(len(WORDS))',
    'Example 1:\nInput: beginWord = "hit", endWord = "cog", wordList = ["card","cold"]\nOutput: 5',
    'begin\ttarget\twords\treturn\n"hit"\t"cog"\t["card", "cold"]\t4',
    "[card, cold]",
    "words: [card, cold]",
    'Spelling words, Grade 2\n\n["card", "cold"]',
    'const W = {card: true, "cold": true};',
    '["card", cold, None]',
    'var words = [2]string{"card", "cold"}',
    'var words = map[string]struct{}{"card": {}, "cold": {}}',
    'local words = {\n "card", -- note: "warm"\n "cold",\n}\nprint(words[math.random(#words)])',
    "const W = [`card`, `cold`];\nconsole.log('loaded', W.length);",
    "W = [u'card', u'cold']\nmid = (len(W) // 2)",
    'let w = vec!["card".to_string(), "cold".to_string()];',
    "word,synonyms\ncard,['paper']\ncold,['icy']",
    "{'card': true, 'cold': true}",
    'val words: List<String> = listOf("card", "cold")',
    'var words = []string{"card", "cold"}',
    'def main():\n  words = ["card", "cold"]\n  print("done")',
    "[“card”, “cold”]",
  ]);
  each("card=900 word=3100", [
    '[{"word": "card", "count": 900}, {"count": 3100, "word": "word"}]',
    '{"word": "card", "count": 900}\n{"word": "word", "count": 3100}',
    '[["card", 900], ["word", 3100]]',
    '[{"card": 900}, {"word": 3100}]',
    '{"card": "900", "word": "3100"}',
    '{"card": {"count": 900}, "word": {"count": 3100}}',
    '{"title": "Mine", "counts": {"card": 900, "word": 3100}}',
    '{"word": ["card", "word"], "count": [900, 3100]}',
    "Counter({'card': 900, 'word': 3100})",
    "pairs = [('card', 900), ('word', 3100)]",
    "const words = [{ word: 'card', freq: 900 }, { word: 'word', freq: 3100 }];",
  ]);
});

test.each([
  'words = input()\nBANNED = ["cat", "dog"]\nANSWERS = ["card", "cold"]',
  'def main():\n  MAX = 6\n  ANSWERS = ["card", "cold"]\n  STOP = ["the", "an"]',
  'std::vector<std::string> A = {"cat", "dog"};\nstd::vector<std::string> ANSWERS = {"card", "cold"};',
  'const char A[2][5] = {"cat", "dog"};\nconst char ANSWERS[2][5] = {"card", "cold"};',
  'A <- c("cat", "dog")\nANSWERS <- c("card", "cold")',
  '$A = ["cat", "dog"];\n$ANSWERS = ["card", "cold"];',
])("a list is picked by its name in %j", (text) =>
  expect(read(text, { columns: ["ANSWERS"] })).toBe("card cold"),
);

test.each([
  ["the 900\nMonday 50\ncard 7", "card=7 monday=50 the=900"],
  ["term: school year\ncold: not hot", "cold term"],
  ['word,note\ncold,"\ncord,"\ncard,x', "card cold cord"],
  ["Week 1: cold, cord\nWeek 2: card", "card cold cord"],
  ["cold\ncord\n\n1. card\n2. ward", "card cold cord ward"],
  ["word,clue,count\ncold,the # sign,5\ncord,rope,4", "cold=5 cord=4"],
  ['word,clue\ncold,"icy\ncord, a rope\ncard, 5"', "card cold cord"],
  ['word,synonyms\ncold,"icy\nchilly,frosty"\ncord,rope', "cold cord"],
])("keeps what stands in %j", (text, expected) => expect(read(text)).toBe(expected));

describe("an ambiguous list names the option that settles it", () => {
  test.each<[string, string, ListOptions, string]>([
    [
      "card stiff piece of paper\ncold low in heat",
      'format: "definitions"',
      { format: "definitions" },
      "card cold",
    ],
    ["ice cream\npolar bear", 'format: "words"', { format: "words" }, "bear cream ice polar"],
    ["big: large, huge\ncold: icy, cool", 'format: "definitions"', { format: "definitions" }, "big cold"],
    ["English,French\ncat,chat\ndog,chien", 'columns: ["English"]', { columns: ["french"] }, "chat chien"],
    ["card,paper,9\ncold,icy,5", "columns: [1]", { columns: [1] }, "card=9 cold=5"],
    ["card,7,900\ncold,2,2500", "columns: [1,2]", { columns: [1, 3] }, "card=900 cold=2500"],
    [
      '{"answers": ["card"], "allowed": ["cold"]}',
      "`columns`",
      { columns: ["answers", "allowed"] },
      "card cold",
    ],
    ['a1 = ["card"]\nb1 = ["cold"]', "`columns`", { columns: ["b1"] }, "cold"],
    ['{"card": ["cord"], "cold": ["bold"]}', 'columns: ["keys"]', { columns: ["keys"] }, "card cold"],
  ])("%j", (text, option, options, expected) => {
    expect(() => read(text)).toThrow(option);
    expect(read(text, options)).toBe(expected);
  });
});

test.each([
  [" \n\n", "empty"],
  ["# nothing", "No words"],
  ["[]", "No words"],
  ["Rank,Word,Frequency", "No words"],
  ["Rank,Frequency\n1,3100\n2,2500", "No column holds words"],
  ['word,count\n"card",900\n"col', "line 3"],
  ["word,count\ncard,900\ncold,2,500", "more cells than the header"],
  ['words = ["card", "cold"', "cut short"],
  ["[".repeat(5000), "too deeply"],
  ["2\ncard/S\ncold", ".aff"],
  ['{"words": "card cold"}', "one string"],
  ["<ul>\n<li>card</li>\n</ul>", "HTML"],
  [
    "It was the best of times, it was the worst\nof times, it was the age of wisdom, it was\nthe age of folly.",
    "`format",
  ],
])("refuses %j", (text, cause) => expect(() => read(text)).toThrow(cause));

describe("what stands around the entries", () => {
  each("cat cot dog", [
    ",word\n0,cat\n1,dog\n2,cot\n",
    ",words\n0,cat\n1,dog\n2,cot\n",
    ",0\n0,cat\n1,dog\n2,cot\n",
    ",word\n4,cat\n17,dog\n9,cot",
    ",Our list\n,Word\n1,cat\n2,dog\n3,cot",
    '"","word"\n"1","cat"\n"2","dog"\n"3","cot"\n',
    '"","x"\n"1","cat"\n"2","dog"\n"3","cot"\n',
    '"x"\n"1" "cat"\n"2" "dog"\n"3" "cot"',
    "  word\n0  cat\n1  dog\n2  cot",
    "0    cat\n1    dog\n2    cot\nName: word, dtype: object",
    "Spelling words, Grade 2\n\ncat - a pet\ndog - it barks\ncot - a bed\n",
    "Spelling words, Grade 2\n\ncat - a pet, small\ndog - it barks, often\ncot - a bed\n",
    "Collins Scrabble Words (2019). 279,496 words with definitions.\n\nCAT\ta pet, small\nDOG\tit barks\nCOT\ta bed",
    "Animals\n\nCat\nDog\nCot\n",
    "SOLUTIONS\n\nCAT\nDOG\nCOT",
    "Animals\n\nCat - a pet\nDog - it barks\nCot - a bed",
    "cat - a pet\n dog - it barks\n cot - a bed",
    "Pets:\n  cat - a pet\n  dog - it barks\nBeds:\n  cot - a bed",
    "cat, cot and dog.",
    "cat, cot, and dog",
    "cat, salt and pepper, cot, dog",
    "Jun 19 2021 Day 0 CAT\nJun 20 2021 Day 1 DOG\nJun 21 2021 Day 2 COT",
    "Jun 30 2021 Day 0 CAT\nJul 01 2021 Day 1 DOG\nJul 02 2021 Day 2 COT",
  ]);
  each("cat cot dig dog fig pig", [
    "spelling\n\ncat, dog, cot\npig, dig, fig",
    "Spelling words, Grade 2\n\ncat, dog, cot\npig, dig, fig",
    "Spelling words, Grade 2\ncat, dog, cot\npig, dig, fig",
    "THREE LETTER WORDS\nCAT DOG COT\nPIG DIG FIG",
    "sight words\ncat dog cot\npig dig fig",
    "cat dog cot\npig dig fig\n\nPlease practise these every night.",
    "cat, cot, pig, fig, dog and dig.",
    "cat\n\ndog\ncot\n\npig\ndig\nfig",
  ]);
  each("cat=5 cot=2 dog=8", [
    "Spelling words, Grade 2\n\ncat 5\ndog 8\ncot 2\n",
    ",0,1\n0,cat,5\n1,dog,8\n2,cot,2",
    '"word" "n"\n"1" "cat" 5\n"2" "dog" 8\n"3" "cot" 2',
    "Column1,Column2\ncat,5\ndog,8\ncot,2",
    "Word,Count\ncat,5\ndog,8\ncot,2\nTotal,15\nAverage,5",
  ]);
  each("cat=2021 dog=1999", ["word,count\ncat,2021\ndog,1999"]);

  test.each([" - a thing", " 5", "\ta thing, or other"])(
    "a comma in a title above 700 rows of %j",
    (rest) => {
      const words = Array.from(
        { length: 700 },
        (_, i) => `w${String(i).replace(/\d/g, (d) => "bcdfghjklm"[+d]!)}`,
      );
      const { entries } = parseWordList(
        `Spelling words, Grade 2\n\n${words.map((word) => word + rest).join("\n")}`,
      );
      expect(entries.map((entry) => entry.word)).toEqual(words);
    },
  );

  test.each([
    ["word\ncat\ndog", "cat dog word", '"word"'],
    ["name\n\ncat\ndog\ncot", "cat cot dog name", '"name"'],
    ["Animals\n\nCat\nHorse", "animals cat horse", '"Animals"'],
    ["SOLUTIONS\nCOLD\nCORD\nCARD", "card cold cord solutions", '"SOLUTIONS"'],
    ["pets\ncat - a pet\ndog - it barks", "cat dog pets", '"pets"'],
    ["cat, salt and pepper", "cat pepper salt", '"salt and pepper"'],
    ["cat,2021\ndog,2022", "cat dog", "years"],
    ["cat\nb2\nc3\nd4", "cat", "Most of the file"],
  ])("a doubt about %j is noted", (text, words, note) => {
    expect(read(text)).toBe(words);
    expect(parseWordList(text).notes.join()).toContain(note);
  });

  test.each(["cat\nhorse\ndog", "cat\ndog\n\nhorse\nmouse", "cat\n\nhorse\n\ndog", "cat dog cot\npig"])(
    "%j needs no note",
    (text) => expect(parseWordList(text).notes).toEqual([]),
  );

  test.each([
    ["cat = a small\n  pet\ndog = it barks", "pet"],
    ["CAT a pet\nDOG it barks\npig\nCOT a bed", "pig"],
    ["word,count\ncat,5\n,7\ndog,2", "7"],
  ])("a line left out of %j is counted", (text, line) =>
    expect(parseWordList(text).skipped.flatMap((group) => group.examples)).toContain(line),
  );

  test.each([
    "dictionary=main:en_us,locale=en_US\n word=the,f=222,flags=\n word=cat,f=100,flags=\n word=dog,f=90,flags=\n",
    "- word: cat\n  count: 5\n- word: dog\n  count: 7",
    "WORDS=(cat dog cot)",
    "cat / dog / cot",
    "cat - dog - cot - pig",
  ])("%j is not taken for definitions", (text) => expect(() => read(text)).toThrow("`format"));
});
