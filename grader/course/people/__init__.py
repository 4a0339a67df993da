"""Who is who: the roster, senders and groups."""
