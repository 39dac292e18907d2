"""Run these against the installed wheel. .ci/run does."""

import concurrent.futures
import multiprocessing
import os
import pickle
import random
import signal
import subprocess
import sys
import time
import unittest
from fractions import Fraction
from pathlib import Path

import countdown_numbers as cn
from countdown_numbers import _child

# It would take minutes.
LONG_SEARCH = "cn.lookup([101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151], 10**15 + 37, fractions=True)"


def is_rewarded_rightly(n: int) -> bool:
    output, worth = [(f"<answer>{n}+7</answer>", 1.0), (f"<answer>{n}*7</answer>", 0.1), ("No idea.", 0.0)][n % 3]
    return cn.reward([n, 7], n + 7, output) == worth


def script(text: str) -> subprocess.Popen[str]:
    """Starts a program that prints its child's process id, and then goes on."""
    opening = "import countdown_numbers as cn; cn.lookup([1], 1); print(cn._child._idle[None][0].process.pid)\n"
    return subprocess.Popen([sys.executable, "-uc", opening + text], stdout=subprocess.PIPE, text=True)


def ends(pid: int) -> bool:
    for _ in range(200):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
        if state[:1] in ("", "Z"):
            return True
        time.sleep(0.05)
    return False


class Functions(unittest.TestCase):
    def test_each(self) -> None:
        self.assertEqual(cn.lookup([25, 50, 75, 100, 3, 6], 952)["expression"], "(100+3)*75*6/50+25")
        self.assertTrue(cn.check([3, 3, 8, 8], 24, "8/(3-8/3)", use_all=True, fractions=True)["exact"])
        self.assertEqual(cn.check([3, 4, 9], 21, ["3+4=7"], review=True)["lost_at"], 1)
        self.assertEqual(len(cn.solutions([2, 2, 4], 8)), 3)
        self.assertEqual(cn.explain([25, 50, 75, 100, 3, 6], 952)["trick"], "shared-division")
        self.assertEqual(cn.moves([3, 8, Fraction(8, 3)], 24, variant="24")[0]["left"], [8, "1/3"])
        self.assertEqual(cn.stats(variant="24")["solvable"], 1362)
        self.assertEqual(cn.stats(size=2, values=range(1, 4), targets=6, by="size")[0]["solvable"], 2)
        self.assertEqual(cn.find(variant="24", unsolvable=True, count=True), {"count": 458})

    def test_the_limits_are_the_command_lines(self) -> None:
        self.assertEqual(len(cn.deal(variant="tinyzero", solvable=True, count=1000, seed=1)), 1000)
        self.assertEqual(cn.lookup(list(range(1, 13)), 9973)["away"], 0)

    def test_bad_input(self) -> None:
        for cause, call in {
            "seven": lambda: cn.lookup([1, "seven"], 8),
            "no parameter": lambda: cn.deal(colour="red"),
            "no answer file": lambda: cn.stats(db="absent.db"),
            "1 targets": lambda: cn.rewards([[1, 2], [3, 4]], [3], ["", ""]),
        }.items():
            with self.assertRaisesRegex(cn.Error, cause):
                call()

    def test_the_command(self) -> None:
        command = Path(sys.executable).with_name("numbers")
        self.assertEqual(subprocess.check_output([command, "-a", "50", "3", "150"]).decode(), "50,3;150 50×3=150\n")

    def test_samples(self) -> None:
        replies = ["<answer>3*4+9</answer>", "<answer>3+4+9</answer>"]
        verdicts = cn.check(iter([3, 4, 9]), 21, replies, extract=True, samples=True)
        self.assertEqual([(verdict["sample"], verdict["exact"]) for verdict in verdicts], [(0, True), (1, False)])
        self.assertRaisesRegex(cn.Error, "samples", cn.check, [3, 4, 9], 21, replies, extract=True)

    def test_rewards_under_other_rules(self) -> None:
        self.assertEqual(cn.reward([100, 4, 7, 2], 407, "100*4+7"), 0.1)
        self.assertEqual(cn.reward([100, 4, 7, 2], 407, "100*4+7", use_all=False), 1.0)
        self.assertEqual(cn.reward([100, 4, 7, 2], 407, "100*4+7", variant="uk"), 1.0)
        self.assertEqual(cn.reward([3, 5, 10], 8, "3-5+10", variant="uk"), 0.1)

    def test_ranges(self) -> None:
        self.assertEqual(cn.lookup(range(1, 5), 24)["tiles"], [1, 2, 3, 4])
        self.assertEqual(cn.reward(range(1, 5), 10, "1+2+3+4"), 1.0)
        self.assertEqual(cn.stats(size=2, values=range(1, 4), targets=range(1, 5000))["games"], 6 * 4999)

    def test_the_docs(self) -> None:
        for page in ("docs/languages.md", "docs/models.md"):
            blocks = (Path(__file__).parents[3] / page).read_text().split("```python\n")[1:]
            self.assertTrue(blocks)
            for block in blocks:
                exec(block.split("```")[0], {})


class Safety(unittest.TestCase):
    def test_odd_outputs(self) -> None:
        chance = random.Random(26)
        odd = ["", "\n\n", "\0", "\ud800", '"}\n{', "\u2028", "**Hm**", "(" * 10**6, "9" * 10**7, "1+" * 10**5]
        odd += ["".join(chr(chance.randrange(0x110000)) for _ in range(500)) for _ in range(50)]
        self.assertEqual(cn.rewards([[3, 4]] * len(odd), [7] * len(odd), odd), [0.0] * len(odd))
        for text in odd:
            self.assertEqual(cn.reward([3, 4], 7, text + "<answer>3+4</answer>"), 1.0)

    def test_a_large_batch(self) -> None:
        sums = range(5000)
        outputs = [f"{'Hm. ' * 500}<answer>{n}+{n % 2 + 1}</answer>" for n in sums]
        self.assertEqual(cn.rewards([[n, 1] for n in sums], [n + 1 for n in sums], outputs), [1.0, 0.1] * 2500)

    def test_threads(self) -> None:
        with concurrent.futures.ThreadPoolExecutor(8) as pool:
            self.assertTrue(all(pool.map(is_rewarded_rightly, range(2, 2000))))

    def test_processes(self) -> None:
        for method in multiprocessing.get_all_start_methods():
            with self.subTest(method), concurrent.futures.ThreadPoolExecutor(2) as threads:
                meanwhile = threads.map(is_rewarded_rightly, range(2, 2000))
                with multiprocessing.get_context(method).Pool(4) as pool:
                    self.assertTrue(all(pool.map(is_rewarded_rightly, range(2, 1000))))
                self.assertTrue(all(meanwhile))

    def test_pickling(self) -> None:
        self.assertEqual(pickle.loads(pickle.dumps(cn.reward))([3, 4], 7, "3+4"), 1.0)
        self.assertIsInstance(pickle.loads(pickle.dumps(cn.Error("why"))), cn.Error)

    def test_dead_children_are_replaced(self) -> None:
        cn.lookup([1], 1)
        for child in _child._running:
            child.process.kill()
        self.assertTrue(all(map(is_rewarded_rightly, range(2, 20))))

    def test_ctrl_c(self) -> None:
        # A shell's background job ignores Ctrl-C, and so would the script if these tests ran as one.
        text = (
            "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
            f"try: print('searching'); {LONG_SEARCH}\n"
            "except KeyboardInterrupt: print(cn.lookup([3, 4], 7)['value'])"
        )
        with script(text) as program:
            assert program.stdout
            child, _ = int(program.stdout.readline()), program.stdout.readline()
            time.sleep(0.2)
            program.send_signal(signal.SIGINT)
            self.assertEqual(program.stdout.read(), "7\n")
            self.assertTrue(ends(child))

    def test_no_child_outlives_its_parent(self) -> None:
        for text in ("", "import os; os._exit(0)", LONG_SEARCH):
            with self.subTest(text), script(text) as program:
                assert program.stdout
                child = int(program.stdout.readline())
                if text == LONG_SEARCH:
                    time.sleep(0.2)
                    os.kill(program.pid, signal.SIGKILL)
                self.assertTrue(ends(child))
