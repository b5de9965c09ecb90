import signal
import subprocess

QUICK = ["--size", "nano", "--epochs", "2"]


def test_training_shows_its_scores_and_writes_a_model(command, oksa, tiny, tmp_path):
    model = tmp_path / "tiny.oksa"
    done = subprocess.run([command, "train", tiny, "-o", model, *QUICK], capture_output=True, text=True, check=True)
    assert not done.stdout
    assert "LAS" in done.stderr
    assert "\troot\t" in oksa("parse", "-m", model, text="Kissa istuu.")


def test_a_treebank_saved_on_windows_gives_the_same_model(oksa, tiny, tmp_path):
    saved = tmp_path / "saved.conllu"
    saved.write_bytes(b"\xef\xbb\xbf" + tiny.read_bytes().replace(b"\n\n", b"\n\n\n").replace(b"\n", b"\r\n"))
    for treebank in (tiny, saved):
        oksa("train", treebank, "-o", tmp_path / f"{treebank.stem}.oksa", *QUICK)
    assert (tmp_path / "tiny.oksa").read_bytes() == (tmp_path / "saved.oksa").read_bytes()


def test_every_file_s_errors_are_reported_at_once(oksa, tmp_path):
    train, dev = tmp_path / "train.conllu", tmp_path / "dev.conllu"
    train.write_text("1\tKissa\t_\t_\t_\t_\t17\tnsubj\t_\t_\n\n1\tKoira\t_\n\n")
    dev.write_text("1\tA\t_\t_\t_\t_\t2\tdep\t_\t_\n2\tB\t_\t_\t_\t_\t1\tdep\t_\t_\n\n")
    message = oksa("train", train, "--dev", dev, "-o", tmp_path / "model.oksa", status=1)
    for place in ("train.conllu:1:", "train.conllu:3:", "dev.conllu:1:"):
        assert place in message
    assert not (tmp_path / "model.oksa").exists()


def test_the_treebank_is_not_overwritten(oksa, tiny, tmp_path):
    copy = tmp_path / "copy.conllu"
    copy.write_bytes(tiny.read_bytes())
    assert "both an input and the output" in oksa("train", copy, "-o", copy, status=1)


def test_an_interrupted_training_leaves_the_old_model(command, tiny, tmp_path):
    model = tmp_path / "model.oksa"
    model.write_bytes(b"the old model")
    with subprocess.Popen(
        [command, "train", tiny, "-o", model, "--epochs", "10000"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        next(line for line in process.stderr if b"learning the treebank" in line)
        process.send_signal(signal.SIGINT)
    assert process.returncode != 0
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("model.oksa", b"the old model")]
