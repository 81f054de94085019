import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from install.checks import require, run

NAMESPACES = ["--net", "--uts", "--mount"]
UNSHARE = ["unshare", *NAMESPACES, "--pid", "--mount-proc", "--kill-child"]


class Slurm:
    """Runs commands where the node's daemons are."""

    def __init__(self, pid):
        self._enter = ["nsenter", f"--target={pid}", *NAMESPACES, f"--pid=/proc/{pid}/ns/pid_for_children"]

    def command(self, folder, *arguments):
        return [*self._enter, "env", f"--chdir={folder}", *arguments]

    def run(self, folder, *arguments):
        return run(folder, *self.command(folder, *arguments))

    def jobs(self):
        """Every job so far, oldest first."""
        fields = {"id": "%i", "step": "%k", "state": "%T", "cpus": "%C", "memory": "%m", "time": "%l"}
        listed = self.run("/", "squeue", "--noheader", "--states=all", "--sort=i", "-o", "|".join(fields.values()))
        return [dict(zip(fields, line.split("|"), strict=True)) for line in listed.stdout.splitlines()]


@pytest.fixture(scope="session")
def namespaces():
    if not shutil.which("unshare") or subprocess.run([*UNSHARE, "true"]).returncode:
        pytest.skip("needs Linux, and the privilege to make namespaces")


@pytest.fixture
def slurm(namespaces, request):
    """A node of the test's own. It has accounting if the fixture's parameter names an account."""
    account = [request.param] if hasattr(request, "param") else []
    for program in ["slurmctld", "slurmd", "sbatch", "munged", "ip", *(["slurmdbd", "mariadbd"] if account else [])]:
        require(shutil.which(program), f"needs {program}: .ci/run lists Debian's packages")
    command = [*UNSHARE, "bash", Path(__file__).with_name("node.sh"), *account]
    with (
        tempfile.TemporaryDirectory() as folder,  # pytest's paths are too long for sockets
        subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node,
    ):
        assert node.stdout.readline() == "ready\n", [log.read_text() for log in Path(folder).glob("*.log")]
        yield Slurm(node.pid)
