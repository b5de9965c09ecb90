import pytest

import oksa


@pytest.fixture
def tiny(root):
    return root / "tests/fixtures/tiny.conllu"


def test_trains_the_commands_model(command, tiny, tmp_path):
    done = []
    options = {"size": "nano", "epochs": 2, "language": "fi", "seed": 3, "credit": "Ä"}
    options |= {"parser": "stacklazy", "features": "forms,suffixes", "scheme": "M"}
    nlp = oksa.train(tiny, tmp_path / "a.oksa", progress=lambda phase, share: done.append(share), **options)
    command("train", tiny, "-o", tmp_path / "b.oksa", *(f"--{name}={value}" for name, value in options.items()))
    assert nlp.to_bytes() == (tmp_path / "a.oksa").read_bytes() == (tmp_path / "b.oksa").read_bytes()
    assert (nlp.language, nlp.credit, done[-1]) == ("fi", "Ä", 1)


def test_an_exception_stops_training_and_nothing_is_written(tiny, tmp_path):
    def interrupt(phase, done):
        if done > 0:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        oksa.train(tiny, tmp_path / "a.oksa", size="nano", progress=interrupt)
    assert list(tmp_path.iterdir()) == []


def test_faults_are_named(tiny, tmp_path):
    (bad := tmp_path / "bad.conllu").write_text("1\tword\n")
    with pytest.raises(ValueError, match="bad.conllu:1"):
        oksa.train([tiny, bad])
    with pytest.raises(ValueError, match="both an input and the output"):
        oksa.train(bad, bad)
    with pytest.raises(ValueError, match="no parser.*stacklazy"):
        oksa.train(tiny, parser="malt")
    with pytest.raises(FileNotFoundError):
        oksa.train(tiny, dev=tmp_path / "absent")
    with pytest.raises(ValueError, match="epochs"):
        oksa.train(tiny, epochs=float("nan"))
