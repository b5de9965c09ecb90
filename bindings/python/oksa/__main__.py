"""The oksa command."""

import os
import signal
import sys

from oksa import _native
from oksa.shipped import model_folders


def main() -> int:
    os.environ["OKSA_MODELS"] = os.pathsep.join(map(str, model_folders()))
    # Python's own handler would wait for the command to return.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command([b"oksa", *map(os.fsencode, sys.argv[1:])])


if __name__ == "__main__":
    sys.exit(main())
