import ast
from importlib.resources import files

import oksa


def public(names):
    return {name for name in names if not name.startswith("_")}


def declared(node):
    return public(
        item.target.id if isinstance(item, ast.AnnAssign) else getattr(item, "name", "_") for item in node.body
    )


def test_the_installed_stub_names_all_that_the_module_has_and_no_more():
    stub = ast.parse(files(oksa).joinpath("_native.pyi").read_text())
    assert files(oksa).joinpath("py.typed").is_file()
    assert declared(stub) == public(vars(oksa._native))
    for node in stub.body:
        if isinstance(node, ast.ClassDef):
            assert declared(node) == public(vars(getattr(oksa._native, node.name))), node.name
