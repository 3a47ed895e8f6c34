"""What the kernel says of a figure, and of a package that the page lacks."""

from playwright.sync_api import expect

from tests.support import Cell


def test_a_figure_is_described_by_its_overall_title_first(sandbox):
    cell = Cell(sandbox, "one")
    cell.run("import matplotlib.pyplot as plt\nplt.title('part'); plt.xlabel('x'); plt.suptitle('whole');")
    expect(cell.output.locator("img")).to_have_attribute("alt", "Figure: whole, part, x")


def test_advice_names_the_packages_of_the_manifest(sandbox):
    assert "It has NumPy, matplotlib, the course" in Cell(sandbox, "one").run("import polars", ends="error")
