"""Another right solution, which must get full marks. What it leaves out is the reference's."""

import pandas as pd

rides = pd.read_csv("rides.csv")


def clean(rides: pd.DataFrame) -> pd.DataFrame:
    return rides.query("minutes > 0").sort_values("minutes")


years = rides["day"].str[:4].astype(int)
by_year = clean(rides).groupby(years)["minutes"].median().sort_values()
busiest = rides.groupby("station").size().nlargest(3)
