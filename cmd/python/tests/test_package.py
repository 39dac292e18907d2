"""Run these against the installed wheel. .ci/run does."""

import concurrent.futures
import importlib.metadata
import json
import multiprocessing
import os
import pickle
import random
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import countdown_numbers as cn
from countdown_numbers import _child, _values

# It would take minutes.
LONG_SEARCH = "cn.lookup([101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151], 10**15 + 37, fractions=True)"

# The second is the way of Windows, which works on any system.
EXCHANGES = "exchange", "exchange_in_thread"


def setUpModule() -> None:
    """Gives the tests an answer file of their own, so that they neither read nor build the user's."""
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    os.environ["NUMBERS_DB"] = str(Path(folder.name, "answers.db"))
    subprocess.run([_child.BINARY, "ingest"], check=True, capture_output=True)


def is_rewarded_rightly(n: int) -> bool:
    output, worth = [(f"<answer>{n}+7</answer>", 1.0), (f"<answer>{n}*7</answer>", 0.1), ("No idea.", 0.0)][n % 3]
    return cn.reward([n, 7], n + 7, output) == worth


def script(text: str) -> subprocess.Popen[str]:
    """Starts a program that prints its child's process id, and then goes on."""
    opening = "import countdown_numbers as cn; cn.lookup([1], 1); print(cn._child._idle[0].process.pid)\n"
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
            "no option": lambda: cn.deal(colour="red"),
            "no answer file": lambda: cn.stats(db="absent.db"),
            "too long to hold: give a limit .* numbers find": cn.find,
            "give a limit of at most": lambda: cn.find(limit=10**9),
            "give a count": lambda: cn.deal(variant="tinyzero", count=10**8),
            "outputs must be a list": lambda: cn.rewards([[1, 2]], [3], "3"),
            "targets must be a list": lambda: cn.rewards([[1, 2]], 3, [""]),
            "not bytes": lambda: cn.reward(b"12", 3, ""),
            "string or a chat": lambda: cn.reward([1, 2], 3, {"text": "1+2"}),
            "format_score": lambda: cn.reward([1, 2], 3, "", format_score=None),
            "not int": lambda: cn.check([1, 2], 3, [1, 2]),
            "time limit": lambda: cn.check(range(101, 111), 10**15 + 37, "impossible", timeout="1ns"),
            "no tiles, nums": lambda: cn.deal(exclude=[{"target": 3}]),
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
        self.assertEqual(cn.reward([100, 4, 7, 2], 407, "#### 100*4+7"), 0.1)
        self.assertEqual(cn.reward([100, 4, 7, 2], 407, "#### 100*4+7", variant=None), 0.1)
        self.assertEqual(cn.reward([100, 4, 7, 2], 407, "#### 100*4+7", use_all=False), 1.0)
        self.assertEqual(cn.reward([100, 4, 7, 2], 407, "#### 100*4+7", variant="uk"), 1.0)
        self.assertEqual(cn.reward([3, 5, 10], 8, "#### 3-5+10", variant="uk"), 0.1)

    def test_what_is_rewarded(self) -> None:
        asked = {"role": "user", "content": "As in <answer>3+4</answer>"}
        for output, worth in [
            ("<answer>3+4", 1.0),
            ("<answer>3(4)</answer>", 0.5),
            ("<answer>no solution</answer>", 0.5),
            ("3+4", 0.0),
            ("<answer></answer>", 0.0),
            ("<think><answer>3+4</answer> or", 0.0),
            (None, 0.0),
            (float("nan"), 0.0),
            ([asked], 0.0),
            ([asked, {"role": "assistant", "content": [{"type": "text", "text": "#### 4+3"}]}], 1.0),
        ]:
            self.assertEqual(cn.reward([3, 4], 7, output, format_score=0.5), worth, output)
        self.assertEqual(cn.reward([3, 4], 8, "<answer>no solution</answer>"), 1.0)
        self.assertEqual(cn.reward([3, 4], 7, "I say 3+4", answer_pattern="say (.*)"), 1.0)

    def test_columns(self) -> None:
        def foreign(method: str, value: object) -> object:
            return type("Foreign", (), {method: lambda _: value})()

        tiles = foreign("tolist", [foreign("tolist", [3, 4])] * 2)
        targets = foreign("to_pylist", [7.0, 7.0])
        outputs = [foreign("as_py", "#### 3+4"), type("NAType", (), {})()]
        self.assertEqual(cn.rewards(tiles, targets, outputs), [1.0, 0.0])

    def test_games_to_exclude(self) -> None:
        games = [[3, 4, 9], {"tiles": [1, 2], "target": 3}, {"nums": range(5, 7)}]
        self.assertEqual(_values.tile_sets(games), "3,4,9;1,2;5,6")

    def test_the_file_is_the_one_that_is_there_now(self) -> None:
        def ingest(size: int) -> None:
            flags = ["--size", str(size), "--values", "1-3", "--targets", "1-5", "--db", "r.db"]
            subprocess.run([_child.BINARY, "ingest", *flags], check=True, capture_output=True)

        self.addCleanup(os.chdir, Path.cwd())
        with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
            for folder in (first, second):
                os.chdir(folder)
                self.assertRaisesRegex(cn.Error, "no answer file", cn.stats, db="r.db")
                for size, selections in ((2, 6), (3, 10)):
                    ingest(size)
                    self.assertEqual(cn.stats(db="r.db")["games"], 5 * selections)

    def test_ranges(self) -> None:
        self.assertEqual(cn.lookup(range(1, 5), 24)["tiles"], [1, 2, 3, 4])
        self.assertEqual(cn.reward(range(1, 5), 10, "#### 1+2+3+4"), 1.0)
        self.assertEqual(cn.stats(size=2, values=range(1, 4), targets=range(1, 5000))["games"], 6 * 4999)


class Docs(unittest.TestCase):
    def run_page(self, page: str, having: str = "") -> SimpleNamespace:
        """Runs the examples that have some text in them, and returns what they define."""
        blocks = (Path(__file__).parents[3] / "docs" / page).read_text().split("```python\n")[1:]
        examples = [example for block in blocks if having in (example := block.split("```")[0])]
        self.assertTrue(examples)
        for example in examples:
            exec(example, names := {})
        return SimpleNamespace(**names)

    def setUp(self) -> None:
        """Deals the manual's data set, with the manual's command, in a folder of its own."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, Path.cwd())
        os.chdir(folder.name)
        Path("benchmark.jsonl").write_text('{"nums": [3, 4, 9], "target": 21}\n')
        page = (Path(__file__).parents[3] / "docs/models.md").read_text()
        self.deal = page.split("```sh\n")[1].split("```")[0].replace("10000", "6")
        self.tasks = self.dealt(self.deal)

    def dealt(self, command: str) -> list[dict[str, object]]:
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        subprocess.run(command, shell=True, check=True, env=os.environ | {"PATH": path})
        return self.rows("tasks.jsonl")

    def rows(self, name: str) -> list[dict[str, object]]:
        return [json.loads(line) for line in Path(name).read_text().splitlines()]

    def test_every_example(self) -> None:
        self.run_page("languages.md")
        self.run_page("models.md")

    def test_unsolvable_tasks_have_no_expression(self) -> None:
        tasks = self.dealt(self.deal.replace("deal", "deal --unsolvable"))
        self.assertEqual([task["expression"] for task in tasks], [None] * 6)
        self.assertEqual({cn.reward(task["nums"], task["target"], "#### No solution") for task in tasks}, {1.0})
        self.assertEqual({cn.reward(task["nums"], task["target"], task["prompt"]) for task in tasks}, {0.0})

    def test_as_trl_calls(self) -> None:
        reward = self.run_page("models.md", "def countdown_reward").countdown_reward
        columns = {name: [task[name] for task in self.tasks] for name in self.tasks[0]}
        others = {"prompts": columns.pop("prompt"), "completion_ids": [[]] * 6, "trainer_state": None}
        texts = [f"<answer>{expression}</answer>" for expression in columns["expression"][:5]] + ["#### 0*0"]
        for completions in (texts, [[{"role": "assistant", "content": text}] for text in texts]):
            self.assertEqual(reward(completions=completions, **columns, **others), [1.0] * 5 + [0.1])

    def test_as_verl_calls(self) -> None:
        self.run_page("models.md", "verl.json")
        score = self.run_page("models.md", "def compute_score").compute_score
        for task, row in zip(self.tasks, self.rows("verl.json"), strict=True):
            source, truth, right = row["data_source"], row["reward_model"]["ground_truth"], f"#### {task['expression']}"
            self.assertEqual(row["prompt"], [{"role": "user", "content": task["prompt"]}])
            self.assertEqual(score(source, right, truth, None), {"score": 1.0, "acc": 1.0})
            named = {"data_source": source, "ground_truth": truth, "extra_info": {}, "reward_router_address": ""}
            self.assertEqual(score(solution_str="#### 0*0", **named), {"score": 0.1, "acc": 0.0})

    def test_as_openrlhf_calls(self) -> None:
        self.run_page("models.md", "openrlhf.jsonl")
        reward = self.run_page("models.md", "def reward_func").reward_func
        for task, row in zip(self.tasks, self.rows("openrlhf.jsonl"), strict=True):
            right = f"<answer>{task['expression']}</answer>"
            prompt = f"{row['prompt']} For example, {right}.\n"
            for seen in (prompt, prompt[30:], "\ufffd" + prompt[30:]):  # it may be cut, even inside a character
                for reply, worth, score in ((right + "<|im_end|>", 1.0, 1.0), ("#### 0*0", 0.1, 0.0), ("Hm", 0.0, 0.0)):
                    got = reward([seen + reply], [prompt], [row["label"]])
                    self.assertEqual(got, {"rewards": worth, "scores": score})


class Additions(unittest.TestCase):
    def test_map_and_hint(self) -> None:
        self.assertEqual([row["away"] for row in cn.map([1, 2, 3], targets=range(9, 11))], [0, 1])
        self.assertEqual(cn.hint([24, 1, 7, 6, 3], 250)["step"], "24+1=25")

    def test_version(self) -> None:
        self.assertEqual(cn.__version__, importlib.metadata.version("countdown-numbers"))

    def test_an_unknown_option(self) -> None:
        with self.assertRaisesRegex(cn.Error, "^this function has no option 'use_al'$"):
            cn.lookup([1, 2], 3, use_al=True)

    def test_an_answer_in_passing(self) -> None:
        replies = [" Maybe the answer is 3*4+9. Wait, let me check", "So the answer is 3*4+9."]
        self.assertEqual(cn.rewards([[3, 4, 9]] * 2, [21] * 2, replies), [0.0, 1.0])

    def test_a_claim_that_cannot_be_settled(self) -> None:
        slow, refused = [101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151], [10**15] * 20
        replies = ["<answer>impossible</answer>", "<answer>impossible</answer>", "<answer>3+4</answer>"]
        got = cn.rewards([slow, refused, [3, 4]], [10**15 + 37, 10**15 + 37, 7], replies, timeout="50ms")
        self.assertEqual(got, [0.1, 0.1, 1.0])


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

    def test_idle_children_do_not_pile_up(self) -> None:
        with concurrent.futures.ThreadPoolExecutor(32) as pool:
            self.assertEqual(set(pool.map(lambda _: cn.stats(variant="24")["solvable"], range(32))), {1362})
        self.assertLessEqual(len(_child._running), 4)

    def test_processes(self) -> None:
        for method in multiprocessing.get_all_start_methods():
            with self.subTest(method), concurrent.futures.ThreadPoolExecutor(2) as threads:
                meanwhile = threads.map(is_rewarded_rightly, range(2, 2000))
                with multiprocessing.get_context(method).Pool(4) as pool:
                    self.assertTrue(all(pool.map(is_rewarded_rightly, range(2, 1000))))
                self.assertTrue(all(meanwhile))

    def test_pickling(self) -> None:
        self.assertEqual(pickle.loads(pickle.dumps(cn.reward))([3, 4], 7, "#### 3+4"), 1.0)
        self.assertIsInstance(pickle.loads(pickle.dumps(cn.Error("why"))), cn.Error)

    def test_dead_children_are_replaced(self) -> None:
        for way in EXCHANGES:
            with self.subTest(way), mock.patch.object(_child, "_exchange", getattr(_child.Child, way)):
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
        for way in EXCHANGES:
            with self.subTest(way), script(f"cn._child._exchange = cn._child.Child.{way}\n{text}") as program:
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
