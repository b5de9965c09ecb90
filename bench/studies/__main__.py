"""Reruns the studies' experiments, and writes the tables into docs/studies.md. A stopped run resumes where it was."""

from collections.abc import Callable
from pathlib import Path

from bench.page import command_line, exit_on_faults, run_parts
from bench.studies import amharic, german, inflectional_groups, malt, segmenters, thesis
from bench.studies.lab import Lab
from bench.table import Table

PARTS: dict[str, Callable[[Lab], Table]] = {
    "thesis": thesis.morphology,
    "configurations": thesis.configurations,
    "systems": thesis.systems,
    "maltparser": malt.maltparser,
    "amharic": amharic.amharic,
    "groups": inflectional_groups.groups,
    "segmenters": segmenters.segmenters,
    "german": german.german,
}

parser = command_line("bench/reproduce", __doc__, PARTS)
parser.add_argument("--oksa", type=Path, help="the command to run; by default it is built")
parser.add_argument("--work", type=Path, help="where finished steps are kept; by default a cache folder for each build")
arguments = parser.parse_args()
with exit_on_faults():
    lab = Lab(arguments.data, arguments.oksa, arguments.work)
    run_parts(arguments, "studies.md", lambda name: PARTS[name](lab))
