"""The page's TypeScript modules, for a test that calls one directly."""

import json

from sitegen.runtime import node


def bundled(module):
    """A script that puts the exports of web/`module` in a variable called `exported`."""
    esbuild = node.packages() / "esbuild"
    script = """
    const [esbuild, source] = process.argv.slice(1);
    const options = { entryPoints: [source], bundle: true, write: false, globalName: "exported" };
    process.stdout.write(require(esbuild).buildSync(options).outputFiles[0].text);
    """
    return node.run("node", "--eval", script, esbuild, node.WEB / module, cwd=node.packages())


def evaluated(module, expression):
    """The value of an expression that uses `exported`, under Node, where there is no DOM."""
    script = f"{bundled(module)}\nconsole.log(JSON.stringify({expression}))"
    return json.loads(node.run("node", "--eval", script, cwd=node.packages()))
