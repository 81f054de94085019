# Staleness: every reason to redo a step becomes a change to one of its inputs.

from wordkin.running.stamps import fingerprint, refresh_stamp


def add_stamps():
    """Give each step that runs a script one more input, a stamp of its code, its params and its other inputs."""
    for name, proxy in rules._rules.items():  # in a module, these leave out the importer's
        if (step := proxy.rule).is_script:
            OWN_NAMES[step.name] = name
            step.set_input(stamp=stamp_function(step, list(step.input)))


def stamp_function(step, inputs):
    script = (HOME / "workflow/rules" / step.script).resolve()

    def stamp(wildcards):
        def value(item):
            return item(wildcards) if callable(item) else item

        path = Path(RESULTS, "stamps", OWN_NAMES[step.name], *wildcards, "stamp.json")
        files = [in_results(str(file)) for file in flatten([value(item) for item in inputs])]
        refresh_stamp(
            path,
            script,
            settings={name: value(item) for name, item in step.params.items()},
            inputs={file: None if file.startswith(RESULTS) else fingerprint(Path(file)) for file in files},
        )
        return str(path)

    return stamp
