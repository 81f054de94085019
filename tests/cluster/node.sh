#!/bin/bash
# One Slurm node with its files in the current folder, until standard input closes.
# With an argument, it has accounting, and an account of that name.
# Run it as the first process of new namespaces: it then has no network, and takes its daemons with it.
set -euo pipefail

await() {
    timeout 120 sh -c "until $1; do sleep 0.2; done"
}

hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo # getaddrinfo needs a second address

mkdir -p etc state spool
cat >etc/slurm.conf <<END
ClusterName=local
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$PWD/munge.socket
StateSaveLocation=$PWD/state
SlurmdSpoolDir=$PWD/spool
SlurmctldPidFile=$PWD/slurmctld.pid
SlurmdPidFile=$PWD/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0,sched_interval=1
DefMemPerCPU=1000
MinJobAge=3600
MessageTimeout=60
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=32 RealMemory=256000
PartitionName=main Nodes=localhost Default=YES MaxTime=INFINITE State=UP
PartitionName=short Nodes=localhost MaxTime=120 State=UP
END
mount --bind etc /etc/slurm # Snakemake's executor drops SLURM_CONF

mungekey --create --keyfile "$PWD/munge.key"
munged --force --key-file "$PWD/munge.key" --socket "$PWD/munge.socket" --pid-file "$PWD/munged.pid" \
    --log-file "$PWD/munged.log" --seed-file "$PWD/munge.seed"

if (($#)); then
    database=(--no-defaults --datadir="$PWD/database" --innodb-log-file-size=8M --innodb-flush-method=nosync)
    mariadb-install-db "${database[@]}" --skip-test-db &>database.log
    mariadbd "${database[@]}" --user=root --socket="$PWD/database.socket" --skip-grant-tables &>>database.log &
    cat >etc/slurmdbd.conf <<END
DbdHost=localhost
SlurmUser=root
AuthInfo=socket=$PWD/munge.socket
PidFile=$PWD/slurmdbd.pid
LogFile=$PWD/slurmdbd.log
StorageType=accounting_storage/mysql
StorageHost=127.0.0.1
END
    chmod 600 etc/slurmdbd.conf
    cat >>etc/slurm.conf <<END
AccountingStorageType=accounting_storage/slurmdbd
AccountingStoragePass=$PWD/munge.socket
AccountingStorageEnforce=associations
END
    await '[ -S database.socket ]'
    slurmdbd
    await 'sacctmgr list cluster' &>/dev/null
    sacctmgr --immediate --quiet add cluster local
    sacctmgr --immediate --quiet add account "$1"
    sacctmgr --immediate --quiet add user root account="$1"
fi >&2

slurmctld -L "$PWD/slurmctld.log"
slurmd -L "$PWD/slurmd.log"

await '[ "$(sinfo --noheader --partition=main --format=%T)" = idle ]'
echo ready
read -r || true
