"""axe-core, with which the tests check pages. Run as a script, it fetches the package once, with npm."""

from scripts import npm

FOLDER = npm.BUILD / "axe"
SCRIPT = FOLDER / "node_modules" / "axe-core" / "axe.min.js"

if __name__ == "__main__":
    npm.install(FOLDER, "axe-core@4.14.1")
