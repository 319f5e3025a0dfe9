/** What search knows of English. It knows no game's words: those are a book's aliases and synonyms. */

/** Words that say nothing of what is asked for. */
export const FILLER = new Set(
  `a about actually am an and any anyone anything are as at be been being but by can cant could did didnt do
  does doesnt dont for from get gets getting give gives go goes going got had happen happens has have he her
  him his how i if im in into is isnt it its just let lets many me much my need needs now of on or our really
  she should so some somebody someone something still that the their them then there these they this those to
  try tries trying us want wants was we were what whats when where whether which while who whos why will with
  would you your anybody arent basically gonna gotta hes itself ive kinda maybe myself ok okay ourselves please
  shall shes thats theirs themselves theres theyre wanna wasnt weve wheres wont youre yourself`.split(/\s+/),
);

/** The first word of each group stands for the rest. */
const IRREGULAR = new Map(
  `0 zero,2 two,3 three,4 four,5 five,6 six,7 seven,8 eight,9 nine,10 ten,12 twelve,20 twenty,
  break broke broken,build built,buy bought,catch caught,choose chose chosen,deal dealt,die died dies dying,
  draw drew drawn,drive drove driven,fall fell fallen,feet foot ft,fight fought,find found,fly flew flown,
  half halve halves halved,hide hid hidden,hold held,keep kept,lb lbs pound pounds,lose lost,make made,
  man men,pay paid,person people,ride rode ridden,run ran,see saw seen,sell sold,shoot shot,sit sat,
  sleep slept,speed sped,spend spent,stand stood,steal stole stolen,stick stuck,strike struck,swim swam,
  swing swung,take took taken,throw threw thrown,tie tied tying,use used using,wear wore worn,win won,
  wolf wolves,knife knives,thief thieves,elf elves,dwarf dwarves`
    .split(",").map((group) => group.trim().split(" "))
    .flatMap(([first, ...rest]) => rest.map((word) => [word, first])),
);

/** Everyday words, which tell little even in a book that seldom uses them. */
export const WEAK = new Set(
  `1 after again all also always another back bad before best both come each else enough ever every first good
  keep know last like little look make mean more most never new next no not off one only other out over own part
  put right rule same say take than thing too up use very way work actual already anymore anyway because bit completely even
  exactly fine instead kind lot may might nice normally once pretty probably quite real simply since stuff such
  suddenly supposed sure think totally yet`.split(/\s+/).map(stemOf),
);

/** How a question starts, if it wants a yes or a no. */
export const YES_OR_NO = /^(am|are|can|could|do|does|is|must|should|will) /;
/** What a question has, if it wants a figure. */
export const HOW_MUCH = /\bhow (much|many|far|long|fast|big|high|heavy)\b/;

/** The forms of a question, each with the terms that an answer to it tends to have. */
export const FORMS = [
  { question: /\b(can|could|able|allowed)\b/, answer: / (can|cannot|may) / },
  { question: /\b(if|when|happens)\b/, answer: / (if|when) / },
  { question: /\b(roll|check|save|dc)\b/, answer: / (roll|check|save|dc) / },
  { question: /\bhow (many|much)\b/, answer: / \d+ / },
];

/** What may follow a stem in a word of its family, as in "steer" and "steerable". */
export const ENDING =
  /^(.?er|or|.?est|ly|i?(at)?ion|ment|[ae]nc|[ae]nt|ity|al|ness|ur|abl|abil.*|less|y|iv)$/;

/**
 * A rough stem, so that "steer", "steers", "steered" and "steering" meet.
 * @param {string} word
 */
export function stemOf(word) {
  const singular = (IRREGULAR.get(word) ?? word)
    .replace(/^(\d+)(st|nd|rd|th)$/, "$1")
    .replace(/(..)ie[sd]$/, "$1y")
    .replace(/(ss|sh|ch|x)es$|(.[^su])s$|(..[^aeiouy]u)s$/, "$1$2$3");
  const stem = singular.replace(/^(.*[aeiouy].*)ing$|^(.*[aeiouy].*[^e])ed$/, "$1$2");
  if (stem.length < 3) return singular;
  // One syllable keeps its e, or "rate" would be "rat".
  const isShort = /^[^aeiou]*[aeiou][^aeiouwxy]e?$/.test(stem);
  if (stem === singular) return isShort ? stem : stem.replace(/(...)e$/, "$1");
  return isShort ? `${stem}e` : stem.replace(/(..)([bdgmnprt])\2$/, "$1$2");
}
