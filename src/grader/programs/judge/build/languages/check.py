"""Usage: check.py FILE... Fails if this Python cannot parse the files."""

import sys

for path in sys.argv[1:]:
    with open(path, "rb") as file:
        code = file.read()
    try:
        compile(code, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        sys.exit(f"{path}:{error.lineno}: error: {error.msg}\n{error.text or ''}")
    except ValueError as error:
        sys.exit(f"{path}:1: error: {error}")
