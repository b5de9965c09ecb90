"""The ways in which Oksa is called. Each module has `contenders(setting)`; add a new one to `all_contenders`."""

from bench.interfaces import command, java, javascript, python, webassembly
from bench.interfaces.contender import Contender
from bench.setting import Setting


def all_contenders(setting: Setting) -> list[Contender]:
    modules = (command, webassembly, javascript, python, java)
    return [contender for module in modules for contender in module.contenders(setting)]
