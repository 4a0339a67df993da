"""Wrong versions. The audit proves that each is caught, and students who match see its hint."""

import pandas as pd

from grader import mistake

from .solution import cleaned, rides


@mistake("clean", "You drop the missing times, but keep the impossible ones.")
def only_drops_missing(rides: pd.DataFrame) -> pd.DataFrame:
    return rides.dropna()


@mistake("by_year", "These are means. The task asks for medians.")
def means() -> pd.Series:
    return cleaned.groupby(cleaned["day"].dt.year)["minutes"].mean()


@mistake("busiest", "These are the right stations, but the busiest should come first.")
def least_first() -> pd.Series:
    return rides["station"].value_counts().sort_values().tail(3)
