"""How fast the network learns."""

from functools import partial

from bench import conllu
from bench.measure import interleave, time_process
from bench.setting import Setting
from bench.table import Table

TIMED_EPOCHS = 3
MOST_ROUNDS = 3
DEV_SENTENCES = 20


def training(setting: Setting) -> Table:
    treebank = setting.data("ud/tr-train.conllu")
    words = len(conllu.words(treebank.read_text("utf-8")))
    # With a dev file, no sentence is held out. A short one keeps scoring out of the time.
    dev = setting.folder / "dev.conllu"
    dev.write_text(
        "\n\n".join(setting.data("ud/tr-dev.conllu").read_text("utf-8").split("\n\n")[:DEV_SENTENCES]), "utf-8"
    )
    train = partial(time_process, setting.oksa, "train", treebank, "--dev", dev, "-o", setting.folder / "trained.oksa")

    def time_epochs(threads: str) -> float:
        short, long = (train("--threads", threads, "--epochs", str(epochs)) for epochs in (1, 1 + TIMED_EPOCHS))
        return long - short

    timers = {"One": partial(time_epochs, "1"), "Two": partial(time_epochs, "2")}
    times = interleave(min(setting.rounds, MOST_ROUNDS), timers)
    gain = (times["One"] / times["Two"]).with_spread("×")
    return Table(
        f"The time that {TIMED_EPOCHS} more passes over {words:,} words of Turkish add to `oksa train`.",
        ["Threads", "Words a second", "Against one thread"],
        [
            [name, (TIMED_EPOCHS * words / seconds).with_spread(), gain if name == "Two" else ""]
            for name, seconds in times.items()
        ],
    )
