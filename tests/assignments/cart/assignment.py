from grader import Assignment, Class, Function, Part, Variable

NODE = """
class Node:
    def __init__(self, label, feature=None, cut=None, left=None, right=None):
        self.label, self.feature, self.cut = label, feature, cut
        self.left, self.right = left, right
"""

TREE = Class(
    "Tree(depth)",
    "A classification tree, whose splits minimise the weighted Gini impurity.",
    methods=[
        Function("fit(X, y)", "Grow the tree, keep its top `Node` as `root`, and return `self`."),
        Function("predict(X)", "Return a label for each row."),
    ],
    builds_on=["gini"],
    skeleton="""
    class Tree:
        def __init__(self, depth):
            self.depth = depth
            self.root = None

        def fit(self, X, y):
            # Grow the tree here.
            return self

        def predict(self, X):
            return None
    """,
)
VOTE = Function("vote(X, y, depths)", "Label `X` by a majority of trees.", builds_on=["Tree"])

ASSIGNMENT = Assignment(
    "cart",
    "Classification trees",
    [
        Part("1", "Impurity", 2, [Function("gini(y)", "Return the Gini impurity of the labels.")]),
        Part("2", "Trees", 6, [TREE], given=NODE),
        Part("3", "Using them", 2, [VOTE, Variable("stump", "A tree of depth 1, fitted to it.")]),
    ],
    data=["data"],
    held_out=["data/test.csv"],
    forbids=["scikit-learn"],
)
