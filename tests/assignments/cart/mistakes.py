from grader import mistake

from . import solution


@mistake("gini", "That is the purity.")
def purity(y):
    return 1 - solution.gini(y)


@mistake("Tree", "Your tree is one level too deep.")
class OneTooDeep(solution.Tree):
    def fit(self, X, y):
        self.root = self.grow(X, y, self.depth + 1)
        return self
