// The shipped models, each with a name and a sample.
const SAMPLES: Record<string, string[]> = {
  am: ["ድመቷ በቤታችን ውስጥ ተኛች።", "ልጆቹ ትናንት ወደ ትምህርት ቤት ሄዱ።", "መጽሐፉን ለጓደኛዬ ሰጠሁት።"],
  de: [
    "Die Katze schläft im Garten unserer Nachbarn.",
    "Wir haben den Zug verpasst, weil mein Bruder seine Fahrkarte suchte.",
    "Kinder lesen gern spannende Abenteuergeschichten.",
  ],
  et: [
    "Kass magab meie maja aias.",
    "Me jäime rongist maha, sest sõber unustas pileti koju.",
    "Lapsed loevad raamatukogus vanu ajalehti.",
  ],
  fi: [
    "Vanha kissa istuu talossani ja katselee lintuja.",
    "Emme ehtineet junaan, koska ystäväni unohti lippunsa.",
    "Lapset lukevat kirjastoissa sanomalehtiä.",
  ],
  hu: [
    "A macska a házunk kertjében alszik.",
    "Tegnap a barátaimmal megnéztünk egy régi filmet.",
    "A könyveidet az asztalon hagytam.",
  ],
  kk: [
    "Мысық үйіміздің ауласында ұйықтап жатыр.",
    "Кеше достарыммен бірге жаңа кітап оқыдым.",
    "Балалар мектептен ерте қайтты.",
  ],
  tr: [
    "Kedi evimizin bahçesinde uyuyor.",
    "Arkadaşlarımızla dün akşam eski bir film izledik.",
    "Okuduğum kitapların hepsi çok güzeldi.",
  ],
  ug: [
    "مۈشۈك ئۆيىمىزنىڭ ھويلىسىدا ئۇخلاۋاتىدۇ.",
    "مەن تۈنۈگۈن دوستلىرىم بىلەن كىتاب ئوقۇدۇم.",
    "بالىلار مەكتەپكە باردى.",
  ],
};

export interface Choice {
  /** The model file's name, without its ending if it is a shipped one. */
  code: string;
  name: string;
  source: URL | File;
}

const files = import.meta.glob<string>("../../models/*.oksa", { query: "?url", import: "default", eager: true });
const names = new Intl.DisplayNames("en", { type: "language" });

export const shipped: Choice[] = Object.entries(files)
  .map(([path, address]) => {
    const code = path.replace(/^.*\/|\.oksa$/g, "");
    const [language, variant] = code.split("-");
    const name = `${names.of(language)}${variant ? ` (${variant})` : ""}`;
    return { code, name, source: new URL(address, location.href) };
  })
  .toSorted((one, other) => one.name.localeCompare(other.name));

export function sampleOf(code: string): string {
  const language = code.split("-")[0];
  return Object.hasOwn(SAMPLES, language) ? SAMPLES[language].join("\n\n") : "";
}

export function isSample(text: string): boolean {
  return Object.keys(SAMPLES).some((language) => sampleOf(language) === text);
}
