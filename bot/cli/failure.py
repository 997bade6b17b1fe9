"""How a command gives up."""

FAILED = 1
MISUSED = 2
# From sysexits.h. Starting again cannot mend either, so a service manager should not.
BAD_TOKEN = 77
BAD_SETTING = 78


class Failure(Exception):
    """One line that names the fix, and the code to exit with."""

    def __init__(self, message: str, code: int = FAILED) -> None:
        super().__init__(message)
        self.code = code
