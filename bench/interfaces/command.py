"""The native build with each SIMD kernel set: the command for a document, and oksa.h for single sentences."""

from bench.interfaces.contender import Contender
from bench.measure import run, time_process
from bench.setting import Setting


def contender(setting: Setting, kernels: str) -> Contender:
    variables = {"OKSA_SIMD": kernels}
    return Contender(
        f"Oksa, native, {kernels}",
        lambda text: time_process(*setting.parse_call(text), variables=variables),
        lambda text: float(run(setting.probe, "sentences", text.model, text.path, variables=variables)),
    )


def contenders(setting: Setting) -> list[Contender]:
    # The scalar set is the tests' reference, and would take longer than all the others together.
    vector_sets = [kernels for kernels in setting.kernel_sets if kernels != "scalar"]
    return [contender(setting, kernels) for kernels in vector_sets or setting.kernel_sets]
