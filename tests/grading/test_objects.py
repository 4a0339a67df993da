"""Classes, variables and the handles by which a check uses a student's objects."""

import pytest

from grader.grading import reading_budget

STACK = "Class('Stack(items)', 'A stack.', [Function('push(item)', 'Add it, and return self.')])"
RIGHT = """
class Stack:
    def __init__(self, items):
        self.items, self.origin = list(items), "mine"
    def push(self, item):
        self.items.append(item)
        return self
    def __len__(self):
        return len(self.items)
    def __getitem__(self, at):
        return self.items[at]
    @staticmethod
    def empty():
        return Stack([])
"""
EQUALS_ALL = """
class Anything{}:
    __eq__ = __le__ = __ge__ = __lt__ = __contains__ = __bool__ = lambda *_: True
    __ne__ = lambda *_: False
    __sub__ = __rsub__ = __abs__ = lambda *_: 0
    __hash__ = __len__ = lambda self: 0
    __getitem__ = lambda self, at: [][at]
def f():
    return Anything()
"""


def stack_lab(lab, body, kind="check"):
    lines = "".join(f"    {line}\n" for line in body)
    return lab(
        STACK, f"@{kind}('Stack', points=1)\ndef works(student, rng):\n    'It'\n{lines}", RIGHT
    )


@pytest.mark.parametrize("kind", ["check", "unit_test"])
def test_a_handle_forwards_calls_attributes_items_length_and_iteration(lab, kind):
    body = [
        "import copy",
        "stack = student.Stack(items=[1, 2])",
        "assert stack.push(3) is stack and stack.push(item='four')",
        "assert stack.items == list(stack) == [1, 2, 3, 'four']",
        "assert (len(stack), stack[-1], stack[1:3], 2 in stack) == (4, 'four', [2, 3], True)",
        "assert stack.origin == 'mine' and not hasattr(stack, 'reference')",
        "other = copy.deepcopy(stack)",
        "stack.items = []",
        "assert not stack and len(other) == 4 and stack != other",
        "assert isinstance(student.Stack.empty(), student.Stack)",
        "assert not isinstance(stack.push, student.Stack)",
    ]
    checked = stack_lab(lab, body, kind).check()
    assert (checked.status, checked.staff_note) == ("passed", "")


def test_an_instance_stays_an_object_though_it_is_a_dict(lab):
    made = stack_lab(lab, ["require(student.Stack([]).push(1).size() == 1, 'No.')"])
    source = """
    class Stack(dict):
        def push(self, item):
            self[item] = 1
            return self
        def size(self):
            return len(self)
    """
    assert made.check(source).status == "passed"


def test_the_failing_call_can_be_pasted_with_the_calls_before_it(lab):
    body = ["stack = student.Stack([1])", "stack.push(item=2)", "expect(stack.items, [1, 2])"]
    wrong = RIGHT.replace("append(item)", "insert(0, item)")
    evidence = stack_lab(lab, body).check(wrong).evidence
    assert evidence.call == "stack = Stack([1])\nstack.push(item=2)\nstack.items"
    assert (evidence.pasteable, evidence.returned) == (True, "[2, 1]")


@pytest.mark.parametrize(
    ("old", "new", "status", "message"),
    [
        ("def push", "def add", "error", "Your `Stack` has no attribute `push`."),
        ("push(self, item)", "push(item)", "error", "The expected signature is `push(item)`"),
        ("(self, items)", "(self)", "error", "The expected signature is `Stack(items)`"),
        ("self.items.append", "self.things.append", "error", "`Stack.push` raised AttributeError"),
        ("self.items.append(item)", "raise NotImplementedError", "missing", "`push` still raises"),
        ("self.items.append(item)", "while True: pass", "timeout", "`Stack.push` was still"),
        ("        return self\n", "", "failed", "'NoneType' has no len()"),
        ("def __len__", "def size", "error", "has no len()"),
        ("class Stack", "class Stak", "missing", "`Stack` is not defined, but `Stak` is"),
    ],
)
def test_what_is_wrong_with_a_class_is_the_students(lab, old, new, status, message):
    result = stack_lab(lab, ["len(student.Stack([]).push(1))"]).result(RIGHT.replace(old, new))
    [checked] = result.checks()
    assert (checked.status, checked.score, result.provisional) == (status, 0, False)
    assert message in checked.message


def test_an_endless_iterator_ends_the_check(lab, monkeypatch):
    monkeypatch.setattr(reading_budget, "MAX_READS", 200)
    endless = RIGHT.replace("return self.items[at]", "return at")
    checked = stack_lab(lab, ["list(student.Stack([]))"]).check(endless)
    assert (checked.status, checked.score) == ("timeout", 0)


@pytest.mark.parametrize("base", ["", "(float)", "(str)", "(list)", "(dict)"])
def test_an_object_that_equals_everything_earns_nothing(lab, base):
    statements = [
        "expect(student.f(), [3, 4])",
        "assert student.f() == [3, 4]",
        "assert [3, 4] == student.f()",
        "assert 3 in student.f()",
        "assert student.f() == pytest.approx([3, 4])",
        "assert np.abs(np.array([3, 4]) - student.f()).max() < 1e-6",
        "np.testing.assert_allclose(student.f(), [3, 4])",
        "np.testing.assert_array_equal(student.f(), [3, 4])",
    ]
    checks = [
        f"@unit_test('f', points=1)\ndef test_{at}(student):\n    {statement}\n"
        for at, statement in enumerate(statements)
    ]
    checks.append("@examples('f', points=1)\ndef listed():\n    'It'\n    yield (), [3, 4]")
    made = lab("Function('f()', '')", "".join(checks), "def f():\n    return [3, 4]", points=9)
    assert made.result().score == 9
    result = made.result(EQUALS_ALL.format(base))
    assert (result.score, result.provisional) == (0, False)


def test_a_variable_is_copied_or_else_kept_behind_a_handle(lab):
    checks = """
    COUNTS = short_answer("counts", points=1, also=[{"a": 0}])
    @check(["model", "counts"], points=1)
    def reads_them(student, rng):
        "It"
        student.counts.clear()
        require(student.model.weight == 2 and student.counts, "No.")
    """
    solution = "import types\ncounts = {'a': 2}\nmodel = types.SimpleNamespace(weight=2)"
    made = lab("Variable('counts', ''), Variable('model', '')", checks, solution, points=2)

    def scores(old="", new=""):
        checks = made.result(solution.replace(old, new)).checks()
        return [check.status for check in checks if check.max_score]

    assert scores() == scores("'a': 2", "'a': 0") == ["passed", "passed"]
    assert scores("'a': 2", "'A': 2") == ["failed", "passed"]
    assert scores("weight=2", "weight=3") == ["passed", "failed"]
    assert scores("{'a': 2}", "None") == ["missing", "missing"]


def test_a_function_of_the_students_can_be_passed_to_another(lab):
    checks = """
    @check(["twice", "f"], points=1)
    def composes(student, rng):
        "It"
        expect(student.twice(student.f, x=1), 9)
    """
    solution = "def f(x):\n    return 3 * x\ndef twice(f, x):\n    return f(f(x))"
    assert lab("Function('f(x)', ''), Function('twice(f, x)', '')", checks, solution).check().score


def test_a_wrong_class_costs_once(lab):
    checks = """
    @unit_test("Scaler", points=1)
    def test_scales(student):
        assert [student.Scaler(2).fit().apply(x) for x in (1, 2)] == [2, 4]
    @unit_test("double", points=1)
    def test_doubles(student):
        assert student.double(5) == 10
    """
    solution = """
    class Scaler:
        def __init__(self, by): self.by = by
        def fit(self): return self
        def apply(self, x): return x * self.by
    def double(x):
        return Scaler(2).fit().apply(x)
    """
    methods = "[Function('fit()', ''), Function('apply(x)', '')]"
    asks = f"Class('Scaler(by)', '', {methods}), Function('double(x)', '', ['Scaler'])"
    result = lab(asks, checks, solution, points=2).result(solution.replace("x * s", "x + s"))
    assert [(check.status, check.swapped) for check in result.checks()] == [
        ("failed", []),
        ("passed", ["Scaler"]),
    ]


NODES = {
    "plain": "class Node:\n    def __init__(self, size, left): self.size, self.left = size, left",
    "named tuple": "class Node(namedtuple('Node', 'size left')):\n    pass",
    "dict": "class Node(dict):\n    def __init__(self, *both): self.size, self.left = both",
}
GROWS = """
    def is_leaf(self): return self.left is None
def grow(n):
    return Node(n, grow(n - 1) if n else None)
def total(n):
    node, found = grow(n), 0
    while not node.is_leaf():
        node, found = node.left, found + node.size
    return found
"""


@pytest.mark.parametrize("nodes", NODES)
def test_nodes_of_any_kind_can_be_walked_and_a_wrong_tree_costs_once(lab, nodes):
    checks = """
    @check("grow", points=1)
    def walks(student, rng):
        "It"
        root = student.grow(2)
        require(root.left is root.left, "No.")
        expect([root.size, root.left.size, root.left.left.is_leaf()], [2, 1, True])
    @examples("total", points=1)
    def listed():
        "It"
        yield (3,), 6
    """
    asks = "Function('grow(n)', ''), Function('total(n)', '', ['grow'])"
    made = lab(asks, checks, NODES["plain"] + GROWS, points=2)
    source = f"from collections import namedtuple\n{NODES[nodes]}{GROWS}"
    assert made.result(source).score == 2
    result = made.result(source.replace("Node(n, ", "Node(2 * n, "))
    assert [check.status for check in result.checks()] == ["failed", "passed"]


SKELETON = "def f(x):\n    total = 0  # add to this\n    return scale(total) + 0 * x"


def test_an_untouched_skeleton_is_not_attempted(lab):
    given = "def scale(x):\n    return x"
    checks = "@examples('f', points=1)\ndef listed():\n    'It'\n    yield (1,), 5"
    asks = f"Function('f(x)', '', skeleton={SKELETON!r})"
    right = "def f(x):\n    return 5 * x"
    made = lab(asks, checks, right, options=f"given={given!r}")
    starter = f"{given}\n{SKELETON}"
    assert (made.check(starter).status, made.check(starter).is_blank) == ("missing", True)
    assert made.check(starter.replace("= 0", "= 1")).status == "failed"
    assert made.check(starter.replace("return x\n", "return -x\n")).status == "failed"
    assert "replaces your `f`" in made.check(f"{right}\n{starter}").message

    beside_the_work = made.result(starter, {"mine.py": right})
    assert (beside_the_work.file, beside_the_work.score) == ("mine.py", 1)
