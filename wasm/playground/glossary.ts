// Plain words for the commoner labels of Universal Dependencies.
// prettier-ignore
export const TAGS: Record<string, string> = {
  ADJ: "adjective", ADP: "adposition", ADV: "adverb", AUX: "auxiliary", CCONJ: "coordinating conjunction",
  DET: "determiner", INTJ: "interjection", NOUN: "noun", NUM: "numeral", PART: "particle", PRON: "pronoun",
  PROPN: "proper noun", PUNCT: "punctuation", SCONJ: "subordinating conjunction", SYM: "symbol", VERB: "verb", X: "other",
};

// prettier-ignore
export const RELATIONS: Record<string, string> = {
  acl: "modifying clause", advcl: "adverbial clause", advmod: "adverbial", amod: "adjectival modifier",
  appos: "apposition", aux: "auxiliary", case: "case marker", cc: "conjunction", ccomp: "complement clause",
  clf: "classifier", conj: "conjunct", cop: "copula", csubj: "subject clause", dep: "dependent", det: "determiner",
  discourse: "discourse word", expl: "expletive", iobj: "indirect object", mark: "marker", nmod: "nominal modifier",
  nsubj: "subject", nummod: "numeral", obj: "object", obl: "oblique", punct: "punctuation", xcomp: "open complement",
};

// prettier-ignore
const VALUES: Record<string, Record<string, string>> = {
  Aspect: { Hab: "habitual", Imp: "imperfective", Perf: "perfective", Prog: "progressive" },
  Case: {
    Abe: "abessive", Abl: "ablative", Acc: "accusative", Ade: "adessive", All: "allative", Com: "comitative",
    Dat: "dative", Del: "delative", Ela: "elative", Ess: "essive", Gen: "genitive", Ill: "illative", Ine: "inessive",
    Ins: "instrumental or instructive", Loc: "locative", Nom: "nominative", Par: "partitive", Sbl: "sublative",
    Sup: "superessive", Ter: "terminative", Tra: "translative",
  },
  Definite: { Def: "definite", Ind: "indefinite" },
  Degree: { Cmp: "comparative", Pos: "positive", Sup: "superlative" },
  Gender: { Fem: "feminine", Masc: "masculine", Neut: "neuter" },
  Mood: { Cnd: "conditional", Imp: "imperative", Ind: "indicative", Opt: "optative", Pot: "potential", Sub: "subjunctive" },
  Number: { Plur: "plural", Sing: "singular" },
  Person: { 1: "first", 2: "second", 3: "third" },
  Polarity: { Neg: "negative", Pos: "positive" },
  PronType: { Art: "article", Dem: "demonstrative", Ind: "indefinite", Int: "interrogative", Prs: "personal", Rel: "relative" },
  Tense: { Fut: "future", Past: "past", Pqp: "pluperfect", Pres: "present" },
  VerbForm: { Conv: "converb", Fin: "finite", Inf: "infinitive", Part: "participle", Vnoun: "verbal noun" },
  Voice: { Act: "active", Cau: "causative", Pass: "passive" },
};

/** `Number[psor]=Sing` gives "Possessor's number" and "singular". */
export function explainFeature(feature: string): [string, string] {
  const [name, value = ""] = feature.split("=");
  const [base, layer] = name.split("[");
  return [layer === "psor]" ? `Possessor's ${base.toLowerCase()}` : name, VALUES[base]?.[value] ?? value];
}
