"""The JVM binding, from its jar."""

from functools import cache
from pathlib import Path

from bench.interfaces.contender import Contender
from bench.measure import ROOT, run
from bench.setting import Setting, Text


@cache
def class_path(folder: Path) -> str:
    run(ROOT / "scripts/build-java", "package", "-DskipTests")
    jars = ROOT / "bindings/java/target/*"
    run("javac", "-cp", jars, "-d", folder, Path(__file__).with_name("TimeJava.java"))
    return f"{folder}:{jars}"


def contender(setting: Setting, name: str, result: str) -> Contender:
    def time(job: str, text: Text) -> float:
        java = ["java", "--enable-native-access=ALL-UNNAMED", "-cp", class_path(setting.folder)]
        return float(run(*java, "bench.interfaces.TimeJava", job, result, text.model, text.path))

    return Contender(name, lambda text: time("document", text), lambda text: time("sentences", text))


def contenders(setting: Setting) -> list[Contender]:
    return [contender(setting, "Oksa, Java", "conllu"), contender(setting, "Oksa, Java, making every word", "words")]
