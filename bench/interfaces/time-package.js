// Times the npm package, in whichever engine imports this. Returns seconds.
async function timeLoad(load, model) {
  const start = performance.now();
  await load(model);
  return (performance.now() - start) / 1000;
}

async function timeParse(load, model, pieces) {
  const nlp = await load(model);
  const start = performance.now();
  let sum = 0;
  for (const piece of pieces) {
    for (const { words } of nlp.parse(piece).sentences) {
      for (const { id, form, lemma, upos, xpos, feats, head, deprel, morphs, start: first, end } of words) {
        sum += id + head + first + end + form.length + (lemma?.length ?? 0) + upos.length + deprel.length;
        sum += (xpos?.length ?? 0) + (feats?.length ?? 0);
        for (const morph of morphs) sum += morph.length;
      }
    }
  }
  if (!(sum > 0)) throw new Error("the text has no words");
  return (performance.now() - start) / 1000;
}

export async function time(load, job, model, text) {
  if (job === "load") return timeLoad(load, model);
  const pieces = job === "sentences" ? text.trimEnd().split("\n") : [text.trimEnd()];
  // The first run has the engine optimise the code. The second has a new parser, which remembers no word.
  await timeParse(load, model, pieces);
  return timeParse(load, model, pieces);
}
