import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_the_readme_shows_what_the_command_prints(oksa):
    text, shown = re.search(
        r'\$ echo "(.*?)" \| scripts/oksa parse\n(.*?)```', (ROOT / "README.md").read_text(), re.DOTALL
    ).groups()
    assert oksa("parse", text=f"{text}\n") == f"{shown}\n"


@pytest.mark.parametrize("page", ["commands.md", "training.md"])
def test_a_pages_examples_run(command, tiny, tmp_path, page):
    (tmp_path / "train.conllu").write_text("\n\n".join(tiny.read_text().split("\n\n")[:5]) + "\n\n")
    examples = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    assert examples
    variables = os.environ | {"PATH": f"{command.parent}:{os.environ['PATH']}"}
    for example in examples:
        assert subprocess.check_output(["bash", "-eo", "pipefail", "-c", example], cwd=tmp_path, env=variables)


def test_links_between_pages_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "models/README.md"]:
        for path, heading in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text()):
            target = page.parent / (path or page.name)
            assert target.exists(), f"{page.name} links to {path}"
            if heading:
                titles = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles], heading
