"""Usage: check.py syntax|imports FILE... Fails if this Python cannot run the files."""

import ast
import os
import sys


def try_imports(node: ast.AST, own: "set[str]") -> None:
    """Runs each import of a library, except those that the program guards with try."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            names = [alias.name for alias in child.names]
        elif isinstance(child, ast.ImportFrom):
            names = [child.module or ""] if child.level == 0 else []
        else:
            if not isinstance(child, ast.Try):
                try_imports(child, own)
            continue
        if names and all(name.split(".")[0] not in own for name in names):
            exec(compile(ast.Module([child], []), "import", "exec"), {})


def main(checks: str, paths: "list[str]") -> None:
    own = {name.split(".")[0] for name in os.listdir(os.path.dirname(paths[0]))}
    for path in paths:
        with open(path, "rb") as file:
            code = file.read()
        try:
            compile(code, path, "exec", dont_inherit=True)
        except SyntaxError as error:
            sys.exit(f"{path}:{error.lineno}: error: {error.msg}\n{error.text or ''}")
        except ValueError as error:
            sys.exit(f"{path}:1: error: {error}")
        if checks == "imports":
            try_imports(ast.parse(code), own)


main(sys.argv[1], sys.argv[2:])
