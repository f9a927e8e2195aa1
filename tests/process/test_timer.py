"""The timer against the interpreter's hazards, each in a process of its own."""

import os
import subprocess
import sys
import textwrap

import pytest

pytestmark = pytest.mark.process

unix_only = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and signals")
MESSAGE = "GAME OVER; you had 0 correct guesses"


def test_exit_with_a_timer_pending(run_python):
    assert run_python("game = Boggle.start()") == ""


@pytest.mark.parametrize("delay", range(0, 4000, 250))
def test_exit_as_timers_fire(run_python, delay):
    printed = run_python(f"""
        for step in range(200):
            Boggle.start(duration=0.0001 * (step + 1))
        time.sleep({delay} / 1e6)
    """)
    assert set(printed.splitlines()) <= {MESSAGE}


def test_exit_waits_for_a_slow_callback(run_python):
    script = """
        entered = threading.Event()
        def slow(game):
            entered.set()
            time.sleep(0.5)
            print("finished", Boggle.start().wait())
        Boggle.start(duration=0.01, on_game_over=slow)
        entered.wait()
    """
    assert run_python(script) == "finished False\n"


@unix_only
def test_ctrl_c_while_exit_waits(run_python):
    script = """
        import atexit, signal
        entered, exiting = threading.Event(), threading.Event()
        def stuck(game):
            entered.set()
            exiting.wait()
            time.sleep(0.3)
            os.kill(os.getpid(), signal.SIGINT)
            time.sleep(1000)
        Boggle.start(duration=0.01, on_game_over=stuck)
        entered.wait()
        atexit.register(exiting.set)
        print("kept")
    """
    assert run_python(script, status=130) == "kept\n"


def test_exit_while_daemon_threads_are_in_rust(run_python):
    script = """
        game, solver = Boggle.start(), Solver()
        def forever(work):
            while True:
                work()
        for work in [game.wait, lambda: game.word_guess("are"),
                     lambda: solver.score_boards(["perslatgsineters"] * 50_000)]:
            threading.Thread(target=forever, args=[work], daemon=True).start()
        time.sleep(0.2)
    """
    assert run_python(script) == ""


@pytest.mark.parametrize("error", ["ValueError('boom')", "SystemExit(3)"])
def test_a_callback_that_raises_while_nobody_waits(run_python, error):
    script = f"""
        def fail(game):
            raise {error}
        Boggle.start(duration=0.01, on_game_over=fail)
        Boggle.start(duration=0.2).wait()
    """
    assert run_python(script, stderr=error.split("(")[0]) == f"{MESSAGE}\n"


def test_a_callback_that_calls_the_game(run_python):
    script = """
        def review(game):
            game.stop(), game.cancel(), game.pause(), game.resume()
            print(game.wait(), game.word_guess("are").verdict, game.result().scores)
            Boggle.start(duration=0.01).wait()
        Boggle.start(duration=0.01, on_game_over=review).wait()
    """
    assert run_python(script) == f"True too_late {{'you': 0}}\n{MESSAGE}\n"


def test_a_callback_runs_in_the_starting_context(run_python):
    script = """
        import contextvars
        where = contextvars.ContextVar("where")
        where.set("start")
        game = Boggle.start(duration=0.05, on_game_over=lambda game: print(where.get()))
        where.set("later")
        game.wait()
    """
    assert run_python(script) == "start\n"


@unix_only
def test_fork(run_python):
    script = """
        inherited = Boggle.start(duration=1, on_game_over=lambda game: print("parent's"))
        if os.fork() == 0:
            Boggle.start(duration=0.01).wait()
            sys.exit(0 if inherited.wait() else 1)
        assert os.wait()[1] == 0
        inherited.wait()
    """
    assert sorted(run_python(script).splitlines()) == [MESSAGE, "parent's"]


@unix_only
def test_ctrl_c_in_wait(run_python):
    script = """
        import signal
        game = Boggle.start()
        threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT]).start()
        try:
            game.wait()
        except KeyboardInterrupt:
            print("interrupted", game.is_over)
    """
    assert run_python(script) == "interrupted False\n"


def test_guesses_from_several_threads(run_python):
    script = """
        from concurrent.futures import ThreadPoolExecutor
        game = Boggle.start_with_grid("perslatgsineters", duration=None)
        words = game.solution().words
        with ThreadPoolExecutor(8) as pool:
            counts = pool.map(lambda _: sum(bool(game.word_guess(w)) for w in words), range(8))
            print(sum(counts) == game.correct_guesses() == len(words) > 1000)
    """
    assert run_python(script) == "True\n"


def test_a_dropped_game_still_announces(run_python):
    script = """
        import gc
        over = threading.Event()
        Boggle.start(duration=0.1, on_game_over=lambda game: over.set())
        gc.collect()
        print(over.wait(60))
    """
    assert run_python(script) == "True\n"


def test_no_standard_output(run_python):
    assert run_python("sys.stdout = None; assert Boggle.start(duration=0.01).wait()") == ""


def test_ten_thousand_games_share_a_few_threads(run_python):
    script = """
        ended, threads = [], set()
        def note(game):
            ended.append(game)
            if sys.platform == "linux" and len(ended) % 100 == 0:
                threads.add(len(os.listdir("/proc/self/task")))
        games = [Boggle.start(duration=1, on_game_over=note) for _ in range(10_000)]
        assert all(game.wait() for game in games)
        print(len(ended), len(set(ended)), max(threads, default=0) < 20)
    """
    assert run_python(script) == "10000 10000 True\n"


def test_a_stuck_callback_does_not_hold_up_others(run_python):
    script = """
        released = threading.Event()
        stuck = Boggle.start(duration=0.01, on_game_over=lambda game: released.wait())
        Boggle.start(duration=0.02, on_game_over=lambda game: released.set())
        print(stuck.wait(60))
    """
    assert run_python(script) == "True\n"


def test_slow_callbacks_run_side_by_side(run_python):
    script = """
        together = threading.Barrier(100, timeout=60)
        meet = lambda game: together.wait()
        games = [Boggle.start(duration=0.2, on_game_over=meet) for _ in range(100)]
        print(all(game.wait() for game in games), together.broken)
    """
    assert run_python(script) == "True False\n"


@pytest.mark.parametrize("is_imported_first", [False, True])
def test_a_subinterpreter_comes_and_goes(is_imported_first):
    pytest.importorskip("_testcapi")
    script = f"""
        import _testcapi
        if {is_imported_first}:
            import boggle
        inside = "import boggle; boggle.Boggle.start(); assert boggle.solve('ca/tx')"
        assert _testcapi.run_in_subinterp(inside) == 0
        import boggle
        game = boggle.Boggle.start(duration=0.01)
        print(game.wait(60), game.word_guess("are").verdict is boggle.Verdict.TOO_LATE)
    """
    printed = subprocess.check_output([sys.executable, "-c", textwrap.dedent(script)], text=True)
    assert printed == f"{MESSAGE}\nTrue True\n"
