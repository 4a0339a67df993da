"""The reference solution. It must work as a student's file would."""

import pandas as pd

rides = pd.read_csv("rides.csv", parse_dates=["day"])


def clean(rides: pd.DataFrame) -> pd.DataFrame:
    return rides[rides["minutes"] > 0]


cleaned = clean(rides)
by_year = cleaned.groupby(cleaned["day"].dt.year)["minutes"].median()
busiest = rides["station"].value_counts().head(3)
