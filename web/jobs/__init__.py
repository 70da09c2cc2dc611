"""The work behind the routes. A job takes a `Run` and plain values, and knows no request."""
