"""deep.py MEGABYTES PROGRAM ARGS... runs a .pyc on a thread with a stack of that size."""

import marshal
import sys
import threading
import traceback
import types

status: "str | int | None" = 0


def run(path: str) -> None:
    global status
    with open(path, "rb") as file:
        code = marshal.loads(file.read()[16:])
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main)["__builtins__"] = __builtins__
    try:
        exec(code, vars(main))  # noqa: S102
    except SystemExit as stop:
        status = stop.code
    except BaseException as error:  # noqa: BLE001
        below_us = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, below_us)
        status = 1


threading.stack_size(int(sys.argv[1]) << 20)
del sys.argv[:2]
thread = threading.Thread(target=run, args=sys.argv[:1])
thread.start()
thread.join()
sys.exit(status)
