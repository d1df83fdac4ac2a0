"""What every route shares: the gateway's events, errors as HTTP, caps, cookies and logs."""
