"""Hunt for a good board on a Dask cluster. It needs `pip install distributed`.

This starts a cluster on one machine. For a real one, give `Client` the scheduler's address,
and install mind-boggling on every worker.
"""

from distributed import Client

import boggle

if __name__ == "__main__":
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as client:
        best = boggle.optimize(size=4, time_limit=3, executor=client.get_executor())
    print(best.board, repr(best), sep="\n")
