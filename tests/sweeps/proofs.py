"""`make proofs`: how the step checker does on each batch of right answers, and on their slips."""

from collections import Counter

import click

from grader.proofs.steps import DEFINITION, SUPPOSITION
from tests.support.proofs import batches, checked


def count(examples, show):
    counts = Counter(answers=len(examples))
    for example in examples:
        steps = checked(example.part, example.answer).steps
        counts.update(step.verdict for step in steps)
        counts["steps"] += len(steps)
        counts["unchecked"] += sum(step.note in (DEFINITION, SUPPOSITION) for step in steps)
        is_caught = example.is_caught()
        counts["caught"] += is_caught
        if show and not is_caught:
            print(f"  missed in {example.part}: {example.right} → {example.wrong}")
        for step in steps:
            if step.verdict == "false":
                print(f"  called false in {example.part}: {step.left} = {step.right}")
    return counts


def report(name, counts):
    read = counts["steps"] - counts["unread"]
    print(
        f"{name}: {counts['answers']} answers, {counts['steps']} steps, {counts['false']} false; "
        f"{read} read ({read / counts['steps']:.0%}), of which {counts['unchecked']} are "
        f"definitions or suppositions; {counts['caught']} slips caught "
        f"({counts['caught'] / counts['answers']:.0%})"
    )


@click.command()
@click.option("--show", is_flag=True, help="List the slips that are missed.")
def main(show):
    for folder in ("tuning", "held_out"):
        total = Counter()
        for name, examples in batches(folder).items():
            counts = count(examples, show)
            report(f"  {name}", counts)
            total += counts
        if total:
            report(folder, total)


if __name__ == "__main__":
    main()
