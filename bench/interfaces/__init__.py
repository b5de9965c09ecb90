"""The ways in which Oksa is called. Each module has `contenders(setting)`; add a new one to `all_contenders`."""

from bench.interfaces import command, javascript, webassembly
from bench.interfaces.contender import Contender
from bench.setting import Setting


def all_contenders(setting: Setting) -> list[Contender]:
    return [*command.contenders(setting), *webassembly.contenders(setting), *javascript.contenders(setting)]
