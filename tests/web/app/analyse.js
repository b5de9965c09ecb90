// What every kind of app in these tests does, once it has the package.
export async function analyse(load, loadPictures, turkish) {
  const docs = [(await load("fi")).parse("Kissa istuu talossani."), (await load(turkish)).parse("Kedi uyuyor.")];
  const { svg } = await loadPictures();
  return docs.map((doc) => doc.toConllu() + svg(doc.sentences[0])).join("");
}
