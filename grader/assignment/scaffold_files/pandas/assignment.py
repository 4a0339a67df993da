"""What is asked. Students see this file."""

from grader import Assignment, Function, Part, Variable

GIVEN = """
import pandas as pd

rides = pd.read_csv("rides.csv", parse_dates=["day"])
"""

CLEAN = Function(
    "clean(rides)",
    "Return the rows whose `minutes` are above 0, with their labels. Leave `rides` as it is.",
)
BY_YEAR = Variable("by_year", "A Series: the median `minutes` of the clean rides, by year.")
BUSIEST = Variable("busiest", "A Series: the counts of rides at the top 3 stations, most first.")

ASSIGNMENT = Assignment(
    "NEW_NAME",
    "Bicycle rides",
    [
        Part("1", "Cleaning", points=4, asks=[CLEAN]),
        Part("2", "Summaries", points=6, asks=[BY_YEAR, BUSIEST]),
    ],
    introduction="`rides.csv` has made-up rides. Some have no time, or an impossible one.",
    data=["rides.csv"],
    requires=["pandas"],
    given=GIVEN,
)
