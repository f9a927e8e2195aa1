"""The plugin, in a project of its own."""

import subprocess
import sys
import textwrap

import pytest

pytestmark = pytest.mark.process

LEAVES_A_GAME = """
    import time, boggle

    def test_one():
        boggle.Boggle.start(duration=0.5)

    def test_two(capsys):
        time.sleep(1)
        assert capsys.readouterr().out == ""
"""


@pytest.fixture
def run_pytest(tmp_path):
    def run(source, *flags, first="pass"):
        (tmp_path / "test_own.py").write_text(textwrap.dedent(source))
        script = f"{first}; import pytest; pytest.main({['-q', '-Werror', *flags]})"
        command = [sys.executable, "-c", script]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    return run


def test_a_game_that_is_left_reaches_no_later_test(run_pytest):
    assert "2 passed in" in run_pytest(LEAVES_A_GAME, first="import boggle")
    assert "1 failed, 1 passed in" in run_pytest(LEAVES_A_GAME, "-p", "no:boggle")


def test_a_game_lasts_as_long_as_whatever_started_it(run_pytest):
    source = """
        import pytest
        from boggle import Boggle

        games = {"module": Boggle.start()}

        def start(name):
            games[name] = Boggle.start()
            yield
            assert not games[name].is_over

        def running():
            return {name for name, game in games.items() if not game.is_over}

        @pytest.fixture(scope="session")
        def of_session():
            yield from start("session")

        @pytest.fixture(scope="class")
        def of_class(request):
            request.getfixturevalue("of_session")
            yield from start("class")

        @pytest.fixture
        def of_function():
            yield from start("function")

        class TestFirst:
            def test_starts_them(self, of_function, request):
                request.getfixturevalue("of_class")
                games["test"] = Boggle.start()
                assert len(running()) == 5

            def test_in_the_class(self):
                assert running() == {"module", "session", "class"}

        def test_after_the_class():
            assert running() == {"module", "session"}
    """
    assert "3 passed in" in run_pytest(source)


def test_the_subscribers_of_a_finished_test_are_not_called(run_pytest):
    source = """
        import asyncio, boggle

        async def hear(event):
            pass

        def test_leaves_it():
            async def main():
                boggle.Boggle.start().subscribe(hear)
            asyncio.run(main())
            boggle.Boggle.start().subscribe(lambda event: event.guess.word)
    """
    assert "1 passed in" in run_pytest(source)


def test_a_project_that_does_not_use_the_package_never_imports_it(run_pytest):
    source = """
        import sys

        def test_modules():
            assert [name for name in sys.modules if "boggle" in name] == ["pytest_boggle"]
    """
    assert "1 passed in" in run_pytest(source)
