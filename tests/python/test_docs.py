import re
import shutil


def test_the_pages_examples_run(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(root / "tests/fixtures/tiny.conllu", "train.conllu")
    examples = re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.DOTALL)
    assert examples
    names = {}
    for example in examples:
        exec(example, names)
