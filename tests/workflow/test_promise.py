"""After any edits and runs, a run that succeeds gives a clean run's bytes, and one that fails leaves results whole.

A seeded random walk over the moves below. For a long one, pass `--walks 4 --rounds 20`.
"""

import copy
import os
import random
import shutil
import signal
import subprocess
import sys
import time

import tiny
import yaml

RUN = [sys.executable, "-m", "wordkin", "run"]
RECORDS = {"logs", "benchmarks", "stamps", "edited"}
PUBLISHED = [
    "report.html",
    "ari_table.tsv",
    "ontology_eval.tsv",
    "entities/reports/clusters.tsv",
    "ontology/concepts.tsv",
    "ontology/relations.tsv",
    "ontology/review.tsv",
    "ontology/wordnet.xml",
]
# Each has values that change the results.
SETTINGS = {
    ("seed",): [0, 1],
    ("entities", "inflation"): [1.5, 6],
    ("entities", "shards"): [1, 2],
    ("ontology", "edge_weights"): ["count", "ones"],
    ("ontology", "link_threshold"): [0.2, 0.99],
    ("ontology", "corrections"): [None, "corrections.csv"],
    ("ontology", "lexicon"): [{"id": "one"}, {"id": "two"}],
    ("ontology", "dictionaries"): [tiny.CONFIG["ontology"]["dictionaries"][:count] for count in (2, 1)],
}
GOLDS = [None, {"path": "gold.xml"}, {"path": "gold.txt", "format": "synsets"}]
WORDS = [word for synset in tiny.SYNSETS for word in synset]


def results(folder):
    top = folder / "results"
    files = (path.relative_to(top) for path in top.rglob("[!.]*") if path.is_file())
    visible = (path for path in files if not any(part.startswith(".") for part in path.parts))
    return {str(path): (top / path).read_bytes() for path in visible if path.parts[0] not in RECORDS}


def differing(first, second, names):
    return sorted(name for name in names if first.get(name) != second.get(name))


class Walk:
    def __init__(self, start, folder, seed):
        self.folder = shutil.copytree(start, folder / "run", ignore=shutil.ignore_patterns(".snakemake"))
        self.chance, self.config, self.history = random.Random(seed), copy.deepcopy(tiny.CONFIG), []
        self.earlier_configs, self.edits = [], set()
        (self.folder / "corrections.csv").write_text(f"action,word,other\ndrop,{WORDS[30]}\n")
        (self.folder / "gold.txt").write_text("".join("\t".join(synset) + "\n" for synset in tiny.SYNSETS[::2]))

    # What a user changes between runs.

    def change_a_setting(self):
        (*section, key), values = self.chance.choice(list(SETTINGS.items()))
        self.earlier_configs.append(copy.deepcopy(self.config))
        settings = self.config[section[0]] if section else self.config
        settings[key] = values[settings.get(key, values[0]) == values[0]]

    def change_it_back(self):
        self.config = self.earlier_configs.pop() if self.earlier_configs else self.config

    def change_the_gold(self):
        self.config["ontology"]["gold"] = self.chance.choice([g for g in GOLDS if g != self.config["ontology"]["gold"]])

    def edit_an_input(self, keep_date=False):
        one, other = self.chance.sample(WORDS, 2)
        lines = dict.fromkeys(("first.tsv", "second.txt", "gold.txt"), f"{one}\t{other}\n")
        lines |= {"corrections.csv": f"drop,{one}\n", "reports/match0.txt": f"We met [{one.title()}](player) here.\n"}
        name, line = self.chance.choice(list(lines.items()))
        date = (self.folder / name).stat().st_mtime_ns
        with (self.folder / name).open("a") as file:
            file.write(line)
        if keep_date:
            os.utime(self.folder / name, ns=(date, date))

    def edit_an_input_but_not_its_date(self):
        self.edit_an_input(keep_date=True)

    def touch_an_input(self):
        (self.folder / self.chance.choice(["first.tsv", "gold.xml", "words.vec", "reports/match0.txt"])).touch()

    def remove_or_add_a_document(self):
        path = self.folder / "reports/match2.txt"
        path.unlink() if path.exists() else path.write_text("It rained all day in [Ely](town) before the match.\n")

    def edit_a_result(self):
        path = self.folder / "results" / self.chance.choice(PUBLISHED)
        if path.exists():
            self.edits.discard(path.read_bytes())
            path.write_bytes(path.read_bytes() + f"mine {len(self.history)}\n".encode())
            self.edits.add(path.read_bytes())

    def remove_a_result(self):
        unedited = sorted(name for name, content in results(self.folder).items() if content not in self.edits)
        (self.folder / "results" / self.chance.choice(unedited)).unlink()

    def delete_snakemakes_records(self):
        shutil.rmtree(self.folder / ".snakemake", ignore_errors=True)

    def dry_run(self):
        before = results(self.folder)
        assert self.run("--dry-run").returncode == 0
        assert results(self.folder) == before

    CHANGES = (
        *(change_a_setting, change_a_setting, change_it_back, change_the_gold, edit_an_input),
        *(edit_an_input_but_not_its_date, touch_an_input, remove_or_add_a_document, edit_a_result, remove_a_result),
        *(delete_snakemakes_records, dry_run),
    )

    # The ways to run.

    def run_all(self):
        done = self.run()
        assert done.returncode == 0, done.stderr
        self.assert_clean()
        kept = {path.read_bytes() for path in self.folder.glob("results/edited/**/*.*")}
        assert self.edits <= kept
        assert "Nothing to be done" in self.run().stderr

    def ask_for_one_target(self):
        target = "results/" + self.chance.choice(PUBLISHED[1:])
        done = self.run(target)
        assert done.returncode == 0, done.stderr
        self.assert_clean(target)

    def fail(self):
        """With `--keep-going`, all that does not need the broken file is made, and must then be taken back."""
        before, config = results(self.folder), copy.deepcopy(self.config)
        (self.folder / "cut.xml").write_bytes((self.folder / "gold.xml").read_bytes()[:600])
        key, entry = self.chance.choice([("previous", "cut.xml"), ("gold", {"path": "cut.xml"})])
        self.config["ontology"][key] = entry
        done = self.run("--keep-going")
        self.config, after = config, results(self.folder)
        assert done.returncode == 1
        assert "cut.xml" in done.stderr.splitlines()[-1]
        assert before.keys() <= after.keys()
        assert differing(before, after, before.keys() & set(PUBLISHED)) == []

    def kill_a_run(self):
        self.edit_an_input()
        before = results(self.folder)
        with self.start() as process:
            for _ in range(self.chance.randrange(1, 25)):
                process.stderr.readline()
            time.sleep(self.chance.random())
            os.killpg(process.pid, self.chance.choice([signal.SIGKILL, signal.SIGINT]))
            process.communicate()
        after, clean = results(self.folder), self.clean_results()
        assert [name for name in before if after.get(name) not in (before[name], clean.get(name, 0))] == []
        assert self.run("--unlock").returncode == 0

    def start_a_second_run(self):
        self.edit_an_input()
        with self.start() as first:
            next((line for line in first.stderr if line.startswith("[")), None)
            self.edit_an_input()
            self.change_a_setting()
            self.run()
            first.communicate()

    RUNS = (run_all, ask_for_one_target, fail, kill_a_run, start_a_second_run)

    def play(self, move):
        self.history.append(move.__name__)
        print(move.__name__, flush=True)
        move(self)

    def start(self, *arguments):
        (self.folder / "wordkin.yaml").write_text(yaml.safe_dump(self.config))
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen([*RUN, *arguments], cwd=self.folder, start_new_session=True, **pipes)

    def run(self, *arguments):
        with self.start(*arguments) as process:
            messages = process.communicate()[1]
        return subprocess.CompletedProcess(arguments, process.returncode, stderr=messages)

    def clean_results(self, *targets):
        clean = self.folder.with_name("clean")
        shutil.rmtree(clean, ignore_errors=True)
        shutil.copytree(self.folder, clean, ignore=shutil.ignore_patterns("results", ".snakemake"))
        subprocess.run([*RUN, *targets], cwd=clean, check=True, capture_output=True)
        return results(clean)

    def assert_clean(self, *targets):
        clean = self.clean_results(*targets)
        assert differing(clean, results(self.folder), clean) == []


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(metafunc.config.getoption("walks")))


def test_a_walk_of_edits_and_runs(tiny_run, tmp_path, seed, request):
    walk, runs = Walk(tiny_run, tmp_path, seed), []
    for _ in range(request.config.getoption("rounds")):
        for change in walk.chance.choices(Walk.CHANGES, k=walk.chance.randint(1, 4)):
            walk.play(change)
        runs = runs or walk.chance.sample(Walk.RUNS, len(Walk.RUNS))  # each in turn
        walk.play(runs.pop())
    walk.play(Walk.run_all)
